"""Exact equity for any spot: a block for each way to deal the hands, a lane for each runout."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ....planes.machine import Machine, Sheet
from ....steps import Progress, Steps, batched
from ...cards import CardSet
from ...showdown import clear_of, showdown
from ..runouts import Boards, runouts
from ..splits import WinnerCounts
from ..spot import Choices, Spot
from ..totals import Totals, weigh

MOST_BLOCKS = 2048  # Python handles each block, so this bounds a step on the river.
HANDS_BETWEEN_PAUSES = 64


class Deal(NamedTuple):
    """A hand for each ranged seat."""

    hands: tuple[CardSet, ...]
    weight: float
    done: float  # roughly how far through all the deals this one is


def every_deal(spot: Spot, machine: Machine) -> Steps[Totals]:
    totals, rules = Totals(spot), showdown(spot.game)
    choices = yield from spot.choices(spot.ranged)
    hands = {i: machine.constants([s.hand], 52) for i, s in enumerate(spot.seats) if s.hand}
    for boards, stretch in runouts(machine, spot.board, spot.unseen, machine.chunk):
        fixed = {}
        for seat, hand in hands.items():
            fixed[seat] = machine.run(rules.rank, hand, boards.described)
            yield stretch.at(0)
        size = min(MOST_BLOCKS, machine.chunk // max(boards.legal.lanes, machine.padding))
        for batch in batched(_deals(choices, Deal((), 1.0, 0.0), 1.0), size):
            progress = stretch.at(batch[-1].done)
            if batch := [deal for deal in batch if deal.weight]:
                yield from _settle(totals, machine, boards, fixed, batch, progress)
            yield progress
    return totals


def _deals(choices: Sequence[Choices], start: Deal, span: float) -> Iterator[Deal]:
    """Every way to give the remaining seats hands that do not collide.

    Some collisions give a deal of no weight, so that a long search with few finds still pauses.
    """
    if not choices:
        yield start
        return
    used, span = sum(start.hands), span / len(choices[0].hands)
    for i, (hand, weight) in enumerate(choices[0].each()):
        if not hand & used:
            deal = Deal((*start.hands, hand), start.weight * weight, start.done + span * i)
            yield from _deals(choices[1:], deal, span) if len(choices) > 1 else (deal,)
        elif not i % HANDS_BETWEEN_PAUSES:
            yield Deal((), 0.0, start.done + span * i)


def _settle(
    totals: Totals,
    machine: Machine,
    boards: Boards,
    fixed: dict[int, Sheet],
    batch: list[Deal],
    progress: Progress,
) -> Steps[None]:
    """Plays a batch of deals on a chunk of runouts. `fixed` has the fixed hands' strengths."""
    spot, rules, ranked = totals.spot, showdown(totals.spot.game), dict(fixed)
    hands = dict(zip(spot.ranged, zip(*(deal.hands for deal in batch))))
    for seat, column in hands.items():
        ranked[seat] = machine.run(rules.rank, machine.constants(column, 52), boards.described)
        yield progress
    if hands:
        held = machine.constants([sum(deal.hands) for deal in batch], 52)
        boards = boards._replace(legal=machine.run(clear_of, boards.legal, held, boards.cards))
    strengths = [ranked[seat] for seat in range(len(spot.seats))]
    weighted = any(spot.seats[seat].live.weights for seat in hands)
    weights = [deal.weight for deal in batch] if weighted else None
    shown = [seat for seat in hands if spot.wants_combos(seat)]
    if weighted or shown:
        blocks = machine.count_blocks(rules.settle, boards.legal, *strengths)
        totals.add(list(map(sum, blocks)), [weigh(counts, weights) for counts in blocks])
        for seat in shown:
            yield progress
            for hand, deal, row in zip(hands[seat], batch, zip(*blocks)):
                runs, shares, _ = totals.sums(row, seat)
                totals.combos[seat][hand].add(runs * deal.weight, shares * deal.weight)
    else:
        counts = machine.count(rules.settle, boards.legal, *strengths)
        totals.add(counts, counts)
    yield from totals.add_board_details(machine, boards, strengths, weights, progress)
    if spot.pots:
        yield progress
        _add_splits(totals, machine, boards.legal, strengths, batch)


def _add_splits(
    totals: Totals, machine: Machine, legal: Sheet, strengths: list[Sheet], batch: list[Deal]
) -> None:
    """Blocks that have the same weight, and the same hand for `by_hand`, share a tag."""
    spot, counts = totals.spot, WinnerCounts(totals.spot, machine)
    place = spot.ranged.index(spot.by_hand) if spot.by_hand in spot.ranged else None
    blocks = [(deal.weight, 0 if place is None else deal.hands[place]) for deal in batch]
    kinds = list(dict.fromkeys(blocks))
    tags = {kind: tag for tag, kind in enumerate(kinds)}
    tagged = machine.constants([tags[kind] for kind in blocks], MOST_BLOCKS.bit_length())
    counts.add(legal, strengths, tagged)
    for tag, winners, lanes in counts.take():
        weight, hand = kinds[tag]
        totals.splits.add(winners, lanes * weight, hand)
