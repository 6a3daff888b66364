"""Rough sizes of work, for choosing a method. They never read a clock, so a choice repeats."""

from math import inf, prod
from random import Random

from ...planes.machine import Machine
from ...steps import Steps
from ..live import MOST_LISTED
from .exact.sweep import MOST_ENTRIES
from .no_deal import none_found
from .sample.sequential import SequentialDealer
from .spot import COMPARE_GATES, COUNT_GATES, Choices, Spot

DEALING_GATES, USUAL_SAMPLE = 10_000, 3_500_000
MOMENT = 0.3  # seconds
SECONDS_A_BLOCK = 2e-6  # what Python itself spends on a block, for each seat
SECONDS_A_COUNT, SECONDS_A_CALL = 1e-7, 5e-5
SWEEP_GATES, SWEEP_CALLS = 6000, 20  # as many gates as take the time of a combo on a runout
MOST_SAMPLED = 60_000  # hands in all of the ranges together


def quick_seconds(spot: Spot, machine: Machine) -> float:
    """Counting every deal is worth it if that is over in a moment, or no slower than sampling."""
    return max(MOMENT, sample_seconds(spot, machine, USUAL_SAMPLE))


def sample_seconds(spot: Spot, machine: Machine, trials: int) -> float:
    return trials * (spot.gates + DEALING_GATES) / machine.speed


def most_hands(spot: Spot) -> float:
    """The ways to deal the hands if none collided."""
    return prod(float(seat.live.size) for seat in spot.seats)


def likely_hands(spot: Spot) -> Steps[float]:
    """The ways to deal the hands, estimated from a sample where the ranges are short enough."""
    if sum(seat.live.size for seat in spot.seats) > MOST_SAMPLED or len(spot.ranged) < 2:
        return most_hands(spot)
    ranges = [Choices(hands, None) for hands, _ in (yield from spot.choices(spot.ranged))]
    dealer = SequentialDealer(spot, dict(zip(spot.ranged, ranges)), Random(0))
    if not (apart := (yield from dealer.pilot())):
        raise (yield from none_found(spot, ranges, dealer.tries))
    return most_hands(spot) * apart


def _lanes(spot: Spot, machine: Machine) -> int:
    return -(-spot.runouts // machine.padding) * machine.padding


def every_deal_seconds(spot: Spot, machine: Machine) -> float:
    """If no hands collided."""
    if any(seat.live.size > MOST_LISTED for seat in spot.seats):
        return inf
    gates = spot.gates + COUNT_GATES * spot.counts * len(spot.next_cards)
    python = SECONDS_A_BLOCK * len(spot.ranged) * (1 + 2 * ("combos" in spot.details))
    if any(seat.live.weights for seat in spot.seats):
        python += SECONDS_A_COUNT * spot.counts * (1 + len(spot.next_cards))
    return most_hands(spot) * (_lanes(spot, machine) * gates / machine.speed + python)


def duel_seconds(spot: Spot, machine: Machine) -> float:
    ranks = sum(seat.live.size for seat in spot.seats) * spot.game.pots[0].gates
    passes = 1 + bool(spot.details) + 2 * ("categories" in spot.details)
    gates = ranks + most_hands(spot) * COMPARE_GATES * passes
    python = spot.seats[spot.leading].live.size * passes * SECONDS_A_CALL
    return _lanes(spot, machine) * gates / machine.speed + python


def sweep_seconds(spot: Spot, machine: Machine) -> float:
    if machine.loop_rounds < MOST_ENTRIES:
        return inf  # Its steps would be too long.
    entries = sum(seat.live.size for seat in spot.seats) * _lanes(spot, machine)
    return entries * SWEEP_GATES / machine.speed + SWEEP_CALLS * SECONDS_A_CALL
