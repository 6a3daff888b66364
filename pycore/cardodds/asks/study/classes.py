"""Reads the classes that a request names, and lists a game's classes for a reply."""

import re
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from typing import NotRequired, TypedDict

from ...errors import quote
from ...fields import Fields
from ...poker.classes.catalogue import TEXTURES, HandClass, Section, classes_of, names_of
from ...poker.classes.ladders import OR_BETTER, or_better
from ...poker.classes.ticks import Ticks
from ...poker.games import GAMES, Game

MOST_NAMES = 200
LONGEST_NAME = 60


class TickKeys(TypedDict, total=False):
    any_of: list[str]
    """Classes. A hand must pass all three lists, and an empty list asks nothing."""
    all_of: list[str]
    none_of: list[str]


class ClassRow(TypedDict):
    name: str
    label: str
    meaning: str
    section: Section
    or_better: bool
    """Whether the name takes a `+`."""
    part_of: NotRequired[str]
    family: NotRequired[str]


def class_rows(classes: Iterable[HandClass], game: Game) -> list[ClassRow]:
    rows = []
    for name, label, meaning, part_of, section, family in classes:
        ranked = name in or_better(game)
        row = ClassRow(name=name, label=label, meaning=meaning, section=section, or_better=ranked)
        if part_of:
            row["part_of"] = part_of
        if family:
            row["family"] = family
        rows.append(row)
    return rows


def read_ticks(fields: Fields, names: Sequence[str]) -> Ticks:
    ticks = Ticks(*(read_classes(fields, key, names) for key in Ticks._fields))
    for name in ticks.none_of:
        if name in ticks.any_of or name in ticks.all_of:
            raise fields.error("none_of", f"{quote(name)} is both wanted and left out. Remove one.")
    return ticks


def read_given(fields: Fields) -> tuple[str, ...]:
    return read_classes(fields, "given", names_of(TEXTURES), "texture")


def read_classes(
    fields: Fields, key: str, names: Sequence[str], what: str = "class"
) -> tuple[str, ...]:
    texts = fields.texts(key, [])
    if len(texts) > MOST_NAMES:
        raise fields.error(key, f"{key} is past the limit of {MOST_NAMES} names. Remove repeats.")
    return tuple(dict.fromkeys(read_class(fields, key, text, names, what) for text in texts))


def read_class(
    fields: Fields, key: str, text: str, names: Sequence[str], what: str = "class"
) -> str:
    """The class that a text such as `flush_draw`, `Flush draw` or `top pair or better` names."""
    name = re.sub(r"_?\+$|_or_better$", OR_BETTER, re.sub(r"[\s-]+", "_", text.strip().lower()))
    if name in names:
        return name
    if name.endswith(OR_BETTER) and name[:-1] in names:
        raise fields.error(key, f"{quote(text)} cannot take a + here. Write {name[:-1]}.")
    stem = name.removesuffix(OR_BETTER)
    for other in (each for game in GAMES.values() for each in classes_of(game)):
        if other.name == stem and what == "class":
            raise fields.error(key, f"{other.label} is not a class in this game. Take it out.")
    close = get_close_matches(stem[:LONGEST_NAME], [n for n in names if not n.endswith(OR_BETTER)])
    examples = " or ".join(each.replace("_", " ") for each in close or names[:2])
    raise fields.error(key, f"{quote(text)} is not a {what}. Use one such as {examples}.")
