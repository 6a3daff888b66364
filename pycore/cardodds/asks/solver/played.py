"""A whole hand as the solver sees it: two players from one street on, and every step they take."""

from collections.abc import Iterator, Sequence
from math import inf
from typing import NamedTuple

from ...errors import InputError
from ...poker.cards import Card, card_text
from ...poker.hand.hand import Hand, Move
from ...poker.hand.line import Line
from ...poker.hand.setting import Setting
from ...poker.hand.streets import BOARD_SIZES, STREETS, street_of
from ...poker.solver.tree import Action

BETS = ("bet", "raise")


class Taken(NamedTuple):
    """An action, or a card."""

    text: str
    hand: Hand[float]  # of the two, before an action or after a card
    action: Action | None = None
    turn: int | None = None  # its place in the whole hand, unless it goes without saying


def two_seats(line: Line, street: int) -> list[int]:
    """Of the first player to act and of the second, if they have something to play for."""
    hand = line.at_street(street)
    playing = {*range(line.players), *(t.seat for t in line.turns if t.before.street >= street)}
    playing |= {seat for seat in hand.live if not hand.players[seat].stack}
    seats = [seat for seat in line.setting.order() if seat in hand.live and seat in playing]
    if len(seats) != 2 or max(seats) >= line.players:
        count = f"{len(seats)} player{' is' if len(seats) == 1 else 's are'}"
        raise InputError(
            "players", f"The solver plays two ranges, and {count} in on the {STREETS[street]}."
        )
    stack = min(hand.players[seat].stack for seat in seats)
    if not 0 < stack < inf:
        mend = "Give a stack." if stack else "Solve from an earlier street."
        raise InputError("stacks", f"The solver needs chips behind to bet. {mend}")
    if not hand.pot:
        raise InputError("pot", "The solver needs a pot to play for. Give one.")
    return seats


def played(line: Line, start: int, board: Sequence[Card], close: bool = False) -> Iterator[Taken]:
    """As far as the board's last street, with the checks and calls that go without saying.

    With `close`, those also end that street, and an all-in is dealt its cards.
    """
    seats, whole, dealt = two_seats(line, start), line.at_street(start), street_of(len(board))
    stacks = [min(whole.players[seat].stack for seat in seats)] * 2
    hand = Hand(Setting(stacks, big_blind=line.setting.big_blind, pot=whole.pot, start=start))

    def is_open() -> bool:
        return len(hand.live) > 1 if close else not hand.is_over

    def passed() -> tuple[Taken, Hand[float]]:
        if hand.to_act is None:
            after = hand.dealt()
            return Taken(card_text(board[BOARD_SIZES[after.street] - 1]), after), after
        action = Action(_passive(hand))
        return Taken(str(action), hand, action), hand.after(*action)

    for place, turn in enumerate(line.turns):
        if not start <= turn.before.street <= dealt or turn.seat not in seats:
            continue
        seat = seats.index(turn.seat)
        while is_open() and (hand.street < turn.before.street or hand.to_act not in (seat, None)):
            step, hand = passed()
            yield step
        if hand.to_act != seat or (turn.move == "fold" and "fold" not in hand.moves()):
            return
        total, last = min(turn.total, hand.all_in(seat)), hand.moves()[-1]
        if turn.move in BETS and last in BETS and total > hand.highest:
            action = Action(last, total)
        else:
            action = Action("fold" if turn.move == "fold" else _passive(hand))
        yield Taken(str(action), hand, action, place)
        hand = hand.after(*action)
    while is_open() and (hand.street < dealt or (close and hand.to_act is not None)):
        step, hand = passed()
        yield step


def _passive(hand: Hand[float]) -> Move:
    return "call" if "call" in hand.moves() else "check"
