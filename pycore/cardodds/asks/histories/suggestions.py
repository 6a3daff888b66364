"""Suggested ranges in a history: before the flop, and as each bet and call narrows them."""

from math import inf

from ...errors import InputError
from ...fields import Fields
from ...method import AUTO
from ...poker.hand.line import Line
from ...poker.hand.streets import PREFLOP, STREETS
from ...poker.hand.suggested import marks_on, suggested, suggestions, takes
from ...poker.line.equities import HandEquities
from ...poker.line.marks import narrowing
from ...poker.line.playing import Narrowed
from ...poker.line.point import Point
from ...poker.ranges import reading
from ...poker.table import Table
from ...steps import Steps
from ..money.hand_keys import HandKeys, read_line
from ..study.marks import read_mark


class Suggestions:
    """For the players who are on their suggested range, or have no hand and so would be."""

    def __init__(self, keys: HandKeys, holdings: list[str], done: int, is_holdem: bool) -> None:
        self.keys, self.done, self.ranges = keys, done, dict[int, str]()
        try:
            self.line: Line = read_line(Fields.of(hand=keys), len(holdings), PREFLOP)
        except InputError:  # The verdict says what is wrong with such a hand.
            return
        for seat, text in enumerate(holdings if is_holdem else ()):
            if any(text == one.text for one in suggestions(self.line, seat).values()):
                self.ranges[seat] = text
            elif not text.strip() and (offer := suggested(self.line, seat, done)):
                self.ranges[seat] = offer.text

    def mark_actions(self, until: float = inf) -> None:
        """Gives each of their actions the hands that take it."""
        for seat in self.ranges:
            for index, hands in takes(self.line, seat).items():
                if index < until:
                    self.keys["actions"][index]["hands"] = hands

    def narrowed(self, seat: int, table: Table) -> Steps[str]:
        """The range that is left at this moment, as the workbench finds it."""
        text, game, steps = self.ranges[seat], table.game, []
        for turn in self.line.turns[: self.done]:
            street = STREETS[turn.before.street]
            if turn.seat == seat and (marks := marks_on(turn)):
                given = ({"group": "keep", "rule": rule, "weight": marks[rule]} for rule in marks)
                claims = [read_mark(mark, game, street) for mark in given]
                steps.append(narrowing(0, street, turn.move, claims))
        if not steps:
            return text
        start = Point(table, ((yield from reading(text, game, "ranges")),), (text,))
        line = Narrowed(start, HandEquities(AUTO))
        yield from line.play(steps)
        return line.now.texts[0]
