"""The back ends that this Python has."""

import sys
from functools import cache
from typing import TYPE_CHECKING

from .bigint import IntMachine
from .machine import Machine

if TYPE_CHECKING:
    from .simd import SimdMachine

BIGINT: Machine = IntMachine()
# A runtime frees no module while it lives, and each new Omaha range makes one.
MOST_MODULES = 1000
# To load wasmtime and compile, which each run of the command pays. A browser pays it when idle.
START_SECONDS = 0 if sys.platform == "emscripten" else 0.1


def quickest(bigint_seconds: float) -> Machine:
    """The back end for a job that would take so long on big ints."""
    return BIGINT if bigint_seconds < START_SECONDS else simd() or BIGINT


def simd() -> Machine | None:
    """The SIMD back end, or None where WebAssembly SIMD cannot run."""
    if (machine := _started()) and machine.runtime.modules > MOST_MODULES:
        _started.cache_clear()  # Work that is under way keeps the old one.
    return _started()


@cache
def _started() -> "SimdMachine | None":
    from .simd import SimdMachine

    try:
        return SimdMachine()
    except NotImplementedError:
        return None
