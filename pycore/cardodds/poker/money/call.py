"""Call or fold: what matching the highest bet gains, pot by pot."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ...method import Estimate, Method
from ...steps import Steps
from ..equity.solve import solve
from ..equity.spot import Spot
from ..equity.tally import Tally
from ..hand.hand import Hand
from ..hand.pots import Players, Result
from .allin import AllIn, contested, means, results, settle
from .by_hand import ByHand, HandGain, can_judge_hands, judge_hands
from .price import ROUNDING, Price, Verdict, verdict
from .prizes import Tournament
from .worth import Worth


class InPrizes(NamedTuple):
    """A choice in a tournament: the player's mean prize in each case, and the gain of playing."""

    folded: float
    won: float
    lost: float
    gain: Estimate
    break_even: float | None  # the equity at which it gains nothing, if equity matters


class Call(NamedTuple):
    caller: int
    price: Price
    is_all_in: bool  # whether the caller can neither bet nor be bet at again
    called: AllIn
    equity: Estimate  # the caller's share of all that they can take back
    verdict: Verdict  # on all the caller's hands together; in prizes, where there are any
    in_prizes: InPrizes | None
    by_hand: ByHand | None  # likewise


def break_even(equity: float, gain: float, swing: float, at_stake: float) -> float | None:
    """The equity that gains nothing, where `swing` is what winning gains over losing."""
    return equity - gain / swing if swing > ROUNDING * at_stake else None


def price_of(hand: Hand[float], caller: int) -> Price:
    pots = hand.matched().pots()
    cost = pots.stakes[caller] - hand.players[caller].paid
    return Price(cost, pots.at_stake(caller) + pots.returned[caller])


def call(spot: Spot, hand: Hand[float], caller: int, method: Method) -> Steps[Call]:
    """The spot's players have the hand's first seats. The others among them match the bet."""
    price, tournament = price_of(hand, caller), Worth(hand.setting).tournament
    matched, folded = hand.matched(), hand.after("fold", seat=caller).matched()
    # A fold costs no chips, but what it leaves in prizes depends on the others' showdown.
    spot = contested(spot, pots := matched.pots(), *[folded.pots()] * bool(tournament))
    judged = can_judge_hands(spot, caller)
    tally = yield from solve(spot._replace(by_hand=caller if judged else None), method)
    called = yield from settle(tally, matched, tournament)
    equity = Estimate(*(figure / price.final_pot for figure in called.chips[caller]))
    in_prizes, by_hand, span = None, None, price.final_pot
    gains: Iterable[float] = (pots.paid(result)[caller] - price.cost for result in results(tally))
    if tournament:
        span = tournament.span
        rows = yield from _prizes(tally, matched, folded, caller, tournament)
        *cases, gain = yield from means(tally, rows, [span] * 4)
        gave_up, won, lost = (case.mean for case in cases)
        needed = break_even(equity.mean, gain.mean, won - lost, span)
        in_prizes, gains = InPrizes(gave_up, won, lost, gain, needed), (row[-1] for row in rows)
    if judged:
        splits = (split for split, _ in tally.each_split())
        worth = defaultdict(float, zip(splits, gains)).__getitem__  # Any other split has no weight.
        hands = {hand: HandGain(*found) for hand, found in tally.mean_by_hand(worth, span).items()}
        by_hand = yield from judge_hands(
            spot, caller, hands, lambda some: tally.mean_among(some, worth, span), span
        )
    whole = verdict(in_prizes.gain if in_prizes else price.gain(equity), span)
    is_all_in = not (matched.players[caller].stack and matched.can_bet)
    return Call(caller, price, is_all_in, called, equity, whole, in_prizes, by_hand)


def _prizes(
    tally: Tally, called: Hand[float], left: Hand[float], caller: int, tournament: Tournament
) -> Steps[list[list[float]]]:
    """For each result, the caller's prize if they have `left`, won and lost, and a call's gain."""

    def cases(result: Result) -> list[tuple[Hand[float], Result]]:
        winning, losing = (_decided(result, caller, won, len(called.live)) for won in (True, False))
        return [(left, result), (called, winning), (called, losing), (called, result)]

    values = yield from tournament.values(case for r in results(tally) for case in cases(r))
    own = (value[caller] for value in values)
    return [[fold, won, lost, mean - fold] for fold, won, lost, mean in zip(own, own, own, own)]


def _decided(result: Result, caller: int, won: bool, seats: int) -> Result:
    """The same showdown, but with the caller's hand the best or the worst."""

    def shares(players: Players) -> Sequence[float]:
        rivals = (
            (caller,) if won and caller in players else tuple(p for p in players if p != caller)
        )
        return result(rivals) if len(rivals) > 1 else [seat in rivals for seat in range(seats)]

    return shares
