"""The odds of one question after each number of draws: counted if that is quick, else simulated."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping
from fractions import Fraction
from math import ceil, sqrt
from random import Random
from typing import NamedTuple

from ..asks.parts.values import Value as Value
from ..asks.parts.values import exact
from ..errors import InputError
from ..steps import Progress, Steps
from .count.by_draws import chances_by_draws
from .count.effects import chances_with_effects
from .count.openings import SHALLOW, Start, openings
from .meter import Meter, TooLargeError, relayed, share
from .model.compiled import CompiledQuestion
from .question.types import Question
from .simulate.tally import Sample, Tally

WORK_ALLOWED = {"auto": 1_200_000, "exact": 8_000_000}
WORK_BEFORE_ESTIMATE = 400_000
GAMES_PER_PARTIAL = 1_000
DEEP_COST = 1.5  # of each deeper mulligan, against the shallow ones together; mostly it is more
COUNTING_SHARE = 0.3  # of the progress bar, in case a simulation has to follow


class Method(NamedTuple):
    """`name` is auto, exact or simulate."""

    name: str
    trials: int
    seed: int


class Odds(NamedTuple):
    """The chance of the goal by draws and of each hand size. Counted odds have no `sample`."""

    by_draws: dict[int, Fraction]
    hand_sizes: dict[int, Fraction]
    sample: Sample | None = None

    @property
    def games(self) -> int:
        return self.sample.games if self.sample else 0

    @property
    def left_out(self) -> Fraction:
        """The share of all games that these odds do not cover yet."""
        return 1 - sum(self.hand_sizes.values(), Fraction())

    def plus(self, other: "Odds") -> "Odds":
        """These odds, with those of games that they left out."""
        by_draws = {n: self.by_draws.get(n, 0) + chance for n, chance in other.by_draws.items()}
        sizes = {size: self.hand_sizes.get(size, 0) + p for size, p in other.hand_sizes.items()}
        return Odds(self.by_draws | by_draws, self.hand_sizes | sizes, other.sample)

    def variance(self, draws: int) -> float:
        return self.sample.variance(self.sample.wins[draws]) if self.sample else 0

    def chance_of_size(self, size: int) -> Value:
        variance = self.sample.variance_of_size(size) if self.sample else 0
        return self.value(self.hand_sizes[size], variance)

    def mean_size(self, held: int) -> Value:
        mean = sum((size * chance for size, chance in self.hand_sizes.items()), Fraction(held))
        return self.value(mean, self.sample.variance_of_mean_size() if self.sample else 0)

    def value(self, value: Fraction, variance: float) -> Value:
        if self.games:
            return {"float": float(value), "stderr": sqrt(variance)}
        return {"fraction": (counted := exact(value))["fraction"], "float": counted["float"]}

    def chance(self, draws: int) -> Value:
        return self.value(self.by_draws[draws], self.variance(draws))

    def gain_over(self, other: "Odds", draws: int) -> Value:
        gain = self.by_draws[draws] - other.by_draws[draws]
        simulated = self if self.games else other
        return simulated.value(gain, self.variance(draws) + other.variance(draws))


Asked = Mapping[Question, Collection[int]]  # the numbers of draws wanted for each question
Answers = dict[Question, Odds]
Partial = Callable[[Answers], Mapping[str, object]]


def odds(asked: Asked, method: Method, partial: Partial | None = None) -> Steps[Answers]:
    """The odds of each question, all exact or all simulated. `partial` words a reply so far."""
    counted: Answers = {}  # without their deep mulligans, which alone then need simulating
    if method.name != "simulate":
        try:
            return (yield from _count_with_preview(asked, counted, method, partial))
        except TooLargeError:
            if method.name == "exact":
                raise InputError(
                    "method",
                    f"Counting this exactly takes over {WORK_ALLOWED['exact']:,} steps. "
                    'Use "auto" or "simulate", or ask about fewer tags, effects or turns.',
                ) from None
    return (yield from _simulate_all(asked, counted, method, partial))


def _count_with_preview(
    asked: Asked, counted: Answers, method: Method, partial: Partial | None
) -> Steps[Answers]:
    """Counts, and if that proves slow, stops once to offer a rough estimate for the meantime."""
    meter = Meter(WORK_ALLOWED[method.name])
    # Effects seldom count quickly unless they do so at once.
    with_effects = any(card.effect for question in asked for card in question.cards)
    patience = WORK_BEFORE_ESTIMATE // (8 if with_effects else 1)
    counting = share(
        _count_all(asked, counted, meter), 0, COUNTING_SHARE if method.name == "auto" else 1
    )

    def relay(progress: Progress) -> Steps[None]:
        nonlocal partial
        if partial and method.name == "auto" and meter.spent > patience:
            rough = _simulate_all(asked, counted, method._replace(trials=GAMES_PER_PARTIAL), None)
            estimate = yield from share(rough, progress.done, progress.done)
            progress, partial = Progress(progress.done, partial(estimate)), None
        yield progress

    return relayed(counting, relay)


def _count_all(asked: Asked, counted: Answers, meter: Meter) -> Steps[Answers]:
    """Fills in `counted` first, so that it is there to use if the deep mulligans are too much."""
    shallow, deep, expected = {}, [], 0.0
    for question, draws in asked.items():
        before, model = meter.spent, CompiledQuestion(question, meter)
        shallow[question] = yield from _count(model, draws, range(SHALLOW + 1))
        if shallow[question].left_out:
            deep.append((model, range(SHALLOW + 1, question.hand - question.mulligan.floor + 1)))
            expected += DEEP_COST * (meter.spent - before) * len(deep[-1][1])
    if deep:
        counted.update(shallow)
        meter.expect(expected)
    for model, mulligans in deep:
        rest = yield from _count(model, asked[model.question], mulligans)
        shallow[model.question] = shallow[model.question].plus(rest)
    return shallow


def _count(model: CompiledQuestion, draws: Collection[int], mulligans: range) -> Steps[Odds]:
    count = chances_with_effects if model.effects else chances_by_draws
    hand = model.question.hand
    if model.question.mulligan.rule == "none":  # then the hand is only the first few draws
        chances = yield from count(model, {Start(model.goal, ()): 1}, 1, {hand + n for n in draws})
        return Odds({n: chances[hand + n] for n in draws}, {hand: Fraction(1)})
    starts, total, hand_sizes = yield from openings(model, mulligans)
    if not starts:
        return Odds({}, {})
    return Odds((yield from count(model, starts, total, draws)), hand_sizes)


def _simulate_all(
    asked: Asked, counted: Answers, method: Method, partial: Partial | None
) -> Steps[Answers]:
    """Simulates the games that `counted` leaves out, as many as their share of the trials."""
    meter, random = Meter(), Random(method.seed)
    known = {question: counted.get(question, Odds({}, {})) for question in asked}
    tallies: dict[Question, Tally] = {}
    for question, draws in asked.items():
        if known[question].left_out:
            redeals = question.mulligan.free + SHALLOW + 1 if counted else 0
            tallies[question] = Tally(question, draws, redeals, meter, random)
    most_left_out = max(found.left_out for found in known.values())
    trials = min(method.trials, max(2 * GAMES_PER_PARTIAL, ceil(method.trials * most_left_out)))
    start, games = COUNTING_SHARE if method.name == "auto" else 0, 0

    def answers() -> Answers:
        return {q: _with_games(known[q], tallies.get(q), games) for q in asked}

    def play() -> Steps[None]:
        nonlocal games
        for games in range(1, trials + 1):
            for tally in tallies.values():
                yield from tally.play()
            if partial and games % GAMES_PER_PARTIAL == 0:
                yield Progress(0, partial(answers()))
            elif meter.due(len(tallies)):
                yield meter.progress()

    yield from relayed(play(), lambda p: [p._replace(done=start + (1 - start) * games / trials)])
    return answers()


def _with_games(counted: Odds, tally: Tally | None, games: int) -> Odds:
    """The counted odds, made whole by the tally of the games that they left out."""
    if not tally:
        return counted._replace(sample=Sample(Fraction(), games, Counter(), Counter()))
    sample = Sample(
        counted.left_out, games, tally.wins.copy(), tally.sizes.copy(), tally.sizes_vary
    )
    by_draws = {n: sample.part(sample.wins[n]) for n in tally.draws}
    sizes = {size: sample.part(count) for size, count in sample.sizes.items()}
    return counted.plus(Odds(by_draws, sizes, sample))
