"""WebAssembly as Pyodide reaches it."""

from collections.abc import Callable, Sequence
from importlib import import_module

from .host import Call, Host


class BrowserHost(Host):
    repeats_quickly = True

    def __init__(self) -> None:
        self._js = import_module("js")  # Not at import: a snapshot can hold no JavaScript object.
        self._refusal = import_module("pyodide.ffi").JsException
        self._memory = self._js.WebAssembly.Memory.new(self._object(initial=0))
        self._imports = self._object(planes=self._object(memory=self._memory))
        self.grow(0)

    def _object(self, **properties: object) -> object:
        made = self._js.Object.new()
        for name, value in properties.items():
            setattr(made, name, value)
        return made

    def grow(self, pages: int) -> None:
        try:
            self._memory.grow(pages)
        except self._refusal as error:
            raise MemoryError(str(error)) from None
        view = self._js.Uint8Array.new(self._memory.buffer)
        # Looking these up costs as much as a call.
        self._part, self._fill = view.subarray, view.fill

    def instantiate(self, module: bytes) -> Callable[..., None]:
        api, source = self._js.WebAssembly, self._js.Uint8Array.new(len(module))
        source.assign(module)
        try:
            compiled = api.Module.new(source)
        except self._refusal as error:
            raise NotImplementedError(str(error)) from None
        run: Callable[..., None] = api.Instance.new(compiled, self._imports).exports.run
        return run

    def repeat(self, calls: Sequence[Call], rounds: int) -> None:
        bound, call = self._js.Array.new(), self._js.Function.prototype.call
        for run, arguments in calls:
            bound.push(run.bind(None, *arguments))  # type: ignore[attr-defined]
        self._js.Array.new(rounds).fill(bound).flat().forEach(call, call)

    def read(self, address: int, size: int) -> bytes:
        data: bytes = self._part(address, address + size).to_bytes()
        return data

    def write(self, address: int, data: bytes | memoryview) -> None:
        self._part(address, address + len(data)).assign(data)

    def clear(self, address: int, size: int) -> None:
        self._fill(0, address, address + size)
