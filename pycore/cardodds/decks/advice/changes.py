"""What one more or one fewer of each card does to the goal."""

from collections import defaultdict
from typing import NamedTuple

from ...steps import Progress, Steps, as_part
from ..question.types import Card
from ..results import Figure, Preview
from .variants import Variants


class Change(NamedTuple):
    """How the chance moves, for cards that are all alike to the goal. None if it cannot be done."""

    cards: list[Card]
    one_fewer: Figure | None
    one_more: Figure | None


class Changes(NamedTuple):
    """The chance as the deck stands. Unless `complete`, some cards have no change yet."""

    chance: Figure
    changes: list[Change]
    complete: bool


def changes(variants: Variants, preview: Preview[Changes]) -> Steps[Changes]:
    cards = variants.question.cards
    alike: dict[int, list[int]] = defaultdict(list)
    for index, kind in variants.kinds.items():
        alike[kind].append(index)
    part = 1 / (2 * len(alike) + 1)
    base = yield from as_part(variants.as_it_stands(), 0, part)
    found: list[Change] = []

    def gain(index: int, change: int, parts_done: int) -> Steps[Figure | None]:
        span = parts_done * part, min(1, (parts_done + 1) * part)
        chance = yield from as_part(variants.chance({index: change}), *span)
        return chance.minus(base) if chance else None

    for members in alike.values():
        if variants.out_of_work:
            break
        index = max(members, key=lambda index: cards[index].unseen)
        fewer = yield from gain(index, -1, 2 * len(found) + 1)
        more = yield from gain(index, 1, 2 * len(found) + 2)
        found.append(Change([cards[member] for member in members], fewer, more))
        yield Progress(min(1, (2 * len(found) + 1) * part), preview(Changes(base, found, False)))
    return Changes(base, found, len(found) == len(alike))
