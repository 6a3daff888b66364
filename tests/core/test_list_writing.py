"""An edited deck goes back out in its list's own layout, and reads back as that deck."""

import pytest

from cardodds import answer
from support.case_files import FOLDER

MORE = ("cardq.csv", "scryfall.json", "ydke_named.txt", "riftbound.txt", "commander_last.txt")
TEXTS = {
    **{path.name: path.read_text("utf-8-sig") for path in (FOLDER / "decklists").iterdir()},
    **{name: (FOLDER / "field" / name).read_text("utf-8") for name in MORE},
    "deck code": "AAECAf0EAawCAQUAAQEFrAIAAA==",
    "ids": '["Exported from https://example.org", "A_1", "A_1", "B_2", "C_3"]',
    "counts last": "Opt x4\nRoute 66 x2\nIsland x20",
}


def deck_of(text):
    """Its cards as the page holds them."""
    reply = answer({"ask": "decklist", "text": text, "usual_game": "magic"})
    cards = {
        c["name"]: {"name": c["name"], "copies": c["copies"], "side": 0} for c in reply["cards"]
    }
    for left in reply["left_out"]:
        card = cards.setdefault(left["name"], {"name": left["name"], "copies": 0, "side": 0})
        if left["part"] in ("sideboard", "companion"):
            card["side"] = max(card["side"], left["copies"])
        card["leader"] = left["part"] in ("commander", "leader")
    return reply, list(cards.values())


def written(text, reply, cards):
    return answer({"ask": "decklist_text", "game": reply["guess"], "text": text, "cards": cards})


@pytest.mark.parametrize("name", sorted(TEXTS))
def test_an_edit_keeps_the_layout(name):
    text = TEXTS[name]
    reply, cards = deck_of(text)
    assert written(text, reply, cards) == {"text": text.strip("\n"), "note": None}

    new = "777" if reply["codes"] else "OP09-001" if "piece" in name else "New, & Card"
    copies = cards[0]["copies"]
    cards[1]["copies"] += copies - 1
    cards[0] = {"name": new, "copies": 1}
    out = written(text, reply, cards)
    again, _ = deck_of(out["text"])
    assert again["copies"] == {card["name"]: card["copies"] for card in cards if card["copies"]}
    assert (again["format"], again["left_out"]) == (reply["format"], reply["left_out"])
    assert set(again["notes"]) <= set(reply["notes"])
    assert (out["note"] or "").startswith("The deck code") == (name == "hearthstone.txt")
    assert len(set(text.splitlines()) - set(out["text"].splitlines())) <= 5


def test_what_a_layout_cannot_hold_is_written_plainly():
    reply, cards = deck_of(text := "#main\n11111\n11111")
    out = written(text, reply, [*cards, {"name": "Imp", "copies": 1}])
    assert (out["text"], "plain list" in out["note"]) == ("Deck\n2 11111\n1 Imp", True)


def test_a_corrected_name_keeps_its_printing():
    reply, _ = deck_of(text := "4 Otp (XLN) 65\r\n9 Island")
    cards = [{"name": "Opt", "source": "Otp", "copies": 4}, {"name": "Island", "copies": 9}]
    assert written(text, reply, cards)["text"] == "4 Opt (XLN) 65\r\n9 Island"
