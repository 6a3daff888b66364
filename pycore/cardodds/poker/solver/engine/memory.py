"""Arrays in WebAssembly's memory, and the loops that run on them."""

from array import array
from collections.abc import Callable, Iterable
from functools import cache, partial
from typing import Any, NamedTuple

from ....loops.trace import ITEM, Kind, Loop, generate_loop
from ....steps import Steps
from ....wasm.host import Host
from ....wasm.runtime import Buffer, Runtime

# A smaller solve shares one runtime, whose memory is used again. A larger one's goes back.
OWN_RUNTIME_FROM = 32 << 20


class Held(NamedTuple):
    buffer: Buffer
    kind: Kind


@cache
def compiled(loop: Loop, constants: tuple[int, ...], kinds: tuple[Kind | None, ...]) -> bytes:
    return generate_loop(partial(loop, *constants), *kinds)


class Memory:
    """Raises NotImplementedError where WebAssembly cannot run."""

    def __init__(self, host: Host | None = None) -> None:
        self._runtime = Runtime(host)
        self._instance = cache(self._runtime.instantiate)

    def array(self, kind: Kind, values: Iterable[Any]) -> Held:
        given = array(kind, values)
        self.write(held := self.zeros(kind, len(given)), 0, given.tobytes())
        return held

    def zeros(self, kind: Kind, length: int) -> Held:
        self.clear(held := self.blank(kind, length), 0, length)
        return held

    def blank(self, kind: Kind, length: int) -> Held:
        return Held(self._runtime.buffer(ITEM[kind] * length), kind)

    def clear(self, held: Held, start: int, count: int) -> None:
        self._runtime.clear(_address(held, start), ITEM[held.kind] * count)

    def read(self, held: Held, start: int, count: int) -> Steps[bytes]:
        return self._runtime.fetch(_address(held, start), ITEM[held.kind] * count)

    def write(self, held: Held, start: int, data: bytes) -> None:
        self._runtime.write(_address(held, start), data)

    def bind(
        self, loop: Loop, constants: tuple[int, ...], numbers: int, arrays: Iterable[Held]
    ) -> Callable[..., None]:
        """A loop of constants, numbers and arrays, as a function of those numbers."""
        held = list(arrays)
        kinds = (*[None] * numbers, *(each.kind for each in held))
        run = self._instance(compiled(loop, constants, kinds))
        addresses = [each.buffer.address for each in held]

        def call(*given: int, _kept: object = held) -> None:
            run(*given, *addresses)

        return call


def _address(held: Held, index: int) -> int:
    return held.buffer.address + ITEM[held.kind] * index


_shared = cache(Memory)


def memory_for(size: int) -> Memory:
    return _shared() if size < OWN_RUNTIME_FROM else Memory()
