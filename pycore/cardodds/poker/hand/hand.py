"""A hand as it stands: whose turn it is, what they may do, and the pots.

A history is played through one hand in place. A tree branches with `after` and `dealt`.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Generic, Literal

from .pots import Chips, Pots, Rake, pots_of
from .setting import PostKind, Setting
from .streets import PREFLOP, RIVER

Move = Literal["fold", "check", "call", "bet", "raise"]

# Sums are kept to this many places, so that stakes which should be equal are.
PLACES = 9


@dataclass(slots=True, eq=False)
class Player(Generic[Chips]):
    stack: Chips
    bet: Chips = 0  # on this street
    paid: Chips = 0  # in the whole hand, dead chips aside
    dead: Chips = 0
    folded: bool = False
    acted: int = -1  # the hand's `round` when they last did
    last_street: int = PREFLOP  # on which they put chips in

    def copy(self) -> "Player[Chips]":
        return Player(
            self.stack, self.bet, self.paid, self.dead, self.folded, self.acted, self.last_street
        )


class Hand(Generic[Chips]):
    """It takes any seat's action at any time, as histories need. `moves` are the legal ones."""

    def __init__(self, setting: Setting[Chips]) -> None:
        self.setting: Setting[Chips] = setting
        self.players: list[Player[Chips]] = [Player(stack) for stack in setting.stacks]
        self.live = list(range(len(self.players)))
        self.street = setting.start
        self.pot: Chips = setting.pot + sum(setting.folded)  # with the bets of this street
        self.dead: Chips = setting.pot  # of the pot, what is no one's stake
        self.highest: Chips = 0  # the bet to match
        self.least_raise: Chips = setting.big_blind
        self.round = 0  # each street and each full raise begins one
        self.last: int | None = None  # who acted or posted a blind last on this street
        if setting.posts or setting.ante or setting.positions:
            self._post_all()

    def _post_all(self) -> None:
        for seat, kind, amount in self.setting.posts or self.setting.usual_posts():
            player = self.players[seat]
            self.post(seat, kind, min(amount, player.stack + player.bet * (kind == "blind")))
            if kind == "blind" and self.can_bet:  # One that is all in for less is called in full.
                self.highest = max(self.highest, amount)

    # What can be asked

    @property
    def can_bet(self) -> bool:
        """Whether two players still have chips."""
        return len([seat for seat in self.live if self.players[seat].stack]) > 1

    def owed(self, seat: int) -> Chips:
        """A player who cannot match the bet calls for what they have."""
        player = self.players[seat]
        return min(round(self.highest - player.bet, PLACES), player.stack)

    def waiting(self) -> Iterator[int]:
        """Those who have yet to act, in turn."""
        order = list(self.setting.order())
        after = 0 if self.last is None else order.index(self.last) + 1
        can_bet = self.can_bet
        for seat in order[after:] + order[:after] if len(self.live) > 1 else ():
            player = self.players[seat]
            has_option = can_bet and player.stack and player.acted < self.round
            if not player.folded and (has_option or self.owed(seat)):
                yield seat

    @property
    def to_act(self) -> int | None:
        """None once the street's betting has closed."""
        return next(self.waiting(), None)

    @property
    def is_over(self) -> bool:
        """Whether all betting has ended, though cards may still be to come."""
        return self.to_act is None and (self.street == RIVER or not self.can_bet)

    def behind(self, seat: int) -> list[int]:
        """The other players who have neither matched the bet nor gone all in."""
        return [at for at in self.live if at != seat and self.owed(at) > 0]

    def all_in(self, seat: int) -> Chips:
        """The most that a player's total on this street can be, and be matched."""
        totals = {at: self.players[at].bet + self.players[at].stack for at in self.live}
        return round(min(totals.pop(seat), max(totals.values())), PLACES)

    def moves(self) -> list[Move]:
        """Those of the player to act. An all-in short of a raise does not reopen the betting."""
        if (seat := self.to_act) is None:
            return []
        moves: list[Move] = ["fold", "call"] if self.owed(seat) else ["check"]
        if self.players[seat].acted < self.round and self.all_in(seat) > self.highest:
            moves.append("raise" if self.highest else "bet")
        return moves

    def size(self, seat: int, share: float) -> float:
        """The total of a bet of this share of the pot, or of a raise by it after calling.

        It is lifted to the least that is legal, and cut to an all-in.
        """
        more = max(share * (self.pot + self.owed(seat)), self.least_raise)
        return min(round(self.highest + more, PLACES), self.all_in(seat))

    def pots(self) -> Pots[float]:
        """By seat and after rake, if no more is bet. A hand won before the flop pays none."""
        stakes = [player.paid for player in self.players]
        pots = pots_of(stakes, self.live, self.dead, self.setting.folded)
        is_free = self.street == PREFLOP and len(self.live) == 1
        return pots.raked(self.setting.rake._replace(share=0) if is_free else self.setting.rake)

    # What can be done, in place

    def post(self, seat: int | None, kind: PostKind, amount: Chips) -> None:
        """Chips that go in without a decision. With no seat, the room adds them."""
        if seat is not None and kind == "blind":
            self._wager(self.players[seat], max(amount, self.players[seat].bet))
            self.least_raise, self.last = max(self.least_raise, amount), seat
            return
        self.pot = round(self.pot + amount, PLACES)
        if kind == "dead":
            self.dead += amount
        if seat is not None:
            player = self.players[seat]
            player.stack = round(player.stack - amount, PLACES)
            player.paid += amount if kind == "ante" else 0
            player.dead += amount if kind == "dead" else 0

    def play(self, seat: int, move: Move, total: Chips = 0) -> None:
        """`total` is the player's on this street afterwards. A call needs none."""
        player = self.players[seat]
        if move == "fold":
            if len(self.live) > 1:
                player.folded = True
                self.live.remove(seat)
        elif move != "check":
            more = round(total - self.highest, PLACES)
            if move != "call" and (more >= self.least_raise or not self.highest):
                self.least_raise = max(more, self.least_raise)
                self.round += 1
            self._wager(player, total or round(player.bet + self.owed(seat), PLACES))
        player.acted, self.last = self.round, seat

    def _wager(self, player: Player[Chips], total: Chips) -> None:
        added = total - player.bet
        player.stack = round(player.bet + player.stack - total, PLACES)
        player.bet, player.last_street = total, self.street
        player.paid = round(player.paid + added, PLACES)
        self.pot = round(self.pot + added, PLACES)
        if total > self.highest:
            self.highest = total

    def close_street(self) -> tuple[int, Chips] | None:
        """Ends the betting. The part of a bet that nobody matched goes back: to whom, how much."""
        if self.street and not self.highest:
            return None
        paid = [player.paid for player in self.players]
        second, most = sorted(paid)[-2:]
        self.highest = 0
        if most == second:
            return None
        seat, back = paid.index(most), round(most - second, PLACES)
        player = self.players[seat]
        player.paid, player.stack = second, round(player.stack + back, PLACES)
        player.bet = max(0, round(player.bet - back, PLACES))
        self.pot = round(self.pot - back, PLACES)
        return seat, back

    def next_street(self) -> None:
        if self.highest:
            self.close_street()
        for player in self.players:
            player.bet = 0
        self.street += 1
        self.round += 1
        self.least_raise, self.last = self.setting.big_blind, None

    # The same, as new hands

    def copy(self) -> "Hand[Chips]":
        twin: Hand[Chips] = object.__new__(Hand)
        vars(twin).update(vars(self))
        twin.players, twin.live = [player.copy() for player in self.players], [*self.live]
        return twin

    def raked(self, rake: Rake) -> "Hand[Chips]":
        """The same hand, in a room with other terms."""
        twin = self.copy()
        twin.setting = replace(self.setting, rake=rake)
        return twin

    def after(self, move: Move, total: Chips = 0, seat: int | None = None) -> "Hand[Chips]":
        """The hand once a player has done this: by default, the one to act."""
        seat, twin = self.to_act if seat is None else seat, self.copy()
        assert seat is not None
        twin.play(seat, move, total)
        return twin

    def matched(self) -> "Hand[Chips]":
        """The hand once all who are in it have matched the highest stake, as far as they can."""
        twin = self.copy()
        level = max([player.paid for player in self.players] + list(self.setting.folded))
        for seat in self.live:
            player = twin.players[seat]
            # While two can still bet, a blind that is all in for less is called in full.
            more = max(level - player.paid, self.owed(seat) if self.can_bet else 0)
            twin._wager(player, player.bet + min(more, player.stack))
        return twin

    def among(self, seats: Sequence[int]) -> "Hand[Chips]":
        """The hand with these seats listed first, and all the others folded."""
        order = [*seats, *(seat for seat in range(len(self.players)) if seat not in seats)]
        twin = self.copy()
        twin.setting, twin.players = self.setting.reseated(order), [twin.players[s] for s in order]
        twin.live, twin.last = list(range(len(seats))), None
        for player in twin.players[len(seats) :]:
            player.folded = True
        return twin

    def dealt(self) -> "Hand[Chips]":
        """The hand as the next street begins."""
        twin = self.copy()
        twin.next_street()
        return twin
