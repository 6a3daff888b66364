"""The flops behind a count, each with the share of the range that it puts in the class."""

import struct
from collections import Counter
from collections.abc import Iterator
from itertools import combinations, compress
from math import comb
from typing import NamedTuple

from ...planes.logic import Plane
from ...steps import Progress, Steps, as_part
from ..cards import CardSet, Suits, cards_in
from ..ranges.model import Weights
from ..table import Table
from .every_flop import Filters, flops_by_class, group_alike

# Weights are summed as whole millionths of the heaviest, so 1,326 of them fit in 32 bits.
HEAVIEST = 1_000_000
DIGITS_TO_BITS = bytes.maketrans(b"01", b"\0\1")


class FlopPage(NamedTuple):
    total: int
    shares: list[tuple[CardSet, float]]


def list_flops(
    weights: Weights, table: Table, filters: Filters, name: str, page: slice
) -> Steps[FlopPage]:
    """A page of the flops on which some hand is in the class: by share, then from high to low."""
    heaviest = max(weights.values())
    scale = HEAVIEST if table.game.hole == 2 else 1  # Omaha has more hands, and no weights.
    units = {hand: round(weight / heaviest * scale) or 1 for hand, weight in weights.items()}
    hits = yield from as_part(weight_in_class(units, table, filters, name), 0, 0.8)
    if table.game.hole == 2:
        shares = yield from as_part(shares_of_live(hits, units), 0.8, 1)
    else:
        live = yield from as_part(weight_in_class(units, table, filters, "flops"), 0.8, 1)
        shares = {flop: weight / live[flop] for flop, weight in hits.items()}
    order = sorted(sorted(shares, reverse=True), key=shares.__getitem__, reverse=True)
    return FlopPage(len(order), [(flop, shares[flop]) for flop in order[page]])


def weight_in_class(
    units: dict[CardSet, int], table: Table, filters: Filters, name: str
) -> Steps[Counter[CardSet]]:
    """For each flop, the weight of the hands that it puts in the class."""
    # Hands that name the suits alike agree on which flop is in which lane, so they add up.
    sums: Counter[Suits] = Counter()
    alike = yield from group_alike(units, table.dead)
    for done, (spot, hands) in enumerate(alike.items(), 1):
        hit = widened(flops_by_class(spot, table.game, filters)[name])
        for hand, suits in hands.items():
            sums[suits] += units[hand] * hit
        yield Progress(0.75 * done / len(alike))

    lanes = comb(table.game.deck.bit_count(), 3)
    hits: Counter[CardSet] = Counter()
    for done, (suits, packed) in enumerate(sums.items(), 1):
        weights = struct.unpack(f">{lanes}I", packed.to_bytes(4 * lanes))
        flops = real_flops(table.game.deck, suits)
        hits.update(dict(compress(zip(flops, weights, strict=True), weights)))
        yield Progress(0.75 + 0.25 * done / len(sums))
    return hits


def widened(plane: Plane) -> int:
    """The plane with 32 bits to a lane, so that one addition adds in every lane."""
    bits = f"{plane:b}".encode().translate(DIGITS_TO_BITS)
    lanes = bytearray(4 * len(bits))
    lanes[3::4] = bits
    return int.from_bytes(lanes)


def real_flops(deck: CardSet, suits: Suits) -> Iterator[CardSet]:
    """The flop that each lane stands for, from the last lane to the first."""
    cards = [1 << (card - card % 4 + suits.index(card % 4)) for card in cards_in(deck)]
    return map(sum, combinations(cards, 3))


def shares_of_live(
    hits: Counter[CardSet], units: dict[CardSet, int]
) -> Steps[dict[CardSet, float]]:
    """Each flop's weight as a share of the hands that hold none of its cards."""
    total, get = sum(units.values()), units.get
    holding: Counter[CardSet] = Counter()
    for hand, weight in units.items():
        holding.update({1 << card: weight for card in cards_in(hand)})
    shares = {}
    for flop, weight in hits.items():
        a, b, c = (1 << card for card in cards_in(flop))
        counted_twice = get(a | b, 0) + get(a | c, 0) + get(b | c, 0)
        shares[flop] = weight / (total - holding[a] - holding[b] - holding[c] + counted_twice)
        if not len(shares) % 2000:
            yield Progress(len(shares) / len(hits))
    return shares
