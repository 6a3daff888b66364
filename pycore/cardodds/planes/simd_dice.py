"""Random sheets for the SIMD back end, from SFC64 (Chris Doty-Humphrey).

It is traced like any stage. A vector is two 64-bit words, so two generators run side by side.
"""

from array import array
from random import Random
from typing import TYPE_CHECKING, Any

from .machine import Stage
from .runtime import Buffer
from .trace import Circuit, Wire
from .urn import Urn
from .words import HALF, WORD, pack, transpose

if TYPE_CHECKING:
    from .simd import Layout, SimdMachine, SimdSheet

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


class SimdDice:
    def __init__(self, machine: "SimdMachine", seed: int) -> None:
        self._machine = machine
        self._state = machine.upload(Random(seed).randbytes(64))
        self._tables: dict[Urn, list[Buffer]] = {}  # TABLE and SIZE

    def run(self, stage: Stage, noise: int, lanes: int, *sheets: "SimdSheet") -> "SimdSheet":
        layouts, widths = [sheet.layout for sheet in sheets], [sheet.width for sheet in sheets]
        return self._roll(lanes, layouts, trace_noisy, stage, noise, *widths)

    def pick(self, urn: Urn, lanes: int) -> "SimdSheet":
        if urn not in self._tables:
            words = [w for slot in urn.slots() for w in (*slot, 0)] if urn.weights else urn.words
            # A list of hands can take 12 MB, so one that is packed already is not copied.
            table = memoryview(words).cast("B") if isinstance(words, array) else pack(words)
            self._tables[urn] = list(map(self._machine.upload, (table, pack([len(urn.words)] * 2))))
        tables = [(buffer.address, 0, 0) for buffer in self._tables[urn]]
        return self._roll(lanes, tables, *pick_recipe(urn))

    def _roll(self, lanes: int, more: list["Layout"], *recipe: Any) -> "SimdSheet":
        kernel = self._machine.kernel(*recipe)
        sheet = self._machine.blank(kernel.width, 1, lanes)
        operands = [(self._state.address, 0, 0), sheet.layout, *more]
        self._machine.call(kernel, 1, lanes, operands)
        return sheet
