"""`cardodds allin`."""

from argparse import ArgumentParser
from collections.abc import Iterator

from ...api import Reply
from ...figures import count, counted, percent, shortened, table
from ..chips import add_amounts, add_rake, amount, with_rake
from ..tournament import add_tournament, with_others
from ..values import number
from . import equity

SUMMARY = "each pot of an all-in, and each player's mean gain"
EXAMPLES = (
    "cardodds allin QsQd AhAc JhJc --stakes 100 10 150",
    "cardodds allin AhKh QQ+ --stakes 900 900 --pot 150 --prizes 65 35 --stacks 0 600 2,000",
)


def add_arguments(command: ArgumentParser) -> None:
    equity.add_arguments(command)
    add_amounts(command, "--stakes", "what each player has in when the betting ends", True)
    command.add_argument("--pot", type=number, metavar="N", help="dead chips (default: 0)")
    add_rake(command)
    add_tournament(command, "a tournament's prizes, from first place down")
    add_amounts(command, "--stacks", "with prizes: the players' chips behind, then everyone else's")


def request(arguments: Reply) -> Reply:
    return with_rake(with_others(arguments))


def report(request: Reply, reply: Reply) -> Iterator[str]:
    names, simulated = list(map(shortened, request["players"])), reply["method"] == "simulation"
    rows = [
        ["Player", "Stake", "Takes back", "Gain", *["Prize"] * ("prize" in reply["players"][0])]
    ]
    for name, player in zip(names, reply["players"]):
        gain = amount(player["net"], player["chips_margin"], signed=True)
        prize = [amount(player["prize"], player["prize_margin"])] if "prize" in player else []
        rows.append([name, count(player["stake"]), amount(player["chips"]), gain, *prize])
    yield from table(rows)
    yield ""
    for place, pot in enumerate(reply["pots"]):
        shares = zip(pot["players"], pot["shares"])
        takers = ", ".join(f"{names[p]} {percent(s, simulated=simulated)}" for p, s in shares)
        yield f"{f'Side pot {place}' if place else 'Main pot'} of {count(pot['amount'])}: {takers}"
    if "rake" in reply:
        yield f"Rake of {count(reply['rake'])} is already taken out."
    deals = counted(reply["deals"], "deal")
    if simulated:
        yield f"Simulated: {deals}, seed {reply['seed']}. ± is the 95% margin."
    else:
        yield f"Exact: {deals}."
    yield from reply["notes"]
