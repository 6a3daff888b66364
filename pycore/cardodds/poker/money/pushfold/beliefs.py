"""What a seat is taken to hold when it does what it never should.

Without that a spot which play never reaches would have no best reply, and whatever range stood
there would be a false threat to the seats before it.
"""

from functools import cache
from operator import mul

from ...games import GAMES
from ...ranges import Listed, read_range
from .table import CHANCES, ByClass, by_class

ANY: ByClass = [1.0] * len(CHANCES)
SLIP = 0.0002  # the chance that a seat plays, or folds, against its range
TIERS = ("3%", "10%", "30%", "100%")  # A slip is as likely to come from each of these.


def top(share: str) -> ByClass:
    hands = read_range(share, GAMES["holdem"], "hands")
    assert isinstance(hands, Listed)
    return by_class(hands.weights)


@cache
def slips() -> ByClass:
    """For each class, the chance that it plays by a slip: any may, and better ones more often."""
    tiers = [(hands, sum(map(mul, CHANCES, hands))) for hands in map(top, TIERS)]
    return [SLIP * sum(hands[at] / size for hands, size in tiers) / len(tiers) for at in range(169)]


def believed(play: ByClass) -> ByClass:
    return play if any(play) else slips()
