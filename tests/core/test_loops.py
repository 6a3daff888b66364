"""A compiled loop does what it does in Python, or is refused."""

import operator
from array import array
from math import isfinite
from random import Random
from typing import NamedTuple

import pytest

from cardodds.loops.program import LoopError
from cardodds.loops.trace import (
    each,
    first,
    function,
    generate_loop,
    record,
    square_root,
    when,
    whole_part,
)
from cardodds.loops.vectors import LEAST_SHORT
from cardodds.planes.backends import simd
from references.vectors import after, larger, transposed, variable, vector, vectors


def both_ways(loop, *arguments):
    """The arrays after the loop, which must be the same in Python and compiled."""
    machine = simd()
    given = [machine.array(a.typecode, a) if isinstance(a, array) else a for a in arguments]
    loop(*arguments)
    machine.loop(loop, *given)
    for plain, compiled in zip(arguments, given):
        if isinstance(plain, array):
            assert machine.values(compiled, len(plain)) == plain
    return [list(a) for a in arguments if isinstance(a, array)]


NAMES = "add sub mul truediv and_ or_ xor lshift rshift lt le gt ge eq ne"
OPERATORS = [getattr(operator, name) for name in NAMES.split()]
INPUTS = {
    "H": [0, 1, 3, 63, 64, 70, 65535],
    "I": [0, 2, 65, 2**31, 2**32 - 1],
    "Q": [0, 5, 2**53 + 1, 2**63, 2**64 - 1],
    "f": [0.1, -2.5, 3.0, 0.0],
    "d": [0.1, -1e9, 2.0**53, 64.0],
}


def formula(rng, depth):
    """A random function of one number of each kind."""
    if not depth:
        place, constant = rng.randrange(len(INPUTS) + 2), rng.choice([-7, 0, 1, 64, 2**40, 0.5])
        return lambda numbers: numbers[place] if place < len(numbers) else constant
    rule, left, right = (
        rng.choice(OPERATORS),
        formula(rng, depth - 1),
        formula(rng, rng.randrange(depth)),
    )
    if rule is operator.lshift:  # Python would run out of memory.
        return lambda numbers: left(numbers) << (right(numbers) & 127)
    return lambda numbers: rule(left(numbers), right(numbers))


def test_random_formulas_agree_with_python_or_are_refused():
    rng, compiled, refused = Random(1), 0, 0
    for _ in range(400):
        value, rows, results = formula(rng, rng.randint(1, 3)), [], []
        for _ in range(12):
            row = [array(kind, [rng.choice(some)])[0] for kind, some in INPUTS.items()]
            try:
                results.append(result := value(row))
            except (TypeError, ValueError, ArithmeticError):
                continue
            rows += [row] * (isinstance(result, int) or isfinite(result))
        if not rows:
            continue
        whole = isinstance(results[0], int)

        def loop(count, out, *columns, value=value, whole=whole):
            for i in each(0, count):
                result = value([column[i] for column in columns])
                out[i] = result & 2**64 - 1 if whole else result

        columns = [array(kind, column) for kind, column in zip(INPUTS, zip(*rows))]
        try:
            both_ways(loop, len(rows), array("Q" if whole else "d", [0] * len(rows)), *columns)
            compiled += 1
        except LoopError:
            refused += 1
    assert compiled > 4 * refused > 0


@pytest.mark.parametrize("kind", "IQd")
def test_a_variable_keeps_a_running_sum(kind):
    def loop(count, items, out):
        total = variable(kind)
        for i in each(0, count):
            for _ in when(items[i]):
                total.value += items[i]
        out[0] = total.value

    items = array(kind, [1, 0, 2, 3.1 if kind == "d" else 3])
    assert both_ways(loop, 4, items, array("d", [0]))[1] == [pytest.approx(sum(items))]


def test_a_search_takes_any_number_but_zero_as_passing():
    def loop(items, out):
        out[0] = first(0, lambda i: items[i])

    assert both_ways(loop, array("Q", [0, 0, 2**32, 1]), array("I", [0]))[1] == [2]


class Node(NamedTuple):
    first: int
    stop: int


@function
def add_up(node, tree, scale, out):
    out[0] += scale * node
    for child in each(*record(Node, tree, node)):
        add_up(child, tree, scale, out)


