"""`cardodds flop`."""

from argparse import ArgumentParser
from collections.abc import Iterator

from ...api import Reply
from ...poker.games import GAMES
from ..figures import count, one_in, percent, table
from ..values import names

SUMMARY = "what a hand or a range flops, and how often"
EXAMPLES = (
    "cardodds flop 6h5h",
    "cardodds flop 6h5h --any straight,open_ended,double_gutshot --none flush,straight_flush",
)


def add_arguments(command: ArgumentParser) -> None:
    add = command.add_argument
    add("hand", metavar="HAND", help="a hand, or a range in quotes")
    add("--dead", metavar="CARDS", help="cards that are out of play")
    two_card_games = ", ".join(name for name, game in GAMES.items() if game.hole == 2)
    add("--game", help=f"{two_card_games} (default: holdem)")
    for word, meaning in (
        ("any", "count the flops in any of these classes, named as in the table"),
        ("all", "count only the flops that are in all of these"),
        ("none", "leave out the flops in these"),
    ):
        flags = (f"--{word}", f"--{word}-of")
        add(*flags, dest=f"{word}_of", type=names, action="extend", metavar="A,B", help=meaning)


def report(_request: Reply, reply: Reply) -> Iterator[str]:
    rows = [
        [name, count(reply["counts"][name]), percent(chance), one_in(chance)]
        for name, chance in reply["chances"].items()
    ]
    yield from table([["Class", "Flops", "Chance", ""], *rows])
    yield ""
    for_range = f" over {count(reply['combos'])} combos" if reply["combos"] > 1 else ""
    yield f"Exact: {count(reply['flops'])} flops{for_range}. A flop can be in several classes."
    if "probability" in reply:
        chance = reply["probability"]
        yield (
            f"Chosen classes: {count(reply['matching'])} of {count(reply['flops'])} flops, "
            f"{percent(chance)} ({one_in(chance)})."
        )
    yield from reply["notes"]
