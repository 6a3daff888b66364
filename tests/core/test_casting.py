"""Casting agrees with games that are played out one at a time."""

from collections import Counter
from fractions import Fraction
from itertools import combinations, permutations
from math import hypot, sqrt
from random import Random

import pytest

from cardodds import answer
from cardodds.api import steps
from cardodds.decks.cards.facts import Facts, KnownCard
from cardodds.decks.cards.table import every_card
from cardodds.decks.mana.cost import letters_of, read_cost
from cardodds.decks.mana.deal import deal
from cardodds.decks.mana.play import play
from cardodds.decks.mana.question import ManaDeck, Payment
from cardodds.decks.mana.sources import mana_base
from cardodds.decks.policy.lands import lands_kept
from cardodds.decks.question.types import Condition, Mulligan, all_of
from cardodds.decks.single.hypergeometric import Draw
from cardodds.steps import finish
from references import casting as reference
from support.commander_deck import MULLIGAN, table_request

KNOWN = {name: facts for name, facts in every_card() if facts.is_land and facts[8:] == Facts()[8:]}
COSTS = ["0", "W", "1", "WU", "1BB", "2G", "{1}{W/U}{U/B}", "WUB", "1WUG", "2C", "{2/W}{2/G}", "1S"]
ODD_SOURCES = [
    Facts(("Land",), makes="C", amount=2),
    Facts(("Land",), makes=""),
    Facts(("Land",), makes="C", tapped=True, fetches="basic"),
    Facts(("Sorcery", "Land"), cost="2B", makes="B", tapped=True),
    Facts(("Artifact",), cost="1", makes="C", amount=2),
    Facts(("Artifact",), cost="0", makes="U"),
    Facts(("Artifact",), cost="2", makes="WUBRG"),
    Facts(("Creature",), cost="G", makes="G"),
    Facts(("Creature",), cost="WU", makes="WU"),
    Facts(("Sorcery",), cost="1G", fetches="basic"),
    Facts(("Sorcery",), cost="2G", fetches="basic", to_hand="basic"),
    Facts(("Sorcery",), cost="3UU", cycling="1", to_hand="Island"),
    Facts(("Artifact",), cost="2", makes="WU", filter="1", one_each=True),
    Facts(("Instant",), cost="W", makes="B", amount=3, ritual=True),
    Facts(("Sorcery",), cost="G", makes="WUBRG", treasure=True),
    Facts(("Instant",), cost="U", draws=1),
    Facts(("Artifact",), cost="1", discounts="spells"),
    Facts(("Sorcery",), cost="1", draws=2),
]
CHEAPER = frozenset([frozenset(["Spells"])])
ODD_LANDS = [
    Facts(("Land",), makes="WU", amount=2, one_each=True, tapped=True, returns=True),
    Facts(("Land",), makes="BG", amount=2, one_each=True, tapped=True, returns=True),
    Facts(("Land",), makes="UBC", only="UB if Forest"),
    Facts(("Land",), makes="WU", only="U if Plains Island"),
    Facts(("Land",), makes="C", amount=2, only="C if 2 lands"),
    Facts(("Land",), makes="WUC", filter="W/U"),
    Facts(("Land",), makes="UBC", filter="U/B"),
    Facts(("Land",), makes="WG", filter="1", one_each=True),
    Facts(("Land",), makes="WG", chooses=True),
    Facts(("Land",), makes="UG", tapped=True, scries=True),
    Facts(("Land",), makes="C", scries=True),
    Facts(("Land",), makes="WB", tapped=True, unless="Plains Forest"),
]


def cast(cards, cost, **keys):
    listed = [{"name": name, "copies": copies} for name, copies in cards.items()]
    return answer({"ask": "cast", "deck": 60, "hand": 7, "cost": cost, "cards": listed, **keys})


def lands_from(least, most):
    return all_of(Condition("Land", least, most))


def agrees(estimate, truth):
    return abs(estimate["float"] - truth["float"]) <= 4.5 * estimate["stderr"]


