"""The range editor, worked as a player would in the equity tool."""

import re

import pytest
from playwright.sync_api import expect

from support.browsing import address, double_tap, in_one_moment, settle, tap, until
from support.equity_page import button, copied, middle, swipe, undo


class Editor:
    def __init__(self, page):
        self.page = page
        if "&p=&" in address(page) + "&":
            page.get_by_role("button", name="Range editor for Player 2").click()
        self.box = page.get_by_role("group", name="Range of Player 2")
        self.field = page.get_by_role("textbox", name="Player 2", exact=True)
        self.status = self.box.get_by_role("status")
        self.notes = self.box.get_by_role("list", name="How the text was read")

    def button(self, name):
        return self.box.get_by_role("button", name=name, exact=True)

    def cell(self, name):
        return self.box.locator(f'td[aria-label^="{name},"]')

    def point(self, name):
        self.box.get_by_role("grid").scroll_into_view_if_needed()
        return middle(self.cell(name))

    def drag(self, *names):
        settle(self.page)
        self.stroke(*names)

    def stroke(self, *names):
        """One mouse event for each named cell, as in a fast drag."""
        self.page.mouse.move(**self.point(names[0]))
        self.page.mouse.down()
        for name in names[1:]:
            self.page.mouse.move(**self.point(name))
        self.page.mouse.up()

    def reads(self, text):
        expect(self.field).to_have_value(text)

    def paste(self, text):
        self.page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
        self.field.select_text()
        self.page.keyboard.press("ControlOrMeta+v")

    def unfold(self):
        self.button("More").click()


@pytest.fixture
def edit(visit):
    def open_editor(text="", hero="AsKs", rest="&board=9h5d2c", **options):
        editor = Editor(visit(f"/equity?p={hero}&p={text}{rest}", **options))
        expect(editor.status).to_have_attribute("aria-busy", "false")
        settle(editor.page)
        return editor

    return open_editor


def test_a_drag_paints_and_its_first_cell_decides_whether_to_erase(edit):
    editor = edit()
    expect(editor.status).to_have_text("No hands chosen, so this player gets a random hand")
    editor.drag("AA", "77")
    editor.reads("77+")
    expect(editor.status).not_to_contain_text("random")
    editor.drag("AQs", "A9s", "A6s")
    editor.reads("77+,AQs-A6s")
    editor.drag("A8s", "A2s")
    editor.reads("77+,AQs-A9s")
    undo(editor.page).click()
    editor.reads("77+,AQs-A6s")
    undo(editor.page).click()
    editor.reads("77+")
    button(editor.page, "Redo edit").click()
    editor.reads("77+,AQs-A6s")
    expect(editor.cell("A6s")).to_have_accessible_name("A6s, 4 of 4 combos, 3 live")
    editor.field.fill("22")
    editor.unfold()
    editor.button("Clear").dblclick()
    for text in ("", "22", "77+,AQs-A6s"):
        editor.reads(text)
        undo(editor.page).click()


def test_the_answer_follows_the_drag_before_it_ends(edit, ask):
    editor = edit()
    editor.page.mouse.move(**editor.point("AA"))
    editor.page.mouse.down()
    for cell, text in (("KK", "KK+"), ("TT", "TT+")):
        editor.page.mouse.move(**editor.point(cell))
        reply = ask({"ask": "equity", "players": ["AsKs", text], "board": "9h5d2c"})
        answer = editor.page.get_by_role("region", name="Answer")
        expect(answer).to_contain_text(f"{reply['players'][0]['equity']:.2%}")


def test_half_a_term_is_an_error_only_once_the_typing_pauses(edit):
    editor = edit("AA")
    editor.field.evaluate("""(field) => {
        let typed;
        field.addEventListener("beforeinput", () => { typed = performance.now(); });
        window.waited = new Promise((resolve) => {
            const note = () => field.ariaInvalid === "true" && resolve(performance.now() - typed);
            new MutationObserver(note).observe(field, { attributes: true });
        });
    }""")
    editor.field.press("End")
    editor.page.keyboard.type(",KQz")
    assert editor.page.evaluate("() => waited") > 500


