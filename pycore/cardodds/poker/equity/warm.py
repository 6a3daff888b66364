"""Work done ahead of need, so that a first answer is about as quick as the next."""

from collections.abc import Sequence

from ...method import AUTO, Method
from ...planes.backends import simd
from ...planes.simd import SimdMachine
from ...steps import Progress, Steps, finish
from ...wasm.host import Host
from ...wasm.runtime import Runtime
from ..cards import read_cards
from ..data import matchups
from ..games import GAMES
from ..ranges import read_range
from ..table import Table
from .exact.duel import duel
from .exact.every_deal import every_deal
from .exact.pattern_sheets import patterns
from .exact.patterns import by_patterns
from .exact.sweep import sweep
from .sample.simulate import Simulation
from .solve import solve
from .spot import Detail, Spot, make_spot

FLOP, TURN = "Ks9h4h", "Ks9h4h2c"
HANDS = ["AsKd", "QhQd", "JcTc", "7d7c", "Ah5h", "9s8s"]
OMAHA_HANDS = ["AsAhKdKh", "JdTd9c8c"]
WEIGHTED = "22+,AKs:0.5"
DETAILS: list[Detail] = ["combos", "next_card", "categories"]


def prepare() -> None:
    """The part that is pure Python: tables, and the modules of the usual stages.

    It touches no JavaScript and no shared random state, so a snapshot of memory can keep it.
    """
    machine = SimdMachine(Runtime(Host()))
    for players in range(2, len(HANDS) + 1):
        finish(by_patterns(_spot(HANDS[:players]), machine))
    finish(by_patterns(_spot(OMAHA_HANDS, game="omaha"), machine))
    for details in ([], DETAILS):
        finish(sweep(_spot(["QQ", "AQs"], TURN, details), machine))
        finish(duel(_spot([HANDS[0], "QQ"], TURN, details), machine))
        finish(every_deal(_spot([HANDS[0], "QQ", "JJ"], TURN, details), machine))
    for spot in (
        *(_spot(["random"] * players) for players in range(2, len(HANDS) + 1)),
        _spot([WEIGHTED, "A2+", "random"]),
        _spot([*HANDS[:2], "random"], "", DETAILS),
        _spot([OMAHA_HANDS[0], "random", "random"], game="omaha"),
    ):
        simulation = Simulation(spot, machine, AUTO, None)
        finish(simulation.dealer.prepare())
        finish(simulation.batch(Progress(0)))
    patterns.cache_clear()
    matchups.columns()
    matchups.entries()


def warm_up() -> Steps[None]:
    """Runs the likeliest questions, since a browser optimises a module only after it has run."""
    if simd():
        many = Method("simulate", trials=200_000)
        yield from solve(_spot(["22+,A2+,K2+", "random"], FLOP, DETAILS[:2]), AUTO)
        yield from solve(_spot([HANDS[0], "22+,A2+"], FLOP, DETAILS[:2]), AUTO)
        yield from solve(_spot(HANDS[:3]), AUTO)
        yield from solve(_spot(["22+", "A2+"]), AUTO)
        yield from solve(_spot([WEIGHTED, "A2+", "random"], "", DETAILS[:1]), many)
        yield from solve(_spot([OMAHA_HANDS[0], "random"], game="omaha"), many)


def _spot(
    players: Sequence[str], board: str = "", details: Sequence[Detail] = (), game: str = "holdem"
) -> Spot:
    table = Table(GAMES[game], tuple(read_cards(board, "board")), 0)
    ranges = [read_range(text, table.game, "players") for text in players]
    return finish(make_spot(table, ranges, details))
