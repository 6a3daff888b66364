"""What a history leaves unsaid of its rake and bounties decides no verdict."""

import pytest

from cardodds import answer

# The hero folds to a river bet, so the pot of 20 pays 1 and that of a call would have been 60.
FOLDED = """PokerStars Hand #1: Hold'em No Limit ($0.50/$1)
Seat 1: Ann ($100 in chips)
Seat 2: Bob ($100 in chips)
Ann: posts small blind $0.50
Bob: posts big blind $1
Dealt to Ann [9h 9d]
Ann: raises $9 to $10
Bob: calls $9
*** FLOP *** [Qs 7c 2d]
*** TURN *** [Qs 7c 2d] [3h]
*** RIVER *** [Qs 7c 2d 3h] [Ks]
Bob: bets $20
Ann: folds
Bob collected $19 from pot
*** SUMMARY ***
Total pot $20 | Rake $1"""


def judged(text, street, at, ranges, **terms):
    moment = answer({"ask": "moment", "text": text, "street": street, "at": at, "ranges": ranges})
    hand = moment["hand"] | terms
    return answer({"ask": "verdict", **moment["cards"], "hand": hand, "street": street})


@pytest.mark.parametrize(
    ("bluffs", "terms", "gain"),
    [
        (0.52, {}, None),  # 34.2% equity: 0.18 after a rake of 1, and -0.50 after 3
        (0.52, {"cap": "1"}, 59 * 0.52 / 1.52 - 20),
        (0.52, {"cap": "3"}, 57 * 0.52 / 1.52 - 20),
        (0.6, {}, 59 * 0.6 / 1.6 - 20),
        (0.4, {}, 59 * 0.4 / 1.4 - 20),
    ],
)
def test_a_call_that_a_higher_cap_would_reverse_gets_no_verdict(bluffs, terms, gain):
    reply = judged(FOLDED, "river", "2", {"2": f"AcAd,6c5c:{bluffs}"}, **terms)
    if gain is None:
        assert "call" not in reply
        assert "$0.18 if a showdown pays $1.00, but loses if it pays $3.00" in reply["wanted"]
    else:
        assert reply["call"]["price"]["call_ev"] == pytest.approx(gain)


def test_a_smaller_pot_than_one_that_was_capped_may_pay_a_larger_share():
    text = FOLDED.replace(
        "Bob: bets $20\nAnn: folds\nBob collected $19",
        "Bob: bets $20\nAnn: raises $70 to $90\nBob: calls $70\nBob collected $197",
    ).replace("$20 | Rake $1", "$200 | Rake $3")
    wanted = judged(text, "river", "2", {"2": "AcAd,6c5c:0.52"})["wanted"]
    assert "if a showdown pays $0.90, but loses if it pays $3.00" in wanted


@pytest.mark.parametrize(
    ("bluffs", "calls", "is_withheld"),
    [
        (2.3, "AA", False),
        (2.32, "AA", True),
        (2.43, "AA", True),
        (2.44, "AA", False),
        (1.49, "AA,65s:0.3", False),
        (1.6, "AA,65s:0.3", True),
        (1.62, "AA,65s:0.3", False),
    ],
)
def test_a_shove_gets_no_verdict_just_where_no_cap_reverses_it(bluffs, calls, is_withheld):
    asked = FOLDED, "river", "2", {"2": f"AcAd:{1 / bluffs},6c5c"}
    unknown, least, most = (
        judged(*asked, move="shove", calls=calls, cap=cap) for cap in ("1+", "1", "")
    )
    assert (least["shove"]["ev"] > 0 > most["shove"]["ev"]) == is_withheld
    if is_withheld:
        assert "shove" not in unknown
        assert "if a showdown pays $1.00, but loses if it pays $10.00" in unknown["wanted"]
    else:
        assert unknown == least


def test_only_the_doubtful_hands_of_a_range_lose_their_verdict():
    ranges = {"1": "9h9d,KhKd:0.001,4s4h", "2": "AcAd,6c5c:0.52"}
    call = judged(FOLDED, "river", "2", ranges)["call"]
    assert call["verdict"] == "mixed"
    counts = call["by_hand"]["counts"]
    assert (counts["gains"], counts["unclear"]) == (1, 2)
    assert "call" not in judged(FOLDED, "river", "2", ranges | {"1": "9h9d,4s4h"})


def test_a_fold_before_the_flop_paid_no_rake_but_a_call_would():
    text = FOLDED.partition("Bob: calls")[0] + "Bob: raises $90 to $100\nAnn: folds"
    asked = text, "preflop", "5", {"2": "AKo,TT:0.7"}
    assert judged(*asked, rake="0")["call"]["verdict"] == "gains"
    assert judged(*asked, rake="5", cap="3")["call"]["verdict"] == "loses"
    assert "if a showdown pays $0.00, but loses" in judged(*asked)["wanted"]
    assert judged(text, "preflop", "5", {"2": "AKo"})["call"]["verdict"] == "gains"


def test_a_knockout_that_shows_no_bounties_asks_for_them():
    text = FOLDED.replace(" | Rake $1", "").replace("$19", "$20")
    text = text.replace("#1:", "#1: Tournament #2, Bounty Hunters $10.80")
    asked = text, "river", "2", {"2": "AcAd,6c5c"}
    assert judged(*asked)["counted"] == "chips only"
    assert judged(*asked, prizes=["70", "30"])["error"]["field"] == "bounties"
    given = judged(*asked, prizes=["70", "30"], other_bounty="5")
    assert given == judged(*asked, prizes=["70", "30"], bounties=["5", "5"])
    assert given != judged(*asked, prizes=["70", "30"], other_bounty="0")
