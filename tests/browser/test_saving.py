"""Saving, renaming, deleting, exporting and importing, and what happens when storage fails."""

import json
import re

import pytest
from playwright.sync_api import expect

from support.browsing import address, follow, go_back, reload
from support.deck_page import paste_list, use_list

SPOT = "/equity?p=QQ+&p=AcKd&board=9s5d2c"
DRAW = "/draw?deck=20&copies=2&draws=5&want=1"
KEY = "card-odds:saved:"
FILL_STORAGE = """() => {
    for (let size = 1 << 22, key = 0; size; ) {
        try { localStorage.setItem(`filler${key++}`, "x".repeat(size)); } catch { size >>= 1; }
    }
}"""
BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Access is denied", "SecurityError"); },
})"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def save(page, name, opener="Save"):
    button(page, opener).click()
    page.get_by_label("Name", exact=True).fill(name)
    page.keyboard.press("Enter")


def saved_names(page):
    if not page.get_by_role("dialog").count():
        button(page, "Saved").click()
    return page.locator(".saved-name")


def exported(page):
    with page.expect_download() as download:
        button(page, "Export all").click()
    return download.value.path().read_text("utf-8")


def import_file(page, content):
    file = {"name": "mine.json", "mimeType": "application/json", "buffer": content}
    page.get_by_role("dialog").locator("input[type=file]").set_input_files(file)


def backup(*items, version=1):
    return json.dumps({"format": "card-odds-saved", "version": version, "items": items})


def spot(name, value=SPOT):
    return {"kind": "spot", "name": name, "value": value}


def test_a_spot_is_saved_renamed_deleted_and_brought_back(visit, axe):
    page = visit(SPOT, width=360)
    save(page, "Queens")
    follow(page, "/equity")
    reload(page)
    expect(saved_names(page)).to_have_text(["Queens"])
    button(page, "Rename Queens").click()
    page.get_by_label("New name").fill("Ladies")
    axe(page)
    page.keyboard.press("Enter")
    button(page, "Delete Ladies").click()
    expect(saved_names(page)).to_have_count(0)
    button(page, "Undo").click()
    expect(saved_names(page)).to_have_text(["Ladies"])
    button(page, "Undo last rename").click()
    page.get_by_role("link", name="Queens").click()
    expect(page.get_by_label("Player 1", exact=True)).to_have_value("QQ+")


def test_a_saved_range_fills_a_seat(visit):
    page = visit(SPOT)
    button(page, "More").first.click()
    save(page, "Big pairs", opener="Save range")
    page.get_by_label("Player 1", exact=True).fill("JJ+")
    button(page, "Saved ranges").click()
    button(page, "Big pairs").click()
    expect(page.get_by_label("Player 1", exact=True)).to_have_value("QQ+")


def test_a_deck_is_saved_among_decks(visit):
    page = visit("/deck")
    save(page, "Burn")
    expect(saved_names(page)).to_have_text(["Burn"])
    expect(page.get_by_role("dialog").get_by_role("heading", level=3)).to_have_text(["Decks"])


def test_a_name_is_required_and_never_overwrites(visit):
    page = visit(SPOT)
    save(page, "  ")
    expect(page.get_by_label("Name", exact=True)).to_have_accessible_description("Give it a name.")
    page.keyboard.press("Escape")
    save(page, "Same")
    save(page, "Same")
    expect(saved_names(page)).to_have_text(["Same", "Same (2)"])


def test_names_stay_text(visit):
    page = visit(SPOT)
    names = ["<img src=x onerror=alert(1)>", "=1+1"]
    for name in names:
        save(page, name)
        expect(page.get_by_role("status").last).to_contain_text(name)
    expect(saved_names(page)).to_have_text(names)
    assert page.locator("img").count() == 0


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_an_export_imports_once(visit, encoding):
    page = visit(SPOT)
    name = "Zoë\u2019s €5 game"
    save(page, name)
    saved_names(page)
    content = exported(page).encode(encoding)
    button(page, f"Delete {name}").click()
    import_file(page, content)
    expect(saved_names(page)).to_have_text([name])
    import_file(page, content)
    expect(page.get_by_text("Imported 0 items. 1 was here already.")).to_be_visible()


