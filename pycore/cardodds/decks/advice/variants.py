"""The same deck with a few cards changed. Cards that do not matter give way to them."""

from collections.abc import Mapping

from ...errors import InputError, quote
from ...method import Method
from ...steps import Steps, as_part
from ..meter import Meter
from ..model.compiled import CompiledQuestion
from ..question.types import Question, tag_key
from ..results import Figure
from ..solve.odds import Solver
from ..solve.playable import check_playable

WORK_ALLOWED = 60_000_000  # for all the decks of one request; the last may run over


class Variants:
    """`kinds` holds the kind of each card that the question tells from a blank, by its index."""

    def __init__(self, question: Question, method: Method) -> None:
        self.question, self.solver = question, Solver(method)
        kinds = CompiledQuestion(question, Meter()).kinds
        self.kinds = {index: kind for index, kind in enumerate(kinds) if kind}
        self.room = question.unseen - sum(question.cards[index].unseen for index in self.kinds)

    @property
    def simulated(self) -> bool:
        return self.solver.method.name == "simulate"

    @property
    def out_of_work(self) -> bool:
        return self.solver.spent > WORK_ALLOWED

    def as_it_stands(self) -> Steps[Figure]:
        """Also settles how cards go under, so that all the decks are played alike."""
        return self._chance(self.question)

    def chance(self, changes: Mapping[int, int], deck: int | None = None) -> Steps[Figure | None]:
        """With copies added or taken by index; None if that deck cannot be played."""
        if self.question.mulligan.bottom == "auto":
            yield from as_part(self.as_it_stands(), 0, 0)
        question = yield from self.changed(changes, deck)
        return (yield from self._chance(question)) if question else None

    def changed(
        self, changes: Mapping[int, int], deck: int | None = None
    ) -> Steps[Question | None]:
        """None if the deck has no room for that or too few copies, or cannot be played."""
        cards = tuple(
            card._replace(copies=card.copies + changes.get(index, 0))
            if index in self.kinds
            else card._replace(copies=card.held + card.gone)  # its unseen copies become blanks
            for index, card in enumerate(self.question.cards)
        )
        question = self.question._replace(cards=cards, deck=deck or self.question.deck)
        if question.blanks < 0 or any(card.unseen < 0 for card in cards):
            return None
        try:
            yield from check_playable(question)
        except InputError:  # such as a deck left with no Basic to redraw for
            return None
        return question

    def _chance(self, question: Question) -> Steps[Figure]:
        found = yield from self.solver.one(question)
        self.question = self.question.with_mulligan(bottom=found.bottom)
        if found.games:  # Its neighbours would be too large to count as well.
            self.solver.method = self.solver.method._replace(name="simulate")
        return found.by_draws[question.draws]

    def tagged(self, tag: str, field: str) -> list[int]:
        """The cards with the tag, those that do the least else first, and then the most played."""
        cards, key = self.question.cards, tag_key(tag)
        members = [index for index, card in enumerate(cards) if key in card.tags]
        if not members:
            raise InputError(field, f"No card has the name or tag {quote(tag)}. Choose another.")
        return sorted(members, key=lambda i: (self.kinds.get(i, 0).bit_count(), -cards[i].copies))

    def spread(self, members: list[int], change: int) -> dict[int, int]:
        """A change in all these cards as a change in each. The first is added or cut first."""
        changes = {}
        for index in members:
            changes[index] = max(change, -self.question.cards[index].unseen)
            change -= changes[index]
        return changes
