"""`cardodds flops`."""

from argparse import ArgumentParser
from collections.abc import Iterator

from ...api import Reply
from ...figures import count, shortened, table
from ..class_flags import add_deck, add_given
from ..values import number

SUMMARY = "two ranges across all flops, by texture and at their best and worst"
EXAMPLES = ("cardodds flops '22+,ATs+,KQ' 'TT+,AK' --given monotone --margin 0.02 --seed 1",)
ENDS = 10


def add_arguments(command: ArgumentParser) -> None:
    add = command.add_argument
    add("players", nargs=2, metavar="PLAYER", help="a hand, or a range in quotes")
    add_deck(command)
    add_given(command)
    add("--strong", metavar="CLASS", help="what counts as very strong (default: both_paired+)")
    add("--margin", type=number, metavar="X", help="the 95%% margin to reach (default: 0.005)")
    add("--seed", type=number, metavar="N", help="makes the simulation repeatable")


def report(request: Reply, reply: Reply) -> Iterator[str]:
    head = ["Comes", "Equity", "Strong 1", "Strong 2"]
    kinds = [[kind["name"], *cells(kind)] for kind in (reply["overall"], *reply["kinds"])]
    yield from table([["Texture", *head], *kinds])
    best_first = sorted(reply["flops"], key=lambda row: -row["equity"])
    for title, rows in (("Best", best_first[:ENDS]), ("Worst", best_first[::-1][:ENDS])):
        yield ""
        yield from table([[title, *head], *([row["flop"], *cells(row)] for row in rows)])
    yield ""
    yield f"Equity is that of {shortened(request['players'][0])}. Strong is {reply['strong']}."
    yield (
        f"Simulated: {count(len(best_first))} different flops, each within "
        f"± {100 * reply['margin']:.2f} points, seed {reply['seed']}. --json lists them all."
    )
    yield from reply["notes"]


def cells(row: Reply) -> list[str]:
    return [f"{row['chance']:.2%}", *(f"{share:.1%}" for share in (row["equity"], *row["strong"]))]
