"""`cardodds flop`."""

from collections.abc import Iterator

from ...api import Reply
from ...figures import count, estimate, margin, one_in, percent, table
from ..flags import DECK, GIVEN, METHOD, text, ticks

SUMMARY = "what a hand or a range flops, and how often"
EXAMPLES = (
    "cardodds flop 6h5h",
    "cardodds flop 6h5h --any straight,open_ended,double_gutshot --none flush,straight_flush",
    "cardodds flop JsTs9h8h --game omaha --any wrap --given rainbow",
)
FLAGS = (
    text("hand", "HAND", "a hand, or a range in quotes"),
    *DECK,
    *ticks("flops"),
    GIVEN,
    *METHOD,
)


def report(given: Reply, reply: Reply) -> Iterator[str]:
    yield from (sampled if "trials" in reply else counted)(reply)
    if "given_chance" in reply:
        textures = " and ".join(given["given"])
        yield f"These are the {percent(reply['given_chance'])} of flops that are {textures}."


def counted(reply: Reply) -> Iterator[str]:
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


def sampled(reply: Reply) -> Iterator[str]:
    rows = [
        [name, percent(chance, simulated=True), margin(reply["stderrs"][name])]
        for name, chance in reply["chances"].items()
    ]
    yield from table([["Class", "Chance", ""], *rows])
    yield ""
    flops = f"{count(reply['trials'])} flops, seed {reply['seed']}"
    yield f"Simulated: {flops}. ± is the 95% margin, in points."
    if "probability" in reply:
        yield f"Chosen classes: {estimate(reply['probability'], reply['stderr'])}."
