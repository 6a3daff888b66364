"""`cardodds pushfold`."""

from argparse import ArgumentParser
from collections.abc import Iterator

from ...api import Reply
from ...figures import count, percent, table
from ..chips import add_amounts, amount
from ..values import number

SUMMARY = "each seat's shoving and calling ranges with short stacks"
EXAMPLES = (
    "cardodds pushfold 10 10",
    "cardodds pushfold 900 2,500 1,400 --blinds 50 100 --big-blind-ante 100 --prizes 65 35",
)


def add_arguments(command: ArgumentParser) -> None:
    add_amounts(command, "stacks", "2 to 9, in order of acting, before the blinds are posted")
    add_amounts(command, "--blinds", "the small and the big (default: 0.5 1)")
    command.set_defaults(blinds=[0.5, 1])
    add = command.add_argument
    add("--ante", type=number, metavar="N", help="what each seat posts")
    add("--big-blind-ante", type=number, metavar="N", help="what the big blind posts for all")
    add_amounts(command, "--prizes", "from first place down (default: play for chips)")


def report(request: Reply, reply: Reply) -> Iterator[str]:
    seats = reply["positions"]
    rows = [
        [seat, count(stack), amount(value, signed=True, places=4)]
        for seat, stack, value in zip(seats, request["stacks"], reply["values"])
    ]
    yield from table([["Seat", "Stack", f"Gain in {reply['unit']}"], *rows])
    yield ""
    for found in reply["ranges"]:
        move = "shoves" if found["against"] is None else f"calls {seats[found['against']]} with"
        yield f"{seats[found['seat']]} {move} {percent(found['share'])}: {found['text'] or 'none'}"
    yield ""
    most = max(reply["exploitability"] / reply["big_blind"], 1e-6)
    yield f"In this model, no seat can add over {most:.6f} big blinds a hand by other play."
    yield from reply["assumptions"] + reply["notes"]
