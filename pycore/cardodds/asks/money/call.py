"""What a call gains over a fold, pot by pot, and for a range hand by hand.

Everyone in `players` matches the highest bet, as far as their stack goes, and shows down. A player
who is taken to fold belongs in `folded`. The reply is that of `allin` after the call, with more.
"""

from typing import NotRequired, TypedDict

from ...errors import InputError
from ...fields import Fields
from ...poker.money.call import Call, call
from ...steps import Steps
from ..equity.spot import SpotKeys, read_spot
from ..method import MethodKeys, read_method
from .chips import check_chips, read_amount, read_each, read_stacks, written
from .money_reply import (
    AllInReply,
    HandGains,
    RangeVerdict,
    advice,
    all_in_reply,
    extra_equity,
    hand_gains,
)
from .price_reply import PriceReply, price_reply
from .rake import RakeKey
from .stakes import read_hand
from .tournament_keys import TournamentKeys


class Request(SpotKeys, MethodKeys, TournamentKeys):
    bets: list[float]
    """What each player has in now: `[0, 50]` faces a bet, and `[50, 150]` a raise."""
    caller: NotRequired[int]
    """The index of the player who decides. Default 0."""
    pot: NotRequired[float]
    """From before the bets. Default 0."""
    folded: NotRequired[list[float]]
    """The stakes of players who have left the hand."""
    stacks: NotRequired[list[float | None]]
    """From before the bets. `null`, or no list, covers any bet. With `prizes` all are needed, and
    everyone else's follow."""
    rake: NotRequired[RakeKey]


class CallInPrizes(TypedDict):
    """The caller's mean prize, with any bounties."""

    gain: float
    """Of calling over folding."""
    margin: float
    called: float
    folded: float
    """It counts the showdown that the others then have."""
    won: float
    """If the caller has the best hand."""
    lost: float
    break_even: float | None
    """equity − `gain` / (`won` − `lost`), so it allows for ties and agrees with the verdict."""
    extra_equity: float | None
    """The equity needed for prizes, less that for chips."""


class CallReply(AllInReply):
    caller: int
    price: PriceReply
    """In chips, after rake. Its `equity` is the caller's mean share of all the pots that they can
    win."""
    final: bool
    """Whether the caller can meet no more betting. If not, the gain holds if no more is bet."""
    verdict: RangeVerdict
    """In prizes, if there are any. `unclear` is within the margin. A range is `mixed` if its hands
    differ, and `unjudged` over 10,000 live combos."""
    in_prizes: NotRequired[CallInPrizes]
    by_hand: NotRequired[HandGains]
    """For a range."""


def steps(fields: Fields) -> Steps[CallReply]:
    method, spot = read_method(fields), (yield from read_spot(fields))
    players = len(spot.seats)
    bets, stacks = read_each(fields, "bets", "bet", players), read_stacks(fields, players)
    check_chips(stacks[:players], "stacks")
    caller, highest = fields.whole("caller", 0, most=players - 1), max(bets)
    rivals = [player for player in range(players) if player != caller]
    made = [bet if player == caller else highest for player, bet in enumerate(bets)]
    hand, notes = read_hand(fields, spot, stacks, made, read_amount(fields, "pot", "The pot", 0))
    if bets[caller] > max(*hand.setting.folded, 0, *(bets[rival] for rival in rivals)):
        message = f"There is nothing to call: no one has put in more than {written(highest)}."
        raise InputError("bets", message, index=caller)
    if bets[caller] >= stacks[caller]:
        message = f"Player {caller + 1} is all in already, and has nothing to call with."
        raise InputError("stacks", message, index=caller)
    if highest > (deepest := max(stacks[rival] for rival in rivals)):
        message = (
            f"No one can bet {written(highest)}: the largest stack to do so is {written(deepest)}."
        )
        raise InputError("bets", message, index=bets.index(highest))
    if not hand.pot:
        raise InputError("pot", "The pot and the bets are all 0. Give at least one of them.")
    return call_reply((yield from call(spot, hand, caller, method)), notes)


def call_reply(found: Call, notes: list[str]) -> CallReply:
    spot = found.called.tally.spot
    reply: CallReply = {
        **all_in_reply(found.called, notes),  # type: ignore[typeddict-item]  # as in money_reply
        "caller": found.caller,
        "price": price_reply(found.price, found.equity),
        "final": found.is_all_in or not spot.to_come,
        "verdict": advice(found.verdict, not spot.seats[found.caller].hand, found.by_hand),
    }
    if found.in_prizes:
        folded, won, lost, gain, needed = found.in_prizes
        reply["in_prizes"] = {
            "gain": gain.mean,
            "margin": gain.margin,
            "called": folded + gain.mean,
            "folded": folded,
            "won": won,
            "lost": lost,
            "break_even": needed,
            "extra_equity": extra_equity(needed, found.price.break_even),
        }
    if found.by_hand:
        reply["by_hand"] = hand_gains(found.by_hand, spot.game)
    return reply
