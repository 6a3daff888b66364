"""Chips and prizes."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from .asking import ask

if TYPE_CHECKING:
    from ..asks.price import PriceReply


def price(pot: float, bet: float, equity: float | None = None, *, stderr: float = 0) -> PriceReply:
    """The equity that a call needs, and what the call is worth. `pot` is before the bet."""
    return cast("PriceReply", ask("price", pot=pot, bet=bet, equity=equity, stderr=stderr))
