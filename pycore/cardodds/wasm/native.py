"""WebAssembly in CPython, through wasmtime."""

import atexit
from collections.abc import Callable
from ctypes import addressof, memset
from functools import cache, lru_cache
from struct import Struct
from threading import Lock
from typing import cast

from wasmtime import Config, Engine, Func, Instance, Limits, Memory, MemoryType, Module, Store
from wasmtime import WasmtimeError as Refusal

from .host import Host

MODULES_KEPT = 64  # compiled, for the next runtime
PACKED = {"i32": "q", "i64": "q", "f32": "f4x", "f64": "d"}  # in eight bytes each


def _engine() -> Engine:
    config = Config()
    config.memory_may_move = False  # so that a view of it stays good
    # Neither helper threads nor Mach ports outlive a fork, as by `multiprocessing`.
    config.parallel_compilation = config.macos_use_mach_ports = False
    return Engine(config)


ENGINE = _engine()
# At exit wasmtime's destructors may find their own module emptied, and print a traceback.
for _kind in (Store, Module, Engine):
    atexit.register(setattr, _kind, "__del__", lambda _: None)


@lru_cache(MODULES_KEPT)
def _compiled(module: bytes) -> Module:
    return Module(ENGINE, module)


@cache
def _caller(*kinds: str) -> tuple[Module, Struct]:
    """A module that calls a function with arguments from a memory, and how to pack them there.

    wasmtime would take 6 µs to convert each, which is longer than many a whole call.
    """
    loads = " ".join(f"({kind}.load (i32.const {8 * i}))" for i, kind in enumerate(kinds))
    text = f"""(module
        (import "" "arguments" (memory 1))
        (import "" "run" (func $run (param {" ".join(kinds)})))
        (func (export "run") (call $run {loads})))"""
    return Module(ENGINE, text), Struct("<" + "".join(PACKED[kind] for kind in kinds))


class NativeHost(Host):
    def __init__(self) -> None:
        self._store, self._lock = Store(ENGINE), Lock()  # A store is for one thread at a time.
        try:
            self._memory, self._arguments = (
                Memory(self._store, MemoryType(Limits(1, None))) for _ in range(2)
            )
        except Refusal as error:  # as under `ulimit -v`: each reserves 4 GB of addresses
            raise NotImplementedError(str(error)) from None
        self.grow(0)

    def grow(self, pages: int) -> None:
        with self._lock:
            try:
                self._memory.grow(self._store, pages)
            except Refusal as error:
                raise MemoryError(str(error)) from None
            whole = self._memory.get_buffer_ptr(self._store)
            self._start, self._view = addressof(whole), memoryview(whole).cast("B")

    def instantiate(self, module: bytes) -> Callable[..., None]:
        try:
            compiled = _compiled(module)
        except Refusal as error:
            raise NotImplementedError(str(error)) from None
        store, lock = self._store, self._lock
        with lock:
            run = self._export(compiled, self._memory)
            caller, layout = _caller(*map(str, run.type(store).params))
            call = self._export(caller, self._arguments, run)
            place = self._arguments.get_buffer_ptr(store)

        def run_with(*arguments: float) -> None:
            with lock:
                layout.pack_into(place, 0, *arguments)
                call(store)

        return run_with

    def _export(self, module: Module, *imports: Memory | Func) -> Func:
        return cast(Func, Instance(self._store, module, imports).exports(self._store)["run"])

    def read(self, address: int, size: int) -> bytes:
        return bytes(self._view[address : address + size])

    def write(self, address: int, data: bytes | memoryview) -> None:
        self._view[address : address + len(data)] = data

    def clear(self, address: int, size: int) -> None:
        memset(self._start + address, 0, len(self._view[address : address + size]))
