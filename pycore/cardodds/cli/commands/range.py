"""`cardodds range`."""

from collections.abc import Iterator

from ...api import Reply
from ...figures import count, counted, percent, table
from ..flags import DECK, names, text

SUMMARY = "what a range's text means, and the range in another tool's form"
EXAMPLES = (
    "cardodds range 'QQ+,AQs+:0.5' --form pio",
    "cardodds range 15% --board K72r --detail weights",
    "cardodds range 'AA$ds' --game omaha --detail samples",
)
FLAGS = (
    text("text", "RANGE", "a range in quotes"),
    text("--board", "CARDS", "cards that block combos, as dead cards do"),
    *DECK,
    text("--form", "FORM", "how to write the range: plain, pio or gto+ (default: plain)"),
    names("--detail", meaning="any of weights, samples and ordering"),
)


def report(_given: Reply, reply: Reply) -> Iterator[str]:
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
