"""Reads `method`, `trials` and `seed`, for every request that can be simulated."""

from random import SystemRandom
from typing import TypedDict, get_args

from ..fields import Fields
from ..method import Method, MethodName

MOST_TRIALS = 10**9
LARGEST_SEED = 2**53 - 1  # the most that JavaScript holds exactly


class MethodKeys(TypedDict, total=False):
    method: MethodName
    """`auto`, the default, counts every deal where that is quick."""
    trials: int
    """The fewest deals that a simulation plays, up to a billion."""
    seed: int
    """Repeats a simulation, on the same back end and version."""


def read_method(fields: Fields, most_trials: int = MOST_TRIALS) -> Method:
    name = fields.choice("method", get_args(MethodName), "auto")
    trials = fields.whole("trials", least=1, most=most_trials) if fields.has("trials") else None
    return Method(name, trials, read_seed(fields))


def read_seed(fields: Fields) -> int:
    if fields.has("seed"):
        return fields.whole("seed", most=LARGEST_SEED)
    return SystemRandom().getrandbits(32)  # Python's own generator restarts with every snapshot.
