"""Requests about ranges: a sound one is answered, and a spoiled one is answered or explained."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardodds import answer
from cardodds.poker.classes.ladders import class_names
from cardodds.poker.games import GAMES
from references import poker as reference
from support.declared import reply_faults

junk = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=12),
    lambda inner: st.lists(inner, max_size=3),
    max_leaves=4,
)
few = settings(max_examples=settings().max_examples // 4)
# No board or dead card is a queen or better, so every range keeps a hand that can be dealt.
terms = st.sampled_from(["AKs", "T9o", "AhKh", "7c7d", "98s:0.5", "KK:0.000000001", "JJ:0"])
hands = st.lists(terms, max_size=2).map(lambda more: ",".join(["AA", *more]))
cards = st.permutations(reference.deck("shortdeck")[:24])
names = st.lists(st.sampled_from(class_names(GAMES["holdem"])), max_size=3, unique=True)
ticks = names.map(lambda n: {"any_of": n[:1], "all_of": n[1:2], "none_of": n[2:]})
shares = st.floats(0, 1)
picks = st.fixed_dictionaries({}, optional=dict.fromkeys(["min_equity", "top", "weight"], shares))
keeps = st.lists(st.builds(dict.__or__, ticks, picks), max_size=2)


@st.composite
def tables(draw, *sizes):
    deck, size = draw(cards), draw(st.sampled_from(sizes))
    table = {
        "game": draw(st.sampled_from(["holdem", "shortdeck", "shortdeck-trips"])),
        "dead": "".join(deck[5 : 5 + draw(st.sampled_from([0, 1, 18]))]),
    }
    return table | {"board": "".join(deck[:size])} if size else table


def answered(data, **request):
    """The reply. The same request with junk in one key must not crash."""
    reply = json.loads(json.dumps(answer(request), allow_nan=False))
    assert "error" not in reply
    assert reply_faults(request, reply) == []
    spoiled = request | {data.draw(st.sampled_from(list(request)[1:])): data.draw(junk)}
    if error := json.loads(json.dumps(answer(spoiled), allow_nan=False)).get("error"):
        assert error["field"] in request and error["message"]
    return reply


@few
@given(st.data(), tables(0), hands, ticks, st.sampled_from([{}, {"list": "gutshot"}]))
def test_flop(data, table, hand, ticks, listing):
    reply = answered(data, ask="flop", hand=hand, **table, **ticks, **listing)
    assert sum(reply["chances"][name] for name in reference.order("holdem")) == pytest.approx(1)
    assert 0 <= reply.get("probability", 0) <= 1
    assert all(0 < row["share"] <= 1 for row in reply.get("list", {"flops": []})["flops"])


@few
@given(st.data(), tables(3, 4, 5), hands, ticks, st.sampled_from([{}, {"against": "QQ"}]))
def test_holdings(data, table, hand, ticks, against):
    reply = answered(data, ask="holdings", hand=hand, **table, **ticks, **against)
    shares = (reply["classes"][name]["share"] for name in reference.order("holdem"))
    assert sum(shares) == pytest.approx(1)
    assert ("text" in reply) == bool(reply.get("matching", {}).get("combos"))


@few
@given(st.data(), tables(4, 5), hands, keeps, keeps)
def test_line(data, table, hand, first, second):
    steps = [
        {"player": 0, "street": "flop", "keep": first},
        {"player": 0, "street": "turn", "groups": [{"name": "a", "keep": second}, {"name": "b"}]},
    ]
    reply = answered(data, ask="line", players=[hand, "QQ"], steps=steps[:1], **table)
    assert 0 <= reply["steps"][0]["kept"] <= 1
    whole = answer({"ask": "line", "players": [hand, "QQ"], "steps": steps[1:], **table})
    [step] = whole["steps"]
    assert sum(group["weight"] for group in step["groups"]) == pytest.approx(step["weight"])
