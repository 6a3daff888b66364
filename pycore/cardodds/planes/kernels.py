"""The SIMD back end's modules, as bytes. Making them is pure Python, so it can be done ahead."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Any

from ..loops.trace import ITEM, Kind, generate_loop
from .codegen import generate
from .trace import Circuit
from .words import HALF, trade, transpose

KERNELS_KEPT = 160

# Records a loop's body, and returns its number of operands and of results.
Trace = Callable[..., tuple[int, int]]


@lru_cache(KERNELS_KEPT)
def module_for(trace: Trace, *arguments: Hashable) -> tuple[bytes, int]:
    """Its code, and the planes that it stores or counts."""
    circuit = Circuit()
    operands, width = trace(circuit, *arguments)
    code = generate(circuit, operands)
    vars(circuit).clear()  # Wires point back at their circuit; free them without the collector.
    return code, width


loop_module = lru_cache(KERNELS_KEPT)(generate_loop)


def _planes(circuit: Circuit, stage: Any, widths: tuple[int, ...]) -> list[Any]:
    return list(stage(circuit.full, *(circuit.load(i, w) for i, w in enumerate(widths))))


def trace_run(circuit: Circuit, stage: Any, *widths: int) -> tuple[int, int]:
    circuit.store(len(widths), planes := _planes(circuit, stage, widths))
    return len(widths) + 1, len(planes)


def trace_count(circuit: Circuit, stage: Any, *widths: int) -> tuple[int, int]:
    circuit.count(planes := _planes(circuit, stage, widths))
    return len(widths), len(planes)


def word_kind(planes: int) -> Kind:
    """Half words, which take half the work, if they hold so many planes."""
    return "I" if planes <= HALF else "Q"


def trace_words(circuit: Circuit, stage: Any, *widths: int) -> tuple[int, int]:
    """Stores each 64 planes in an operand of their own, as a word for each lane in turn."""
    planes = _planes(circuit, stage, widths)
    each_word: Any = circuit.word
    bits = 8 * ITEM[word_kind(len(planes))]
    squares = [[*planes[i : i + bits], *[0] * bits][:bits] for i in range(0, len(planes), bits)]
    for operand, square in enumerate(squares, len(widths)):
        rows: list[Any] = transpose(square, each_word)  # Row i has lanes i, bits + i and so on.
        if bits == HALF:
            low, high = zip(*(trade(a, b, HALF, each_word) for a, b in zip(rows[::2], rows[1::2])))
            rows = [*low, *high]
        pairs = list(zip(rows[::2], rows[1::2]))
        circuit.store(operand, [circuit.pair(half, *pair) for half in (0, 1) for pair in pairs])
    return len(widths) + len(squares), len(planes)


def trace_constants(circuit: Circuit, width: int) -> tuple[int, int]:
    """Each bit of a word, made to fill a plane: 0 - 1 is all ones."""
    word, zero, one = circuit.look_up(0, circuit.word(0)), circuit.word(0), circuit.word(1)
    circuit.store(1, [zero - circuit.gate("and", word >> bit, one) for bit in range(width)])
    return 2, width
