"""Equity from a fair sample of deals, tightening as it goes."""

from random import Random

from ....errors import InputError
from ....method import Method
from ....planes.machine import Machine, load_ints
from ....planes.words import to_planes
from ....steps import Progress, Steps
from ...showdown import showdown
from ..effort import showdown_gates
from ..spot import Choices, Spot
from ..tally import Preview, Tally
from ..totals import Totals
from .combo_counts import ComboCounts
from .crowded import MOST_HANDS, SequentialDealer
from .dealer import Dealer, Dealt

FEWEST_DEALS = 50_000  # before the margin is trusted: rare outcomes must have had their chance
CROWD_TRIES = 10_000  # for one batch
CROWD_DEALS_A_SECOND = 20_000
# Time is judged from the work done, never from a clock, so that a seed always gives one reply.
SECONDS_BETWEEN_REPLIES = 0.06
MOST_WASTED_SECONDS, MOST_WASTED_SECONDS_FOR_TRIALS = 6, 300


class Simulation:
    def __init__(
        self, spot: Spot, machine: Machine, method: Method, preview: Preview | None
    ) -> None:
        self.spot, self.machine, self.method, self.preview = spot, machine, method, preview
        self.trials = method.trials
        self.totals, self.random = Totals(spot), Random(method.seed)
        self.dealer = Dealer(spot, machine, machine.dice(self.random.getrandbits(128)))
        self.fixed = {
            i: machine.constants([s.hand], 52) for i, s in enumerate(spot.seats) if s.hand
        }
        self.combo_counts = ComboCounts(self.totals, machine)
        self.crowd: SequentialDealer | None = None
        self.lanes, self.lane_seconds, self.legal_share = 0, 0.0, 1.0

    def run(self) -> Steps[Tally]:
        yield from self.dealer.prepare()
        yield from self._batch(Progress(0))
        if self.legal_share < self.lane_seconds * CROWD_DEALS_A_SECOND and self._done() < 1:
            yield from self._consider_crowd()
        next_reply = 0.0
        while (done := self._done()) < 1:
            wasted = self._wasted_seconds()
            self._refuse_if_hopeless(done, wasted)
            if wasted > MOST_WASTED_SECONDS and self.totals.deals and not self.trials:
                note = (
                    "These ranges collide so often that the simulation stopped at "
                    f"{self.totals.deals:,} deals. Its margin is wider than usual; "
                    "set a number of trials to go on."
                )
                return (yield from self._tally(Progress(1), note))
            progress = Progress(done if self.trials else max(done, wasted / MOST_WASTED_SECONDS))
            if self.preview and self.totals.deals and self._seconds() >= next_reply:
                # Details make a reply costly, and later ones change less.
                next_reply = 1.1 * self._seconds() + SECONDS_BETWEEN_REPLIES
                yield progress._replace(partial=self.preview((yield from self._tally(progress))))
            yield from self._batch(progress)
        return (yield from self._tally(Progress(1)))

    def _done(self) -> float:
        if self.trials:
            return self.totals.deals / self.trials
        if not self.totals.deals:
            return 0.0
        tally = Tally(self.totals, self.machine.name, self.method.seed)
        margin = max(tally.equity(seat).margin for seat in range(len(self.spot.seats)))
        return min(tally.deals / FEWEST_DEALS, (self.method.margin / margin) ** 2)

    def _seconds(self) -> float:
        return self.lanes * self.lane_seconds + (self.crowd.seconds if self.crowd else 0)

    def _wasted_seconds(self) -> float:
        """The time spent beyond what the legal deals would have taken if none collided."""
        legal = 5 * self.totals.deals  # Ordinary ranges lose a few deals for each one kept.
        return max(0.0, self._seconds() - legal * self.lane_seconds)

    def _refuse_if_hopeless(self, done: float, wasted: float) -> None:
        deals = self.totals.deals
        if not deals:
            if wasted > MOST_WASTED_SECONDS and not self.crowd:  # A crowd has found one.
                raise self.spot.no_legal_deal()
            return
        is_measured = deals >= 100 or wasted > MOST_WASTED_SECONDS
        if self.trials and is_measured and wasted / done > MOST_WASTED_SECONDS_FOR_TRIALS:
            most = max(1, int(deals * MOST_WASTED_SECONDS_FOR_TRIALS / wasted / 2))
            raise InputError(
                "trials",
                f"These ranges collide so often that {self.trials:,} trials would take too long. "
                f"Ask for {most:,} or fewer.",
            )

    def _consider_crowd(self) -> Steps[None]:
        """Deals the narrowest ranges together, if it is they that collide."""
        ranges, size = {}, 0
        for seat, urn in self.dealer.picked.items():
            if (size := size + len(urn.words)) <= MOST_HANDS:
                ranges[seat] = Choices(urn.words, urn.weights)
        if len(ranges) > 1:
            crowd = SequentialDealer(ranges, self.random)
            apart = yield from crowd.pilot(Progress(0))
            if not apart and not self.totals.deals:
                raise self.spot.no_legal_deal()
            if apart and crowd.seconds_a_deal < self.lane_seconds / apart:
                self.crowd = crowd

    def _deal(self, progress: Progress) -> Steps[Dealt | None]:
        machine, lanes = self.machine, self.machine.chunk
        if self.trials and self.legal_share:
            lanes = min(lanes, int((self.trials - self.totals.deals) / self.legal_share * 1.1) + 64)
        given = {}
        if self.crowd:
            deals = yield from self.crowd.deal(min(lanes, CROWD_TRIES), progress)
            if not (lanes := len(deals := deals[: machine.chunk])):
                return None
            for seat, hands in zip(self.crowd.seats, zip(*deals)):
                given[seat] = load_ints(machine, to_planes(hands, 52), lanes)
        return (yield from self.dealer.deal(lanes, given, progress))

    def _batch(self, progress: Progress) -> Steps[None]:
        if not (dealt := (yield from self._deal(progress))):
            return
        machine, rules, boards = self.machine, showdown(self.spot.game), dealt.boards
        strengths = []
        for _, hand in sorted((self.fixed | dealt.hands).items()):
            strengths.append(machine.run(rules.rank, hand, boards.described))
            yield progress
        counts = machine.count(rules.settle, boards.legal, *strengths)
        self.totals.add(counts, counts)
        self.lanes += boards.legal.lanes
        self.legal_share = counts[0] / boards.legal.lanes
        self.lane_seconds = (dealt.gates + showdown_gates(self.spot)) / machine.speed
        yield from self.totals.add_board_details(machine, boards, strengths, None, progress)
        yield from self.combo_counts.add(boards.legal, dealt.hands, strengths, progress)

    def _tally(self, progress: Progress, *notes: str) -> Steps[Tally]:
        yield from self.combo_counts.move_to_totals(progress)
        return Tally(self.totals, self.machine.name, self.method.seed, *notes)
