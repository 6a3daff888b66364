"""Draws from a deck, and questions about whole hands.

Each argument is a key of the request, and cards, goals and mulligans are written as they are there.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Literal, cast

from ..method import MethodName
from ..steps import OnProgress
from .asking import ask

if TYPE_CHECKING:
    from ..asks.decks.deck import DeckReply
    from ..asks.decks.deck_keep import KeepReply
    from ..asks.decks.deck_question import DeckCard, GoalKeys, MulliganKeys, SeenKeys, TurnsKeys
    from ..asks.decks.deck_report import ReportReply
    from ..asks.decks.deck_tune import CountRange, TuneReply, Varied
    from ..asks.decks.draw import DrawReply

Counting = Literal["shared", "distinct", "auto"]


def draw(deck: int, copies: int, draws: int, want: int = 1) -> DrawReply:
    """The exact chances of finding `want` of a card's copies among the cards drawn."""
    return cast("DrawReply", ask("draw", deck=deck, copies=copies, draws=draws, want=want))


def deck(
    cards: Sequence[DeckCard],
    goal: GoalKeys,
    *,
    deck: int,
    hand: int,
    draws: int = 0,
    counting: Counting = "shared",
    mulligan: MulliganKeys | None = None,
    prizes: int = 0,
    turns: TurnsKeys | None = None,
    seen: SeenKeys | None = None,
    method: MethodName = "auto",
    trials: int | None = None,
    seed: int | None = None,
    progress: OnProgress | None = None,
) -> DeckReply:
    """The chance that the opening hand, after any mulligan, and the draws meet the goal."""
    return cast("DeckReply", ask("deck", **locals()))


def deck_keep(
    cards: Sequence[DeckCard],
    goal: GoalKeys,
    holding: Mapping[str, int],
    *,
    deck: int,
    hand: int,
    mulligan: MulliganKeys,
    mulligans: int = 0,
    draws: int = 0,
    counting: Counting = "shared",
    prizes: int = 0,
    method: MethodName = "auto",
    trials: int | None = None,
    seed: int | None = None,
    progress: OnProgress | None = None,
) -> KeepReply:
    """Whether to keep a hand after so many `mulligans`, and what to put under."""
    return cast("KeepReply", ask("deck_keep", **locals()))


def deck_report(
    cards: Sequence[DeckCard],
    *,
    deck: int,
    hand: int,
    game: str | None = None,
    lands: str | None = None,
    counting: Counting = "shared",
    mulligan: MulliganKeys | None = None,
    prizes: int = 0,
    turns: TurnsKeys | None = None,
    seat: Literal["first", "second"] = "first",
    progress: OnProgress | None = None,
) -> ReportReply:
    """The figures that need no goal: mulligans, lands, prizes, and each card and tag by turn."""
    return cast("ReportReply", ask("deck_report", **locals()))


def deck_tune(
    cards: Sequence[DeckCard],
    goal: GoalKeys,
    vary: Sequence[Varied],
    *,
    deck: int,
    hand: int,
    draws: int = 0,
    game: str | None = None,
    size: CountRange | None = None,
    spare: int = 0,
    counting: Counting = "shared",
    mulligan: MulliganKeys | None = None,
    prizes: int = 0,
    method: MethodName = "auto",
    trials: int | None = None,
    seed: int | None = None,
    progress: OnProgress | None = None,
) -> TuneReply:
    """The counts of the cards in `vary` that make the goal likeliest."""
    return cast("TuneReply", ask("deck_tune", **locals()))