@pytest.mark.parametrize("seed", range(24))
def test_the_count_is_that_of_every_order_of_a_small_deck(seed):
    random = Random(seed)
    lands = [
        Facts(
            makes=random.choice(["W", "U", "B", "WU", "UB", "WUB", "C"]),
            tapped=random.random() < 0.4,
        )
        for _ in range(5)
    ]
    cost, turn = (
        random.choice(["W", "WU", "1U", "1WB", "{W/U}{U/B}", "1C", "0"]),
        random.randint(1, 3),
    )
    hand, count = random.randint(1, 3), random.randint(0, 3)
    deck = [*mana_base([KnownCard("", 1, land) for land in lands]).lands, None, None]
    won = Counter()
    for held in combinations(range(7), hand):
        for drawn in permutations(set(range(7)) - set(held), count):
            arrives = [max(1, turn - later) for later in reversed(range(count))]
            draws = [
                tuple(deck[i] for i, t in zip(drawn, arrives) if t == n + 1) for n in range(turn)
            ]
            won[reference.lands_alone([deck[i] for i in held], draws, read_cost(cost).ways[0])] += 1
    cards = [{"name": f"L{i}", "makes": x.makes, "tapped": x.tapped} for i, x in enumerate(lands)]
    keys = {"deck": 7, "hand": hand, "draws": count, "turn": turn, "cost": cost, "cards": cards}
    reply = answer({"ask": "cast", **keys, "method": "exact"})
    assert Fraction(reply["probability"]["fraction"]) == Fraction(won[True], won.total())


@pytest.mark.parametrize("seed", range(24))
def test_each_simulated_game_goes_as_it_does_by_hand(seed):
    random = Random(seed)
    names = ["Plains", "Snow-Covered Island", "Forest", *random.sample(sorted(KNOWN), 4)]
    facts = [*map(KNOWN.get, names), *random.sample(ODD_LANDS, 4)]
    facts += random.sample(ODD_SOURCES, 7 if seed % 3 else 0)
    cards = tuple(KnownCard(str(i), random.randint(1, 2), f) for i, f in enumerate(facts))
    mulligan = Mulligan("london", lands_from(2, 4), floor=random.randint(2, 5), free=seed % 2)
    deck = ManaDeck(38, 7, (seed % 3, 1, 1, 1, 1), cards, mulligan)
    base = mana_base(cards)
    payments = {Payment(read_cost(cost).ways, random.randint(1, 5), CHEAPER) for cost in COSTS * 2}
    dealt = finish(deal(deck, base, 40, random))
    played = finish(play(deck, base, dealt, payments))
    for lane, (hand, draws, extra) in enumerate(reference.games_of(deck, base, dealt)):
        for (ways, turn, _), games in played.items():
            paid = any(
                (by_rule or reference.lands_alone(hand, draws[:turn], pips))
                and reference.in_stock(base, seen, pips)
                for pips in ways
                for by_rule, seen in [
                    reference.by_the_rule(base, hand, draws[:turn], extra, pips, CHEAPER)
                ]
            )
            assert games.paid >> lane & 1 == paid, (hand, draws, ways, turn)
            if paid and not extra and not base.support and lane < 10:
                assert any(reference.any_legal_play(hand, draws[:turn], pips) for pips in ways)


def test_mulligans_deal_the_openings_that_are_counted():
    rule = Mulligan("london", lands_from(2, 4), floor=4, free=1, keep_free=lands_from(3, 5))
    games = 20_000
    deck = ManaDeck(40, 7, (1,), (KnownCard("Plains", 17, KNOWN["Plains"]),), rule)
    dealt = finish(deal(deck, mana_base(deck.cards), games, Random(1)))
    cards = [*dealt.hand, *dealt.drawn]
    assert not any(a & b for one, two in combinations(cards, 2) for a, b in zip(one, two))

    def numbers(planes):
        return [column.count("1") for column in zip(*(f"{plane:0{games}b}" for plane in planes))]

    lands = numbers(sum(card) for card in dealt.hand)
    seen = Counter(
        (7 - under - others, count, count - under)
        for count, under, others in zip(
            lands, numbers(dealt.lands_under), numbers(dealt.others_under)
        )
    )
    first = {count: Draw(40, 17, 7).exactly(count) for count in range(8)}
    expected, reached = Counter(), 1
    for size, keep in [(7, (3, 4, 5)), *((size, (2, 3, 4)) for size in (7, 6, 5)), (4, range(8))]:
        expected.update({(size, n, lands_kept(n, size, 7)): reached * first[n] for n in keep})
        reached *= 1 - sum(first[n] for n in keep)
    assert set(seen) <= set(expected)
    for opening, chance in expected.items():
        assert abs(seen[opening] - games * chance) <= 4.5 * sqrt(games * chance) + 1