def test_a_function_may_call_itself_and_has_a_version_for_each_constant():
    def loop(tree, out):
        add_up(tree[0], tree, 1, out)
        add_up(tree[0], tree, 0.5, after(out, 1))

    tree = array("I", [1, 2, 2, 4, 4, 5, 0, 0, 0, 0])
    assert both_ways(loop, tree, array("d", [0, 0]))[1] == [10, 5]


@pytest.mark.parametrize("kind", "fH")
def test_vectors_agree_with_python(kind):
    def loop(count, numbers, stored, out):
        source, total = vectors(numbers), variable("vector", 0.25)
        for i in each(0, count):
            a, b, c, d = transposed([after(source, 4 * i)[k] for k in range(4)])
            vectors(stored)[i] = larger(a * b - 1e-3, numbers[i] / c) + i * (d - vector(0.1)) / 99
            total.value += vectors(stored)[i]
        vectors(out)[0] = total.value

    rng = Random(2)
    numbers = array("f", [rng.choice([-1, 1, 1]) * 2 ** rng.uniform(-20, 8) for _ in range(1600)])
    both_ways(loop, 100, numbers, array(kind, [0] * 400), array("f", [0] * 4))


def test_short_floats_are_near_or_at_the_nearer_end():
    def loop(numbers, short):
        for i in range(2):
            vectors(short)[i] = vectors(numbers)[i]
            vectors(numbers)[i] = vectors(short)[i]

    given = [0.0, -0.0, -5, 1e9, 1 / 3, 1e-7, 63, 1]
    wanted = [*[LEAST_SHORT] * 3, 64, *given[4:]]
    found, _ = both_ways(loop, array("f", given), array("H", [0] * 8))
    assert found == pytest.approx(wanted, rel=2**-12)


def running_sum(n, whole, real):
    total = 0
    for i in each(0, n):
        total = total + whole[i]
    whole[0] = total


def running_sum_used_inside(n, whole, real):
    total = [real[0]]
    for i in each(0, n):
        total[0] += real[i]
        real[i] = total[0]


def counter(n, whole, real):
    rounds = 0
    for _ in each(0, n):
        rounds += 1
    whole[0] = rounds


def constant_chosen(n, whole, real):
    chosen = 1
    for i in each(0, n):
        for _ in when(real[i]):
            chosen = 2
        whole[i], chosen = chosen, 1


def first_round_differs(n, whole, real):
    step = 5
    for i in each(0, n):
        whole[i], step = step, 1


def set_only_inside(n, whole, real):
    for _ in when(n):
        found = 1
    whole[0] = found


def left_early(n, whole, real):
    for _ in each(0, n):
        break


def closed_over(n, whole, real):
    function(lambda: whole.__setitem__(0, n))()


def store(value):
    return lambda n, whole, real: whole.__setitem__(0, value(n, whole, real))


@pytest.mark.parametrize(
    "loop",
    [
        running_sum,
        running_sum_used_inside,
        counter,
        constant_chosen,
        first_round_differs,
        set_only_inside,
        left_early,
        closed_over,
        lambda n, whole, real: n,
        store(lambda n, whole, real: real[0]),
        store(lambda n, whole, real: whole[real[0]]),
        store(lambda n, whole, real: whole[-1]),
        store(lambda n, whole, real: max(n, 1)),
        store(lambda n, whole, real: sum(whole)),
        store(lambda n, whole, real: whole[0] * 3 >> 1),
        store(lambda n, whole, real: whole[0] - 1 < 5),
        store(lambda n, whole, real: n - 1 >> 1),
        lambda n, whole, real: variable("f") and None,
        store(lambda n, whole, real: vectors(real)[0]),
    ],
)
def test_what_would_compile_wrongly_is_refused(loop):
    with pytest.raises(LoopError):
        generate_loop(loop, None, "Q", "d")


def test_a_square_root_and_a_whole_part_are_pythons():
    def loop(numbers, wholes):
        for at in each(0, 3):
            numbers[at] = square_root(numbers[at])
            wholes[at] = whole_part(numbers[at])

    assert both_ways(loop, array("d", [0, 8.9, 2.0**80]), array("Q", [9] * 3))[1] == [0, 2, 2**40]
