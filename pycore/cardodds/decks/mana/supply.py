"""Counts of cards and of mana in many games at once, and whether they pay a cost."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from ...planes.logic import Plane, all_of, any_of, count_down
from .cost import Pips, needs, seen_by

K = TypeVar("K")

Mana = tuple[int, int]  # the kinds that it can be, and how much of it there is


def merged(pairs: Iterable[tuple[K, Plane]]) -> dict[K, Plane]:
    """For each key, the games that have it."""
    games: dict[K, Plane] = {}
    for key, plane in pairs:
        games[key] = games[key] | plane if key in games else plane
    return games


class Count:
    """A number in each game, as the games where it is at least 1, at least 2, and so on."""

    def __init__(self, lanes: Plane, most: int) -> None:
        self.lanes, self.most = lanes, most
        self.planes: list[Plane] = []

    def at_least(self, number: int) -> Plane:
        if number <= 0:
            return self.lanes
        return self.planes[number - 1] if number <= len(self.planes) else 0

    def add(self, games: Plane) -> None:
        if games:
            room = [*self.planes, 0][: self.most]
            self.planes = [now | less & games for now, less in zip(room, [games, *room])]
            if self.planes and not self.planes[-1]:
                self.planes.pop()

    def remove(self, games: Plane) -> None:
        """Only for a count that cannot pass its `most`."""
        if games:
            self.planes = count_down(self.planes, games)


class Supply:
    """The mana at hand: for each set of kinds that a cost may ask about, how much can be one."""

    def __init__(self, lanes: Plane, most: Mapping[int, int]) -> None:
        self.lanes = lanes
        self.counts = {union: Count(lanes, need) for union, need in most.items()}

    def add(self, card: Mapping[Mana, Plane]) -> None:
        """Adds the mana of one card, which is a different card in different games."""
        for nth in range(max((amount for _, amount in card), default=0)):
            by_kind = merged(
                (1 << bit, games)
                for (makes, amount), games in card.items()
                for bit in range(makes.bit_length())
                if amount > nth and makes >> bit & 1
            )
            for union, count in self.counts.items():
                count.add(any_of(games for kind, games in by_kind.items() if kind & union))

    def pays(self, pips: Pips, gained: int = 0, amount: int = 1, lost: int = 0) -> Plane:
        """The games that can pay, with an `amount` of mana `gained` and one mana `lost`."""
        enough = (
            self.counts[union].at_least(need - amount * bool(gained & union) + bool(lost & union))
            for union, need in needs(pips).items()
        )
        return all_of(enough, self.lanes)

    def pays_with(self, pips: Pips, choices: Mapping[Mana, Plane]) -> Plane:
        """The games that can pay with the help of any one of their choices, or of none."""
        alike = merged(((seen_by(pips, makes), n), games) for (makes, n), games in choices.items())
        helped = (games & self.pays(pips, *mana) for mana, games in alike.items() if mana[0])
        return self.pays(pips) | any_of(helped)


def most_needed(costs: Iterable[Pips]) -> dict[int, int]:
    """The highest count that any of these costs will ask a supply about."""
    most: dict[int, int] = {}
    for pips in costs:
        for union, need in needs(pips).items():
            most[union] = max(most.get(union, 0), need + 1)  # one more, for a mana that is lost
    return most
