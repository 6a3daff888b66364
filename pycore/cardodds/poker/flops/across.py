"""Two ranges on every flop: one sample of hands, turns and rivers, with each flop laid over it.

Dealing is paid for once a round. A deal that shares a card with a flop is dropped for that flop,
which leaves a fair sample of its own deals. The flops are blocks, and the deals are lanes.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from random import Random

from ...method import Z_95, Method
from ...planes.backends import BIGINT, simd
from ...planes.logic import Plane, Planes, either
from ...planes.machine import Sheet, Stage
from ...steps import Progress, Steps, as_part
from ..classes.circuit import ClassCircuit
from ..equity.sample.dealer import Dealer, all_cards
from ..equity.spot import Spot
from ..games import Game
from ..showdown import clear_of, outcomes, showdown
from ..strength.board import describe
from .sums import FlopSums

FIRST_LANES = 2048  # enough to show every flop at once, roughly
GROWTH = 4  # A round has at most this many times the lanes of those before it.
# Budgets, as multiples of the deals that the margin takes: for one flop, and for the average one.
MOST_FOR_ONE, MOST_ON_AVERAGE = 100, 15
LANES_FOR_NO_DEAL = 200_000
FLOPS_A_STEP = 1000

Preview = Callable[[], Steps[Mapping[str, object]]]


def with_flop(full: Plane, flop: Planes, later: Planes) -> list[Plane]:
    return describe(full, either(flop, later))


@lru_cache(maxsize=4)
def in_class(name: str, game: Game) -> Stage:
    circuit = ClassCircuit([name], game)

    def stage(full: Plane, legal: Planes, hand: Planes, flop: Planes) -> list[Plane]:
        return [circuit.run(full, hand, flop)[0] & legal[0]]

    return stage


class AcrossFlops:
    """Adds deals to each flop's sums until its figures are within the method's margin."""

    def __init__(self, spot: Spot, flops: Sequence[FlopSums], strong: str, method: Method) -> None:
        self.spot, self.flops, self.margin = spot, flops, method.margin
        self.machine = machine = simd() or BIGINT
        self.dealer = Dealer(spot, machine, machine.dice(Random(method.seed).getrandbits(128)))
        self.is_strong = in_class(strong, spot.game)
        self.shares = [way.share for way in outcomes(spot.game.pots, len(spot.seats))]
        self.enough_deals = (Z_95 / 2 / method.margin) ** 2
        self.spent = 0  # lanes, over all flops

    def run(self, preview: Preview) -> Steps[None]:
        yield from as_part(self.dealer.prepare(), 0, 0)
        waiting, lanes, done = self.flops, FIRST_LANES, 0.0
        budget = MOST_ON_AVERAGE * self.enough_deals * len(self.flops) + LANES_FOR_NO_DEAL
        ahead = 2 * self.enough_deals * len(self.flops)
        while waiting and self.spent < budget:
            work = lanes * len(waiting)
            reached = max(done, (self.spent + work) / (self.spent + max(work, ahead)) * 0.99)
            yield from as_part(self.round(waiting, lanes), done, reached)
            done = reached
            needs = yield from as_part(self.needs(waiting), done, done)
            waiting, ahead = list(needs), sum(needs.values())
            if waiting:
                usual = sorted(needs.values())[len(needs) // 2]
                most = min(GROWTH * waiting[0].lanes, self.machine.chunk)
                lanes = max(FIRST_LANES, min(most, int(1.1 * usual)))
                # A reply is long, so the last few flops do not each get one.
                if 20 * work > self.spent and any(flop.deals for flop in self.flops):
                    yield Progress(done, (yield from as_part(preview(), done, done)))

    def needs(self, flops: Sequence[FlopSums]) -> Steps[dict[FlopSums, float]]:
        """The flops that are to go on, each with the further lanes that it seems to need."""
        needs = {}
        for done, flop in enumerate(flops, 1):
            if not flop.deals:
                wanted = float(LANES_FOR_NO_DEAL)
            else:
                wanted = flop.lanes * (flop.widest_margin / self.margin) ** 2
                wanted = min(wanted, MOST_FOR_ONE * self.enough_deals)
            if wanted > flop.lanes:
                needs[flop] = wanted - flop.lanes
            if done % FLOPS_A_STEP == 0:
                yield Progress(0)
        return needs

    def round(self, flops: Sequence[FlopSums], lanes: int) -> Steps[None]:
        machine = self.machine
        dealt = yield from self.dealer.deal(lanes, {}, Progress(0), to_come=2)
        hands = [
            machine.constants([seat.hand], 52) if seat.hand else dealt.hands[place]
            for place, seat in enumerate(self.spot.seats)
        ]
        used = machine.run(all_cards, dealt.boards.cards, *hands)
        size = max(1, min(machine.wide_chunk, 2 * machine.chunk) // lanes)
        for start in range(0, len(flops), size):
            batch = flops[start : start + size]
            cards = machine.constants([each.flop.cards for each in batch], 52)
            legal = machine.run(clear_of, dealt.boards.legal, cards, used)
            for _ in self.meet(batch, cards, legal, dealt.boards.cards, hands):
                yield Progress(start / len(flops))
        self.spent += lanes * len(flops)

    def meet(
        self,
        batch: Sequence[FlopSums],
        flops: Sheet,
        legal: Sheet,
        later: Sheet,
        hands: list[Sheet],
    ) -> Iterator[None]:
        """Pauses between stages, each of which is traced on its first run."""
        machine, rules = self.machine, showdown(self.spot.game)
        board, strengths, strong = machine.run(with_flop, flops, later), [], []
        for hand in hands:
            yield
            strengths.append(machine.run(rules.rank, hand, board))
            yield
            strong += machine.count_blocks(self.is_strong, legal, hand, flops)
        deals, *paid = machine.count_blocks(rules.settle, legal, *strengths)
        for place, flop in enumerate(batch):
            flop.lanes += legal.lanes
            flop.deals += deals[place]
            for share, counts in zip(self.shares, paid):  # The first player's come first.
                flop.shares += share * counts[place]
                flop.squares += share * share * counts[place]
            flop.strong = [had + more[place] for had, more in zip(flop.strong, strong)]
