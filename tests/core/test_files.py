"""Bytes to text, zips, and the session that the page's worker holds."""

import io
import struct
import zipfile
from pathlib import Path

import pytest

import cardodds
from cardodds import api
from cardodds.asks.histories import held_session
from cardodds.cli import main
from cardodds.poker.histories import files
from cardodds.poker.histories.formats.parts.block import LONGEST_HAND
from cardodds.poker.histories.hands import in_steps
from cardodds.poker.histories.split import split
from cardodds.steps import finish
from support.case_files import FOLDER

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
HAND = (FOLDER / "hands/stars_side_pots.txt").read_text("utf-8-sig")
ROOMS = {path.name: path.read_text("utf-8") for path in (FOLDER / "rooms").iterdir()}


def file_text(data):
    return cardodds.answer({"ask": "file_text", "file": "a.txt", "bytes": data})


def zipped(entries, method=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as archive:
        for name, content in entries.items():
            archive.writestr(name, content)
    return data.getvalue()


def fed(name, data, size=10**9):
    """The report that the page would put together, and the session that it came from."""
    session, rows = held_session.HeldSession({"hero": ""}), {}
    for start in range(0, len(data), size):
        piece = {"file": name, "bytes": data[start : start + size]}
        work = session.feed(piece | {"more": start + size < len(data)})
        while work:
            reply = finish(work)
            for row in reply["hands"]:
                rows[row["key"]] = row | session.hand({"batch": reply["batch"], "key": row["key"]})
            work = None if reply["ended"] else session.go_on({})
    return finish(session.totals({})) | {"hands": list(rows.values())}


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_a_file_reads_the_same_in_every_encoding(encoding):
    text = "4 Pokémon Catcher\r\n1 Lim-Dûl’s Vault\r\n"
    assert file_text(text.encode(encoding)) == {"text": text}


def test_a_list_with_a_terminals_colours_is_text():
    text = "\x1b[32m4 Pokémon Catcher\x1b[0m\n"
    assert file_text(text.encode()) == {"text": text}


def test_a_picture_is_refused_by_name():
    picture = b"\x89PNG\r\n\x1a\n" + bytes(range(256))
    assert '"a.txt" is not a text file' in file_text(picture)["error"]["message"]
    reply = fed("May.zip", zipped({"a.png": picture, "b.txt": HAND}))
    assert (reply["count"], reply["unread"][0]["file"]) == (1, "May.zip/a.png")


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("between", ["\0", "\0" * 4001])
@pytest.mark.parametrize("hero", ["René", "Rene"])
def test_nuls_between_hands_do_not_hide_them(encoding, between, hero):
    text = (HAND + between + HAND.replace("#7001", "#7002")).replace("René", hero)
    for read in (cardodds.history, cardodds.session):
        assert [hand["hero"] for hand in read(text.encode(encoding))["hands"]] == [hero, hero]


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_first_accent_may_come_in_a_later_piece(encoding):
    data = (ROOMS["888.txt"].ljust(3000) + "\n" + HAND).encode(encoding)
    assert fed("a.txt", data, 2500)["hands"][1]["hero"] == "René"


def test_the_first_accent_may_be_cut_between_two_pieces():
    data = (ROOMS["888.txt"] + "\n" + HAND).encode()
    cut = next(at for at, byte in enumerate(data) if byte > 127) + 1
    assert fed("a.txt", data, cut) == fed("a.txt", data)


@pytest.mark.parametrize(("size", "encoding"), [(977, "utf-16"), (70_001, "utf-8")])
def test_a_file_gives_the_same_report_in_pieces(size, encoding, monkeypatch):
    monkeypatch.setattr(held_session, "ROWS_A_REPLY", 5)
    quiet = ("888.txt", "ohh.ohh", "partypoker_old.txt", "wpn_old.txt", "pokernow_two_hands.csv")
    heading, _, game = ROOMS["ipoker.xml"].removesuffix("</session>\n").partition(" <game ")
    games = "".join(f" <game {game}".replace("8343601928", str(n)) for n in range(40))
    text = "\n".join([HAND, heading + games, "stray", *map(ROOMS.get, quiet), HAND])
    text = text.replace("\n", "\r\n")
    whole = cardodds.answer({"ask": "session", "text": text, "with_text": True})
    assert (len(whole["hands"]), whole["left_out"]["repeated"]) == (48, 1)
    assert fed("", text.encode(encoding), size) == whole


def with_stated_size(data, size):
    at = data.index(b"PK\1\2") + 24
    return data[:at] + struct.pack("<I", size) + data[at + 4 :]


TWO_FILES = {"a.txt": HAND, "b.txt": ROOMS["888.txt"]}
BAD_ZIPS = {
    "a changed byte": zipped(TWO_FILES, zipfile.ZIP_STORED).replace(b"blind $1", b"blind $2"),
    "cut short": zipped(TWO_FILES)[:-300],
    "a name that is no text": zipped({"é.txt": HAND}).replace("é".encode(), b"\xff\xfe"),
    "an unusual method": zipped(TWO_FILES, zipfile.ZIP_LZMA),
    "far larger than it says": with_stated_size(zipped({"a.txt": HAND + " " * 10**7}), 2000),
}


@pytest.mark.parametrize("fault", BAD_ZIPS)
def test_a_damaged_zip_is_refused_by_the_page_and_the_command(fault, tmp_path, capsys):
    with pytest.raises(cardodds.InputError, match=r"May\.zip.* [Uu]nzip it"):
        fed("May.zip", BAD_ZIPS[fault], 500)
    (path := tmp_path / "May.zip").write_bytes(BAD_ZIPS[fault])
    assert main(["session", str(path)]) == 2
    assert "May.zip" in capsys.readouterr().err


def test_a_zip_that_is_too_large_is_refused_before_it_is_unpacked(tmp_path):
    data = with_stated_size(zipped(TWO_FILES), files.MOST_BYTES)
    (path := tmp_path / "May.zip").write_bytes(data)
    for read in (lambda: fed("May.zip", data), lambda: cardodds.session(Path(path))):
        with pytest.raises(cardodds.InputError, match="over 500,000,000 bytes"):
            read()


def test_a_file_without_hands_is_named_however_long_its_path(tmp_path):
    (notes := tmp_path / "notes.txt").write_text("Buy milk")
    with pytest.raises(cardodds.InputError, match=r'"notes\.txt" holds no hand'):
        cardodds.session(notes)


def test_a_zip_may_start_its_names_with_a_dot_and_a_slash():
    data = zipped({"./": "", "./a.txt": HAND, "./.hidden": HAND, "__MACOSX/a.txt": "junk"})
    reply = fed("May.zip", data, 100)
    assert [hand["file"] for hand in reply["hands"]] == ["May.zip/a.txt"]
    assert (reply["unread"], reply["left_out"]["repeated"]) == ([], 0)


def test_no_step_takes_in_much_text_that_is_no_hand():
    text = "#\n" * 200_000 + HAND
    sizes = [sum(len(one.block.body) for one in step) for step in in_steps(split(text))]
    assert max(sizes) <= 2 * LONGEST_HAND
    assert len(finish(api.work({"ask": "history", "text": text}))["hands"]) == 1
