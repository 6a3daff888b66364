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
        assert "gains 0.18 if its pot pays 1.00, but loses if it pays 3.00" in reply["wanted"]
    else:
        assert reply["call"]["price"]["call_ev"] == pytest.approx(gain)


def test_a_smaller_pot_than_one_that_was_capped_may_pay_a_larger_share():
    text = FOLDED.replace(
        "Bob: bets $20\nAnn: folds\nBob collected $19",
        "Bob: bets $20\nAnn: raises $70 to $90\nBob: calls $70\nBob collected $197",
    ).replace("$20 | Rake $1", "$200 | Rake $3")
    wanted = judged(text, "river", "2", {"2": "AcAd,6c5c:0.52"})["wanted"]
    assert "if its pot pays 0.90, but loses if it pays 3.00" in wanted


def test_a_knockout_that_shows_no_bounties_asks_for_them():
    text = FOLDED.replace(" | Rake $1", "").replace("$19", "$20")
    text = text.replace("#1:", "#1: Tournament #2, Bounty Hunters $10.80")
    asked = text, "river", "2", {"2": "AcAd,6c5c"}
    assert judged(*asked)["counted"] == "chips only"
    assert judged(*asked, prizes=["70", "30"])["error"]["field"] == "bounties"
    given = judged(*asked, prizes=["70", "30"], other_bounty="5")
    assert given == judged(*asked, prizes=["70", "30"], bounties=["5", "5"])
    assert given != judged(*asked, prizes=["70", "30"], other_bounty="0")
