"""A question about a deck, in the player's own terms, checked and ready to count."""

from typing import NamedTuple


def tag_key(tag: str) -> str:
    """What two spellings of one tag or name have in common."""
    return " ".join(tag.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'").split()).casefold()


class Effect(NamedTuple):
    """What playing a card does: fetch a tag, look at the top and take one, or banish and draw."""

    fetch: str | None = None
    look: int = 0
    banish: int = 0
    draw: int = 0
    once: bool = False


class Card(NamedTuple):
    """Of its `copies`, `held` are in the hand already and `gone` have left the game."""

    name: str
    copies: int
    tags: frozenset[str]  # keys, the name's among them
    effect: Effect | None = None
    held: int = 0
    gone: int = 0

    @property
    def unseen(self) -> int:
        return self.copies - self.held - self.gone


class Condition(NamedTuple):
    """How many cards with a tag the hand must hold."""

    tag: str
    least: int
    most: int | None = None


Alternative = tuple[Condition, ...]  # all of these
Goal = tuple[Alternative, ...]  # any of these


def all_of(*conditions: Condition) -> Goal:
    """The goal with this one alternative."""
    return (conditions,)


class Mulligan(NamedTuple):
    """`rule` is none, london, redraw, replace or swap."""

    rule: str = "none"
    keep: Goal = ((),)
    floor: int = 0
    free: int = 0


class Question(NamedTuple):
    """The chance that `hand` cards, after any mulligan, and `draws` more meet the goal."""

    deck: int
    hand: int
    draws: int
    cards: tuple[Card, ...]
    goal: Goal
    distinct: bool = False
    mulligan: Mulligan = Mulligan()
    prizes: int = 0
    others_seen: int = 0

    @property
    def blanks(self) -> int:
        """The unseen cards that the question does not name."""
        return self.deck - sum(card.copies for card in self.cards) - self.others_seen

    @property
    def unseen(self) -> int:
        return self.blanks + sum(card.unseen for card in self.cards)

    @property
    def most_draws(self) -> int:
        return self.unseen - self.hand - self.prizes