def test_an_error_does_not_move_the_grid_under_a_stroke(edit):
    editor = edit(hero="AsAh", rest="&board=Ad5d2c")
    start, end = editor.point("AA"), editor.point("KK")
    editor.page.mouse.move(**start)
    editor.page.mouse.down()  # no AA is live
    expect(editor.page.get_by_role("region", name="Answer")).to_contain_text("No answer yet")
    assert editor.point("KK") == end
    editor.page.mouse.up()
    expect(editor.field).to_have_attribute("aria-invalid", "true")


def test_paint_from_before_python_started_is_added_to_the_text(new_context, site):
    context = new_context(service_workers="block")
    context.route("**/*.wasm", lambda route: None)  # held until the route is removed
    page = context.new_page()
    with context.expect_event("request", lambda request: request.url.endswith(".wasm")):
        page.goto(f"{site.url}#/equity?p=AsKs&p=AQs")
    editor = Editor(page)
    editor.stroke("JJ", "99")
    expect(editor.cell("TT")).to_have_accessible_name("TT, 6 of 6 combos")
    editor.reads("AQs")
    context.unroute_all()
    editor.reads("JJ-99,AQs")


def test_a_swipe_scrolls_past_the_grid_and_sliders_and_a_drag_paints(edit, axe):
    editor = edit("QQ", width=360, height=560, touch=True)
    page = editor.page
    editor.unfold()
    settle(page)
    weight = page.get_by_role("slider", name="Weight")
    for control in (weight, editor.cell("88"), editor.box.get_by_role("slider", name="To top")):
        control.evaluate("(control) => control.scrollIntoView({ block: 'end' })")
        before, start = page.evaluate("() => scrollY"), middle(control)
        swipe(page, start, {"x": start["x"] + 8, "y": start["y"] - 70})
        until(page, f"() => scrollY > {before}")
    expect(weight).to_have_value("100")
    editor.reads("QQ")

    editor.cell("88").evaluate("(cell) => cell.scrollIntoView({ block: 'center' })")
    scrolled = page.evaluate("() => scrollY")
    swipe(page, *(middle(editor.cell(name)) for name in ("K9o", "T9o", "T7o")))
    editor.reads("QQ,K9o,Q9o,J9o,T7o+")
    swipe(page, *(middle(editor.cell(name)) for name in ("A5o", "A8o")), rest=0.5)
    editor.reads("QQ,A8o-A5o,K9o,Q9o,J9o,T7o+")
    assert page.evaluate("() => scrollY") == scrolled
    tap(editor.cell("77"))
    editor.reads("QQ,77,A8o-A5o,K9o,Q9o,J9o,T7o+")
    settle(page)
    weight.evaluate("(slider) => slider.scrollIntoView({ block: 'center' })")
    start = middle(weight)
    swipe(page, start, {"x": 0, "y": start["y"]})
    expect(weight).to_have_value("5")
    assert page.evaluate("() => document.documentElement.scrollWidth") <= 360
    axe(page)


def test_the_keyboard_paints_with_a_weight_and_undoes(edit):
    editor = edit()
    keyboard = editor.page.keyboard
    editor.page.get_by_role("slider", name="Weight").fill("50")
    editor.cell("AA").focus()
    for key in ("ArrowRight", "Space"):
        keyboard.press(key)
    editor.reads("AKs:0.5")
    keyboard.press("Shift+End")
    editor.reads("A2s+:0.5")
    expect(editor.cell("A2s")).to_be_focused()
    for key in ("Home", "Shift+ArrowDown"):
        keyboard.press(key)
    editor.reads("AA:0.5,A2s+:0.5,AKo:0.5")
    keyboard.press("ControlOrMeta+z")
    editor.reads("A2s+:0.5")


def test_a_click_with_no_pointer_paints_as_from_a_screen_reader(edit):
    editor = edit()
    editor.cell("JJ").dispatch_event("click")
    editor.reads("JJ")


def test_suits_are_chosen_within_a_cell_and_blockers_show(edit, axe):
    editor = edit("AA,KK")
    expect(editor.status).to_have_text("6 live of 12 combos · 0.90% of hands")
    expect(editor.cell("AA")).to_have_attribute("data-figure", "3/6")
    button(editor.page, "Suits").click()
    editor.cell("AQs").click()
    editor.button("ace of hearts queen of hearts 0%").click()
    editor.reads("KK+,AhQh")
    expect(editor.button("ace of spades queen of spades blocked")).to_be_visible()
    axe(editor.page)


