"""Small random equity questions, and their answers by brute force."""

from collections import defaultdict
from math import comb, prod

import pytest

from cardodds.asks.equity.spot import read_spot
from cardodds.fields import Fields
from cardodds.poker.equity.solve import solve
from cardodds.steps import finish
from references import poker as reference

ALL_DETAILS = ["combos", "next_card", "categories"]
WEIGHTS = [1, 1, 0.5, 0.25, 0.123456789]
Z_95 = 1.959964
COVERAGE_SPOTS = [
    {"players": ["AhKd", "random"], "board": "Qh7d2c"},
    {"players": ["AA:0.5,KK,AKs:0.25", "AA:0.25,QQ,AKo:0.75"]},
    {"players": ["AA,QQ,AK:0.4", "AA,KK,AQs", "AK,KK:0.6,JJ"], "board": "Js7d4h3s"},
]


def in_order(cards):
    return tuple(sorted(cards, key=reference.DECK.index, reverse=True))


def random_spot(random, game, players, board_size, most_deals=400):
    """Overlapping ranges with at least one legal deal, and enough dead cards to keep it small."""
    size, deck = reference.hole_size(game), reference.deck(game)
    deck = random.sample(deck, len(deck))
    board, pool = deck[:board_size], deck[board_size:][: players * size + 3]
    ranges = []
    for seat in range(players):
        hands = [pool[seat * size :][:size]]
        hands += [random.sample(pool, size) for _ in range(random.choice([0, 2, 4]))]
        weights = random.choice([[1], WEIGHTS]) if size == 2 and len(hands) > 1 else [1]
        ranges.append({in_order(hand): random.choice(weights) for hand in hands})
    rest = deck[board_size + len(pool) :]
    while rest and comb(len(rest) + 3, 5 - board_size) * prod(map(len, ranges)) > most_deals:
        if len(rest) + 3 <= 7 - board_size:
            break
        rest.pop()
    dead = deck[board_size + len(pool) + len(rest) :]
    return ranges, board, dead, game


def request_for(ranges, board, dead, game, **more):
    players = [
        ",".join("".join(hand) + (f":{w}" if w != 1 else "") for hand, w in hands.items())
        for hands in ranges
    ]
    table = {"game": game, "board": "".join(board), "dead": "".join(dead)}
    return {"ask": "equity", "players": players, **table, **more}


def solved(request, method, **changes):
    """The tally of a request's spot, with changes that no key of an equity request can make."""
    return finish(solve(finish(read_spot(Fields(request, request)))._replace(**changes), method))


def brute_force(ranges, board, dead, game):
    """The number of deals, and each player's figures as the reply names them."""
    deals = [
        (weight, hands, whole, reference.shares(hands, whole, game))
        for weight, hands, whole in reference.deals(ranges, board, dead, game)
    ]
    return len(deals), [player(deals, seat, board, game) for seat in range(len(ranges))]


def player(deals, seat, board, game):
    def mean(value, among=deals):
        return sum(deal[0] * value(*deal[1:]) for deal in among) / sum(deal[0] for deal in among)

    def share(_hands, _board, shares):
        return shares[seat]

    def in_pot(pot, test):
        def holds(hands, whole, _shares):
            winners = [*reference.pot_winners(hands, whole, game), []][pot]
            return seat in winners and test(len(winners))

        return mean(holds)

    by_combo, by_card = defaultdict(list), defaultdict(list)
    for deal in deals:
        by_combo["".join(deal[1][seat])].append(deal)
        for card in deal[2][len(board) :]:
            by_card[card].append(deal)
    figures = {
        "equity": mean(share),
        "win": mean(lambda *deal: share(*deal) == 1),
        "tie": mean(lambda *deal: 0 < share(*deal) < 1),
        "tie_equity": mean(lambda *deal: share(*deal) % 1),
        "lose": mean(lambda *deal: share(*deal) == 0),
        "wins": sum(deal[3][seat] == 1 for deal in deals),
        "ties": sum(0 < deal[3][seat] < 1 for deal in deals),
        "combos": {combo: mean(share, among) for combo, among in by_combo.items()},
        "next_card": {card: mean(share, among) for card, among in by_card.items()},
        "categories": {
            name: mean(lambda hands, b, _, n=name: reference.category(hands[seat], b, game) == n)
            for name in reference.order(game)
        },
    }
    if game.endswith("8"):
        figures["quartered"] = mean(lambda *deal: 0 < share(*deal) <= 0.25)
        for pot, name in enumerate(["high", "low"]):
            figures[f"{name}_win"] = in_pot(pot, lambda winners: winners == 1)
            figures[f"{name}_tie"] = in_pot(pot, lambda winners: winners > 1)
    return figures


def assert_same(found, expected, skip=()):
    """Each figure of each expected player is in the reply's players."""
    for ours, theirs in zip(found, expected, strict=True):
        for name in theirs.keys() - set(skip):
            flat = (lambda x: [y for point in x for y in point]) if name == "curve" else lambda x: x
            assert flat(ours[name]) == pytest.approx(flat(theirs[name]), abs=1e-9, rel=0), name


def assert_honest_margins(samples, truth):
    """The limits are about three standard deviations for 300 samples."""
    exact = truth["players"][0]["equity"]
    errors = [(s["players"][0]["equity"] - exact) / s["players"][0]["stderr"] for s in samples]
    assert 0.91 <= sum(abs(error) <= Z_95 for error in errors) / len(errors) <= 0.985
    assert abs(sum(errors) / len(errors)) < 0.2
