"""One part of the game: all have folded to a seat, which shoves or folds.

Each later seat calls or folds in turn, and the first caller ends the action. The shover's cards
block each later seat's. Other seats' cards are taken to block nothing.
"""

from collections.abc import Sequence
from operator import mul
from typing import NamedTuple

from ....steps import Progress, Steps
from .choice import Choice
from .game import Endings, Gains, Showdown
from .table import CHANCES, ByClass, Table, meets


class Answer(NamedTuple):
    """For each class that the shover holds, the chances that one later seat does these things."""

    calls: ByClass
    loses: ByClass  # calls and loses, with a tie as half
    ties: ByClass  # calls and ties


class FirstIn:
    def __init__(self, table: Table, endings: Endings, shover: int, in_prizes: bool) -> None:
        self.table, self.shover, self.in_prizes = table, shover, in_prizes
        self.rounds = 0
        self.shove = Choice()
        self.calls = {caller: Choice() for first, caller in endings.showdowns if first == shover}
        self.answers = {caller: self._answer(caller) for caller in self.calls}
        # For each caller and each class of the shover's, the chance that the caller must decide.
        self.facing: dict[int, ByClass] = {}
        self.endings = endings
        # The gains if this seat folds, which come from the next seat's part of the game.
        self.folded: Gains = endings.unopposed[-1]

    @property
    def folds(self) -> float:
        return max(0.0, 1 - sum(map(mul, CHANCES, self.shove.play)))

    @property
    def regrets(self) -> Gains:
        """What each seat could add by changing its play, once the hand has come to this part."""
        return [*[0.0] * self.shover, *(c.regret for c in (self.shove, *self.calls.values()))]

    def gains(self, progress: Progress) -> Steps[Gains]:
        """Each seat's mean gain, once the hand has come to this part."""
        shoves, folds, gains = list(map(mul, CHANCES, self.shove.play)), self.folds, []
        for seat, folded in enumerate(self.folded):
            gains.append(sum(map(mul, shoves, self._after(self.shover, seat))) + folds * folded)
            yield progress
        return gains

    def improve(self) -> None:
        """One round: the shover learns, and then each caller in turn. Call `judge_shove` first."""
        self.rounds += 1
        self.shove.learn()
        facing = self.shove.play
        for caller, choice in self.calls.items():
            self.facing[caller] = facing
            choice.gains = self._call_gains(caller, facing)
            choice.learn()
            self.answers[caller] = self._answer(caller)
            facing = [w - w * calls for w, calls in zip(facing, self.answers[caller].calls)]
        self.judge_shove()

    def judge_shove(self) -> None:
        folded = self.folded[self.shover]
        self.shove.gains = [gain - folded for gain in self._after(self.shover, self.shover)]

    def judge_calls(self) -> None:
        """With prizes, a fold's worth depends on later callers, who have learned since."""
        for caller, facing in self.facing.items():
            self.calls[caller].gains = self._call_gains(caller, facing)

    def _call_gains(self, caller: int, facing: ByClass) -> ByClass:
        won, tied, lost = self.endings.showdowns[self.shover, caller]
        lose, per_share, per_tie = _terms(Showdown(lost, tied, won), caller)  # the caller's view
        losses = [w * (lose - fold) for w, fold in zip(facing, self._after(caller, caller))]
        results = zip(meets(losses), self.table.shares(facing), self._ties(facing))
        return [loss + share * per_share + ties * per_tie for loss, share, ties in results]

    def _answer(self, caller: int) -> Answer:
        play = self.calls[caller].play
        return Answer(meets(play), self.table.shares(play), self._ties(play))

    def _ties(self, weights: ByClass) -> ByClass:
        """In chips a tie is worth half a win, so the shares say all."""
        return self.table.ties(weights) if self.in_prizes else [0.0] * len(weights)

    def _after(self, last: int, seat: int) -> ByClass:
        """A seat's gain for each class of the shover's, when only those after `last` can call."""
        gains = [self.endings.unopposed[self.shover][seat]] * len(CHANCES)
        # A player who folds loses the same chips whoever wins them, but not the same prizes.
        if self.in_prizes or seat == self.shover or seat > last:
            for caller in range(len(self.folded) - 1, last, -1):
                lost, per_share, per_tie = _terms(self.endings.showdowns[self.shover, caller], seat)
                gains = [
                    later + calls * (lost - later) + share * per_share + ties * per_tie
                    for later, calls, share, ties in zip(gains, *self.answers[caller])
                ]
        return gains


def _terms(showdown: Showdown, seat: int) -> Sequence[float]:
    """A seat's gain if the shover loses, and what the shover's share and a tie add to that."""
    won, tied, lost = (gains[seat] for gains in showdown)
    return lost, won - lost, tied - (won + lost) / 2