def test_a_paste_of_each_dialect_fills_the_grid(edit):
    editor = edit()
    dialects = {
        "JJ+,AQs+\nKQo": ("KQo", "12 of 12 combos, 9 live"),
        "100:AA,80:QQ,JJ": ("JJ", "6 of 6 combos, weight 80%"),
        "#Range0#AA,QQ:0.25": ("QQ", "6 of 6 combos, weight 25%"),
        "QhQd: 0.5,JhJd: 1": ("QQ", "1 of 6 combos, weight 50%"),
        "[35.0]QQ,JJ[/35.0],TT": ("QQ", "6 of 6 combos, weight 35%"),
        "QQ:0,75; JJ": ("QQ", "6 of 6 combos, weight 75%"),
        "Qh?": ("QJo", "3 of 12 combos"),
        "0 " * 1325 + "0.4": ("AA", "1 of 6 combos, weight 40%, 0 live"),
    }
    for text, (name, words) in dialects.items():
        editor.paste(text)
        expect(editor.cell(name)).to_have_accessible_name(f"{name}, {words}")


def test_guesses_are_noted_and_a_bad_term_is_marked_and_kept(edit, axe):
    editor = edit("QJs+")
    expect(editor.notes).to_contain_text("connectors from QJs up to AKs")
    editor.unfold()
    expect(editor.box).to_contain_text("Read as AKs,KQs,QJs")
    text = "𝐀𝐀," + "KK," * 30 + "KQz,JJ"
    editor.field.fill(text)
    expect(editor.box.locator("mark")).to_have_text("KQz")
    editor.cell("22").click()
    editor.button("Go to the unreadable term").click()
    expect(editor.box.locator("textarea")).to_be_focused()
    editor.reads(text)
    axe(editor.page)
    editor.page.keyboard.type("KQo")
    editor.reads(text.replace("KQz", "KQo"))


def test_files_are_opened_or_dropped_and_copied_out_in_three_forms(edit):
    editor = edit()
    page = editor.page
    dropped = page.evaluate_handle(
        "() => { const d = new DataTransfer(); d.items.add(new File(['88'], 'a.txt')); return d; }"
    )
    editor.box.dispatch_event("drop", {"dataTransfer": dropped})
    editor.reads("88")
    editor.unfold()
    contents = "100:AA,KK,\r\n50:AKs,AQs\r\n".encode("utf-16")
    file = {"name": "open.txt", "mimeType": "text/plain", "buffer": contents}
    editor.box.locator("input[type=file]").set_input_files(file)
    expect(editor.status).to_contain_text("20 combos")
    forms = {
        "plain text": "KK+,AQs+:0.5",
        "PioSOLVER": "AA,KK,AKs:0.5,AQs:0.5",
        "GTO+": "KK+,[50]AQs+[/50]",
    }
    for name, text in forms.items():
        editor.button(f"Copy as {name}").click()
        expect(page.get_by_text(f"Copied the range as {name}.")).to_be_visible()
        assert copied(page) == text


def test_a_file_of_several_ranges_offers_a_choice(edit):
    editor = edit("22")
    editor.unfold()
    contents = b"[Userdefined]\r\n.Opens\r\n..Early {TT+,AQs+}\r\n..Late {55+,A2s+}\r\n"
    file = {"name": "mine.hr", "mimeType": "text/plain", "buffer": contents}
    editor.box.locator("input[type=file]").set_input_files(file)
    choices = editor.page.get_by_role("dialog", name="Choose a range")
    expect(choices).to_contain_text("2 ranges")
    choices.get_by_role("button", name="Late").click()
    editor.reads("55+,A2s+")


def test_a_range_carries_to_the_flop_tool_and_back(edit):
    page = edit("TT+,AQs").page
    page.get_by_role("link", name="Flops", exact=True).click()
    button(page, "Use TT+,AQs").click()
    hand = page.get_by_role("textbox", name="Hand or range")
    expect(hand).to_have_value("TT+,AQs")
    hand.fill("65s,54s")
    expect(page.get_by_text("8 combos", exact=True)).to_be_visible()
    page.get_by_role("link", name="Equity", exact=True).click()
    button(page, "Use 65s,54s").first.click()
    expect(page.get_by_role("textbox", name="Player 1", exact=True)).to_have_value("65s,54s")


