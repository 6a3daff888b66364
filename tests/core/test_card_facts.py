"""What is read from a Magic card's text, and what our own table knows."""

import pytest

from cardodds import answer
from cardodds.asks.decks.known_cards import check_facts, write_facts
from cardodds.decks.cards.facts import card_key, is_complete
from cardodds.decks.cards.pack import Pack, write_pack
from cardodds.decks.cards.table import every_card
from cardodds.decks.databases import ygoprodeck
from cardodds.decks.databases.scryfall import cards_by_key
from support.commander_deck import entry, faces

ANY = "WUBRG"
TAPPED = {"types": ["Land"], "makes": "WU", "tapped": True}
DUAL = "\n{T}: Add {W} or {U}."
FETCH = "{T}, Sacrifice this land: Search your library for a basic land card, put it onto the "


def land(text, type_line="Land"):
    return entry("Far Shore", "", type_line, text)


def read(card):
    cards = cards_by_key([card])
    assert cards[card_key(card["name"])] == cards[card_key(card["name"].split(" // ")[0])]
    return write_facts(cards[card_key(card["name"])].facts)


def facts_of(name, game="magic", **stored):
    reply = answer({"ask": "card_facts", "game": game, "cards": [{"name": name, **stored}]})
    return reply["cards"][0]["facts"]


@pytest.mark.parametrize(
    ("card", "facts"),
    [
        (land("This land enters tapped." + DUAL), TAPPED),
        (land("Far Shore enters the battlefield tapped." + DUAL), TAPPED),
        (
            land("This land enters tapped unless you control a Plains or an Island." + DUAL),
            TAPPED | {"unless": "Plains Island"},
        ),
        (
            land("This land enters tapped unless you control two or fewer other lands." + DUAL),
            TAPPED | {"unless": "at most 2 lands"},
        ),
        (land("This land enters tapped unless you control a legendary creature." + DUAL), TAPPED),
        (
            land(
                "As it enters, you may pay 2 life. If you don't, it enters tapped.", "Land — Island"
            ),
            {"types": ["Land"], "subtypes": ["Island"], "makes": "U"},
        ),
        (
            land("{T}: Add {C}.\n{T}: Add one mana of any color. Spend this mana only on Elves."),
            {"types": ["Land"], "makes": "C"},
        ),
        (land("{1}, {T}: Add one mana of any color."), {"types": ["Land"], "makes": ""}),
        (
            land("When this land enters, return a land you control to hand.\n{T}: Add {W}{U}."),
            {"types": ["Land"], "makes": "WU", "amount": 2, "one_each": True, "returns": True},
        ),
        (
            land(FETCH + "battlefield tapped."),
            {"types": ["Land"], "tapped": True, "fetches": "basic"},
        ),
        (
            entry("Orb", "3", "Artifact", "{T}: Add two mana of any one color."),
            {"types": ["Artifact"], "cost": "3", "makes": ANY, "amount": 2},
        ),
        (
            entry("Loot", "{X}{B/R}", "Sorcery", 'Create a Treasure. (It has "{T}: Add {R}.")'),
            {"types": ["Sorcery"], "cost": "X{B/R}"},
        ),
        (entry("Omen", "", "Sorcery", "Suspend 4"), {"types": ["Sorcery"], "cost": ""}),
        (
            faces(
                "modal_dfc", entry("Ebb", "1U", "Instant"), land("This land enters tapped." + DUAL)
            ),
            TAPPED | {"types": ["Instant", "Land"], "cost": "1U"},
        ),
        (
            faces("transform", entry("Map", "2", "Artifact"), land(DUAL)),
            {"types": ["Artifact"], "cost": "2"},
        ),
        (
            faces("split", entry("Rise", "3R", "Sorcery"), entry("Dip", "U", "Instant")),
            {"types": ["Instant"], "cost": "U"},
        ),
    ],
)
def test_what_a_magic_card_says_of_mana(card, facts):
    assert read(card) == facts


FIND = "Search your library for up to two basic land cards, "
ONTO = "put them onto the battlefield tapped, then shuffle."


@pytest.mark.parametrize(
    ("kind", "text", "rule"),
    [
        (
            "Land",
            "{T}: Add {C}.\n{W/U}, {T}: Add {W}{W}, {W}{U}, or {U}{U}.",
            {"makes": "WUC", "filter": "W/U"},
        ),
        (
            "Land",
            "{T}: Add {W}.\n{T}: Add {U}. Activate only if you control a Plains or an Island.",
            {"makes": "WU", "only": "U if Plains Island"},
        ),
        (
            "Land",
            "{T}: Add {C}{C}. Activate only if you control five or more lands.",
            {"makes": "C", "amount": 2, "only": "C if 4 lands"},
        ),
        ("Land", "{T}: Add {G}. Activate only if you control an artifact.", {"makes": ""}),
        (
            "Land",
            "As this land enters, choose a basic land type.\nThis land is the chosen type.",
            {"makes": ANY, "chooses": True},
        ),
        ("Land", "{T}: Add {G} for each creature you control.", {"makes": ""}),
        ("Creature", "{T}: Add {G} for each Elf you control.", {"makes": "G"}),
        ("Artifact", "This artifact enters tapped.\n{T}: Add {U}.", {"makes": "U", "tapped": True}),
        ("Artifact", "{1}, {T}: Add {W}{U}.", {"makes": "WU", "one_each": True, "filter": "1"}),
        ("Artifact", "{T}, Sacrifice this artifact: Add {R}.", {"makes": "R", "treasure": True}),
        ("Instant", "Add {B}{B}{B}.", {"makes": "B", "amount": 3, "ritual": True}),
        (
            "Creature",
            "When this creature enters, create a Treasure token.",
            {"makes": ANY, "treasure": True},
        ),
        ("Creature", "When this creature dies, create a Treasure token.", {}),
        ("Sorcery", FIND + ONTO, {"fetches": "basic", "amount": 2}),
        ("Instant", "Sacrifice a land. " + FIND + ONTO, {"fetches": "basic"}),
        (
            "Sorcery",
            FIND + "reveal those cards, put one onto the battlefield tapped.",
            {"fetches": "basic", "to_hand": "basic"},
        ),
        ("Sorcery", "Draw three cards.\nIslandcycling {1}", {"to_hand": "Island", "cycling": "1"}),
        ("Instant", "Draw three cards, then put two cards from your hand on top.", {"draws": 1}),
        ("Instant", "Counter target spell.\nDraw a card.", {}),
        (
            "Sorcery",
            "As an additional cost to cast this spell, discard a card.\nDraw two cards.",
            {},
        ),
        ("Creature", "Flying\nDelve (Each card you exile pays for {1}.)", {"reduces": True}),
        ("Creature", "Spells you cast cost {1} less to cast.", {"discounts": "spells"}),
        (
            "Creature",
            "Instant and sorcery spells you cast cost {1} less to cast.",
            {"discounts": "Instant Sorcery"},
        ),
        ("Creature", "Goblin spells you cast cost {1} less to cast.", {}),
    ],
)
def test_the_rule_in_a_cards_text(kind, text, rule):
    cost = {} if kind == "Land" else {"cost": "2"}
    assert read(entry("Far Shore", cost.get("cost", ""), kind, text)) == {
        "types": [kind],
        **cost,
        **rule,
    }


