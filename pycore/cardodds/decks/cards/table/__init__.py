"""The Magic cards that are known with no pack and no look-up. A model wrote this table."""

from collections.abc import Iterator
from functools import cache

from ..facts import MAGIC_GAMES, Facts, card_key
from .basics import basic_lands
from .cycles import NEED_TWO_OPPONENTS, cycle_lands
from .lands import single_lands
from .ramp import ramp_cards

TWO_PLAYER_GAMES = ("duel", "brawl", "standard-brawl")
CROWD_LANDS = set(map(card_key, NEED_TWO_OPPONENTS.split(", ")))
FIRST_RULE = Facts._fields.index("one_each")  # older links and packs have the facts before it


def every_card() -> Iterator[tuple[str, Facts]]:
    for part in (basic_lands, cycle_lands, single_lands, ramp_cards):
        yield from part()


@cache
def _by_key() -> dict[str, Facts]:
    return {
        card_key(spelling): facts
        for name, facts in every_card()
        for spelling in (name, *name.split(" // "))
    }


def table_facts(name: str) -> Facts | None:
    return _by_key().get(card_key(name))


def with_true_rule(name: str, facts: Facts, game: str | None) -> Facts:
    """Facts that were stored without a card's rule, or for another format, gain it."""
    true = table_facts(name) if game in MAGIC_GAMES else None
    if not true or facts.corrected:
        return facts
    if card_key(name) in CROWD_LANDS and facts._replace(tapped=False) == true:
        return true._replace(tapped=game in TWO_PLAYER_GAMES) if game != "magic" else facts
    has_rule = true[FIRST_RULE:] != Facts()[FIRST_RULE:] or (true.tapped and not true.is_land)
    lacks_it = facts[FIRST_RULE:] == Facts()[FIRST_RULE:]
    is_that_card = (
        (facts.types, facts.cost, facts.fetches) == (true.types, true.cost, true.fetches)
        and facts.makes in (true.makes, None, "")
        and (facts.tapped == true.tapped or not true.is_land)
    )
    return true if has_rule and lacks_it and is_that_card else facts
