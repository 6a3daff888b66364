"""Which decision of a hand a question is about."""

from collections.abc import Collection
from typing import NamedTuple

from .hand import Hand
from .line import Line


class Point(NamedTuple):
    """A player is about to act."""

    hand: Hand[float]
    seat: int
    done: int  # the actions before it

    @property
    def owes(self) -> bool:
        return bool(self.hand.owed(self.seat)) and len(self.hand.live) > 1

    @property
    def faces_a_bet(self) -> bool:
        """One that somebody chose to make, so not a blind."""
        hand = self.hand
        return self.owes and (hand.round > 0 or hand.highest > hand.setting.big_blind)

    def behind(self) -> list[int]:
        return self.hand.behind(self.seat) if self.owes else []

    def staying(self, players: int, folds: Collection[int]) -> list[int]:
        """The players who hold cards, less those behind who are taken to fold."""
        gone = set(folds) & set(self.behind())
        return [seat for seat in self.hand.live if seat < players and seat not in gone]


def points_on(line: Line, street: int, hero: int) -> dict[int, Point]:
    """By the number of actions before each. The last may be a decision that is still open."""
    points = {
        index: Point(turn.before, turn.seat, index)
        for index, turn in enumerate(line.turns)
        if turn.before.street == street and turn.seat < line.players
    }
    end = line.after_street(street)
    waiting = [seat for seat in end.waiting() if seat < line.players]
    if waiting and end.street == street:
        owing = [seat for seat in waiting if end.owed(seat)] or waiting
        so_far = sum(turn.before.street <= street for turn in line.turns)
        points[so_far] = Point(end, hero if hero in owing else owing[0], so_far)
    return points


def bet_faced(line: Line, street: int, hero: int, at: int | None) -> Point | None:
    """The one `at` an action. Failing that, the hero's last so far on the street, or anyone's."""
    points = points_on(line, street, hero)
    if at in points and points[at].owes:
        return points[at]
    last = at if at in points else len(line.turns)
    faced = [point for index, point in points.items() if index <= last and point.faces_a_bet]
    own = [point for point in faced if point.seat == hero]
    return (own or faced)[-1] if faced else None


def chance_to_shove(line: Line, street: int, hero: int, at: int | None) -> Point | None:
    """The hero's turn `at` an action, or else their last on the street."""
    points = points_on(line, street, hero)
    own = {index: point for index, point in points.items() if point.seat == hero}
    return own[at if at in own else max(own)] if own else None
