"""Searches for the best counts of a few cards, within a game's limits on copies and size."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice, permutations
from typing import NamedTuple

from ...errors import InputError
from ...steps import Progress, Steps, as_part
from ..question.types import Card, Question
from ..results import Figure, Preview
from .variants import Variants

MOST_TRIED = 400  # decks; where there are more, the search climbs from the deck as it stands

Counts = tuple[int, ...]  # for each slot


class Slot(NamedTuple):
    """Cards that are counted together, the plainest first. With none, those that do not matter.

    The cards that it has in common with other slots stay as they are, and `shared` counts them.
    """

    members: list[int]
    now: int
    allowed: range
    shared: int = 0


class Version(NamedTuple):
    counts: Counts
    deck: int
    chance: Figure


class Tuning(NamedTuple):
    """The versions tried, best first. If `complete`, every one within the limits was."""

    now: Figure
    versions: list[Version]
    complete: bool


def tune(
    variants: Variants, slots: Sequence[Slot], sizes: range, preview: Preview[Tuning]
) -> Steps[Tuning]:
    others = variants.question.deck - sum(slot.now for slot in slots)
    totals = range(sizes.start - others, sizes.stop - others)
    every = list(islice(_all_counts([slot.allowed for slot in slots], totals), MOST_TRIED + 1))
    if not every:
        least, most = (others + sum(slot.allowed[end] for slot in slots) for end in (0, -1))
        raise InputError(
            "vary",
            f"These counts make decks of {least:,} to {most:,} cards, and none has the size wanted "
            f"({sizes.start:,}). Vary more cards, or widen their ranges.",
        )
    now = yield from as_part(variants.as_it_stands(), 0, 0)
    versions: list[Version] = []
    tried: set[Counts] = set()

    def changed(counts: Counts) -> int:
        return sum(abs(count - slot.now) for count, slot in zip(counts, slots))

    def attempt(counts: Counts) -> Steps[None]:
        changes: dict[int, int] = {}
        for count, slot in zip(counts, slots):
            changes |= variants.spread(slot.members, count - slot.now)
        done, deck = len(tried) / len(every), others + sum(counts)
        tried.add(counts)
        if chance := (yield from as_part(variants.chance(changes, deck), done, done)):
            versions.append(Version(counts, deck, chance))
            versions.sort(key=lambda v: (-float(v.chance.value), changed(v.counts)))
        yield Progress(done, preview(Tuning(now, versions, False)) if versions else None)

    few = len(every) <= MOST_TRIED
    waiting = sorted(every, key=changed, reverse=True) if few else [_nearest(slots, totals)]
    while waiting and len(tried) < MOST_TRIED and not variants.out_of_work:
        last = waiting.pop()
        yield from attempt(last)
        if not few and not waiting:
            best = versions[0].counts if versions else last
            waiting = [counts for counts in _neighbours(best, slots, totals) if counts not in tried]
    return Tuning(now, versions, few and not waiting)


def _all_counts(allowed: Sequence[range], totals: range) -> Iterator[Counts]:
    if not allowed:
        yield ()
        return
    first, *rest = allowed
    least = max(first.start, totals.start - sum(span[-1] for span in rest))
    for count in range(least, min(first.stop, totals.stop - sum(span.start for span in rest))):
        for others in _all_counts(rest, range(totals.start - count, totals.stop - count)):
            yield count, *others


def _nearest(slots: Sequence[Slot], totals: range) -> Counts:
    """The counts as they are, moved no further than the limits make them."""
    counts = [_clamped(slot.now, slot.allowed) for slot in slots]
    for index, slot in enumerate(slots):
        short = _clamped(sum(counts), totals) - sum(counts)
        counts[index] = _clamped(counts[index] + short, slot.allowed)
    return tuple(counts)


def _clamped(count: int, allowed: range) -> int:
    return min(max(count, allowed.start), allowed[-1])


def _neighbours(counts: Counts, slots: Sequence[Slot], totals: range) -> Iterator[Counts]:
    """With one card added, cut, or swapped for another."""
    for added, cut in permutations(range(-1, len(counts)), 2):
        near = tuple(n + (index == added) - (index == cut) for index, n in enumerate(counts))
        if sum(near) in totals and all(n in slot.allowed for n, slot in zip(near, slots)):
            yield near


def edits(
    variants: Variants, slot: Slot, count: int, limits: Sequence[int | None]
) -> tuple[dict[int, int], int]:
    """The new copies of each card that changes, and how many further cards like them it takes.

    Cards that are alike to the question change in proportion, so lands keep their colours.
    """
    cards, kinds, further = variants.question.cards, variants.kinds, 0
    copies = {index: cards[index].copies for index in slot.members if cards[index].name}
    for first, change in variants.spread(slot.members, count - slot.now).items():
        step = 1 if change > 0 else -1
        alike = [index for index in copies if kinds.get(index) == kinds.get(first)]
        for _ in range(abs(change)):
            if able := [i for i in alike if _may_have(cards[i], copies[i] + step, limits[i])]:
                behind = min(
                    able, key=lambda i: step * (copies[i] + step / 2) / (cards[i].copies or 0.1)
                )
                copies[behind] += step
            else:
                further += 1
    return {index: n for index, n in copies.items() if n != cards[index].copies}, further


def most_typical(question: Question, slot: Slot) -> Card:
    """Of its plainest cards, the one whose tags differ least: a Signet, rather than Sol Ring."""
    first, mentioned = question.cards[slot.members[0]], question.mentioned
    alike = [
        card
        for card in map(question.cards.__getitem__, slot.members)
        if (card.tags & mentioned, card.effect) == (first.tags & mentioned, first.effect)
    ]
    having: Counter[str] = Counter()
    for card in alike:
        having.update(dict.fromkeys(card.labels, card.copies))
    total = sum(card.copies for card in alike)
    return max(alike, key=lambda card: sum(2 * having[tag] - total for tag in card.labels))


def _may_have(card: Card, copies: int, limit: int | None) -> bool:
    return card.held + card.gone <= copies <= (limit or copies)


def cuts(variants: Variants, slots: Sequence[Slot], count: int) -> dict[int, int]:
    """The new copies of the listed cards that give way, once the unlisted ones have.

    They lose a copy at a time, from the one with the most and then the last listed, lands last.
    """
    question, varied = variants.question, {index for slot in slots for index in slot.members}
    cards = question.cards
    left = {
        i: card.unseen for i, card in enumerate(cards) if i not in varied | variants.kinds.keys()
    }
    for _ in range(count - question.blanks):
        left[max(left, key=lambda i: (left[i] > 0, "land" not in cards[i].tags, left[i], i))] -= 1
    return {
        i: cards[i].copies - cards[i].unseen + n for i, n in left.items() if n < cards[i].unseen
    }
