"""The code of one function as it is written down, and the proof that it may be.

Tracing runs the body of each block once. That is right only if no Python value carries anything
from one round to the next, or out of the block. So the function is traced again with its blocks
run twice, and not at all, and must give the same code each time.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextvars import ContextVar
from itertools import groupby
from typing import Any

from ..wasm import encode as wasm

CARRIED = "A Python value cannot carry anything out of a round of `each` or `when`. Use `variable`."


class LoopError(TypeError):
    """A loop that would not do in WebAssembly what it does in Python."""


class Module:
    def __init__(self) -> None:
        self.functions: list[wasm.Function] = []
        self._numbers: dict[Hashable, int] = {}

    def function(self, key: Hashable, types: Sequence[bytes], body: Callable[[], None]) -> int:
        """The number of a function, which is traced when it is first met."""
        if key not in self._numbers:
            self._numbers[key] = number = len(self.functions)
            self.functions.append(wasm.Function(types, (), b""))  # It may call itself.
            program = Program(self, types)
            self.functions[number] = program.trace(body)
            if __debug__:  # The browser runs the same loops as the tests, and is spared the time.
                program.prove(body)
        return self._numbers[key]


class Program:
    """Every value is computed at once, into a local of its own."""

    def __init__(self, module: Module, parameters: Sequence[bytes]) -> None:
        self.module, self.parameters = module, parameters
        self.code, self.types = bytearray(), list(parameters)
        # A token for each open round of a block. What is made in one is of no use once it closes.
        self.scopes = [object()]
        # By depth, the code and the locals of each block's body.
        self._bodies: defaultdict[int, list[tuple[bytearray, list[bytes]]]] = defaultdict(list)
        # In a proof, the depth whose blocks run twice, or are skipped for the bodies given.
        self._twice, self._skipped, self._given = 0, 0, iter(self._bodies[0])

    def trace(self, body: Callable[[], None]) -> wasm.Function:
        token = TRACING.set(self)
        try:
            result: object = body()  # type: ignore[func-returns-value]
        finally:
            TRACING.reset(token)
        if result is not None:
            raise LoopError("A loop returns nothing. Put its result in an array.")
        self._close(self.scopes[0])
        variables = groupby(self.types[len(self.parameters) :])
        declared = [(len(list(run)), kind) for kind, run in variables]
        return wasm.Function(self.parameters, declared, bytes(self.code))

    def prove(self, body: Callable[[], None]) -> None:
        for depth in filter(None, self._bodies):
            twice, never = (Program(self.module, self.parameters) for _ in range(2))
            twice._twice, never._skipped, never._given = depth, depth, iter(self._bodies[depth])
            try:
                same = twice.trace(body).code == never.trace(body).code == self.code
            except (NameError, LookupError) as error:
                raise LoopError(CARRIED) from error
            if not same:
                raise LoopError(CARRIED)

    def local(self, kind: bytes, code: bytes) -> int:
        """A new local, which holds what the code leaves."""
        self.types.append(kind)
        self.code += code + wasm.put(number := len(self.types) - 1)
        return number

    def block(self, value: Callable[[], Any]) -> Iterator[Any]:
        """Yields to the body of a block."""
        depth, start, used = len(self.scopes), len(self.code), len(self.types)
        if depth == self._skipped:
            code, types = next(self._given, (bytearray(), []))
            self.code += code
            self.types += types
            return
        for _ in range(2 if depth == self._twice else 1):
            del self.code[start:], self.types[used:]
            self.scopes.append(scope := object())
            yield value()
            self._close(scope)
        self._bodies[depth].append((self.code[start:], self.types[used:]))

    def _close(self, scope: object) -> None:
        if self.scopes.pop() is not scope:
            raise LoopError("A round of `each` or `when` cannot be left by `break` or `return`.")


TRACING: ContextVar[Program | None] = ContextVar("tracing", default=None)
