"""Goals that players of each game often start from."""

from collections.abc import Sequence
from typing import NamedTuple

from ..cards.facts import MAGIC_GAMES
from ..presets import PRESETS
from ..question.types import Card, Condition, Goal, all_of, tag_key

MOST_OFFERED = 4
NOT_KEY_CARDS = {"land", "energy", "basic energy"}


class Starter(NamedTuple):
    """A condition's `by` is a turn here, as its draws depend on who goes first."""

    name: str
    goal: Goal
    turn: int


def _goal(name: str, turn: int, *needs: Condition | str) -> Starter:
    return Starter(name, all_of(*needs), turn)


TWO_DROP = _goal("A two-drop on time", 2, Condition("Land", 2), "2-drop")
FOUR_LANDS = _goal("Four lands on time", 4, Condition("Land", 4))
RAMP = _goal("Three lands and a ramp spell", 3, Condition("Land", 3), "Ramp")
CURVE = _goal("A two-drop into a three-drop", 3, Condition("2-drop", 1, by=2), "3-drop")
ONE_DROP = _goal("A one-drop on turn 1", 1, "1-drop")
TWO_AT_ONCE = _goal("A two-drop on turn 1", 1, "2-drop")
POKEMON = (
    _goal("Two Basics to start", 1, Condition("Basic", 2)),
    _goal("A Basic and an Energy", 1, "Basic", "Energy"),
    _goal("A Supporter at once", 1, "Supporter"),
)
STARTERS = {
    **dict.fromkeys(MAGIC_GAMES, (RAMP, FOUR_LANDS, TWO_DROP)),
    "magic": (TWO_DROP, FOUR_LANDS, _goal("A one-drop on time", 1, "Land", "1-drop")),
    "limited": (TWO_DROP, _goal("Three lands and a creature", 3, Condition("Land", 3), "Creature")),
    "pokemon": POKEMON,
    "pocket": POKEMON,
    "yugioh": (
        _goal("A starter and an extender", 1, "Starter", "Extender"),
        _goal("A starter", 1, "Starter"),
        _goal("A hand trap", 1, "Hand trap"),
        _goal("A monster and a spell", 1, "Monster", "Spell"),
    ),
    "hearthstone": (ONE_DROP, CURVE),
    "lorcana": (_goal("A character and a song", 3, "Character", "Song"), ONE_DROP, CURVE),
    "one-piece": (_goal("A searcher", 1, "Searcher"), ONE_DROP),
    "star-wars": (TWO_AT_ONCE, _goal("Two units", 2, Condition("Unit", 2))),
    "riftbound": (TWO_AT_ONCE,),
    "snap": (ONE_DROP, CURVE),
}


def starters(game: str, cards: Sequence[Card]) -> list[Starter]:
    """Those whose tags the deck has, and then goals about its first cards of the most copies."""
    played = [card for card in cards if card.copies]
    tags = {tag for card in played for tag in card.tags}
    usual = [
        starter
        for starter in STARTERS.get(game, ())
        if all(tag_key(condition.tag) in tags for condition in starter.goal[0])
    ]
    keys = [card for card in played if not card.tags & NOT_KEY_CARDS] or played
    names = [card.name for card in sorted(keys, key=lambda card: -card.copies)[:2]]
    turn = PRESETS[game].example.turn
    own = [
        _goal(("A key card", "A two-card combo")[n], turn, *names[: n + 1])
        for n in range(len(names))
    ]
    return [*usual[: MOST_OFFERED - 1], *own][:MOST_OFFERED]