def test_an_import_keeps_what_is_here_and_names_what_it_left_out(visit):
    page = visit(SPOT)
    save(page, "Mine")
    saved_names(page)
    content = backup(spot("Mine", "/flop"), spot("Script", "javascript:alert(1)")).encode()
    import_file(page, content)
    expect(page.get_by_text("Left out 1 damaged item (number 2 in the file).")).to_be_visible()
    import_file(page, content)
    expect(page.get_by_text("1 was here already.")).to_be_visible()
    expect(saved_names(page)).to_have_text(["Mine", "Mine (2)"])


def test_files_that_cannot_be_imported_say_why_and_change_nothing(visit, dist):
    page = visit(SPOT)
    saved_names(page)
    for content, says in [
        (backup(spot("New"), version=2).encode(), "is from a newer version"),
        (backup(spot("Cut")).encode()[:-9], "is cut short"),
        (b"AA,KK", "is not a file that Card Odds exported"),
        ((dist / "icons/icon-180.png").read_bytes(), "is not a text file"),
        (b"", "is empty"),
    ]:
        import_file(page, content)
        expect(page.get_by_text(f'"mine.json" {says}')).to_be_visible()
    expect(saved_names(page)).to_have_count(0)


def test_damaged_and_newer_entries_are_kept_and_exported(visit):
    page = visit(SPOT)
    unreadable = {"a": '{"version":1,"kind":"sp', "b": json.dumps({"version": 2, "new": True})}
    for key, text in unreadable.items():
        page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY + key, text])
    save(page, "Sound")
    expect(saved_names(page)).to_have_text(["Sound"])
    expect(page.get_by_text("This entry is damaged.")).to_be_visible()
    expect(page.get_by_text("Saved by a newer version")).to_be_visible()
    assert set(json.loads(exported(page))["unreadable"]) == set(unreadable.values())


@pytest.mark.parametrize("trouble", ["is full", "blocks storage"])
def test_what_storage_refuses_can_still_be_exported(visit, trouble):
    page = visit(SPOT, script=BLOCK_STORAGE if trouble == "blocks storage" else "")
    if trouble == "is full":
        page.evaluate(FILL_STORAGE)
    save(page, "Precious")
    expect(page.get_by_role("status").last).to_contain_text(trouble)
    expect(saved_names(page)).to_have_text(["Precious"])
    expect(page.get_by_text("Not stored")).to_be_visible()
    assert json.loads(exported(page))["items"] == [spot("Precious")]


def test_full_storage_warns_before_leaving_and_takes_the_item_once_there_is_room(visit):
    page = visit(SPOT)
    save(page, "Old, and with a longer name")
    page.evaluate(FILL_STORAGE)
    save(page, "New")
    with page.expect_event("dialog") as warning:
        page.close(run_before_unload=True)
    assert warning.value.type == "beforeunload"
    warning.value.dismiss()
    saved_names(page)
    button(page, "Delete Old, and with a longer name").click()
    reload(page)
    expect(saved_names(page)).to_have_text(["New"])


def test_two_tabs_keep_each_others_work(visit):
    first, second = visit(SPOT), visit(SPOT)
    save(first, "One")
    expect(saved_names(first)).to_have_text(["One"])
    save(second, "Two")
    expect(saved_names(first)).to_have_text(["One", "Two"])
    expect(first.get_by_text("Another tab changed this list.")).to_be_visible()

    saved_names(second)
    button(second, "Rename One").click()
    second.get_by_label("New name").fill("Kept")
    second.keyboard.press("Enter")
    expect(saved_names(first)).to_have_text(["Kept", "Two"])
    button(first, "Undo last save").click()
    expect(first.get_by_text("Another tab has changed that since")).to_be_visible()
    expect(saved_names(first)).to_have_text(["Kept", "Two"])


