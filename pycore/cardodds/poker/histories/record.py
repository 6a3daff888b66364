"""What every format is read into: the seats, the events in order, and the room's own totals."""

from collections.abc import Mapping
from typing import Literal

from ..cards import Card
from ..games import Game

# Money is counted in millionths, so sums of cents are exact.
Chips = int
UNIT: Chips = 10**6
MOST_CHIPS = 10**12
UNKNOWN_STACK: Chips = 10**6 * MOST_CHIPS * UNIT

Move = Literal[
    "ante",  # everyone pays it, so a short stack can win only as much of each as it paid
    "dead",  # money for the main pot that is no part of a bet; without a player, the room's
    "blind",  # this, `raise` and `total` give the player's total on the street
    "raise",
    "total",  # a call, bet or raise, whichever the amount makes it
    "add",  # the same, given as the chips that it moves
    "bet",
    "call",  # without an amount: whatever is owed
    "check",
    "fold",
    "street",  # the next one begins
]
# The line, the move, the player and the amount. A plain tuple is five times quicker to make.
Event = tuple[int, Move, str, Chips | None]


def swapped(events: list[Event], swaps: Mapping[Move, Move]) -> list[Event]:
    return [(line, swaps.get(move, move), name, chips) for line, move, name, chips in events]


class Stated:
    """What the history itself says of the money. The betting is checked against it."""

    def __init__(self) -> None:
        self.pot: Chips | None = None
        self.rake: Chips | None = None  # with jackpot and other fees
        self.pot_is_raked = False  # whether `pot` is what the rake left
        self.won: dict[str, Chips] = {}
        self.wins_back_uncalled = False  # whether `won` includes a bet that nobody matched
        self.staked: dict[str, Chips] = {}
        # What a player got beside the pot, less what they paid: cash-outs, insurance, side bets.
        self.deals: dict[str, Chips] = {}
        self.mucked: set[str] = set()
        self.final_stacks: dict[str, Chips] = {}


class Record:
    def __init__(self, site: str, title: str, serial: str, game: Game, game_words: str) -> None:
        self.site, self.title, self.game = site, title, game
        self.game_words = game_words  # those that name the game and its limit
        self.serial = serial  # tells the hand from others with the same seats and play
        self.currency, self.is_tournament = "", False
        self.stacks: dict[str, Chips] = {}  # in the order of the seats
        self.bounties: dict[str, Chips] = {}  # the cash on each head, where the room prints it
        self.hero: str | None = None
        self.blinds = ["", ""]  # who posted the small and the big one
        self.big_blind: Chips = 0  # if there is none
        self.held: dict[str, list[Card]] = {}
        self.boards: list[list[Card]] = [[]]  # one for each run
        self.events: list[Event] = []
        self.ended = False  # whether the text reaches the end of the hand
        self.stated = Stated()
        self.notes: list[str] = []

    @property
    def unit(self) -> str:
        """What its amounts can be added up with."""
        return "tournament chips" if self.is_tournament else self.currency or "chips"


class UnreadableError(Exception):
    """One hand cannot be read. The rest of the text still can."""

    def __init__(self, line: int, message: str) -> None:
        super().__init__(message)
        self.line = line


def money(chips: float) -> float:
    return chips / UNIT


def money_text(chips: Chips) -> str:
    return f"{money(chips):,.4f}".rstrip("0").rstrip(".")


def is_known(stack: Chips) -> bool:
    """An unknown stack stays unknown whatever is bet from it."""
    return stack < UNKNOWN_STACK // 2
