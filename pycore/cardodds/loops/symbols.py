"""Numbers and arrays that are not known yet. Using one writes down WebAssembly.

A whole number knows its least and greatest values. WebAssembly keeps only its lowest 64 bits, so
where it may have more, whatever would need them is refused.
"""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple, NoReturn

from ..wasm import encode as wasm
from .program import CARRIED, TRACING, LoopError, Program

# Whole numbers of 16, 32 or 64 bits, or floats of 32 or 64, as the `array` module names them.
Kind = Literal["H", "I", "Q", "f", "d"]
ITEM = {"H": 2, "I": 4, "Q": 8, "f": 4, "d": 8}  # bytes
# As in Python, a float of 32 bits is one of 64 for as long as it is out of its array.
ACCESS = {
    "H": (wasm.I64_LOAD16_U, wasm.I64_STORE16),
    "I": (wasm.I64_LOAD32_U, wasm.I64_STORE32),
    "Q": (wasm.I64_LOAD, wasm.I64_STORE),
    "f": (wasm.F32_LOAD, wasm.F32_DEMOTE + wasm.F32_STORE),
    "d": (wasm.F64_LOAD, wasm.F64_STORE),
}


class Bounds(NamedTuple):
    least: int
    most: int

    def within(self, other: "Bounds") -> bool:
        return other.least <= self.least and self.most <= other.most


BOUNDS = {kind: Bounds(0, (1 << 8 * ITEM[kind]) - 1) for kind in "HIQ"}
SIGNED, IN_A_FLOAT = Bounds(-1 << 63, (1 << 63) - 1), Bounds(-1 << 53, 1 << 53)


class Symbol:
    """A value in a local."""

    __slots__ = ("_local", "_scope", "program")

    def __init__(self, program: Program, local: int) -> None:
        self.program, self._local, self._scope = program, local, program.scopes[-1]

    @property
    def local(self) -> int:
        if self._scope not in self.program.scopes:
            raise LoopError(CARRIED)
        if self.program is not tracing():
            raise LoopError("A function sees only its arguments. Pass it this value.")
        return self._local

    @property
    def code(self) -> bytes:
        return wasm.get(self.local)

    def __bool__(self) -> NoReturn:
        raise LoopError("A loop cannot branch on a number. Use `when`.")

    def __iter__(self) -> NoReturn:
        raise LoopError("A loop does not know an array's length. Use `each`.")

    def __eq__(self, other: object) -> Any:
        raise LoopError("Only numbers can be compared.")

    __hash__ = None  # type: ignore[assignment]


def _both_ways(operator: Callable[..., Any], *how: Any) -> tuple[Any, Any]:
    def apply(a: Any, b: Any) -> Any:
        numbers = isinstance(a, NUMBERS) and isinstance(b, NUMBERS)
        return operator(a, b, *how) if numbers else NotImplemented

    return apply, lambda b, a: apply(a, b)


def _arithmetic(a: Any, b: Any, whole: bytes, real: bytes, rule: Any) -> "Number":
    if _is_float(a) or _is_float(b):
        return new_float(as_float(a) + as_float(b) + real)
    ends = [rule(x, y) for x in bounds_of(a) for y in bounds_of(b)]
    return new_whole(as_whole(a) + as_whole(b) + whole, Bounds(min(ends), max(ends)))


def _divide(a: Any, b: Any) -> "Number":
    if not _is_float(a) and not _is_float(b):
        _need(IN_A_FLOAT, a, b)
    return new_float(as_float(a) + as_float(b) + wasm.F64_DIV)


def _bitwise(a: Any, b: Any, code: bytes) -> "Number":
    both = bounds_of(a), bounds_of(b)
    masks = [most for least, most in both if least >= 0]
    size = 1 << max(end.bit_length() for ends in both for end in ends)
    bounds = Bounds(0 if len(masks) == 2 else -size, size - 1)
    if masks and code == wasm.I64_AND:
        bounds = Bounds(0, min(masks))
    return new_whole(as_whole(a) + as_whole(b) + code, bounds)


def _shift(a: Any, b: Any, left: bool) -> "Number":
    (least, most), far = bounds_of(a), bounds_of(b).most >= 64
    fewest, farthest = (min(max(end, 0), 65) for end in bounds_of(b))
    is_signed(b)
    if left:
        code, bounds = wasm.I64_SHL, Bounds(min(0, least << farthest), max(0, most << farthest))
    else:
        _need(BOUNDS["Q"], a)
        code, bounds = wasm.I64_SHR_U, Bounds(0, most >> fewest)
    if far:  # WebAssembly would shift by the remainder.
        code += as_whole(b) + wasm.word(64) + wasm.I64_LT_U + wasm.I64_EXTEND_U + wasm.I64_MUL
    return new_whole(as_whole(a) + as_whole(b) + code, bounds)


def _compare(a: Any, b: Any, unsigned: bytes, signed: bytes, real: bytes) -> "Number":
    if _is_float(a) or _is_float(b):
        _need(IN_A_FLOAT, *(each for each in (a, b) if not _is_float(each)))
        code = as_float(a) + as_float(b) + real
    else:
        code = as_whole(a) + as_whole(b) + (signed if is_signed(a, b) else unsigned)
    return new_whole(code + wasm.I64_EXTEND_U, Bounds(0, 1))


