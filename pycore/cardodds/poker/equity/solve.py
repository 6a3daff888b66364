"""Solves a spot: counts every deal where that is quick, and otherwise samples them."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from ...errors import InputError
from ...method import AUTO, Method
from ...planes.backends import BIGINT, quickest, simd
from ...planes.machine import Machine
from ...steps import Progress, Steps
from . import effort
from .exact.duel import can_duel, duel
from .exact.every_deal import every_deal
from .exact.patterns import by_patterns, can_use_patterns
from .exact.preflop import can_use_matchups, from_matchups
from .exact.sweep import can_sweep, sweep
from .spot import Spot
from .tally import Preview, Tally
from .totals import Totals

Backend = Literal["auto", "bigint", "simd"]

MOST_SECONDS = 120
SMALL_JOB = 10_000  # lanes: big ints finish these before a circuit could be traced


class Counting(NamedTuple):
    """An exact method."""

    applies: Callable[[Spot], bool]
    seconds: Callable[[Spot, Machine], float]
    run: Callable[[Spot, Machine], Steps[Totals]]


MATCHUPS = Counting(can_use_matchups, lambda *_: 0, from_matchups)
PATTERNS = Counting(can_use_patterns, lambda *_: 0, by_patterns)
DUEL = Counting(can_duel, effort.duel_seconds, duel)
SWEEP = Counting(can_sweep, effort.sweep_seconds, sweep)
EVERY_DEAL = Counting(lambda _: True, effort.every_deal_seconds, every_deal)
EXACT_METHODS = (MATCHUPS, PATTERNS, DUEL, SWEEP, EVERY_DEAL)


def solve(
    spot: Spot, method: Method = AUTO, preview: Preview | None = None, backend: Backend = "auto"
) -> Steps[Tally]:
    """Now and then, a simulation's progress carries what `preview` makes of its tally so far."""
    yield Progress(0)
    if method.name != "simulate" and (tally := (yield from _count(spot, method, backend))):
        return tally
    from .sample.simulate import Simulation  # when needed, to keep the first answer quick

    trials = method.trials or effort.USUAL_SAMPLE
    machine = _machine(backend, trials, effort.sample_seconds(spot, BIGINT, trials))
    yield Progress(0)
    return (yield from Simulation(spot, machine, method, preview).run())


def _count(spot: Spot, method: Method, backend: Backend) -> Steps[Tally | None]:
    """The tally of every deal, or None if that is not quick and was not asked for."""
    # Whoever names a back end wants it to do the counting.
    offered = (way for way in EXACT_METHODS if way is not MATCHUPS or backend == "auto")
    ways = [way for way in offered if way.applies(spot)]
    lanes = 0 if MATCHUPS in ways else effort.most_hands(spot) * spot.runouts
    machine = _machine(backend, lanes, min(way.seconds(spot, BIGINT) for way in ways))
    yield Progress(0)
    counting = min(ways, key=lambda way: way.seconds(spot, machine))
    if not _is_always_counted(spot) and (seconds := counting.seconds(spot, machine)):
        if method.name == "auto" and seconds > effort.quick_seconds(spot, machine):
            return None
        if seconds > MOST_SECONDS:
            yield from _refuse_unless_hands_collide(spot, counting, seconds)
    totals = yield from counting.run(spot, machine)
    if not totals.deals:
        raise spot.no_legal_deal()
    return Tally(totals, "table" if counting is MATCHUPS else machine.name)


def _is_always_counted(spot: Spot) -> bool:
    """Fixed hands are, and so are two grids from the flop on."""
    return not spot.ranged or (len(spot.seats) == 2 and spot.game.hole == 2 and bool(spot.board))


def _refuse_unless_hands_collide(spot: Spot, counting: Counting, seconds: float) -> Steps[None]:
    """Going through every deal skips the hands that collide, which may be nearly all of them."""
    hands = yield from effort.likely_hands(spot)
    if counting is not EVERY_DEAL or seconds * hands / effort.most_hands(spot) > MOST_SECONDS:
        raise InputError(
            "method",
            f"An exact answer would count about {_rounded(hands * spot.runouts_a_deal)} deals, "
            "which would take too long. Let it simulate, or narrow a range.",
        )


def _rounded(size: float) -> str:
    """To two figures, in full while that is readable."""
    return f"{float(f'{size:.2g}'):,.0f}" if size < 1e18 else f"{size:.1e}".replace("e+", " x 10^")


def _machine(backend: Backend, lanes: float, bigint_seconds: float) -> Machine:
    if backend == "auto":
        return BIGINT if lanes <= SMALL_JOB else quickest(bigint_seconds)
    if machine := BIGINT if backend == "bigint" else simd():
        return machine
    raise InputError(
        "backend",
        'The "simd" back end needs WebAssembly SIMD, which does not run here. Use "auto".',
    )
