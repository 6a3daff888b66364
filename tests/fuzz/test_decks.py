"""Any deck list or deck question gives an answer that adds up, or a clear error."""

import json
from fractions import Fraction

from hypothesis import given
from hypothesis import strategies as st

from cardodds import answer
from support.case_files import FOLDER

LISTS = [path.read_text("utf-8") for path in sorted((FOLDER / "decklists").iterdir())]
PIECES = [*'\n\n\r\t ,;|"#!()[]{}<>^*:/x4', "²", "٣", "İ", "Ã", "\ud800", "SB:", "Sideboard", "Opt"]
PIECES += [
    "Name",
    "Count",
    "#main",
    "ydke://",
    "<Deck><Cards ",
    "OP01-016",
    "Total",
    "&#x0;",
    "9" * 12,
]
pieces = st.lists(st.sampled_from(PIECES), max_size=12).map("".join)


@st.composite
def damaged_lists(draw):
    text = LISTS[draw(st.integers(0, len(LISTS) - 1))]
    for _ in range(draw(st.integers(0, 3))):
        start = draw(st.integers(0, len(text)))
        text = text[:start] + draw(pieces) + text[start + draw(st.integers(0, 40)) :]
    return text


@given(damaged_lists() | pieces | st.text(max_size=30))
def test_deck_lists(text):
    reply = answer({"ask": "decklist", "text": text})
    if "error" in reply:
        assert reply["error"]["field"] == "text" and text not in LISTS
    else:
        assert reply["size"] == sum(reply["copies"].values())
        assert all(card["name"] and card["copies"] for card in reply["cards"] + reply["left_out"])


small = st.integers(0, 4)
tags = st.sampled_from("AB")
goals = st.lists(
    st.lists(st.fixed_dictionaries({"tag": tags}, optional={"min": small}), min_size=1, max_size=2)
    | st.just([{"tag": "A", "max": 1}]),
    min_size=1,
    max_size=2,
)
effects = st.sampled_from([{"fetch": "A"}, {"draw": 9}, {"look": 3}, {"banish": 30, "draw": 1}])
mulligans = st.one_of(
    st.just({"rule": "replace"}),
    st.fixed_dictionaries({"rule": st.sampled_from(["redraw", "swap", "london"]), "keep": goals}),
    st.fixed_dictionaries(
        {"rule": st.just("london"), "keep": goals | st.just("best"), "floor": small, "free": small},
        optional={"bottom": st.sampled_from(["auto", "best"])},
    ),
)
seen = st.fixed_dictionaries({"held": st.dictionaries(tags, small), "others": small})


def cards(name):
    optional = {"tags": st.lists(tags, max_size=2), "effect": effects}
    return st.fixed_dictionaries({"name": st.just(name), "copies": small}, optional=optional)


questions = st.fixed_dictionaries(
    {
        "deck": st.sampled_from([20, 20, 20, 14, 10, 8, 4]),
        "hand": small,
        "cards": st.tuples(cards("A"), cards("B")),
        "goal": goals
        | st.just([[{"tag": "A", "min": 1, "by": 0}, {"tag": "B", "min": 1, "by": 2}]]),
        "seed": st.just(1),
    },
    optional={"draws": small, "prizes": small, "counting": st.just("distinct")},
)
starts = st.fixed_dictionaries({"mulligan": mulligans | st.none()}) | seen.map(
    lambda s: {"seen": s}
)
asks = st.sampled_from(
    [
        {"ask": "deck", "turns": {"count": 3, "second": {"hand": 4}}},
        {"ask": "deck", "turns": {"count": 3}, "method": "simulate", "trials": 3},
        {"ask": "deck_copies", "tag": "A", "target": 0.3},
        {"ask": "deck_changes"},
        {"ask": "deck_hands"},
        {"ask": "deck_keep", "holding": {}},
        {"ask": "deck_tune", "vary": [{"tag": "A", "max": 9}]},
        {"ask": "deck_compare", "before": {"deck": 20, "cards": [{"name": "A", "copies": 1}]}},
    ]
)


def may_be_refused(request):
    """Whether anything in it could be wrong. Twenty cards are enough for every size asked."""
    rule, held = request.get("mulligan") or {}, request.get("seen", {}).get("held", {})
    named = {condition["tag"] for way in request["goal"] for condition in way}
    return (
        request["deck"] < 20
        or rule.get("rule") in ("redraw", "swap")
        or rule.get("floor", 0) > request["hand"]
        or any(held.get(card["name"], 0) > card["copies"] for card in request["cards"])
        or ("seen" in request and request["ask"] in ("deck_keep", "deck_compare"))
        or ("tag" in request and "A" not in named)
    )


@given(questions, starts, asks)
def test_questions_at_the_edges_of_tiny_decks(question, start, ask):
    reply = json.loads(json.dumps(answer(question | start | ask), allow_nan=False))
    if "error" in reply:
        assert may_be_refused(question | start | ask)
        assert reply["error"]["field"] in question | start | ask
    elif ask["ask"] == "deck":
        assert 0 <= reply["probability"]["float"] <= 1
        for chances in reply.get("prized", {}).values():
            assert sum(Fraction(chance["fraction"]) for chance in chances) == 1


counts = st.integers(0, 70) | st.integers(0, 40).map(lambda power: 10**power)


@given(counts, counts, st.integers(0, 70), counts)
def test_draws(deck, copies, draws, want):
    reply = answer({"ask": "draw", "deck": deck, "copies": copies, "draws": draws, "want": want})
    assert ("error" in reply) == (max(1, copies, draws) > deck)
    if "error" not in reply:
        exactly, at_least = (Fraction(reply[key]["fraction"]) for key in ("exactly", "at_least"))
        assert 0 <= exactly <= at_least <= 1
