"""Tells the chips of a line: each action's amount, and the choices at the point on screen."""

from collections.abc import Iterator
from math import inf
from typing import TypedDict

from ...fields import Fields
from ...poker.games import Game
from ...poker.hand.hand import Hand, Move
from ...poker.hand.line import Line, Turn
from ...poker.hand.sizes import read_size, total_of

SIZES: dict[Move, tuple[str, ...]] = {"bet": ("33%", "75%"), "raise": ("3x",)}


class Choice(TypedDict):
    move: Move
    size: str
    """As an action of the hand takes it."""
    amount: float
    """What a call adds, or the total of a bet or a raise."""


class PlayedAction(TypedDict):
    move: Move
    amount: float
    all_in: bool
    faces_bet: bool
    folds_needed: float | None
    """For a bet or a raise: how often all must fold, if it never wins otherwise."""


class Betting(TypedDict):
    actions: list[PlayedAction]
    pot: float
    stack: float | None
    """The most that can be bet and matched once the bet is called, if that is known."""
    to_act: int | None
    choices: list[Choice]


def betting(fields: Fields, line: Line, street: int, game: Game) -> Betting:
    """The line, and the hand as it stands at the point on screen."""
    if fields.has("at") and line.turns:
        turn = line.turns[fields.whole("at", most=len(line.turns) - 1)]
        hand, may_act = turn.before, turn.before.to_act == turn.seat
    elif fields.flag("start"):
        hand, may_act = line.at_street(street), False
    else:
        hand = line.after_street(street)
        may_act = hand.street == street and all(t.before.street <= street for t in line.turns)
    players = [hand.players[seat] for seat in hand.live if seat < line.players]
    totals = sorted(player.bet + player.stack for player in players)
    stack = max(0, totals[-2:][0] - hand.highest) if totals else inf
    seat = hand.to_act if may_act and hand.pot else None
    return {
        "actions": [*map(played_action, line.turns)],
        "pot": hand.pot,
        "stack": None if stack == inf else stack,
        "to_act": seat,
        "choices": [] if seat is None else [*choices(hand, seat, game)],
    }


def played_action(turn: Turn) -> PlayedAction:
    added, bets = turn.after.pot - turn.before.pot, turn.move in SIZES
    return {
        "move": turn.move,
        "amount": turn.total if bets else added,
        "all_in": bool(added) and not turn.after.players[turn.seat].stack,
        "faces_bet": bool(turn.before.owed(turn.seat)),
        "folds_needed": folds_needed(turn) if bets else None,
    }


def folds_needed(turn: Turn) -> float:
    won = turn.after.copy()
    for seat in [seat for seat in won.live if seat != turn.seat]:
        won.play(seat, "fold")
    risk = matched(turn)
    unmatched = turn.after.pot - turn.before.pot - risk
    return risk / (won.pots().returned[turn.seat] - unmatched) if risk > 0 else 0


def matched(turn: Turn) -> float:
    """What a bet adds, as far as another player can match it."""
    total = min(turn.total, turn.before.all_in(turn.seat))
    return total - turn.before.players[turn.seat].bet


def choices(hand: Hand[float], seat: int, game: Game) -> Iterator[Choice]:
    """Omaha is pot-limit, so its largest size is the pot."""
    for move in hand.moves():
        if move not in SIZES:
            yield {"move": move, "size": "", "amount": hand.owed(seat) * (move == "call")}
            continue
        totals: dict[float, str] = {}
        for text in (*SIZES[move], "all in" if game.hole == 2 else "pot"):
            size = read_size(text)
            assert size
            total = total_of(size, hand, seat)
            totals.setdefault(total, "all in" if total == hand.all_in(seat) else text)
        yield from (Choice(move=move, size=s, amount=t) for t, s in totals.items() if t < inf)
