"""The licence notices of everything in dist/ that others wrote."""

import json

from .files import read_folder
from .runtime import CHARDET, MICROPIP, wheel_files
from .tools import NODE_MODULES, ROOT

RULE = "=" * 78


def notices() -> bytes:
    sections = {"Card Odds": (ROOT / "LICENSE").read_bytes()}
    # Pyodide's package holds no licence texts, for itself or for what is compiled into it.
    sections |= {
        name.removesuffix(".txt"): text for name, text in read_folder(ROOT / "licenses").items()
    }
    for pin in (MICROPIP, CHARDET):
        for name, text in sorted(wheel_files(pin).items()):
            if "LICENSE" in name:
                sections[f"{pin.replace('==', ' ')}: {name}"] = text
    for path, package in json.loads((ROOT / "package-lock.json").read_bytes())["packages"].items():
        if path and not package.get("dev"):
            title = f"{path.removeprefix(NODE_MODULES.name + '/')} {package['version']}"
            for file in sorted((ROOT / path).glob("LICENSE*")):
                sections[f"{title}: {file.name}"] = file.read_bytes()
    return b"\n\n".join(
        f"{RULE}\n{title}\n{RULE}\n\n".encode() + text.strip() for title, text in sections.items()
    )
