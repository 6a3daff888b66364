"""The cards that a hand's history shows, checked against the game."""

import re
from collections.abc import Iterable, Sequence

from ...errors import InputError, quote
from ...figures import counted
from ..cards import Card, card_text, read_cards
from ..games import Game
from ..hand.streets import BOARD_SIZES, STREETS
from .record import Record, UnreadableError

UNSEEN: Card = 52  # dealt, but not shown
MOST_BOARDS = 4
STREET_OF_SIZE = (0, 0, 0, 1, 2, 3)
CARD_TEXTS = [*map(card_text, range(52)), ""]
CARDS = {text: card for card, text in enumerate(CARD_TEXTS) if text}
HIDDEN = re.compile(r"\?[?cdhs]|(?:10|[2-9tjqka])\?|\bx{1,2}\b|\*\*|\b_+\b", re.IGNORECASE)


def written(cards: Iterable[Card]) -> str:
    return "".join(map(CARD_TEXTS.__getitem__, cards))


def holding_of(record: Record, name: str) -> str:
    """A player's seen cards as a range, such as `Qc?`. Empty if there are none."""
    hole, held = record.game.hole, record.held.get(name, [])
    return written(held) + ("?" if hole == 2 else "*") * (hole - len(held)) if held else ""


class Dealing(Record):
    """A record as its cards are being read: every one that is seen at any time in the hand."""

    def __init__(self, site: str, title: str, serial: str, game: Game, game_words: str) -> None:
        super().__init__(site, title, serial, game, game_words)
        self.line = self.street = 0  # a reader moves `line` on as it goes
        self.holder: dict[Card, str] = {}  # The boards' is "".

    def fault(self, message: str) -> UnreadableError:
        return UnreadableError(self.line, message)

    def cards(self, text: str) -> list[Card]:
        """The cards of a text such as `[9h 7h 2c] [Js]`. `XX` and `??` are unseen."""
        words = text.replace("[", " ").replace("]", " ").replace(",", " ")
        try:
            return [CARDS[word] for word in words.split()]
        except KeyError:
            pass
        try:
            runs = [read_cards(run, "text") for run in HIDDEN.split(text)]
        except InputError as error:
            raise self.fault(error.message) from None
        return [card for run in runs for card in (*run, UNSEEN)][:-1]

    def give(self, name: str, cards: Sequence[Card]) -> None:
        for card in cards:
            if card != UNSEEN and self.holder.get(card) != name:
                self.take(card, name)
                self.held.setdefault(name, []).append(card)
        if len(held := self.held.get(name, ())) > self.game.hole:
            raise self.fault(
                f"{quote(name)} holds {written(held)}, but a hand in {self.game.title} "
                f"has {self.game.hole} cards. Check the cards and the game's name.",
            )

    def take(self, card: Card, holder: str) -> None:
        if not self.game.deck >> card & 1:
            message = f"{card_text(card)} is not in the deck for {self.game.title}."
            raise self.fault(f"{message} Check the game's name.")
        if card in self.holder:
            raise self.fault(f"{card_text(card)} is dealt twice. Change one.")
        self.holder[card] = holder

    def lay(self, board: list[Card], cards: Sequence[Card]) -> None:
        for card in cards:
            if card != UNSEEN:
                self.take(card, "")
        board += cards
        while self.street < STREET_OF_SIZE[len(self.boards[0])]:  # The first board sets the pace.
            self.street += 1
            self.events.append((self.line, "street", "", None))

    def new_board(self, shared: int) -> list[Card]:
        if len(self.boards) == MOST_BOARDS:
            raise self.fault(f"The hand has over {MOST_BOARDS} boards. Check its cards.")
        self.boards.append(self.boards[0][:shared])
        return self.boards[-1]

    def deal_street(self, street: int, cards: list[Card], run: int) -> None:
        """Takes a street's own cards, or the whole board so far, which may skip a street."""
        size, before = BOARD_SIZES[street], BOARD_SIZES[street - 1]
        board = self.new_board(before) if run == len(self.boards) else self.board(run)
        if len(cards) == size and len(board) < size:
            cards = cards[len(board) :]
        elif len(board) != before:
            raise self.fault(f"The {STREETS[street]} is out of order. Paste the whole hand.")
        elif len(cards) != size - before:
            new = len(cards) - (before if len(cards) >= before else 0)
            raise self.fault(
                f"The {STREETS[street]} has {counted(new, 'new card')}. It needs {size - before}."
            )
        self.lay(board, cards)

    def board(self, run: int) -> list[Card]:
        if run >= len(self.boards):
            raise self.fault(f"Board {run + 1} is out of order. Paste the whole hand.")
        return self.boards[run]

    def deal_next(self, cards: list[Card]) -> None:
        """Takes cards that name no street or run. A new run shares those that were bet on."""
        last_bet = max((at for at, e in enumerate(self.events) if e[1] != "street"), default=0)
        shared = BOARD_SIZES[sum(event[1] == "street" for event in self.events[:last_bet])]
        for place, card in enumerate(cards):
            sizes = set(map(len, self.boards))
            if sizes == {5}:
                self.new_board(min(shared, 4))
            elif sizes == {3} and len(cards) - place in (3, 6):
                self.new_board(0)  # a second flop
            self.lay(min(self.boards, key=len), [card])

    def complete_board(self, cards: list[Card], run: int) -> None:
        """Takes a summary's board, which may be the only place that has its last cards."""
        if run == len(self.boards) and cards:
            first = self.boards[0]
            cards = first[: max(0, len(first) - len(cards))] + cards  # some give only the new ones
            shared = next((at for at, (a, b) in enumerate(zip(first, cards)) if a != b), 5)
            self.new_board(shared)
        if cards and len(cards) <= 5:
            board = self.board(run)
            if cards[: len(board)] == board:
                self.lay(board, cards[len(board) :])
