"""`cardodds allin`."""

from collections.abc import Iterator

from ...api import Reply
from ...figures import amount, count, percent, shortened, table
from ..flags import WORTH, number, numbers
from . import equity

SUMMARY = "each pot of an all-in, and each player's mean gain"
EXAMPLES = (
    "cardodds allin QsQd AhAc JhJc --stakes 100 10 150",
    "cardodds allin AhKh QQ+ --stakes 900 900 --pot 150 --prizes 65 35 --stacks 0 600 2,000",
)
FLAGS = (
    *equity.FLAGS,
    numbers("--stakes", "what each player has in when the betting ends", required=True),
    number("--pot", "dead chips (default: 0)"),
    *WORTH,
)


def report(given: Reply, reply: Reply) -> Iterator[str]:
    names, simulated = list(map(shortened, given["players"])), reply["method"] == "simulation"
    prized = "prize" in reply["players"][0]
    rows = [["Player", "Stake", "Takes back", "Gain", *["Prize"] * prized]]
    for name, player in zip(names, reply["players"]):
        gain = amount(player["net"], player["chips_margin"], signed=True)
        prize = [amount(player["prize"], player["prize_margin"])] if prized else []
        rows.append([name, count(player["stake"]), amount(player["chips"]), gain, *prize])
    yield from table(rows)
    for detail in equity.DETAILS:
        yield from equity.detail_table(detail, list(zip(names, reply["players"])))
    yield ""
    for place, pot in enumerate(reply["pots"]):
        shares = zip(pot["players"], pot["shares"])
        takers = ", ".join(f"{names[p]} {percent(s, simulated=simulated)}" for p, s in shares)
        yield f"{f'Side pot {place}' if place else 'Main pot'} of {count(pot['amount'])}: {takers}"
    if "rake" in reply:
        yield f"Rake of {count(reply['rake'])} is already taken out."
    yield equity.method_line(reply, "")
