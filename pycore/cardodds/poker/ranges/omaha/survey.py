"""Runs a rule over every hand, and counts, lists or samples the hands that it finds."""

from array import array
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from ....planes.logic import Plane, any_of, first_of, without
from ....planes.subsets import subsets
from ....steps import Progress, Steps
from ...cards import CardSet, cards_in
from ..model import spread
from .lanes import DECK, LOW_CARDS, Chunk, chunks, piece_hands
from .rules import Hands, Rule

# The chunks that hold any hand of a range, each with the plane of those hands.
Found = list[tuple[Chunk, Plane]]

# A step is about this many lanes times gates. Calling a gate costs as much as many lanes do.
STEP_WORK = 1 << 28
CALL_LANES = 1 << 13
# Setting up a chunk's planes, or turning one into text, costs about this many gates.
SETUP_GATES = 200
HANDS_A_STEP = 25_000


def survey(rule: Rule, gates: int, hole: int) -> Steps[Found]:
    every_hand = [(chunk, (1 << chunk.width) - 1) for chunk in chunks(hole)]
    return (yield from partition(every_hand, [rule], gates))[0]


def partition(found: Found, rules: Sequence[Rule], gates: int) -> Steps[list[Found]]:
    """The hands by the first rule that each meets, and last those that meet none."""
    parts: list[Found] = [[] for _ in range(len(rules) + 1)]
    gates += SETUP_GATES
    widest, work = STEP_WORK // gates, 0
    for done, (chunk, plane) in enumerate(found):
        planes = [0] * len(parts)
        for first in range(0, chunk.width, widest):
            full = plane >> first & (1 << min(widest, chunk.width)) - 1
            hands = Hands(chunk.held(first, full), full, first)
            firsts = first_of([*(rule(hands) for rule in rules), full])
            planes = [before | lanes << first for before, lanes in zip(planes, firsts)]
            if (work := work + gates * (full.bit_length() + CALL_LANES)) >= STEP_WORK:
                work = 0
                yield Progress((done + first / chunk.width) / len(found))
        for part, lanes in zip(parts, planes):
            part += [(chunk, lanes)] * bool(lanes)
    return parts


def joined(parts: Iterable[Found]) -> Found:
    planes: defaultdict[Chunk, Plane] = defaultdict(int)
    for part in parts:
        for chunk, plane in part:
            planes[chunk] |= plane
    return sorted(planes.items())


def unblocked(found: Found, known: CardSet) -> Found:
    if not known:
        return found
    blocked = any_of(subsets(DECK, LOW_CARDS)[card] for card in cards_in(known))
    return [(chunk, without(plane, blocked)) for chunk, plane in found if not chunk.top & known]


def size_of(found: Found) -> int:
    return sum(plane.bit_count() for _, plane in found)


def size_by_card(found: Found) -> Steps[list[float]]:
    """For each card, how many of the hands hold it."""
    sizes, work = [0.0] * DECK, 0
    for done, (chunk, plane) in enumerate(found):
        for card, holders in enumerate(chunk.held(0, plane)):
            sizes[card] += holders.bit_count()
        work += SETUP_GATES * (chunk.width + CALL_LANES)
        if work >= STEP_WORK // 4:
            work = 0
            yield Progress(done / len(found))
    return sizes


def listing(found: Found) -> Steps[Sequence[CardSet]]:
    hands, size, work = array("Q"), size_of(found), 0
    for chunk, plane in found:
        for fixed, piece in chunk.pieces(plane):
            before = len(hands)
            hands.extend(piece_hands(fixed, piece))
            work += len(hands) - before
            if work >= HANDS_A_STEP:
                work = 0
                yield Progress(len(hands) / size)
        work += chunk.width // 50
    return hands


def sampling(found: Found, count: int) -> Steps[list[CardSet]]:
    """Hands spread through the range, from high to low."""
    places, passed = spread(size_of(found), count), 0
    wanted, samples = len(places), list[CardSet]()
    for chunk, plane in found:
        size = plane.bit_count()
        here = [place - passed for place in reversed(places) if passed <= place < passed + size]
        passed += size
        if here:
            samples += hands_at(chunk, plane, here)
            yield Progress(len(samples) / wanted)
    return samples[::-1]


def hands_at(chunk: Chunk, plane: Plane, places: list[int]) -> Iterator[CardSet]:
    passed = 0
    for fixed, piece in chunk.pieces(plane):
        size = piece.count("1")
        if here := [place - passed for place in places if passed <= place < passed + size]:
            yield from map(list(piece_hands(fixed, piece)).__getitem__, here)
        passed += size
