"""The replies to the tools' examples, which a first visit shows while Python loads."""

import subprocess
from pathlib import Path

from .files import cached, read_folder
from .tools import CORE_ON_PATH, PYTHON, ROOT, must, node_program

SCRIPT = ROOT / "builder/examples.mjs"


def example_replies() -> bytes:
    """A JSON list of [request, reply], each as the text that the page would send or get."""
    node = node_program("node")
    program = subprocess.check_output([node, SCRIPT], cwd=ROOT)

    def make(folder: Path) -> None:
        (script := folder / ".ask.mjs").write_bytes(program)
        command = node, script, PYTHON, folder / "replies"
        must("answer the tools' examples", *command, env=CORE_ON_PATH)

    return cached("examples", read_folder(ROOT / "pycore") | {"program": program}, make)["replies"]
