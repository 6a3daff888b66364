"""Polynomials that count draws, each packed into one int with x a power of two.

They are cut off after the last draw asked about. Coefficients may borrow from each other on the
way; the final ones are true counts, and fit.
"""

from collections.abc import Sequence
from math import comb

from ..meter import Memo, Meter, Work, in_batches

Polynomial = int

BITS_PER_WORK = 1_000
BITS_PER_PIECE = 50_000


class Polynomials:
    """Those that count up to `degree` draws from a library of this size."""

    def __init__(self, library: int, degree: int, meter: Meter) -> None:
        self.degree = degree
        self.width = comb(library, min(degree, library // 2)).bit_length()
        self.bits = self.width * (degree + 1)
        self.mask = (1 << self.bits) - 1
        self.sum_cost = 1 + self.bits // (20 * BITS_PER_WORK)
        self.product_cost = 3 + int((self.bits / BITS_PER_WORK) ** 1.6)
        self.power = Memo(self._power, meter, self.sum_cost * degree // 4)

    def _power(self, n: int) -> Polynomial:
        """(1 + x)^n, for negative n too."""
        total, term = 0, 1
        for k in range(self.degree + 1):
            total += term << k * self.width
            term = term * (n - k) // (k + 1)
        return total & self.mask

    def times_power(self, polynomial: Polynomial, n: int) -> Work[Polynomial]:
        """The polynomial times (1 + x)^n. A very long one is multiplied a piece at a time."""
        polynomial &= self.mask
        if polynomial.bit_length() <= BITS_PER_PIECE:
            yield self.product_cost
            return polynomial * self.power[n]
        product, shifts = 0, range(0, polynomial.bit_length(), BITS_PER_PIECE)
        for shift in shifts:
            piece = polynomial >> shift & (1 << BITS_PER_PIECE) - 1
            product += piece * (self.power[n] & self.mask >> shift) << shift
            yield self.product_cost // len(shifts)
        return product

    def each_times_power(self, polynomials: Sequence[Polynomial], n: int) -> Work[list[Polynomial]]:
        products: dict[Polynomial, Polynomial] = {}
        for polynomial in polynomials:
            if polynomial not in products:
                products[polynomial] = (yield from self.times_power(polynomial, n)) & self.mask
        return (yield from in_batches(lambda some: [products[p] for p in some], polynomials))

    def coefficients(self, polynomials: Sequence[Polynomial], power: int) -> Work[list[int]]:
        """That of x to this power, in each."""
        shift, one = power * self.width, (1 << self.width) - 1
        return in_batches(lambda some: [p >> shift & one for p in some], polynomials)
