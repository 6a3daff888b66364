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
    fetch: str
    look: int
    banish: int
    draw: int
    once: bool
    group: str


class DeckCard(TypedDict):
    name: str
    copies: int
    tags: NotRequired[Sequence[str]]
    effect: NotRequired[EffectKeys]


class ConditionKeys(TypedDict):
    tag: str
    min: NotRequired[int]
    max: NotRequired[int]
    by: NotRequired[int]


GoalKeys = Sequence[Sequence[ConditionKeys]]


class MulliganKeys(TypedDict):
    rule: Literal["london", "redraw", "replace", "swap"]
    keep: NotRequired[GoalKeys | Literal["best"]]
    keep_free: NotRequired[GoalKeys]
    floor: NotRequired[int]
    free: NotRequired[int]
    bottom: NotRequired[Bottoming]


class SeenKeys(TypedDict, total=False):
    held: Mapping[str, int]
    gone: Mapping[str, int]
    others: int


class SeatKeys(TypedDict, total=False):
    hand: int
    draws: int
    goal: GoalKeys


class TurnsKeys(TypedDict, total=False):
    count: int
    draws: int
    first: SeatKeys
    second: SeatKeys


class DeckKeys(TypedDict):
    deck: int
    hand: NotRequired[int]
    cards: Sequence[DeckCard]
    counting: NotRequired[Counting]
    mulligan: NotRequired[MulliganKeys]
    prizes: NotRequired[int]


class QuestionKeys(DeckKeys):
    draws: NotRequired[int]
    goal: GoalKeys
    seen: NotRequired[SeenKeys]


class DeckAdvice(TypedDict):
    """How the odds were found, and the rules behind them."""

    method: MethodUsed
    assumptions: str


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
