"""The `cast` request: the chance that a deck can pay one cost on a turn."""

from collections import Counter
from typing import NotRequired

from ...decks.mana.assumptions import assumptions
from ...decks.mana.cost import read_cost
from ...decks.mana.question import Casting, Payment, on_curve
from ...decks.mana.table import LAST_TURN, casting
from ...fields import Fields
from ...steps import Progress, Steps
from ..method import read_method
from .casting import (
    MOST_TRIALS,
    CastChances,
    CastCommon,
    ManaDeckKeys,
    read_mana_deck,
    write_chances,
    write_common,
)

MOST_DRAWS = 40


class CastRequest(ManaDeckKeys):
    cost: str
    turn: NotRequired[int]
    draws: NotRequired[int]


REQUEST = CastRequest


class CastReply(CastChances, CastCommon):
    turn: int


def steps(fields: Fields) -> Steps[CastReply]:
    cost, deck = read_cost(fields.text("cost")), read_mana_deck(fields)
    turn = fields.whole("turn", on_curve(cost).turn, least=1, most=LAST_TURN)
    draws = fields.whole("draws", turn - 1, most=min(MOST_DRAWS, deck.size - deck.hand))
    # The last card comes on the turn asked about, and any that are left over on the first.
    later = [int(turn - each < draws) for each in range(2, turn + 1)]
    deck = deck._replace(draws=(draws - sum(later), *later))
    payment, method = Payment(cost.ways, turn), read_method(fields, MOST_TRIALS)
    words = assumptions(deck, [cost])

    def reply(found: Casting) -> CastReply:
        common = write_common(found, deck, method.seed, words)
        return {"turn": turn, **write_chances(found, payment), **common}

    yield Progress(0)
    return reply((yield from casting(deck, Counter([payment]), method, reply)))
