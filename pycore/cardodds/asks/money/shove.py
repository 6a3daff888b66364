"""What going all in gains over folding, against one opponent who calls with some hands.

Each hand of `against` calls as often as its weight in `calls`, and otherwise folds. Each range may
have 300,000 live hands, which covers four-card Omaha. Whether a check, a call or a smaller raise
gains more is not modelled. A pot won by a fold is raked only if there is a board.
"""

from math import inf
from operator import add, sub
from typing import Literal, NotRequired, TypedDict

from ...errors import InputError, quote
from ...fields import Fields
from ...poker.equity.spot import Choices, Spot, make_spot
from ...poker.hand.hand import Hand
from ...poker.money.price import verdict
from ...poker.money.shove import Outcome, Shove, shove
from ...poker.ranges import reading
from ...poker.table import Table
from ...steps import Steps
from ..equity.table import TableKeys, read_table
from ..method import MethodKeys, read_method
from .chips import check_chips, read_amount, read_each, read_stacks, written
from .money_reply import HandGains, RangeVerdict, advice, extra_equity, hand_gains
from .rake import RakeKey
from .stakes import read_hand
from .tournament_keys import TournamentKeys

MOST_HANDS = 300_000  # in each range, since all three are listed
RANGE_KEYS = ("hand", "against", "calls")


class Request(TableKeys, MethodKeys, TournamentKeys):
    hand: str
    """The shover's hand or range."""
    against: str
    """The opponent's."""
    calls: str
    """The hands that call."""
    pot: float
    """All that is in the middle, apart from any `bets`."""
    bet: NotRequired[float]
    """What the shover adds. Default: up to the shorter stack."""
    call: NotRequired[float]
    """What the opponent must add. Default: enough to match."""
    bets: NotRequired[list[float]]
    """What the shover and the opponent have bet on top of `pot`. Default none."""
    stacks: NotRequired[list[float | None]]
    """The shover's and the opponent's from before `bets`, and with `prizes` everyone else's."""
    rake: NotRequired[RakeKey]


class ShoveWorth(TypedDict):
    ev: float
    """The gain over folding: fold × `if_folds` + (1 − fold) × `if_called`."""
    ev_margin: float
    if_folds: float
    """The gain if the opponent folds."""
    if_called: float | None
    """The mean gain when called. `null` if no hand calls."""
    folds_needed: float | None
    """The chance of a fold at which `ev` is 0, with the same equity."""
    break_even: float | None
    """The equity at which `ev` is 0, with the same folds. Below 0, any equity will do."""


class ShoveInPrizes(ShoveWorth):
    folded: float
    """The shover's mean prize after a fold."""
    extra_equity: float | None
    """The equity needed for prizes, less that for chips. Neither counts as below 0."""


class ShoveReply(ShoveWorth):
    pot: float
    """As played, with `bets` in it."""
    bet: float
    call: float
    rake: NotRequired[float]
    """What a showdown pays."""
    fold: float
    """The chance of a fold, with blockers. It is always exact."""
    equity: float | None
    """When called. `null` if no hand calls."""
    stderr: float
    verdict: RangeVerdict
    """As in `call`."""
    method: Literal["exact", "simulation"]
    seed: NotRequired[int]
    notes: list[str]
    in_prizes: NotRequired[ShoveInPrizes]
    by_hand: NotRequired[HandGains]
    """For a range."""


def steps(fields: Fields) -> Steps[ShoveReply]:
    method, table = read_method(fields), read_table(fields)
    spot, calls, notes = yield from read_ranges(table, [fields.text(key) for key in RANGE_KEYS])
    total, hand, more = _read_shove(fields, spot)
    return shove_reply((yield from shove(spot, calls, hand, total, method)), spot, notes + more)


