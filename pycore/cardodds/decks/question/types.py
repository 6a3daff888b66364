"""A question about a deck, in the player's own terms, checked and ready to count."""

from typing import Any, Literal, NamedTuple

MOST_SEEN = 250  # in the hand and the draws together, or by one effect
MOST_RECYCLED = 2

Rule = Literal["none", "london", "redraw", "replace", "recycle", "swap"]
Counting = Literal["shared", "distinct", "auto"]  # auto is distinct, but for umbrella tags
Bottoming = Literal["fixed", "best", "auto"]  # auto is best where that can be counted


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
    group: str | None = None  # a key; only one card of a group is played


class Card(NamedTuple):
    """Of its `copies`, `held` are in the hand already and `gone` have left the game."""

    name: str
    copies: int
    tags: frozenset[str]  # keys, the name's among them
    effect: Effect | None = None
    held: int = 0
    gone: int = 0
    labels: tuple[str, ...] = ()  # its tags as they were written

    @property
    def unseen(self) -> int:
        return self.copies - self.held - self.gone


class Condition(NamedTuple):
    """How many cards with a tag the hand must hold: after `by` draws, or else after them all.

    An `umbrella` counts the cards that fill other needs too, as "3 Land" does beside "1 Island".
    """

    tag: str
    least: int
    most: int | None = None
    by: int | None = None
    umbrella: bool = False

    def allows(self, cards: int) -> bool:
        return self.least <= cards and (self.most is None or cards <= self.most)


Alternative = tuple[Condition, ...]  # all of these
Goal = tuple[Alternative, ...]  # any of these


def all_of(*needs: Condition | str) -> Goal:
    """The goal with this one alternative. A bare tag stands for at least one such card."""
    return (tuple(Condition(need, 1) if isinstance(need, str) else need for need in needs),)


class Mulligan(NamedTuple):
    """With `keeps_best`, a hand is kept if it serves the goal as well as a mulligan would."""

    rule: Rule = "none"
    keep: Goal = ((),)
    floor: int = 0
    free: int = 0
    bottom: Bottoming = "fixed"
    keeps_best: bool = False
    taken: int = 0  # London mulligans already, free ones included
    keep_free: Goal = ()  # stands in for `keep` while a free mulligan remains

    @property
    def replaces(self) -> bool:
        """Whether single cards are chosen to go, so that no keep rule applies."""
        return self.rule in ("replace", "recycle")

    @property
    def bottoms(self) -> bool:
        """Whether the cards that leave the hand go under the library."""
        return self.rule in ("london", "recycle")

    def keep_after(self, redeals: int) -> Goal:
        return self.keep_free if self.keep_free and redeals < self.free else self.keep

    def redeals(self, hand: int) -> range:
        """Each number of London mulligans that the game can start after."""
        return range(self.taken, self.free + hand - self.floor + 1)

    def under(self, redeals: int) -> int:
        """The cards that go under after this many London mulligans."""
        return max(0, redeals - self.free)


class Choice(NamedTuple):
    """A known opening hand. A card is an index into the question's; one past the end is a blank."""

    kept: tuple[int, ...]
    returned: tuple[int, ...]  # put under, or replaced


class Question(NamedTuple):
    """The chance that `hand` cards, after any mulligan, and `draws` more meet the goal."""

    deck: int
    hand: int
    draws: int
    cards: tuple[Card, ...]
    goal: Goal
    counting: Counting = "shared"
    mulligan: Mulligan = Mulligan()
    prizes: int = 0
    others_seen: int = 0
    choice: Choice | None = None
    plain_tags: tuple[str, ...] = ()  # stood for cards seen, and were read as their plainest cards

    @property
    def distinct(self) -> bool:
        return self.counting != "shared"

    @property
    def alternatives(self) -> Goal:
        """Those of the goal and of the keep rules."""
        return self.goal + self.mulligan.keep + self.mulligan.keep_free

    @property
    def blanks(self) -> int:
        """The unseen cards that the question does not name."""
        return self.deck - sum(card.copies for card in self.cards) - self.others_seen

    @property
    def unseen(self) -> int:
        return self.blanks + sum(card.unseen for card in self.cards)

    @property
    def most_draws(self) -> int:
        recycled = MOST_RECYCLED if self.mulligan.rule == "recycle" else 0
        return self.unseen - self.hand - self.prizes - recycled

    @property
    def has_effects(self) -> bool:
        return any(card.effect for card in self.cards)

    @property
    def fetched(self) -> list[str]:
        """The tags that cards search for."""
        return [card.effect.fetch for card in self.cards if card.effect and card.effect.fetch]

    @property
    def mentioned(self) -> set[str]:
        """The keys of the tags that make a difference."""
        named = (condition.tag for alternative in self.alternatives for condition in alternative)
        return set(map(tag_key, [*named, *self.fetched]))

    def without_effects(self) -> "Question":
        return self._replace(cards=tuple(card._replace(effect=None) for card in self.cards))

    def with_mulligan(self, **changes: Any) -> "Question":
        return self._replace(mulligan=self.mulligan._replace(**changes))
