"""Remakes the tables in this folder with the engine: all of them, or those named."""

import sys
from itertools import combinations
from operator import add
from time import perf_counter

from ..planes.backends import BIGINT, simd
from ..planes.logic import Plane, Planes, overlap, without
from ..planes.machine import Machine
from ..planes.numbers import compare
from ..steps import Progress, finish
from .cards import CLUBS, CardSet, card_set, cards_in
from .data import matchups, write
from .equity.runouts import runouts
from .equity.sample.dealer import Dealer, all_cards
from .equity.spot import make_spot
from .equity.totals import Totals
from .games import GAMES, Game
from .orderings import MOST_HOLE_CARDS, ordering_file
from .ranges import read_range
from .showdown import clear_of, showdown
from .table import Table

LANES = 4096  # so that every combo's strengths stay near the cache
OPPONENTS = 3
SEED = 1
# Every class meets the same deals, so their differences are sharper than their margins.
DEALS = {2: 60_000_000, 4: 2_000_000}  # by hole cards, before collisions
HANDS_AT_ONCE = 16


def _wins_and_ties(
    _full: Plane, cards: Planes, fits: Planes, ours: Planes, *them: Planes
) -> tuple[Plane, Plane]:
    their_cards, they_fit, theirs = them
    return compare(ours, theirs, without(fits[0] & they_fit[0], overlap(cards, their_cards)))


def make_matchups(machine: Machine) -> bytes:
    game, hands, classes = GAMES["holdem"], list(matchups.places()), matchups.classes()
    firsts = [hands.index(next(iter(kind))) for kind in classes]
    rows = [[[0] * (len(hands) - first)] * 2 for first in firsts]
    cards = machine.constants(hands, 52)
    for boards, _ in runouts(machine, 0, game.deck, LANES):
        fits = machine.run(clear_of, boards.legal, cards, boards.cards)
        sheets = cards, fits, machine.run(showdown(game).rank, cards, boards.described)
        for first, row in zip(firsts, rows):
            ours = [sheet.block(first) for sheet in sheets]
            theirs = [sheet.block(first, len(hands) - first) for sheet in sheets]
            counts = machine.count_blocks(_wins_and_ties, *ours, *theirs)
            row[:] = [list(map(add, *pair)) for pair in zip(row, counts)]
    figures = (figure for row in rows for entry in zip(*row) for figure in entry)
    return b"".join(figure.to_bytes(matchups.FIGURE, "little") for figure in figures)


def hand_classes(game: Game) -> list[CardSet]:
    """One hand for each set of hands that differ only by suits."""
    hands = map(card_set, combinations(cards_in(game.deck), game.hole))
    return list({tuple(sorted(h >> suit & CLUBS for suit in range(4))): h for h in hands}.values())


def make_ordering(machine: Machine, game: Game) -> bytes:
    opponents = [read_range("random", game, "players")] * OPPONENTS
    spot, rules = finish(make_spot(Table(game, (), 0), opponents)), showdown(game)
    dealer, hands = Dealer(spot, machine, machine.dice(SEED)), hand_classes(game)
    finish(dealer.prepare())
    totals = Totals(spot._replace(seats=(spot.seats[0], *spot.seats)))
    weights, shares = [0.0] * len(hands), [0.0] * len(hands)
    for _ in range(DEALS[game.hole] // machine.chunk):
        dealt = finish(dealer.deal(machine.chunk, {}, Progress(0)))
        boards, others = dealt.boards, list(dealt.hands.values())
        used = machine.run(all_cards, boards.cards, *others)
        theirs = [machine.run(rules.rank, hand, boards.described) for hand in others]
        for start in range(0, len(hands), HANDS_AT_ONCE):
            cards = machine.constants(hands[start : start + HANDS_AT_ONCE], 52)
            legal = machine.run(clear_of, boards.legal, cards, used)
            ours = machine.run(rules.rank, cards, boards.described)
            rows = zip(*machine.count_blocks(rules.settle, legal, ours, *theirs))
            for i, row in enumerate(rows, start):
                weight, share, _ = totals.sums(row, 0)
                weights[i], shares[i] = weights[i] + weight, shares[i] + share
    order = sorted(range(len(hands)), key=lambda i: shares[i] / weights[i], reverse=True)
    return bytes(card for i in order for card in cards_in(hands[i]))


def main(names: list[str]) -> None:
    ordered = {name: game for name, game in GAMES.items() if game.hole <= MOST_HOLE_CARDS}
    known, machine = ["matchups", *ordered], simd() or BIGINT
    for name in set(names) - set(known):
        sys.exit(f'"{name}" is not a table. Use {", ".join(known)}.')
    for name in names or known:
        began = perf_counter()
        if name in ordered:
            write(ordering_file(ordered[name]), make_ordering(machine, ordered[name]))
        else:
            write(matchups.FILE, make_matchups(machine))
        print(f"Made {name} in {perf_counter() - began:.0f} s on the {machine.name} back end.")


if __name__ == "__main__":
    main(sys.argv[1:])