def read_ranges(table: Table, texts: list[str]) -> Steps[tuple[Spot, Choices, list[str]]]:
    ranges = []
    for key, text in zip(RANGE_KEYS, texts):
        ranges.append((yield from reading(text, table.game, key)))
    try:
        spot = yield from make_spot(table, ranges[:2], texts=texts[:2])
    except InputError as error:
        key = RANGE_KEYS[error.where["index"]] if "index" in error.where else error.field
        raise InputError(key, error.message) from None
    calls = yield from ranges[2].live(table.known | (ranges[0].hand or 0))
    for key, text, live in zip(RANGE_KEYS, texts, [*(seat.live for seat in spot.seats), calls]):
        if live.size > MOST_HANDS:
            raise InputError(
                key,
                f"{quote(text)} has {live.size:,} live hands, and the limit for a shove is "
                f"{MOST_HANDS:,}. Narrow the range.",
            )
    notes = [*spot.notes, *ranges[2].notes]
    return spot, Choices((yield from calls.hands()), calls.weights), notes


def _read_shove(fields: Fields, spot: Spot) -> tuple[float, Hand[float], list[str]]:
    """The shover's total, the hand before it, and notes."""
    made = read_each(fields, "bets", "bet", 2) if fields.has("bets") else [0.0, 0.0]
    stacks, pot = read_stacks(fields, 2), read_amount(fields, "pot", "The pot")
    check_chips(stacks[:2], "stacks")
    if (level := min(stacks[:2])) <= max(made):
        raise InputError(
            "stacks",
            f"With {written(max(made))} bet, a stack of {written(level)} is all in already. "
            "That leaves a call, and no shove.",
            index=stacks.index(level),
        )
    if level == inf and not fields.has("bet"):
        raise InputError("bet", "The size of the shove is missing. Give it, or a stack.")
    bet = read_amount(fields, "bet", "The shove") if fields.has("bet") else level - made[0]
    if made[0] + bet <= max(made):
        message = f"A shove of {written(bet)} adds nothing to the bets so far. Give a larger one."
        raise InputError("bet", message)
    call = read_amount(fields, "call", "The call", made[0] + bet - made[1])
    behind = [*map(sub, stacks, made), *stacks[2:]]
    for key, amount, stack in zip(("bet", "call"), (bet, call), behind):
        if amount > stack * (1 + 1e-12):
            message = f"The {key} of {written(amount)} is more than the {written(stack)} behind."
            raise InputError(key, message)
    bet, call = min(bet, behind[0]), min(call, behind[1])
    # One who must add less than the other has bet the difference already, which is in the pot.
    total = max(bet, call)
    bets = [total - bet, total - call]
    stacks = [*map(add, behind, bets), *behind[2:]]
    return total, *read_hand(fields, spot, stacks, bets, pot + sum(made) - sum(bets))


def _worth(worth: Outcome) -> ShoveWorth:
    return {
        "ev": worth.gain.mean,
        "ev_margin": worth.gain.margin,
        "if_folds": worth.payoffs.steal,
        "if_called": worth.showdown.mean if worth.showdown else None,
        "folds_needed": worth.folds_needed,
        "break_even": worth.break_even,
    }


def shove_reply(found: Shove, spot: Spot, notes: list[str]) -> ShoveReply:
    tally, chips, prizes = found.tally, found.in_chips, found.in_prizes
    whole = verdict((prizes or chips).gain, (prizes or chips).payoffs.at_stake)
    hand, matched = found.before, found.matched
    reply: ShoveReply = {
        **_worth(chips),  # type: ignore[typeddict-item]  # as in money_reply
        "pot": hand.pot,
        "bet": matched.players[0].bet - hand.players[0].bet,
        "call": matched.players[1].bet - hand.players[1].bet,
        "fold": found.fold,
        "equity": tally.equity(0).mean if tally else None,
        "stderr": tally.equity(0).stderr if tally else 0.0,
        "verdict": advice(whole, not spot.seats[0].hand, found.by_hand),
        "method": "simulation" if tally and tally.sampled else "exact",
        "notes": [*notes, *(tally.notes[len(spot.notes) :] if tally else ())],
    }
    if hand.setting.rake.share:
        reply["rake"] = matched.pots().rake
    if tally and tally.seed is not None:
        reply["seed"] = tally.seed
    if prizes:
        extra = extra_equity(prizes.break_even, chips.break_even)
        folded = prizes.payoffs.folded
        reply["in_prizes"] = {**_worth(prizes), "folded": folded, "extra_equity": extra}
    if found.by_hand:
        reply["by_hand"] = hand_gains(found.by_hand, spot.game)
    return reply
