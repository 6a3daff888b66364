"""Shares a range out among groups. Earlier groups take first, and later ones from what is left."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import accumulate
from math import fsum
from typing import NamedTuple

from ...errors import InputError
from ...steps import Progress, Steps, as_part
from ..cards import CardSet, card_set
from ..classes.ticks import Ticks, in_lanes
from ..holdings.counting import of_hands
from ..ranges import Listed, Range, range_text, reading
from ..ranges.cells import cell_of, hands_of
from ..ranges.model import WEIGHT_DECIMALS, at_once
from ..ranges.omaha.holding import holding_text
from ..ranges.source import MOST_TERMS
from ..table import Table
from .picks import Group, Pick, Shares

# Works out each live hand's equity. It is called only if a pick needs that.
Equities = Callable[[], Steps[Mapping[CardSet, float]]]
REST = -1  # stands for the hands that no group takes


class Part(NamedTuple):
    """Some of a range. Its counts are of live hands."""

    range: Range
    text: str
    combos: int
    weight: float


class Division(ABC):
    def __init__(self, table: Table, known: CardSet) -> None:
        self.table, self.known = table, known

    @abstractmethod
    def range_of(self, groups: Collection[int]) -> Steps[Range]: ...

    def part(self, groups: Collection[int]) -> Steps[Part]:
        """The hands of some groups together, by their places in the list."""
        found = yield from self.range_of(groups)
        yield Progress(0)
        return (yield from part_of(found, range_text(found, self.table.game), self.known))


def part_of(found: Range, text: str, known: CardSet) -> Steps[Part]:
    live = yield from as_part(found.live(known), 0, 0)
    return Part(found, text, live.size, fsum(live.weights or [live.size]))


def divide(
    held: Range, groups: Sequence[Group], table: Table, known: CardSet, equities: Equities
) -> Steps[Division]:
    """`known` is the cards that the player cannot hold."""
    by_equity = any(pick.needs_equity for group in groups for pick in group.picks)
    if not isinstance(held, Listed):
        if not by_equity:
            return ByText(str(held), groups, table, known)
        held = yield from listing(held, known)
    division = ByHand(held, table, known)
    found = (yield from equities()) if by_equity and division.live else {}
    yield from division.share_out(groups, found)
    return division


def narrowed(held: Range, ticks: Ticks, table: Table, known: CardSet) -> Steps[Range]:
    """The hands that pass the ticks."""
    groups = [Group("", (Pick(ticks),), {})]
    division = yield from divide(held, groups, table, known, lambda: at_once({}))
    return (yield from division.range_of([0]))


def listing(held: Range, known: CardSet) -> Steps[Listed]:
    live = yield from as_part(held.live(known), 0, 0)
    if live.size > MOST_TERMS:
        raise InputError(
            "hand",
            f"This range has {live.size:,} live hands, past the limit of {MOST_TERMS:,} for "
            "picking Omaha hands by equity. Pick by class first.",
        )
    return Listed(dict.fromkeys((yield from as_part(live.hands(), 0, 0)), 1.0))


class ByHand(Division):
    def __init__(self, held: Listed, table: Table, known: CardSet) -> None:
        super().__init__(table, known)
        self.held, self.live = held, held.live_weights(known)
        self.shares: dict[int, Shares] = {REST: dict.fromkeys(self.live, 1.0)}

    def share_out(self, groups: Sequence[Group], equities: Mapping[CardSet, float]) -> Steps[None]:
        # What was painted by hand is settled first, so that no class takes it away.
        for place, group in enumerate(groups):
            self.shares[place] = {}
            self.take(place, {h: share for h, share in group.painted.items() if h in self.live})
        hands = list(self.live)
        classes = of_hands(hands, self.table, Ticks()) if self.table.board else {}
        for place, group in enumerate(groups):
            wanted: Shares = {}
            for pick in group.picks:
                lanes = pick.ticks.matching(classes, self.table.game, (1 << len(hands)) - 1)
                passing = {hand: self.live[hand] for hand in in_lanes(lanes, hands)}
                for hand, share in pick.shares(passing, equities).items():
                    wanted[hand] = max(share, wanted.get(hand, 0))
                yield Progress(0)
            self.take(place, {h: share for h, share in wanted.items() if h not in group.painted})

    def take(self, place: int, wanted: Shares) -> None:
        left = self.shares[REST]
        for hand, share in wanted.items():
            self.shares[place][hand] = min(share, left[hand])
            left[hand] -= self.shares[place][hand]

    def range_of(self, groups: Collection[int]) -> Steps[Range]:
        shares = dict.fromkeys(self.live, 0.0)
        for place in groups:
            for hand, share in self.shares[place].items():
                shares[hand] += share
        if self.table.game.hole == 2:
            shares = self.with_whole_cells(shares)
        else:  # Omaha ranges have no weights, so equal hands at a cut all stay or all go.
            shares = {hand: float(share >= 0.5) for hand, share in shares.items()}
        weights = self.held.weights
        kept = {hand: round(weights[hand] * s, WEIGHT_DECIMALS) for hand, s in shares.items()}
        return at_once(Listed(kept))

    def with_whole_cells(self, shares: Shares) -> Shares:
        """Blocked hands go as the rest of their cell does: a set of aces is AA, not AhAd,AhAc,…"""
        whole = dict(shares)
        for cell in set(map(cell_of, shares)):
            hands = [hand for hand in hands_of(cell) if hand in self.held.weights]
            if len(levels := {shares[hand] for hand in hands if hand in shares}) == 1:
                whole |= dict.fromkeys(hands, levels.pop())
        return whole


class ByText(Division):
    """An Omaha range has too many hands to list, so its text gains conditions."""

    def __init__(self, text: str, groups: Sequence[Group], table: Table, known: CardSet) -> None:
        super().__init__(table, known)
        depths = accumulate((sign in "([") - (sign in ")]") for sign in text)
        has_or = any(sign == "," and not depth for sign, depth in zip(text, depths))
        self.text = f"({text})" if has_or else text
        self.conditions = [
            ",".join(self.condition(pick.ticks) for pick in group.picks if pick.weight)
            for group in groups
        ]

    def condition(self, ticks: Ticks) -> str:
        board = card_set(self.table.board)
        some, every, none = ([holding_text(name, board) for name in names] for names in ticks)
        wanted = [bracketed(",".join(some))] * bool(some) + every
        return "!".join([":".join(wanted) or "*", *none])

    def range_of(self, groups: Collection[int]) -> Steps[Range]:
        ways = []
        for place in groups:
            own = "*" if place == REST else self.conditions[place]
            earlier = self.conditions if place == REST else self.conditions[:place]
            if own and "*" not in earlier:
                ways.append("!".join(map(bracketed, [own, *filter(None, earlier)])))
        if not ways:
            return Listed({})
        text = self.text if ways == ["*"] else f"{self.text}:{bracketed(','.join(ways))}"
        return (yield from reading(text, self.table.game, "hand"))


def bracketed(text: str) -> str:
    return f"({text})" if re.search("[,:!]", text) else text
