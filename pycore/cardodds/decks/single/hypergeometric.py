"""How many copies of one card a draw holds, counted in integers."""

import math
from fractions import Fraction
from typing import NamedTuple

from ...steps import Progress, Steps

BITS_PER_STEP = 3_000_000  # of running terms
LONG_DIGITS = 500  # of a binomial, worked out in one step


class Draw(NamedTuple):
    """`draws` cards from a `deck` that holds `copies` of the wanted card."""

    deck: int
    copies: int
    draws: int

    @property
    def hits(self) -> range:
        """Every number of copies that the draw can hold."""
        return range(max(0, self.copies + self.draws - self.deck), min(self.copies, self.draws) + 1)

    @property
    def spread(self) -> int:
        """The most hits less the fewest."""
        return self.hits.stop - 1 - self.hits.start

    def shortest(self) -> "Draw":
        """The same odds in the smallest numbers: copies and draws can always change places."""
        if min(self.copies, self.deck - self.copies) < min(self.draws, self.deck - self.draws):
            return Draw(self.deck, self.draws, self.copies)
        return self

    def ways(self, hits: int) -> int:
        """The number of hands with exactly this many copies."""
        if hits not in self.hits:
            return 0
        return math.comb(self.copies, hits) * math.comb(self.deck - self.copies, self.draws - hits)

    def hands(self) -> int:
        """The number of different hands."""
        return math.comb(self.deck, self.draws)

    def exactly(self, hits: int) -> Fraction:
        """The chance of exactly this many copies."""
        short = self.shortest()
        return Fraction(short.ways(hits), short.hands())

    def at_least(self, want: int) -> Steps[Fraction]:
        """The chance of this many copies or more, summed over the shorter tail."""
        fewest, beyond = self.hits.start, self.hits.stop
        want = min(max(want, fewest), beyond)
        if want - fewest <= beyond - want:
            return 1 - (yield from self.within(range(fewest, want)))
        return (yield from self.within(range(want, beyond)))

    def within(self, span: range) -> Steps[Fraction]:
        """The chance that the number of copies is in the span."""
        span = range(max(span.start, self.hits.start), min(span.stop, self.hits.stop))
        return (yield from self.shortest()._summed(span)) if span else Fraction(0)

    def _summed(self, span: range) -> Steps[Fraction]:
        """Each term gives the next."""
        hands = yield from _comb(self.deck, self.draws)
        term = yield from _comb(self.copies, span.start)
        term *= yield from _comb(self.deck - self.copies, self.draws - span.start)
        total = bits = 0
        for hits in span:
            total += term
            term *= (self.copies - hits) * (self.draws - hits)
            term //= (hits + 1) * (self.deck - self.copies - self.draws + hits + 1)
            bits += term.bit_length()
            if bits > BITS_PER_STEP:
                bits = 0
                yield Progress((hits - span.start) / len(span))
        return Fraction(total, hands)


def _comb(n: int, k: int) -> Steps[int]:
    """C(n, k), a long one in pieces: math.comb would take several steps' time in one go."""
    k = min(k, n - k)
    piece = math.ceil(k * LONG_DIGITS / digits_of_comb(n, k))
    if piece >= k:
        return math.comb(n, k)
    ways = 1
    for chosen in range(0, k, piece):
        more = min(piece, k - chosen)
        ways = ways * math.comb(n - chosen, more) // math.comb(chosen + more, more)
        yield Progress(0)
    return ways


def digits_of_comb(n: int, k: int) -> float:
    """About how many digits C(n, k) has, without working it out. It never guesses low."""
    k = min(k, n - k)
    if k <= 0:
        return 1
    if k > 10**9:
        return math.inf
    return k * (math.log10(n) - math.log10(k) + math.log10(math.e))
