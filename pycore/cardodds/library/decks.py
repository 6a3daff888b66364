"""Draws from a deck, and questions about whole hands.

Each argument is a key of the request, and cards, goals and mulligans are written as they are there.

In place of the cards, give a deck list's text or its file's path. Its game, as `game` says or as
the list looks, then gives the deck's size, the hand, the mulligan and the prizes, unless you do. A
card `pack` knows more cards. While unknown cards could be lands, `land_count` says how many lands
there are. A Pokémon list needs its Basics tagged `#Basic` for a goal's chance and for the prizes.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from os import PathLike
from typing import TYPE_CHECKING, Any, Literal, cast

from ..method import MethodName
from ..steps import OnProgress, finish
from .asking import ask

if TYPE_CHECKING:
    from .. import replies
    from ..asks.decks.deck_question import DeckCard, GoalKeys, MulliganKeys, SeenKeys, TurnsKeys
    from ..asks.decks.deck_tune import CountRange, Varied
    from ..decks.question.types import Counting

DeckList = str | PathLike[str]


def draw(deck: int, copies: int, draws: int, want: int = 1) -> replies.DrawReply:
    """The exact chances of finding `want` of a card's copies among the cards drawn."""
    return cast("replies.DrawReply", ask("draw", **locals()))


def deck(
    cards: Sequence[DeckCard] | DeckList,
    goal: GoalKeys,
    *,
    deck: int | None = None,
    hand: int | None = None,
    draws: int = 0,
    counting: Counting = "shared",
    mulligan: MulliganKeys | None = None,
    prizes: int | None = None,
    turns: TurnsKeys | None = None,
    seen: SeenKeys | None = None,
    method: MethodName = "auto",
    trials: int | None = None,
    seed: int | None = None,
    game: str | None = None,
    pack: DeckList | None = None,
    land_count: int | None = None,
    progress: OnProgress | None = None,
) -> replies.DeckReply:
    """The chance that the opening hand, after any mulligan, and the draws meet the goal."""
    return cast("replies.DeckReply", _ask("deck", **locals()))


def deck_keep(
    cards: Sequence[DeckCard] | DeckList,
    goal: GoalKeys,
    holding: Mapping[str, int],
    *,
    deck: int | None = None,
    hand: int | None = None,
    mulligan: MulliganKeys | None = None,
    mulligans: int = 0,
    draws: int = 0,
    counting: Counting = "shared",
    prizes: int | None = None,
    method: MethodName = "auto",
    trials: int | None = None,
    seed: int | None = None,
    game: str | None = None,
    pack: DeckList | None = None,
    land_count: int | None = None,
    progress: OnProgress | None = None,
) -> replies.KeepReply:
    """Whether to keep a hand after so many `mulligans`, and what to put under."""
    return cast("replies.KeepReply", _ask("deck_keep", **locals()))


def deck_report(
    cards: Sequence[DeckCard] | DeckList,
    *,
    deck: int | None = None,
    hand: int | None = None,
    lands: str | None = None,
    counting: Counting = "shared",
    mulligan: MulliganKeys | None = None,
    prizes: int | None = None,
    turns: TurnsKeys | None = None,
    seat: Literal["first", "second"] = "first",
    game: str | None = None,
    pack: DeckList | None = None,
    land_count: int | None = None,
    progress: OnProgress | None = None,
) -> replies.ReportReply:
    """The figures that need no goal: mulligans, lands, prizes, and each card and tag by turn."""
    return cast("replies.ReportReply", _ask("deck_report", **locals()))


def deck_tune(
    cards: Sequence[DeckCard] | DeckList,
    goal: GoalKeys,
    vary: Sequence[Varied],
    *,
    deck: int | None = None,
    hand: int | None = None,
    draws: int = 0,
    size: CountRange | None = None,
    spare: int = 0,
    counting: Counting = "shared",
    mulligan: MulliganKeys | None = None,
    prizes: int | None = None,
    method: MethodName = "auto",
    trials: int | None = None,
    seed: int | None = None,
    game: str | None = None,
    pack: DeckList | None = None,
    land_count: int | None = None,
    progress: OnProgress | None = None,
) -> replies.TuneReply:
    """The counts of the cards in `vary` that make the goal likeliest."""
    return cast("replies.TuneReply", _ask("deck_tune", **locals()))


def _ask(kind: str, pack: DeckList | None, land_count: int | None, **keys: Any) -> object:
    game = keys["game"] if kind in ("deck_report", "deck_tune") else keys.pop("game")
    if isinstance(keys["cards"], str | PathLike):
        from .listed_deck import read_deck, text_of  # here, since it loads the deck engine

        text, cards = text_of(keys.pop("cards"), "list"), text_of(pack, "pack") if pack else None
        deck = finish(read_deck(text, game, cards, land_count))
        if kind == "deck_report":
            usual = deck.report_keys(keys["seat"])
        else:
            deck.need_lands("pack", "land_count")
            if keys.get("mulligan") is None and keys.get("seen") is None:
                deck.need_basics()
            usual = deck.keys(goal=keys["goal"]) | ({"game": deck.game} if "game" in keys else {})
        if keys.get("seen") is not None:  # A game under way has no opening hand still to deal.
            usual = {key: value for key, value in usual.items() if key not in ("hand", "mulligan")}
        keys |= {key: value for key, value in usual.items() if keys.get(key) is None}
    return ask(kind, **keys)
