"""The `cast_table` request: the chance of paying for each of a deck's spells on curve."""

from typing import NotRequired

from ...decks.mana.assumptions import assumptions
from ...decks.mana.question import Casting
from ...decks.mana.table import LAST_TURN, casting, spells_on_curve, weights_of
from ...decks.mana.usual_costs import usual_spells
from ...errors import InputError
from ...fields import Fields
from ...steps import Progress, Steps
from ..method import read_method
from .casting import (
    MOST_TRIALS,
    CastChances,
    CastCommon,
    ManaDeckKeys,
    read_cards,
    read_mana_deck,
    write_chance,
    write_chances,
    write_common,
)
from .known_cards import CardWithFacts
from .values import Value

MOST_FIRST_DRAWS = 5
MOST_COSTS = 150


class CastTableRequest(ManaDeckKeys):
    first_draws: NotRequired[int]
    commanders: NotRequired[list[CardWithFacts]]


REQUEST = CastTableRequest


class CastRow(CastChances):
    """`draws` are the cards drawn by its `turn`, as the `cast` request takes them."""

    name: str
    copies: int
    commander: bool
    cost: str
    symbols: list[str]
    turn: int
    draws: int


class CastTableReply(CastCommon):
    """`average` is over every copy in `rows`. The deck does not last until `too_costly` spells.

    With `stand_ins`, no spell's cost is known, and the rows are for usual costs.
    """

    rows: list[CastRow]
    average: Value
    too_costly: list[str]
    stand_ins: bool


def steps(fields: Fields) -> Steps[CastTableReply]:
    deck = read_mana_deck(fields)
    first = fields.whole("first_draws", 0, most=min(MOST_FIRST_DRAWS, deck.size - deck.hand))
    last_turn = min(LAST_TURN, deck.size - deck.hand - first + 1)
    every = spells_on_curve(deck.cards, read_cards(fields, "commanders"))
    if stand_ins := not every:
        every = spells_on_curve(usual_spells(deck.cards), [])
    spells = [spell for spell in every if spell.payment.turn <= last_turn]
    weights = weights_of(spells)
    if not weights:
        raise InputError("cards", 'No card has a cost to pay. Give a spell one, such as "1WW".')
    if len(weights) > MOST_COSTS:
        raise InputError(
            "cards", f"{len(weights)} different costs are over the limit of {MOST_COSTS}."
        )
    deck = deck._replace(draws=(first, *[1] * (max(payment.turn for payment in weights) - 1)))
    method = read_method(fields, MOST_TRIALS)
    words = assumptions(deck, (spell.cost for spell in spells))

    def reply(found: Casting) -> CastTableReply:
        chances = {payment: write_chances(found, payment) for payment in weights}
        rows: list[CastRow] = [
            {
                "name": name,
                "copies": copies,
                "commander": commander,
                "cost": "".join(f"{{{symbol}}}" for symbol in cost.symbols),
                "symbols": list(cost.symbols),
                "turn": payment.turn,
                "draws": sum(deck.draws[: payment.turn]),
                **chances[payment],
            }
            for name, copies, cost, payment, commander in spells
        ]
        return {
            "rows": rows,
            "average": write_chance(found.average),
            "too_costly": [spell.name for spell in every if spell.payment.turn > last_turn],
            "stand_ins": stand_ins,
            **write_common(found, deck, method.seed, words),
        }

    yield Progress(0)
    return reply((yield from casting(deck, weights, method, reply)))
