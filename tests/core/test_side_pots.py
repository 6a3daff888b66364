"""Several pots in one solve: their joint outcomes, against brute force."""

from collections import Counter, defaultdict
from random import Random
from statistics import pstdev

import pytest

from cardodds.method import EXACT, Method
from cardodds.poker.cards import card_set, read_cards
from references import poker as reference
from support.equity_spots import random_spot, request_for, solved


def splits(tally):
    chances = Counter()
    for split, chance in tally.each_split():
        chances[split] += chance
    return chances


def random_pots(random, players):
    """Any sets of seats, so they need not be nested, and may leave a seat out of them all."""
    sizes = [random.randint(2, players), players, random.randint(1, players)]
    return tuple(tuple(sorted(random.sample(range(players), size))) for size in sizes)


def brute_force(spot, pots):
    """Each deal's weight, hands and split."""
    for weight, hands, board in reference.deals(*spot):
        shares = [
            dict(zip(pot, reference.shares([hands[seat] for seat in pot], board, spot[-1])))
            for pot in pots
        ]
        yield weight, hands, [[pot.get(seat, 0) for seat in range(len(hands))] for pot in shares]


def name(split):
    return str([[round(float(share), 9) for share in pot] for pot in split])


def uneven_worth(split):
    """Like a prize, it cannot be had from each pot's mean."""
    return float(3 * split[0][0] + split[1][1] + 2 * split[-1][0]) ** 2


def assert_same_splits(ours, theirs):
    assert {name(split): chance for split, chance in splits(ours).items()} == pytest.approx(
        {name(split): chance for split, chance in splits(theirs).items()}
    )


@pytest.mark.parametrize("game", reference.GAMES)
def test_exact_splits_match_brute_force(game):
    random = Random(game)
    for players, board_size in [(2, 4), (3, 3), (4, 5)]:
        spot = random_spot(random, game, players, board_size, most_deals=30)
        pots, seat = random_pots(random, players), random.randrange(players)
        tally = solved(request_for(*spot), EXACT, pots=pots, by_hand=seat)
        deals = list(brute_force(spot, pots))
        whole = sum(weight for weight, _, _ in deals)
        chances, by_hand = defaultdict(float), defaultdict(list)
        for weight, hands, split in deals:
            chances[name(split)] += weight / whole
            by_hand[card_set(read_cards("".join(hands[seat]), ""))].append((weight / whole, split))
        found = {name(split): chance for split, chance in splits(tally).items() if chance > 1e-14}
        assert found == pytest.approx(chances)
        means = tally.mean_by_hand(uneven_worth, 1)
        assert means.keys() == by_hand.keys()
        for hand, (share, mean) in means.items():
            assert share == pytest.approx(sum(chance for chance, _ in by_hand[hand]))
            worth = sum(chance * uneven_worth(split) for chance, split in by_hand[hand])
            assert mean == pytest.approx((worth / share, 0))
        assert tally.mean_among(means, uneven_worth, 1) == pytest.approx(tally.mean(uneven_worth))


@pytest.mark.parametrize(
    "spot",
    [
        {"players": ["AhKh", "AsKd", "AcKs", "7d7c"]},
        {"players": ["As2sKhKd", "Ad2d9c8c", "Ah3h4c5c"], "game": "omaha8"},
    ],
)
def test_board_patterns_split_pots_as_every_board_does(spot):
    spot = spot | {"dead": "QsQhQdQcJsJhJdJcTsThTdTc6s6h6d"}
    pots = random_pots(Random(1), len(spot["players"]))
    every_board = solved(spot | {"detail": ["next_card"]}, EXACT, pots=pots)
    assert_same_splits(solved(spot, EXACT, pots=pots), every_board)


@pytest.mark.parametrize("board", ["", "Ks9h4h2c"])
@pytest.mark.parametrize("seat", [0, 1])
def test_heads_up_keeps_each_hands_wins_and_ties_apart(seat, board):
    spot = {"players": ["99+,AJs+:0.3,AKo", "22+,A2+:0.75,K9+,T9s"], "board": board}
    tally = solved(spot | {"detail": ["combos"]}, EXACT, pots=((0, 1),), by_hand=seat)
    equities = tally.mean_by_hand(lambda split: split[0][seat], 1)
    for hand, portion in tally.by_combo(seat).items():
        assert (equities[hand][0], equities[hand][1].mean) == pytest.approx(portion[:2])
    ties = tally.mean(lambda split: split[0][0] == 0.5)
    assert ties.mean == pytest.approx(tally.chances(0)[1])


def test_a_simulated_margin_comes_from_each_deals_total():
    """Whoever wins the main pot wins the side pots too, so the pots' errors add up."""
    spot = {"players": ["AK,QQ:0.5", "JJ,AQs", "T9s", "55"], "board": "Qh8c2h3d"}
    pots = ((0, 1, 2, 3), (0, 1, 2), (0, 1))

    def chips(split):
        return sum(pot[0] for pot in split)

    exact = solved(spot, EXACT, pots=pots, by_hand=0)
    samples = [
        solved(spot, Method("simulate", 300, seed), pots=pots).mean(chips, 3) for seed in range(200)
    ]
    errors = [(mean - exact.mean(chips).mean) / stderr for mean, stderr in samples]
    assert 0.85 < pstdev(errors) < 1.15
    assert abs(sum(errors) / len(errors)) < 0.25
    sampled = solved(spot, Method("simulate", 40_000), pots=pots, by_hand=0).mean_by_hand(chips, 3)
    for hand, (_, truth) in exact.mean_by_hand(chips, 3).items():
        assert abs(sampled[hand][1].mean - truth.mean) < 4.5 * sampled[hand][1].stderr


def test_a_full_table_of_hi_lo_has_more_winners_than_one_word_holds():
    spot = {"players": ["random"] * 10, "game": "omaha8"}
    pots = tuple(tuple(range(first, 10)) for first in range(9))
    tally = solved(spot, Method("simulate", 500), pots=pots)
    for seat in range(10):
        assert tally.mean(lambda split, s=seat: split[0][s]) == pytest.approx(tally.equity(seat))
    assert all(sum(pot) == pytest.approx(1) for split in splits(tally) for pot in split)
