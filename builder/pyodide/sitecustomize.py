"""Runs first in the shipped Python, to make the rest of its start shorter and smaller."""

import gc
import sys
from importlib.machinery import ModuleSpec
from types import ModuleType

# Their importers do without them.
ABSENT = ("bz2", "lzma", "ssl")
# asyncio and micropip import these for sockets, processes and package indexes, and never use
# them to install a local wheel.
HOLLOW = (
    *("asyncio.sslproto", "asyncio.streams", "asyncio.subprocess"),
    *("ipaddress", "socket", "subprocess", "tarfile"),
    *("micropip._vendored.mousebender", "micropip._vendored.mousebender.simple", "pyodide.http"),
)


class LeftOut:
    def __init__(self, *_: object, **__: object) -> None:
        raise ImportError("This was left out of the browser's Python by sitecustomize.py.")


class Hollow(ModuleType):
    """A module that can be imported from, but whose every name fails when it is called."""

    __all__ = ()

    def __getattr__(self, name: str) -> type[LeftOut]:
        if name.startswith("__"):
            raise AttributeError(name)
        return LeftOut


class HollowImporter:
    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if name not in HOLLOW:
            return None
        return ModuleSpec(name, self, is_package=True)  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> Hollow:
        return Hollow(spec.name)

    def exec_module(self, module: Hollow) -> None:
        """There is nothing in it to run."""


gc.disable()  # start-up makes little garbage; cardodds/worker.py turns it on again
sys.modules.update(dict.fromkeys(ABSENT))  # type: ignore[arg-type]
sys.meta_path.insert(0, HollowImporter())
