"""Follows a line of actions and cards through a tree."""

from collections.abc import Iterator
from typing import NamedTuple

from ...errors import InputError, quote
from ..cards import Card, Suits, card_text
from .boards import UNCHANGED, Dealt, rename_card
from .plan import Plan
from .spot import Line
from .tree import Point


class Position(NamedTuple):
    """A point on a board. The solve has that board with its suits renamed."""

    point: Point
    board: tuple[Card, ...]
    dealt: Dealt
    suits: Suits = UNCHANGED  # from the board's to those of `dealt`
    before: "Position | None" = None
    taken: int = 0  # the action there

    def after(self, action: int) -> "Position":
        return self._replace(point=self.point.next[action], before=self, taken=action)

    def with_card(self, card: Card) -> "Position":
        wanted = rename_card(card, self.suits)
        dealt, image = next(
            (dealt, image)
            for dealt in self.dealt.next
            for image in dealt.images
            if rename_card(dealt.card, image) == wanted
        )
        suits = tuple(image.index(suit) for suit in self.suits)
        return Position(self.point.next[0], (*self.board, card), dealt, suits, self)

    def cards(self) -> Iterator[Card]:
        """Those that may come next."""
        for dealt in self.dealt.next:
            for image in dealt.images:
                card = rename_card(dealt.card, image)
                yield card - card % 4 + self.suits.index(card % 4)

    def line(self) -> list[str]:
        """The actions and cards that lead to it, as they are written."""
        if not self.before:
            return []
        actions = self.before.point.actions
        last = str(actions[self.taken]) if actions else card_text(self.board[-1])
        return [*self.before.line(), last]

    def path(self) -> list["Position"]:
        """From the first point to this one."""
        return [*(self.before.path() if self.before else ()), self]


def follow(plan: Plan, line: Line, field: str) -> Position:
    at = Position(plan.tree.root, plan.spot.table.board, plan.boards.first)
    for step in line:
        text = quote(step if isinstance(step, str) else card_text(step))
        if not at.point.next:
            raise InputError(field, f"The hand is over before {text}. End the line sooner.")
        if at.point.actions:
            at = at.after(at.point.find(step if isinstance(step, str) else card_text(step), field))
        elif isinstance(step, str):
            raise InputError(field, f"A card comes before {text}. Put one in the line, such as 2c.")
        elif step not in at.cards():
            raise InputError(field, f"{text} is not among the cards left. Deal another.")
        else:
            at = at.with_card(step)
    return at
