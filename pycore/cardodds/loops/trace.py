"""Loops over arrays, for the work that planes cannot do: hashing, sorting and looking up.

Like a stage, a loop is a function that runs as it is on Python's values, or once on symbols, which
write down WebAssembly. So it steers with `each`, `when` and `first`, and keeps whatever must
outlast a round in an array. Its numbers are floats, or whole numbers from 0 to 2**64 - 1.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import count
from typing import Any, Literal, NoReturn, Protocol

from ..wasm import encode as wasm
from ..wasm.encode import get, put

# Whole numbers of 32 or 64 bits, or floats, as the `array` module names them.
Kind = Literal["I", "Q", "d"]
Loop = Callable[..., None]
ITEM = {"I": 4, "Q": 8, "d": 8}  # bytes
LOADS = {"I": wasm.I64_LOAD32_U, "Q": wasm.I64_LOAD, "d": wasm.F64_LOAD}
STORES = {"I": wasm.I64_STORE32, "Q": wasm.I64_STORE, "d": wasm.F64_STORE}


class Array(Protocol):
    def __getitem__(self, index: int, /) -> Any: ...

    def __setitem__(self, index: int, value: Any, /) -> None: ...


def each(start: Any, stop: Any) -> Iterable[int]:
    """As `range`."""
    return stop.program.each(start, stop) if isinstance(stop, Symbol) else range(start, stop)


def when(condition: Any) -> Iterable[int]:
    """One round unless the condition is 0."""
    return (
        condition.program.when(condition)
        if isinstance(condition, Symbol)
        else range(bool(condition))
    )


def first(start: Any, test: Callable[[int], Any]) -> Any:
    """The first number from `start` on that passes the test."""
    if isinstance(start, Symbol):
        return start.program.first(start, test)
    return next(filter(test, count(start)))


def _operator(whole: bytes, real: bytes = b"") -> Callable[["Symbol", Any], "Symbol"]:
    def apply(self: "Symbol", other: Any) -> "Symbol":
        operands = get(self.local) + _push(other, self.kind)
        return self.program.symbol(self.kind, operands + (real if self.kind == "d" else whole))

    return apply


class Symbol:
    """A number that is not known yet. Where a float meets a whole number, the float comes first."""

    def __init__(self, program: "Program", kind: Kind, local: int) -> None:
        self.program, self.kind, self.local = program, kind, local

    __add__ = __radd__ = _operator(wasm.I64_ADD, wasm.F64_ADD)
    __mul__ = __rmul__ = _operator(wasm.I64_MUL, wasm.F64_MUL)
    __sub__ = _operator(wasm.I64_SUB, wasm.F64_SUB)
    __and__ = __rand__ = _operator(wasm.I64_AND)
    __or__ = __ror__ = _operator(wasm.I64_OR)
    __xor__ = __rxor__ = _operator(wasm.I64_XOR)
    __lshift__, __rshift__ = _operator(wasm.I64_SHL), _operator(wasm.I64_SHR_U)
    __eq__ = _operator(wasm.I64_EQ + wasm.I64_EXTEND_U)  # type: ignore[assignment]

    def __bool__(self) -> NoReturn:
        raise TypeError("A loop cannot branch on a number. Use `when`.")


class SymbolArray:
    def __init__(self, program: "Program", kind: Kind, parameter: int) -> None:
        self._program, self._kind, self._parameter = program, kind, parameter

    def __getitem__(self, index: Any) -> Symbol:
        load = LOADS[self._kind]
        return self._program.symbol(self._kind, self._address(index) + load + wasm.at(0))

    def __setitem__(self, index: Any, value: Any) -> None:
        store = STORES[self._kind]
        self._program.code += self._address(index) + _push(value, self._kind) + store + wasm.at(0)

    def _address(self, index: Any) -> bytes:
        offset = _push(index, "Q") + wasm.I32_WRAP + wasm.integer(ITEM[self._kind]) + wasm.I32_MUL
        return get(self._parameter) + offset + wasm.I32_ADD


def _push(value: Any, kind: Kind) -> bytes:
    if isinstance(value, Symbol):
        return get(value.local) + wasm.F64_CONVERT * (kind == "d" != value.kind)
    return wasm.real(value) if kind == "d" else wasm.word(value)


class Program:
    """The code of one loop. Every value is computed at once, into a local of its own."""

    def __init__(self, parameters: int) -> None:
        self.code = bytearray()
        self._parameters = parameters
        self._locals: list[tuple[int, bytes]] = []

    def symbol(self, kind: Kind, code: bytes) -> Symbol:
        local = self._parameters + len(self._locals)
        self._locals.append((1, wasm.F64 if kind == "d" else wasm.I64))
        self.code += code + put(local)
        return Symbol(self, kind, local)

    def each(self, start: Any, stop: Symbol) -> Iterator[Any]:
        with self._counting(start) as number:
            self.code += get(number.local) + get(stop.local) + wasm.I64_GE_U + wasm.LEAVE_IF
            yield number

    def when(self, condition: Symbol) -> Iterator[int]:
        self.code += get(condition.local) + wasm.word(0) + wasm.I64_NE + wasm.IF
        yield 0
        self.code += wasm.END

    def first(self, start: Symbol, test: Callable[[Any], Any]) -> Symbol:
        with self._counting(start) as number:
            passed = test(number)
            self.code += get(passed.local) + wasm.I32_WRAP + wasm.LEAVE_IF
        return number

    @contextmanager
    def _counting(self, start: Any) -> Iterator[Symbol]:
        """Repeats the code written inside, with a number that rises, until that code leaves."""
        number = self.symbol("Q", _push(start, "Q"))
        self.code += wasm.BLOCK + wasm.LOOP
        yield number
        self.code += get(number.local) + wasm.word(1) + wasm.I64_ADD + put(number.local)
        self.code += wasm.REPEAT + wasm.END + wasm.END

    def module(self) -> bytes:
        return wasm.module(self._parameters, self._locals, bytes(self.code))


def generate_loop(loop: Loop, *kinds: Kind | None) -> bytes:
    """A module whose `run` takes an address for each kind of array, and a number for each None."""
    program = Program(len(kinds))
    arguments = [
        SymbolArray(program, kind, i) if kind else program.symbol("Q", get(i) + wasm.I64_EXTEND_U)
        for i, kind in enumerate(kinds)
    ]
    loop(*arguments)
    return program.module()