def test_the_slider_has_two_handles_and_names_its_ordering(edit, ask):
    editor = edit("10%25")
    low, high = (editor.box.get_by_role("slider", name=f"{end} top") for end in ("From", "To"))
    expect(high).to_have_value("10")
    name = ask({"ask": "range", "text": "", "detail": ["ordering"]})["ordering"]
    expect(editor.box.get_by_role("group", name=f"Top 10% by {name}")).to_be_visible()
    high.press("ArrowRight")
    editor.reads("11%")
    settle(editor.page)
    track = low.bounding_box()
    mouse, level = editor.page.mouse, track["y"] + track["height"] / 2
    mouse.move(track["x"] + 10, level)
    mouse.down()
    mouse.move(track["x"] + 10 + (track["width"] - 20) * 0.05, level, steps=3)
    mouse.up()
    editor.reads("5%-11%")
    expect(editor.cell("AA")).to_have_accessible_name("AA, not in the range")
    undo(editor.page).click()
    editor.reads("11%")


def test_the_slider_is_there_for_four_card_omaha_only(edit):
    editor = edit("2%25", "7s7h6s6h", "&board=9h5d2c3c4c&game=omaha")
    slider = editor.box.get_by_role("slider", name="To top")
    slider.press("ArrowRight")
    editor.reads("3%")
    expect(editor.status).to_contain_text("3.00% of hands")
    editor.page.get_by_role("combobox", name="Game").select_option("omaha5")
    expect(slider).to_have_count(0)


def test_short_deck_has_a_small_grid_and_presets_that_follow_the_brush(edit):
    editor = edit(rest="&board=9h7d6c&game=shortdeck")
    expect(editor.box.get_by_role("gridcell")).to_have_count(81)
    editor.unfold()
    for name in ("Pairs", "Suited aces", "Suited connectors"):
        editor.button(name).click()
    editor.reads("66+,A6s+,KQs,QJs,JTs,T9s,98s,87s,76s")
    editor.button("Pairs").click()
    editor.reads("A6s+,KQs,QJs,JTs,T9s,98s,87s,76s")
    editor.page.get_by_role("slider", name="Weight").fill("25")
    editor.button("Pairs").click()
    editor.reads("66+:0.25,A6s+,KQs,QJs,JTs,T9s,98s,87s,76s")


def test_omaha_examples_give_counts_and_sample_hands(edit, axe):
    editor = edit("KK", "7s7h6s6h", "&board=9h5d2c3c4c&game=omaha8", width=360)
    for example in editor.box.locator(".range-examples button").all():
        example.click()
        expect(editor.status).to_have_attribute("aria-busy", "false")
        expect(editor.status).to_contain_text("combos")
    editor.box.get_by_role("button", name=re.compile(r"^AA\$ds")).click()
    editor.reads("AA$ds")
    expect(editor.status).to_contain_text("of 864 combos")
    hands = editor.box.get_by_role("list", name="Sample hands")
    expect(hands.get_by_role("img", name="ace of")).to_have_count(12)
    axe(editor.page)


@pytest.mark.parametrize("text", ["$ss!RR", "AA,[9-6][9-6]:xxyy"])
def test_an_omaha_circuit_deals_the_same_hands_under_simd_as_are_listed(ask, text):
    spot = {"ask": "equity", "game": "omaha", "players": ["KsKhQs8d", text], "board": "9h5d2c3cTs"}
    exact = ask({**spot, "method": "exact"})["players"][0]
    reply = ask({**spot, "method": "simulate", "backend": "simd", "trials": 200_000, "seed": 1})
    assert reply["backend"] == "simd"
    sampled = reply["players"][0]
    assert abs(sampled["equity"] - exact["equity"]) < 4.5 * sampled["stderr"]


@pytest.mark.parametrize("touch", [False, True])
def test_a_double_tap_on_a_cell_does_not_undo_itself(edit, touch):
    editor = edit("QQ", touch=touch)
    if touch:
        double_tap(editor.page, editor.cell("77"))
    else:
        with in_one_moment(editor.page):
            editor.cell("77").dblclick()
    editor.cell("22").click()
    editor.reads("QQ,77,22")
