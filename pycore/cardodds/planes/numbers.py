"""A whole number in each lane, held as one plane a binary digit, lowest digit first."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest
from operator import mul
from typing import TypeVar

from .logic import Plane, Planes, any_of, without

N = TypeVar("N", int, float)
POWERS_OF_TWO = [1 << digit for digit in range(64)]


def how_many(planes: Planes, digits: int) -> list[Plane]:
    """How many of the planes are set. For counts over 2 this takes fewer gates than `at_least`."""
    number = []
    for _ in range(digits):
        digit, carries = planes[0], []
        for a, b in zip_longest(planes[1::2], planes[2::2], fillvalue=0):
            half = a ^ b
            carries.append(a & b | half & digit)
            digit ^= half
        number.append(digit)
        planes = carries or [0]
    return number


def add(a: Planes, b: Planes) -> list[Plane]:
    """The sum, in as many digits as a has."""
    total, carry = [], 0
    for x, y in zip_longest(a, b[: len(a)], fillvalue=0):
        half = x ^ y
        total.append(half ^ carry)
        carry = x & y | half & carry
    return total


def multiply(a: Planes, b: Planes) -> list[Plane]:
    """The product, in as many digits as a has."""
    product = [0] * len(a)
    for shift, digit in enumerate(b):
        product[shift:] = add(product[shift:], [plane & digit for plane in a[: len(a) - shift]])
    return product


def position(planes: Planes) -> list[Plane]:
    """The index of the one plane that is set, or 0 where none is."""
    digits = range((len(planes) - 1).bit_length())
    return [any_of(plane for i, plane in enumerate(planes) if i >> digit & 1) for digit in digits]


def each_value(number: Planes, lanes: Plane) -> list[Plane]:
    """Of the given lanes, those where the number is 0, those where it is 1, and so on."""
    values = [lanes]
    for digit in number:
        high = [value & digit for value in values]
        values = [value ^ part for value, part in zip(values, high)] + high
    return values


def compare(a: Planes, b: Planes, lanes: Plane) -> tuple[Plane, Plane]:
    """Of the given lanes, those where a is greater than b, and those where they are equal."""
    greater = 0
    for x, y in zip(reversed(a), reversed(b)):
        differ = (x ^ y) & lanes
        greater |= differ & x
        lanes ^= differ
    return greater, lanes


def greatest(numbers: Sequence[Planes], entered: Planes) -> list[Plane]:
    """For each number, the lanes where it is entered and no entered number is greater."""
    left = list(entered)
    for digits in reversed(list(zip(*numbers))):
        has = [lanes & digit for lanes, digit in zip(left, digits)]
        someone = any_of(has)
        left = [one | without(lanes, someone) for lanes, one in zip(left, has)]
    return left


def total(digit_counts: Iterable[N]) -> N:
    """The sum of a number over many lanes, from how often each of its digits is set."""
    whole: N = sum(map(mul, digit_counts, POWERS_OF_TWO))
    return whole
