"""One hand from the hero's seat. Amounts are in the hand's currency or chips."""

from typing import NamedTuple

from ....steps import Steps
from ..hands import Hand
from ..positions import positions
from ..record import UNIT, money
from .all_ins import RIVER, Reason, expected, is_all_in, obstacle
from .luck import Swing


class Outcome(NamedTuple):
    net: float
    adjusted: float
    showdown: bool
    equity: float | None = None  # of an all-in that was adjusted
    swings: tuple[Swing, ...] = ()
    not_adjusted: Reason | None = None
    call_gain: float | None = None  # of a call that ended the betting, against the cards shown


class Row(NamedTuple):
    hand: Hand
    file: str
    key: str
    hero: str | None  # None if the hero is not in this hand
    outcome: Outcome | None  # None also if the hand has no result

    @property
    def position(self) -> str:
        return positions(self.hand.record)[self.hero] if self.hero else ""


def outcome_of(hand: Hand, hero: str) -> Steps[Outcome | None]:
    if not hand.results:
        return None
    betting, (won, nets, rake, _) = hand.betting, hand.results
    net = money(nets[hero])
    if len(betting.live) < 2 or hero not in betting.live:
        return Outcome(net, net, showdown=False)
    outcome = Outcome(net, net, showdown=True)
    after_rake = 1 - rake / betting.pot if 0 < rake < betting.pot else 1.0
    caller, cost = betting.last_call or ("", 0)
    if not is_all_in(hand, hero):
        on_river = betting.seats[hero].last_street == RIVER and not hand.record.stated.deals
        gain = money(won.get(hero, 0) / after_rake - cost)
        return outcome._replace(call_gain=gain if caller == hero and on_river else None)
    reason = obstacle(hand, hero)
    if reason or not (mean := (yield from expected(hand, hero))):
        return outcome._replace(not_adjusted=reason or "unseen_cards")
    scale = after_rake / UNIT
    return outcome._replace(
        adjusted=net - money(won.get(hero, 0)) + mean.chips * scale,
        equity=mean.equity,
        swings=tuple([(gain * scale, chance) for gain, chance in one] for one in mean.swings),
        call_gain=money(mean.chips - cost) if caller == hero else None,
    )
