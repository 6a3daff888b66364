"""Checks a request or a reply against the type that the core declares for it."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, Literal, get_args, get_origin, is_typeddict

from builder.core_types import alternatives, forms, keys


def reply_faults(request, reply):
    """Each way in which a reply, as JSON gives it, departs from its declared type."""
    if "error" in reply:
        return []
    return min((faults(hint, reply, "reply") for _, hint in forms_of(request["ask"])), key=len)


forms_of = cache(forms)
keys_of = cache(lambda record: tuple(keys(record)))


def faults(hint, value, path):
    origin, arguments = get_origin(hint), get_args(hint)
    if len(alternatives(hint)) > 1:
        return min((faults(each, value, path) for each in alternatives(hint)), key=len)
    if is_typeddict(hint) and isinstance(value, dict):
        declared = {key: part for key, part, _ in keys_of(hint)}
        missing = [key for key, _, required in keys_of(hint) if required and key not in value]
        found = [f"{path}.{key} is missing" for key in missing]
        found += [f"{path}.{key} is not declared" for key in value if key not in declared]
        parts = [(declared[key], key) for key in value if key in declared]
    elif origin in (dict, Mapping) and isinstance(value, dict):
        found, parts = [], [(arguments[1], key) for key in value]
    elif origin in (list, tuple, Sequence) and isinstance(value, list):
        fixed = origin is tuple and ... not in arguments
        hints = arguments if fixed else arguments[:1] * len(value)
        found = [f"{path} has {len(value)} items"] * (len(hints) != len(value))
        parts = zip(hints, range(len(value)))
    else:
        return [] if fits(hint, value) else [f"{path} is {value!r:.60}, not {hint}"]
    return found + [
        fault for part, key in parts for fault in faults(part, value[key], f"{path}.{key}")
    ]


def fits(hint, value):
    if get_origin(hint) is Literal:
        return value in get_args(hint)
    return hint in (object, Any, type(value)) or (hint is float and type(value) is int)
