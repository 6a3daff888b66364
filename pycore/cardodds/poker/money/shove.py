"""Shove or fold, against one opponent who calls with some hands and folds the rest."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from ...method import AUTO, Estimate, Method
from ...steps import Steps
from ..cards import CardSet
from ..equity.solve import solve
from ..equity.splits import Split
from ..equity.spot import Choices, Spot
from ..equity.tally import Tally
from ..hand.pots import NO_RAKE, Pot, Pots, Rake, heads_up, split
from ..live import LiveRange
from ..ranges.model import at_once
from .by_hand import ByHand, HandGain, can_judge_hands, judge_hands
from .call import break_even
from .folds import Reception, calling, receptions
from .price import ROUNDING
from .prizes import Tournament

SHARES = (0, 0.25, 0.5, 0.75, 1)  # all that one of two players can take, hi/lo included


class Bets(NamedTuple):
    pot: float  # all that is in the middle before the shove
    bet: float  # what the shover adds
    call: float  # what the opponent must add
    rake: Rake = NO_RAKE  # of a showdown
    has_flop: bool = False  # without one, a pot won by a fold pays no rake


class Payoffs(NamedTuple):
    """What a shove gains over folding, in chips or in prizes."""

    steal: float  # if the opponent folds
    called: Mapping[float, float]  # by the shover's share of the pot
    folded: float = 0  # what folding leaves

    @property
    def span(self) -> float:
        return self.called[1] - self.called[0]

    @property
    def at_stake(self) -> float:
        return self.folded + self.span

    def of_split(self, split: Split) -> float:
        return self.called[split[0][0]]

    def gain(self, called: float, showdown: Estimate | None) -> Estimate:
        """Given how often the shove is called, and what it gains then."""
        mean, stderr = showdown or Estimate(0)
        return Estimate((1 - called) * self.steal + called * mean, called * stderr)


class Worth(NamedTuple):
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
    fold: float
    tally: Tally | None  # of the deals that are called
    in_chips: Worth
    in_prizes: Worth | None
    by_hand: ByHand | None  # in prizes, where there are any


def shove(
    spot: Spot,
    calls: Choices,
    bets: Bets,
    method: Method = AUTO,
    tournament: Tournament | None = None,
) -> Steps[Shove]:
    """The first seat shoves. A tournament's stacks are those behind before it does."""
    ours, held = yield from spot.choices([0, 1])
    calls = yield from calling(held, calls)
    if not (met := (yield from receptions(ours, held, calls))):
        raise spot.no_legal_deal()
    called, tally = min(1.0, sum(share * often for share, often in met.values())), None
    if called:
        tally = yield from solve(_when_called(spot, calls), method)
    in_chips, in_prizes, by_hand = _worth(_in_chips(bets), called, tally), None, None
    if tournament:
        in_prizes = _worth((yield from _in_prizes(bets, tournament)), called, tally)
    if can_judge_hands(spot, 0):
        by_hand = yield from _by_hand(spot, (in_prizes or in_chips).payoffs, met, tally)
    return Shove(1 - called, tally, in_chips, in_prizes, by_hand)


def _when_called(spot: Spot, calls: Choices) -> Spot:
    shover, caller = spot.seats
    if not caller.hand:
        live = LiveRange(len(calls.hands), lambda: at_once(calls.hands), calls.weights, None)
        caller = caller._replace(live=live)
    by_hand = 0 if can_judge_hands(spot, 0) else None
    return spot._replace(seats=(shover, caller), pots=((0, 1),), by_hand=by_hand)


def _pots(bets: Bets) -> tuple[Pots[float], Pots[float], Pots[float]]:
    """If the shover folds, if the opponent folds, and if there is a call."""
    called = Pots((bets.bet, bets.call), (Pot(sum(bets[:3]), (0, 1)),), (0.0, 0.0))
    rake = bets.rake if bets.has_flop else NO_RAKE
    # What matches the opponent's bet is raked. An earlier bet of ours that they refuse is not.
    matched, refused = max(0.0, bets.bet - bets.call), max(0.0, bets.call - bets.bet)
    they_fold = split([matched, 0.0], bets.pot, out=1)._replace(uncalled=min(refused, bets.pot))
    we_fold = split([0.0, 0.0], bets.pot, out=0)
    return we_fold.raked(rake), they_fold.raked(rake), called.raked(bets.rake)


def _in_chips(bets: Bets) -> Payoffs:
    _, they_fold, called = _pots(bets)
    gains = {share: called.paid(heads_up(share))[0] - bets.bet for share in SHARES}
    return Payoffs(they_fold.returned[0] - they_fold.stakes[0], gains)


def _in_prizes(bets: Bets, tournament: Tournament) -> Steps[Payoffs]:
    we_fold, they_fold, called = _pots(bets)
    cases = [
        (we_fold, heads_up(0)),
        (they_fold, heads_up(1)),
        *((called, heads_up(s)) for s in SHARES),
    ]
    yield from tournament.prepare(tournament.ending(*case) for case in cases)
    folded, steal, *showdowns = (tournament.values(*case)[0] for case in cases)
    gains = {share: value - folded for share, value in zip(SHARES, showdowns)}
    return Payoffs(steal - folded, gains, folded)


def _worth(payoffs: Payoffs, called: float, tally: Tally | None) -> Worth:
    if not tally:
        return Worth(payoffs, None, payoffs.gain(0, None), None)
    showdown = tally.mean(payoffs.of_split, payoffs.span)
    gain = payoffs.gain(called, showdown)
    needed = break_even(tally.equity(0).mean, gain.mean, called * payoffs.span, payoffs.at_stake)
    return Worth(payoffs, showdown, gain, needed)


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
