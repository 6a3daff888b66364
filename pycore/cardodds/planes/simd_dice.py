"""Random sheets for the SIMD back end, from SFC64 (Chris Doty-Humphrey).

It is traced like any stage. A vector is two 64-bit words, so two generators run side by side.
"""

from typing import Any

from .trace import Circuit, Wire
from .urn import Urn
from .words import HALF, WORD, transpose

STATE, RESULT, TABLE, SIZE = range(4)  # the operands
SHORT = 4096  # words: 32 random bits pick among these evenly, to one part in a million


def _rotate(word: Any, bits: int) -> Any:
    return word << bits | word >> WORD - bits


def _sfc64(circuit: Circuit, count: int) -> list[Any]:
    """The next `count` outputs. The state goes back to its operand for the next row."""
    a, b, c, counter = list[Any](circuit.load(STATE, 4))
    outputs, one = [], circuit.word(1)
    for _ in range(count):
        outputs.append(a + b + counter)
        a, b, c, counter = b ^ b >> 11, c + (c << 3), _rotate(c, 24) + outputs[-1], counter + one
    circuit.store(STATE, [a, b, c, counter])
    return outputs


def trace_noisy(circuit: Circuit, stage: Any, noise: int, *widths: int) -> tuple[int, int]:
    """A stage whose first planes are random. Its sheets are the operands after RESULT."""
    sheets = (circuit.load(operand, width) for operand, width in enumerate(widths, RESULT + 1))
    circuit.store(RESULT, planes := list(stage(circuit.full, _sfc64(circuit, noise), *sheets)))
    return 2 + len(widths), len(planes)


def trace_pick(circuit: Circuit, width: int, weighted: bool, short: bool) -> tuple[int, int]:
    """Looks up a random word for every lane, and turns the words into planes."""
    size, low_half = circuit.load(SIZE, 1)[0], circuit.word((1 << HALF) - 1)

    def evenly_from_few(random: Any) -> list[Wire]:
        # Without a 64-bit product, which some engines make slowly.
        both_halves = circuit.gate("or", size, size << HALF)
        products = (circuit.scale(word, random, both_halves) for word in (0, 1))
        return [circuit.look_up(TABLE, product, half=1) for product in products]

    def evenly(random: Any) -> list[Wire]:
        # All 64 bits take part, so that a table of millions is still even.
        product = (random >> HALF) * size + ((random & low_half) * size >> HALF)
        return [circuit.look_up(TABLE, product, half=1)]

    def by_weight(random: Any) -> list[Wire]:
        slot = ((random >> HALF) * size >> HALF) << 2
        missed = circuit.look_up(TABLE, slot) - (random & low_half) + circuit.full >> WORD - 1
        return [circuit.look_up(TABLE, slot + circuit.word(1) + missed)]

    pick = by_weight if weighted else evenly_from_few if short else evenly
    randoms = _sfc64(circuit, WORD // 2 if pick is evenly_from_few else WORD)
    words: Any = [word for random in randoms for word in pick(random)]
    each_word: Any = circuit.word
    circuit.store(RESULT, list(transpose(words, each_word)[:width]))
    return 4, width


def pick_recipe(urn: Urn) -> tuple[Any, ...]:
    return trace_pick, urn.width, bool(urn.weights), not urn.weights and len(urn.words) <= SHORT
