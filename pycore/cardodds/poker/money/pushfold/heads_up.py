"""Two seats, solved exactly from the table of match-ups."""

from collections.abc import Sequence
from operator import add, mul, sub
from typing import NamedTuple

from ....method import Estimate
from ....steps import Progress, Steps, at_once
from ...hand.hand import Hand
from .beliefs import ANY, believed
from .choice import Choice
from .solution import Decision, Solution
from .table import CHANCES, ByClass, Table, meets
from .tree import Spot, Tree, Turn, ranked

SETTLED = 1e-5  # big blinds that a seat may still add
ROUNDS_A_PASS, MOST_PASSES = 5, 80
PREVIEWED_PASSES = (1, 2, 4, 6, 9, 15, 25, 40, MOST_PASSES)
NEVER = 1e-12
SHOWDOWNS = [ranked(strengths) for strengths in ((1, 0), (0, 0), (0, 1))]


class Payoff(NamedTuple):
    """A seat's gain is `lost`, and so much more for each share of the pot and each tie."""

    lost: float
    per_share: float
    per_tie: float


class HeadsUp:
    def __init__(self, table: Table) -> None:
        self._table, self._passes = table, 0
        self._choices: dict[Spot, Choice] = {}

    def start(self, tree: Tree) -> Steps[None]:
        """It keeps the play of an earlier tree, which for a like game is nearly right."""
        self._tree, self._passes = tree, 0
        self._payoffs: dict[Hand[float], list[Payoff]] = {}
        for end in tree.ends:
            first, tied, second = yield from tree.gains([(end, result) for result in SHOWDOWNS])
            seats = zip((first[0], second[1]), tied, (second[0], first[1]))
            self._payoffs[end] = [Payoff(l, w - l, t - (w + l) / 2) for w, t, l in seats]  # noqa: E741
        for turn in tree.turns:
            self._choices.setdefault(turn.spot, Choice())

    def play(self, turn: Turn) -> ByClass:
        return turn.locked or self._choices[turn.spot].play

    def gains(self, turn: Turn) -> ByClass:
        return self._choices[turn.spot].gains

    def settle(self, passes: int = MOST_PASSES) -> Steps[bool]:
        """Improves the play until it is settled, or has had so many passes."""
        while self._passes < passes:
            self._passes += 1
            for turn in self._tree.turns * ROUNDS_A_PASS:
                if not turn.locked:
                    self._judge(turn).learn()
            for turn in self._tree.turns:
                self._judge(turn)
            yield Progress(self._passes / MOST_PASSES)
            if max(self.regrets) <= SETTLED:
                return True
        return passes == MOST_PASSES

    def improve(self) -> Steps[Solution]:
        is_final = yield from self.settle(next(p for p in PREVIEWED_PASSES if p > self._passes))
        decisions = {turn: self._decision(turn) for turn in self._tree.turns}
        values = (sum(map(mul, CHANCES, self._value(self._tree.root, s, ANY))) for s in (0, 1))
        regrets, done = list(map(Estimate, self.regrets)), self._passes / MOST_PASSES
        return Solution([*map(Estimate, values)], regrets, decisions.__getitem__, 0, is_final, done)

    def sharpen(self, solution: Solution, turns: Sequence[Turn], deals: int) -> Steps[Solution]:
        """Every turn is exact already."""
        return at_once(solution)

    @property
    def regrets(self) -> list[float]:
        regrets = [0.0, 0.0]
        for turn in self._tree.turns:
            seat = turn.spot.seat
            if not turn.locked and any(self._held(turn, 1 - seat)):
                hands = zip(CHANCES, self._held(turn, seat), self.gains(turn), self.play(turn))
                regrets[seat] += sum(c * held * g * ((g > 0) - play) for c, held, g, play in hands)
        return regrets

    def _held(self, turn: Turn, seat: int) -> ByClass:
        """The hands with which a seat comes to a turn. It cannot have folded."""
        return self.play(turn.path[seat][0]) if seat in turn.path else ANY

    def _judge(self, turn: Turn) -> Choice:
        seat, choice = turn.spot.seat, self._choices[turn.spot]
        theirs = believed(self._held(turn, 1 - seat))
        played, folded = (self._value(branch, seat, theirs) for branch in (turn.plays, turn.folds))
        choice.gains = list(map(sub, played, folded))
        return choice

    def _value(self, at: Turn | Hand[float], seat: int, theirs: ByClass) -> ByClass:
        """For each class, a seat's gain from here on, times the chance that it meets `theirs`."""
        if isinstance(at, Hand):
            return self._paid(self._payoffs[at][seat], theirs)
        play = self.play(at)
        if at.spot.seat == seat:
            played, folded = (self._value(to, seat, theirs) for to in (at.plays, at.folds))
            return [fold + p * (value - fold) for p, value, fold in zip(play, played, folded)]
        playing = list(map(mul, theirs, play))
        played = self._value(at.plays, seat, playing)
        folded = self._value(at.folds, seat, list(map(sub, theirs, playing)))
        return list(map(add, played, folded))

    def _paid(self, payoff: Payoff, theirs: ByClass) -> ByClass:
        paid = [payoff.lost * met for met in meets(theirs)]
        for each, matrix in zip(payoff[1:], self._table):
            if abs(each) > NEVER:
                paid = [value + each * more for value, more in zip(paid, matrix.times(theirs))]
        return paid

    def _decision(self, turn: Turn) -> Decision:
        seat, then = turn.spot.seat, turn.plays
        held = self._held(turn, 1 - seat)
        theirs = believed(held)
        calling = list(map(mul, theirs, self.play(then))) if isinstance(then, Turn) else theirs
        faced, called = meets(theirs), meets(calling)
        return Decision(
            self.play(turn),
            _given(self.gains(turn), faced),
            [0.0] * len(CHANCES),
            _given(self._table.shares.times(calling), called),
            [min(1.0, chance or 0.0) for chance in _given(called, faced)],
            sum(
                c * ours * met for c, ours, met in zip(CHANCES, self._held(turn, seat), meets(held))
            ),
        )


def _given(figures: ByClass, chances: ByClass) -> Sequence[float | None]:
    return [figure / chance if chance > NEVER else None for figure, chance in zip(figures, chances)]
