"""Writes a hand again with positions for names.

It is written afresh, in the PokerStars layout, since names also hide in chat, ids and tables.
"""

import re
from collections.abc import Iterator

from ..cards import Card
from ..hand.streets import BOARD_SIZES, STREETS
from .formats.parts.amounts import SIGN
from .formats.parts.titles import limit_of
from .hands import History
from .positions import positions
from .record import UNIT, Chips, is_known
from .replay import Action, Replay
from .seen import CARD_TEXTS

GAMES = {
    "holdem": "Hold'em",
    "shortdeck": "Short Deck",
    "omaha": "Omaha",
    "omaha5": "5 Card Omaha",
    "omaha6": "6 Card Omaha",
    "omaha8": "Omaha Hi/Lo",
    "omaha5-8": "5 Card Omaha Hi/Lo",
}
VERBS = {
    "ante": "posts the ante {}",
    "dead": "posts dead blind {}",
    "blind": "posts straddle {}",
    "small blind": "posts small blind {}",
    "big blind": "posts big blind {}",
    "raise": "raises to {}",
    "bet": "bets {}",
    "call": "calls {}",
    "check": "checks",
    "fold": "folds",
}


def without_names(hand: History) -> str:
    return "\n".join(Writer(hand).lines())


def bracketed(cards: list[Card]) -> str:
    return f"[{' '.join(CARD_TEXTS[card] or '??' for card in cards)}]"


class Writer:
    def __init__(self, hand: History) -> None:
        self.hand, self.record = hand, hand.record
        self.names = positions(self.record)
        if self.record.hero:
            self.names[self.record.hero] = "Hero"
        self.sign = self.record.currency if re.fullmatch(SIGN, self.record.currency) else ""
        self.blinds = dict(zip(self.record.blinds, ("small blind", "big blind")))

    def money(self, chips: Chips) -> str:
        return f"{self.sign}{chips // UNIT}.{chips % UNIT:06}".rstrip("0").rstrip(".")

    def lines(self) -> Iterator[str]:
        record, names = self.record, self.names
        game = "Tournament" * record.is_tournament, GAMES[record.game.name]
        stakes = limit_of(record.game_words), f"(big blind {self.money(record.big_blind)})"
        yield " ".join(filter(None, ("Anonymous Hand #1:", *game, *stakes)))
        for seat, (name, stack) in enumerate(record.stacks.items(), 1):
            chips = self.money(stack) if is_known(stack) else "unknown"
            bounty = f", ${self.money(cash)} bounty" if (cash := record.bounties.get(name)) else ""
            yield f"Seat {seat}: {names[name]} ({chips} in chips{bounty})"
        for name in record.stacks:
            cards = record.held.get(name) if name == record.hero else None
            yield f"Dealt to {names[name]} {bracketed(cards) if cards else ''}".rstrip()
        for number, street in enumerate(Replay(record).streets):
            if number:
                board = record.boards[0][: BOARD_SIZES[number]]
                yield f"*** {STREETS[number].upper()} *** {bracketed(board)}"
            yield from filter(None, map(self.action, street.actions))
        for name, cards in record.held.items():
            yield f"{names[name]}: shows {bracketed(cards)}"
        yield from self.ending()

    def action(self, action: Action) -> str | None:
        player, move, amount, *_ = action
        if not player:
            return f"Cash Drop to Pot : total {self.money(amount)}"
        verb = VERBS.get(self.blinds.pop(player, move) if move == "blind" else move)
        return verb and f"{self.names[player]}: {verb.format(self.money(amount))}"

    def ending(self) -> Iterator[str]:
        record, results = self.record, self.hand.results
        for name, won in results.won.items() if results else ():
            if won > 0 and name in self.names:
                yield f"{self.names[name]} collected {self.money(won)} from pot"
        for name, amount in record.stated.deals.items():
            words = "Receives Cashout" if amount >= 0 else "Pays Cashout Risk"
            yield f"{self.names[name]}: {words} ({self.money(abs(amount))})"
        if results or record.ended or len(record.boards) > 1:
            yield "*** SUMMARY ***"
            rake = f" | Rake {self.money(results.rake)}" if results and results.rake >= 0 else ""
            yield f"Total pot {self.money(self.hand.betting.pot)}{rake}"
        for run, board in enumerate(record.boards[1:], 2):
            yield f"Board {run} {bracketed(board)}"
