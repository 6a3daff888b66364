"""Vectors in plain Python. While a loop is traced, each word here gives way to the real one."""

import operator
from array import array

from cardodds.loops import trace
from cardodds.loops import vectors as real
from cardodds.loops.program import TRACING
from cardodds.loops.vectors import CUT, FIRST_SHORT, HALF_STEP, LANES

LAST_SHORT = 0xFFFF


def in_place_of(traced):
    return lambda plain: lambda *given: (traced if TRACING.get() else plain)(*given)


def lanewise(rule):
    def apply(a, b):
        return Floats(map(rule, vector(a).lanes, vector(b).lanes))

    return apply, lambda b, a: apply(a, b)


class Floats:
    def __init__(self, lanes):
        self.lanes = array("f", lanes)

    __add__, __radd__ = lanewise(operator.add)
    __sub__, __rsub__ = lanewise(operator.sub)
    __mul__, __rmul__ = lanewise(operator.mul)
    __truediv__, __rtruediv__ = lanewise(operator.truediv)


class Vectors:
    def __init__(self, numbers):
        self.numbers = memoryview(numbers)

    def __getitem__(self, index):
        lanes = [self.numbers[LANES * index + lane] for lane in range(LANES)]
        if self.numbers.format == "H":
            return Floats(array("f", array("i", [n + FIRST_SHORT << CUT for n in lanes]).tobytes()))
        return Floats(lanes)

    def __setitem__(self, index, value):
        lanes = vector(value).lanes
        if self.numbers.format == "H":
            steps = ((n + HALF_STEP >> CUT) - FIRST_SHORT for n in array("i", lanes.tobytes()))
            lanes = array("H", [min(max(step, 0), LAST_SHORT) for step in steps])
        self.numbers[LANES * index : LANES * (index + 1)] = lanes


class Variable:
    def __init__(self, value):
        self.value = value

    def __setattr__(self, name, value):
        super().__setattr__(name, vector(value))


larger = in_place_of(real.larger)(lanewise(max)[0])
vectors = in_place_of(real.vectors)(Vectors)


@in_place_of(real.vector)
def vector(value):
    return value if isinstance(value, Floats) else Floats([value] * LANES)


@in_place_of(real.transposed)
def transposed(rows):
    return list(map(Floats, zip(*(vector(row).lanes for row in rows))))


@in_place_of(trace.variable)
def variable(kind, value=0):
    return Variable(value) if kind == "vector" else trace.variable(kind, value)


@in_place_of(trace.after)
def after(items, index):
    if isinstance(items, Vectors):
        return Vectors(items.numbers[LANES * index :])
    return trace.after(items, index)


def lend_to(monkeypatch, *modules):
    """Lets the loops of these modules run as Python."""
    for module in modules:
        for word in ("after", "larger", "transposed", "variable", "vector", "vectors"):
            monkeypatch.setattr(module, word, globals()[word], raising=False)
