"""Plays a record through by the rules, to check it and to find its pot."""

from ...errors import quote
from ..money.pots import Pots, split
from .record import Chips, Event, Record, UnreadableError, money_text


class Seat:
    __slots__ = ("bet", "dead", "folded", "last_street", "paid", "stack")

    def __init__(self, stack: Chips) -> None:
        self.stack = stack
        self.bet: Chips = 0  # on this street
        self.paid: Chips = 0  # in the whole hand, dead money aside
        self.dead: Chips = 0
        self.folded = False
        self.last_street = 0  # on which they put chips in


class Betting:
    """This is all that a list of hands needs. `Replay` adds the story of one hand."""

    def __init__(self, record: Record) -> None:
        self.seats = {name: Seat(stack) for name, stack in record.stacks.items()}
        self.live = list(self.seats)
        self.pot: Chips = 0
        self.dead: Chips = 0  # of the pot
        self.promotion: Chips = 0  # of that, what the room added
        self.highest_bet: Chips = 0
        self.uncalled: dict[str, Chips] = {}
        self.street = self.last_betting_street = 0
        self.last_actor = ""
        self.last_call: tuple[str, Chips] | None = None  # if no chips went in after it
        self.to_act: str | None = None
        self.open_street()
        self.play(record.events)
        self.finish(record.ended)

    def open_street(self) -> None:
        """Called as each street begins."""

    def face(self, name: str) -> None:
        """Called before a player decides."""

    def note(self, name: str, move: str, amount: Chips) -> None:
        """Called after each move."""

    def play(self, events: list[Event]) -> None:
        for event in events:
            _, move, name, amount = event
            if move == "street":
                self.close_street()
                self.street += 1
                self.open_street()
            elif move == "ante" or move == "dead":
                self.post(event, amount or 0)
            elif not (seat := self.seats.get(name)):
                raise fault(event, "is not at the table. Check the seats.")
            elif seat.folded:
                raise fault(event, "acts after folding. Check the order of the lines.")
            elif move == "fold" or move == "check":
                self.decline(name, move, seat)
            else:
                self.act(event, seat)

    def post(self, event: Event, amount: Chips) -> None:
        _, move, name, _ = event
        self.pot += amount
        if move == "dead":
            self.dead += amount
        if not name:
            self.promotion += amount
        else:
            seat = self.seats[name]
            if amount > seat.stack:
                raise too_much(event, amount, seat)
            seat.stack -= amount
            seat.paid += amount if move == "ante" else 0
            seat.dead += amount if move == "dead" else 0
        self.note(name, move, amount)

    def decline(self, name: str, move: str, seat: Seat) -> None:
        self.face(name)
        if self.last_betting_street != self.street and self.can_still_bet():
            self.last_betting_street = self.street
        if move == "fold" and len(self.live) > 1:  # some formats write a muck as a fold
            seat.folded = True
            self.live.remove(name)
        self.last_actor = name
        self.note(name, move, 0)

    def act(self, event: Event, seat: Seat) -> None:
        name, (move, amount) = event[2], self.meaning(event, seat)
        if move == "check":
            return self.decline(name, move, seat)
        if move == "call" and seat.bet + amount > self.highest_bet > 0:
            # A big blind that is all in for less is still called in full.
            self.highest_bet = seat.bet + amount
        if move != "blind":
            self.face(name)
        if amount > seat.stack:
            raise too_much(event, amount, seat)
        self.wager(seat, amount)
        self.last_call = (name, amount) if move == "call" else None
        self.last_betting_street = seat.last_street = self.street
        self.last_actor = name
        self.note(name, move, seat.bet if move == "raise" or move == "blind" else amount)

    def meaning(self, event: Event, seat: Seat) -> tuple[str, Chips]:
        """The move as players name it, and the chips that it adds."""
        _, move, _, amount = event
        if amount is None:
            owed = self.owed(seat)
            return "call" if owed else "check", owed
        if move == "call" or move == "bet":
            return move, amount
        total = seat.bet + amount if move == "add" else amount
        if move == "raise" and total <= self.highest_bet:
            raise fault(event, f"raises to {money_text(total)}, which is not above the bet.")
        added = max(0, total - seat.bet)
        if move == "blind":
            return move, added
        if total <= self.highest_bet:
            return "call" if added else "check", added
        return "raise" if self.highest_bet else "bet", added

    def owed(self, seat: Seat) -> Chips:
        """A player who cannot match the bet calls for what they have."""
        return min(self.highest_bet - seat.bet, seat.stack)

    def wager(self, seat: Seat, amount: Chips) -> None:
        seat.stack -= amount
        seat.paid += amount
        seat.bet += amount
        self.pot += amount
        if seat.bet > self.highest_bet:
            self.highest_bet = seat.bet

    def can_still_bet(self) -> bool:
        return len([name for name in self.live if self.seats[name].stack]) > 1

    def close_street(self) -> None:
        """Ends the betting, and gives back the part of a bet that nobody matched."""
        if self.street and not self.highest_bet:
            return
        paid = [seat.paid for seat in self.seats.values()]
        second, most = sorted(paid)[-2:]
        if most > second:
            name = list(self.seats)[paid.index(most)]
            self.wager(self.seats[name], second - most)
            self.uncalled[name] = self.uncalled.get(name, 0) + most - second
            self.note(name, "return", most - second)
        self.highest_bet = 0
        for seat in self.seats.values():
            seat.bet = 0

    def finish(self, ended: bool) -> None:
        """A hand that is cut short, as in a question to a forum, stops at the decision to make."""
        if not ended and len(self.live) > 1:
            names = list(self.seats)
            after = names.index(self.last_actor) + 1 if self.last_actor else 0
            for name in names[after:] + names[:after]:
                if name in self.live and self.owed(self.seats[name]):
                    self.to_act = name
                    self.face(name)
                    self.note(name, "to_act", 0)
                    return
        self.close_street()

    def makes(self, pot: Chips | None) -> bool:
        """Whether the bets add up to a room's figure, which may count a bet that nobody matched."""
        return pot in (None, self.pot, self.pot + sum(self.uncalled.values()))

    def pots(self) -> Pots[int]:
        """The pots of the live players, in their order."""
        folded = [seat.paid for seat in self.seats.values() if seat.folded]
        return split([self.seats[name].paid for name in self.live], self.dead, folded)


def fault(event: Event, what: str) -> UnreadableError:
    return UnreadableError(event[0], f"{quote(event[2])} {what}")


def too_much(event: Event, amount: Chips, seat: Seat) -> UnreadableError:
    return fault(
        event,
        f"puts in {money_text(amount)} with only {money_text(seat.stack)} left. "
        "Check the amount and the stack.",
    )
