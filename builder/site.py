"""Puts dist/ together."""

import base64
import hashlib
import json
import shutil
from pathlib import Path

from .declarations import client_declarations, write_page_types
from .examples import example_replies
from .files import Files, fingerprint, made_by, read_folder, write_folder
from .notices import notices
from .runtime import pyodide_lock, runtime_files
from .tools import ROOT, BuildError, must, node_program

DIST = ROOT / "dist"
WEB = ROOT / "web"
NOT_NEEDED_OFFLINE = ("sw.js", "client.d.ts", "example/", "packs/")


def build_site(folder: Path) -> None:
    """Replaces the folder with the site. A build that fails leaves it as it was."""
    files = site_files()
    shutil.rmtree(folder, ignore_errors=True)
    write_folder(folder, files)


def site_files() -> Files:
    files = read_folder(WEB / "public")
    files["THIRD-PARTY-NOTICES.txt"] = notices()
    files["client.d.ts"] = client_declarations()
    places = {}
    for role, (name, content) in runtime_files().items():
        # A file's address changes with its content, so two versions never mix in a cache.
        path = f"python/{fingerprint({name: content})}/{name}"
        files[path] = content
        places[role] = {"path": path, "size": len(content)}
    write_page_types()
    build = fingerprint(read_folder(WEB / "src/runtime") | {"places": json.dumps(places).encode()})
    examples = example_replies()
    examples_name = f"examples-{fingerprint({build: examples})}.json"
    files[examples_name] = examples
    runtime = {"files": places, "lock": pyodide_lock()}
    files |= bundles({"RUNTIME": runtime, "BUILD": build, "EXAMPLES": examples_name})
    entries = json.loads(files.pop("entries.json"))
    files["index.html"] = page_naming(entries)
    return files | {"sw.js": service_worker(files, list(entries.values()))}


def page_naming(entries: dict[str, str]) -> bytes:
    page = (WEB / "index.html").read_text("utf-8")
    for name, hashed in entries.items():
        if f'"./{name}"' not in page:
            raise BuildError(f'web/index.html must load "./{name}".')
        page = page.replace(f'"./{name}"', f'"./{hashed}"')
    return page.encode()


def service_worker(files: Files, page_names: list[str]) -> bytes:
    """sw.js, headed by the list of files that make up this version."""
    digests = {
        name: base64.b64encode(hashlib.sha256(content).digest()).decode()
        for name, content in sorted(files.items())
        if not name.startswith(NOT_NEEDED_OFFLINE)
    }
    site = {"version": fingerprint(files), "files": digests, "pageNames": page_names}
    return f"const SITE = {json.dumps(site)};\n".encode() + files["sw.js"]


def bundles(constants: dict[str, object]) -> Files:
    def make(folder: Path) -> None:
        (folder / "constants.json").write_text(json.dumps(constants))
        must("bundle web/src", node_program("node"), ROOT / "builder/bundle.mjs", folder)

    return made_by(make)