def test_every_card_of_the_table_is_whole_and_has_one_meaning():
    seen = {}
    for name, facts in every_card():
        check_facts(facts)
        assert is_complete(facts, "magic") and seen.setdefault(card_key(name), facts) == facts, name


@pytest.mark.parametrize("name", ["Forêt", "wald", "森", "森（もり）", "숲", "Лес", "Floresta"])
def test_a_basic_land_in_another_language(name):
    assert facts_of(name) == facts_of("Forest")


@pytest.mark.parametrize(
    ("name", "stored"),
    [
        ("Azorius Chancery", TAPPED),
        ("Mystic Gate", {"types": ["Land"], "makes": "WUC"}),
        ("Tainted Isle", {"types": ["Land"], "makes": "UBC"}),
        ("Temple of the False God", {"types": ["Land"], "makes": ""}),
        ("Dimir Signet", {"types": ["Artifact"], "cost": "2", "makes": "UB"}),
    ],
)
def test_stored_facts_gain_the_cards_rule_unless_they_were_corrected(name, stored):
    assert facts_of(name, **stored) == facts_of(name) != stored
    for own in (stored | {"corrected": True}, stored | {"makes": "G"}):
        assert facts_of(name, **own) == own


def test_a_land_that_needs_two_opponents_is_tapped_against_one():
    in_brawl = facts_of("morphic pool", "brawl", **facts_of("Morphic Pool", "commander"))
    assert in_brawl["tapped"] and "tapped" not in facts_of("Morphic Pool", "commander", **in_brawl)


FIRE = {"types": ["Energy"], "subtypes": ["Basic"]}


@pytest.mark.parametrize(
    ("game", "one", "other", "unsure"),
    [
        ("lorcana", {"types": ["Song"], "cost": "2"}, {}, ["2-drop", "Song"]),
        ("lorcana", {"types": ["Song"], "cost": "2"}, {"types": ["Item"]}, ["2-drop"]),
        ("lorcana", {"cost": "2", "tags": ["2-drop"]}, {}, []),
        ("hearthstone", {"types": ["Minion"], "cost": "1"}, {"cost": "4"}, ["Minion"]),
        ("hearthstone", {"cost": "1"}, {"cost": "4"}, []),
        ("yugioh", {"types": ["Trap"]}, {}, ["Trap"]),
        ("pocket", {"types": ["Pokémon", "Basic"]}, {"types": ["Other"]}, ["Pokémon"]),
        ("pokemon", FIRE, {"tags": ["Basic"]}, ["Energy"]),
        ("pokemon", FIRE, {"types": ["Pokémon"]}, ["Basic"]),
    ],
)
def test_a_kind_is_unsure_while_a_card_lacks_the_fact_that_tells_it(game, one, other, unsure):
    cards = [{"name": "Pup", **one}, {"name": "Far", **other}]
    reply = answer({"ask": "deck_check", "game": game, "deck": 2, "cards": cards})
    assert reply["unsure"] == {tag: ["Far"] for tag in unsure}
    assert reply["unsettled"] == ("Basic" in unsure)
    assert not {tag for card in reply["as_known"] for tag in card["tags"]} & set(unsure)


def test_a_tag_can_be_confirmed_on_a_card_that_is_not_shuffled_in():
    def unsure(tags):
        cards = [{"name": "Pup", "copies": 0, "cost": "2", "tags": tags}, {"name": "Far"}]
        return answer({"ask": "deck_check", "game": "lorcana", "deck": 1, "cards": cards})["unsure"]

    assert (unsure([]), unsure(["2-drop"])) == ({"2-drop": ["Far"]}, {})


def test_a_pack_reads_the_same_with_spaces_at_its_lines_ends():
    text = write_pack("magic", "", cards_by_key([land(DUAL), entry("Zap", "{R}", "Instant", "")]))
    assert Pack(text.replace("\n", " \r\n")).named("Far Shore") == Pack(text).named("Far Shore")


def test_a_passcode_that_a_mirror_writes_with_a_point_is_found():
    assert "#12" in ygoprodeck.cards_by_key([{"id": 12.0, "name": "Imp", "type": "Trap Card"}])
