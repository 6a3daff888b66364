"""WebAssembly as Pyodide reaches it: one memory, and the modules that share it."""

from collections.abc import Callable, Sequence
from importlib import import_module
from typing import Any

from .pool import Pool

PAGE = 1 << 16
FEWEST_PAGES = 64  # to grow by: growing is slow, and a page costs nothing until it is used
ALIGNMENT = 64  # a cache line

# A module's `run`, and its arguments.
Call = tuple[Any, list[int]]


class Runtime:
    def __init__(self) -> None:
        self._js = import_module("js")
        self._memory = self._js.WebAssembly.Memory.new(self._object(initial=0))
        self._imports = self._object(planes=self._object(memory=self._memory))
        self.pool, self._size = Pool(), 0
        self._grow(PAGE)

    def _object(self, **properties: object) -> object:
        made = self._js.Object.new()
        for name, value in properties.items():
            setattr(made, name, value)
        return made

    def _grow(self, size: int) -> None:
        self._memory.grow(pages := max(FEWEST_PAGES, -(-(size - self._size) // PAGE)))
        self._size += pages * PAGE
        view = self._js.Uint8Array.new(self._memory.buffer)
        # Looking these up costs as much as a call.
        self._part, self._fill = view.subarray, view.fill

    def instantiate(self, module: bytes) -> Callable[..., None]:
        """The module's `run`. Raises JsException where the browser has no SIMD."""
        source = self._js.Uint8Array.new(len(module))
        source.assign(module)
        api = self._js.WebAssembly
        run: Callable[..., None] = api.Instance.new(
            api.Module.new(source), self._imports
        ).exports.run
        return run

    def repeat(self, calls: Sequence[Call], rounds: int) -> None:
        """Makes the calls in turn, so many times. A call from Python costs far more than these."""
        bound, call = self._js.Array.new(), self._js.Function.prototype.call
        for run, arguments in calls:
            bound.push(run.bind(None, *arguments))
        self._js.Array.new(rounds).fill(bound).flat().forEach(call, call)

    def buffer(self, size: int) -> "Buffer":
        buffer = Buffer(self.pool, -(-size // ALIGNMENT) * ALIGNMENT or ALIGNMENT)
        if buffer.end > self._size:
            self._grow(buffer.end)
        return buffer

    def write(self, address: int, data: bytes | memoryview) -> None:
        self._part(address, address + len(data)).assign(data)

    def clear(self, address: int, size: int) -> None:
        self._fill(0, address, address + size)

    def read(self, address: int, size: int) -> bytes:
        data: bytes = self._part(address, address + size).to_bytes()
        return data


class Buffer:
    """Memory that is free again once nothing refers to it."""

    __slots__ = ("_pool", "address", "end")

    def __init__(self, pool: Pool, size: int) -> None:
        self._pool, self.address = pool, pool.take(size)
        self.end = self.address + size

    def __del__(self) -> None:
        self._pool.freed.append((self.address, self.end))
