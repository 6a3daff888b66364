"""The records that the loops read. A pass is made for one player, "us", against "them"."""

from typing import Any, NamedTuple

from ....loops.trace import Array


class Board(NamedTuple):
    """The first board, or one that follows it. It stands for all that differ only by suits."""

    first_next: int
    stop_next: int
    cards_left: int  # once both hands are dealt
    first_image: int  # the renamings of suits that give each board it stands for
    stop_image: int
    first_lock: int
    stop_lock: int


class Side(NamedTuple):
    """A player's hands on a board, from the weakest up, without those that it blocks."""

    width: int  # in vectors
    hands: int  # where they start, in vectors
    store: int  # where their regrets and averages start


class Place(NamedTuple):
    """A hand on a board. All but its number are indexes of running sums: see `endings.py`."""

    number: int  # in its range
    last_high: int  # the last before it in its own range with its higher card
    last_low: int
    same: int  # the other range's very same hand
    all_high: int  # all of the other range with its higher card
    all_low: int
    below: int  # the other range's weaker hands
    below_high: int
    below_low: int
    up_to: int  # its weaker and equal hands
    up_to_high: int
    up_to_low: int


class Batch(NamedTuple):
    """The betting of one street after four earlier lines. Each point has a row of scratch.

    On the way down a row holds the chance that each of their hands plays to the point, its reach.
    On the way up it holds the value of each of ours. The first four rows begin the street.
    """

    rows: int
    reach: int  # a table of the four lines' reach, with a vector for each hand's number
    values: int  # the same, of their values
    lines: int  # the four rows in the street before
    first_choice: int
    stop_choice: int
    first_fold: int
    first_showdown: int
    stop_ending: int
    first_next: int
    stop_next: int


class Choice(NamedTuple):
    """A point with more than one action."""

    row: int
    reach: int  # the row that has it: our own actions leave their reach as it is
    player: int
    actions: int
    first_action: int  # the row of the point that it leads to. The others follow it.
    slot: int  # the player's actions before it on this street


class Lock(NamedTuple):
    choice: int
    shares: int  # by hand's number: how much of it is free, then how much takes each action


class Tables(NamedTuple):
    scratch: Array
    regrets: Array
    averages: Array
    boards: Array
    sides: Array
    places: Array
    weights: Array  # in the order of `places`
    images: Array  # for each player, where a renaming starts in `renamed`
    renamed: Array
    locks: Array
    shares: Array
    batches: Array
    choices: Array
    fours: Array  # four rows, and then the rows that have their reach
    payoffs: Array  # for each four endings: a vector for a loss, a tie and a win


# What a pass does with our choices: learns from them, takes the best, or plays the average.
LEARN, BEST, PLAY = range(3)


class Pass(NamedTuple):
    us: int
    mode: int
    stride: int  # vectors in a row. A table has four times as many.
    keep: Any  # of the regrets so far
    gain: Any  # this round's weight in the average
    most_actions: int
