"""The chance that a Magic deck can pay one cost on a turn, whether or not the spell is in hand.

Lands that are known by name need no facts, and follow their real rules. Limits: 500 cards, 100
different sources of mana, a hand of 20, 40 draws, turn 20, 30 mana and six symbols like `{2/W}`.
"""

from collections import Counter
from typing import NotRequired

from ...decks.mana.assumptions import assumptions
from ...decks.mana.cost import read_cost
from ...decks.mana.discounts import discounts_for, discounts_in
from ...decks.mana.question import Casting, Payment, on_curve
from ...decks.mana.table import LAST_TURN, casting
from ...fields import Fields
from ...steps import Progress, Steps
from .casting import (
    CastChances,
    CastCommon,
    ManaDeckKeys,
    read_mana_deck,
    write_chances,
    write_common,
)
from .deck_question import read_deck_method

MOST_DRAWS = 40


class Request(ManaDeckKeys):
    cost: str
    """Such as `1WW` or `{X}{1}{B/G}{C}`. X is 0, life pays for `{B/P}`, and snow for `{S}`."""
    turn: NotRequired[int]
    """The default is on curve: the least mana that the cost can be paid with, and at least 1."""
    draws: NotRequired[int]
    """Cards drawn by `turn`, one a turn and the last on that turn. The default is `turn` − 1."""
    types: NotRequired[list[str]]
    """The spell's types, for cards that make some spells cheaper."""


class CastReply(CastChances, CastCommon):
    turn: int


def steps(fields: Fields) -> Steps[CastReply]:
    cost, deck = read_cost(fields.text("cost")), read_mana_deck(fields)
    turn = fields.whole("turn", on_curve(cost).turn, least=1, most=LAST_TURN)
    draws = fields.whole("draws", turn - 1, most=min(MOST_DRAWS, deck.size - deck.hand))
    # The last card comes on the turn asked about, and any that are left over on the first.
    later = [int(turn - each < draws) for each in range(2, turn + 1)]
    deck = deck._replace(draws=(draws - sum(later), *later))
    types = (each.capitalize() for each in fields.texts("types", []))
    payment = Payment(cost.ways, turn, discounts_for(cost, types, discounts_in(deck.cards)))
    method = read_deck_method(fields)
    words = assumptions(deck, [cost])

    def reply(found: Casting) -> CastReply:
        common = write_common(found, deck, method.seed, words)
        return {"turn": turn, **write_chances(found, payment), **common}

    yield Progress(0)
    return reply((yield from casting(deck, Counter([payment]), method, reply)))
