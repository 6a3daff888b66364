"""The one undo history, double taps, and messages that keep clear of controls."""

import re

from playwright.sync_api import expect

from support.browsing import double_tap, follow, in_one_moment, reload, settle

DRAW = "/draw?deck=40&copies=3&draws=5&want=1"
CTRL = 2  # among the modifiers of a DevTools key event


def field(page, label):
    return page.get_by_label(label, exact=True)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True).first


def save(page, name):
    button(page, "Save").click()
    field(page, "Name").fill(name)
    page.keyboard.press("Enter")


def test_each_action_is_one_step_and_a_run_of_typing_is_one_action(visit):
    page = visit(DRAW)
    deck = field(page, "Deck size")
    with in_one_moment(page):
        deck.press("End")
        deck.press_sequentially("00")
    for _ in range(2):
        button(page, "Deck size: one more").click()
    for size in ("4001", "4000", "40", "40"):
        page.keyboard.press("Control+z")
        expect(deck).to_have_value(size)
    expect(button(page, "Undo edit")).to_be_disabled()
    button(page, "Redo edit").click()
    expect(page).to_have_url(re.compile("deck=4000&"))
    deck.fill("60")
    expect(button(page, "Redo edit")).to_be_disabled()
    deck.press("Control+z")
    expect(deck).to_have_value("4000")


def test_the_history_outlasts_a_change_of_tool_and_covers_an_opened_link(visit):
    page = visit(DRAW)
    field(page, "Deck size").fill("41")
    for tab in ("Equity", "One card"):
        link = page.get_by_role("link", name=tab, exact=True)
        link.click()
        expect(link).to_have_attribute("aria-current", "page")
    expect(field(page, "Deck size")).to_have_value("41")
    follow(page, "/draw?deck=99&copies=1&draws=7")
    expect(field(page, "Deck size")).to_have_value("99")
    for size in ("41", "40"):
        button(page, "Undo edit").click()
        expect(field(page, "Deck size")).to_have_value(size)


def test_ctrl_z_works_on_the_keyboards_of_other_languages(visit):
    page = visit(DRAW)
    field(page, "Deck size").fill("41")
    keyboard = page.context.new_cdp_session(page)
    for letter, place, latin, size in (
        ("я", "KeyZ", "Z", "40"),  # Russian
        ("н", "KeyY", "Y", "41"),
        ("z", "KeyY", "Z", "40"),  # German
    ):
        key = {"key": letter, "code": place, "windowsVirtualKeyCode": ord(latin)}
        keyboard.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "modifiers": CTRL, **key})
        expect(field(page, "Deck size")).to_have_value(size)


def test_ctrl_z_in_a_draft_or_the_saved_list_leaves_the_question_alone(visit):
    page = visit(DRAW)
    field(page, "Deck size").fill("41")
    button(page, "Save").click()
    field(page, "Name").fill("Mine")
    field(page, "Name").press("Control+z")
    field(page, "Name").fill("Mine")
    page.keyboard.press("Enter")
    button(page, "Saved").click()
    button(page, "Delete Mine").click()
    page.keyboard.press("Control+z")
    expect(page.locator(".saved-name")).to_have_text(["Mine"])
    expect(field(page, "Deck size")).to_have_value("41")


def test_a_choice_that_changes_nothing_offers_no_undo_of_an_earlier_edit(visit):
    page = visit("/flop?hand=AA")
    page.locator(".hand-range").click()
    starts = page.get_by_label("Starting range for")
    expect(starts.locator("optgroup option").first).to_be_attached()
    for offers in (1, 0):
        starts.dispatch_event("pointerdown")
        starts.select_option(index=1)
        expect(page.locator(".toast")).to_contain_text("model-written")
        expect(page.locator(".toast").get_by_role("button", name="Undo")).to_have_count(offers)


def test_a_double_tap_deletes_one_item_and_steps_a_number_twice(visit):
    page = visit(DRAW, width=390, height=600, touch=True)
    double_tap(page, button(page, "Deck size: one more"))
    expect(field(page, "Deck size")).to_have_value("42")
    for name in "ABCDEFGHIJKL":
        item = f'{{"version":1,"kind":"deck","name":"{name}","value":"/draw"}}'
        page.evaluate("([k, v]) => localStorage.setItem(k, v)", [f"card-odds:saved:{name}", item])
    reload(page)
    button(page, "Saved").tap()
    double_tap(page, button(page, "Delete B"))
    expect(page.locator(".saved-name")).to_have_text(list("ACDEFGHIJKL"))


def test_a_message_keeps_clear_of_the_control_that_caused_it_and_of_the_footer(visit):
    page = visit(DRAW, width=390, height=500, touch=True)
    copy = button(page, "Copy link")
    settle(page)
    copy.evaluate("(button) => button.scrollIntoView({ block: 'end' })")
    copy.tap()
    message = page.locator(".toast")
    expect(message).to_contain_text("Copied the link.")
    for control in (copy, page.get_by_role("link", name="Licences")):
        box = control.bounding_box()
        assert box["y"] + box["height"] <= message.bounding_box()["y"] + 1
        page.evaluate("() => scrollTo(0, 1e6)")


def test_a_message_goes_when_its_time_is_up_unless_it_is_in_use(visit):
    page = visit(DRAW)
    button(page, "Copy link").click()
    message = page.locator(".toast")
    message.get_by_role("button").focus()
    page.evaluate("() => expireMessage()")
    expect(message).to_be_visible()
    field(page, "Deck size").click()
    page.evaluate("() => expireMessage()")
    expect(message).to_have_count(0)


def test_an_error_out_of_sight_is_repeated_at_the_answer(visit):
    page = visit("/draw?deck=forty&copies=3&draws=5", width=390, height=260)
    answer = page.get_by_role("region", name="Answer")
    expect(answer).to_contain_text("No answer yet.")
    page.evaluate("() => scrollTo(0, 1e6)")
    expect(answer).to_contain_text('"forty"')
    button(page, "Go to the field").click()
    expect(field(page, "Deck size")).to_be_focused()


def test_a_saved_question_can_be_updated_after_a_reload(visit):
    page = visit(DRAW)
    save(page, "Burn")
    reload(page)
    field(page, "Deck size").fill("61")
    button(page, "Save").click()
    button(page, 'Update "Burn"').click()
    button(page, "Saved").click()
    expect(page.locator(".saved-name")).to_have_attribute("href", re.compile("deck=61&"))
