"""Prints docs/reference.md from the public requests' types. Run with pycore on the path."""

import ast
import inspect
import json
import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from importlib import import_module
from itertools import pairwise
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, is_typeddict

from cardodds.api import ASKS, PUBLIC_ASKS
from cardodds.asks import TOPICS

from .core_types import alternatives, forms, keys, names_of, records_in

PLAIN = {bool: "true or false", int: "whole number", float: "number", str: "text", NoneType: "null"}
HEADING = """\
# Requests and replies

<!-- Written by `python build.py reference` from the docstrings in pycore/cardodds/asks. -->

A request is a JSON object that names its kind in `ask`. [Python, the command and JSON](library.md)
shows how to send one. A key marked `?` may be left out of a request, or be absent from a reply.
"""

Names = Mapping[Any, str]


@cache
def classes_in(module: str) -> dict[str, ast.ClassDef]:
    tree = ast.parse(Path(inspect.getfile(import_module(module))).read_text("utf-8"))
    return {node.name: node for node in tree.body if isinstance(node, ast.ClassDef)}


def meanings(record: Any) -> dict[str, str]:
    """The docstring under each key, its own or inherited. Python itself does not keep these."""
    found: dict[str, str] = {}
    definition = classes_in(record.__module__).get(record.__name__)
    scope = vars(import_module(record.__module__))
    for base in definition.bases if definition else ():
        if is_typeddict(parent := scope.get(ast.unparse(base))):
            found |= meanings(parent)
    for pair in pairwise(definition.body if definition else ()):
        match pair:
            case ast.AnnAssign(ast.Name(key)), ast.Expr(ast.Constant(str(text))):
                found[key] = " ".join(text.split()).replace("|", r"\|")
    return found


def in_words(hint: Any, names: Names) -> str:
    origin, arguments = get_origin(hint), get_args(hint)
    if is_typeddict(hint):
        return f"[{names[hint]}](#{names[hint].lower()})"
    if origin is Literal:
        return ", ".join(f"`{json.dumps(value)}`" for value in arguments)
    parts = [in_words(argument, names) for argument in arguments]
    if origin in (Union, UnionType):
        return " or ".join(dict.fromkeys(parts))
    if origin in (dict, Mapping):
        return f"{parts[1]}, by name"
    if origin is tuple and ... not in arguments:
        return f"[{', '.join(parts)}]"
    if origin in (list, tuple, Sequence):
        return f"list of {parts[0]}"
    return PLAIN.get(hint, "any")


def described(record: Any, names: Names) -> Iterator[str]:
    """A record's docstring and the table of its keys."""
    if record.__doc__:
        yield inspect.cleandoc(record.__doc__) + "\n"
    meaning = meanings(record)
    rows = [
        f"| `{key}`{'?' * (not required)} | {in_words(hint, names)} | {meaning.get(key, '')} |"
        for key, hint, required in keys(record)
    ]
    head = ["| Key | Type | Meaning |", "|---|---|---|"]
    yield "\n".join([*head, *rows, ""]) if rows else "No keys.\n"


def request_section(ask: str, names: Names) -> Iterator[str]:
    yield f"### `{ask}`\n\n{inspect.getdoc(import_module(ASKS[ask]))}\n"
    for request, reply in forms(ask):
        for form in alternatives(request):
            yield from described(form, names)
        yield f"The reply is {in_words(reply, names)}.\n"


def reference() -> Iterator[str]:
    parts: dict[Any, None] = {}
    for request, reply in (form for ask in PUBLIC_ASKS for form in forms(ask)):
        for form in alternatives(request):
            for _, hint, _ in keys(form):
                records_in(hint, parts)
        records_in(reply, parts)
    # A record may not take a request's anchor.
    names = {
        record: name + "Record" * (name.lower() in PUBLIC_ASKS)
        for record, name in names_of(list(parts)).items()
    }
    yield HEADING
    for topic in TOPICS:
        yield f"- {topic.__doc__} " + ", ".join(f"[`{ask}`](#{ask})" for ask in topic.PUBLIC)
    yield "\n## Requests\n"
    for ask in PUBLIC_ASKS:
        yield from request_section(ask, names)
    yield "## Replies and their parts\n"
    for record, name in sorted(names.items(), key=lambda item: item[1]):
        yield f"### {name}\n"
        yield from described(record, names)


if __name__ == "__main__":
    print(re.sub(r" +\|$", " |", "\n".join(reference()), flags=re.MULTILINE), end="")
