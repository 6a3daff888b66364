"""Where the packs are kept, and how they join the site."""

import json
from pathlib import Path

from ..files import fingerprint, write_folder
from ..tools import ROOT

PACKS = ROOT / "packs"


def add_packs(site: Path, packs: Path = PACKS) -> None:
    """They are no part of the site's version, so a new pack asks nobody to update."""
    index = {}
    for file in sorted(packs.glob("*.txt")):
        content = file.read_bytes()
        path = f"{fingerprint({file.name: content})}/{file.name}"
        write_folder(site / "packs", {path: content})
        index[file.stem] = {"path": path, "size": len(content)}
    write_folder(site / "packs", {"index.json": f"{json.dumps(index)}\n".encode()})
