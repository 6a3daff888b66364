"""The kinds of flag, and those that commands share. The core checks their values.

A flag is named as its key in the request. A `dest` such as `rake.cap` is a key inside another.
"""

import re
from typing import Any

from ..api import Reply, keys_of
from ..poker.games import GAMES


class Flag:
    """The arguments for argparse's `add_argument`."""

    def __init__(self, *spellings: str, **options: Any) -> None:
        self.spellings, self.options = spellings, options


def text(name: str, metavar: str | None, meaning: str | None, **options: Any) -> Flag:
    return Flag(name, metavar=metavar, help=meaning, **options)


def number(name: str, meaning: str | None, metavar: str = "N", **options: Any) -> Flag:
    return text(name, metavar, meaning, type=read_number, **options)


def numbers(name: str, meaning: str, **options: Any) -> Flag:
    """They have spaces between them, so that 1,500 is one number."""
    return number(name, meaning, nargs="+", **options)


def share(name: str, meaning: str, **options: Any) -> Flag:
    return text(name, "P", meaning, type=read_share, **options)


def names(*spellings: str, meaning: str, **options: Any) -> Flag:
    return Flag(
        *spellings, type=read_names, action="extend", metavar="A,B", help=meaning, **options
    )


def switch(name: str, meaning: str) -> Flag:
    return Flag(name, action="store_true", help=meaning)


def read_number(text: str) -> object:
    """`20`, `1,000,000`, `1_000` or `1e6`. Other text is passed on, for the core to quote."""
    grouped = re.fullmatch(r"\d{1,3}([,_]\d{3})+", text.strip())
    for convert in (int, float):
        try:
            return convert(re.sub("[,_]", "", text) if grouped else text)
        except ValueError:
            continue
    return text


def read_share(text: str) -> object:
    """`0.05` or `5%`."""
    percent = re.fullmatch(r"(\d*\.?\d+) ?%", text.strip())
    return float(f"{percent[1]}e-2") if percent else read_number(text)


def read_names(text: str) -> list[str]:
    return [name for name in text.split(",") if name.strip()]


def request_from(given: Reply) -> Reply:
    """The arguments that are keys of the command's request."""
    keys = ("ask", *keys_of(given["ask"]))
    request = {key: value for key, value in given.items() if key in keys}
    for name, value in given.items():
        outer, _, inner = name.partition(".")
        if inner and value is not None:
            request[outer] = (request.get(outer) or {}) | {inner: value}
    return request


DECK = (
    text("--dead", "CARDS", "cards that are out of play"),
    text("--game", "GAME", f"{', '.join(GAMES)} (default: holdem)"),
)
METHOD = (
    text("--method", None, "exact, simulate, or auto: exact where that is quick (default: auto)"),
    number("--trials", "simulate at least this many deals"),
    number("--seed", "makes a simulation repeatable"),
)
GIVEN = names(
    "--given", meaning="only the flops with all of these textures, such as two_tone,unpaired"
)
# What goes with `--prizes`.
TOURNAMENT = (
    numbers("--bounties", "the cash on each head, in the order of the stacks"),
    share("--paid-now", "of a bounty: 0.5 (default), or 1 if plain"),
    numbers("--other-stacks", "the stacks at other tables", dest="others.stacks"),
    number("--other-players", "or how many play at other tables", dest="others.players"),
    number("--other-average", "and their average stack", dest="others.average"),
    number("--other-bounty", "their average bounty", dest="others.bounty"),
)
RAKE = (
    share("--rake", "the room's share, such as 0.05 or 5%%", dest="rake.share"),
    number("--cap", "the most rake", dest="rake.cap"),
)
# What the chips of one pot are worth.
WORTH = (
    *RAKE,
    numbers("--prizes", "a tournament's prizes, from first place down"),
    *TOURNAMENT,
    numbers("--stacks", "with prizes: the players' chips behind, then everyone else's"),
)


def ticks(things: str) -> list[Flag]:
    meanings = {
        "any": f"count the {things} in any of these classes; top_pair+ is top pair or better",
        "all": f"count only the {things} that are in all of these",
        "none": f"leave out the {things} in these",
    }
    return [
        names(f"--{word}", f"--{word}-of", meaning=meaning, dest=f"{word}_of")
        for word, meaning in meanings.items()
    ]
