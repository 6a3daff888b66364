"""A hand is the same in its history, in the replay and after its link."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardodds.api import answer
from cardodds.poker.hand.streets import BOARD_SIZES, STREETS
from support.case_files import FOLDER, load

DEALT = {"method": "simulate", "trials": 200, "seed": 1}
FILES = [*FOLDER.glob("hands/*"), *FOLDER.glob("rooms/*"), *FOLDER.glob("field/*.txt")]


def hands_in(path):
    text = path.read_text(encoding="utf-8", errors="replace")
    return answer({"ask": "history", "text": text}).get("hands", [])


def decisions(hand):
    for street in hand["streets"]:
        for number, action in enumerate(street["actions"], 1):
            if "price" in action and len(street["boards"]) == 1:
                yield street, f"{number}", action


def judged(cards, hand, street):
    board = cards["board"][: 2 * BOARD_SIZES[STREETS.index(street)]]
    request = {**cards, "board": board, "hand": hand, "street": street}
    return answer({"ask": "verdict", **request, **DEALT})


def test_every_decision_has_the_same_pots_and_gain_in_the_replay_and_after_its_link(call):
    checked = 0
    for path in FILES:
        for hand in (hand for hand in hands_in(path) if hand["agrees"]):
            numbers = {player["name"]: f"{at}" for at, player in enumerate(hand["players"], 1)}
            ranges = {
                numbers[p["name"]]: "random" for p in hand["players"] if p["range"] == "random"
            }
            for street, at, action in decisions(hand):
                where, price = (path.name, hand["id"], street["street"], at), action["price"]
                callers = [numbers[name] for name in price["behind"][: checked % 2]]
                asked = {"text": hand["text"], "street": street["street"], "at": at}
                moment = answer({"ask": "moment", **asked, "ranges": ranges, "callers": callers})
                replay = judged(moment["cards"], moment["hand"], street["street"])
                link = call("openHand", call("studyLink", moment["study"], moment["hand"]))
                assert link.pop("unread") == [], where
                assert "call" in replay or "rake" in replay["wanted"], (where, replay)
                linked = judged(link, link.pop("hand"), street["street"])
                for key in ("call", "price", "wanted"):
                    assert linked.get(key) == replay.get(key), where
                assert replay["players"][replay["decides"]]["name"] == action["player"], where
                # The history reader works these out from its own whole numbers.
                if "call" in replay and not callers:
                    found = replay["call"]
                    whole = sum(price["paid"].values()) + price["dead_money"] + price["bet"]
                    back = sum(pot["amount"] for pot in found["pots"]) + found.get("rake", 0)
                    back += sum(player["returned"] for player in found["players"])
                    assert found["price"]["cost"] == pytest.approx(price["bet"]), where
                    assert back == pytest.approx(whole), where
                checked += 1
    assert checked > 150


@pytest.mark.parametrize(
    ("query", "before"),
    [
        ("pot=100&bet=30", {"pot": 100, "bets": [0, 30]}),
        (
            "pot=$1.5&bet=2bb&hero=2&stack=20bb&stack=1",
            {"pot": 1.5, "bets": [2, 0], "caller": 1, "stacks": [20, 1]},
        ),
        (
            "pot=10&bet=5&raise=15&stack=1k&stack=40",
            {"pot": 10, "bets": [5, 15], "stacks": [1000, 40]},
        ),
        (
            "p=&pot=9&bet=50&stack=100&stack=30&stack=0.1k",
            {"pot": 9, "bets": [0, 50, 50], "stacks": [100, 30, 100]},
        ),
        (
            "pot=3&bet=8&stack=8&stack=9&other=4&prize=65%&prize=35%",
            {"pot": 3, "bets": [0, 8], "stacks": [8, 9, 4], "prizes": [65, 35]},
        ),
    ],
)
def test_a_released_link_gives_what_it_asked_then(call, query, before):
    link = call("openHand", f"#/equity?p=Ah5h&p=9s9d&board=9h7h2c&{query}")
    assert link.pop("unread") == []
    players = ["Ah5h", "9s9d", "random"][: len(before["bets"])]
    then = answer({"ask": "call", "players": players, "board": "9h7h2c", **before, **DEALT})
    assert judged(link, link.pop("hand"), "flop")["call"] == then


typed = st.text("0123456789:%&=/+x k.,é", min_size=1, max_size=6).filter(str.strip)
actions = st.fixed_dictionaries(
    {
        "street": st.sampled_from(["", *STREETS]),
        "seat": st.integers(0, 8),
        "move": st.sampled_from(["fold", "check", "call", "bet", "raise"]),
        "size": typed | st.just(""),
    },
    optional={"hands": typed},
)


@given(st.data())
def test_a_link_holds_a_hand_as_it_was_typed(call, data):
    hand = answer(load("hand")[-1].request)["hand"]
    for key in ("pot", "rake", "cap", "ante", "paid_now", "other_bounty", "calls"):
        hand[key] = data.draw(typed)
    for key in ("names", "stacks", "bounties", "shown", "prizes", "others"):
        hand[key] = data.draw(st.lists(typed, max_size=3))
    hand["actions"] = data.draw(st.lists(actions, max_size=4))
    hand["at"] = data.draw(st.none() | st.integers(0, len(hand["actions"])))
    hand["posts"] = [{"seat": 2, "kind": "dead", "size": data.draw(typed)}]
    hand |= {"tournament": data.draw(st.booleans()), "hero": 1, "folds": [0, 2]}
    assert call("openHand", call("studyLink", {"players": ["AA", ""]}, hand))["hand"] == hand
