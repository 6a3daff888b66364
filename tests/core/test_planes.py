"""The plane toolkit, lane by lane against ordinary arithmetic."""

from collections import Counter
from itertools import combinations
from math import comb
from random import Random

import pytest

from cardodds.planes import logic, numbers
from cardodds.planes.subsets import subsets
from cardodds.planes.trace import Circuit
from cardodds.planes.urn import CERTAIN, Urn
from cardodds.planes.words import to_planes, to_words
from cardodds.wasm.pool import Pool
from support.memory import in_use

LANES = 200
FULL = (1 << LANES) - 1


def random_words(seed, bits):
    random = Random(seed)
    return [random.getrandbits(bits) for _ in range(LANES)]


def lanes_where(flags):
    return sum(bool(flag) << lane for lane, flag in enumerate(flags))


def read(planes):
    return list(to_words(planes, LANES))


def test_words_become_planes_and_back():
    words = random_words(1, 64)
    planes = to_planes(words, 64)
    assert planes == [lanes_where(word >> bit & 1 for word in words) for bit in range(64)]
    assert read(planes) == words


@pytest.mark.parametrize(("n", "k"), [(5, 0), (5, 5), (9, 1), (12, 4)])
def test_subsets_come_in_rising_order(n, k):
    expected = sorted(sum(1 << i for i in subset) for subset in combinations(range(n), k))
    assert list(to_words(subsets(n, k), comb(n, k))) == expected


def test_counting():
    words = random_words(2, 9)
    planes, counts = to_planes(words, 9), [word.bit_count() for word in words]
    assert read(numbers.how_many(planes, 4)) == counts
    assert logic.at_least(planes, 5) == [lanes_where(c > n for c in counts) for n in range(5)]
    assert logic.exactly(planes, 5, FULL) == [lanes_where(c == n for c in counts) for n in range(6)]


def test_highest_few():
    words, wanted = random_words(3, 9), random_words(4, 2)
    kept = logic.highest_few(to_planes(words, 9), to_planes([(1 << n) - 1 for n in wanted], 3))
    bits = ([1 << b for b in reversed(range(9)) if word >> b & 1] for word in words)
    assert read(kept) == [sum(high[:n]) for high, n in zip(bits, wanted)]


def test_arithmetic():
    xs, ys, zs = (random_words(seed, 4) for seed in (5, 6, 7))
    x, y, z = (to_planes(words, 8) for words in (xs, ys, zs))
    assert read(numbers.add(x, y)) == [a + b for a, b in zip(xs, ys)]
    assert read(numbers.multiply(x, y)) == [a * b for a, b in zip(xs, ys)]
    assert read(numbers.position(numbers.each_value(x[:4], FULL))) == xs
    assert read(numbers.compare(x, y, FULL)) == [(a > b) + 2 * (a == b) for a, b in zip(xs, ys)]
    best = [
        lanes_where(a == max(row) for a, *row in zip(words, xs, ys, zs)) for words in (xs, ys, zs)
    ]
    assert numbers.greatest([x, y, z], [FULL] * 3) == best


def test_the_alias_table_gives_each_word_its_weight():
    weights = [weight + 1 for weight in random_words(8, 10)]
    chances = Counter()
    for chance, word, other in Urn(range(LANES), weights, 8).slots():
        chances[word] += chance / CERTAIN / LANES
        chances[other] += (1 - chance / CERTAIN) / LANES
    assert chances == pytest.approx({i: w / sum(weights) for i, w in enumerate(weights)}, abs=1e-9)


def test_the_tracer_folds_constants_shares_gates_and_drops_unused_ones():
    circuit = Circuit()
    a, b, c = circuit.load(0, 3)
    assert (a & b) is (b & a)
    assert (a & 0, a ^ a, a | 0, a & circuit.full) == (0, 0, a, a)
    circuit.count([logic.without(a, c)])
    first, second, result = circuit.schedule()
    assert (first, second, result.op, result.inputs) == (a, c, "andnot", (a, c))


def test_the_tracer_refuses_what_it_cannot_record():
    (wire,) = Circuit().load(0, 1)
    with pytest.raises(TypeError, match="cannot branch"):
        bool(wire)
    with pytest.raises(TypeError, match="not a plane"):
        wire & 1


def test_the_pool_never_overlaps_and_joins_what_is_freed():
    random, pool, held = Random(1), Pool(), []
    for _ in range(2000):
        if len(held) > random.randrange(20):
            pool.freed.append(held.pop(random.randrange(len(held))))
        else:
            start = pool.take(size := random.randint(1, 50))
            assert all(end <= start or start + size <= other for other, end in held)
            held.append((start, start + size))
        assert in_use(pool) == sum(end - start for start, end in held)
    pool.freed += held
    assert pool.take(10_000) == 0
