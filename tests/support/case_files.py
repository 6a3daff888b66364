"""Loads the reference cases of tests/cases and compares replies with them.

A line is {"note", "request", "expect"}. `expect` names only the fields that it checks, null means
absent, and floats hold to 1e-9. {"$estimate": x} is within 4.5 of the reported standard errors,
{"$set": [...]} is in any order, {"$contains": s} is a substring, and {"$file": path} stands for
that file's text. {"$near": [x, d]} is within d of x.
"""

import json
from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).parents[1] / "cases"
TOLERANCE = 1e-9
STANDARD_ERRORS = 4.5
LARGEST_STANDARD_ERROR = 0.002
# A sample that never met a rare outcome may report an error of zero.
RARE_OUTCOME = 2e-5


class Case(NamedTuple):
    where: str
    note: str
    request: object
    expect: dict

    def faults(self, reply):
        """Each way in which the reply differs from what the case expects."""
        if "error" in reply and "error" not in self.expect:
            return [f"refused: {reply['error']}"]
        return list(differences(self.expect, reply))


def load(name):
    """The cases of one file, named without its `.jsonl`."""
    lines = (FOLDER / f"{name}.jsonl").read_text(encoding="utf-8").split("\n")
    return [
        Case(f"{name}:{number}", **json.loads(line, object_hook=with_file_text))
        for number, line in enumerate(lines, 1)
        if line
    ]


def with_file_text(value):
    return (FOLDER / value["$file"]).read_bytes().decode() if "$file" in value else value


def differences(expected, found, path="reply", stderr=None):
    match expected, found:
        case dict(), dict() if not any(key.startswith("$") for key in expected):
            for key, value in expected.items():
                yield from differences(value, found.get(key), f"{path}.{key}", found.get("stderr"))
        case list(), list() if len(expected) == len(found):
            for index, value in enumerate(expected):
                yield from differences(value, found[index], f"{path}[{index}]")
        case _ if not agrees(expected, found, stderr):
            yield f"{path} is {found!r:.200}, not {expected!r:.200}"


def agrees(expected, found, stderr):
    match expected:
        case {"$set": items}:
            return isinstance(found, list) and sorted(found) == sorted(items)
        case {"$contains": part}:
            return isinstance(found, str) and part in found
        case {"$near": [centre, distance]}:
            return is_number(found) and abs(found - centre) <= distance
        case {"$estimate": truth}:
            return (
                is_number(found)
                and is_number(stderr)
                and stderr <= LARGEST_STANDARD_ERROR
                and abs(found - truth) <= STANDARD_ERRORS * stderr + RARE_OUTCOME
            )
        case float():
            return is_number(found) and abs(found - expected) <= TOLERANCE
    return expected == found


def is_number(value):
    return type(value) in (int, float)
