"""Sample games, each marked by whether it meets the goal."""

from fractions import Fraction
from random import Random
from typing import NamedTuple

from ...method import Method
from ...steps import Progress, Steps, as_part
from ..count.chances import chances_from
from ..count.starts import Start, start_of
from ..meter import Meter, TooLargeError, Work
from ..model.compiled import CompiledQuestion, compiled
from ..question.types import Question
from ..results import Policy
from ..simulate.dealer import Cards, Dealer, Opening
from ..simulate.game import LastTurn, draw
from ..simulate.tally import WORK_ALLOWED, too_long
from ..solve.at_best import may_play_best
from ..solve.odds import Solver
from .keep import every_choice


class SampleGame(NamedTuple):
    """The cards `drawn` after the opening, and those that effects `found`."""

    opening: Opening
    drawn: Cards
    found: Cards
    met: bool


class BestDealer(Dealer):
    """Takes its mulligans as the best policy does."""

    def __init__(self, model: CompiledQuestion, random: Random, policy: Policy) -> None:
        super().__init__(model, random)
        self.chance_after = {attempt.mulligans: attempt.chance for attempt in policy.attempts}

    def keeps(self, hand: Cards, redeals: int) -> Work[bool]:
        mulligan = self.model.question.mulligan
        if not mulligan.keeps_best:
            return (yield from super().keeps(hand, redeals))
        chance, _ = yield from self._best(hand, mulligan.under(redeals))
        return chance >= self.chance_after[redeals + 1].value

    def bottom_last(self, hand: Cards, under: int) -> Work[Cards]:
        return (yield from self._best(hand, under))[1]

    def _best(self, hand: Cards, under: int) -> Work[tuple[Fraction, Cards]]:
        """Of bottomings that tie, the one nearest to the fixed rule's."""
        model, draws = self.model, self.model.question.draws
        orders: dict[Start, Cards] = {}
        ranked = yield from super().bottom_last(hand, under)
        for kept, gone in every_choice(ranked, [under]):
            wants = yield from self.after(model.goal, list(kept))
            start = start_of(model, wants, model.kinds_of(hand), model.kinds_of(gone))
            orders.setdefault(start, [*kept, *gone])
            yield len(hand)
        ways, total = (yield from chances_from(model, list(orders), [draws]))[draws]
        return Fraction(max(ways), total), list(orders.values())[ways.index(max(ways))]


def sample_games(
    question: Question, count: int, seed: int
) -> Steps[tuple[Question, list[SampleGame]]]:
    """The question as it was played, and the games."""
    policy = None
    if may_play_best(question):
        policy = (yield from as_part(Solver(Method(seed=seed)).one(question), 0, 0)).policy
    question = question.with_mulligan(bottom="best" if policy else "fixed")
    meter, games = Meter(WORK_ALLOWED), []
    model = yield from as_part(meter.run(compiled(question, meter)), 0, 0)
    dealer = BestDealer(model, Random(seed), policy) if policy else Dealer(model, Random(seed))
    try:
        for dealt in range(count):
            game = yield from as_part(meter.run(_game(dealer)), dealt / count, dealt / count)
            games.append(game)
            yield Progress((dealt + 1) / count)
    except TooLargeError:
        raise too_long(count, meter) from None
    return question, games


def _game(dealer: Dealer) -> Work[SampleGame]:
    opening = yield from dealer.open()
    drawn, states = yield from draw(dealer, opening, dealer.model.question.draws)
    turn = LastTurn(dealer, opening, drawn)
    return SampleGame(opening, drawn, turn.found, (yield from turn.play(states[-1])).met)
