"""A history as a spot for the solver, and what the hero's decisions in it lost."""

import pytest

from cardodds import answer
from support.reviewed import HISTORY, SHOVED
from support.solving import ask, solved


def starts(text):
    return answer({"ask": "moment", "text": text, "street": "preflop", "at": "start"})["reviews"]


def reviewed(street, text=HISTORY, within=0.005, **terms):
    spot = answer({"ask": "review_spot", "text": text, "start": street})
    keys = {key: spot[key] for key in ("players", "board", "cards", "street", "locks")}
    plan = answer({"ask": "solve_plan", **keys, "hand": spot["hand"] | terms})
    held, _ = solved(plan["opening"], within=within)
    player = plan["seats"].index(0)
    own = {"cards": spot["cards"], "skip": len(spot["locks"]), "doubt": spot["doubt"]}
    return spot, plan, ask(held, "review", line=plan["line"], player=player, **own)


def test_folding_quads_loses_the_pot_though_the_range_lacks_them():
    spot, plan, review = reviewed("turn")
    assert [one["name"] for one in spot["ranges"]] == [
        "Button four-bets",
        "Big blind calls a four-bet",
    ]
    assert [plan["line"][move["step"]] for move in spot["moves"]] == ["check", "fold"]
    assert [len(made["line"]) for made in review["decisions"]] == [m["step"] for m in spot["moves"]]
    assert [spot["hand"]["actions"][move["at"]]["seat"] for move in spot["moves"]] == [0, 0]
    assert not review["in_range"]
    # Quad sevens are the nuts here, so a call wins the pot and the bet, less the rake's cap.
    fold = review["decisions"][-1]
    assert fold["loss"] == pytest.approx(86.5 + 57 - 3)
    assert fold["share"] == pytest.approx(fold["loss"] / 86.5)


def test_a_line_that_the_solver_never_takes_is_judged_from_there_against_the_narrowed_range():
    spot, plan, review = reviewed("river", SHOVED)
    assert [made["verdict"] for made in review["decisions"]] == ["unclear"]
    spot, plan, review = reviewed(f"{spot['moves'][0]['at'] + 1}", SHOVED)
    [move], [call] = spot["moves"], review["decisions"]
    assert (plan["line"][move["step"]], call["verdict"]) == ("call", "mistake")
    # A call that ends the hand is a plain matter of equity, which the engine counts by itself.
    players = [spot["cards"], spot["players"][1]]
    equity = answer({"ask": "equity", "players": players, "board": spot["board"]})["players"][0]
    assert call["loss"] == pytest.approx(97 - equity["equity"] * 200.5, abs=0.01)


def test_a_fold_that_the_real_rake_could_make_right_is_no_mistake_from_there():
    ending = (
        "Ann: folds\nBob collected $6.20 from pot\n*** SUMMARY ***\nTotal pot $6.50 | Rake $0.30"
    )
    text = SHOVED.replace("Ann: calls $97 and is all-in", ending).replace("7h 7d", "Kh 9h")
    spot, _, review = reviewed("9", text)
    assert spot["doubt"] == pytest.approx(97 * 200.2 / (200.5 * (1 - 0.0462)) - 97)
    assert [made["verdict"] for made in review["decisions"]] == ["mistake"]
    _, _, review = reviewed(
        "9", text.replace("Kh 9h", "Kh 4h").replace("$0.30", "$0.65").replace("6.20", "5.85")
    )
    assert [made["verdict"] for made in review["decisions"]] == ["toss-up"]


def test_a_review_from_a_raise_leaves_out_the_bet_that_led_to_it():
    ending = "Bob: checks\nAnn: bets $2\nBob: raises $95 to $97\nAnn: folds"
    spot, _, review = reviewed("11", SHOVED.partition("Bob: bets")[0] + ending)
    assert [len(made["line"]) for made in review["decisions"]] == [spot["moves"][0]["step"]] == [3]


def test_what_early_rounds_leave_in_a_line_is_no_range_to_judge_by():
    # Here 3 hands in 2,000 still shove, and 2 in a million will.
    _, _, review = reviewed("river", SHOVED, within=0.03)
    assert [made["verdict"] for made in review["decisions"]] == ["unclear"]


def test_cards_that_the_hero_could_not_see_change_nothing():
    unseen = HISTORY.replace(" [Jh 4c]", "").replace("Bob: shows [Qh Qd]\n", "")
    asked = {"ask": "review_spot", "start": "turn"}
    assert answer({**asked, "text": unseen}) == answer({**asked, "text": HISTORY})


def test_only_actions_before_the_solve_narrow_a_range():
    def marked(street):
        spot = answer({"ask": "review_spot", "text": HISTORY, "start": street})
        streets = {action["street"] for action in spot["hand"]["actions"] if "hands" in action}
        return streets, spot["players"] == spot["starts"]

    assert marked("flop") == (set(), True)
    assert marked("turn") == ({"flop"}, False)


def test_prizes_value_a_review():
    terms = {"rake": "", "cap": "", "tournament": True, "prizes": ["50", "30", "20"]}
    _, plan, review = reviewed("river", **terms)
    assert plan["opening"]["prizes"] == [50, 30, 20]
    assert 0 < review["decisions"][-1]["loss"] < 30


@pytest.mark.parametrize(
    ("old", "new", "streets"),
    [
        ("", "", ["flop", "turn", "river"]),
        ("No Limit", "Limit", []),
        ("No Limit", "Pot Limit", []),
        (" No Limit", "", ["flop", "turn", "river"]),
        ("Hold'em", "6+ Hold'em", []),
        ("Dealt to Ann [7h 7d]\n", "", []),
    ],
)
def test_which_hands_can_be_reviewed(old, new, streets):
    text = HISTORY.replace(old, new)
    if "6+" in new:
        text = text.replace("2d", "8d").replace("3h", "9h").replace("4c", "6c")
    [hand] = answer({"ask": "history", "text": text, "anonymous": True})["hands"]
    assert starts(text) == starts(hand["anonymous_text"]) == streets
    if not streets:
        refusal = answer({"ask": "review_spot", "text": text, "start": "flop"})["error"]
        assert 'cannot be reviewed from "flop"' in refusal["message"]


def test_bets_of_fixed_sizes_are_not_reviewed_where_no_limit_is_named():
    text = HISTORY.partition("Ann: raises")[0].replace(" No Limit", "")
    text += "Ann: raises $1 to $2\nSam: folds\nBob: calls $1\n*** FLOP *** [Qs 7c 2d]\n"
    assert starts(f"{text}Bob: bets $1\nAnn: calls $1") == []
    assert starts(f"{text}Bob: bets $3\nAnn: calls $3") == ["flop"]


def test_a_third_player_puts_off_the_start_until_they_fold():
    text = (
        HISTORY.replace("Sam: folds [Jh 4c]", "Sam: calls $2.50")
        .replace("Bob: calls $19", "Sam: calls $27\nBob: calls $19")
        .replace(
            "Bob: checks\nAnn: bets $13", "Sam: checks\nBob: checks\nAnn: bets $13\nSam: folds"
        )
        .replace("$83.50", "$113")
        .replace("$86.50", "$116")
    )
    assert starts(text) == ["turn", "river"]
    spot, plan, review = reviewed("river", text)
    assert [one["player"] for one in spot["ranges"]] == ["Ann", "Bob"]
    assert plan["line"] == ["bet 57", "fold"]
    assert review["decisions"][0]["loss"] == pytest.approx(116 + 57 - 3)
