"""Shove or fold, against one opponent who calls with some hands and folds the rest."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

from ...method import Estimate, Method
from ...steps import Steps, at_once
from ..cards import CardSet
from ..equity.solve import solve
from ..equity.splits import Split
from ..equity.spot import Choices, Spot
from ..equity.tally import Tally
from ..hand.hand import Hand
from ..hand.pots import heads_up
from ..live import LiveRange
from .by_hand import ByHand, HandGain, can_judge_hands, judge_hands
from .call import break_even
from .folds import Reception, calling, receptions
from .price import ROUNDING
from .worth import Worth

SHARES = (0, 0.25, 0.5, 0.75, 1)  # all that one of two players can take, hi/lo included


class Payoffs(NamedTuple):
    """What a shove gains over folding, in chips or in prizes."""

    steal: float  # if the opponent folds
    called: Mapping[float, float]  # by the shover's share of the pot
    folded: float  # what folding leaves

    @property
    def span(self) -> float:
        return self.called[1] - self.called[0]

    @property
    def at_stake(self) -> float:
        return abs(self.folded) + self.span

    def of_split(self, split: Split) -> float:
        return self.called[split[0][0]]

    def gain(self, called: float, showdown: Estimate | None) -> Estimate:
        """Given how often the shove is called, and what it gains then."""
        mean, stderr = showdown or Estimate(0)
        return Estimate((1 - called) * self.steal + called * mean, called * stderr)


class Outcome(NamedTuple):
    payoffs: Payoffs
    showdown: Estimate | None  # the gain when called, if it ever is
    gain: Estimate
    break_even: float | None  # the equity when called at which the shove gains nothing

    @property
    def folds_needed(self) -> float | None:
        """How often the opponent must fold to break even, with the same equity when called."""
        if not self.showdown:
            return None
        loss = -self.showdown.mean
        return (
            loss / (self.payoffs.steal + loss) if loss > ROUNDING * self.payoffs.at_stake else 0.0
        )


class Shove(NamedTuple):
    before: Hand[float]
    matched: Hand[float]
    fold: float
    tally: Tally | None  # of the deals that are called
    in_chips: Outcome
    in_prizes: Outcome | None
    by_hand: ByHand | None  # in prizes, where there are any


def shove(
    spot: Spot, calls: Choices, hand: Hand[float], total: float, method: Method
) -> Steps[Shove]:
    """The first seat raises to `total`, and the second answers. Any others have folded."""
    ours, held = yield from spot.choices([0, 1])
    calls = yield from calling(held, calls)
    if not (met := (yield from receptions(ours, held, calls))):
        raise spot.no_legal_deal()
    called, tally = min(1.0, sum(share * often for share, often in met.values())), None
    if called:
        tally = yield from solve(_when_called(spot, calls), method)
    raised = hand.after("raise", total, 0)
    ends = hand.after("fold", seat=0), raised.after("fold", seat=1), raised.matched()
    chips = yield from _payoffs(Worth(replace(hand.setting, prizes=())), *ends)
    in_chips, in_prizes, by_hand = _outcome(chips, called, tally), None, None
    if hand.setting.prizes:
        in_prizes = _outcome((yield from _payoffs(Worth(hand.setting), *ends)), called, tally)
    if can_judge_hands(spot, 0):
        by_hand = yield from _by_hand(spot, (in_prizes or in_chips).payoffs, met, tally)
    return Shove(hand, ends[-1], 1 - called, tally, in_chips, in_prizes, by_hand)


def _when_called(spot: Spot, calls: Choices) -> Spot:
    shover, caller = spot.seats
    if not caller.hand:
        live = LiveRange(len(calls.hands), lambda: at_once(calls.hands), calls.weights, None)
        caller = caller._replace(live=live)
    by_hand = 0 if can_judge_hands(spot, 0) else None
    return spot._replace(seats=(shover, caller), pots=((0, 1),), by_hand=by_hand)


def _payoffs(
    worth: Worth, we_fold: Hand[float], they_fold: Hand[float], called: Hand[float]
) -> Steps[Payoffs]:
    cases = [(we_fold, 0), (they_fold, 1), *((called, share) for share in SHARES)]
    values = yield from worth.of([(end, heads_up(share)) for end, share in cases])
    folded, steal, *showdowns = (value[0] for value in values)
    gains = {share: value - folded for share, value in zip(SHARES, showdowns)}
    return Payoffs(steal - folded, gains, folded)


def _outcome(payoffs: Payoffs, called: float, tally: Tally | None) -> Outcome:
    if not tally:
        return Outcome(payoffs, None, payoffs.gain(0, None), None)
    showdown = tally.mean(payoffs.of_split, payoffs.span)
    gain = payoffs.gain(called, showdown)
    needed = break_even(tally.equity(0).mean, gain.mean, called * payoffs.span, payoffs.at_stake)
    return Outcome(payoffs, showdown, gain, needed)


def _by_hand(
    spot: Spot, payoffs: Payoffs, met: Mapping[CardSet, Reception], tally: Tally | None
) -> Steps[ByHand]:
    showdowns = tally.mean_by_hand(payoffs.of_split, payoffs.span) if tally else {}
    hands = {
        hand: HandGain(share, payoffs.gain(called, showdowns[hand][1] if called else None))
        for hand, (share, called) in met.items()
        if hand in showdowns or not called  # A short simulation may never deal a hand.
    }

    def among(some: Iterable[CardSet]) -> Estimate:
        some = list(some)
        shares = [met[hand].share for hand in some]
        called = sum(share * met[hand].called for share, hand in zip(shares, some)) / sum(shares)
        showdown = tally.mean_among(some, payoffs.of_split, payoffs.span) if tally else None
        return payoffs.gain(called, showdown)

    return (yield from judge_hands(spot, 0, hands, among, payoffs.at_stake))
