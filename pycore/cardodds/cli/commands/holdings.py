"""`cardodds holdings`."""

from collections.abc import Iterator

from ...api import Reply
from ...figures import count, counted, estimate, table
from ..flags import DECK, METHOD, text, ticks

SUMMARY = "what a range holds on a board, with the equity of each class"
EXAMPLES = (
    "cardodds holdings '22+,ATs+,KQ' --board K72r",
    "cardodds holdings '22+,ATs+,KQ' --board Ks9h4h --against 'TT+,AK' --any top_pair+,flush_draw",
    "cardodds holdings 'KK,JT98-' --board Kh9h8c --game omaha",
)
FLAGS = (
    text("hand", "RANGE", "a hand, or a range in quotes"),
    text("--board", "CARDS", "3, 4 or 5 cards, or a flop such as K72r", required=True),
    text("--against", "RANGE", "an opponent; repeat it for more", action="append"),
    *DECK,
    *ticks("hands"),
    *METHOD,
)


def report(_given: Reply, reply: Reply) -> Iterator[str]:
    held = {name: each for name, each in reply["classes"].items() if each["count"]}
    has_equity = any("equity" in each for each in held.values())
    chosen = {"chosen": reply["matching"]} if "matching" in reply else {}
    rows = []
    for name, each in (held | chosen).items():
        better = figure(reply["or_better"].get(name, {}), "share", "share_stderr")
        share, equity = figure(each, "share", "share_stderr"), figure(each, "equity", "stderr")
        rows.append([name, count(each["weight"]), share, better, equity])
    yield from table([["Class", "Combos", "Share", "Or better", "Equity" * has_equity], *rows])
    yield ""
    yield f"{counted(reply['combos'], 'live combo')}. Combos in the table count by their weights."
    if any("stderr" in each or "share_stderr" in each for each in held.values()):
        yield "± marks a simulated figure, with its 95% margin in points."
    if "text" in reply:
        yield f"Chosen: {reply['text']}"


def figure(holding: Reply, key: str, stderr: str) -> str:
    return estimate(holding[key], holding.get(stderr)) if key in holding else ""
