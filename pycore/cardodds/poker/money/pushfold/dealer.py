"""Lays a tree out as arrays, and runs the loops of `deal_loops.py` over them."""

from array import array
from collections.abc import Sequence
from functools import cache
from itertools import chain, cycle, islice
from math import sqrt
from random import Random

from ....loops.trace import Array
from ....method import Estimate
from ....planes.machine import Machine, load_ints
from ....planes.words import to_planes
from ....steps import Progress, Steps, as_part, batched
from ...cards import CardSet
from ...data import matchups
from ...games import GAMES
from ...hand.hand import Hand
from ...hand.pots import Result
from ...showdown import showdown
from ...strength.board import describe
from . import deal_loops as loops
from .deal_loops import BEATS, BOARDS, LANES, LOSES, MEMBERS, SEATS, TIES
from .tree import Tree, Turn, ranked

MOST_DEALS = 1 << 13  # in one call
ENDINGS_BETWEEN_PAUSES = 48


@cache
def _combos() -> tuple[list[CardSet], list[int], list[int]]:
    """Every combo, starting with one for each class; their classes; and each class's members."""
    kinds = [list(kind) for kind in matchups.classes()]
    combos = [*(kind[0] for kind in kinds), *(hand for kind in kinds for hand in kind[1:])]
    lane = {hand: at for at, hand in enumerate(combos)}
    members = [lane[hand] for kind in kinds for hand in islice(cycle(kind), MEMBERS)]
    return combos, [matchups.places()[hand][0] for hand in combos], members


