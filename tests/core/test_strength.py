"""The circuits agree with the slow reference and with the published census of hands."""

from collections import Counter
from itertools import combinations, pairwise
from math import comb
from random import Random

import pytest

from cardodds.planes.subsets import subsets
from cardodds.planes.words import to_planes, to_words
from cardodds.poker.games import GAMES
from cardodds.poker.showdown import showdown, standings
from cardodds.poker.strength.board import describe
from cardodds.poker.strength.holdem import categories
from cardodds.poker.strength.ranking import STANDARD
from references import poker as reference

FIVE_CARDS = [40, 624, 3744, 5108, 10200, 54912, 123552, 1098240, 1302540]
SEVEN_CARDS = [41584, 224848, 3473184, 4047644, 6180020, 6461620, 31433400, 58627800, 23294460]


@pytest.mark.parametrize(("board_size", "expected"), [(3, FIVE_CARDS), (5, SEVEN_CARDS)])
def test_census(board_size, expected):
    """The two highest cards are the hand, and every set of lower cards is the board."""
    tape, counts = subsets(50, board_size), Counter()
    for second in range(board_size, 51):
        full = (1 << comb(second, board_size)) - 1
        board = [plane & full for plane in tape] + [0, 0]
        for first in range(second + 1, 52):
            hole = [full * (card in (first, second)) for card in range(52)]
            counts.update(
                {k: v.bit_count() for k, v in categories(hole, board, full, STANDARD).items()}
            )
    assert [counts[name] for name in STANDARD.categories] == expected


def random_deck(random, game):
    """Often a few ranks or suits only, so that rare hands and close calls are common."""
    deck = reference.deck(game)
    ranks = "".join(dict.fromkeys(card[0] for card in deck))
    start = random.randrange(len(ranks) - 5)
    return random.choice(
        [
            deck,
            [card for card in deck if card[0] in ("A" + ranks)[start : start + 7]],
            [card for card in deck if card[1] in "hs"],
            [c for c in deck if c[0] in ("A" + ranks)[start : start + 6] and c[1] != "c"],
            [card for card in deck if card[0] in ranks[start : start + 5]],
        ]
    )


@pytest.mark.parametrize("board_size", [3, 4, 5])
@pytest.mark.parametrize("game", reference.GAMES)
def test_strengths_order_hands_as_the_reference_does(game, board_size):
    random, rules = Random(board_size), showdown(GAMES[game])
    size = reference.hole_size(game)
    cards = [random.sample(random_deck(random, game), size + board_size) for _ in range(600)]
    deals = [(deal[:size], deal[size:]) for deal in cards]
    hole, board = (to_planes([reference.mask(d[i]) for d in deals], 52) for i in (0, 1))
    full = (1 << len(deals)) - 1
    planes = rules.rank(full, hole, describe(full, board))
    slow = [[reference.high(*deal, game) for deal in deals]]
    if game.endswith("8"):
        slow.append([[-rank for rank in reference.low(*deal, game) or [99]] for deal in deals])
    for digits, values in zip(rules.digits, slow):
        ranked = sorted(zip(values, to_words(planes[digits], len(deals))))
        for (a, fast_a), (b, fast_b) in pairwise(ranked):
            assert fast_a == fast_b if a == b else fast_a < fast_b


@pytest.mark.parametrize("game", reference.GAMES)
def test_standings_split_the_pot_as_the_reference_does(game):
    random, size = Random(1), reference.hole_size(game)
    for _ in range(8):
        deck = random_deck(random, game)
        deck = random.sample(deck, len(deck))
        players = min(3, (len(deck) - 6) // size)
        hands = [deck[i * size : (i + 1) * size] for i in range(players)]
        boards = list(combinations(deck[players * size :][:7], random.choice([3, 4, 5])))[:12]
        found = standings(GAMES[game], *([*map(reference.mask, x)] for x in (hands, boards)))
        for board, row in zip(boards, found):
            assert [s.share for s in row] == pytest.approx(reference.shares(hands, board, game))
            assert [s.category for s in row] == [reference.category(h, board, game) for h in hands]
