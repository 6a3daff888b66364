"""The same deck with a few cards changed. Its size stays, so cards that do not matter give way."""

from collections.abc import Mapping
from typing import TypedDict

from ...errors import InputError
from ...steps import Steps
from ..meter import Meter
from ..model.compiled import CompiledQuestion
from ..odds import Method, Odds, odds
from ..question.read import check_playable
from ..question.types import Question


class Advice(TypedDict):
    """How the odds of the changed decks were found, and the rules behind them."""

    method: str
    assumptions: str


class Variants:
    """`cards` holds the kind of each card that the question tells from a blank, by its index."""

    def __init__(self, question: Question, method: Method) -> None:
        self.question, self.method = question, method
        kinds = CompiledQuestion(question, Meter()).kinds
        self.cards = {index: kind for index, kind in enumerate(kinds) if kind}
        self.room = question.unseen - sum(question.cards[index].unseen for index in self.cards)

    def odds(self, changes: Mapping[int, int]) -> Steps[Odds | None]:
        """The odds with copies added or taken by index; None if that deck cannot be played."""
        cards = tuple(
            card._replace(copies=card.copies + changes.get(index, 0))
            if index in self.cards
            else card._replace(copies=card.held + card.gone)  # its unseen copies become blanks
            for index, card in enumerate(self.question.cards)
        )
        question = self.question._replace(cards=cards)
        if question.blanks < 0 or any(card.unseen < 0 for card in cards):
            return None
        try:
            yield from check_playable(question)
        except InputError:  # such as a deck left with no Basic to redraw for
            return None
        found = (yield from odds({question: [question.draws]}, self.method))[question]
        if found.games:  # its neighbours would be too large to count as well
            self.method = self.method._replace(name="simulate")
        return found

    @property
    def method_used(self) -> str:
        return "simulation" if self.method.name == "simulate" else "exact"
