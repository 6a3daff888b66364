"""The kinds of line and file that real lists have, and what a list says of its game and cards."""

import json

import pytest

from cardodds import answer
from support.commander_deck import COMMANDER, LIST, pack

SPELLS = "".join(f"4 Spell {letter}\n" for letter in "ABCDEFGHIJ")
SIXTY = SPELLS + "20 Mountain\n"


def read(text, **keys):
    return answer({"ask": "decklist", "text": text, **keys})


def parts(reply):
    return {card["name"]: card["part"] for card in reply["left_out"]}


@pytest.mark.parametrize(
    "line",
    [
        *("4 Opt|XLN|[65]", "4 Opt+|MPS_KLD|[30a]", "4 [PMBS:8*] Opt", "4 [SLD:1315★] Opt [foil]"),
        *("4 Opt [PLST:LCI-394]", "4 Opt [foil] [M3C:5]", "4 Opt [DMU:*] [foil] [etched]"),
        *(
            "4 Opt [M21]",
            "4 Opt [oc16] [foil]",
            "4 Opt**",
            "4 Opt (XLN) 65 Foil",
            "4 Opt (foil)",
            "4 Opt (OGN-904)",
            "4 Opt *Cold Foil*",
            "4 Opt (XLN#65)",
            "4 Opt (PLST) BBD-84 *F*",
        ),
    ],
)
def test_a_printing_never_stays_in_a_name(line):
    assert read(line)["cards"] == [{"name": "Opt", "copies": 4, "tags": []}]


@pytest.mark.parametrize(
    "line",
    [
        *("Cartas totales: 60", "Total de cartes : 60", "Karten insgesamt: 60", "60 cartes"),
        *(
            "合計：60枚",
            "Всего карт: 60",
            "Łącznie: 60",
            "Formato: Estándar",
            "Deck Type=constructed",
        ),
        *("EVENT: Open - 2026", "[Dungeon]", "Planar Deck", "Kreaturen (4):", "Spieler: Jo"),
    ],
)
@pytest.mark.parametrize("place", ["{line}\n{deck}", "{deck}\n{line}"])
def test_a_heading_total_or_setting_is_never_a_card(line, place):
    reply = read(place.format(line=line, deck=SIXTY))
    assert sum(card["copies"] for card in reply["cards"] + reply["left_out"]) == 60
    assert reply["unread"] == []


def test_a_name_with_a_colon_is_a_card_among_uncounted_cards():
    reply = read("4 Opt\nImp\nCircle of Protection: Red\n9 Plains\n2 Ox")
    assert reply["copies"]["Circle of Protection: Red"] == 1


@pytest.mark.parametrize(
    ("text", "apart"),
    [
        (SIXTY + "\nZijbord\n3 Imp", {"Imp": "sideboard"}),
        (SPELLS + "\n8 Mountain\n12 Command Tower", {}),
        ("1 Orsk\n\n99 Mountain", {"Orsk": "commander"}),
        ("99 Mountain\n\n1 Orsk", {"Orsk": "commander"}),
        ("98 Mountain\nSB: 1 Orsk\nSB: 1 Ilsa", {"Orsk": "commander", "Ilsa": "commander"}),
        ("[Main]\n4 Opt\n[Vanguard]\n1 Orsk", {"Orsk": "vanguard"}),
        (
            '{"data": {"mainBoard": [{"name": "Opt"}], "commander": [{"name": "Orsk"}]}}',
            {"Orsk": "commander"},
        ),
        (
            '// Blue\n{"mainboard": {"Opt": {"quantity": 4}}, "sideboard": {"Imp": 2}}',
            {"Imp": "sideboard"},
        ),
        (
            '<deck><!-- <card qty="1">Ox</card> --><section name="Command Zone">'
            '<card qty="1">Orsk</card>',
            {"Orsk": "commander"},
        ),
    ],
    ids=lambda value: repr(value)[-30:],
)
def test_what_is_kept_apart(text, apart):
    assert parts(read(text)) == apart


def test_a_pack_shows_which_end_of_a_list_is_its_commander():
    first, *rest = LIST.split("\n")
    by_name = sorted(rest, key=lambda line: line.split(" ", 1)[1].replace(" ", "").lower())
    for lines in ([first, *rest], [*by_name, first]):
        reply = read("\n".join(lines), pack=pack())
        assert (parts(reply), reply["size_warning"]) == ({COMMANDER["name"]: "commander"}, None)
    plain = read(LIST)
    assert (parts(plain), plain["guess"], plain["wants_pack"]) == ({}, "commander", "magic")


