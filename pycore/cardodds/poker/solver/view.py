"""What a solve says of one point: the hands that get there, what they do, and what it is worth."""

from collections.abc import Iterable, Sequence
from math import fsum
from operator import mul
from typing import NamedTuple

from ...method import EXACT
from ...steps import Steps, as_part
from ..cards import CardSet, card_set, rename_suits
from ..equity.solve import solve as count_equity
from ..equity.spot import make_spot
from ..ranges import Listed
from .engine.records import PLAY
from .engine.walk import DEAL, DOWN, UP
from .lines import Position
from .passes import Walker
from .solve import Solve, met_by

RARE = 0.001  # Play gets to a point less often than this "almost never".
MIXED = 0.1  # An action that a hand takes so often is one of its own.
UNMET = 1e-5  # Of the other range, a smaller part than this is lost in the rounding of floats.
TRACE = 1e-9  # of the heaviest hand, so that a hand that is not there still has an equity


class Holding(NamedTuple):
    """A hand, or several together. A value is what it gains from here on, over giving up now."""

    weight: float  # in the range here
    deals: float  # the same, times the other range's hands that it can meet
    value: float
    frequencies: Sequence[float] = ()  # of each action, if it is to act
    values: Sequence[float] = ()


def together(hands: Iterable[Holding]) -> Holding:
    hands = list(hands)
    deals = [hand.deals for hand in hands]
    weights = deals if any(deals) else [1.0] * len(deals)
    whole = fsum(weights)

    def mean(figures: Iterable[float]) -> float:
        return sum(map(mul, figures, weights)) / whole

    here, _, value, frequencies, values = zip(*hands)
    by_action = (list(map(mean, zip(*each))) for each in (frequencies, values))
    return Holding(fsum(here), fsum(deals), mean(value), *by_action)


class View(NamedTuple):
    at: Position
    hands: list[dict[CardSet, Holding]]  # each player's, from high to low
    chance: float  # that the actions so far are taken, given the board
    accuracy: float  # Values of actions that are nearer than this may be in either order.

    @property
    def is_rare(self) -> bool:
        return self.chance < RARE

    def toss_ups(self, hand: Holding) -> list[int]:
        """The actions that may be the hand's best."""
        least = max(hand.values, default=0) - self.accuracy
        actions = enumerate(zip(hand.values, hand.frequencies))
        return [n for n, (value, frequency) in actions if value >= least or frequency >= MIXED]


def look(solve: Solve, at: Position) -> Steps[View]:
    """The solve must hold the point, and have been measured."""
    floors = yield from solve.payoffs.of_folding(at.point.hand)
    store, actor, board = solve.store, at.point.player, card_set(at.board)
    batch, row = store.row_of(at)
    flat, passes = store.batches.flats[batch], [_rows(solve, at, us) for us in (0, 1)]
    options = [store.row_of(at.after(n))[1] for n in range(len(at.point.actions))]
    back = [at.suits.index(suit) for suit in range(4)]

    def read(rows: bytes, row: int, player: int) -> dict[CardSet, float]:
        found = store.by_hand(rows, row, at.dealt, player)
        return {rename_suits(hand, back): figure for hand, figure in found.items()}

    def reach(player: int, row: int) -> dict[CardSet, float]:
        return read(passes[1 - player][0], flat.reach[1 - player][row], player)

    reached = [reach(player, row) for player in (0, 1)]
    here = [{h: own[h] * r for h, r in hands.items()} for own, hands in zip(store.weights, reached)]
    hands: list[dict[CardSet, Holding]] = []
    for us, (_, value_rows) in enumerate(passes):
        own = options if us == actor else []
        shares = [reach(us, each) for each in own]
        worth = [read(value_rows, each, us) for each in (row, *own)]
        order, least = sorted(here[us], reverse=True), UNMET * fsum(here[1 - us].values())
        hands.append({})
        for hand, met in zip(order, met_by(order, here[1 - us])):
            scale, floor = (solve.payoffs.pot / met, floors[us]) if met > least else (0, 0)
            value, *values = (figures[hand] * scale - floor for figures in worth)
            mix = [share[hand] for share in shares]
            whole = sum(mix)
            mix = [part / whole if whole else 1 / len(mix) for part in mix]
            weight = solve.plan.spot.ranges[us].get(hand, 0) * reached[us][hand]
            deals = here[us][hand] * met * bool(scale)
            hands[us][hand] = Holding(weight, deals, value, mix, values)
    ours, theirs = ({h: w for h, w in own.items() if not h & board} for own in store.weights)
    possible = fsum(map(mul, ours.values(), met_by(ours, theirs)))
    deals = fsum(hand.deals for hand in hands[0].values())
    chance = min(1.0, deals / possible) if deals else 0.0
    return View(at, hands, chance, max(solve.measure.exploitability, _slack(solve, at, hands)))


def _slack(solve: Solve, at: Position, hands: Sequence[dict[CardSet, Holding]]) -> float:
    """What the free hands that act here lose by their mix. It is larger where play seldom goes."""
    if at.point.player is None:
        return 0.0
    locked = solve.store.locked.get(tuple(at.line()), ())
    free = [own for hand, own in hands[at.point.player].items() if hand not in locked]
    deals = fsum(own.deals for own in free)
    return fsum(own.deals * (max(own.values) - own.value) for own in free) / deals if deals else 0.0


def _rows(solve: Solve, at: Position, us: int) -> Sequence[bytes]:
    """The rows of the point's batch, with their reach and then with our values."""
    store, path = solve.store, at.path()
    streets = {store.row_of(each)[0]: store.numbers[id(each.dealt)] for each in path}
    if len(streets) == 1:
        return solve.first_street[us]
    walker = Walker(store)
    walker.begin(us, PLAY)
    for batch, board in streets.items():
        walker.step(DOWN, board, batch)
    reach, later = walker.rows(batch), store.records[board]
    walker.step(DEAL | UP, board, batch, range(later.first_next, later.stop_next))
    return reach, walker.rows(batch)


def equities(solve: Solve, view: View) -> Steps[list[dict[CardSet, float]]]:
    """Each hand's against the other's hands here, if no more were bet."""
    if not view.chance:
        return [{}, {}]
    ranges = []
    for hands in view.hands:
        heaviest = max(own.weight for own in hands.values())
        ranges.append(Listed({h: max(TRACE, own.weight / heaviest) for h, own in hands.items()}))
    spot = yield from make_spot(
        solve.plan.spot.table._replace(board=view.at.board), ranges, ["combos"]
    )
    tally = yield from as_part(count_equity(spot, EXACT), 0, 0)
    return [{hand: part.equity for hand, part in tally.by_combo(us).items()} for us in (0, 1)]


def mean_equity(hands: dict[CardSet, Holding], equity: dict[CardSet, float]) -> float:
    return together(own._replace(value=equity.get(h, 0.0)) for h, own in hands.items()).value
