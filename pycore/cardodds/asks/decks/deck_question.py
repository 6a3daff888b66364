"""The keys that every request about a whole deck has, and what their replies share."""

from collections.abc import Mapping, Sequence
from typing import Literal, NotRequired, TypedDict

from ...decks.question.types import Bottoming, Counting
from ...decks.results import Figure
from ...fields import Fields
from ...method import Method
from ..method import read_method
from .values import Value, value

MOST_TRIALS = 10_000_000

NO_PRIZED = "Prized copies are left out: there are too many ways to open."

MethodUsed = Literal["exact", "simulation"]


class EffectKeys(TypedDict, total=False):
    """What playing a card does. It has one of `fetch`, `look`, `draw`, or `banish` with `draw`.

    Effects are played after the last draw, at no cost, until the goal holds: draws, then looks,
    then searches, the narrower first, and then banishing. A card that one finds can be played in
    turn, and a played card still counts as held. A choice takes the card that leaves the fewest
    missing, or else one with an effect. One effect moves at most 250 cards.
    """

    fetch: str
    """Takes a card with this tag from the library, bottom included, but not from the prizes."""
    look: int
    """Takes one of so many top cards, and puts the rest on the bottom."""
    banish: int
    """Removes so many top cards unseen, before the `draw`."""
    draw: int
    once: bool
    """One use among all copies of the card."""
    group: str
    """Only one card of a group is played: the first in order, or the one that draws more."""


class DeckCard(TypedDict):
    name: str
    """It is a tag too. Case and spacing are ignored, and it has at most 200 characters."""
    copies: int
    tags: NotRequired[Sequence[str]]
    """At most 40."""
    effect: NotRequired[EffectKeys]


class ConditionKeys(TypedDict):
    """How many cards with a tag are held: from `min` (default 0) to `max` (default any)."""

    tag: str
    min: NotRequired[int]
    max: NotRequired[int]
    by: NotRequired[int]
    """Judges it after so many draws, and not after them all. A keep rule has none.

    A deadline past `draws` makes the game go on until then. What effects find counts only toward
    conditions that are due on the last draw.
    """


GoalKeys = Sequence[Sequence[ConditionKeys]]


class MulliganKeys(TypedDict):
    """When a hand goes back. It needs a hand of at most 20 cards, or 10 for best play.

    `london` redeals until `keep` holds, and each redeal that is not free puts a card on the bottom.
    `redraw` redeals at no cost. `replace` once replaces the cards that the nearest alternative does
    not need, and then shuffles them in. `recycle` once replaces up to two cards that help no
    alternative and have no effect, and puts them on the bottom, where no draw reaches; it takes no
    `prizes`. `swap` trades a random card of a hand that fails for a random one that meets `keep`
    alone.
    """

    rule: Literal["london", "redraw", "replace", "recycle", "swap"]
    keep: NotRequired[GoalKeys | Literal["best"]]
    """Like a goal, on all the cards dealt. `best` keeps what does as well as a mulligan."""
    keep_free: NotRequired[GoalKeys]
    """Stands in for `keep` while a free mulligan remains. Its `index` counts on from `keep`."""
    floor: NotRequired[int]
    """The fewest cards to keep; default 0. Equal to `hand`, with `free` 1, it is one redeal."""
    free: NotRequired[int]
    """Redeals that cost no card, up to 20; default 0."""
    bottom: NotRequired[Bottoming]
    """`auto`, the default, is `best` for up to 5,000 different hands, and otherwise `fixed`.

    `best` puts under whatever leaves the goal likeliest. `fixed` aims at the alternative with the
    fewest cards missing, then the smaller, then the first. It puts under, in order: cards over its
    maximums, spare cards that count toward any maximum, other spare cards, those that help only
    another alternative or have an effect, and those that it needs, the plainer and more plentiful
    first.
    """


class SeenKeys(TypedDict, total=False):
    """A game under way: `hand` is 0 unless given, `draws` are to come, and no mulligan is left.

    A key is a name, or one of up to 20 tags. A tag stands for its cards that do nothing else for
    the question.
    """

    held: Mapping[str, int]
    """They count toward the goal, and their effects are still to be played."""
    gone: Mapping[str, int]
    """They do not count."""
    others: int
    """Cards seen that `cards` does not list."""


class SeatKeys(TypedDict, total=False):
    """One player's game. A London `floor` moves with the `hand`, by default the request's."""

    hand: int
    draws: int
    """On turn 1. The default is 0 going first, and 1 going second."""
    goal: GoalKeys
    """Its own, as a deadline on one turn is another number of draws for each player."""


class TurnsKeys(TypedDict, total=False):
    count: int
    """Turns, up to 50; default 10."""
    draws: int
    """On each turn after the first; default 1."""
    first: SeatKeys
    second: SeatKeys


class DeckKeys(TypedDict):
    deck: int
    """Cards in the shuffled deck, up to 10,000. Those that `cards` does not list are blank."""
    hand: NotRequired[int]
    """Cards in the opening hand. With the draws it is at most 250."""
    cards: Sequence[DeckCard]
    """Up to 500 names."""
    counting: NotRequired[Counting]
    """With `shared`, the default, a card counts toward all its tags.

    With `distinct` it fills one need, though `max` still counts every card, and a later deadline
    counts the tag's earlier cards. `auto` is `distinct`, except for `Land` and for a tag that asks
    for more cards than a narrower one within it. At most 8 tags of an alternative may compete for
    cards.
    """
    mulligan: NotRequired[MulliganKeys]
    prizes: NotRequired[int]
    """Cards set aside unseen after any mulligan, up to 60; default 0."""


class QuestionKeys(DeckKeys):
    draws: NotRequired[int]
    """Cards drawn after the hand; default 0."""
    goal: GoalKeys
    """Up to 20 alternatives, any of which will do. Each has up to 12 conditions, all to hold."""
    seen: NotRequired[SeenKeys]


class DeckAdvice(TypedDict):
    """How the odds were found, and the rules behind them."""

    method: MethodUsed
    assumptions: str
    """A sentence to print beside the answer."""


class HandSize(TypedDict):
    """The chance of starting with this many cards."""

    size: int
    probability: Value


def read_deck_method(fields: Fields) -> Method:
    return read_method(fields, MOST_TRIALS)


def method_used(simulated: object) -> MethodUsed:
    return "simulation" if simulated else "exact"


def hand_sizes(chances: Mapping[int, Figure], held: int = 0) -> list[HandSize]:
    return [
        {"size": size + held, "probability": value(chances[size])}
        for size in sorted(chances, reverse=True)
    ]
