"""Installs the pinned tools into .venv and node_modules, and runs them."""

import hashlib
import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
NODE_MODULES = ROOT / "node_modules"
TSC = NODE_MODULES / "typescript/bin/tsc"
CORE_ON_PATH = {"PYTHONPATH": str(ROOT / "pycore")}
OLDEST_NODE = 20


class BuildError(Exception):
    """A failure that build.py reports in a sentence, without a traceback."""


def run(*command: str | Path, env: dict[str, str] | None = None) -> int:
    """Runs a command in the checkout and gives its exit status."""
    sys.stdout.flush()
    return subprocess.call(command, cwd=ROOT, env={**os.environ, **(env or {})})


def must(what: str, *command: str | Path, env: dict[str, str] | None = None) -> None:
    if run(*command, env=env):
        raise BuildError(f"Could not {what}. The reason is printed above.")


def pip(what: str, *arguments: str | Path) -> None:
    must(what, PYTHON, "-m", "pip", "--quiet", "--disable-pip-version-check", *arguments)


def node_program(name: str) -> str:
    if path := shutil.which(name):
        return path
    raise BuildError(f"{name} is not on PATH. Install Node {OLDEST_NODE} or newer, with npm.")


def dependency_groups() -> dict[str, list[str]]:
    return dict(tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["dependency-groups"])


def pinned(name: str) -> str:
    """Such as `name==1.0`, of a package that the build needs."""
    return next(pin for pin in dependency_groups()["build"] if pin.startswith(f"{name}=="))


def install_python(*groups: str) -> None:
    """Installs dependency groups of pyproject.toml, unless they are there at these versions."""
    pins = dependency_groups()
    record = VENV / "installed.txt"
    if not (PYTHON.exists() and record.exists()):
        must(
            "make .venv (on Debian and Ubuntu, install python3-venv)",
            *(sys.executable, "-m", "venv", "--clear", VENV),
        )
        record.touch()
    installed = {pin.partition("==")[0]: pin for pin in record.read_text().split()}
    if missing := [pin for group in groups for pin in pins[group] if pin not in installed.values()]:
        print(f"Installing {', '.join(missing)} into .venv")
        pip("install the Python tools", "install", *missing)
        installed |= {pin.partition("==")[0]: pin for pin in missing}
        record.write_text("\n".join(installed.values()))


def install_node() -> None:
    """Installs package-lock.json, unless node_modules already matches it."""
    wanted = hashlib.sha256((ROOT / "package-lock.json").read_bytes()).hexdigest()
    record = NODE_MODULES / ".installed"
    if record.exists() and record.read_text() == wanted:
        return
    version = subprocess.check_output([node_program("node"), "--version"], text=True).strip()
    if int(version.lstrip("v").partition(".")[0]) < OLDEST_NODE:
        raise BuildError(f"Card Odds needs Node {OLDEST_NODE} or newer, and this is {version}.")
    print("Installing the npm packages into node_modules")
    must("install the npm packages", node_program("npm"), "ci", "--include=dev", "--no-audit")
    record.write_text(wanted)
