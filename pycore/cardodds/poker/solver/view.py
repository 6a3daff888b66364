"""What a solve says of one point: the hands that get there, what they do, and what it is worth."""

from collections.abc import Iterable, Sequence
from math import ceil, fsum, log10
from operator import mul
from typing import NamedTuple

from ...method import EXACT
from ...steps import Steps, as_part, gathered
from ..cards import CardSet, rename_suits
from ..equity.solve import solve as count_equity
from ..equity.spot import Detail, make_spot
from ..equity.tally import Tally
from ..ranges import Listed
from ..ranges.model import Weights
from ..table import Table
from .blockers import deals_of, met_by
from .boards import UNCHANGED
from .engine.records import PLAY
from .engine.walk import DEAL, DOWN, UP
from .lines import Position
from .passes import Walker
from .solve import Solve
from .store import Order

RARE = 0.001  # Play gets to a point less often than this "almost never".
MIXED = 0.1  # An action that a hand takes so often is one of its own.
UNMET = 1e-5  # Of the other range, a smaller part than this is lost in the rounding of floats.
DIGITS = 5  # of the first pot, past which a value is noise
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
    if len(hands) == 1:
        return hands[0]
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
    table: Table  # with the board there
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
    """The solve must have been measured."""
    # Once one has folded, the other can no longer give up, so values count from just before that.
    last = at.before if at.before and len(at.point.hand.live) < 2 else at
    floors = yield from solve.payoffs.of_folding(last.point.hand)
    order, passes = yield from _rows(solve, at)
    seats = [_Seat(solve, at, player, order[player]) for player in (0, 1)]
    reach = [seat.read_reach(passes[1 - seat.player][0]) for seat in seats]
    hands = [
        seat.holdings(passes[us][1], reach[1 - us], floors[us]) for us, seat in enumerate(seats)
    ]
    deals = fsum(hand.deals for hand in hands[0].values())
    chance = min(1.0, deals / deals_of(*(seat.dealt for seat in seats))) if deals else 0.0
    accuracy = max(solve.measure.exploitability, _slack(solve, at, hands))
    return View(at, solve.plan.spot.table._replace(board=at.board), hands, chance, accuracy)


class _Seat:
    """Reads one player's hands from the rows of a point."""

    def __init__(
        self, solve: Solve, at: Position, player: int, order: Sequence[CardSet | None]
    ) -> None:
        self.solve, self.player, batches = solve, player, solve.batches
        batch, row = batches.row_of(at)
        acts = range(len(at.point.actions) if at.point.player == player else 0)
        self._rows = [row, *(batches.row_of(at.after(action))[1] for action in acts)]
        self._has_reach = batches.flats[batch].reach[1 - player]
        back = [at.suits.index(suit) for suit in range(4)]
        places = [(h, n) for n, h in enumerate(order) if h]
        if at.suits != UNCHANGED:
            places = [(rename_suits(hand, back), place) for hand, place in places]
        self._places = dict(sorted(places, reverse=True))
        self.dealt = {hand: solve.plan.boards.weights[player][hand] for hand in self._places}

    def _columns(self, rows: bytes, numbers: Iterable[int]) -> list[tuple[float, ...]]:
        """For each hand, its figure in each of these rows."""
        columns = list(zip(*(self.solve.batches.row(rows, number) for number in numbers)))
        return [columns[place] for place in self._places.values()]

    def read_reach(self, rows: bytes) -> Weights:
        self._reach = self._columns(rows, (self._has_reach[row] for row in self._rows))
        return {
            hand: weight * own[0] for (hand, weight), own in zip(self.dealt.items(), self._reach)
        }

    def holdings(self, rows: bytes, others: Weights, given_up: float) -> dict[CardSet, Holding]:
        pot, weights = self.solve.payoffs.pot, self.solve.plan.spot.ranges[self.player]
        places = DIGITS - ceil(log10(pot))
        found, least = {}, UNMET * fsum(others.values())
        columns = self._reach, self._columns(rows, self._rows), met_by(self.dealt, others)
        for hand, (reach, *shares), worth, met in zip(self.dealt, *columns):
            met = met if met > least else 0
            value, *values = [
                round(x * pot / met - given_up, places) + 0.0 if met else 0.0 for x in worth
            ]
            whole = sum(shares)
            mix = [share / whole if whole else 1 / len(shares) for share in shares]
            deals = self.dealt[hand] * reach * met
            found[hand] = Holding(weights.get(hand, 0) * reach, deals, value, mix, values)
        return found


def _slack(solve: Solve, at: Position, hands: Sequence[dict[CardSet, Holding]]) -> float:
    """What the free hands that act here lose by their mix. It is larger where play seldom goes."""
    if at.point.player is None:
        return 0.0
    locked = solve.locked_at(at)
    free = [own for hand, own in hands[at.point.player].items() if hand not in locked]
    deals = fsum(own.deals for own in free)
    return fsum(own.deals * (max(own.values) - own.value) for own in free) / deals if deals else 0.0


def _rows(solve: Solve, at: Position) -> Steps[tuple[Order, list[list[bytes]]]]:
    """For each player's pass, the rows of the point's batch: with reach, and then with values."""
    if at.dealt is solve.plan.boards.first:
        return solve.first_order, solve.first_street
    store = next(store for store in solve.stores if store.holds(at.dealt))
    streets = {solve.batches.row_of(each)[0]: store.numbers[id(each.dealt)] for each in at.path()}
    walker, reads = Walker(store), []
    for us in 0, 1:
        walker.begin(us, PLAY)
        for batch, board in streets.items():
            walker.step(DOWN, board, batch)
        reads.append(walker.rows(batch))
        later = store.records[board]
        walker.step(DEAL | UP, board, batch, range(later.first_next, later.stop_next))
        reads.append(walker.rows(batch))
    order, rows = (yield from store.order_on(at.dealt)), (yield from gathered(reads))
    return order, [rows[:2], rows[2:]]


def equities(view: View) -> Steps[list[dict[CardSet, float]]]:
    """Each hand's against the other's hands here, if no more were bet."""
    if not view.chance:
        return [{}, {}]
    tally = yield from counted(view, ["combos"])
    return [{hand: part.equity for hand, part in tally.by_combo(us).items()} for us in (0, 1)]


def counted(view: View, details: Sequence[Detail] = ()) -> Steps[Tally]:
    """The showdowns of the hands that get here."""
    ranges = []
    for hands in view.hands:
        heaviest = max(own.weight for own in hands.values())
        ranges.append(Listed({h: max(TRACE, own.weight / heaviest) for h, own in hands.items()}))
    spot = yield from make_spot(view.table, ranges, details)
    return (yield from as_part(count_equity(spot, EXACT, backend="simd"), 0, 0))


def mean_equity(hands: dict[CardSet, Holding], equity: dict[CardSet, float]) -> float:
    return together(own._replace(value=equity.get(h, 0.0)) for h, own in hands.items()).value
