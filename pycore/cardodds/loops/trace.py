"""Loops over arrays, for the work that planes cannot do: hashing, sorting and solving.

Like a stage, a loop is a function that runs as it is on Python's values, or on symbols, which write
down WebAssembly. So it steers with `each`, `when` and `first`, and keeps whatever must outlast
a round in an array or a `variable`. What would compile wrongly raises LoopError.

Compiled code checks nothing as it runs. An index must be inside its array and not negative, a
stored number must fit, and nothing may be divided by zero.
"""

from array import array
from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import wraps
from itertools import count
from math import sqrt
from typing import Any, Literal, Protocol, TypeVar, TypeVarTuple

from ..wasm import encode as wasm
from .program import TRACING, LoopError, Module, Program
from .symbols import (
    BOUNDS,
    SIGNED,
    Bounds,
    Number,
    NumberArray,
    Pointer,
    Symbol,
    as_float,
    as_kind,
    as_whole,
    bounds_of,
    is_signed,
    new_float,
    new_number,
    new_whole,
    tracing,
)
from .symbols import ITEM as ITEM
from .symbols import Kind as Kind
from .vectors import VectorSymbol, as_vector, new_vector

Ts = TypeVarTuple("Ts")
R = TypeVar("R", bound=tuple[Any, ...])
Loop = Callable[..., None]


class Array(Protocol):
    def __getitem__(self, index: int, /) -> Any: ...

    def __setitem__(self, index: int, value: Any, /) -> None: ...


def each(start: Any, stop: Any) -> Iterable[int]:
    """As `range`. Use `range` itself for a few rounds that are to be written out."""
    program = TRACING.get()
    return _each(program, start, stop) if program else range(start, stop)


def _each(program: Program, start: Any, stop: Any) -> Iterator[Any]:
    bounds = Bounds(bounds_of(start).least, max(bounds_of(start).least, bounds_of(stop).most - 1))
    below = wasm.I64_LT_S if is_signed(start, stop) else wasm.I64_LT_U
    number = program.local(wasm.I64, as_whole(start))
    # With its test at the end, V8 leaves outside of a loop what does not change in it.
    goes_on = wasm.get(number) + as_whole(stop) + below
    program.code += goes_on + wasm.IF + wasm.LOOP
    yield from program.block(lambda: Number(program, number, bounds))
    program.code += _count_on(number) + goes_on + wasm.REPEAT_IF + wasm.END + wasm.END


def _count_on(number: int) -> bytes:
    return wasm.get(number) + wasm.word(1) + wasm.I64_ADD + wasm.put(number)


def when(condition: Any) -> Iterable[int]:
    """One round unless the condition is 0."""
    return _when(condition) if isinstance(condition, Symbol) else range(bool(condition))


def _when(condition: Symbol) -> Iterator[int]:
    program, holds = tracing(), condition != 0
    program.code += holds.code + wasm.I32_WRAP + wasm.IF  # type: ignore[attr-defined]
    yield from program.block(int)
    program.code += wasm.END


def first(start: Any, test: Callable[[int], Any]) -> Any:
    """The first number from `start` on that passes the test."""
    program = TRACING.get()
    if not program:
        return next(filter(test, count(start)))
    # No search lasts for 2**48 rounds.
    bounds = Bounds(bounds_of(start).least, bounds_of(start).most + (1 << 48))
    number = program.local(wasm.I64, as_whole(start))
    program.code += wasm.BLOCK + wasm.LOOP
    for tried in program.block(lambda: Number(program, number, bounds)):
        passed = as_whole(test(tried) != 0)
        program.code += passed + wasm.I32_WRAP + wasm.LEAVE_IF
    program.code += _count_on(number) + wasm.REPEAT + wasm.END + wasm.END
    return Number(program, number, bounds)


class Variable(Protocol):
    value: Any


def variable(kind: Literal["I", "Q", "d", "vector"], value: Any = 0) -> Variable:
    """A place for one number or vector, as its `value`, which lasts from round to round."""
    held = _Local(kind) if TRACING.get() else _Cell(kind)
    held.value = value
    return held


class _Cell:
    def __init__(self, kind: str) -> None:
        self._cell: Any = array(kind, [0])

    @property
    def value(self) -> Any:
        return self._cell[0]

    @value.setter
    def value(self, value: Any) -> None:
        self._cell[0] = value


