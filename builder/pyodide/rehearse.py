"""Does what the worker does at start-up, and lists the library's files that this loaded."""

import sys
import traceback
from pathlib import Path

import micropip

FILES = Path("/files")


async def main() -> None:
    [wheel] = FILES.glob("*.whl")
    await micropip.install(f"emfs:{wheel}", deps=False)
    for line in (FILES / "imports.txt").read_text().splitlines():
        module, *names = line.split()
        __import__(module, fromlist=names)  # a name may itself be a module
    try:
        getattr(sys, "no such name")
    except AttributeError:
        traceback.format_exc()  # as the worker does for a fault
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    paths = [spec.origin for spec in specs if spec and spec.origin]
    (FILES / "loaded.txt").write_text("\n".join(path.partition(".zip/")[2] for path in paths))
