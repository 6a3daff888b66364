"""Counterfactual regret minimisation at one point, for four hands at a time.

A hand takes each action in proportion to its regret: how much better that action has done than
the hand's own mix. Regrets are discounted and never negative (DCFR+). It is the average of the
rounds' strategies, weighted towards the latest, that converges.
"""

from collections.abc import Sequence
from functools import reduce
from operator import add, mul
from typing import Any

from ....loops.trace import Array, after, each, function
from ....loops.vectors import LEAST_SHORT, larger, vector

# While learning, every hand takes every action at least so often. So both players also learn what
# to do in the lines that good play avoids.
TREMBLE = 2.0**-18
# Floats that are nearly 0 are slow, and WebAssembly cannot be told to drop them.
LEAST_REACH = 1e-12

Rows = tuple[Array, ...]  # one for each action


def total(terms: Any) -> Any:
    return reduce(add, terms)


def stored(store: Array, i: int, actions: Sequence[object]) -> list[Any]:
    """Four hands' weights for each action. None is 0, so hands without regrets mix evenly."""
    own = after(store, i * len(actions))
    return [larger(own[action], LEAST_SHORT) for action in range(len(actions))]


def divided(reach: Any, weights: Sequence[Any]) -> list[Any]:
    scale = reach / total(weights)
    return [weight * scale for weight in weights]


def mixed(values: Sequence[Any], weights: Sequence[Any]) -> Any:
    return total(map(mul, values, weights)) / total(weights)


@function
def act(
    width: int, reach: Array, actions: Rows, regrets: Array, averages: Array, gain: Any
) -> None:
    """Their hands take each action by their regrets, and that joins their average."""
    gain, keep = vector(gain), vector(1 - gain)
    for i in each(0, width):
        average = after(averages, i * len(actions))
        for action, share in enumerate(divided(reach[i], stored(regrets, i, actions))):
            actions[action][i] = larger(share, TREMBLE)
            average[action] = average[action] * keep + share * gain


@function
def learn(width: int, value: Array, actions: Rows, regrets: Array, keep: Any) -> None:
    """Our hands are worth their mix, and regret each action by how much more it is worth."""
    keep = vector(keep)
    for done in each(0, width):
        i = width - 1 - done  # Points learn from the last back, so the store is one stream.
        values, so_far = [action[i] for action in actions], stored(regrets, i, actions)
        value[i] = worth = mixed(values, so_far)
        regret = after(regrets, i * len(actions))
        for action in range(len(actions)):
            regret[action] = so_far[action] * keep + (values[action] - worth)


@function
def act_on_average(width: int, reach: Array, actions: Rows, averages: Array) -> None:
    for i in each(0, width):
        shares = divided(larger(reach[i], LEAST_REACH), stored(averages, i, actions))
        for action, share in zip(actions, shares):
            action[i] = share


@function
def play_average(width: int, value: Array, actions: Rows, averages: Array) -> None:
    for i in each(0, width):
        value[i] = mixed([action[i] for action in actions], stored(averages, i, actions))


@function
def combine(width: int, value: Array, actions: Rows, how: Any) -> None:
    """Our best action is the larger. Their actions, whose reach is in our values, add up."""
    for i in each(0, width):
        value[i] = reduce(how, [action[i] for action in actions])
