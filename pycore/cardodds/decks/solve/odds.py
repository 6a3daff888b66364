"""The odds of some questions after each number of draws: counted if that is quick, or simulated."""

from contextlib import suppress

from ...errors import InputError
from ...method import Method
from ...steps import Progress, Steps, as_part, relay
from ..count.bottomings import LastKeeps
from ..count.whole import count_all
from ..meter import Meter, TooLargeError
from ..question.types import Question
from ..results import Answers, Asked, Counted, Odds, Preview
from ..simulate.tally import GAMES_PER_PREVIEW, simulate, work_allowed
from .at_best import at_best, may_play_best

WORK_ALLOWED = {"auto": 1_200_000, "exact": 8_000_000}
WORK_BEFORE_ESTIMATE = 400_000
WORK_FOR_ESTIMATE = 1_000_000
COUNTING_SHARE = 0.3  # of the progress bar, in case a simulation has to follow

FIXED_INSTEAD = "There are too many cases to find the best cards to put under, so a rule chooses."


class Solver:
    """Answers questions by one method. `spent` is the work of all its answers so far."""

    def __init__(self, method: Method) -> None:
        self.method = method
        self.spent = 0
        self.keeps = LastKeeps()

    def one(self, question: Question) -> Steps[Odds]:
        return (yield from self.odds({question: [question.draws]}))[question]

    def odds(self, asked: Asked, preview: Preview[Answers] | None = None) -> Steps[Answers]:
        """The odds of each question, all exact or all simulated."""
        wanted = {q: draws for q, draws in asked.items() if may_play_best(q)}
        best = (yield from as_part(self._at_best(wanted), 0, 0)) if wanted else {}
        rest = {q: draws for q, draws in asked.items() if q not in best}

        def joined(answers: Answers) -> Answers:
            for question in wanted.keys() - best.keys():
                found = answers[question]
                answers[question] = found._replace(notes=(*found.notes, FIXED_INSTEAD))
            answers |= best
            games = max(found.games for found in answers.values())
            return {
                q: found.as_simulated(games) if games else found for q, found in answers.items()
            }

        joining = (lambda answers: preview(joined(answers))) if preview else None
        return joined((yield from self._by_rule(rest, joining)) if rest else {})

    def _at_best(self, asked: Asked) -> Steps[Answers]:
        meter = Meter(WORK_ALLOWED["exact" if self.method.name == "exact" else "auto"])
        answers = yield from at_best(asked, self.method, meter, self.keeps)
        self.spent += meter.spent
        return answers

    def _by_rule(self, asked: Asked, preview: Preview[Answers] | None) -> Steps[Answers]:
        name = self.method.name
        shallow: dict[Question, Counted] = {}  # then only the deep mulligans need simulating
        if name != "simulate":
            meter = Meter(WORK_ALLOWED[name])
            counting = self._count_with_preview(asked, shallow, meter, preview)
            try:
                return (yield from _within(counting, 0, COUNTING_SHARE if name == "auto" else 1))
            except TooLargeError:
                if name == "exact":
                    raise InputError(
                        "method",
                        f"Counting this exactly takes over {WORK_ALLOWED['exact']:,} steps. "
                        "Let it simulate, or ask about fewer tags, effects or turns.",
                    ) from None
            finally:
                self.spent += meter.spent
        meter = Meter(work_allowed(self.method))
        playing = simulate(asked, shallow, self.method, meter, preview)
        answers = yield from _within(playing, COUNTING_SHARE if name == "auto" else 0, 1)
        self.spent += meter.spent
        if name == "simulate":
            return answers
        what = "games that lose three cards or more are" if shallow else "this is"
        note = f"There are too many cases to count, so {what} simulated."
        return {q: found._replace(notes=(note, *found.notes)) for q, found in answers.items()}

    def _count_with_preview(
        self,
        asked: Asked,
        shallow: dict[Question, Counted],
        meter: Meter,
        preview: Preview[Answers] | None,
    ) -> Steps[Answers]:
        """Counts, and if that proves slow, stops once to offer a rough estimate meanwhile."""
        counting = count_all(asked, shallow, meter)
        if preview and self.method.name == "auto":
            # Effects seldom count quickly unless they do so at once.
            patience = WORK_BEFORE_ESTIMATE // (8 if any(q.has_effects for q in asked) else 1)
            for answers in (yield from meter.run_until(counting, patience)):
                return answers
            done = min(1, meter.spent / meter.allowed)
            few = self.method._replace(trials=GAMES_PER_PREVIEW)
            rough = simulate(asked, shallow, few, Meter(WORK_FOR_ESTIMATE))
            with suppress(InputError):  # games too long to deal may still be counted
                estimate = yield from as_part(rough, done, done)
                yield Progress(done, preview(estimate))
        return (yield from meter.run(counting))


def _within(steps: Steps[Answers], start: float, end: float) -> Steps[Answers]:
    """As `as_part`, but with the previews kept."""
    return relay(steps, lambda p: p._replace(done=start + (end - start) * p.done))
