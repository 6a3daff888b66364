"""Plays a record's events through the model of a hand, and checks each on the way."""

from collections.abc import Iterable

from ...errors import quote
from ..hand.hand import Hand, Move, Player
from ..hand.pots import Pots, pots_of
from ..hand.setting import PostKind, Setting
from .record import Chips, Event, Record, UnreadableError, money_text


class Betting:
    """The hand by its players' names. `Replay` adds the story of it, which a list does not need."""

    def __init__(self, record: Record) -> None:
        self.names = list(record.stacks)
        self.hand = Hand(
            Setting(list(record.stacks.values()), self.names, big_blind=record.big_blind)
        )
        self.seats = dict(zip(self.names, self.hand.players))
        self.promotion: Chips = 0  # what the room added to the pot
        self.uncalled: dict[str, Chips] = {}
        self.last_betting_street = 0
        self.last_call: tuple[str, Chips] | None = None  # if no chips went in after it
        self.to_act: str | None = None
        self.open_street()
        self.play(record.events)
        self.finish(record.ended)
        self.pot: Chips = self.hand.pot
        self.live = named(self.hand, self.hand.live)

    def open_street(self) -> None:
        """Called as each street begins."""

    def note(self, name: str, move: str, amount: Chips) -> None:
        """Called after each move."""

    def play(self, events: list[Event]) -> None:
        for event in events:
            _, move, name, amount = event
            if move == "street":
                self.close_street()
                self.hand.next_street()
                self.open_street()
            elif move == "ante" or move == "dead":
                self.post(event, move, amount or 0)
            elif not (player := self.seats.get(name)):
                raise fault(event, "is not at the table. Check the seats.")
            elif player.folded:
                raise fault(event, "acts after folding. Check the order of the lines.")
            elif move == "fold" or move == "check":
                self.decline(name, move)
            elif move == "blind":
                self.post(event, move, max(amount or 0, player.bet))
            else:
                self.act(event, player)

    def post(self, event: Event, kind: PostKind, amount: Chips) -> None:
        if name := event[2]:
            player = self.seats[name]
            if (added := amount - player.bet if kind == "blind" else amount) > player.stack:
                raise too_much(event, added, player)
        else:
            self.promotion += amount
        self.hand.post(self.names.index(name) if name else None, kind, amount)
        self.note(name, kind, amount)

    def decline(self, name: str, move: Move) -> None:
        hand = self.hand
        if hand.can_bet:
            self.last_betting_street = hand.street
        hand.play(self.names.index(name), move)
        self.note(name, move, 0)

    def act(self, event: Event, player: Player[int]) -> None:
        hand, name = self.hand, event[2]
        seat = self.names.index(name)
        move, added = self.meaning(event, seat)
        if move == "check":
            return self.decline(name, move)
        if added > player.stack:
            raise too_much(event, added, player)
        hand.play(seat, move, player.bet + added)
        self.last_call = (name, added) if move == "call" else None
        self.last_betting_street = hand.street
        self.note(name, move, player.bet if move == "raise" else added)

    def meaning(self, event: Event, seat: int) -> tuple[Move, Chips]:
        """The move as players name it, and the chips that it adds."""
        _, move, _, amount = event
        if amount is None:
            owed = self.hand.owed(seat)
            return "call" if owed else "check", owed
        if move == "call" or move == "bet":
            return move, amount
        bet, highest = self.hand.players[seat].bet, self.hand.highest
        total = bet + amount if move == "add" else amount
        if move == "raise" and total <= highest:
            raise fault(event, f"raises to {money_text(total)}, which is not above the bet.")
        added = max(0, total - bet)
        if total <= highest:
            return "call" if added else "check", added
        return "raise" if highest else "bet", added

    def close_street(self) -> None:
        if returned := self.hand.close_street():
            name, amount = self.names[returned[0]], returned[1]
            self.uncalled[name] = self.uncalled.get(name, 0) + amount
            self.note(name, "return", amount)

    def finish(self, ended: bool) -> None:
        """A hand that is cut short, as in a question to a forum, stops at the decision to make."""
        hand = self.hand
        if ended or (seat := next(filter(hand.owed, hand.waiting()), None)) is None:
            return self.close_street()
        self.to_act = self.names[seat]
        self.note(self.to_act, "to_act", 0)

    def makes(self, pot: Chips | None) -> bool:
        """Whether the bets add up to a room's figure, which may count a bet that nobody matched."""
        return pot in (None, self.pot, self.pot + sum(self.uncalled.values()))


def named(hand: Hand[int], seats: Iterable[int]) -> list[str]:
    return [hand.setting.names[seat] for seat in seats]


def live_pots(hand: Hand[int]) -> Pots[int]:
    """The pots of the live players, in their order and before rake."""
    folded = [player.paid for player in hand.players if player.folded]
    stakes = [hand.players[seat].paid for seat in hand.live]
    return pots_of(stakes, range(len(stakes)), hand.dead, folded)


def fault(event: Event, what: str) -> UnreadableError:
    return UnreadableError(event[0], f"{quote(event[2])} {what}")


def too_much(event: Event, amount: Chips, player: Player[int]) -> UnreadableError:
    return fault(
        event,
        f"puts in {money_text(amount)} with only {money_text(player.stack)} left. "
        "Check the amount and the stack.",
    )
