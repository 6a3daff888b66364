"""The flags of a tournament, for every command that takes prizes."""

from argparse import ArgumentParser

from ..api import Reply
from .chips import add_amounts
from .values import number

OTHERS = {f"other_{key}": key for key in ("stacks", "players", "average", "bounty")}


def add_tournament(command: ArgumentParser, prizes: str, required: bool = False) -> None:
    add_amounts(command, "--prizes", prizes, required)
    add_amounts(command, "--bounties", "the cash on each head, in the order of the stacks")
    add = command.add_argument
    add("--paid-now", type=number, metavar="P", help="of a bounty: 0.5 (default), or 1 if plain")
    add_amounts(command, "--other-stacks", "the stacks at other tables")
    add("--other-players", type=number, metavar="N", help="or how many play at other tables")
    add("--other-average", type=number, metavar="N", help="and their average stack")
    add("--other-bounty", type=number, metavar="N", help="their average bounty")


def with_others(arguments: Reply) -> Reply:
    """The arguments as a request."""
    request = {key: value for key, value in arguments.items() if key not in OTHERS}
    return request | {"others": {key: arguments[flag] for flag, key in OTHERS.items()}}
