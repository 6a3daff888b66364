"""Equity from a fair sample of deals, tightening as it goes."""

from collections.abc import Iterator, Sequence
from math import ceil
from random import Random

from ....errors import InputError
from ....method import Method
from ....planes.machine import Machine, Sheet, load_ints
from ....planes.simd import TILE, SimdMachine
from ....planes.words import to_planes
from ....steps import Progress, Steps, finish
from ...live import MOST_LISTED
from ...showdown import showdown
from ..no_deal import none_found
from ..spot import Choices, Spot
from ..tally import Preview, Tally
from ..totals import Totals
from .batches import Batches
from .combo_counts import ComboCounts
from .dealer import Dealer, Dealt
from .sequential import SequentialDealer

FEWEST_DEALS = 50_000  # before the margin is trusted: rare outcomes must have had their chance
MOST_IN_SEQUENCE = 4_500_000  # hands in all of the ranges together: up to 65 MB
SECONDS_A_SEQUENCE = 0.06  # of dealing in sequence, for one batch
SEQUENTIAL_DEALS_A_SECOND = 20_000  # at best
# Time is judged from the work done, never from a clock, so that a seed always gives one reply.
SECONDS_BETWEEN_REPLIES, SECONDS_OF_ROUNDS = 0.06, 0.012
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
        self.sequential: SequentialDealer | None = None
        self.batches, self.repeats = Batches(self.totals), 1.0
        self.listed: list[Choices] = []
        self.lanes, self.lane_seconds, self.legal_share = 0, 0.0, 1.0

    def run(self) -> Steps[Tally]:
        yield from self.dealer.prepare()
        yield from self.batch(Progress(0))
        if self.legal_share < self.lane_seconds * SEQUENTIAL_DEALS_A_SECOND and self._done() < 1:
            yield from self._consider_dealing_in_sequence()
        next_reply = 0.0
        while (done := self._done()) < 1:
            wasted = self._wasted_seconds()
            if wasted > MOST_WASTED_SECONDS and not self.totals.deals:
                raise (yield from none_found(self.spot, self.listed, self.lanes))
            self._refuse_too_many_trials(done, wasted)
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
            yield from self.batch(progress)
        return (yield from self._tally(Progress(1)))

    def _done(self) -> float:
        if self.trials:
            return self.totals.deals / self.trials
        if not self.totals.deals:
            return 0.0
        tally = Tally(self.totals, self.machine.name, self.method.seed)
        margin = max(tally.equity(seat).margin for seat in range(len(self.spot.seats)))
        return min(
            tally.deals / self.totals.repeats / FEWEST_DEALS, (self.method.margin / margin) ** 2
        )

    def _seconds(self) -> float:
        return self.lanes * self.lane_seconds + (self.sequential.seconds if self.sequential else 0)

    def _wasted_seconds(self) -> float:
        """The time spent beyond what the legal deals would have taken if none collided."""
        if self.sequential:
            return self.sequential.seconds if self.trials else self._seconds()
        legal = 5 * self.totals.deals  # Ordinary ranges lose a few deals for each one kept.
        return max(0.0, self._seconds() - legal * self.lane_seconds)

    def _refuse_too_many_trials(self, done: float, wasted: float) -> None:
        deals = self.totals.deals
        if not deals:
            return
        is_measured = deals >= 100 or wasted > MOST_WASTED_SECONDS
        if self.trials and is_measured and wasted / done > MOST_WASTED_SECONDS_FOR_TRIALS:
            most = max(1, int(deals * MOST_WASTED_SECONDS_FOR_TRIALS / wasted / 2))
            raise InputError(
                "trials",
                f"These ranges collide so often that {self.trials:,} trials would take too long. "
                f"Ask for {most:,} or fewer.",
            )

    def _consider_dealing_in_sequence(self) -> Steps[None]:
        """Deals the narrowest ranges one after another, if it is they that collide."""
        seats, size = [], 0
        for seat in self.spot.ranged:
            hands = self.spot.seats[seat].live.size
            size += hands
            if hands <= MOST_LISTED and size <= MOST_IN_SEQUENCE and not self.dealer.is_wide(seat):
                seats.append(seat)
        if len(seats) > 1:
            self.listed = yield from self.spot.choices(seats)
            dealer = SequentialDealer(self.spot, dict(zip(seats, self.listed)), self.random)
            apart = yield from dealer.pilot(repeating=not self.trials)
            if not apart and not self.totals.deals:
                raise (yield from none_found(self.spot, self.listed, self.lanes + dealer.tries))
            if apart and dealer.seconds_a_deal < self.lane_seconds / max(apart, self.legal_share):
                self.sequential = dealer

    def _needed(self, most: int) -> int:
        """The lanes for a batch: no more than are likely to finish the trials."""
        if not (self.trials and self.legal_share):
            return most
        return min(most, int((self.trials - self.totals.deals) / self.legal_share * 1.1) + 64)

    def batch(self, progress: Progress) -> Steps[None]:
        machine, plain = self.machine, not (self.spot.details or self.spot.pots or self.sequential)
        if not (plain and isinstance(machine, SimdMachine) and machine.runtime.repeats_quickly):
            yield from self._one_deal(self._needed(machine.chunk), progress)
        elif not self.lanes:
            yield from self._one_deal(self._needed(TILE), progress)  # Its steps allow for tracing.
        else:
            yield progress
            self._rounds(machine, self._needed(int(SECONDS_OF_ROUNDS / self.lane_seconds)))

    def _rounds(self, machine: SimdMachine, lanes: int) -> None:
        """Many deals that stay in the cache take a third less time than one large one."""

        def deal() -> list[Sheet]:
            dealt = finish(self.dealer.deal(TILE, {}, Progress(0)))
            return [dealt.boards.legal, *self._strengths(dealt)]

        settle, rounds = showdown(self.spot.game).settle, max(1, ceil(lanes / TILE))
        self._add(
            machine.count_rounds(settle, len(self.totals.counts), deal, rounds), rounds * TILE
        )

    def _one_deal(self, lanes: int, progress: Progress) -> Steps[None]:
        if not (dealt := (yield from self._deal(lanes, progress))):
            return
        machine, boards, strengths = self.machine, dealt.boards, []
        for strength in self._strengths(dealt):
            strengths.append(strength)
            yield progress
        counts = machine.count(showdown(self.spot.game).settle, boards.legal, *strengths)
        self._add(counts, boards.legal.lanes)
        self.lane_seconds = (dealt.gates + self.spot.gates) / machine.speed
        yield from self.totals.add_board_details(machine, boards, strengths, None, progress)
        yield from self.combo_counts.add(boards.legal, dealt.hands, strengths, progress)

    def _deal(self, lanes: int, progress: Progress) -> Steps[Dealt | None]:
        machine, given = self.machine, {}
        if self.sequential:
            deals, self.repeats = yield from self.sequential.deal(
                SECONDS_A_SEQUENCE, lanes, progress
            )
            if not (lanes := len(deals := deals[: machine.chunk])):
                return None
            for seat, hands in zip(self.sequential.seats, zip(*deals)):
                given[seat] = load_ints(machine, to_planes(hands, 52), lanes)
                yield progress
        return (yield from self.dealer.deal(lanes, given, progress))

    def _strengths(self, dealt: Dealt) -> Iterator[Sheet]:
        for _, hand in sorted((self.fixed | dealt.hands).items()):
            yield self.machine.run(showdown(self.spot.game).rank, hand, dealt.boards.described)

    def _add(self, counts: Sequence[int], lanes: int) -> None:
        self.batches.add(counts, self.repeats)
        self.lanes += lanes
        self.legal_share = counts[0] / lanes

    def _tally(self, progress: Progress, *notes: str) -> Steps[Tally]:
        yield from self.combo_counts.move_to_totals(progress)
        return Tally(self.totals, self.machine.name, self.method.seed, *notes)
