"""One WebAssembly memory and the modules that share it, in a browser or in CPython."""

import sys
from collections.abc import Callable
from threading import Lock

from .host import Host
from .pool import Pool

PAGE = 1 << 16
FEWEST_PAGES = 64  # to grow by: growing is slow, and a page costs nothing until it is used
ALIGNMENT = 64  # a cache line


def _host() -> Host:
    """Imported only now, as wasmtime takes longer to import than a short command takes to run."""
    if sys.platform == "emscripten":
        from .browser import BrowserHost

        return BrowserHost()
    try:
        from .native import NativeHost
    except (ImportError, OSError, RuntimeError) as error:  # It has no build for some machines.
        raise NotImplementedError(f"wasmtime does not load: {error}") from error
    return NativeHost()


class Runtime:
    """Its memory goes back to the system once it and its functions are dropped.

    Threads may share it. Raises NotImplementedError where WebAssembly cannot run.
    """

    def __init__(self, host: Host | None = None) -> None:
        self._host, self._lock = host or _host(), Lock()
        self.pool, self.size, self.modules = Pool(), 0, 0
        self.read, self.write, self.clear = self._host.read, self._host.write, self._host.clear
        self.fetch, self.repeat = self._host.fetch, self._host.repeat
        self.repeats_quickly = self._host.repeats_quickly

    def instantiate(self, module: bytes) -> Callable[..., None]:
        """The module's `run`. Raises NotImplementedError if it does not compile."""
        self.modules += 1
        return self._host.instantiate(module)

    def buffer(self, size: int) -> "Buffer":
        """So many bytes, not cleared. Raises MemoryError if the memory cannot grow so far."""
        with self._lock:
            buffer = Buffer(self.pool, -(-size // ALIGNMENT) * ALIGNMENT or ALIGNMENT)
            if buffer.end > self.size:
                self._host.grow(pages := max(FEWEST_PAGES, -(-(buffer.end - self.size) // PAGE)))
                self.size += pages * PAGE
        return buffer


class Buffer:
    """Memory that is free again once nothing refers to it."""

    __slots__ = ("_pool", "address", "end")

    def __init__(self, pool: Pool, size: int) -> None:
        self._pool, self.address = pool, pool.take(size)
        self.end = self.address + size

    def __del__(self) -> None:
        self._pool.freed.append((self.address, self.end))
