"""A look-up's calls, and the reading of what each service answers."""

import json

import pytest

from cardodds import answer
from cardodds.decks.databases.services import SERVICES
from support.card_services import respond
from support.commander_deck import entry, faces, pack


def look_up(game, names, **cards):
    request = {"ask": "card_search", "game": game, "names": names}
    planned = answer(request)
    replies = [respond(call["path"], call["body"], **cards) for call in planned["calls"]]
    assert {status for status, _ in replies} <= {200, SERVICES[game].none_found}
    answers = [json.dumps(reply) if status == 200 else "" for status, reply in replies]
    reply = answer(request | {"names": planned["missing"], "answers": answers})
    return {card["asked"]: (card["name"], card["facts"]) for card in reply["found"]}, reply[
        "missing"
    ]


def test_scryfall_is_asked_for_fronts_and_at_most_75_at_a_time():
    split = faces("split", entry("Rise", "R", "Sorcery"), entry("Dip", "2U", "Instant"))
    cards = [split, *(entry(f"Imp {n}", "B", "Creature") for n in range(160))]
    names = ["Rise // Dip", "Rise/Dip", "A-Imp 1", *(f"IMP {n}" for n in range(160))]
    found, missing = look_up("magic", [*names, "Sol Ring", "Sol Rnig"], magic=cards)
    assert (list(found), missing) == (names, ["Sol Rnig"])
    assert found["Rise/Dip"] == ("Rise/Dip", {"types": ["Sorcery"], "cost": "R"})


def test_only_what_is_unknown_here_is_sent():
    known = [{"name": "Imp", "facts": {"cost": "B"}}]
    names = ["Imp", "Island", "Far Shore", "Sun Band"]
    plan = answer(
        {"ask": "card_search", "game": "magic", "names": names, "known": known, "pack": pack()}
    )
    assert [json.loads(call["body"]) for call in plan["calls"]] == [
        {"identifiers": [{"name": "Far Shore"}]}
    ]


def test_ygoprodeck_names_every_artworks_passcode():
    imp = ("Ember Imp", {"types": ["Monster"]})
    assert look_up("yugioh", ["11", "12", "99", "Salt & Oath"]) == (
        {"11": imp, "12": imp, "Salt & Oath": ("Salt & Oath", {"types": ["Spell"]})},
        ["99"],
    )
    assert look_up("yugioh", ["99"]) == ({}, ["99"])
    known = [{"name": "Ember Imp", "facts": imp[1], "code": "12"}]
    assert answer({"ask": "decklist", "text": "#main\n12", "known": known})["copies"] == {
        "Ember Imp": 1
    }


def test_tcgdex_tells_basics_and_leaves_a_doubtful_name_open():
    names = ["Orla's Emberpup", "Emberhound ex", "Harbour Guide", "emberhound Ex", "Ember"]
    found, missing = look_up("pokemon", names)
    kinds = [facts["types"] for _, facts in found.values()]
    assert kinds == [["Pokémon", "Basic"], ["Pokémon", "Evolution"], ["Trainer"]]
    assert missing == names[3:]


@pytest.mark.parametrize("game", ["magic", "yugioh", "pokemon"])
@pytest.mark.parametrize(
    "text", ["<html>", '{"error": 1}', '{"data": [7]}', "[[]]", "[" * 9_999], ids=len
)
def test_an_answer_in_another_layout_is_refused(game, text):
    reply = answer({"ask": "card_search", "game": game, "names": ["Imp"], "answers": [text] * 4})
    assert "could not be read" in reply["error"]["message"]


def test_a_passcode_too_large_for_a_number_is_refused():
    text = '{"data": [{"id": 1e999, "name": "Imp", "type": "Trap Card"}]}'
    reply = answer({"ask": "card_search", "game": "yugioh", "names": ["Imp"], "answers": [text]})
    assert "could not be read" in reply["error"]["message"]


def test_a_game_with_no_service_has_no_calls():
    assert answer({"ask": "card_search", "game": "lorcana", "names": ["Imp"]})["calls"] == []