def test_a_simulation_agrees_with_the_count_in_every_figure():
    lands = {"Plains": 5, "Island": 10, "Swamp": 3, "Arcane Sanctum": 3, "Dimir Guildgate": 3}
    counted, simulated = (cast(lands, "1WWU", method=how, seed=1) for how in ("exact", "simulate"))
    for key in ("probability", "given_lands", "too_few_lands", "tapped_or_mixed"):
        assert agrees(simulated[key], counted[key])
    for estimate, truth in zip(simulated["colours"], counted["colours"], strict=True):
        assert agrees(estimate["probability"], truth["probability"])
    assert counted["short"] == simulated["short"] == "W"
    for reply in (counted, simulated):
        assert (reply["swaps"][0]["cut"], reply["swaps"][0]["add"]) == ("Swamp", "Plains")
    assert agrees(simulated["swaps"][0]["gain"], counted["swaps"][0]["gain"])


def test_the_best_swap_is_the_best_of_all():
    lands = Counter({"Plains": 7, "Forest": 9, "Tundra": 2, "Selesnya Guildgate": 4, "Wastes": 1})

    def chance(cards):
        return Fraction(cast(cards, "GWW")["probability"]["fraction"])

    gains = {
        (cut, add): chance(lands - Counter([cut]) + Counter([add])) - chance(lands)
        for cut in lands
        for add in ("Plains", "Island", "Forest")
    }
    swaps = cast(lands, "GWW")["swaps"]
    assert Fraction(swaps[0]["gain"]["fraction"]) == max(gains.values())
    assert all(Fraction(s["gain"]["fraction"]) == gains[s["cut"], s["add"]] for s in swaps)


def test_a_cost_without_colour_is_helped_by_an_untapped_land():
    reply = cast({"Island": 12, "Arcane Sanctum": 12}, "2")
    assert [(swap["cut"], swap["add"]) for swap in reply["swaps"]] == [("Arcane Sanctum", "Island")]
    parts = (reply[key]["fraction"] for key in ("probability", "too_few_lands", "tapped_or_mixed"))
    assert sum(map(Fraction, parts)) == 1


def test_fetches_cannot_find_more_lands_than_the_deck_holds():
    reply = cast({"Evolving Wilds": 8, "Island": 1, "Forest": 15}, "2UU", seed=1)
    assert reply["probability"]["float"] == 0 and reply["swaps"][0]["add"] == "Island"
    second = cast({"Evolving Wilds": 8, "Island": 2, "Forest": 14}, "2UU", seed=2)["probability"]
    assert abs(reply["swaps"][0]["gain"]["float"] - second["float"]) < 0.02 < second["float"]


def test_a_fetch_is_what_it_can_find():
    names = ["Flooded Strand", "Evolving Wilds", "Arid Mesa", "Island", "Zagoth Triome", "Forest"]
    strand, wilds, mesa, *_ = mana_base([KnownCard(name, 1, KNOWN[name]) for name in names]).lands
    found = [(letters_of(land.makes), letters_of(land.at_once)) for land in (strand, wilds, mesa)]
    assert found == [("UBG", "U"), ("UG", ""), ("", "")]


@pytest.mark.parametrize(
    ("cost", "alike"),
    [("{1}{B/P}{B/P}", "1"), ("{X}{X}{W}", "w"), ("2(W/U)", "{2}{W/U}"), ("{G/U/P}{W}", "W")],
)
def test_costs_that_are_paid_alike(cost, alike):
    lands = {"Plains": 12, "Swamp": 12}
    assert cast(lands, cost)["probability"] == cast(lands, alike)["probability"]


def test_ramp_pays_before_the_lands_could():
    cards = [
        {"name": "Forest", "copies": 56},
        {"name": "Elf", "copies": 4, "cost": "G", "makes": "G"},
    ]
    reply = answer(
        {"ask": "cast", "deck": 60, "hand": 7, "cost": "2G", "turn": 2, "cards": cards, "seed": 1}
    )
    elf_in_seven = answer({"ask": "draw", "deck": 60, "copies": 4, "draws": 7, "want": 1})
    assert agrees(reply["probability"], elf_in_seven["at_least"])


