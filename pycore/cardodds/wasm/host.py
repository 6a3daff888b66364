"""What a runtime needs from the browser or from wasmtime."""

from collections.abc import Callable, Sequence

from ..steps import Steps, at_once

# A module's `run`, and its arguments.
Call = tuple[Callable[..., None], list[int]]


class Host:
    """What runs WebAssembly: a memory, and modules that import it.

    This one runs nothing and reads zeros, for work that is done only to make its modules.
    """

    repeats_quickly = False  # whether `repeat` is spared the cost of calls from Python

    def grow(self, pages: int) -> None:
        pass

    def instantiate(self, module: bytes) -> Callable[..., None]:
        return lambda *_: None

    def repeat(self, calls: Sequence[Call], rounds: int) -> None:
        for run, arguments in [*calls] * rounds:
            run(*arguments)

    def read(self, address: int, size: int) -> bytes:
        return bytes(size)

    def fetch(self, address: int, size: int) -> Steps[bytes]:
        """What `read` would give now, though from another worker it takes time to arrive."""
        return at_once(self.read(address, size))

    def write(self, address: int, data: bytes | memoryview) -> None:
        pass

    def clear(self, address: int, size: int) -> None:
        pass
