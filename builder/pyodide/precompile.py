"""Replaces each .py under /files with its .pyc."""

import ast
import marshal
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from types import CodeType

FILES = Path("/files")
HEADER = MAGIC_NUMBER + bytes(12)  # flags, time and size: unchecked when there is no source
WITHOUT_DOCSTRINGS = 2
SAME_LINE = b"\xef\x00"  # in a table of lines: the next 16 bytes of code, with no columns


def without_signatures(source: bytes) -> ast.Module:
    """Each function would get a second one, to compute annotations that the core never reads."""
    module = ast.parse(source)
    for node in ast.walk(module):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
    return module


def without_lines(code: CodeType) -> CodeType:
    """Each function is put on its first line. The lines are a seventh of the library's download."""
    inner = (without_lines(c) if isinstance(c, CodeType) else c for c in code.co_consts)
    lines = SAME_LINE * (len(code.co_code) // 16 + 1)
    return code.replace(co_consts=tuple(inner), co_linetable=lines)


def main() -> None:
    for file in sorted(FILES.rglob("*.py")):
        name, source = file.relative_to(FILES), file.read_bytes()
        if name.parts[0] == "cardodds":
            code = compile(without_signatures(source), name, "exec", optimize=WITHOUT_DOCSTRINGS)
        else:
            code = without_lines(compile(source, name, "exec", optimize=WITHOUT_DOCSTRINGS))
        file.with_suffix(".pyc").write_bytes(HEADER + marshal.dumps(code))
        file.unlink()
