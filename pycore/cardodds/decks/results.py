"""What is known of a question once it has been counted or simulated."""

from collections.abc import Callable, Collection, Mapping
from fractions import Fraction
from math import hypot
from typing import NamedTuple, TypeVar

from ..method import Z_95, standard_error
from .model.kinds import Hand
from .question.types import Bottoming, Question

T = TypeVar("T")


class Figure(NamedTuple):
    """A chance or a mean. One that was counted has no standard error."""

    value: Fraction
    stderr: float | None = None

    @staticmethod
    def share(chance: Fraction, trials: int | None) -> "Figure":
        """A chance that was counted, or that came up in so many `trials`."""
        variance = float(chance * (1 - chance))
        return Figure(chance, None if trials is None else standard_error(trials, variance))

    @property
    def margin(self) -> float:
        return Z_95 * (self.stderr or 0)

    def minus(self, other: "Figure") -> "Figure":
        counted = self.stderr is None and other.stderr is None
        stderr = None if counted else hypot(self.stderr or 0, other.stderr or 0)
        return Figure(self.value - other.value, stderr)

    def as_simulated(self) -> "Figure":
        return Figure(self.value, self.stderr or 0.0)


class Attempt(NamedTuple):
    """The hand dealt after so many `mulligans`, under the best policy."""

    mulligans: int
    size: int
    keeps: list[bool]  # for each of the policy's hands
    kept: Figure  # the share of hands
    chance: Figure  # of the goal, before this hand is seen


class Policy(NamedTuple):
    """What is done with each opening hand. `hands` holds the ways to deal each."""

    hands: dict[Hand, int]
    attempts: list[Attempt]


class Odds(NamedTuple):
    """The chance of the goal by draws, and of each hand size. Counted odds have no `games`."""

    by_draws: dict[int, Figure]
    hand_sizes: dict[int, Figure]
    mean_size: Figure
    games: int = 0
    bottom: Bottoming = "fixed"  # as it was played, so never auto
    policy: Policy | None = None
    notes: tuple[str, ...] = ()  # on how they were found

    def as_simulated(self, games: int) -> "Odds":
        """The odds as part of a simulation, in which a counted figure has an error of 0."""
        return self._replace(
            by_draws={n: chance.as_simulated() for n, chance in self.by_draws.items()},
            hand_sizes={n: chance.as_simulated() for n, chance in self.hand_sizes.items()},
            mean_size=self.mean_size.as_simulated(),
            games=self.games or games,
        )


class Counted(NamedTuple):
    """The chances that some of a question's games add up to: all, or all but the deep mulligans."""

    by_draws: Mapping[int, Fraction] = {}
    hand_sizes: Mapping[int, Fraction] = {}

    @property
    def left_out(self) -> Fraction:
        return 1 - sum(self.hand_sizes.values(), Fraction())

    def plus(self, other: "Counted") -> "Counted":
        return Counted(*map(_added, self, other))

    def odds(self) -> Odds:
        return Odds(
            {n: Figure(chance) for n, chance in self.by_draws.items()},
            {size: Figure(chance) for size, chance in self.hand_sizes.items()},
            Figure(sum((size * chance for size, chance in self.hand_sizes.items()), Fraction())),
        )


def _added(first: Mapping[int, Fraction], second: Mapping[int, Fraction]) -> dict[int, Fraction]:
    return {**first, **{key: first.get(key, 0) + value for key, value in second.items()}}


Asked = Mapping[Question, Collection[int]]  # the numbers of draws wanted for each question
Answers = dict[Question, Odds]
Preview = Callable[[T], Mapping[str, object]]  # words what is known so far, for `Progress`
