"""`cardodds pushfold`."""

from argparse import ArgumentParser
from collections.abc import Iterator, Sequence

from ...api import Reply, work
from ...errors import InputError, quote
from ...figures import count, percent, table
from ...poker.money.pushfold.game import Game
from ...steps import Steps
from ..chips import add_amounts, amount
from ..tournament import add_tournament, with_others
from ..values import number

SUMMARY = "each seat's range when short stacks can only go all in or fold"
EXAMPLES = (
    "cardodds pushfold 10 10",
    "cardodds pushfold 900 2,500 1,400 --blinds 50 100 --big-blind-ante 100 --prizes 65 35",
    "cardodds pushfold 5 20 20 --lock BTN 22+,A2+ --after BTN SB",
    "cardodds pushfold 20 15 18 --open BTN 2.2 40%",
)
VERBS = {"all in": "goes all in", "call": "calls", "raise": "raises", "no choice": "is in"}


def add_arguments(command: ArgumentParser) -> None:
    add_amounts(command, "stacks", "2 to 9, in order of acting, before the blinds are posted")
    add_amounts(command, "--blinds", "the small and the big (default: 0.5 1)")
    command.set_defaults(blinds=[0.5, 1])
    add = command.add_argument
    add("--ante", type=number, metavar="N", help="what each seat posts")
    add("--big-blind-ante", type=number, metavar="N", help="what the big blind posts for all")
    add_tournament(command, "from first place down (default: play for chips)")
    add("--after", nargs="+", metavar="SEAT", help="shows only the ranges against these all-ins")
    meaning = "fixes a range: BTN is first in, and BB:BTN,SB follows their all-ins"
    add("--lock", nargs=2, action="append", metavar=("SPOT", "HANDS"), help=meaning)
    add(
        "--open",
        dest="opening",
        nargs=3,
        metavar=("SEAT", "TO", "HANDS"),
        help="a raise by a seat that is first in",
    )
    add("--seed", type=number, metavar="N", help="for the deals (default: 0)")


def _seats(names: Sequence[str], request: Reply, field: str) -> list[int]:
    positions = Game(request["stacks"], 0, 0).positions
    for name in names:
        if name.upper() not in positions:
            raise InputError(field, f"{quote(name)} is no seat here. Use {', '.join(positions)}.")
    return [positions.index(name.upper()) for name in names]


def request(arguments: Reply) -> Reply:
    asked, opener = with_others(arguments), None
    if asked["opening"]:
        name, to, hands = asked["opening"]
        [opener] = _seats([name], asked, "opening")
        asked["opening"] = {"seat": opener, "to": number(to), "hands": hands}
    asked["after"] = asked["after"] and sorted(_seats(asked["after"], asked, "after"))
    asked["locks"] = []
    for spot, hands in asked.pop("lock") or ():
        seat, *after = _seats(spot.replace(":", ",").split(","), asked, "locks")
        # The opener, named among those before or locked against a later seat, has raised.
        raised = opener is not None and opener == min([*after, seat]) and bool(after)
        after = [other for other in after if not (raised and other == opener)]
        asked["locks"].append({"seat": seat, "after": after, "raised": raised, "hands": hands})
    return asked


def steps(request: Reply) -> Steps[Reply]:
    return work({key: value for key, value in request.items() if key != "after"})


def report(request: Reply, reply: Reply) -> Iterator[str]:
    seats, unit = reply["positions"], reply["big_blind"]
    gains = zip(reply["values"], reply["value_margins"])
    columns = [
        ["Seat", *seats],
        ["Stack", *map(count, request["stacks"])],
        [f"Gain in {reply['unit']}", *(amount(*gain, signed=True, places=4) for gain in gains)],
    ]
    if "bounty_blinds" in reply:
        columns.append(["Bounty in blinds", *map(amount, reply["bounty_blinds"])])
    yield from table([*map(list, zip(*columns))])
    yield ""
    every = reply["ranges"] + reply["overcalls"] + reply["reshoves"]
    usual = [found for found in every if len(found["after"]) < 2 or len(seats) == 3]
    shown = (
        [found for found in every if found["after"] == request["after"]]
        if request["after"]
        else usual
    )
    for found in shown:
        faced = ["the raise"] * found["raised"] + [seats[seat] for seat in found["after"]]
        spot = f"after {' and '.join(faced)}" if faced else "first in"
        does = f"{VERBS[found['move']]} with {percent(found['share'])}"
        yield f"{seats[found['seat']]}, {spot}, {does}: {found['text'] or 'none'}"
    if len(shown) < len(every) and not request["after"]:
        yield "For the ranges against two or more all-ins, name those seats in --after."
    yield ""
    most = max(reply["exploitability"] / unit, 1e-5), reply["exploitability_margin"] / unit
    yield f"No seat can add over {amount(*most, places=5)} big blinds a hand by other play."
    yield from reply["assumptions"] + reply["notes"]
