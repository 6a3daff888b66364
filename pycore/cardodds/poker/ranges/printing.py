"""Writes a two-card range as text that reads back to the same range."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import groupby
from typing import Literal

from ...figures import decimal
from ..cards import hand_text
from ..games import Game
from .cells import ACE, Shape, every_hand, hands_of, lowest_rank
from .model import WEIGHT_DECIMALS, Listed, Range, Weights

Form = Literal["plain", "pio", "gto+"]

Weighted = tuple[str, float]


def write_range(weights: Weights, game: Game, form: str = "plain") -> str:
    """The range in one Form. `weights` holds only weights above 0."""
    if form == "plain" and len(weights) == len(every_hand(game.deck)):
        levels = set(weights.values())
        if len(levels) == 1:
            return with_suffix("random", levels.pop())
    terms = list(terms_of(weights, game, spans=form != "pio"))
    if form == "gto+":
        return with_tags(terms)
    return ",".join(with_suffix(*term) for term in terms)


@cache
def lines(lowest: int) -> list[list[Shape]]:
    """The runs of the grid along which a span can go: the pairs, then each top card's row."""
    ranks = range(ACE, lowest - 1, -1)
    rows = [
        [Shape(high, low, suits) for low in ranks if low < high]
        for suits in "so"
        for high in ranks[:-1]
    ]
    return [[Shape(rank, rank) for rank in ranks], *rows]


def terms_of(weights: Weights, game: Game, *, spans: bool) -> Iterator[Weighted]:
    """Terms that do not overlap, since tools differ on which of two weights would win."""

    def even_weight(shape: Shape) -> float | None:
        levels = set(map(weights.get, hands_of(shape)))
        return (levels.pop() or 0.0) if len(levels) == 1 else None

    for line in lines(lowest_rank(game.deck)):
        for weight, group in groupby(line, even_weight):
            run = list(group)
            if weight is None:
                hands = (hand for shape in run for hand in hands_of(shape) if hand in weights)
                yield from ((hand_text(hand), weights[hand]) for hand in hands)
            elif weight and spans and len(run) > 1:
                yield f"{run[-1]}+" if run[0] == line[0] else f"{run[0]}-{run[-1]}", weight
            elif weight:
                yield from ((str(shape), weight) for shape in run)


def with_suffix(term: str, weight: float) -> str:
    return term if weight == 1 else f"{term}:{decimal(weight, WEIGHT_DECIMALS)}"


def with_tags(terms: list[Weighted]) -> str:
    groups: defaultdict[float, list[str]] = defaultdict(list)
    for term, weight in terms:
        groups[weight].append(term)
    parts = groups.pop(1.0, [])
    for weight in sorted(groups, reverse=True):
        percent = decimal(100 * weight, WEIGHT_DECIMALS - 2)
        parts.append(f"[{percent}]{','.join(groups[weight])}[/{percent}]")
    return ",".join(parts)


def range_text(found: Range, game: Game, form: str = "plain") -> str:
    """Any range as text. Only one of two-card hands has other forms than plain."""
    if not isinstance(found, Listed):
        return str(found)
    if game.hole == 2:
        return write_range(found.weights, game, form)
    return ",".join(map(hand_text, reversed(found.weights)))
