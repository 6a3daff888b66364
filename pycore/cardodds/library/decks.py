"""Draws from a deck."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from .asking import ask

if TYPE_CHECKING:
    from ..asks.draw import DrawReply


def draw(deck: int, copies: int, draws: int, want: int = 1) -> DrawReply:
    """The exact chances of finding `want` of a card's copies among the cards drawn."""
    return cast("DrawReply", ask("draw", deck=deck, copies=copies, draws=draws, want=want))