def test_a_whole_commander_deck_fills_in_live():
    request = table_request() | {"trials": 40_000}
    work, partials = steps(request), []
    try:
        while True:
            partials += filter(None, [next(work).partial])
    except StopIteration as stop:
        reply = stop.value
    assert [(partial["trials"], partial["swaps"]) for partial in partials] == [
        (20_000, None),
        (40_000, None),
    ]
    assert (len(reply["rows"]), reply["unknown"], reply["rows"][0]["commander"]) == (63, [], True)
    assert max(1.96 * row["probability"]["stderr"] for row in reply["rows"]) < 0.005
    assert reply["swaps"][0]["cut"] == "Quiet Tower"


@pytest.mark.parametrize(
    ("keys", "field", "words"),
    [
        ({"cost": "1Q"}, "cost", '"1Q" is not a mana cost'),
        ({"cost": "99"}, "cost", "limit of 30 mana"),
        ({"method": "exact", "mulligan": MULLIGAN}, "method", "cannot follow mulligans"),
        ({"deck": 10}, "cards", "add up to 24"),
        ({"draws": 41}, "draws", "0 to 40"),
        ({"cards": [{"name": "A", "makes": "Q"}]}, "cards", 'A: "Q" is not mana'),
        ({"cards": [{"name": "A", "fetches": "Gate"}]}, "cards", '"Gate" names no lands'),
        ({"cards": [{"name": "A"}, {"name": "a"}]}, "cards", "listed twice"),
    ],
)
def test_refusals(keys, field, words):
    cards = [{"name": "Plains", "copies": 24}]
    error = answer({"ask": "cast", "deck": 60, "hand": 7, "cost": "W", "cards": cards} | keys)[
        "error"
    ]
    assert error["field"] == field
    assert words in error["message"]


def test_a_swap_gains_what_the_two_tables_differ_by():
    """The Forest gives the fetches a colour, and the elves can then be cast."""
    lands = Counter({"Plains": 9, "Evolving Wilds": 4, "Sunpetal Grove": 2, "Wastes": 2})
    spells = [
        {"name": "Elf", "copies": 4, "cost": "G", "makes": "G"},
        {"name": "Knight", "copies": 6, "cost": "1GW"},
    ]

    def table(lands):
        cards = spells + [{"name": name, "copies": copies} for name, copies in lands.items()]
        rules = {"deck": 40, "hand": 7, "mulligan": MULLIGAN, "trials": 100_000, "seed": 1}
        return answer({"ask": "cast_table", **rules, "cards": cards})

    before = table(lands)
    assert len(before["swaps"]) == 3
    for swap in before["swaps"]:
        after = table(lands - Counter([swap["cut"]]) + Counter([swap["add"]]))
        change = after["average"]["float"] - before["average"]["float"]
        error = hypot(
            swap["gain"]["stderr"], before["average"]["stderr"], after["average"]["stderr"]
        )
        assert abs(swap["gain"]["float"] - change) < 4 * error < change / 5


def test_with_no_spell_known_the_table_has_usual_costs_in_the_lands_colours():
    lands = {"Plains": 16, "Island": 9, "Command Tower": 0, "Wastes": 0}
    cards = [{"name": name, "copies": copies} for name, copies in lands.items()]
    request = {"ask": "cast_table", "deck": 60, "hand": 7, "cards": cards}
    table = answer(request)
    rows = {row["name"]: row["probability"] for row in table["rows"]}
    assert table["stand_ins"]
    assert rows["1WW"] == answer(request | {"ask": "cast", "cost": "1WW"})["probability"]
    cards[2]["copies"] = cards[3]["copies"] = 1
    names = {row["name"] for row in answer(request)["rows"]}
    assert names == {"W", "1W", "1WW", "2WW", "U", "1U", "1UU", "2UU", "WU"}


def table_of(*cards, **keys):
    return answer({"ask": "cast_table", "deck": 60, "hand": 7, "cards": cards, "seed": 1, **keys})