def test_a_guess_never_overrides_the_chosen_game():
    dashes = "".join(f"4 Courier - {letter}\n" for letter in "ABCDEFGHIJ")
    assert read(dashes)["game"] == "lorcana"
    assert read(dashes.replace("4 ", "3 ") + "3 Ox\n3 Imp\n3 Well\n1 Zap")["game"] == "yugioh"
    chosen = read(dashes, game="yugioh")
    assert (chosen["game"], chosen["guess"], chosen["size_warning"]) == ("yugioh", "lorcana", None)
    assert read("3 Gear Unit 39\n3 Gear Unit 40", game="yugioh")["size"] == 6
    assert len(read("3 Gear Unit 39\n3 Gear Unit 40", game="yugioh")["cards"]) == 2


@pytest.mark.parametrize(
    ("text", "usual", "guess"),
    [(SIXTY, "yugioh", "magic"), (SPELLS, "yugioh", "yugioh"), (SPELLS, "commander", "limited")],
    ids=["basics", "no sign", "size"],
)
def test_the_guess(text, usual, guess):
    assert read(text, usual_game=usual)["guess"] == guess


def test_a_total_that_does_not_fit_the_game_is_pointed_out():
    assert "no commander is chosen" in read("1 Krenko\n99 Mountain")["size_warning"]
    assert "58 cards" in read(SPELLS + "18 Mountain")["size_warning"]
    assert "says 60 cards, but 58" in read(SPELLS + "18 Mountain\nŁącznie: 60")["notes"][0]


def test_facts_come_from_the_user_then_the_table_then_the_list():
    text = "Criaturas (4)\n4 Imp\nLands\n2 Far Shore\n2 Tundra\n9 Island"
    known = [{"name": "island", "facts": {"makes": "B"}}]
    assert read(text, known=known)["facts"] == {
        "Imp": {"types": ["Creature"]},
        "Far Shore": {"types": ["Land"]},
        "Tundra": {"types": ["Land"], "subtypes": ["Plains", "Island"], "makes": "WU"},
        "Island": {"makes": "B"},
    }
    table = "Count,Name,Type,Mana Cost\n4,Golem,Artifact Creature — Golem,{2}{U}"
    facts = read(table, game="magic")["facts"]
    assert facts == {"Golem": {"types": ["Creature", "Artifact"], "cost": "{2}{U}"}}
    assert read("# 2x (4) Fireball")["facts"] == {"Fireball": {"cost": "4"}}


def arena(size, *names):
    cards = "".join(f"1 {name} (DMU) 7\n" for name in names)
    return f"Commander\n1 Ilsa (DMU) 1\n\nDeck\n{cards}{size - 1 - len(names)} Island (DMU) 265"


@pytest.mark.parametrize(
    ("text", "guess"),
    [
        (arena(100, "Opt"), "brawl"),
        (arena(100, "Opt", "Sol Ring"), "commander"),
        (arena(60, "Opt"), "standard-brawl"),
        ("Commander\n1 Ilsa\n\nDeck\n1 A-Opt\n98 Island", "brawl"),
        ("Commander\n1 Ilsa\n\nDeck\n1 Opt\n98 Island", "commander"),
    ],
)
def test_brawl_is_told_from_commander(text, guess):
    reply = read(text)
    assert (reply["guess"], reply["size_warning"]) == (guess, None)


def test_a_hearthstone_deck_may_have_forty_cards():
    def warning(pairs):
        return read("".join(f"# 2x (1) Imp {n}\n" for n in range(pairs)))["size_warning"]

    assert [bool(warning(pairs)) for pairs in (15, 18, 20)] == [False, True, False]


def test_one_of_riftbounds_words_is_only_a_tag():
    assert read("Champions:\n4 Imp\n\nLands:\n4 Island")["size"] == 8


def test_json_with_a_count_beside_each_card():
    row = {"quantity": 4, "card": {"id": "x1", "name": "Opt"}}
    moxfield = {"boards": {"mainboard": {"count": 4, "cards": {"x1": row}}}}
    blank = {"id": "9f", "count": 1, "raw_text": "", "card_digest": None}
    row = {"id": "7c", "count": 4, "card_digest": {"name": "Opt"}}
    for deck in (moxfield, {"entries": {"nonlands": [row, blank]}}):
        reply = read(json.dumps(deck))
        assert (reply["copies"], reply["notes"]) == ({"Opt": 4}, [])


@pytest.mark.parametrize(
    ("text", "size"),
    [
        ("4x Raise the Alarm (m20) 34 [Tokens]\n20x Plains [Land]", 24),
        ("4x Soldier (tm20) 2 [Tokens & Extras{noDeck}]\n20x Plains [Land]", 20),
        ("1 [SLD:1398] Egg [foil] [token]\n20 Plains", 20),
        ("Lands\n56 Plains\n\nTokens\n4 Raise the Alarm", 60),
        ("Count,Name,Category\n56,Plains,Land\n4,Raise the Alarm,Tokens", 60),
        ("Lands\n60 Plains\n\nTokens\n20 Soldier", 60),
    ],
)
def test_the_cards_that_make_tokens_stay_in_the_deck(text, size):
    assert read(text)["size"] == size
