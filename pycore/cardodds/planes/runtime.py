"""WebAssembly as Pyodide reaches it: one memory, and the modules that share it."""

from collections.abc import Callable
from importlib import import_module

from .pool import Pool

PAGE = 1 << 16
ALIGNMENT = 64  # a cache line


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
        self._memory.grow(pages := -(-(size - self._size) // PAGE))
        self._size += pages * PAGE
        view = self._js.Uint8Array.new(self._memory.buffer)
        self._part, self._fill = (
            view.subarray,
            view.fill,
        )  # Looking these up costs as much as a call.

    def instantiate(self, module: bytes) -> Callable[..., None]:
        """The module's `run`. Raises JsException where the browser has no SIMD."""
        source = self._js.Uint8Array.new(len(module))
        source.assign(module)
        api = self._js.WebAssembly
        run: Callable[..., None] = api.Instance.new(
            api.Module.new(source), self._imports
        ).exports.run
        return run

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
