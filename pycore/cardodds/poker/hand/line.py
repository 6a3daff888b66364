"""A hand played out from a list of actions, which may leave out what goes without saying.

Checks need not be listed, a bet is called if the next street begins, and a seat that holds no
cards folds once it has nothing more to do, unless no bet could make it.
"""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from ...errors import InputError
from .hand import PLACES, Hand, Move
from .setting import Setting
from .sizes import Size, total_of
from .streets import RIVER, STREETS


class Action(NamedTuple):
    street: int
    seat: int
    move: Move
    size: Size | None = None  # of a bet or a raise, as the player's total on the street


class Turn(NamedTuple):
    """An action as it was played. A bet over a blind is a raise, and a call of nothing a check."""

    seat: int
    move: Move
    before: Hand[float]
    after: Hand[float]

    @property
    def total(self) -> float:
        return self.after.players[self.seat].bet


class Line:
    """The first seats are `players`, who hold cards. An error is about `actions`, by index."""

    def __init__(self, setting: Setting[float], actions: Sequence[Action], players: int) -> None:
        self.setting, self.players = setting, players
        self.turns: list[Turn] = []
        self._last_turns = {action.seat: index for index, action in enumerate(actions)}
        hand = Hand(setting)
        self._starts, self._ends = {hand.street: hand.copy()}, dict[int, Hand[float]]()
        for action in actions:
            while hand.street < action.street:
                hand = self._next_street(hand)
            hand = self._play(hand, action)
        last = hand.street
        while hand.street < RIVER:
            hand = self._next_street(hand)
        self._ends[RIVER] = self._passed(hand)
        self.end = self._ends[last]  # after the last action

    def at_street(self, street: int) -> Hand[float]:
        """As a street begins. There is no betting before the hand's first."""
        return self._starts[max(street, self.setting.start)]

    def after_street(self, street: int) -> Hand[float]:
        """After the actions that a street lists. A bet may still be unanswered."""
        return self._ends.get(street) or self.at_street(street)

    def _is_out(self, seat: int) -> bool:
        return seat >= self.players and self._last_turns.get(seat, -1) < len(self.turns)

    def _passed(self, hand: Hand[float], until: int | None = None) -> Hand[float]:
        """A new hand, in which those who are out have folded in turn ahead of a seat."""
        hand = hand.copy()
        for seat in list(hand.waiting()):
            if seat == until or (until is None and not self._is_out(seat)):
                break
            if self._is_out(seat):
                hand.play(seat, "fold")
        return hand

    def _next_street(self, hand: Hand[float]) -> Hand[float]:
        self._ends[hand.street] = self._passed(hand)
        hand = self.settled(hand)
        hand.next_street()
        self._starts[hand.street] = hand.copy()
        return hand

    def settled(self, hand: Hand[float]) -> Hand[float]:
        """A new hand, in which all who have yet to answer the bet have called it, or are out."""
        hand = hand.copy()
        for seat in list(filter(hand.owed, hand.waiting())):
            hand.play(seat, "fold" if self._is_out(seat) else "call")
        for seat in list(filter(self._is_out, hand.live)):
            if hand.players[seat].stack and hand.can_bet:
                hand.play(seat, "fold")
        return hand

    def _play(self, hand: Hand[float], action: Action) -> Hand[float]:
        _, seat, move, size = action
        before = self._passed(hand, seat)
        player, owed = before.players[seat], before.owed(seat)
        total = total_of(size, before, seat) if size else 0
        most = round(player.bet + player.stack, PLACES)
        if action.street < hand.street:
            raise self._fault(action, f"acts on the {STREETS[action.street]} after a later street.")
        if player.folded:
            raise self._fault(action, "acts after folding. Take the action back.")
        if total == inf:
            raise self._fault(action, "goes all in with an unknown stack. Give the stack.")
        if total > most:
            amounts = f"puts in {written(total)} with only {written(most)}"
            raise self._fault(action, f"{amounts}. Lower the size, or give a larger stack.")
        if size and size.unit == "pot" and size.value and not before.pot:
            raise self._fault(action, "bets a share of the pot, and there is none. Give the pot.")
        if move != "fold":
            move = self._meant(action, before, total, owed and min(most, before.all_in(seat)))
        after = before.copy()
        after.play(seat, move, total if move != "call" or action.move == "call" else 0)
        self.turns.append(Turn(seat, move, before, after))
        return after

    def _meant(self, action: Action, hand: Hand[float], total: float, all_in: float) -> Move:
        """`all_in` is the most that a player who faces a bet can put in, and otherwise 0."""
        if action.move == "call":
            return "call" if all_in or total else "check"
        if total > hand.highest:
            return "raise" if hand.highest else "bet"
        if all_in and total >= all_in:
            return "call"
        if all_in or total:
            does = f"raises to {written(total)}" if total else "checks"
            mend = "Give a larger total." if action.move != "check" else "Call, raise or fold."
            raise self._fault(action, f"{does}, facing a bet of {written(hand.highest)}. {mend}")
        return "check"

    def _fault(self, action: Action, what: str) -> InputError:
        name = self.setting.name(action.seat)
        return InputError("actions", f"{name} {what}", index=len(self.turns))


def written(amount: float) -> str:
    return f"{amount:,.9f}".rstrip("0").rstrip(".")
