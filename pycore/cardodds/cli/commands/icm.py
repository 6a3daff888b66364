"""`cardodds icm`."""

from argparse import ArgumentParser
from collections.abc import Iterator

from ...api import Reply
from ..chips import add_amounts, amount
from ..figures import count, percent, table

SUMMARY = "what each tournament stack is worth in prizes"
EXAMPLES = ("cardodds icm 5000 3000 2000 --prizes 50 30 20",)


def add_arguments(command: ArgumentParser) -> None:
    add_amounts(command, "stacks", "each player's chips")
    add_amounts(command, "--prizes", "from first place down", required=True)


def report(request: Reply, reply: Reply) -> Iterator[str]:
    figures = zip(request["stacks"], reply["values"], reply["shares"], reply["chip_shares"])
    rows = [
        [str(player), count(stack), amount(value), percent(share), percent(chips)]
        for player, (stack, value, share, chips) in enumerate(figures, 1)
    ]
    yield from table([["Player", "Stack", "Worth", "Of the prizes", "Of the chips"], *rows])
    yield from reply["notes"]
