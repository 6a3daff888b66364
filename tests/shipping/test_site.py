"""What dist/ holds, and that the same source always gives the same bytes."""

import hashlib
import shutil
import subprocess
import sys
from zipfile import ZipFile
from zlib import crc32

from builder.files import CACHE, read_folder, unzipped
from builder.runtime import browser_core, browser_wheel, whole_library
from builder.tools import NODE_MODULES, ROOT, TSC, VENV, node_program

SOURCES = ("builder", "licenses", "pycore", "web")
USES_CLIENT = """
import { connect } from "./client.js";

const client = await connect({ onStatus: (status) => console.log(status.state) });
const reply = await client.ask(
  { ask: "equity", players: ["AhKd", "AcQd"] },
  { signal: AbortSignal.timeout(1), onProgress: ({ partial }) => partial?.players[0]?.stderr },
);
const figure: number | string = "error" in reply ? reply.error.message : reply.players[0].equity;
const outs = await client.ask({ ask: "outs", hand: "AhKh", against: ["QQ"], board: "2h7h9c" });
const cards: string[] | undefined = "error" in outs ? [] : outs.lead;
// @ts-expect-error: an error must be ruled out first
reply.players;
// @ts-expect-error: a request needs "ask"
client.ask({ deck: 20 });
"""


def digests(folder):
    return {name: hashlib.sha256(file).hexdigest() for name, file in read_folder(folder).items()}


def test_a_build_from_scratch_in_another_folder_gives_the_same_bytes(dist, tmp_path):
    for name in SOURCES:
        shutil.copytree(ROOT / name, tmp_path / name, copy_function=shutil.copy)
    for file in ROOT.iterdir():
        if file.is_file():
            shutil.copy(file, tmp_path)
    shutil.copytree(NODE_MODULES, tmp_path / NODE_MODULES.name, symlinks=True)
    (tmp_path / VENV.name).symlink_to(VENV, target_is_directory=True)
    (tmp_path / CACHE.name).mkdir()
    # Others' code is compiled by the same script as the core, and would take most of the time.
    for kind in ("download", "compile-the-library", "compile-chardet"):
        for entry in CACHE.glob(f"{kind}-*"):
            shutil.copy(entry, tmp_path / CACHE.name)
    subprocess.run([sys.executable, "build.py"], cwd=tmp_path, check=True)
    assert digests(tmp_path / "dist") == digests(dist)


def test_the_core_ships_as_a_precompiled_wheel_with_its_data(dist):
    [wheel] = dist.rglob("cardodds-*-py3-none-any.whl")
    files = browser_wheel(browser_core()[1], whole_library())  # This Python may lack Zstandard.
    with ZipFile(wheel) as shipped:
        assert crc32(files["cardodds.zip"]) == shipped.getinfo("cardodds.zip").CRC
    names = unzipped(files["cardodds.zip"]).keys()
    assert "cardodds/api.pyc" in names
    assert not [name for name in names if name.endswith(".py") or "native" in name]
    assert {name for name in read_folder(ROOT / "pycore") if name.endswith(".bin")} <= names


def test_the_notices_cover_what_others_wrote(dist):
    notices = (dist / "THIRD-PARTY-NOTICES.txt").read_text("utf-8")
    parts = (
        "Mozilla Public License",
        "PYTHON SOFTWARE FOUNDATION",
        "Emscripten",
        "micropip",
        "chardet",
    )
    for part in (*parts, "\npreact ", "@preact/signals ", "@preact/signals-core ", "fflate "):
        assert part in notices


def test_the_declarations_type_a_program_that_uses_client_js(dist, tmp_path):
    shutil.copy(dist / "client.d.ts", tmp_path)
    (tmp_path / "use.ts").write_text(USES_CLIENT)
    options = ["--noEmit", "--strict", "--target", "es2022", "--module", "preserve"]
    subprocess.run([node_program("node"), TSC, *options, "use.ts"], cwd=tmp_path, check=True)
