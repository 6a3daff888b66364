"""Costs to show for a deck whose spells are all unknown."""

from collections.abc import Sequence
from itertools import combinations

from ..cards.facts import Facts, KnownCard

MOST_COLOURS = 3  # a land that makes more says nothing of its deck's colours


def usual_spells(cards: Sequence[KnownCard]) -> list[KnownCard]:
    """A spell for each usual cost in the colours of the deck's lands, named by that cost."""
    made = [c.facts.makes or "" for c in cards if c.copies and c.facts.is_land]
    colours = [
        c for c in "WUBRG" if any(c in m and len(m.strip("C")) <= MOST_COLOURS for m in made)
    ]
    costs = [cost for c in colours for cost in (c, f"1{c}", f"1{c}{c}", f"2{c}{c}")]
    costs += [*map("".join, combinations(colours, 2)), "".join(colours)]
    return [KnownCard(cost, 1, Facts(cost=cost)) for cost in dict.fromkeys(costs) if cost]
