"""The equity request: reads it, and chooses the method and the back end."""

from random import getrandbits

from ..errors import InputError
from ..fields import Fields
from ..planes.backends import BIGINT, simd
from ..planes.machine import Machine
from ..poker.equity import effort
from ..poker.equity.exact.duel import duel, suits_duel
from ..poker.equity.exact.every_deal import every_deal
from ..poker.equity.exact.patterns import by_patterns, suits_patterns
from ..poker.equity.spot import Spot, read_spot
from ..poker.equity.tally import Tally
from ..steps import Progress, Steps
from .parts.equity_reply import EquityReply, reply

__all__ = ["KEYS", "EquityReply", "steps"]

KEYS = ("players", "board", "dead", "game", "method", "trials", "seed", "detail", "backend")
MOST_TRIALS = 10**9
LARGEST_SEED = 2**53 - 1  # the most that JavaScript holds exactly
MOST_SECONDS = 120
SMALL_JOB = 10_000  # lanes: big ints finish these before a circuit could be traced


def steps(fields: Fields) -> Steps[EquityReply]:
    method = fields.choice("method", ("auto", "exact", "simulate"), "auto")
    backend = fields.choice("backend", ("auto", "bigint", "simd"), "auto")
    trials = fields.whole("trials", least=1, most=MOST_TRIALS) if fields.has("trials") else None
    seed = fields.whole("seed", getrandbits(32), most=LARGEST_SEED)
    spot = yield from read_spot(fields)
    yield Progress(0)
    if method != "simulate":
        if backend == "auto" and _suits_matchups(spot):
            from ..poker.equity.exact.preflop import (
                from_matchups,
            )  # when needed, to keep the first answer quick

            return _exact_reply((yield from from_matchups(spot)), "table")
        machine = _machine(backend, effort.most_hands(spot) * spot.runouts)
        yield Progress(0)
        if tally := (yield from _exact(spot, machine, forced=method == "exact")):
            return _exact_reply(tally, machine.name)
    machine = _machine(backend, trials or MOST_TRIALS)
    yield Progress(0)
    from ..poker.equity.sample.simulate import Simulation

    return (yield from Simulation(spot, machine, trials, seed).run())


def _suits_matchups(spot: Spot) -> bool:
    """Two fixed hands are left to the engine, which takes milliseconds and needs no table."""
    known = sum(seat.hand or 0 for seat in spot.seats)
    plain = spot.unseen | known == spot.game.deck and spot.details <= {"combos"}
    return bool(spot.game.matchups and spot.ranged) and len(spot.seats) == 2 and plain


def _machine(backend: str, lanes: float) -> Machine:
    if backend == "bigint" or (backend == "auto" and lanes <= SMALL_JOB):
        return BIGINT
    if backend == "simd" and not simd():
        raise InputError(
            "backend", 'The "simd" back end needs a browser with WebAssembly SIMD. Use "auto".'
        )
    return simd() or BIGINT


def _exact(spot: Spot, machine: Machine, forced: bool) -> Steps[Tally | None]:
    """The tally of every deal, or None if that is not quick and was not asked for."""
    if suits_patterns(spot):
        return (yield from by_patterns(spot, machine))
    is_duel, hands = suits_duel(spot), effort.most_hands(spot)
    if not spot.ranged or (is_duel and spot.board and spot.game.hole == 2):
        seconds = 0.0  # Fixed hands, and two grids from the flop on, are always exact.
    elif is_duel:
        seconds = effort.duel_seconds(spot, machine)
    else:
        seconds = effort.every_deal_seconds(spot, machine, hands)
    if forced and seconds > MOST_SECONDS:
        hands = yield from effort.likely_hands(spot)
        if is_duel or effort.every_deal_seconds(spot, machine, hands) > MOST_SECONDS:
            raise InputError(
                "method",
                f"An exact answer would count about {_rounded(effort.deals(spot, hands))} deals, "
                'which would take too long. Use "auto" or "simulate", or narrow a range.',
            )
    if seconds > effort.quick_seconds(spot, machine) and not forced:
        return None
    return (yield from (duel if is_duel else every_deal)(spot, machine))


def _rounded(size: float) -> str:
    """To two figures, in full while that is readable."""
    return f"{float(f'{size:.2g}'):,.0f}" if size < 1e18 else f"{size:.1e}".replace("e+", " x 10^")


def _exact_reply(tally: Tally, backend: str) -> EquityReply:
    if not tally.deals:
        raise tally.spot.no_legal_deal()
    return reply(tally, backend)
