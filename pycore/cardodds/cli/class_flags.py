"""The flags that commands about ranges and classes share."""

from argparse import ArgumentParser

from ..poker.games import GAMES
from .values import names, number


def add_deck(command: ArgumentParser) -> None:
    command.add_argument("--dead", metavar="CARDS", help="cards that are out of play")
    command.add_argument("--game", help=f"{', '.join(GAMES)} (default: holdem)")


def add_ticks(command: ArgumentParser, things: str) -> None:
    for word, meaning in (
        ("any", f"count the {things} in any of these classes; top_pair+ is top pair or better"),
        ("all", f"count only the {things} that are in all of these"),
        ("none", f"leave out the {things} in these"),
    ):
        add_names(command, f"--{word}", f"--{word}-of", dest=f"{word}_of", help=meaning)


def add_given(command: ArgumentParser) -> None:
    meaning = "only the flops with all of these textures, such as two_tone,unpaired"
    add_names(command, "--given", dest="given", help=meaning)


def add_names(command: ArgumentParser, *flags: str, dest: str, help: str) -> None:
    command.add_argument(*flags, dest=dest, type=names, action="extend", metavar="A,B", help=help)


def add_method(command: ArgumentParser) -> None:
    add = command.add_argument
    add("--method", help="exact, simulate, or auto: exact where that is quick (default: auto)")
    add("--trials", type=number, metavar="N", help="simulate at least this many deals")
    add("--seed", type=number, metavar="N", help="makes a simulation repeatable")