class _Local:
    def __init__(self, kind: Any) -> None:
        if kind == "f":
            raise LoopError('A variable would not round to 32 bits. Use "d".')
        self._kind = kind
        self._held = self._new(self._code(0))

    def _new(self, code: bytes) -> Symbol:
        return new_vector(code) if self._kind == "vector" else new_number(self._kind, code)

    def _code(self, value: Any) -> bytes:
        return as_vector(value) if self._kind == "vector" else as_kind(value, self._kind)

    @property
    def value(self) -> Any:
        return self._new(self._held.code)

    @value.setter
    def value(self, value: Any) -> None:
        tracing().code += self._code(value) + wasm.put(self._held.local)


def square_root(value: Any) -> Any:
    return new_float(as_float(value) + wasm.F64_SQRT) if isinstance(value, Symbol) else sqrt(value)


def whole_part(value: Any) -> Any:
    """Of a float from 0 to 2**64."""
    if isinstance(value, Symbol):
        return new_whole(as_float(value) + wasm.I64_TRUNC_SAT_U, BOUNDS["Q"])
    return int(value)


def after(items: Any, index: Any) -> Array:
    """The same array, from an index on."""
    return items.after(index) if isinstance(items, Pointer) else memoryview(items)[index:]


def record(shape: type[R], items: Array, index: Any) -> R:
    """One of the named tuples whose fields fill an array."""
    size = len(shape._fields)  # type: ignore[attr-defined]
    fields = after(items, index * size)
    return shape(*(fields[i] for i in range(size)))


def function(body: Callable[[*Ts], None]) -> Callable[[*Ts], None]:
    """Compiles to a call, so it may call itself. Other functions are written out in place.

    It takes numbers, vectors, arrays and tuples of them. Any other argument, such as one of
    Python's own numbers, gets a version of the function to itself.
    """

    @wraps(body)
    def call(*arguments: *Ts) -> None:
        program = TRACING.get()
        if not program:
            return body(*arguments)
        given: list[Symbol] = []
        shape = _shape(arguments, given)

        def trace() -> None:
            return body(*_parameters(shape, tracing(), count()))

        number = program.module.function((body, shape), list(map(_type, given)), trace)
        program.code += b"".join(each.code for each in given) + wasm.CALL + wasm.unsigned(number)
        return None

    return call


# What a version of a function knows of an argument: its class, and what that needs to make one.
Shape = tuple[type, Hashable]


def _shape(value: Any, symbols: list[Symbol]) -> Shape:
    if isinstance(value, tuple):
        return type(value), tuple(_shape(item, symbols) for item in value)
    if not isinstance(value, Symbol):
        if isinstance(value, list | _Local):
            raise LoopError("A function cannot take a list or a variable. Pass a tuple or a value.")
        return type(value), (value, repr(value))  # 0.0 is equal to -0.0.
    symbols.append(value)
    if isinstance(value, Number) and value.bounds:
        is_signed(value)
        return Number, next(filter(value.bounds.within, (BOUNDS["I"], SIGNED, BOUNDS["Q"])))
    return type(value), getattr(value, "kind", None)


def _type(symbol: Symbol) -> bytes:
    return symbol.program.types[symbol.local]


def _parameters(shape: Any, program: Program, locals_: Iterator[int]) -> Any:
    kind, detail = shape
    if issubclass(kind, tuple):
        return tuple.__new__(kind, [_parameters(item, program, locals_) for item in detail])
    if kind is VectorSymbol:
        return VectorSymbol(program, next(locals_))
    return kind(program, next(locals_), detail) if issubclass(kind, Symbol) else detail[0]


def generate_loop(loop: Loop, *kinds: Kind | None) -> bytes:
    """A module whose `run` takes an address for each kind of array, and 32 bits for each None."""

    def trace() -> None:
        arguments = [
            NumberArray(tracing(), i, kind)
            if kind
            else new_whole(wasm.get(i) + wasm.I64_EXTEND_U, BOUNDS["I"])
            for i, kind in enumerate(kinds)
        ]
        return loop(*arguments)

    module = Module()
    module.function(loop, [wasm.I32] * len(kinds), trace)
    return wasm.module(module.functions)
