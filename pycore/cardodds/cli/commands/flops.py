"""`cardodds flops`."""

from collections.abc import Iterator

from ...api import Reply
from ...figures import count, shortened, table
from ..flags import DECK, GIVEN, number, share, text

SUMMARY = "two ranges across all flops, by texture and at their best and worst"
EXAMPLES = ("cardodds flops '22+,ATs+,KQ' 'TT+,AK' --given monotone --margin 0.02 --seed 1",)
ENDS = 10
FLAGS = (
    text("players", "PLAYER", "a hand, or a range in quotes", nargs=2),
    *DECK,
    GIVEN,
    text("--strong", "CLASS", "what counts as very strong (default: both_paired+)"),
    share("--margin", "the 95%% margin to reach (default: 0.005)"),
    number("--seed", "makes the simulation repeatable"),
)


def report(given: Reply, reply: Reply) -> Iterator[str]:
    head = ["Comes", "Equity", "Strong 1", "Strong 2"]
    kinds = [[kind["name"], *cells(kind)] for kind in (reply["overall"], *reply["kinds"])]
    yield from table([["Texture", *head], *kinds])
    best_first = sorted(reply["flops"], key=lambda row: -row["equity"])
    for title, rows in (("Best", best_first[:ENDS]), ("Worst", best_first[::-1][:ENDS])):
        yield ""
        yield from table([[title, *head], *([row["flop"], *cells(row)] for row in rows)])
    yield ""
    yield f"Equity is that of {shortened(given['players'][0])}. Strong is {reply['strong']}."
    yield (
        f"Simulated: {count(len(best_first))} different flops, each within "
        f"± {100 * reply['margin']:.2f} points, seed {reply['seed']}. --json lists them all."
    )


def cells(row: Reply) -> list[str]:
    return [f"{row['chance']:.2%}", *(f"{part:.1%}" for part in (row["equity"], *row["strong"]))]
