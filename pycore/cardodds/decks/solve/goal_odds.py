"""Everything that is said of one goal: its chance, by turn, and what the rules add to it."""

from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from ...method import Method
from ...steps import Steps, as_part
from ..count.prizes import prized
from ..meter import Meter, TooLargeError
from ..question.types import Mulligan, Question
from ..results import Answers, Figure, Odds, Preview
from ..turns import Seat
from .keep_table import KeepLines, keep_table
from .odds import WORK_ALLOWED, Solver

FLATTERY = Fraction(1, 200)  # that is worth a caution

Prized = dict[str, list[Fraction]]


class GoalOdds(NamedTuple):
    """`question` is as it was played. `prized` is None if it could not be counted."""

    question: Question
    odds: Odds
    without_mulligan: Figure | None
    by_turn: dict[str, list[Figure]]
    prized: Prized | None
    without_effects: Figure | None = None
    keep_lines: tuple[KeepLines, ...] = ()  # for each attempt of a best policy

    @property
    def chance(self) -> Figure:
        return self.odds.by_draws[self.question.draws]

    @property
    def flattered(self) -> bool:
        """Whether playing the effects for nothing clearly raises the chance."""
        if not self.without_effects:
            return False
        gain = self.chance.minus(self.without_effects)
        return gain.value >= FLATTERY + 2 * (gain.stderr or 0)


def goal_odds(
    question: Question, seats: Mapping[str, Seat], method: Method, preview: Preview[GoalOdds]
) -> Steps[GoalOdds]:
    plain, draws = question._replace(mulligan=Mulligan()), question.draws
    asked: dict[Question, set[int]] = defaultdict(set)
    for seat in Seat(question, [draws]), Seat(plain, [draws]), *seats.values():
        asked[seat.question].update(seat.draws)
    prizes = yield from as_part(prized_copies(question), 0, 0)

    def gathered(answers: Answers) -> GoalOdds:
        return GoalOdds(
            question.with_mulligan(bottom=answers[question].bottom),
            answers[question],
            answers[plain].by_draws[draws] if question != plain else None,
            {k: [answers[s.question].by_draws[n] for n in s.draws] for k, s in seats.items()},
            prizes,
        )

    solver = Solver(method)
    found = gathered((yield from solver.odds(asked, lambda answers: preview(gathered(answers)))))
    if question.has_effects:
        unplayed = yield from as_part(solver.one(found.question.without_effects()), 1, 1)
        found = found._replace(without_effects=unplayed.by_draws[draws])
    if question.mulligan.keeps_best and found.odds.policy:
        meter = Meter()
        lines = yield from as_part(meter.run(keep_table(question, found.odds.policy, meter)), 1, 1)
        found = found._replace(keep_lines=tuple(lines))
    return found


def prized_copies(question: Question) -> Steps[Prized | None]:
    if not question.prizes:
        return {}
    if question.mulligan.keeps_best:
        return None
    meter = Meter(WORK_ALLOWED["auto"])
    try:
        return (yield from meter.run(prized(question, meter)))
    except TooLargeError:
        return None