def test_a_spell_that_lowers_its_own_cost_waits_for_what_is_paid():
    islands, bolt = {"name": "Island", "copies": 20}, {"name": "Bolt", "cost": "1U"}
    terror = {"name": "Terror", "cost": "6U", "reduces": True}
    table = table_of(islands, bolt, terror)
    assert [row["name"] for row in table["rows"]] == ["Bolt"]
    prices = ["U", "1U", "2U", "3U", "4U", "5U", "6U"]
    assert table["unpriced"] == [{"name": "Terror", "prices": prices}]
    assert table["average"] == table["rows"][0]["probability"]
    table = table_of(islands, bolt, terror | {"pays": "1U"})
    assert (table["unpriced"], table["rows"][1]["turn"]) == ([], 2)
    assert table["rows"][1]["probability"] == table["rows"][0]["probability"]


def test_a_discount_helps_only_the_spells_that_it_names():
    cards = [
        {"name": "Mountain", "copies": 22},
        {"name": "Mage", "copies": 4, "cost": "1R", "discounts": "instant, sorcery"},
        {"name": "Blast", "cost": "3R", "types": ["Sorcery"]},
        {"name": "Giant", "cost": "3R", "types": ["Creature"]},
    ]
    _, blast, giant = (row["probability"] for row in table_of(*cards)["rows"])
    assert agrees(giant, cast({"Mountain": 22}, "3R")["probability"])
    assert blast["float"] > giant["float"] + 0.1
    one = {"ask": "cast", "deck": 60, "hand": 7, "cost": "3R", "cards": cards, "seed": 2}
    assert agrees(answer(one | {"types": ["sorcery"]})["probability"], blast)


@pytest.mark.parametrize(
    ("lands", "cost", "words"),
    [
        ({"Island": 18, "Plains": 6}, "3U", "too few lands"),
        ({"Island": 6, "Plains": 18}, "UU", "too little blue mana"),
        ({"Temple of Enlightenment": 24}, "1", "tapped lands"),
    ],
)
def test_the_largest_cause_is_named(lands, cost, words):
    assert cast(lands, cost)["cause"]["words"] == words


def test_fetch_lands_thin_the_deck_as_they_do_in_real_games():
    random, games, made = Random(1), 10_000, 0
    for _ in range(games):
        deck = random.sample(["fetch"] * 6 + ["land"] * 8 + ["spell"] * 16, 30)
        seen, deck = deck[:5], deck[5:]
        used = 0
        for _ in range(4):
            if used < seen.count("fetch"):
                deck.remove("land")
                random.shuffle(deck)
                used += 1
            seen.append(deck.pop())
        made += seen.count("spell") <= 4
    thinned, plain = (
        cast({"Prismatic Vista": n, "Plains": 14 - n}, "5", deck=30, hand=5, seed=1)["probability"]
        for n in (6, 0)
    )
    assert abs(thinned["float"] - made / games) < 0.015 < plain["float"] - thinned["float"] - 0.015


def test_scry_lands_dig_for_lands_as_they_do_in_real_games():
    random, games, made = Random(1), 20_000, 0
    for _ in range(games):
        deck = random.sample(["scry"] * 8 + ["land"] * 16 + ["spell"] * 36, 60)
        hand, deck, played = deck[:7], deck[7:], 0
        for _ in range(3):
            if land := next((kind for kind in ("scry", "land") if kind in hand), None):
                hand.remove(land)
                played += 1
            if land == "scry" and deck[0] == "spell":
                deck.append(deck.pop(0))
            hand.append(deck.pop(0))
        made += played == 3 and "land" in hand
    temples, gates = (
        cast({"Plains": 16, name: 8}, "4", seed=1)["probability"]["float"]
        for name in ("Temple of Silence", "Orzhov Guildgate")
    )
    assert abs(temples - made / games) < 0.015 and temples > gates + 0.05


def test_a_swap_may_leave_a_search_with_nothing_to_find():
    copies = {"Forest": 1, "Island": 12, "Mountain": 10, "Nature's Lore": 2}
    cards = [{"name": name, "copies": count} for name, count in copies.items()]
    cards.append({"name": "Spark", "copies": 20, "cost": "UR"})
    reply = answer(
        {"ask": "cast_table", "deck": 60, "hand": 7, "trials": 100, "cards": cards, "seed": 1}
    )
    assert reply["swaps"] is not None
