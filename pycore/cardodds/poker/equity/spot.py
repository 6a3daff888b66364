"""A question about equity: who holds what, on which table."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import repeat
from math import comb
from typing import Literal, NamedTuple

from ...errors import InputError, quote
from ...steps import Steps
from ..cards import Card, CardSet, card_set, card_text, cards_in
from ..games import Game
from ..live import LiveRange
from ..ranges import Range
from ..showdown import outcomes
from ..table import Table

MOST_PLAYERS = 10
BOARD = 5
MOST_COMBOS_SHOWN = 10_000
BOARD_GATES, COMPARE_GATES, COUNT_GATES = 500, 150, 12

Detail = Literal["combos", "next_card", "categories"]


class Seat(NamedTuple):
    name: str  # for an error to call the range by
    live: LiveRange  # without the board, the dead cards and the other players' fixed hands
    hand: CardSet | None  # if the player has one fixed hand


class Choices(NamedTuple):
    """A player's live hands, listed."""

    hands: Sequence[CardSet]
    weights: Sequence[float] | None  # None when every hand weighs 1

    def each(self) -> Iterator[tuple[CardSet, float]]:
        return zip(self.hands, self.weights or repeat(1.0))

    def part(self, which: slice) -> "Choices":
        return Choices(self.hands[which], self.weights and self.weights[which])


class Spot(NamedTuple):
    game: Game
    board: CardSet
    unseen: CardSet  # not on the board, dead or in a fixed hand
    seats: tuple[Seat, ...]
    details: frozenset[Detail]
    notes: tuple[str, ...]
    # The seats that can win each pot. Given any, the tally also has their joint outcomes.
    pots: tuple[tuple[int, ...], ...] = ()
    by_hand: int | None = None  # a seat whose hands each get their own joint outcomes

    @property
    def to_come(self) -> int:
        return BOARD - self.board.bit_count()

    @property
    def ranged(self) -> list[int]:
        """The seats without a fixed hand, narrowest range first."""
        seats = (i for i, seat in enumerate(self.seats) if seat.hand is None)
        return sorted(seats, key=lambda i: self.seats[i].live.size)

    @property
    def runouts(self) -> int:
        """The ways to finish the board from the unseen cards, before any range takes its own."""
        return comb(self.unseen.bit_count(), self.to_come)

    @property
    def runouts_a_deal(self) -> int:
        """Those that are left once each range has been dealt a hand."""
        return comb(self.unseen.bit_count() - len(self.ranged) * self.game.hole, self.to_come)

    @property
    def counts(self) -> int:
        """The figures that a showdown counts: each player's ways to be paid."""
        return len(self.seats) * len(outcomes(self.game.pots, len(self.seats)))

    @property
    def gates(self) -> int:
        """To rank every player in one lane and count the results. Work is planned by this."""
        rank = sum(pot.gates + COMPARE_GATES for pot in self.game.pots)
        return BOARD_GATES + len(self.seats) * rank + COUNT_GATES * self.counts

    @property
    def leading(self) -> int:
        """Of two seats, the one to go through hand by hand: if either will do, the narrower."""
        if self.by_hand is not None:
            return self.by_hand
        return int(self.seats[1].live.size < self.seats[0].live.size)

    @property
    def next_cards(self) -> list[Card]:
        """The cards to report on. Runouts are unordered: a card is as likely first as later."""
        return cards_in(self.unseen) if "next_card" in self.details and self.to_come else []

    def choices(self, seats: Iterable[int]) -> Steps[list[Choices]]:
        listed = []
        for live in (self.seats[seat].live for seat in seats):
            listed.append(Choices((yield from live.hands()), live.weights))
        return listed

    def wants_combos(self, seat: int) -> bool:
        return "combos" in self.details and self.seats[seat].live.size <= MOST_COMBOS_SHOWN

    @property
    def range_names(self) -> str:
        return ", ".join(self.seats[seat].name for seat in sorted(self.ranged))

    def no_legal_deal(self) -> InputError:
        """The error for when it is certain that there is none."""
        return InputError(
            "players",
            f"No legal deal was found for {self.range_names}: "
            "they need the same cards. Widen a range or remove a player.",
        )


def make_spot(
    table: Table, ranges: Sequence[Range], details: Iterable[Detail] = (), texts: Sequence[str] = ()
) -> Steps[Spot]:
    """The spot, or an InputError if it cannot be dealt. Errors quote the ranges' `texts`."""
    check_player_count(table, len(ranges))
    taken = _fixed_cards(table, ranges) | table.known
    seats = []
    for i, hands in enumerate(ranges):
        name = quote(texts[i]) if texts else f"range {i + 1}"
        live = yield from hands.live(taken ^ (hands.hand or 0))
        if not live.size:
            raise InputError(
                "players",
                f"{table.name(i)} has no live hand in {name}: each one weighs 0 or needs "
                "a card that is on the board, dead or in another hand. Widen the range.",
                index=i,
            )
        seats.append(Seat(name, live, hands.hand))
    read = (f"{table.name(i)}: {note}" for i, hands in enumerate(ranges) for note in hands.notes)
    board, unseen = card_set(table.board), table.game.deck ^ taken
    return Spot(table.game, board, unseen, tuple(seats), frozenset(details), (*table.notes, *read))


def check_player_count(table: Table, players: int) -> None:
    if not 2 <= players <= MOST_PLAYERS:
        raise InputError("players", f"Give 2 to {MOST_PLAYERS} players, not {players}.")
    game, dead = table.game, table.dead.bit_count()
    needed, left = players * game.hole + BOARD, game.deck.bit_count() - dead
    if needed > left:
        raise InputError(
            "players" if needed > left + dead else "dead",
            f"{players} players of {game.title} and a board need {needed} cards, but the deck has "
            + (f"{left} after {dead} dead. Remove a dead card or a player." if dead else "")
            + ("" if dead else f"{left}. Deal in at most {(left - BOARD) // game.hole}."),
        )


def _fixed_cards(table: Table, ranges: Sequence[Range]) -> CardSet:
    places = {"on the board": card_set(table.board), "in the dead cards": table.dead}
    for i, hands in enumerate(ranges):
        here = f"in {table.name(i) if table.names else table.name(i).lower()}'s hand"
        for place, cards in places.items():
            for card in cards_in(cards & (hands.hand or 0)):
                message = f"{card_text(card)} is {here} and also {place}. Change one of them."
                raise InputError("players", message, index=i)
        places[here] = hands.hand or 0
    return sum(hands.hand or 0 for hands in ranges)
