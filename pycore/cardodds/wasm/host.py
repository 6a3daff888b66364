"""What a runtime needs from the browser or from wasmtime."""

from collections.abc import Callable


class Host:
    """What runs WebAssembly: a memory, and modules that import it.

    This one runs nothing and reads zeros, for work that is done only to make its modules.
    """

    def grow(self, pages: int) -> None:
        pass

    def instantiate(self, module: bytes) -> Callable[..., None]:
        return lambda *_: None

    def read(self, address: int, size: int) -> bytes:
        return bytes(size)

    def write(self, address: int, data: bytes | memoryview) -> None:
        pass

    def clear(self, address: int, size: int) -> None:
        pass
