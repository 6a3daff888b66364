"""The chance of paying for each of a Magic deck's spells on curve, and the best swaps of a land.

It has the limits of `cast`, and one of 150 different costs. A simulation reports the table as
`partial` after every 20,000 games.
"""

from typing import NotRequired, TypedDict

from ...decks.mana.assumptions import assumptions
from ...decks.mana.cost import Cost, read_cost
from ...decks.mana.question import Casting, ManaDeck
from ...decks.mana.table import (
    LAST_TURN,
    awaits_price,
    casting,
    spells_on_curve,
    usual_spells,
    weights_of,
)
from ...errors import InputError
from ...fields import Fields
from ...steps import Progress, Steps
from .casting import (
    CastChances,
    CastCommon,
    ManaDeckKeys,
    read_cards,
    read_mana_deck,
    write_chances,
    write_common,
)
from .deck_question import read_deck_method
from .known_cards import CardWithFacts
from .values import Value, value

MOST_FIRST_DRAWS = 5
MOST_COSTS = 150


class Request(ManaDeckKeys):
    first_draws: NotRequired[int]
    """Cards drawn on turn 1. The default is 0."""
    commanders: NotRequired[list[CardWithFacts]]
    """Cards that get rows, but are not in the deck."""


class CastRow(CastChances):
    """A spell. Its `cost`, `turn`, `draws` and `types` ask `cast` the same question."""

    name: str
    copies: int
    commander: bool
    cost: str
    symbols: list[str]
    turn: int
    draws: int
    types: list[str]
    """Empty unless the deck has cards that make some spells cheaper."""


class Unpriced(TypedDict):
    """A spell that lowers its own cost, and what it might come to."""

    name: str
    prices: list[str]


class CastTableReply(CastCommon):
    """A row for each spell: the commanders, and then the rest from the cheapest up."""

    rows: list[CastRow]
    average: Value
    """Over every copy in `rows`."""
    too_costly: list[str]
    """Spells with no row, as their turn is past 20 or past the end of the deck."""
    unpriced: list[Unpriced]
    """Spells with no row until their `pays` is given."""
    stand_ins: bool
    """No spell's cost is known, so the rows are for usual costs in the colours of the lands."""


def read_first_draws(fields: Fields, deck: ManaDeck) -> int:
    return fields.whole(
        "first_draws",
        0,
        most=min(MOST_FIRST_DRAWS, deck.size - deck.hand),
        called="The number of draws on turn 1",
    )


def _unpriced(name: str, cost: Cost) -> Unpriced:
    colours = "".join(f"{{{s}}}" if "/" in s else s for s in cost.symbols if not s.isdigit())
    generic = sum(int(symbol) for symbol in cost.symbols if symbol.isdigit())
    prices = [f"{paid or ''}{colours}" or "0" for paid in range(generic + 1)]
    return {"name": name, "prices": prices}


def steps(fields: Fields) -> Steps[CastTableReply]:
    deck = read_mana_deck(fields)
    first = read_first_draws(fields, deck)
    last_turn = min(LAST_TURN, deck.size - deck.hand - first + 1)
    commanders = read_cards(fields, "commanders")
    unpriced = [
        _unpriced(name, read_cost(facts.cost or ""))
        for name, copies, facts in (*commanders, *deck.cards)
        if copies and awaits_price(facts)
    ]
    every = spells_on_curve(deck.cards, commanders)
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
    method = read_deck_method(fields)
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
                "types": list(types),
                **chances[payment],
            }
            for name, copies, cost, payment, commander, types in spells
        ]
        return {
            "rows": rows,
            "average": value(found.average),
            "too_costly": [spell.name for spell in every if spell.payment.turn > last_turn],
            "unpriced": unpriced,
            "stand_ins": stand_ins,
            **write_common(found, deck, method.seed, words),
        }

    yield Progress(0)
    return reply((yield from casting(deck, weights, method, reply)))
