"""How many lands of each colour a Magic cost needs, by Frank Karsten's 2022 model.

It goes first and takes London mulligans. It keeps seven cards with 2 to 5 lands, six or five with 2
to 4, and any four; a hand that is free to redeal needs 3 to 5. Off-colour lands go under first. The
chance is given as many lands as the turn, and each colour is taken alone.
"""

from collections import Counter
from fractions import Fraction
from typing import NotRequired, TypedDict

from ...decks.advice.karsten import HAND, by_sources, fewest_sources, games_with_lands
from ...decks.mana.cost import read_cost
from ...errors import InputError, quote
from ...fields import Fields
from ...figures import counted
from ...steps import Steps, as_part
from .cast_table import MOST_FIRST_DRAWS
from .read_question import MOST_FREE
from .values import Exact, exact

CREDIT = "Frank Karsten's 2022 model of coloured sources, computed exactly."
USUAL_LANDS = {40: 17, 60: 25, 80: 35, 99: 41}  # those of his tables
MOST_CARDS = 250
MOST_MANA = 16


class Request(TypedDict):
    deck: int
    """From 23 to 250 cards."""
    lands: NotRequired[int]
    """The default is 17, 25, 35 or 41 in a deck of 40, 60, 80 or 99."""
    cost: str
    """Such as `2WW`, up to 16 mana, from W, U, B, R, G, and C for any one colour."""
    target: NotRequired[float]
    """The default is 89% and one point for each mana, up to 99%."""
    commander: NotRequired[bool]
    """A free mulligan and a draw on turn 1. The default is true for 99 cards."""
    free: NotRequired[int]
    """Free mulligans, where `commander` does not fit. Brawl has one, and no draw on turn 1."""
    first_draws: NotRequired[int]
    """Cards drawn on turn 1, likewise."""


class SourcesRow(TypedDict):
    """The chance of the colour on time with this many sources, given enough lands."""

    sources: int
    probability: Exact


class Colour(TypedDict):
    """`sources` is the fewest that reach the target."""

    colour: str
    pips: int
    sources: int
    table: list[SourcesRow]


class SourcesReply(TypedDict):
    """What each colour of the cost needs, taken alone, to be there on `turn`."""

    turn: int
    lands: int
    target: float
    colours: list[Colour]
    assumptions: str
    credit: str


def steps(fields: Fields) -> Steps[SourcesReply]:
    deck = fields.whole("deck", least=HAND + MOST_MANA, most=MOST_CARDS)
    lands = fields.whole("lands", USUAL_LANDS.get(deck), least=1, most=deck)
    turn, pips = _read_cost(fields.text("cost"))
    usual = int(fields.flag("commander", deck == 99))
    free = fields.whole("free", usual, most=MOST_FREE)
    most = min(MOST_FIRST_DRAWS, deck - HAND - turn + 1)
    first = fields.whole("first_draws", usual, most=most, called="The number of draws on turn 1")
    target = fields.number("target", min(89 + turn, 99) / 100, most=1)
    games = games_with_lands(deck, lands, turn, free, first)
    if not games:
        raise InputError(
            "lands",
            f"With {counted(lands, 'land')} there are never {turn} on turn {turn}. Add lands.",
        )
    colours: list[Colour] = []
    for colour, count in pips.items():
        span = len(colours) / len(pips), (len(colours) + 1) / len(pips)
        chances = yield from as_part(by_sources(games, lands, count), *span)
        needed = fewest_sources(chances, Fraction(repr(target)))
        table = [SourcesRow(sources=n, probability=exact(p)) for n, p in enumerate(chances)]
        colours.append({"colour": colour, "pips": count, "sources": needed, "table": table})
    return {
        "turn": turn,
        "lands": lands,
        "target": target,
        "colours": colours,
        "assumptions": _assumptions(deck, lands, turn, free, first, len(pips)),
        "credit": CREDIT,
    }


def _read_cost(text: str) -> tuple[int, Counter[str]]:
    """The total of a cost such as 2WW or {2}{W}{W}, and its pips by colour."""
    symbols, total, _ = read_cost(text)
    pips = Counter(symbol for symbol in symbols if not symbol.isdigit())
    if not pips or set(pips) - set("WUBRGC"):
        raise InputError(
            "cost",
            f"{quote(text)} is not a cost with coloured mana. Write it like 2WW, from W, U, B, R, "
            "G or C. Give X as a number, and a hybrid pip as C.",
        )
    if total > MOST_MANA:
        raise InputError("cost", f"{quote(text)} is over {MOST_MANA} mana. Use a smaller cost.")
    return total, pips


def _assumptions(deck: int, lands: int, turn: int, free: int, first: int, colours: int) -> str:
    start = f"with {counted(first, 'draw')} on turn 1" if first else "going first"
    start += f", after {counted(free, 'free mulligan')}" * bool(free)
    alone = "; each colour is counted alone, so having all of them is less likely" * (colours > 1)
    return (
        f"{counted(lands, 'land')} in {counted(deck, 'card')}, {start}, "
        "with London mulligans for 2 to 5 lands in seven "
        f"and 2 to 4 in six or five; only games with at least {turn} of them by turn {turn} "
        f"count{alone}."
    )
