"""One hand from the hero's seat. Amounts are in the hand's currency or chips."""

from typing import NamedTuple

from ....steps import Steps
from ...hand.streets import RIVER
from ..hands import History
from ..record import money
from .all_ins import Reason, cashed_out, expected, is_all_in, obstacle
from .luck import Swing


class Outcome(NamedTuple):
    net: float
    adjusted: float
    showdown: bool
    equity: float | None = None  # of an all-in that was adjusted
    street: int = 0  # on which that equity is taken
    swings: tuple[Swing, ...] = ()
    not_adjusted: Reason | None = None
    call_gain: float | None = None  # of a call that ended the betting, against the cards shown


class Row(NamedTuple):
    hand: History
    file: str
    key: str
    hero: str | None  # None if the hero is not in this hand
    outcome: Outcome | None  # None also if the hand has no result


def outcome_of(hand: History, hero: str) -> Steps[Outcome | None]:
    betting, player = hand.betting, hand.betting.seats[hero]
    if not hand.results:  # some rooms stop writing when the hero folds
        lost = money(-player.paid - player.dead)
        return Outcome(lost, lost, showdown=False) if player.folded else None
    net, won = money(hand.results.net[hero]), hand.results.won.get(hero, 0)
    if len(betting.live) < 2 or player.folded:
        return Outcome(net, net, showdown=False)
    outcome = Outcome(net, net, showdown=True)
    caller, cost = betting.last_call or ("", 0)
    if not is_all_in(hand, hero):
        on_river = caller == hero and player.last_street == RIVER and not cashed_out(hand)
        return outcome._replace(call_gain=money(won - cost) if on_river else None)
    reason = obstacle(hand, hero)
    if reason or not (mean := (yield from expected(hand, hero))):
        return outcome._replace(not_adjusted=reason or "unseen_cards")
    return outcome._replace(
        adjusted=net + money(mean.chips - won),
        equity=mean.equity,
        street=betting.last_betting_street,
        swings=tuple([(money(gain), chance) for gain, chance in one] for one in mean.swings),
        call_gain=money(mean.chips - cost) if caller == hero else None,
    )
