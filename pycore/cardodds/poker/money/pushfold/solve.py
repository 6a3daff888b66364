"""Finds the equilibrium, a stretch at a time, with how far from it the play still is."""

from collections.abc import Sequence

from ....errors import InputError
from ....planes.backends import simd
from ....steps import Steps
from .heads_up import HeadsUp
from .sampled import Sampled
from .solution import Solution
from .table import load
from .tree import Tree, Turn

SHOWN_DEALS = 400  # in a round, for a rare turn that is looked at

# Each `improve` gives a closer solution, until one is final. `sharpen` then gives it a best reply
# at some turns, however rarely they come.
Solver = HeadsUp | Sampled


def solver_of(tree: Tree, seed: int = 0) -> Steps[Solver]:
    """For a tree that has been grown."""
    if tree.seats > 2:
        if not (machine := simd()):  # In plain Python it would take hours.
            message = "Three seats or more need WebAssembly SIMD, which cannot run here."
            raise InputError("stacks", f"{message} Update the browser, or solve heads-up.")
        return Sampled(tree, machine, seed)
    exact = HeadsUp((yield from load()))
    yield from exact.start(tree)
    return exact


def solved(tree: Tree, turns: Sequence[Turn] = ()) -> Steps[Solution]:
    """The final solution, in which some turns are fit to be shown however rarely they come."""
    solver = yield from solver_of(tree)
    while not (solution := (yield from solver.improve())).is_final:
        pass
    return (yield from solver.sharpen(solution, turns, SHOWN_DEALS))
