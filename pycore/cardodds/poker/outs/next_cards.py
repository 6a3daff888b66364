"""Where the first player stands after each card that can come next."""

from collections.abc import Sequence
from itertools import combinations
from math import fsum
from typing import Literal

from ...method import Estimate
from ...steps import Progress, Steps, batched
from ..cards import Card, CardSet, card_set
from ..equity.tally import Tally
from ..showdown import standings
from ..table import Table

Place = Literal["ahead", "level", "behind"]

DRAWN_TO = ("straight", "flush", "full_house", "quads", "straight_flush")
ROUNDING = 1e-12
BOARDS_A_STEP = 250


def shares(table: Table, hands: Sequence[CardSet], additions: Sequence[CardSet]) -> list[float]:
    """The first hand's share of the pot at a showdown on the board with each addition."""
    boards = [card_set(table.board) | cards for cards in additions]
    return [players[0].share for players in standings(table.game, hands, boards)]


def place_of(share: float) -> Place:
    """Any part of the pot, such as one half in hi/lo, is level."""
    return "ahead" if share == 1 else "level" if share else "behind"


def place_now(table: Table, hands: Sequence[CardSet]) -> Place:
    return place_of(shares(table, hands, [0])[0])


def by_showdown(table: Table, hands: Sequence[CardSet], unseen: list[Card]) -> dict[Card, Place]:
    after = shares(table, hands, [1 << card for card in unseen])
    return dict(zip(unseen, map(place_of, after), strict=True))


def by_equity(tally: Tally, own: int, unseen: list[Card]) -> tuple[Place, dict[Card, Place]]:
    """The place now and after each card. Against a range, to be ahead is to be the favourite."""
    seats = sorted(range(len(tally.spot.seats)), key=lambda seat: seat != own)
    after = list(map(tally.by_next_card, seats))
    return favourite(list(map(tally.equity, seats))), {
        card: favourite([Estimate(seat[card].equity, seat[card].stderr) for seat in after])
        for card in unseen
        if card in after[0]
    }


def favourite(equities: Sequence[Estimate]) -> Place:
    """The first equity against the best of the rest. A gap within their margins is level."""
    own, best = equities[0], max(equities[1:])
    if abs(own.mean - best.mean) <= own.margin + best.margin + ROUNDING:
        return "level"
    return "ahead" if own.mean > best.mean else "behind"


def completing(table: Table, hand: CardSet, cards: list[Card]) -> list[Card]:
    """Those of the cards that raise the hand to a straight or better, or give it a low."""
    board = card_set(table.board)
    boards = [board, *(board | 1 << card for card in cards)]
    now, *later = (players[0] for players in standings(table.game, [hand], boards))
    return [
        card
        for card, then in zip(cards, later, strict=True)
        if (then.category != now.category and then.category in DRAWN_TO) or then.low > now.low
    ]


def surprises(
    table: Table, hands: Sequence[CardSet], unseen: list[Card], outs: CardSet
) -> Steps[tuple[float, float]]:
    """The equity lost although an out comes, and the equity won although none does."""
    runouts = list(map(card_set, combinations(unseen, 5 - len(table.board))))
    won: list[float] = []
    for some in batched(runouts, BOARDS_A_STEP):
        won += shares(table, hands, some)
        yield Progress(1)
    ends = list(zip(runouts, won, strict=True))
    return (
        fsum(1 - share for cards, share in ends if cards & outs) / len(ends),
        fsum(share for cards, share in ends if not cards & outs) / len(ends),
    )
