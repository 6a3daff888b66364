"""The story of a hand: what each holds, who won, and how lucky that was."""

from random import Random

import pytest

from cardodds import answer
from references import poker as reference


def story(players, board, **more):
    return answer({"ask": "story", "players": players.split(), "board": board, **more})


def test_a_flush_on_the_river_beats_a_set():
    told = story("AsAd 9h8h", "Ah7c2hKd4h")
    assert told["showdown"] == {
        "headline": "A flush beats three aces",
        "luck": "Player 1 was 84% on the turn. From there that hand loses about 1 time in 6.",
    }
    preflop, _, turn, river = (street["players"] for street in told["streets"])
    assert [each["name"] for each in preflop] == ["Pocket aces", "Nine-eight suited"]
    assert [each["name"] for each in turn] == ["Three aces", "Ace high, with a flush draw"]
    assert turn[0]["equity"] == pytest.approx(37 / 44)
    assert ["".join(each["cards"]) for each in river] == ["AsAhAdKd7c", "Ah9h8h4h2h"]


def test_a_draw_is_named_only_if_it_would_better_the_hand():
    def holds(*spot, **more):
        return story(*spot, **more)["streets"][-1]["players"][0]["name"]

    assert holds("Th9h AsAd", "8h7h2h") == "A ten-high flush"
    assert holds("AhKh9s9d QsQd7c7d", "9h5h5c", game="omaha") == "Nines full of fives"
    assert holds("Th9h AsAd", "8h7h6c") == "A ten-high straight, with a flush draw"


def test_a_player_with_no_name_is_called_by_their_seat():
    told = story("AsAd 9h8h", "Ah7c2hKd4h", names=["", "Vic"])
    assert told["showdown"]["luck"].startswith("Player 1 was 84%")


@pytest.mark.parametrize(
    ("game", "players", "board", "headline"),
    [
        ("holdem", "AhKd AcQd", "As9d2c3h7s", "A pair of aces wins with a better kicker"),
        ("holdem", "Ah2d 6c2h", "3s4d5cKhKs", "A six-high straight beats a five-high straight"),
        ("holdem", "Kh2d Qh2c", "Ah9h7h3h4s", "An ace-high flush wins with higher cards"),
        ("holdem", "2h2d 3c3d", "AsKsQsJsTs", "A split pot: a royal flush"),
        ("holdem", "6h6d KcQd", "6sKdKh2c3d", "Sixes full of kings beats three kings"),
        ("shortdeck", "Ah6h KdKc", "Kh7h7c9hTs", "A flush beats kings full of sevens"),
        ("shortdeck", "Ad6h KdQc", "Kh7h8c9sKs", "A straight beats three kings"),
        ("omaha", "AhKdQdJc 2s2d3c4c", "9h8h5h2hKs", "Three twos beats a pair of kings"),
        (
            "omaha8",
            "As2sKhKd JdTd9c8c",
            "7h6c3dQsQh",
            "Two pair, kings and queens for high, and 7-6-3-2-A for low",
        ),
    ],
)
def test_the_headline(game, players, board, headline):
    assert story(players, board, game=game)["showdown"]["headline"] == headline


@pytest.mark.parametrize(
    ("players", "board", "luck"),
    [
        (
            "AsAd 7c2d",
            "7h2hKs9d3c",
            "Ann was 88% before the flop. From there that hand loses about 1 time in 9.",
        ),
        (
            "AsAd 7c2d",
            "Ah9hKs9d3c",
            "Ann was the favourite all the way, and at worst 88% before the flop.",
        ),
        ("AhKd AcQd", "As9d9c3h9s", "From there that hand does not win it all about 1 time in"),
    ],
)
def test_the_luck(players, board, luck):
    assert luck in story(players, board, names=["Ann"])["showdown"]["luck"]


def test_a_split_that_was_likely_is_no_bad_luck():
    assert story("AhKh AcKd", "Qh7s2d3c9s")["showdown"]["luck"] == ""
    assert story("As2sKhKd Ad2dKsKc", "7h6c3dQsQh", game="omaha8")["showdown"]["luck"] == ""


def test_several_draws_read_as_a_list():
    turn = story("As2sKh9h KcQdQc9c", "Qs7s4d5c", game="omaha8")["streets"][-1]["players"][0]
    assert turn["name"] == "Ace high, with a flush draw, a gutshot and a low of 7-5-4-2-A"


def test_there_is_no_showdown_before_the_river_or_against_a_range():
    for told in (story("AsAd 9h8h", "Ah7c2h"), story("AsAd QQ", "Ah7c2hKd4h")):
        assert told["showdown"] is None
        assert told["streets"][-1]["players"][0]["name"] == "Three aces"
    assert told["streets"][-1]["players"][1] == {"name": "", "cards": []}


@pytest.mark.parametrize("game", reference.GAMES)
def test_the_five_cards_are_a_best_legal_five(game):
    random, size = Random(game), reference.hole_size(game)
    for _ in range(25):
        cards = random.sample(reference.deck(game), size + 4)
        hole, board = cards[:size], cards[size:]
        told = story(f"{''.join(hole)} random", "".join(board), game=game)
        five = told["streets"][-1]["players"][0]["cards"]
        assert sorted(five) in map(sorted, reference.choices(hole, board, game))
        assert reference.five(five, game) == reference.high(hole, board, game)
