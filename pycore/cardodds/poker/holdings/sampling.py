"""Random hands of one range, one to a lane, for counting classes where an exact count is slow."""

from ...method import Estimate, standard_error
from ...planes.backends import BIGINT
from ...planes.bigint import planes_of
from ...planes.logic import Plane, Planes
from ...steps import Progress, Steps
from ..cards import CardSet
from ..equity.sample.dealer import Dealer
from ..equity.spot import Seat, Spot
from ..games import Game
from ..live import LiveRange

LANES = 1 << 13
FULL = (1 << LANES) - 1
TRIALS = 150_000  # for a margin of a quarter of a point at most


def dealer_of(live: LiveRange, game: Game, known: CardSet, seed: int) -> Dealer:
    """On big ints, which is where the classes are worked out."""
    spot = Spot(game, 0, game.deck & ~known, (Seat("", live, None),), frozenset(), ())
    return Dealer(spot, BIGINT, BIGINT.dice(seed))


def random_hands(dealer: Dealer, progress: Progress) -> Steps[tuple[Planes, Plane]]:
    """The planes of the cards held, and the lanes that have a hand."""
    dealt = yield from dealer.deal(LANES, {}, progress, to_come=0)
    return planes_of(dealt.hands[0]), planes_of(dealt.boards.legal)[0]


def estimate(hits: float, trials: float) -> Estimate:
    chance = hits / trials
    return Estimate(chance, standard_error(trials, chance * (1 - chance)))
