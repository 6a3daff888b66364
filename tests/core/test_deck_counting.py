"""The counting agrees with brute force on small decks."""

from fractions import Fraction
from functools import cache

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from cardodds import answer
from cardodds.decks.question.types import Choice
from references.decks import BruteForce, EveryOrder, played_out

TAGS = "abcd"
some = settings(max_examples=settings().max_examples // 4)
few = settings(max_examples=settings().max_examples // 10)

effects = st.one_of(
    st.fixed_dictionaries({"fetch": st.sampled_from(TAGS), "once": st.booleans()}),
    st.fixed_dictionaries({"draw": st.integers(1, 2), "once": st.booleans()}),
    st.fixed_dictionaries({"look": st.integers(1, 3), "once": st.booleans()}),
    st.fixed_dictionaries({"draw": st.integers(1, 2), "group": st.just("pot")}),
    st.fixed_dictionaries({"banish": st.integers(1, 2), "draw": st.integers(1, 2)}),
)


@st.composite
def conditions(draw, tag, maximums):
    least = draw(st.sampled_from([1, 1, 2, 0] if maximums else [1, 1, 2]))
    if maximums and draw(st.sampled_from([least == 0, least == 0, True])):
        return {"tag": tag, "min": least, "max": least + draw(st.integers(0, 1))}
    return {"tag": tag, "min": least}


@st.composite
def goals(draw, alternatives=3, maximums=True):
    tag_lists = st.lists(st.sampled_from(TAGS), min_size=1, max_size=3, unique=True)
    chosen = draw(st.lists(tag_lists, min_size=1, max_size=alternatives))
    return [[draw(conditions(tag, maximums)) for tag in tags] for tags in chosen]


@st.composite
def requests(draw, rule, deck=9, hand=4, draws=3, overlap=True, goal=None):
    cards, left = [], deck
    for tag in TAGS:
        copies = min(left, draw(st.sampled_from([1, 2, 3] if deck > 6 else [1, 2])))
        others = draw(st.lists(st.sampled_from(TAGS), max_size=2 * overlap, unique=True))
        cards.append({"name": tag.upper() + "1", "copies": copies, "tags": [tag, *others]})
        left -= copies
    hand = draw(st.sampled_from(range(hand, 1, -1)))
    request = {
        "ask": "deck",
        "deck": deck,
        "hand": hand,
        "draws": draw(st.integers(0, draws)),
        "cards": cards,
        "goal": draw(goals() if goal is None else goal),
        "counting": draw(st.sampled_from(["shared", "distinct", "auto"])),
    }
    if rule != "none":
        request["mulligan"] = {"rule": rule}
    if rule in ("london", "redraw", "swap"):
        request["mulligan"]["keep"] = draw(goals(2))
    if rule == "london":
        floor, free = hand - draw(st.integers(0, hand)), draw(st.integers(0, 2))
        request["mulligan"] |= {"floor": floor, "free": free, "bottom": "fixed"}
        if free and draw(st.booleans()):
            request["mulligan"]["keep_free"] = draw(goals(2))
    return request


def counted(request):
    reply = answer({**request, "method": "exact"})
    assume(reply.get("error", {}).get("field") != "mulligan")  # a keep rule that nothing meets
    return reply


def fraction(value):
    return Fraction(value["fraction"])


RULES = ["none", "london", "redraw", "replace", "swap"]


@pytest.mark.parametrize("rule", [*RULES, "recycle"])
@some
@given(st.data())
def test_every_rule(rule, data):
    request = data.draw(requests(rule))
    reply, slow = counted(request), BruteForce(request)
    assert fraction(reply["probability"]) == slow.probability()
    assert fraction(reply["expected_hand_size"]) == slow.expected_hand_size()


@few
@given(requests("london", deck=10, hand=6, draws=2))
def test_london_with_large_hands(request):
    assert fraction(counted(request)["probability"]) == BruteForce(request).probability()


@pytest.mark.parametrize("rule", RULES)
@few
@given(st.data())
def test_prizes(rule, data):
    request = data.draw(requests(rule, deck=8, hand=3, draws=1)) | {"prizes": 2}
    reply, slow = counted(request), BruteForce(request)
    for index, card in enumerate(request["cards"]):
        if rule == "replace" and slow.model.kinds.count(slow.model.kinds[index]) > 1:
            continue  # of two cards that are alike, the reference always keeps the first
        chances = slow.prized(index)
        expected = [chances[copies] for copies in range(min(2, card["copies"]) + 1)]
        assert list(map(fraction, reply["prized"][card["name"]])) == expected


@some
@given(requests("london", overlap=False, draws=0))
def test_a_hand_that_can_keep_the_goal_does(request):
    slow = BruteForce(request)
    assert fraction(counted(request)["probability"]) == slow.probability(slow.bottom_at_best)


@some
@given(requests("london", deck=8, draws=2))
def test_the_order_of_need_never_sees_the_draws_coming(request):
    slow = BruteForce(request)
    assert fraction(counted(request)["probability"]) <= slow.probability(slow.bottom_at_best)


@some
@given(requests("none"), st.data())
def test_mid_game_is_the_chance_from_that_hand(request, data):
    slow = BruteForce(request)
    held, gone = data.draw(st.permutations(sorted(slow.deck)).map(lambda d: (d[:3], d[3:5])))
    seen = {"others": sum(slow.entry[card] == len(TAGS) for card in held + gone)}
    for key, cards in ("held", held), ("gone", gone):
        entries = [slow.entry[card] for card in cards]
        seen[key] = {card["name"]: entries.count(i) for i, card in enumerate(request["cards"])}
    reply = counted({**request, "hand": 0, "seen": seen})
    assert fraction(reply["probability"]) == slow.chance_from(
        frozenset(held), slow.deck - {*held, *gone}
    )


@pytest.mark.parametrize("rule", ["none", "london", "replace", "recycle", "swap"])
@few
@given(st.data())
def test_effects_count_as_the_simulation_plays(rule, data):
    request = data.draw(requests(rule, deck=6, hand=2, draws=1))
    request["prizes"] = data.draw(st.integers(0, int(rule != "recycle")))
    for card in data.draw(st.lists(st.sampled_from(request["cards"]), min_size=1, max_size=3)):
        card["effect"] = data.draw(effects)
    if rule == "london":
        request["mulligan"] |= {"floor": 1, "free": 0}
    if request["draws"] and data.draw(st.booleans()):
        request["goal"][0][0]["by"] = 0
    assert fraction(counted(request)["probability"]) == played_out(request)


@st.composite
def dated(draw, rule, **sizes):
    """A request with deadlines, on a tag that it asks for twice or on several."""
    request = draw(requests(rule, **sizes))
    for way in request["goal"]:
        if draw(st.booleans()):
            way.append(
                draw(conditions(way[0]["tag"], maximums=True)) | {"by": request["draws"] + 1}
            )
        for condition in way:
            if "by" not in condition and draw(st.booleans()):
                condition["by"] = draw(st.integers(0, request["draws"]))
    return request


@pytest.mark.parametrize("rule", [*RULES, "recycle"])
@few
@given(st.data())
def test_deadlines(rule, data):
    request = data.draw(dated(rule, deck=7, hand=3, draws=1 if rule == "recycle" else 2))
    assert fraction(counted(request)["probability"]) == EveryOrder(request).probability()


@st.composite
def played_at_best(draw):
    request = draw(requests("london", deck=8, draws=2) | dated("london", deck=7, hand=3, draws=1))
    request["mulligan"] |= draw(st.sampled_from([{"keep": "best"}, {}])) | {"bottom": "best"}
    return request


@some
@given(played_at_best(), st.data())
def test_best_play_and_the_verdict_on_one_hand(request, data):
    slow, rule = EveryOrder(request), request["mulligan"]
    assert fraction(counted(request)["probability"]) == slow.at_best()
    hand = frozenset(data.draw(st.permutations(sorted(slow.deck)))[: request["hand"]])
    taken = data.draw(st.integers(0, rule["free"] + request["hand"] - rule["floor"]))
    entries = [slow.entry[card] for card in hand]
    holding = {card["name"]: entries.count(i) for i, card in enumerate(request["cards"])}
    reply = counted(request | {"ask": "deck_keep", "holding": holding, "mulligans": taken})
    keep, again = slow.worth(hand, max(0, taken - rule["free"])), slow.at_best(taken + 1)
    assert fraction(reply["keep"]) == keep
    assert (reply["mulligan"] and fraction(reply["mulligan"])) == again
    assert reply["verdict"] == ("keep" if keep >= (again or 0) else "mulligan")


@few
@given(requests("london", deck=8, draws=2), st.data())
def test_the_fixed_rule_after_some_mulligans(request, data):
    slow, rule = BruteForce(request), request["mulligan"]
    assume(last := rule["free"] + request["hand"] - rule["floor"])
    taken = data.draw(st.integers(0, last - 1))
    entries = slow.entry[: request["hand"]]
    holding = {card["name"]: entries.count(i) for i, card in enumerate(request["cards"])}
    reply = counted(request | {"ask": "deck_keep", "holding": holding, "mulligans": taken})
    starts = slow.london(list(slow.hands()), slow.bottom_by_need, taken + 1)
    assert fraction(reply["mulligan"]) == sum(p * slow.chance_from(*start) for *start, p in starts)


@few
@given(requests("london", deck=6, hand=3, draws=1), st.data())
def test_best_bottoming_with_effects_is_the_best_of_the_games_played_out(request, data):
    for card in data.draw(st.lists(st.sampled_from(request["cards"]), min_size=1, max_size=2)):
        card["effect"] = data.draw(effects)
    size, slow = request["hand"], BruteForce(request)
    never = [[{"tag": "a", "min": 9}]]
    request["mulligan"] = {"rule": "london", "keep": never, "floor": size - 1, "bottom": "best"}

    @cache
    def worth(hand):
        choices = {Choice(hand[:n] + hand[n + 1 :], (hand[n],)) for n in range(size)}
        return max(played_out(request, choice) for choice in choices)

    hands = [tuple(slow.entry[card] for card in sorted(hand)) for hand in slow.hands()]
    assert fraction(counted(request)["probability"]) == sum(map(worth, hands)) / len(hands)
