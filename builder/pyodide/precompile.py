"""Replaces each .py under /files with its .pyc."""

import ast
import marshal
from importlib.util import MAGIC_NUMBER
from pathlib import Path

FILES = Path("/files")
HEADER = MAGIC_NUMBER + bytes(12)  # flags, time and size: unchecked when there is no source
WITHOUT_DOCSTRINGS = 2


def without_signatures(source: bytes) -> ast.Module:
    """Each function would get a second one, to compute annotations that the core never reads."""
    module = ast.parse(source)
    for node in ast.walk(module):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
    return module


def main() -> None:
    for file in sorted(FILES.rglob("*.py")):
        name = file.relative_to(FILES)
        source = file.read_bytes()
        tree = without_signatures(source) if name.parts[0] == "cardodds" else source
        code = compile(tree, name, "exec", optimize=WITHOUT_DOCSTRINGS)
        file.with_suffix(".pyc").write_bytes(HEADER + marshal.dumps(code))
        file.unlink()