class Dealer:
    def __init__(self, tree: Tree, machine: Machine, seed: int, play: Array) -> None:
        self._tree, self._machine = tree, machine
        self._sizes = len(tree.turns), tree.seats
        depths = [player.paid + player.stack for player in tree.start.players]
        self._deepest_first = sorted(range(tree.seats), key=depths.__getitem__, reverse=True)
        self._ends = {self._code(end): end for end in tree.ends}
        self._gains: list[list[float]] = [[0.0] * tree.seats]  # by an ending's number
        self._vectors = array("f", [0] * 4 * tree.seats)
        self._worths, self._rows = machine.array("f", self._vectors), machine.zeros("f", 16)
        self._sent = len(self._gains)
        self._hands = load_ints(machine, to_planes(_combos()[0], 52), LANES)
        (combos, class_of, members), make, zeros = _combos(), machine.array, machine.zeros
        nodes: list[Turn | Hand[float]] = [*tree.turns, *tree.ends]
        place = {at: index for index, at in enumerate(nodes)}
        branches = ((turn.spot.seat, place[turn.plays], place[turn.folds]) for turn in tree.turns)
        pairs = [members[14 * seat * MEMBERS] for seat in range(SEATS)]  # These share no card.
        peers = (sum(3 << 2 * at for at, d in enumerate(depths) if d == depth) for depth in depths)
        self._codes = 4**tree.seats * (2 if tree.opening else 1)
        self.deck = loops.Deck(
            seed=make("Q", [Random(seed).getrandbits(64)]),
            counts=zeros("I", 2),
            combos=make("Q", combos),
            class_of=make("I", class_of),
            members=make("I", members),
            boards=zeros("Q", BOARDS),
            strengths=zeros("I", 1),
            branches=make("I", chain.from_iterable(branches)),
            sources=make("I", [*(s for t in tree.turns for s in _sources(t, place)), *[0] * SEATS]),
            held=make("I", pairs * (len(tree.turns) + 1)),
            play=play,
            beliefs=zeros("I", 2 * len(tree.turns) * loops.BELIEF),
            ends=make("I", chain.from_iterable(map(self._row, tree.ends))),
            peers=make("I", peers),
            numbers=zeros("I", self._codes),
            codes=zeros("I", self._codes),
            shown=zeros("I", SEATS),
            steps=zeros("Q", MOST_DEALS * loops.RUNS * (tree.seats - 1) * len(loops.Step._fields)),
        )

    def shuffle(self) -> None:
        """New boards, with every combo ranked on each."""
        machine = self._machine
        machine.loop(loops.shuffle_boards, *self.deck)
        boards = machine.constants(machine.values(self.deck.boards, BOARDS), 52)
        rank = showdown(GAMES["holdem"]).rank
        [strengths], _ = machine.words(rank, self._hands, machine.run(describe, boards))
        self.deck = self.deck._replace(strengths=strengths)

    def score(self, turns: range, deals: Array, sums: Array) -> Steps[None]:
        """For each class at these turns, adds up the deals, gains, showdowns and shares."""
        numbers = turns.start, turns.stop, *self._sizes, int(not self._tree.tournament)
        self._machine.loop(loops.deal, *numbers, deals, *self.deck)
        yield from self._value_new_endings()
        self._machine.loop(
            loops.score, self._tree.seats, self._worths, sums, self._rows, *self.deck
        )

    def values(self, rounds: int) -> Steps[list[Estimate]]:
        """Each seat's mean gain over whole hands."""
        found = self._machine.zeros("I", self._codes)
        means = []
        for _ in range(rounds):
            self.shuffle()
            self._machine.loop(loops.count_endings, MOST_DEALS, *self._sizes, found, *self.deck)
            yield from self._value_new_endings()
            counts = self._machine.values(found, len(self._gains))
            met = [(count, gains) for count, gains in zip(counts, self._gains) if count]
            means.append([sum([n * g[seat] for n, g in met]) for seat in range(self._tree.seats)])
            yield Progress(0)
        return [_mean_of_rounds(totals) for totals in zip(*means)]

    def _code(self, end: Hand[float]) -> int:
        opening, posted = self._tree.opening, self._tree.start.players
        # An opener who has raised and folded leaves more behind.
        left = opening and end.players[opening.seat]
        raised = opening and left and left.folded and left.paid > posted[opening.seat].paid
        return sum(LOSES << 2 * seat for seat in end.live) + (bool(raised) << 2 * self._tree.seats)

    def _row(self, end: Hand[float]) -> list[int]:
        live = [seat for seat in self._deepest_first if seat in end.live]
        return [self._code(end), len(live), *live, *[0] * (SEATS - len(live))]

    def _ending(self, code: int) -> tuple[Hand[float], Result]:
        strengths, best, bare = [0] * self._tree.seats, 0, code
        for seat in self._deepest_first:
            if (result := code >> 2 * seat & 3) in (BEATS, TIES):
                strengths[seat] = best = best + (result == BEATS)
                bare -= result - LOSES << 2 * seat
        return self._ends[bare], ranked(strengths)

    def _value_new_endings(self) -> Steps[None]:
        [met] = self._machine.values(self.deck.counts, 1)
        codes = self._machine.values(self.deck.codes, met + 1)[len(self._gains) :]
        for endings in batched(map(self._ending, codes), ENDINGS_BETWEEN_PAUSES):
            found = yield from as_part(self._tree.gains(endings), 0, 0)
            self._gains += found
            for (end, result), gains in zip(endings, found):
                shown = len(end.live) > 1
                vectors, shares = [0.0] * 4 * len(gains), result(tuple(end.live))
                vectors[1::4] = gains
                for seat in end.live:
                    vectors[4 * seat : 4 * seat + 4] = 1, gains[seat], shown, shown * shares[seat]
                self._vectors.extend(vectors)
            yield Progress(0)
        if self._sent < len(self._gains):  # An earlier call may have been stopped before this.
            self._worths, self._sent = self._machine.array("f", self._vectors), len(self._gains)


def _sources(turn: Turn, place: dict[Turn | Hand[float], int]) -> list[int]:
    sources = [loops.UNSEEN] * SEATS
    for seat, (earlier, played) in turn.path.items():
        sources[seat] = loops.ACTED + 2 * place[earlier] + played
    sources[turn.spot.seat] = loops.HERO
    return sources


def _mean_of_rounds(totals: Sequence[float]) -> Estimate:
    """Of one deal, from the running totals. Only whole rounds are independent."""
    mean = totals[-1] / len(totals)
    scatter = sum((now - before - mean) ** 2 for now, before in zip(totals, [0, *totals]))
    return Estimate(mean / MOST_DEALS, sqrt(scatter / (len(totals) - 1) / len(totals)) / MOST_DEALS)
