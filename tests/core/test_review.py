"""A history as a spot for the solver, and what the hero's decisions in it lost."""

import pytest

from cardodds import answer
from cardodds.poker.cards import card_set, read_cards
from cardodds.poker.hand.pots import Rake
from cardodds.poker.solver.lines import follow
from cardodds.poker.solver.view import look
from cardodds.steps import finish
from support.reviewed import HISTORY, SHOVED, folded
from support.solving import ask, solved


def starts(text):
    return answer({"ask": "moment", "text": text, "street": "preflop", "at": "start"})["reviews"]


def reviewed(street, text=HISTORY, within=0.005, **terms):
    spot = answer({"ask": "review_spot", "text": text, "start": street})
    keys = {key: spot[key] for key in ("players", "board", "cards", "street", "locks")}
    plan = answer({"ask": "solve_plan", **keys, "hand": spot["hand"] | terms})
    held, _ = solved(plan["opening"], within=within)
    player = plan["seats"].index(0)
    own = {"cards": spot["cards"], "skip": len(spot["locks"]), "rakes": plan["rakes"]}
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


@pytest.mark.parametrize(
    ("cards", "rake", "verdict"),
    [("Kh 9h", 0.3, "mistake"), ("Kh 9h", 0.65, "rake"), ("Kh 4h", 0.65, "best")],
)
def test_the_real_rake_leaves_the_same_folds_open_as_in_the_replay(cards, rake, verdict):
    text = folded(cards, rake=rake)
    spot, _, review = reviewed("9", text)
    keys = {"players": [spot["cards"], spot["players"][1]], "board": spot["board"]}
    replay = answer({"ask": "verdict", **keys, "hand": spot["hand"], "street": "river"})
    gain = replay["call"]["price"]["call_ev"] if verdict != "rake" else 0
    assert (review["decisions"][0]["verdict"], "wanted" in replay) == (verdict, verdict == "rake")
    assert review["loss"] == pytest.approx(max(0, gain), abs=0.01)


def test_a_toss_up_against_a_fixed_range_is_none_once_the_room_takes_more():
    text = folded("Kh 9h", rake=0.65)
    _, _, review = reviewed("9", text)
    equity = (review["decisions"][0]["values"][1] + 97) / (200.5 - 0.65)
    even = f"{200.5 - 97 / equity:.4f}"  # the cap at which a call gains nothing
    verdicts = [reviewed("9", text, cap=cap)[2]["decisions"][0] for cap in (even, f"{even}+")]
    assert [made["verdict"] for made in verdicts] == ["toss-up", "rake"]


def test_from_a_streets_start_a_fold_that_the_real_rake_could_make_right_waits_for_it():
    def verdicts(**terms):
        [made] = reviewed("river", folded("Ah Qh", 5), **terms)[2]["decisions"]
        return made["verdict"], made["verdicts"]

    assert verdicts() == ("rake", ["rake", "best", "mistake"])
    assert verdicts(cap="0.30") == ("mistake", ["mistake", "best", "mistake"])


def test_another_rake_values_the_same_play_in_every_part():
    # The first player is locked to shove, so a call is worth its share of what the room leaves.
    spot = {"players": ["AA,T9s", "KK,JJ"], "board": "Qs8h7d2c", "pot": 10, "stack": 10}
    spot["locks"] = [{"line": [], "hands": "random", "action": "bet 10"}]
    held, _ = solved(spot | {"sizes": {"turn": {"bet": ["allin"]}}}, parts=2)
    solve = finish(held._solve())
    at, kings = follow(solve.plan, ["bet 10"], ""), card_set(read_cards("KhKd", ""))
    twin = finish(solve.raked(Rake(0.1, 2)))
    players = answer({"ask": "equity", "players": ["KhKd", "AA,T9s"], "board": spot["board"]})
    for each, prize in (twin, 28), (solve, 30):
        call = finish(look(each, at)).hands[1][kings].values[1]
        assert call == pytest.approx(players["players"][0]["equity"] * prize - 10, abs=0.001)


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


@pytest.mark.parametrize(
    ("header", "flop", "streets"),
    [
        ("Tournament #1, Hold'em", "Bob: bets 1\nAnn: calls 1", ["flop"]),
        ("Tournament #1, Hold'em", "Bob: bets 1\nAnn: raises 1 to 2\nBob: calls 1", []),
        ("Tournament #1, Hold'em Limit", "Bob: bets 1\nAnn: calls 1", []),
        ("Holdem SL", "Bob: bets 1\nAnn: calls 1", ["flop"]),
        ("Holdem LP", "Bob: bets 3\nAnn: calls 3", []),
    ],
)
def test_minimum_bets_are_reviewed_unless_a_limit_is_likely(header, flop, streets):
    text = HISTORY.partition("Ann: raises")[0].replace("Hold'em No Limit", header).replace("$", "")
    text += "Ann: raises 1 to 2\nSam: folds\nBob: calls 1\n*** FLOP *** [Qs 7c 2d]\n"
    assert starts(text + flop) == streets


@pytest.mark.parametrize(("limit", "streets"), [("NL ", ["flop"]), ("", [])])
def test_at_partypoker_no_name_means_a_fixed_limit(limit, streets):
    text = f"""***** Hand History for Game 7 *****
{limit}Texas Hold'em $1 USD Buy-in Trny: 5 Level: 1 Blinds(10/20)
Seat 1: Ann ( 1,500 )
Seat 2: Bob ( 1,500 )
Ann posts small blind [10].
Bob posts big blind [20].
** Dealing down cards **
Dealt to Ann [ 7h 7d ]
Ann calls [10]
Bob checks
** Dealing Flop ** [ Qs, 7c, 2d ]
Bob bets [20]
Ann calls [20]"""
    assert starts(text) == streets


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
