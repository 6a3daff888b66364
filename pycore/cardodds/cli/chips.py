"""Amounts of chips and prizes, as the commands read and print them."""

from argparse import ArgumentParser

from ..api import Reply
from .values import number


def add_amounts(command: ArgumentParser, name: str, meaning: str, required: bool = False) -> None:
    """An argument that takes numbers with spaces between them, so that 1,500 is one number."""
    added = command.add_argument(name, nargs="+", type=number, metavar="N", help=meaning)
    added.required |= required


def amount(chips: float, margin: float = 0, *, signed: bool = False, places: int = 2) -> str:
    text = f"{round(chips, places) or 0:{'+' * signed},.{places}f}"
    return f"{text} ± {max(margin, 10**-places):,.{places}f}" if margin else text


def add_rake(command: ArgumentParser) -> None:
    command.add_argument("--rake", type=number, metavar="P", help="the room's share, such as 0.05")
    command.add_argument("--cap", type=number, metavar="N", help="the most rake")


def with_rake(arguments: Reply) -> Reply:
    """The arguments, with those two as a request has them."""
    keys = {**arguments}
    rake = {"share": keys.pop("rake"), "cap": keys.pop("cap")}
    return keys | {"rake": rake if any(rake.values()) else None}
