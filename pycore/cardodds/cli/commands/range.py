"""`cardodds range`."""

from argparse import ArgumentParser
from collections.abc import Iterator

from ...api import Reply
from ...figures import count, counted, percent, table
from ..class_flags import add_deck, add_names

SUMMARY = "what a range's text means, and the range in another tool's form"
EXAMPLES = (
    "cardodds range 'QQ+,AQs+:0.5' --form pio",
    "cardodds range 15% --board K72r --detail weights",
    "cardodds range 'AA$ds' --game omaha --detail samples",
)


def add_arguments(command: ArgumentParser) -> None:
    add = command.add_argument
    add("text", metavar="RANGE", help="a range in quotes")
    add("--board", metavar="CARDS", help="cards that block combos, as dead cards do")
    add_deck(command)
    add("--form", help="how to write the range: plain, pio or gto+ (default: plain)")
    add_names(command, "--detail", dest="detail", help="any of weights, samples and ordering")


def report(_request: Reply, reply: Reply) -> Iterator[str]:
    yield reply["text"]
    yield ""
    yield f"{counted(reply['total'], 'combo')}, {percent(reply['share'])} of all hands by weight."
    if not reply["total"] == reply["combos"] == reply["weight"]:
        yield f"Live: {counted(reply['combos'], 'combo')}, weighing {count(reply['weight'])}."
    if "samples" in reply:
        yield f"For example: {' '.join(reply['samples'])}"
    if "ordering" in reply:
        yield f"Percentages are by {reply['ordering'] or 'no ordering: this game has none'}."
    if "weights" in reply:
        rows = [[hand, f"{weight:g}"] for hand, weight in reversed(reply["weights"].items())]
        yield from ["", *table([["Combo", "Weight"], *rows])]
    yield from reply["notes"]
