"""A record as it is being read. Every format fills one in, so the rules of posting stand once."""

from collections.abc import Sequence
from operator import itemgetter

from .....errors import quote
from ....cards import Card
from ...record import Chips, Move, Record, UnreadableError, swapped
from ...seen import UNSEEN, Dealing
from .block import Block
from .titles import OTHER_DOLLARS, TOURNAMENT, game_of, stated_big_blind, with_hole

MOST_SEATS = 23
PLAYER = itemgetter(2)  # of an event


class Draft(Dealing):
    def __init__(self, site: str, title: str, block: Block, game: str | None = None) -> None:
        """`game` is the words that name the game, if the title does not."""
        title = " ".join(title.split())
        super().__init__(site, title, block.id, game_of(game or title, block.line), game or title)
        self.is_tournament = bool(TOURNAMENT.search(title))
        self.first_line = self.line = block.line
        self.seat_numbers: list[float] = []
        self.seats_are_numbered = True  # or else they are listed in order
        self.sitting_out: set[str] = set()
        self.present: set[str] = set()  # dealt in, whether or not they have acted
        self.face_up: list[str] = []
        self.late_small_blind: Move = "dead"
        self.antes: dict[str, Chips] = {}

    def skip(self, text: str) -> None:
        self.notes.append(f"{quote(text)} was not understood, and was left out.")

    def seat(self, number: float, name: str, stack: Chips) -> None:
        if not name:
            raise self.fault("A seat has no name. Give each player a name.")
        if name in self.stacks:
            raise self.fault(f"{quote(name)} has two seats. Give each player a different name.")
        self.stacks[name] = stack
        self.seat_numbers.append(number)

    def put_bounty(self, name: str, cash: Chips | None) -> None:
        if cash:
            self.bounties[name] = cash

    def seated(self, name: str) -> str:
        if name not in self.stacks:
            raise self.fault(f"{quote(name)} is not at the table. Check the seats.")
        return name

    def add(self, move: Move, name: str, amount: Chips | None = None) -> None:
        self.events.append((self.line, move, name, amount))

    def post_ante(self, name: str, amount: Chips) -> None:
        self.antes[name] = amount
        self.add("ante", name, amount)

    def post_small_blind(self, name: str, amount: Chips) -> None:
        """A second small blind, or one after the big blind, is a latecomer's."""
        if self.blinds[0] or (self.blinds[1] and len(self.stacks) > 2):
            return self.add(self.late_small_blind, name, amount)
        self.add("blind", name, amount)
        self.blinds[0] = name

    def post_big_blind(self, name: str, amount: Chips) -> None:
        self.add("blind", name, amount)
        self.blinds[1] = self.blinds[1] or name
        self.big_blind = max(self.big_blind, amount)

    def post_both_blinds(self, name: str, amount: Chips) -> None:
        """A latecomer's post: a big blind of it is live, and the rest is dead."""
        if amount > self.big_blind > 0:
            self.add("dead", name, amount - self.big_blind)
        self.add("blind", name, min(amount, self.big_blind or amount))

    def show(self, name: str, cards: Sequence[Card]) -> None:
        self.present.add(self.seated(name))
        if len(cards) > self.game.hole and not self.held:  # Many rooms say just "Omaha".
            self.game = with_hole(self.game, len(cards))
        self.give(name, cards)

    def deal_to(self, name: str, cards: Sequence[Card]) -> None:
        """A player's own history deals only their cards face up."""
        self.show(name, cards)
        if cards and cards[0] != UNSEEN and name not in self.face_up:
            self.face_up.append(name)

    def win(self, name: str, amount: Chips) -> None:
        self.ended = True
        if amount:
            self.stated.won[name] = self.stated.won.get(self.seated(name), 0) + amount

    def settle_with_room(self, name: str, amount: Chips) -> None:
        self.stated.deals[name] = self.stated.deals.get(self.seated(name), 0) + amount

    def take_rake(self, amount: Chips) -> None:
        self.stated.rake = (self.stated.rake or 0) + amount

    def record(self) -> Record:
        """Settles what only the whole hand can tell."""
        self.stacks = stacks = self.dealt_in()
        if not 2 <= len(stacks) <= MOST_SEATS:
            raise UnreadableError(
                self.first_line,
                f"A hand needs 2 to {MOST_SEATS} players, and this one has {len(stacks)}. "
                "Paste the whole hand, with its seats.",
            )
        hero = self.hero or (self.face_up[0] if len(self.face_up) == 1 else None)
        self.hero = hero if hero in stacks else None
        if self.is_tournament:
            self.currency = ""
        elif self.currency == "$" and (dollars := OTHER_DOLLARS.search(self.title)):
            self.currency = dollars[1]
        if self.antes and self.antes.keys() != stacks.keys():  # One pays for the table.
            self.events = swapped(self.events, {"ante": "dead"})
        poster, posted = self.blinds[1], self.big_blind
        if not posted or posted + self.antes.get(poster, 0) >= stacks.get(poster, 0):
            self.big_blind = max(posted, stated_big_blind(self.title))  # They had too little.
        return self

    def dealt_in(self) -> dict[str, Chips]:
        """The seats without those that took no part. A hand cut short may not have reached some."""
        active = self.present.union(map(PLAYER, self.events), self.stated.won, self.stated.deals)
        all_had_a_turn = self.ended or self.street > 0
        stacks, numbers = self.stacks, self.seat_numbers
        if self.seats_are_numbered and numbers != sorted(numbers):
            stacks = dict(seat for _, seat in sorted(zip(numbers, stacks.items())))
        if active.issuperset(stacks):
            return stacks
        return {
            name: stack
            for name, stack in stacks.items()
            if name in active or not (all_had_a_turn or name in self.sitting_out)
        }
