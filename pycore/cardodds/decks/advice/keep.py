"""Keep or mulligan: one hand's chance of the goal, against the chance after throwing it back."""

from collections.abc import Callable, Iterable, Sequence
from itertools import combinations
from typing import Literal, NamedTuple

from ...errors import InputError
from ...figures import counted
from ...method import Method
from ...steps import Steps, as_part
from ..meter import Meter
from ..model.compiled import CompiledQuestion, compiled
from ..model.kinds import Hand
from ..policy.bottoming import FixedRule
from ..question.types import MOST_RECYCLED, Choice, Question
from ..results import Figure, Odds
from ..solve.at_best import MOST_BEST_HAND, BestPlayTooLargeError
from ..solve.odds import FIXED_INSTEAD, Solver

Verdict = Literal["keep", "mulligan", "close"]
# Chooses among hands that serve the goal alike. Each is its cards' names, and it gives its place.
Settle = Callable[[list[tuple[str, ...]]], Steps[int]]

SCREENING_TRIALS = 2_000  # for each choice, where they have to be simulated to find the best


class Decision(NamedTuple):
    """`returned` goes under if the hand is kept, or is what to replace."""

    question: Question  # as it was played
    keep: Odds
    mulligan: Odds | None  # None if there is none to take
    returned: tuple[int, ...]
    forced: bool = False

    def chances(self) -> tuple[Figure, Figure | None]:
        draws = self.question.draws
        return self.keep.by_draws[draws], self.mulligan.by_draws[draws] if self.mulligan else None

    @property
    def is_tie(self) -> bool:
        keep, mulligan = self.chances()
        return bool(mulligan and keep.value == mulligan.value) or self.verdict == "close"

    @property
    def verdict(self) -> Verdict:
        keep, mulligan = self.chances()
        if self.forced or not mulligan:
            return "mulligan" if self.forced else "keep"
        lead = keep.minus(mulligan)
        if abs(lead.value) < lead.margin:
            return "close"
        return "keep" if lead.value >= 0 else "mulligan"


def keep_or_mulligan(
    question: Question, holding: Sequence[int], taken: int, method: Method, settle: Settle | None
) -> Steps[Decision]:
    """`holding` is the copies of each card in the hand, which is filled up with blanks."""
    if question.hand > MOST_BEST_HAND:
        raise InputError("hand", f"A hand to judge has at most {MOST_BEST_HAND} cards. Use fewer.")
    meter, solver = Meter(), Solver(method)
    question, hand = _dealt(question, holding)
    model = yield from meter.run(compiled(question, meter))
    rule = question.mulligan.rule
    under = question.mulligan.under(taken) if rule == "london" else 0
    ranked = yield from meter.run(FixedRule(model).rank(model.kinds_of(hand), under))
    hand = [hand[index] for _, index in ranked]
    if rule == "london":
        return (yield from _london(model, hand, taken, solver, settle))
    keep, _ = yield from as_part(_best(question, _choices(model, hand, [0]), solver), 0, 0.1)
    if question.mulligan.replaces and hand:
        most = min(len(hand), MOST_RECYCLED) if rule == "recycle" else len(hand)
        choices = _choices(model, hand, range(1, most + 1))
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
            "holding", f"A hand has {counted(question.hand, 'card')}, not {len(hand):,}. {mend}."
        )
    return question, hand + [len(holding)] * blanks


def _london(
    model: CompiledQuestion, hand: list[int], taken: int, solver: Solver, settle: Settle | None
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
    tied = yield from as_part(_tied_for_best(question, choices, solver), 0.8, 0.9)
    if settle:
        best = {_kinds_returned(model, choice) for choice in tied}
        every = every_choice(hand, [question.mulligan.under(taken)])
        names = [*(card.name for card in question.cards), ""]
        alike = {
            tuple(sorted(names[card] for card in choice.kept)): choice
            for choice in every
            if _kinds_returned(model, choice) in best
        }
        tied = [list(alike.values())[(yield from settle(list(alike)))]]
    keep, choice = yield from as_part(_best(question, tied[:1], solver), 0.9, 1)
    return Decision(question, keep, again, choice.returned)


def every_choice(hand: list[int], counts: Iterable[int]) -> list[Choice]:
    """Each way to return so many cards. The first returns those at the hand's end."""
    return [
        Choice(
            tuple(hand[place] for place in staying),
            tuple(c for place, c in enumerate(hand) if place not in staying),
        )
        for count in counts
        for staying in combinations(range(len(hand)), len(hand) - count)
    ]


def _kinds_returned(model: CompiledQuestion, choice: Choice) -> Hand:
    return tuple(sorted(model.kinds_of(choice.returned)))


def _choices(model: CompiledQuestion, hand: list[int], counts: Iterable[int]) -> list[Choice]:
    """Those that the question can tell apart."""
    choices: dict[Hand, Choice] = {}
    for choice in every_choice(hand, counts):
        choices.setdefault(_kinds_returned(model, choice), choice)
    return list(choices.values())


def _tied_for_best(
    question: Question, choices: list[Choice], solver: Solver
) -> Steps[list[Choice]]:
    """The best first, and those that equal it or are within its margin."""
    if len(choices) == 1:
        return choices
    asked = {question._replace(choice=choice): [question.draws] for choice in choices}
    method = solver.method._replace(trials=SCREENING_TRIALS, seed=solver.method.seed + 1)
    answers = yield from Solver(method).odds(asked)
    chances = {c: answers[asking].by_draws[question.draws] for c, asking in zip(choices, asked)}
    ranked = sorted(choices, key=lambda choice: -chances[choice].value)
    leads = (chances[ranked[0]].minus(chances[choice]) for choice in ranked)
    return [choice for choice, lead in zip(ranked, leads) if lead.value <= (lead.stderr or 0)]


def _best(question: Question, choices: list[Choice], solver: Solver) -> Steps[tuple[Odds, Choice]]:
    """The best is worked out again alone, as the highest of many simulations runs high."""
    best, *_ = yield from as_part(_tied_for_best(question, choices, solver), 0, 0.7)
    return (yield from as_part(solver.one(question._replace(choice=best)), 0.7, 1)), best
