"""Keep or mulligan: one hand's chance of the goal, against the chance after throwing it back."""

from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import Literal, NamedTuple

from ...errors import InputError, quote
from ...method import Z_95, Method
from ...steps import Steps, as_part
from ..meter import Meter
from ..model.compiled import CompiledQuestion, compiled
from ..model.kinds import Hand
from ..policy.bottoming import FixedRule
from ..question.types import Choice, Question
from ..results import Figure, Odds
from ..solve.at_best import MOST_BEST_HAND, BestPlayTooLargeError
from ..solve.odds import FIXED_INSTEAD, Solver

Verdict = Literal["keep", "mulligan", "close"]

SCREENING_TRIALS = 2_000  # for each choice, where they have to be simulated to find the best


class Decision(NamedTuple):
    """`returned` goes under if the hand is kept, or with `replace`, is what to throw back."""

    question: Question  # as it was played
    keep: Odds
    mulligan: Odds | None  # None if there is none to take
    returned: tuple[int, ...]
    forced: bool = False

    def chances(self) -> tuple[Figure, Figure | None]:
        draws = self.question.draws
        return self.keep.by_draws[draws], self.mulligan.by_draws[draws] if self.mulligan else None

    @property
    def verdict(self) -> Verdict:
        keep, mulligan = self.chances()
        if self.forced or not mulligan:
            return "mulligan" if self.forced else "keep"
        lead = keep.minus(mulligan)
        if abs(lead.value) < Z_95 * (lead.stderr or 0):
            return "close"
        return "keep" if lead.value >= 0 else "mulligan"


def keep_or_mulligan(
    question: Question, holding: Sequence[int], taken: int, method: Method
) -> Steps[Decision]:
    """`holding` is the copies of each card in the hand, which is filled up with blanks."""
    if question.hand > MOST_BEST_HAND:
        raise InputError("hand", f"A hand to judge has at most {MOST_BEST_HAND} cards. Use fewer.")
    meter, solver = Meter(), Solver(method)
    question, hand = _dealt(question, holding)
    model = yield from as_part(meter.run(compiled(question, meter)), 0, 0)
    rule = question.mulligan.rule
    under = question.mulligan.under(taken) if rule == "london" else 0
    ranked = yield from as_part(meter.run(FixedRule(model).rank(model.kinds_of(hand), under)), 0, 0)
    hand = [hand[index] for _, index in ranked]
    if rule == "london":
        return (yield from _london(model, hand, taken, solver))
    keep, _ = yield from as_part(_best(question, _choices(model, hand, [0]), solver), 0, 0.1)
    if rule == "replace" and hand:
        choices = _choices(model, hand, range(1, len(hand) + 1))
        again, choice = yield from as_part(_best(question, choices, solver), 0.1, 1)
        return Decision(question, keep, again, choice.returned)
    if not model.keep.after_all(model.kinds_of(hand)).met:
        if rule == "swap":
            raise InputError("holding", "This deal always meets the keep rule. Hold such a card.")
        again = yield from as_part(solver.one(question), 0.1, 1)
        return Decision(question, keep, again, (), forced=True)
    return Decision(question, keep, None, ())


def _dealt(question: Question, holding: Sequence[int]) -> tuple[Question, list[int]]:
    """The hand's cards, with any that do not matter and are not in it made blanks."""
    kinds = CompiledQuestion(question, Meter()).kinds
    cards = zip(question.cards, kinds, holding)
    question = question._replace(
        cards=tuple(card if kind else card._replace(copies=held) for card, kind, held in cards)
    )
    hand = [index for index, copies in enumerate(holding) for _ in range(copies)]
    if not 0 <= (blanks := question.hand - len(hand)) <= question.blanks:
        mend = "Take some out" if blanks < 0 else "The deck has too few others, so name more"
        raise InputError(
            "holding", f"{quote(len(hand))} cards are not a hand of {question.hand}. {mend}."
        )
    return question, hand + [len(holding)] * blanks


def _london(
    model: CompiledQuestion, hand: list[int], taken: int, solver: Solver
) -> Steps[Decision]:
    """Both sides bottom in the same way, or the verdict would lean to the one that does better."""
    question, again = model.question, None
    optional = question.mulligan.bottom == "auto"
    question = question.with_mulligan(bottom="best") if optional else question
    if taken + 1 in question.mulligan.redeals(question.hand):
        try:
            again = yield from as_part(solver.one(question.with_mulligan(taken=taken + 1)), 0, 0.8)
        except BestPlayTooLargeError:
            if not optional:
                raise
            question = question.with_mulligan(bottom="fixed")
            again = yield from as_part(
                solver.one(question.with_mulligan(taken=taken + 1)), 0.8, 0.8
            )
            again = again._replace(notes=(*again.notes, FIXED_INSTEAD))
    choices = _choices(model, hand, [question.mulligan.under(taken)])
    choices = choices if question.mulligan.bottom == "best" else choices[:1]
    keep, choice = yield from as_part(_best(question, choices, solver), 0.8, 1)
    return Decision(question, keep, again, choice.returned)


def _choices(model: CompiledQuestion, hand: list[int], counts: Iterable[int]) -> list[Choice]:
    """Each different way to return so many cards. The first returns those at the hand's end."""
    choices: dict[Hand, Choice] = {}
    for count in counts:
        for staying in combinations(range(len(hand)), len(hand) - count):
            returned = tuple(card for place, card in enumerate(hand) if place not in staying)
            choice = Choice(tuple(hand[place] for place in staying), returned)
            choices.setdefault(tuple(sorted(model.kinds_of(returned))), choice)
    return list(choices.values())


def _best(question: Question, choices: list[Choice], solver: Solver) -> Steps[tuple[Odds, Choice]]:
    """The best is worked out again alone, as the highest of many simulations runs high."""
    best = choices[0]
    if len(choices) > 1:
        asked = {question._replace(choice=choice): [question.draws] for choice in choices}
        method = solver.method._replace(trials=SCREENING_TRIALS, seed=solver.method.seed + 1)
        answers = yield from as_part(Solver(method).odds(asked), 0, 0.7)
        chances = [answers[asking].by_draws[question.draws].value for asking in asked]
        best = choices[chances.index(max(chances))]
    return (yield from as_part(solver.one(question._replace(choice=best)), 0.7, 1)), best
