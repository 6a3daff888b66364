"""The linters, formatters and type checkers."""

from pathlib import Path

from .declarations import write_page_types
from .tools import CORE_ON_PATH, NODE_MODULES, PYTHON, ROOT, TSC, node_program, run


def lint(paths: list[str], fix: bool = False) -> bool:
    """Whether every check passes. All of them run, so one pass shows every fault."""
    node = node_program("node")
    ruff: list[str | Path] = [PYTHON, "-m", "ruff"]
    biome: list[str | Path] = [node, NODE_MODULES / "@biomejs/biome/bin/biome", "check"]
    biome += ["--error-on-warnings", "--no-errors-on-unmatched"]
    python = [path for path in paths or ["."] if holds(path, ".py")]
    web = [path for path in paths or ["."] if holds(path, ".ts", ".tsx", ".js", ".mjs", ".css")]
    checks: dict[str, list[str | Path]] = {}
    if python:
        checks["ruff format"] = [*ruff, "format", "-q", *([] if fix else ["--check"]), *python]
        checks["ruff check"] = [*ruff, "check", "-q", *(["--fix"] if fix else []), *python]
        checks["import-linter"] = [PYTHON.with_name("lint-imports"), "--no-logo"]
        checks["mypy"] = [PYTHON, "-m", "mypy"]
    if web:
        write_page_types()
        checks["Biome"] = [*biome, *(["--write"] if fix else []), *web]
        checks["tsc"] = [node, TSC]
        checks["tsc (service worker)"] = [node, TSC, "--project", "web/service-worker"]
    failed = [name for name, command in checks.items() if run(*command, env=CORE_ON_PATH)]
    print(f"Failed: {', '.join(failed)}" if failed else f"Passed: {', '.join(checks)}")
    return not failed


def holds(name: str, *suffixes: str) -> bool:
    """Whether a file, or any file in a folder, is of one of these kinds."""
    path = ROOT / name
    return path.suffix in suffixes or any(file.suffix in suffixes for file in path.rglob("*"))
