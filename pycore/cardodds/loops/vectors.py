"""Four floats of 32 bits, worked on at once. A number that meets a vector stands for four of it.

An array of kind "H" holds vectors in half the room: floats from 2**-26 to nearly 2**6, with eleven
bits after the point. What is outside that span is stored as its nearer end.

Vectors are only compiled. `tests/references/vectors.py` has them in plain Python.
"""

from array import array
from collections.abc import Callable, Sequence
from struct import pack
from typing import Any

from ..wasm import encode as wasm
from .program import LoopError
from .symbols import Pointer, Symbol, as_float, tracing

LANES = 4
LEAST_SHORT = 2.0**-26
# A short float is a float's bits, less these at the low end, counted from the least of them.
CUT = 12
FIRST_SHORT, HALF_STEP = 127 - 26 << 23 - CUT, 1 << CUT - 1


def _lanewise(code: bytes) -> tuple[Any, Any]:
    def apply(a: Any, b: Any) -> Any:
        return new_vector(as_vector(a) + as_vector(b) + code)

    return apply, lambda b, a: apply(a, b)


class VectorSymbol(Symbol):
    __slots__ = ()
    __add__, __radd__ = _lanewise(wasm.F32X4_ADD)
    __sub__, __rsub__ = _lanewise(wasm.F32X4_SUB)
    __mul__, __rmul__ = _lanewise(wasm.F32X4_MUL)
    __truediv__, __rtruediv__ = _lanewise(wasm.F32X4_DIV)


larger: Callable[[Any, Any], Any] = _lanewise(wasm.F32X4_PMAX)[0]


def vector(value: Any) -> Any:
    """A number in every lane."""
    return new_vector(as_vector(value))


def transposed(rows: Sequence[Any]) -> list[Any]:
    """Four vectors, of which the first has the first lane of each of these, and so on."""
    a, b, c, d = rows
    zipped = [(_shuffled(a, b, lanes), _shuffled(c, d, lanes)) for lanes in ZIPPED]
    return [_shuffled(ab, cd, lanes) for ab, cd in zipped for lanes in HALVES]


ZIPPED, HALVES = ((0, 4, 1, 5), (2, 6, 3, 7)), ((0, 1, 4, 5), (2, 3, 6, 7))


def _shuffled(a: Any, b: Any, lanes: Sequence[int]) -> VectorSymbol:
    places = bytes(4 * lane + byte for lane in lanes for byte in range(4))
    return new_vector(as_vector(a) + as_vector(b) + wasm.I8X16_SHUFFLE + places)


def new_vector(code: bytes) -> VectorSymbol:
    program = tracing()
    return VectorSymbol(program, program.local(wasm.V128, code))


def as_vector(value: Any) -> bytes:
    if isinstance(value, VectorSymbol):
        return value.code
    if isinstance(value, int | float):
        return wasm.V128_CONST + array("f", [value]).tobytes() * LANES
    return as_float(value) + wasm.F32_DEMOTE + wasm.F32X4_SPLAT


def vectors(numbers: Any) -> Any:
    """An array of kind "f" or "H", read and written a vector at a time."""
    if numbers.kind not in "fH":
        raise LoopError('Only an array of kind "f" or "H" holds vectors.')
    return VectorArray(numbers.program, numbers.local, numbers.kind)


def _each_lane(number: int) -> bytes:
    return wasm.V128_CONST + pack("<i", number) * LANES


LENGTHEN = _each_lane(FIRST_SHORT) + wasm.I32X4_ADD + wasm.integer(CUT) + wasm.I32X4_SHL
SHORTEN = _each_lane(HALF_STEP) + wasm.I32X4_ADD + wasm.integer(CUT) + wasm.I32X4_SHR_S
SHORTEN += _each_lane(FIRST_SHORT) + wasm.I32X4_SUB + _each_lane(0) + wasm.I16X8_NARROW_U


class VectorArray(Pointer):
    __slots__ = ()
    lanes = LANES

    def __getitem__(self, index: Any) -> VectorSymbol:
        address, offset = self.address(index)
        if self.kind == "H":
            return new_vector(address + wasm.V128_LOAD16X4_U + wasm.at(offset) + LENGTHEN)
        return new_vector(address + wasm.V128_LOAD + wasm.at(offset))

    def __setitem__(self, index: Any, value: Any) -> None:
        address, offset = self.address(index)
        store = wasm.V128_STORE + wasm.at(offset)
        if self.kind == "H":
            store = SHORTEN + wasm.V128_STORE64_LANE + wasm.at(offset) + b"\0"
        self.program.code += address + as_vector(value) + store