def stored(page):
    items = page.evaluate(
        f"() => Object.entries(localStorage).filter(([k]) => k.includes('{KEY}'))"
    )
    return {item["name"]: item["value"] for item in (json.loads(text) for _, text in items)}


def set_copies(page, copies):
    page.get_by_role("textbox").nth(1).fill(str(copies))
    expect(page).to_have_url(re.compile(f"copies={copies}&"))


def test_two_tabs_that_update_one_item_both_keep_their_work(visit):
    first = visit(DRAW)
    save(first, "Two")
    second, third = visit(DRAW), visit(DRAW)
    for copies, page in enumerate((first, second, third), 3):
        set_copies(page, copies)
    button(third, "Save").click()  # open before the first tab updates

    button(first, "Save").click()
    button(first, 'Update "Two"').click()
    button(second, "Save").click()
    expect(second.get_by_role("dialog")).to_contain_text('Another tab has changed "Two"')
    expect(button(second, 'Update "Two"')).to_have_count(0)
    button(third, 'Update "Two"').click()
    expect(third.get_by_text('Saved as "Two (2)"')).to_be_visible()
    kept = {"Two": DRAW.replace("copies=2", "copies=3"), "Two (2)": DRAW.replace("s=2", "s=5")}
    assert stored(third) == kept


def test_the_open_item_outlasts_a_reload_and_an_undone_update(visit):
    page = visit(DRAW)
    save(page, "Two")
    set_copies(page, 3)
    reload(page)
    for _ in range(2):
        button(page, "Save").click()
        button(page, 'Update "Two"').click()
        assert "copies=3" in stored(page)["Two"]
        page.get_by_role("status").get_by_role("button", name="Undo").click()
    assert stored(page) == {"Two": DRAW}


def test_update_is_not_offered_for_an_unrelated_question(visit):
    page = visit("/deck?list=1&card=20:Plains&card=20:Mountain&card=20:Boros%20Charm")
    save(page, "Boros")
    for text, offers in (("22 Plains\n18 Mountain\n20 Shock", 1), ("20 Island\n40 Opt", 0)):
        paste_list(page, text)
        use_list(page)
        button(page, "Save").click()
        expect(page.get_by_label("Name", exact=True)).to_be_visible()
        expect(button(page, 'Update "Boros"')).to_have_count(offers)
        button(page, "Cancel").click()

    follow(page, DRAW)
    save(page, "Two")
    follow(page, "/draw?deck=99&copies=1&draws=7")
    expect(page.get_by_role("textbox").first).to_have_value("99")
    button(page, "Save").click()
    expect(page.get_by_role("dialog")).to_contain_text("Safari may clear")
    expect(button(page, 'Update "Two"')).to_have_count(0)


def test_the_open_item_goes_with_its_place_in_the_tabs_history(visit, site):
    page = visit(DRAW)
    save(page, "Two")
    set_copies(page, 3)
    address(page)  # as `reload` does
    page.goto(site.url + "blank.html")
    page.goto(f"{site.url}#/draw?deck=99&copies=1&draws=7")
    button(page, "Save").click()
    expect(page.get_by_label("Name", exact=True)).to_be_visible()
    expect(button(page, 'Update "Two"')).to_have_count(0)
    for _ in range(2):
        go_back(page)
    for tab in ("Deck lab", "One card"):
        page.get_by_role("link", name=tab, exact=True).click()
        expect(page.get_by_role("link", name=tab, exact=True)).to_have_attribute(
            "aria-current", "page"
        )
    button(page, "Save").click()
    expect(button(page, 'Update "Two"')).to_be_visible()


def test_saving_asks_for_lasting_storage(visit):
    page = visit(DRAW)
    page.evaluate("() => { window.asked = 0; navigator.storage.persist = async () => ++asked; }")
    assert page.evaluate("asked") == 0
    save(page, "Two")
    assert page.evaluate("asked") == 1
