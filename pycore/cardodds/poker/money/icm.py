"""The independent chip model, by Malmuth and Harville: what stacks are worth in prizes.

A player wins as often as their share of the chips. Each later place is decided in the same way
among those who are left.
"""

from collections import defaultdict
from collections.abc import Sequence
from math import comb

from ...steps import Progress, Steps

MOST_PLAYERS = 100
ALWAYS_COUNTED = 18  # players, however many places are paid
WORK_BETWEEN_PAUSES = 10_000


def work(players: int, places: int) -> int:
    """The terms that `place_chances` adds: each player left, for each set that finishes above."""
    return sum(comb(players, above) * (players - above) for above in range(min(players, places)))


MOST_WORK = work(ALWAYS_COUNTED, ALWAYS_COUNTED)


def most_places(players: int) -> int:
    """The most paid places that can be counted for this many players."""
    return max(places for places in range(players + 1) if work(players, places) <= MOST_WORK)


def place_chances(stacks: Sequence[float], places: int) -> Steps[list[list[float]]]:
    """For each of the first places, each player's chance of it. Every stack is above 0.

    The order of those who finish above a place does not matter to it, so sets stand for orders.
    """
    players = [(player, 1 << player, stack) for player, stack in enumerate(stacks)]
    done, pause, total = 0, WORK_BETWEEN_PAUSES, work(len(stacks), places)
    chances: list[list[float]] = []
    finished = {0: 1.0}
    for _ in range(min(places, len(stacks))):
        here, following = [0.0] * len(stacks), defaultdict[int, float](float)
        for above, chance in finished.items():
            left = [player for player in players if not above & player[1]]
            # Summed afresh: taking a huge stack from a total would lose the tiny ones.
            per_chip = chance / sum([stack for _, _, stack in left])
            for player, bit, stack in left:
                here[player] += (next_in := per_chip * stack)
                if len(chances) < places - 1:
                    following[above | bit] += next_in
            if (done := done + len(left)) >= pause:
                pause += WORK_BETWEEN_PAUSES
                yield Progress(done / total)
        chances.append(here)
        finished = following
    return chances


def finishes(
    stacks: Sequence[float], places: int, lost: Sequence[float] = ()
) -> Steps[list[list[float]]]:
    """For each player, the chance of each of the first places.

    Players without chips take the last places. Of those, one who has just `lost` more finishes
    higher, and equals share.
    """
    alive = [player for player, stack in enumerate(stacks) if stack]
    chances = yield from place_chances([stacks[player] for player in alive], places)
    rows = [[0.0] * places for _ in stacks]
    for player, row in zip(alive, zip(*chances)):
        rows[player][: len(row)] = row
    out = {p: lost[p] if p < len(lost) else 0 for p, stack in enumerate(stacks) if not stack}
    for player, loss in out.items():
        first = len(alive) + sum(other > loss for other in out.values())
        equals = sum(other == loss for other in out.values())
        for place in range(first, min(places, first + equals)):
            rows[player][place] = 1 / equals
    return rows


def worth(chances: Sequence[float], prizes: Sequence[float]) -> float:
    return sum(chance * prize for chance, prize in zip(chances, prizes))


def values(
    stacks: Sequence[float], prizes: Sequence[float], lost: Sequence[float] = ()
) -> Steps[list[float]]:
    """Each player's mean prize."""
    return [worth(row, prizes) for row in (yield from finishes(stacks, len(prizes), lost))]
