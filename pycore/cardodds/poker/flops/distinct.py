"""The flops that differ for some ranges: 1,755 if no suit is favoured, and up to all 22,100."""

from collections.abc import Sequence
from itertools import permutations
from typing import NamedTuple

from ...steps import Progress, Steps
from ..cards import CardSet, Suits, rename_suits
from ..classes.ticks import in_lanes
from ..ranges import Range
from ..table import Table
from .every_flop import every_flop, flops_in_lanes, flops_with

RENAMINGS_A_STEP = 2000


class DistinctFlop(NamedTuple):
    cards: CardSet
    alike: int  # the flops that it stands for, itself included
    textures: tuple[str, ...]


def harmless_renamings(ranges: Sequence[Range], dead: CardSet) -> Steps[list[Suits]]:
    """The ways to rename the suits that leave every range and the dead cards as they are."""
    found = []
    for suits in permutations(range(4)):
        if rename_suits(dead, suits) == dead and all(r.same_with_suits(suits) for r in ranges):
            found.append(suits)
        yield Progress(0)
    return found


def distinct_flops(
    table: Table, ranges: Sequence[Range], given: Sequence[str]
) -> Steps[list[DistinctFlop]]:
    """The highest of each set of flops that play alike, from high to low."""
    game, gone = table.game, table.dead | sum(each.hand or 0 for each in ranges)
    renamings = yield from harmless_renamings(ranges, table.dead)
    flops, textures = flops_in_lanes(game.deck), every_flop(game).textures
    bits = {name: f"{lanes:0{len(flops)}b}"[::-1] for name, lanes in textures.items()}
    found, seen = [], set[CardSet]()
    for lane in reversed(in_lanes(flops_with(given, gone, game), range(len(flops)))):
        if flops[lane] not in seen:
            seen |= (alike := {rename_suits(flops[lane], suits) for suits in renamings})
            names = tuple(name for name in bits if bits[name][lane] == "1")
            found.append(DistinctFlop(flops[lane], len(alike), names))
            if len(found) % (RENAMINGS_A_STEP // (len(renamings) + 1)) == 0:
                yield Progress(0)
    return found
