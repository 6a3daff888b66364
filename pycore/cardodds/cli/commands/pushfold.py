"""`cardodds pushfold`."""

from collections.abc import Iterator, Sequence

from ...api import Reply, work
from ...errors import InputError, quote
from ...figures import amount, as_given, percent, table_of
from ...poker.money.pushfold import seating
from ...steps import Steps
from ..flags import RAKE, TOURNAMENT, Flag, number, numbers, read_number, request_from, text

SUMMARY = "each seat's range when short stacks can only go all in or fold"
EXAMPLES = (
    "cardodds pushfold 10 10",
    "cardodds pushfold 900 2,500 1,400 --blinds 50 100 --big-blind-ante 100 --prizes 65 35",
    "cardodds pushfold 5 20 20 --lock BTN 22+,A2+ --after BTN SB",
    "cardodds pushfold 20 15 18 --open BTN 2.2 40%",
)
VERBS = {"all in": "goes all in", "call": "calls", "raise": "raises", "no choice": "is in"}
FLAGS = (
    numbers("stacks", "2 to 9, in order of acting, before the blinds are posted"),
    numbers("--blinds", "the small and the big (default: 0.5 1)", default=[0.5, 1]),
    number("--ante", "what each seat posts"),
    number("--big-blind-ante", "what the big blind posts for all"),
    *RAKE,
    numbers("--prizes", "from first place down (default: play for chips)"),
    *TOURNAMENT,
    text("--after", "SEAT", "shows only the ranges against these all-ins", nargs="+"),
    Flag(
        "--lock",
        nargs=2,
        action="append",
        metavar=("SPOT", "HANDS"),
        help="fixes a range: BTN is first in, and BB:BTN,SB follows their all-ins",
    ),
    Flag("--open", nargs=3, metavar=("SEAT", "TO", "HANDS"), help="a raise by a seat first in"),
    number("--seed", "for the deals (default: 0)"),
)


def _seats(names: Sequence[str], given: Reply, field: str) -> list[int]:
    positions = seating.positions(len(given["stacks"]))
    for name in names:
        if name.upper() not in positions:
            raise InputError(field, f"{quote(name)} is no seat here. Use {', '.join(positions)}.")
    return [positions.index(name.upper()) for name in names]


def steps(given: Reply) -> Steps[Reply]:
    _seats(given["after"] or (), given, "after")  # A slip should not wait for the solve.
    request, opener, locks = request_from(given), None, []
    if given["open"]:
        name, to, hands = given["open"]
        [opener] = _seats([name], given, "opening")
        request["opening"] = {"seat": opener, "to": read_number(to), "hands": hands}
    for spot, hands in given["lock"] or ():
        seat, *after = _seats(spot.replace(":", ",").split(","), given, "locks")
        # The opener, named among those before or locked against a later seat, has raised.
        raised = opener is not None and opener == min([*after, seat]) and bool(after)
        after = [other for other in after if not (raised and other == opener)]
        locks.append({"seat": seat, "after": after, "raised": raised, "hands": hands})
    return work(request | {"locks": locks})


def report(given: Reply, reply: Reply) -> Iterator[str]:
    seats, unit = reply["positions"], reply["big_blind"]
    gains = zip(reply["values"], reply["value_margins"])
    columns = {
        "Seat": seats,
        "Stack": list(map(as_given, given["stacks"])),
        f"Gain in {reply['unit']}": [amount(*gain, signed=True, places=4) for gain in gains],
        "Bounty in blinds": list(map(amount, reply.get("bounty_blinds", ()))),
    }
    yield from table_of(columns)
    yield ""
    every = reply["ranges"] + reply["overcalls"] + reply["reshoves"]
    usual = [found for found in every if len(found["after"]) < 2 or len(seats) == 3]
    after = sorted(_seats(given["after"] or (), given, "after"))
    shown = [found for found in every if found["after"] == after] if after else usual
    for found in shown:
        faced = ["the raise"] * found["raised"] + [seats[seat] for seat in found["after"]]
        spot = f"after {' and '.join(faced)}" if faced else "first in"
        does = f"{VERBS[found['move']]} with {percent(found['share'])}"
        yield f"{seats[found['seat']]}, {spot}, {does}: {found['text'] or 'none'}"
    if not shown:
        yield f"No seat acts after all-ins by {' and '.join(seats[seat] for seat in after)} alone."
    elif len(shown) < len(every) and not after:
        yield "For the ranges against two or more all-ins, name those seats in --after."
    yield ""
    most = max(reply["exploitability"] / unit, 1e-5), reply["exploitability_margin"] / unit
    yield f"No seat can add over {amount(*most, places=5)} big blinds a hand by other play."
    yield from reply["assumptions"]
