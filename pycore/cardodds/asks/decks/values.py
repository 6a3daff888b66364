"""Counted and simulated values, as replies carry them."""

import math
from fractions import Fraction
from typing import NotRequired, TypedDict

from ...decks.results import Figure
from ...decks.single.digits import digits


class Exact(TypedDict):
    """A fraction in lowest terms, and the float nearest to it, which is 0 or 1 only if it is.

    It can be longer than Python's `int()` reads by default: see `sys.set_int_max_str_digits`.
    """

    fraction: str
    float: float


class Value(TypedDict):
    """An exact value has `fraction`. A simulated one has `stderr`, its standard error.

    The 95% margin is 1.96 times that.
    """

    float: float
    fraction: NotRequired[str]
    stderr: NotRequired[float]


def exact(value: Fraction) -> Exact:
    """The value for a reply. Its float is 0 or 1 only if the chance is, however close it comes."""
    nearest = float(value)
    if 0 < value < 1:
        nearest = min(max(nearest, math.ulp(0)), math.nextafter(1, 0))
    return {"fraction": f"{digits(value.numerator)}/{digits(value.denominator)}", "float": nearest}


def value(figure: Figure) -> Value:
    if figure.stderr is not None:
        return {"float": float(figure.value), "stderr": float(figure.stderr)}
    counted = exact(figure.value)
    return {"fraction": counted["fraction"], "float": counted["float"]}
