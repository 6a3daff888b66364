"""What commits 9573816 and bef8b98 answered and stored. Later code must keep all of it.

The data files were recorded from those commits, and each release only adds to them. Edit a line
only to correct a wrong result, and say so in the changelog.

{"$any": kind} stands where a release may change the value: wording, the back end, a long list,
and whatever a seed deals.
"""

import json
from pathlib import Path

FOLDER = Path(__file__).parent
TOLERANCE = 1e-9
KINDS = {
    "number": (int, float),
    "text": (str,),
    "list": (list,),
    "object": (dict,),
    "flag": (bool,),
}


def recorded(name):
    text = (FOLDER / name).read_text("utf-8")
    if name.endswith(".jsonl"):
        return [json.loads(line) for line in text.split("\n") if line]
    return json.loads(text)


def breaks(pinned, found, path="reply"):
    """Each way in which a value fails to keep what was pinned."""
    match pinned, found:
        case {"$any": kind}, _:
            kept = type(found) in KINDS[kind]
        case dict(), dict():
            lost = [f"{path}.{key} is gone" for key in pinned if key not in found]
            return lost + [
                fault
                for key in pinned
                if key in found
                for fault in breaks(pinned[key], found[key], f"{path}.{key}")
            ]
        case list(), list() if len(pinned) == len(found):
            pairs = enumerate(zip(pinned, found))
            return [fault for at, pair in pairs for fault in breaks(*pair, f"{path}[{at}]")]
        case float(), _:
            kept = type(found) in KINDS["number"] and abs(found - pinned) <= TOLERANCE
        case _:
            kept = pinned == found and isinstance(pinned, bool) == isinstance(found, bool)
    return [] if kept else [f"{path} is {found!r:.200}, and was {pinned!r:.200}"]
