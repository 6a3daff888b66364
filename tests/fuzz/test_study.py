"""Any `flop` or `holdings` request gets an answer that adds up, or a clear error."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import reference
from cardodds import answer
from cardodds.poker.classes import FLOP_CLASSES, HAND_CLASSES

junk = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=12),
    lambda inner: st.lists(inner, max_size=3),
    max_leaves=4,
)
terms = st.sampled_from(["AA", "AKs", "T9o", "AhKh", "7c7d", "98s:0.5", "KK:0.000000001", "QQ:0"])


def cards(least, most):
    deck = st.sampled_from(reference.deck("shortdeck"))
    return st.lists(deck, min_size=least, max_size=most, unique=True).map("".join)


@st.composite
def requests(draw, ask, names, required, optional):
    """A plausible request, with junk in at most one key."""
    ticks = st.lists(st.sampled_from(names), max_size=2)
    required = {"hand": st.lists(terms, min_size=1, max_size=3).map(",".join), **required}
    optional = {
        "game": st.sampled_from(["holdem", "shortdeck", "shortdeck-trips", "omaha"]),
        "dead": cards(0, 3) | cards(28, 36),
        **dict.fromkeys(["any_of", "all_of", "none_of"], ticks),
        **optional,
    }
    request = draw(st.fixed_dictionaries(required, optional=optional))
    spoiled = draw(st.dictionaries(st.sampled_from([*required, *optional]), junk, max_size=1))
    return {"ask": ask, **request, **spoiled}


def checked(request):
    reply = json.loads(json.dumps(answer(request), allow_nan=False))
    if "error" not in reply:
        return reply
    assert reply["error"]["field"] in request
    assert reply["error"]["message"]
    return None


AGAINST = {"against": st.lists(terms, max_size=2)}
LISTING = {"list": st.sampled_from(["matching", *FLOP_CLASSES])}


@given(requests("flop", FLOP_CLASSES, {}, LISTING))
def test_flop(request_):
    if reply := checked(request_):
        assert sum(reply["chances"][name] for name in reference.order("holdem")) == pytest.approx(1)
        assert 0 <= reply.get("probability", 0) <= 1
        assert all(0 < row["share"] <= 1 for row in reply.get("list", {"flops": []})["flops"])


@given(requests("holdings", HAND_CLASSES, {"board": cards(3, 5)}, AGAINST))
def test_holdings(request_):
    if reply := checked(request_):
        shares = (reply["classes"][name]["share"] for name in reference.order("holdem"))
        assert sum(shares) == pytest.approx(1)
        assert ("text" in reply) == bool(reply.get("matching", {}).get("combos"))
