"""The chance of meeting the goal after each number of draws, all from one count.

The ways to draw 0, 1, 2… cards are the coefficients of a polynomial, and n cards that do not
matter multiply it by (1 + x)^n. So let U be the polynomial of the successful draws divided by
(1 + x)^(cards in the library): then such cards drop out. Any one card is either drawn or not:

    (1 + x) U(library, wants) = U(library - card, wants) + x U(library - card, wants after card)

Read forwards, this takes the whole deck apart. Read backwards, it puts an opening hand's cards
back, so that thousands of different hands share the one count of the whole deck.

A polynomial is packed into one int, with x a power of two, and cut off after the last draw asked
about. Coefficients may borrow from each other on the way; the final ones are true counts, and fit.
"""

from collections import defaultdict
from collections.abc import Collection
from fractions import Fraction
from itertools import accumulate
from math import comb
from operator import or_

from ...steps import Steps
from ..model.compiled import CompiledQuestion
from ..model.goal_states import GoalState
from ..model.kinds import Hand, Memo, Tags, size_of
from .openings import Ways

Polynomial = int
# GoalState, and their library: the deck less the cards dealt, or the deck's first so many kinds.
Node = tuple[GoalState, Hand | int]

BITS_PER_WORK = 1_000
BITS_PER_PIECE = 50_000


class _Draws:
    """Works out U for each node, once."""

    def __init__(self, model: CompiledQuestion, library: int, most: int) -> None:
        self.meter, self.most = model.meter, most
        self.width = comb(library, min(most, library // 2)).bit_length()
        self.mask = (1 << self.width * (most + 1)) - 1
        self.work = 3 + int((self.width * most / BITS_PER_WORK) ** 1.6)
        self.deck = model.deck_as[model.goal.live]
        self.tags_in = list(accumulate((kind for kind, _ in self.deck), or_, initial=0))
        self.power = Memo(self._power)
        self.mattering: Memo[Tags, Memo[Hand, Hand]] = Memo(
            lambda tags: Memo(lambda dealt: tuple(sorted([c & tags for c in dealt if c & tags])))
        )
        self.whole: Memo[GoalState, Node] = Memo(lambda wants: self.within(wants, len(self.deck)))
        self.known: dict[Node, Polynomial] = {}

    def _power(self, n: int) -> Polynomial:
        """(1 + x)^n, for negative n too."""
        total, term = 0, 1
        for k in range(self.most + 1):
            total += term << k * self.width
            term = term * (n - k) // (k + 1)
        return total & self.mask

    def without(self, wants: GoalState, dealt: Hand) -> Node:
        if dealt := self.mattering[wants.live][dealt]:
            return wants, dealt
        return self.whole[wants]

    def within(self, wants: GoalState, kinds: int) -> Node:
        wants = wants.given_only[self.tags_in[kinds]]
        while kinds and not self.deck[kinds - 1][0] & wants.live:
            kinds -= 1
        return wants, kinds

    def _taken_apart(self, wants: GoalState, kinds: int) -> Steps[list[Node]]:
        """The nodes for each number of copies drawn of the last of these kinds."""
        if not kinds:
            return []
        kind, copies = self.deck[kinds - 1]
        parts = [self.within(wants, kinds - 1)]
        # Once a further copy would change nothing, the last part stands for all larger numbers.
        while len(parts) <= min(copies, self.most) and wants is not (wants := wants.after[kind]):
            parts.append(self.within(wants, kinds - 1))
            if self.meter.idle():
                yield self.meter.progress()
        return parts

    def _combine(self, wants: GoalState, kinds: int, parts: list[Polynomial]) -> Steps[Polynomial]:
        if not kinds:
            return int(wants.met)
        copies, last, fewer = self.deck[kinds - 1][1], parts.pop(), 0
        for taken, part in enumerate(parts):
            fewer += comb(copies, taken) * (part - last) << taken * self.width
        return last + (yield from self.times_power(fewer & self.mask, -copies)) & self.mask

    def times_power(self, polynomial: Polynomial, n: int) -> Steps[Polynomial]:
        """The polynomial times (1 + x)^n. A very long one is multiplied a piece at a time."""
        if polynomial.bit_length() <= BITS_PER_PIECE:
            return polynomial * self.power[n]
        product = 0
        for shift in range(0, polynomial.bit_length(), BITS_PER_PIECE):
            piece = polynomial >> shift & (1 << BITS_PER_PIECE) - 1
            product += piece * (self.power[n] & self.mask >> shift) << shift
            yield self.meter.progress()
        return product

    def work_out(self, nodes: Collection[Node]) -> Steps[None]:
        """Fills in `known`, parts first. The stack is our own, as it can run thousands deep."""
        known, meter = self.known, self.meter
        stack: list[tuple[Node, list[Node] | None]] = [(node, None) for node in nodes]
        while stack:
            node, parts = stack.pop()
            wants, library = node
            if parts is not None:
                if isinstance(library, tuple):
                    put_back, drawn = known[parts[0]], known[parts[1]]
                    known[node] = put_back + (put_back - drawn << self.width) & self.mask
                else:
                    known[node] = yield from self._combine(
                        wants, library, [known[p] for p in parts]
                    )
                if meter.due(self.work + len(parts)):
                    yield meter.progress()
            elif node not in known:
                if isinstance(library, tuple):
                    after = wants.after[library[-1]]
                    parts = [self.without(wants, library[:-1]), self.without(after, library)]
                else:
                    parts = yield from self._taken_apart(wants, library)
                stack.append((node, parts))
                for part in parts:
                    if part not in known:
                        stack.append((part, None))


def chances_by_draws(
    model: CompiledQuestion, starts: Ways, total: int, draws: Collection[int]
) -> Steps[dict[int, Fraction]]:
    """The chance of the goal after each number of draws, the starts weighing `total` in all."""
    library = size_of(model.deck) - len(next(iter(starts)).dealt)
    count, meter = _Draws(model, library, max(draws)), model.meter
    weights: dict[Node, int] = defaultdict(int)
    for (wants, dealt, _), weight in starts.items():
        weights[count.without(wants, dealt)] += weight
        if meter.due(1):
            yield meter.progress()
    yield from count.work_out(weights)
    ways, coefficient = dict.fromkeys(draws, 0), (1 << count.width) - 1
    for node, weight in weights.items():
        successes = yield from count.times_power(count.known[node], library)
        for n in ways:
            ways[n] += weight * (successes >> n * count.width & coefficient)
        if meter.due(count.work):
            yield meter.progress()
    return {n: Fraction(ways[n], total * comb(library, n)) for n in ways}
