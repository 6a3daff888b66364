"""One seat's range in one spot of a push/fold game."""

from typing import Literal, TypedDict

from ...poker.money.pushfold.solution import NO_CHOICE, Solution
from ...poker.money.pushfold.table import range_text
from ...poker.money.pushfold.tree import Spot, Tree, Turn
from ...steps import Steps

PushFoldMove = Literal["all in", "call", "raise", "no choice"]


class SeatRange(TypedDict):
    """Its lists follow `classes`. A figure is null for a class with which the spot never comes."""

    seat: int
    against: int | None
    """The first seat that is all in, if there is one."""
    after: list[int]
    """All the seats that are."""
    raised: bool
    """Whether the spot follows the raise of `opening`."""
    move: PushFoldMove
    """To play is a `call` only if nobody could match more. `no choice`: its blind covers all."""
    heads_up: bool
    """Whether to play is to show down against one player, with nobody left to act."""
    locked: bool
    reach: float
    """The chance that a hand comes to this spot. Null figures and 0 with `no choice`."""
    share: float
    text: str
    """The range, with weights to the nearest percent."""
    to_win: float
    """What a shove gains if all fold, or what winning a call gains over losing it."""
    play: list[float]
    """How often each class plays."""
    gains: list[float | None]
    """Over folding."""
    margins: list[float]
    """Of the gains. A hand whose gain is within its margin of 0 is a toss-up."""
    equity: list[float | None]
    """The share of the main pot at a showdown."""
    called: list[float] | None
    """The chance that a shove is called. Null when a seat is all in already."""


def move_of(turn: Turn | None) -> PushFoldMove:
    if not turn or turn.opens:
        return "raise" if turn else "no choice"
    hand, (seat, after, _) = turn.hand, turn.spot
    return "call" if after and hand.all_in(seat) <= hand.highest else "all in"


def seat_range(tree: Tree, solution: Solution, spot: Spot) -> Steps[SeatRange]:
    turn, unit = tree.spots[spot], tree.big_blind
    decision = solution.decision(turn) if turn else NO_CHOICE
    # The raise is given, and an opener can only hold a hand that makes it.
    held = turn and spot.seat in turn.path and turn.path[spot.seat][0].locked
    seen = held or [not (turn and turn.opens)] * len(decision.play)
    if held:
        decision = decision._replace(play=[p * h for p, h in zip(decision.play, held)])
    return {
        "seat": spot.seat,
        "against": spot.after[0] if spot.after else None,
        "after": list(spot.after),
        "raised": spot.raised,
        "move": move_of(turn),
        "heads_up": bool(turn and not isinstance(turn.plays, Turn) and len(turn.plays.live) == 2),
        "locked": bool(turn and turn.locked),
        "reach": decision.reach,
        "share": decision.share,
        "text": range_text(decision.play),
        "to_win": unit * (yield from tree.to_win(turn)) if turn else 0.0,
        "play": list(decision.play),
        "gains": [unit * g if s and g is not None else None for g, s in zip(decision.gains, seen)],
        "margins": [unit * margin for margin in decision.margins],
        "equity": [equity if s else None for equity, s in zip(decision.equity, seen)],
        "called": None if spot.after else list(decision.called),
    }
