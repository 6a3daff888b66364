"""Three seats or more, solved on real deals.

In each round every turn gets fresh deals, and each class plays by its mean gain so far, in which
later rounds count for more. Now and then the play is frozen and judged on deals that it has not
seen, which is where the exploitability comes from.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from math import hypot, sqrt

from ....loops.trace import Array
from ....method import Z_95, Estimate
from ....planes.machine import Machine
from ....steps import Progress, Steps, as_part
from . import learn_loops as loops
from .beliefs import SLIP, slips, top
from .deal_loops import CLASSES
from .dealer import MOST_DEALS, Dealer
from .learn_loops import Summary, Totals
from .solution import GOAL, Decision, Solution
from .table import CHANCES
from .tree import Tree, Turn

# The rounds of learning by each check. The later ones are for a game that is slow to settle.
CHECKS = (8, 30, 70, 140, 280, 560)
ENOUGH_ROUNDS = 70
CHECKING = 0.35  # rounds for each round of learning
RECENCY = 3  # A round counts as this power of its number.
# A turn's deals in a round go by the root of its chance, which wastes the least. Later seats have
# more turns whose errors add up, and most deals to a seat that is first in have no showdown.
FIRST_SEAT_DEALS, LAST_SEAT_DEALS, FIRST_IN = 200, 1000, 3
# By the number all in: the fewest deals for a turn, which the turns before it may depend on.
FEWEST_DEALS = (32, 16, 4)
LATE = 7  # seats
RARE = 0.01  # A turn that comes less often than this has had too few deals to be shown.
SHARPENING_ROUNDS, SHARPENING_KEPT = 40, 0.95
FIRST_PLAYS = ("25%", "10%", "3%")


class Sampled:
    def __init__(self, tree: Tree, machine: Machine, seed: int) -> None:
        self._tree, self._machine, self._turns = tree, machine, len(tree.turns)
        self._place = {turn: at for at, turn in enumerate(tree.turns)}
        make, size, starts = machine.array, self._turns * CLASSES, list(map(top, FIRST_PLAYS))
        plays = (turn.locked or starts[min(2, _all_in(turn))] for turn in tree.turns)
        self._play = make("d", chain.from_iterable(plays))
        self._free = make("I", [not turn.locked for turn in tree.turns])
        own = (turn.path.get(turn.spot.seat) for turn in tree.turns)
        self._own = make("I", [self._place[earlier[0]] + 1 if earlier else 0 for earlier in own])
        self._chances, self._slips = make("d", CHANCES), make("d", [*[SLIP] * CLASSES, *slips()])
        self._sums, self._totals = machine.zeros("f", 4 * size), machine.zeros("d", 5 * size)
        self._checked = self._totals  # of the last check
        self._dealer = Dealer(tree, machine, seed, self._play)
        self._rounds = self._deals = 0
        self._reach = [float(turn is tree.root) for turn in tree.turns]
        self._fewest = [(*FEWEST_DEALS, 0)[min(3, _all_in(turn))] for turn in tree.turns]
        self._most = [_most_deals(turn, tree.seats) for turn in tree.turns]
        self._sharp: set[Turn] = set()
        self._believe(range(self._turns))

    def improve(self) -> Steps[Solution]:
        machine, size = self._machine, self._turns * CLASSES
        target = next(rounds for rounds in CHECKS if rounds > self._rounds)
        while self._rounds < target:
            self._rounds += 1
            deals = list(map(max, self._fewest, self._usual_deals()))
            yield from self._round(deals, (1 - 1 / self._rounds) ** RECENCY, self._totals)
            if self._rounds <= CHECKS[0] or not self._rounds % 4:
                self._sum_up(self._totals)
        checked, deals = machine.zeros("d", 5 * size), self._usual_deals()
        for _ in range(checks := round(target * CHECKING)):
            yield from self._round(deals, 1, checked)
        self._checked, regrets = checked, self._regrets(self._sum_up(checked))
        self._sum_up(self._totals)
        within = all(regret.mean + regret.margin <= GOAL for regret in regrets)
        is_final = (within and target >= ENOUGH_ROUNDS) or target == CHECKS[-1]
        whole_hands = self._dealer.values(checks if is_final else 2)
        values = yield from as_part(whole_hands, self._done, self._done)
        return Solution(values, regrets, self._decisions(), self._deals, is_final, self._done)

    def sharpen(self, solution: Solution, turns: Sequence[Turn], deals: int) -> Steps[Solution]:
        """Gives those of some turns that are rare at least so many deals a round, to learn from.

        Rare turns that follow them learn too. All of them together hardly move the regrets.
        """
        rare = [reach < RARE for reach in self._reach]
        wanted = {turn for turn in turns if rare[self._place[turn]]} - self._sharp
        if not wanted:
            return solution
        each = []
        for turn, is_rare, fewest, usual in zip(
            self._place, rare, self._fewest, self._usual_deals()
        ):
            follows = is_rare and any(earlier in wanted for earlier, _ in turn.path.values())
            least = deals if turn in wanted else FEWEST_DEALS[-1] * 2
            each.append(max(least, 4 * fewest, usual) if turn in wanted or follows else 0)
        for _ in range(SHARPENING_ROUNDS):
            yield from self._round(each, SHARPENING_KEPT, self._totals)
        self._sharp |= wanted
        return solution._replace(decision=self._decisions(), deals=self._deals)

    @property
    def _done(self) -> float:
        return self._rounds / (self._rounds + ENOUGH_ROUNDS / 4)

    def _usual_deals(self) -> list[int]:
        """A turn too rare for three is left for `sharpen`, since it meets many new endings."""
        deals = (int(most * sqrt(reach)) for most, reach in zip(self._most, self._reach))
        return [count * (count > 2) for count in deals]

    def _decisions(self) -> Callable[[Turn], Decision]:
        size, reach = self._turns * CLASSES, list(self._reach)
        play = self._machine.values(self._play, size)
        both = [self._machine.values(totals, 5 * size) for totals in (self._totals, self._checked)]

        def decision(turn: Turn) -> Decision:
            start, stop = (at := self._place[turn]) * CLASSES, (at + 1) * CLASSES
            totals, checked = (_by_class(figures[5 * start : 5 * stop]) for figures in both)
            # A rare turn has hardly been checked, and is learned anew against the final play.
            checked = totals if reach[at] < RARE else checked
            return _decision(play[start:stop], totals, checked, reach[at])

        return decision

    def _round(self, deals: Sequence[int], kept: float, totals: Array) -> Steps[None]:
        """The play learns only from what is added to its own totals."""
        machine, progress = self._machine, (self._done, self._done)
        self._deals += sum(deals)
        self._dealer.shuffle()
        wanted, share = machine.array("I", deals), machine.array("d", [kept])
        for turns in _batches(deals):
            yield from as_part(self._dealer.score(turns, wanted, self._sums), *progress)
            span = turns.start, turns.stop
            machine.loop(loops.add_round, *span, share, self._sums, self._totals, totals)
            if totals is self._totals:
                machine.loop(loops.respond, *span, self._free, wanted, totals, self._play)
                self._believe(turns)
            yield Progress(self._done)

    def _believe(self, turns: range) -> None:
        arrays = self._chances, self._slips, self._play, self._dealer.deck.beliefs
        self._machine.loop(loops.believe, turns.start, turns.stop, *arrays)

    def _sum_up(self, totals: Array) -> list[Summary]:
        """It also works out how often each turn comes."""
        machine, out = self._machine, self._machine.zeros("d", 3 * self._turns)
        machine.loop(loops.sum_up, self._turns, self._chances, self._own, totals, self._play, out)
        figures = iter(machine.values(out, 3 * self._turns))
        summaries = list(map(Summary, figures, figures, figures))
        for turn, reach, (plays, _, _) in zip(self._tree.turns, self._reach, summaries):
            for branch, share in (turn.plays, plays), (turn.folds, max(0.0, 1 - plays)):
                if isinstance(branch, Turn):
                    self._reach[self._place[branch]] = reach * share
        return summaries

    def _regrets(self, summaries: Sequence[Summary]) -> list[Estimate]:
        """No hand gives a seat two free choices, so its regrets at its turns simply add up."""
        means, doubts = [0.0] * self._tree.seats, [0.0] * self._tree.seats
        for turn, reach, (_, regret, doubt) in zip(self._tree.turns, self._reach, summaries):
            if not turn.locked:
                means[turn.spot.seat] += reach * regret
                doubts[turn.spot.seat] += (reach * doubt) ** 2
        return [Estimate(max(0.0, mean), sqrt(doubt) / Z_95) for mean, doubt in zip(means, doubts)]


def _all_in(turn: Turn) -> int:
    """The others who have chosen to play."""
    return sum(played for seat, (_, played) in turn.path.items() if seat != turn.spot.seat)


def _most_deals(turn: Turn, seats: int) -> float:
    lateness = max(0.0, 1 - (seats - 1 - turn.spot.seat) / LATE)
    deals = FIRST_SEAT_DEALS + (LAST_SEAT_DEALS - FIRST_SEAT_DEALS) * lateness**2
    return deals * (1 if _all_in(turn) else FIRST_IN)


def _batches(deals: Sequence[int]) -> Iterator[range]:
    """Runs of turns that fit one call, from the last, so that a seat answers the newest play."""
    stop, total = len(deals), 0
    for at in reversed(range(len(deals))):
        if (total := total + deals[at]) > MOST_DEALS:
            yield range(at + 1, stop)
            stop, total = at + 1, deals[at]
    yield range(stop)


def _by_class(figures: Sequence[float]) -> list[Totals]:
    return list(map(Totals, *(figures[field::5] for field in range(5))))


def _margin(learned: Totals, checked: Totals) -> float:
    """A gain is learned while the others' play still moves, so its scatter is not all its error.

    How far it is from the check, which met only the final play, counts too.
    """
    if not learned.deals:
        return 0.0
    drift = checked.deals and learned.gain / learned.deals - checked.gain / checked.deals
    return hypot(Z_95 * sqrt(learned.scatter) / learned.deals, drift)


def _decision(
    play: Sequence[float], totals: list[Totals], checked: list[Totals], reach: float
) -> Decision:
    return Decision(
        play,
        [t.gain / t.deals if t.deals else None for t in totals],
        list(map(_margin, totals, checked)),
        [min(1.0, max(0.0, t.shares / t.showdowns)) if t.showdowns else None for t in totals],
        [min(1.0, t.showdowns / t.deals) if t.deals else 0.0 for t in totals],
        reach,
    )
