"""`build.py cards` makes packs from files in each source's layout, and never spoils one."""

import gzip
import json

from builder.cards import bulk
from builder.cards.command import main
from builder.cards.folder import add_packs
from builder.server import Site
from cardodds import answer
from support.commander_deck import entry, faces


def pack_of(folder, game, content):
    (source := folder / "bulk").write_bytes(content)
    assert main([f"{game}={source}"], folder) == 0
    return (folder / f"{game}.txt").read_text("utf-8")


def lines(*entries):
    return "\n".join(map(json.dumps, entries)).encode()


def facts_in(pack, name):
    reply = answer({"ask": "card_facts", "game": "magic", "cards": [{"name": name}], "pack": pack})
    return reply["cards"][0]["facts"]


def test_a_pack_holds_every_fact(tmp_path):
    bounce = "This land enters tapped.\nWhen it enters, draw.\n{W/U}, {T}: Add {W}{U}."
    pack = pack_of(tmp_path, "magic", lines(entry("Far Shore", "", "Land — Island", bounce)))
    assert facts_in(pack, "Far Shore") == {
        "types": ["Land"],
        "subtypes": ["Island"],
        "makes": "WU",
        "tapped": True,
        "one_each": True,
        "filter": "W/U",
    }
    damaged = pack.replace("WU\t", "WU\tmany")
    assert "error" in answer({"ask": "decklist", "text": "1 Far Shore\n9 Island", "pack": damaged})


def test_a_pack_of_the_first_layout_opens_whole():
    pack = (  # as the release bef8b98 wrote it, less its notice
        '{"version": 1, "game": "magic", "notice": ""}\n'
        "azoriuschancery\t\tLand\t\t\tWU\t\tT\n"
        "drywell\t\tLand\t\t\t-\n"
        "farshore\t\tLand\tIsland\t\tWU\t\tT\tPlains Swamp\n"
        "oldroad\t\tLand\t\t\t\t\tT\t\tbasic\n"
        "sunband\t\tArtifact\t\t1\tC\t2\n"
    )
    tapped = {"types": ["Land"], "tapped": True}
    for name, facts in {
        "Azorius Chancery": tapped
        | {"makes": "WU", "one_each": True, "returns": True, "amount": 2},
        "Dry Well": {"types": ["Land"], "makes": ""},
        "Far Shore": tapped | {"subtypes": ["Island"], "makes": "WU", "unless": "Plains Swamp"},
        "Old Road": tapped | {"fetches": "basic"},
        "Sun Band": {"types": ["Artifact"], "cost": "1", "makes": "C", "amount": 2},
    }.items():
        assert facts_in(pack, name) == facts


def test_a_real_card_keeps_its_name(tmp_path):
    spark = entry("Séance Spark", "R", "Instant")
    others = [
        entry("Séance Spark", "", "Token Creature") | {"layout": "token"},
        entry("Séance Spark", "", "Card"),
        faces("prepare", entry("Tutor", "2R", "Creature"), entry("Séance Spark", "1", "Instant")),
    ]
    pack = pack_of(tmp_path, "magic", gzip.compress(lines(*others, spark, *others)))
    for spelling in ("Séance Spark", "seance spark", "A-Séance Spark"):
        assert facts_in(pack, spelling) == {"types": ["Instant"], "cost": "R"}
    assert "Scryfall" in json.loads(pack.partition("\n")[0])["notice"]
    assert not facts_in(pack_of(tmp_path, "magic", lines(*others)), "Séance Spark")


