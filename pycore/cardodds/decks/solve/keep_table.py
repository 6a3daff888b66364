"""The best policy in a few lines a player can remember, such as "2+ Land, 1+ Ramp".

A line is a range for the number of cards with each tag. It starts as one kept hand, and is widened
for as long as it takes in no hand that should be thrown back. A set of hands is an int, a bit each.
"""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from ..meter import Meter, Work, in_batches
from ..model.compiled import CompiledQuestion, compiled
from ..model.kinds import Hand, Tags, union
from ..question.types import Alternative, Condition, Question, tag_key
from ..results import Policy

MOST_LINES = 6
SEEDS = 12  # the likeliest hands not yet listed, from each of which a line is tried

Hands = int
Ranges = list[range]  # of the cards with each tag


class KeepLines(NamedTuple):
    """Hands that meet any of the `lines` are kept, and so is the share `unlisted` of all hands."""

    lines: list[Alternative]
    unlisted: Fraction


def keep_table(question: Question, policy: Policy, meter: Meter) -> Work[list[KeepLines]]:
    """The lines for each attempt."""
    tags = _tags((yield from compiled(question, meter)))
    hands = list(policy.hands)
    ways = list(policy.hands.values())
    likeliest = sorted(range(len(ways)), key=ways.__getitem__, reverse=True)
    index = _Index(question.hand, [ways[place] for place in likeliest])
    yield from index.fill([hands[place] for place in likeliest], list(tags.values()))
    table = []
    for attempt in policy.attempts:
        kept = yield from _as_set([attempt.keeps[place] for place in likeliest])
        lines, unlisted = yield from index.cover(kept)
        worded = [_conditions(line, list(tags), question.hand) for line in lines]
        table.append(KeepLines(worded, Fraction(index.weight(unlisted), sum(ways))))
    return table


def _tags(model: CompiledQuestion) -> dict[str, Tags]:
    """What the lines may speak of: the goal's tags, and the cards with effects."""
    question = model.question
    tags: dict[Tags, str] = {}
    for tag in [*(c.tag for way in question.goal for c in way), *question.fetched]:
        bits = union(bit for (key, _), bit in model.bits.items() if key == tag_key(tag))
        tags.setdefault(bits, tag)
    for bit in model.effects:
        names = [card.name for card, kind in zip(question.cards, model.kinds) if kind & bit]
        tags[bit] = " or ".join(names)
    return {tag: bits for bits, tag in tags.items()}


def _conditions(line: Ranges, tags: list[str], hand: int) -> Alternative:
    return tuple(
        Condition(tag, span[0], span[-1] if span[-1] < hand else None)
        for tag, span in zip(tags, line)
        if len(span) <= hand
    )


def _as_set(members: Sequence[object]) -> Work[Hands]:
    digits = yield from in_batches(lambda some: ["01"[bool(m)] for m in some], members)
    return int("".join(reversed(digits)), 2)


class _Index:
    """The hands, likeliest first, by how many cards with each tag they hold."""

    def __init__(self, size: int, ways: list[int]) -> None:
        self.size, self.ways = size, ways
        self.all: Hands = (1 << len(ways)) - 1
        self.counts: list[list[int]] = []  # by tag, then by hand
        self.at_least: list[list[Hands]] = []  # by tag, then by number of cards
        self.weight_bits: list[Hands] = []  # those whose ways have each binary digit set

    def fill(self, hands: list[Hand], tags: list[Tags]) -> Work[None]:
        for bits in tags:
            counts = []
            for hand in hands:
                counts.append(len([card for card in hand if card & bits]))
                yield 1
            self.counts.append(counts)
            self.at_least.append([])
            for least in range(self.size + 2):
                self.at_least[-1].append((yield from _as_set([n >= least for n in counts])))
        for digit in range(self.ways[0].bit_length()):
            self.weight_bits.append((yield from _as_set([w >> digit & 1 for w in self.ways])))

    def weight(self, hands: Hands) -> int:
        return sum((hands & bits).bit_count() << n for n, bits in enumerate(self.weight_bits))

    def within(self, line: Ranges) -> Hands:
        hands = self.all
        for at_least, span in zip(self.at_least, line):
            hands &= at_least[span.start] & ~at_least[span.stop]
        return hands

    def cover(self, kept: Hands) -> Work[tuple[list[Ranges], Hands]]:
        """Lines that each list the most of what is left, and the kept hands that none lists."""
        lines: list[Ranges] = []
        left = untried = kept
        while untried and len(lines) < MOST_LINES:
            tried, seeds = [], untried
            for _ in range(min(SEEDS, seeds.bit_count())):
                seed, seeds = seeds & -seeds, seeds & seeds - 1
                line = [range(n, n + 1) for n in (c[seed.bit_length() - 1] for c in self.counts)]
                if self.within(line) & ~kept:  # The tags cannot tell it from a hand thrown back.
                    untried ^= seed
                    yield len(line)
                    continue
                for order in range(len(line)), range(len(line))[::-1]:
                    tried.append((yield from self._widened(line, order, kept)))
            if tried:
                lines.append(max(tried, key=lambda line: self.weight(self.within(line) & left)))
                left &= ~self.within(lines[-1])
                untried &= left
        return self._without_repeats(lines), left

    def _widened(self, line: Ranges, order: range, kept: Hands) -> Work[Ranges]:
        """Maximums are raised first, as "2 or more" is the easier to remember."""
        for raising in True, False:
            for tag in order:
                start, stop = line[tag].start, line[tag].stop
                higher = [range(start, end) for end in range(self.size + 1, stop, -1)]
                for span in higher if raising else [range(n, stop) for n in range(start)]:
                    yield len(line) * (1 + len(self.ways) // 8_000)
                    if not self.within(wider := [*line[:tag], span, *line[tag + 1 :]]) & ~kept:
                        line = wider
                        break
        return line

    def _without_repeats(self, lines: list[Ranges]) -> list[Ranges]:
        for line in reversed(lines.copy()):
            others = union(self.within(other) for other in lines if other is not line)
            if not self.within(line) & ~others:
                lines.remove(line)
        return lines
