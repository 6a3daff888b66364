"""Prints the core's requests and replies as TypeScript. Run with pycore on the path."""

import json
from collections import Counter
from collections.abc import Generator, Iterator, Mapping, Sequence
from importlib import import_module
from inspect import getmembers, isfunction
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from cardodds.api import ASKS
from cardodds.asks import HELD
from cardodds.worker import held_class

PLAIN = {bool: "boolean", int: "number", float: "number", str: "string", NoneType: "null"}
PLAIN[bytes] = "Uint8Array"
LOOKUPS = """\
export type Kind = keyof Forms;

/** The reply to each kind of request. */
export type Replies = { [K in Kind]: Forms[K]["reply"] };

/** As a form holds it: text may stand for a number, so that the core can quote it in an error. */
export type AsTyped<T> = T extends number
  ? number | string
  : T extends Uint8Array
    ? T
    : T extends readonly (infer Item)[]
      ? readonly AsTyped<Item>[]
      : T extends object
        ? { [Key in keyof T]: AsTyped<T[Key]> | (undefined extends T[Key] ? null : never) }
        : T;

export type RequestFor<K extends Kind = Kind> = {
  [Each in K]: { ask: Each } & AsTyped<Forms[Each]["request"]>;
}[K];

type Fitting<Form, Given> = Form extends { request: infer Keys; reply: infer Reply }
  ? Given extends AsTyped<Keys>
    ? Reply
    : never
  : never;

/** The reply to one request. Where a kind has several forms, the request's keys tell which. */
export type ReplyTo<Given extends { ask: Kind }> = [Fitting<Forms[Given["ask"]], Given>] extends [
  never,
]
  ? Replies[Given["ask"]]
  : Fitting<Forms[Given["ask"]], Given>;
"""


def alternatives(hint: Any) -> tuple[Any, ...]:
    return get_args(hint) if get_origin(hint) in (Union, UnionType) else (hint,)


def forms(ask: str) -> list[tuple[Any, Any]]:
    """Each type of request of this kind, with its reply. Two unions pair up in their order."""
    module = import_module(ASKS[ask])
    request = module.Request
    reply = get_args(get_type_hints(module.steps)["return"])[-1]
    if len(alternatives(request)) == len(alternatives(reply)):
        return list(zip(alternatives(request), alternatives(reply)))
    return [(request, reply)]


def methods(kind: str) -> dict[str, tuple[Any, Any]]:
    """The request and reply of each method of what is held by handle. `open` makes it."""
    found = {}
    for name, method in getmembers(held_class(kind), isfunction):
        if name == "__init__" or not name.startswith("_"):
            request, reply = get_type_hints(method).values()
            reply = get_args(reply)[-1] if get_origin(reply) is Generator else reply
            found["open" if name == "__init__" else name] = request, reply
    return found


def keys(record: Any) -> Iterator[tuple[str, Any, bool]]:
    """Each key of a TypedDict, its type, and whether it is required."""
    for key, hint in get_type_hints(record).items():
        yield key, hint, key in record.__required_keys__


def records_in(hint: Any, found: dict[Any, None]) -> None:
    if not is_typeddict(hint):
        for argument in get_args(hint):
            records_in(argument, found)
    elif hint not in found:
        found[hint] = None
        for _, part, _ in keys(hint):
            records_in(part, found)


def names_of(records: list[Any]) -> dict[Any, str]:
    """Records go by their own names. Where two share one, each takes its module's as well."""
    uses = Counter(record.__name__ for record in records)
    return {
        record: record.__module__.rpartition(".")[2].title().replace("_", "")
        * (uses[record.__name__] > 1)
        + record.__name__
        for record in records
    }


def typescript(hint: Any, names: Mapping[Any, str]) -> str:
    """The type of the JSON that a value of this Python type becomes."""
    origin, arguments = get_origin(hint), get_args(hint)
    if is_typeddict(hint):
        return names[hint]
    if origin is Literal:
        return " | ".join(map(json.dumps, arguments))
    parts = [typescript(argument, names) for argument in arguments]
    if origin in (Union, UnionType):
        return " | ".join(dict.fromkeys(parts))
    if origin in (dict, Mapping):
        return f"{{ [key: string]: {parts[1]} }}"
    if origin is tuple and ... not in arguments:
        return f"[{', '.join(parts)}]"
    if origin in (list, tuple, Sequence):
        return f"Array<{parts[0]}>"
    return PLAIN.get(hint, "unknown")


def types() -> Iterator[str]:
    every = {ask: forms(ask) for ask in ASKS}
    held = {kind: methods(kind) for kind in HELD}
    found: dict[Any, None] = {}
    groups = (*every.values(), *(asks.values() for asks in held.values()))
    for hint in (hint for pairs in groups for pair in pairs for hint in pair):
        records_in(hint, found)
    names = names_of(list(found))
    for record, name in names.items():
        yield f"export type {name} = {{"
        for key, hint, required in keys(record):
            yield f"  {json.dumps(key)}{'?' * (not required)}: {typescript(hint, names)};"
        yield "};\n"

    def form(request: Any, reply: Any) -> str:
        return f"{{ request: {typescript(request, names)}; reply: {typescript(reply, names)} }}"

    yield "export interface Forms {"
    for ask, pairs in every.items():
        yield f"  {ask}: {' | '.join(form(*pair) for pair in pairs)};"
    yield "}\n"
    yield "/** What the page's own worker holds by handle. It may change in any release. */"
    yield "export interface Held {"
    for kind, asks in held.items():
        yield f"  {kind}: {{ {'; '.join(f'{ask}: {form(*asks[ask])}' for ask in asks)} }};"
    yield "}\n"
    yield LOOKUPS


if __name__ == "__main__":
    print(*types(), sep="\n")