def test_passcodes_of_every_artwork_get_one_name(tmp_path, monkeypatch):
    monkeypatch.setattr(bulk, "PIECE", 150)  # so that cards straddle the pieces that are read
    cards = [
        {
            "id": 10_000 + n,
            "name": f"Imp {n}",
            "type": "Effect Monster",
            "card_images": [{"id": 20_000 + n}],
        }
        for n in range(30)
    ]
    pack = pack_of(tmp_path, "yugioh", json.dumps({"data": cards}).encode())
    reply = answer({"ask": "decklist", "text": "#main\n10029\n00020029\n99999", "pack": pack})
    assert (reply["copies"], reply["facts"]) == (
        {"Imp 29": 2, "99999": 1},
        {"Imp 29": {"types": ["Monster"]}},
    )
    assert reply["codes"]["Imp 29"] == "10029"
    assert '"99999"' in reply["notes"][0]


def test_a_bare_hearthstone_code_gets_names_and_costs(tmp_path):
    def entity(number, name, tags):
        values = "".join(f'<Tag enumID="{key}" value="{value}"/>' for key, value in tags.items())
        return f'<Entity ID="{number}"><Tag enumID="185"><enUS>{name}</enUS></Tag>{values}</Entity>'

    entities = entity(300, "Wisp Kin", {202: 4, 321: 1}) + entity(5, "Frost Nip", {202: 5, 48: 2})
    pack = pack_of(tmp_path, "hearthstone", f"<CardDefs>{entities}</CardDefs>".encode())
    # One of 300 and two of 5, with one of 5 in the sideboard of 300.
    request = {"ask": "decklist", "text": "AAECAf0EAawCAQUAAQEFrAIAAA=="}
    bare, named = answer(request), answer(request | {"pack": pack})
    assert (bare["copies"], bare["wants_pack"]) == ({"300": 1, "5": 2}, "hearthstone")
    assert (named["copies"], named["wants_pack"]) == ({"Wisp Kin": 1, "Frost Nip": 2}, None)
    assert named["facts"]["Wisp Kin"] == {"types": ["Minion"], "cost": "0"}
    assert [(card["name"], card["part"]) for card in named["left_out"]] == [
        ("Frost Nip", "sideboard")
    ]


def test_a_failed_download_leaves_the_last_pack_whole(tmp_path, capsys):
    served, packs = tmp_path / "served", tmp_path / "packs"
    served.mkdir()
    cards = lines(*(entry(f"Imp {n}", "B", "Creature") for n in range(200)))
    with Site(served) as server:
        (served / "bulk-data").write_text(json.dumps({"jsonl_download_uri": server.url + "cards"}))
        (served / "cards").write_bytes(gzip.compress(cards))
        command = [f"magic={server.url}bulk-data"]
        assert main(command, packs) == 0
        whole = (packs / "magic.txt").read_bytes()
        assert facts_in(whole.decode(), "Imp 199") == {"types": ["Creature"], "cost": "B"}
        assert main([f"magic={server.url}cards"], packs) == 0  # a mirror of the file itself
        assert (packs / "magic.txt").read_bytes() == whole

        for broken in (
            gzip.compress(cards)[:-20],
            cards[:-20],
            b"",
            b"<html>",
            b'{"error": 1}',
            None,
        ):
            (served / "cards").write_bytes(broken) if broken is not None else (
                served / "cards"
            ).unlink()
            assert main(command, packs) == 1
            assert "The last pack stays." in capsys.readouterr().err
            assert [file.read_bytes() for file in packs.iterdir()] == [whole]

        # Cut at the end of a line, only the promised length gives it away.
        (served / "cards").write_bytes(cards)
        server.headers["Content-Length"] = len(cards) + 1_000
        assert main([f"yugioh={server.url}cards"], packs) == 1
        assert "1,000 bytes short" in capsys.readouterr().err

    add_packs(tmp_path / "site", packs)
    index = json.loads((tmp_path / "site/packs/index.json").read_text())
    assert (tmp_path / "site/packs" / index["magic"]["path"]).read_bytes() == whole
    assert index["magic"]["size"] == len(whole)


def test_a_damaged_pack_is_refused():
    error = answer({"ask": "decklist", "text": "1 Imp", "pack": '{"version": 2}\nimp'})["error"]
    assert (error["field"], "version 1 card pack" in error["message"]) == ("pack", True)