class Number(Symbol):
    """A whole number within its bounds, or a float if it has none."""

    __slots__ = ("bounds",)

    def __init__(self, program: Program, local: int, bounds: Bounds | None) -> None:
        super().__init__(program, local)
        self.bounds = bounds

    __add__, __radd__ = _both_ways(_arithmetic, wasm.I64_ADD, wasm.F64_ADD, int.__add__)
    __sub__, __rsub__ = _both_ways(_arithmetic, wasm.I64_SUB, wasm.F64_SUB, int.__sub__)
    __mul__, __rmul__ = _both_ways(_arithmetic, wasm.I64_MUL, wasm.F64_MUL, int.__mul__)
    __truediv__, __rtruediv__ = _both_ways(_divide)
    __and__, __rand__ = _both_ways(_bitwise, wasm.I64_AND)
    __or__, __ror__ = _both_ways(_bitwise, wasm.I64_OR)
    __xor__, __rxor__ = _both_ways(_bitwise, wasm.I64_XOR)
    __lshift__, __rlshift__ = _both_ways(_shift, True)
    __rshift__, __rrshift__ = _both_ways(_shift, False)
    __lt__, __gt__ = _both_ways(_compare, wasm.I64_LT_U, wasm.I64_LT_S, wasm.F64_LT)
    __le__, __ge__ = _both_ways(_compare, wasm.I64_LE_U, wasm.I64_LE_S, wasm.F64_LE)

    def __eq__(self, other: object) -> Any:
        return _compare(self, other, wasm.I64_EQ, wasm.I64_EQ, wasm.F64_EQ)

    def __ne__(self, other: object) -> Any:
        return _compare(self, other, wasm.I64_NE, wasm.I64_NE, wasm.F64_NE)

    __hash__ = None


NUMBERS = (Number, int, float)


def tracing() -> Program:
    program = TRACING.get()
    if program is None:
        raise LoopError("A loop's values cannot be kept once it is compiled.")
    return program


def new_whole(code: bytes, bounds: Bounds) -> Number:
    program = tracing()
    return Number(program, program.local(wasm.I64, code), bounds)


def new_float(code: bytes) -> Number:
    program = tracing()
    return Number(program, program.local(wasm.F64, code), None)


def new_number(kind: Kind, code: bytes) -> Number:
    return new_whole(code, BOUNDS[kind]) if kind in BOUNDS else new_float(code)


def _is_float(value: Any) -> bool:
    return isinstance(value, float) or (isinstance(value, Number) and value.bounds is None)


def bounds_of(value: Any) -> Bounds:
    if isinstance(value, int):
        return Bounds(int(value), int(value))
    if not isinstance(value, Number) or value.bounds is None:
        raise LoopError("Only a whole number can be used here.")
    return value.bounds


def _need(bounds: Bounds, *values: Any) -> None:
    if not all(bounds_of(value).within(bounds) for value in values):
        raise LoopError("This number may be too large or negative to use here. Mask it with `&`.")


def is_signed(*values: Any) -> bool:
    """How 64 bits hold all of these whole numbers. Raises if they may not."""
    signed = any(bounds_of(value).least < 0 for value in values)
    _need(SIGNED if signed else BOUNDS["Q"], *values)
    return signed


def as_whole(value: Any) -> bytes:
    bounds_of(value)
    return value.code if isinstance(value, Number) else wasm.word(value)


def as_float(value: Any) -> bytes:
    if isinstance(value, int | float):
        return wasm.real(value)
    if _is_float(value):
        return bytes(value.code)
    return as_whole(value) + (wasm.F64_CONVERT_S if is_signed(value) else wasm.F64_CONVERT_U)


def as_kind(value: Any, kind: Kind) -> bytes:
    return as_whole(value) if kind in BOUNDS else as_float(value)


class Pointer(Symbol):
    """Where an array starts."""

    __slots__ = ("kind",)
    lanes = 1

    def __init__(self, program: Program, local: int, kind: Kind) -> None:
        super().__init__(program, local)
        self.kind = kind

    def after(self, index: Any) -> Any:
        address, offset = self.address(index)
        start = address + wasm.integer(offset) + wasm.I32_ADD if offset else address
        return type(self)(self.program, self.program.local(wasm.I32, start), self.kind)

    def address(self, index: Any) -> tuple[bytes, int]:
        """The code for an item's address, and a constant to add to it."""
        size = ITEM[self.kind] * self.lanes
        if bounds_of(index).most < 0:
            raise LoopError("An index cannot count from an array's end.")
        if isinstance(index, int):
            return self.code, index * size
        steps = index.code + wasm.I32_WRAP + wasm.integer(size.bit_length() - 1) + wasm.I32_SHL
        return self.code + steps + wasm.I32_ADD, 0


class NumberArray(Pointer):
    __slots__ = ()

    def __getitem__(self, index: Any) -> Number:
        address, offset = self.address(index)
        load = ACCESS[self.kind][0] + wasm.at(offset) + wasm.F64_PROMOTE * (self.kind == "f")
        return new_number(self.kind, address + load)

    def __setitem__(self, index: Any, value: Any) -> None:
        address, offset = self.address(index)
        store = ACCESS[self.kind][1] + wasm.at(offset)
        self.program.code += address + as_kind(value, self.kind) + store
