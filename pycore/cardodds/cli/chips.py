"""Amounts of chips and prizes, as the commands read and print them."""

from argparse import ArgumentParser

from .values import number


def add_amounts(command: ArgumentParser, name: str, meaning: str, required: bool = False) -> None:
    """An argument that takes numbers with spaces between them, so that 1,500 is one number."""
    added = command.add_argument(name, nargs="+", type=number, metavar="N", help=meaning)
    added.required |= required


def amount(chips: float, margin: float = 0, *, signed: bool = False, places: int = 2) -> str:
    text = f"{round(chips, places) or 0:{'+' * signed},.{places}f}"
    return f"{text} ± {max(margin, 10**-places):,.{places}f}" if margin else text
