"""Omaha ranges, in ProPokerTools syntax. Too many hands to list, they are kept as rules."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import comb

from ....errors import InputError
from ....planes.logic import Plane, Planes
from ....steps import Steps
from ...cards import SUITS, CardSet, card_set, read_cards
from ...live import LiveRange
from ...recent import Recent
from ..model import Listed, Range
from ..source import Source
from .lanes import DECK
from .planner import Planner
from .rules import Hands, Rule
from .survey import Found, listing, partition, sampling, size_by_card, size_of, survey, unblocked
from .syntax import Reader
from .top import rank_hands

# A six-card survey may take 2.7 MB, and the longest list 12 MB.
SURVEYS: Recent[Found] = Recent(10)
LISTS: Recent[Sequence[CardSet]] = Recent(2)


class Described(Range):
    def __init__(self, rule: Rule, reader: Reader) -> None:
        self.rule = rule
        self.game, self.notes = reader.source.game, reader.source.notes()
        self.gates, self.has_percent = reader.planner.gates, reader.has_percent
        text = "".join(reader.text)
        self.text = "random" if text == "100%" or not text.strip("*") else text
        self.key = self.game.name, self.text
        self.hands: Found | None = None  # set by whoever already knows them, to spare a survey

    def __str__(self) -> str:
        return self.text

    def live(self, known: CardSet) -> Steps[LiveRange]:
        def hands() -> Steps[Sequence[CardSet]]:
            return LISTS.recall((self.key, known), self.listed(known))

        if self.text == "random":
            size = comb(DECK - known.bit_count(), self.game.hole)
        else:
            size = size_of((yield from self.found(known)))
        holds = None if self.has_percent else Circuit(self.text, self.rule)
        return LiveRange(size, hands, None, holds)

    def weight_by_card(self, known: CardSet) -> Steps[list[float]]:
        return (yield from size_by_card((yield from self.found(known))))

    def same_with_suits(self, suits: Sequence[int]) -> bool:
        named = re.sub(r"\$\w+|random|[\w+]+@", "", self.text)
        return all(old == new for old, new in enumerate(suits) if SUITS[old] in named)

    def samples(self, known: CardSet, count: int) -> Steps[list[CardSet]]:
        return (yield from sampling((yield from self.found(known)), count))

    def found(self, known: CardSet) -> Steps[Found]:
        return unblocked((yield from SURVEYS.recall(self.key, self.surveyed())), known)

    def split(self, conditions: Sequence[str]) -> Steps[list[Found]]:
        """The hands by the first condition that each meets, and the rest, in one pass."""
        planner, rules = Planner(Source("", self.game, "hand")), []
        for text in conditions:
            reader = Reader(Source(text, self.game, "hand"), planner)
            rules.append((yield from reader.alternatives(depth=0)))
        yield from planner.finish()
        return (yield from partition((yield from self.found(0)), rules, planner.gates))

    def surveyed(self) -> Steps[Found]:
        if self.hands is not None:
            return self.hands
        if self.has_percent:
            yield from rank_hands(self.game)
        return (yield from survey(self.rule, self.gates, self.game.hole))

    def listed(self, known: CardSet) -> Steps[Sequence[CardSet]]:
        return (yield from listing((yield from self.found(known))))


@dataclass(frozen=True)
class Circuit:
    """A range as a HandTest. Those of one text are equal, so the engine traces each only once."""

    text: str
    rule: Rule = field(compare=False)

    def __call__(self, held: Planes, full: Plane) -> Plane:
        return self.rule(Hands(held, full))


def read_omaha(source: Source) -> Steps[Range]:
    if listed := (yield from read_whole_hands(source)):
        return listed
    reader = Reader(source)
    return Described((yield from reader.read()), reader)


def read_whole_hands(source: Source) -> Steps[Listed | None]:
    """A text that only lists whole hands, which can be far more than a rule could hold."""
    hand = re.compile(rf"(?:(?:10|[2-9TJQKA])[cdhs]){{{source.game.hole}}}\b", re.IGNORECASE)
    gap = re.compile(r"""[\s,;"']*""")
    hands = []
    while source.take(gap) and (match := source.take(hand)):
        source.count_term(match.start())
        yield from source.pause()
        try:
            hands.append(card_set(read_cards(match[0], source.field)))
        except InputError:
            raise source.error("has a card twice. Change one.", match.start()) from None
    if hands and source.ended:
        return Listed(dict.fromkeys(hands, 1.0))
    source.at = source.terms = source.paused_at = 0
    return None
