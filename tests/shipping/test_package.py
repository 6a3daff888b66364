"""The package, installed as a user would install it and run outside the checkout."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from builder.files import read_folder, write_folder
from builder.runtime import core_wheel
from builder.tools import ROOT

# Answered from the match-up table, so only if the data files were installed.
PREFLOP = {"ask": "equity", "players": ["QQ+", "AKs"]}
LONG = {"ask": "equity", "players": ["random"] * 3, "trials": 300_000}


def from_wheel(folder):
    write_folder(folder, wheel := core_wheel())
    return folder / next(iter(wheel))


def from_git(folder):
    """A repository of the working files, so the test judges them and not the last commit."""
    if not shutil.which("git"):
        pytest.skip("git is not installed")
    write_folder(folder / "pycore", read_folder(ROOT / "pycore"))
    for name in ("pyproject.toml", "LICENSE", "README.md", ".gitignore", ".gitattributes"):
        if (ROOT / name).exists():
            shutil.copy(ROOT / name, folder)
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for command in (["init"], ["add", "."], [*author, "commit", "--no-gpg-sign", "-m", "Test"]):
        subprocess.run(["git", *command], cwd=folder, check=True, capture_output=True)
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize(
    ("source", "flags", "backend"), [(from_git, [], "simd"), (from_wheel, ["--no-deps"], "bigint")]
)
def test_the_command_runs_after_installing(source, flags, backend, tmp_path):
    def run(*command, **options):
        return subprocess.check_output(command, cwd=tmp_path, encoding="utf-8", **options)

    programs = tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin")
    run(sys.executable, "-m", "venv", "--without-pip", "env")
    pip = (sys.executable, "-m", "pip", "--python", "env")
    run(*pip, "install", "--no-compile", *flags, source(tmp_path / "source"))

    [installed] = (tmp_path / "env").glob("[Ll]ib/**/site-packages/cardodds")
    assert read_folder(installed) == read_folder(ROOT / "pycore/cardodds")
    assert (installed / "py.typed").exists()
    assert "85.71%" in run(programs / "cardodds", "equity", "AhKd", "AcQd", "--board", "9s5d2c")
    reply = run(programs / "cardodds", "json", input=json.dumps(PREFLOP))
    assert json.loads(reply)["backend"] == "table"
    reply = run(programs / "cardodds", "json", input=json.dumps(LONG))
    assert json.loads(reply)["backend"] == backend
