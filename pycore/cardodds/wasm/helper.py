"""WebAssembly in a helper: a worker with a memory of its own, and no Python."""

from collections import deque
from collections.abc import Callable
from functools import partial
from importlib import import_module
from itertools import count
from typing import Any

from ..steps import Lost, Progress, Steps
from .host import Host

# By JavaScript's names for them.
FAILURES = {
    "RangeError": MemoryError,
    "CompileError": NotImplementedError,
    "NetworkError": ConnectionError,
    "AbortError": Lost,
}


class HelperHost(Host):
    """Calls return at once, and the helper makes them in order. Only `fetch` shows a failure.

    `runtime/helper.ts` is the other end.
    """

    def __init__(self) -> None:
        ffi = import_module("pyodide.ffi")
        self._to_js, self._listener = ffi.to_js, ffi.create_proxy(self._receive)
        self._helper = import_module("js").startHelper(self._listener)
        self._send, self._modules = self._helper.send, count()
        self._awaited = deque[list[bytes]]()
        self._failure = ""

    def _receive(self, reply: Any) -> None:
        if isinstance(reply, str):
            self._failure = self._failure or reply
        else:
            self._awaited.popleft().append(reply.to_bytes())

    def grow(self, pages: int) -> None:
        self._send("grow", pages)

    def instantiate(self, module: bytes) -> Callable[..., None]:
        self._send("instantiate", self._to_js(module))
        return partial(self._send, "run", next(self._modules))

    def write(self, address: int, data: bytes | memoryview) -> None:
        self._send("write", self._to_js(data), address)

    def clear(self, address: int, size: int) -> None:
        self._send("clear", address, size)

    def fetch(self, address: int, size: int) -> Steps[bytes]:
        reply: list[bytes] = []
        self._awaited.append(reply)
        self._send("read", address, size)
        return self._arrival(reply)

    def _arrival(self, reply: list[bytes]) -> Steps[bytes]:
        while not self._failure:
            if reply:
                return reply[0]
            yield Progress(0, waits=True)
        raise FAILURES.get(self._failure.partition(":")[0], RuntimeError)(self._failure)

    def close(self) -> None:
        self._helper.close()
        self._listener.destroy()
