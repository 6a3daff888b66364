"""`cardodds draw`."""

from collections.abc import Iterator

from ...api import Reply
from ...figures import count, percent, table
from ..flags import number

SUMMARY = "the chance of drawing copies of a card"
EXAMPLES = (
    "cardodds draw --deck 20 --copies 2 --draws 5",
    "cardodds draw --deck 60 --copies 24 --draws 7 --want 3",
)
LONGEST_FRACTION = 48
FLAGS = (
    number("--deck", "cards in the deck", required=True),
    number("--copies", "copies of the card in the deck", required=True),
    number("--draws", "cards drawn", required=True),
    number("--want", "copies wanted (default: 1)", default=1),
)


def report(given: Reply, reply: Reply) -> Iterator[str]:
    want = count(given["want"])
    labels = {
        "at_least": f"At least {want}",
        "exactly": f"Exactly {want}",
        "at_most": f"At most {want}",
        "none": "None",
    }
    rows = []
    for key, label in labels.items():
        exact = reply[key]["fraction"]
        shown = exact if len(exact) <= LONGEST_FRACTION else "(--json gives the fraction)"
        rows.append([label, percent(reply[key]["float"]), shown])
    yield from table(rows)
    yield ""
    formula = reply["formula"]
    yield " = ".join(filter(None, [labels["at_least"], formula["symbols"], formula["numbers"]]))
