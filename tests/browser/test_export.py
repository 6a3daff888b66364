"""Results for writers: pictures, Markdown and BBCode."""

import base64

import pytest
from playwright.sync_api import expect

from support.browsing import address, settle
from support.equity_page import copied

COLOURS = """async (png) => {
    const image = await createImageBitmap(new Blob([Uint8Array.fromBase64(png)]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    const { data } = canvas.getImageData(0, 0, image.width, image.height);
    return [image.width, new Set(new Uint32Array(data.buffer)).size];
}"""


def test_a_result_is_saved_as_a_picture_and_copied_as_markup(visit):
    page = visit("/draw?deck=20&copies=2&draws=5&want=1")
    answer = page.get_by_role("region", name="Answer")
    expect(answer).to_contain_text("44.74%")
    page.get_by_role("button", name="Export", exact=True).click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Save as a picture", exact=True).click()
    png = download.value.path().read_bytes()
    width, colours = page.evaluate(COLOURS, base64.b64encode(png).decode())
    assert width >= 2 * answer.bounding_box()["width"]
    assert colours > 50  # a blank picture has one
    for name, ending in (("Markdown", f"({address(page)})"), ("BBCode", "Open in Card Odds[/url]")):
        page.get_by_role("button", name=f"Copy {name}").click()
        expect(page.get_by_text(f"Copied the {name}.")).to_be_visible()
        text = copied(page)
        assert "44.74%" in text
        assert text.endswith(ending)


# What the picture is drawn from, caught as it is laid out.
WATCH_COPY = """() => new MutationObserver((changes) => {
    const copy = changes.flatMap((change) => [...change.addedNodes]).find((node) => node.inert);
    if (!copy) return;
    const edge = copy.getBoundingClientRect();
    const outside = ({ width, right, bottom }) =>
        width > 0 && (right > edge.right + 1 || bottom > edge.bottom + 1);
    const parts = [...copy.querySelectorAll("*")];
    window.pictured = {
        caption: copy.firstChild.textContent,
        rows: copy.querySelectorAll("tbody tr").length,
        buttons: copy.querySelectorAll(".button, [role=tab]").length,
        scrollers: parts.filter((it) => /auto|scroll/.test(getComputedStyle(it).overflow)).length,
        cut: parts.filter((part) => outside(part.getBoundingClientRect())).length,
    };
}).observe(document.body, { childList: true, subtree: true })"""


@pytest.mark.parametrize("width", [320, 1280])
def test_a_picture_holds_a_whole_table_and_no_controls(visit, width):
    page = visit("/tournament?stack=5000&stack=3000&stack=2000&prize=50&prize=30", width=width)
    expect(page.get_by_role("region", name="Answer").locator("tbody tr")).to_have_count(3)
    settle(page)
    page.evaluate(WATCH_COPY)
    page.get_by_role("button", name="Export", exact=True).click()
    with page.expect_download():
        page.get_by_role("button", name="Save as a picture", exact=True).click()
    caption = "ICM: stacks 5000 / 3000 / 2000; prizes 50 / 30"
    whole = {"caption": caption, "rows": 3, "buttons": 0, "scrollers": 0, "cut": 0}
    assert page.evaluate("pictured") == whole


def test_a_deck_report_is_pictured_without_its_tabs(visit):
    page = visit("/deck?game=yugioh&list=1&card=3:Ash&card=37:Other")
    expect(page.get_by_role("row", name="Ash")).to_be_visible()
    settle(page)
    page.evaluate(WATCH_COPY)
    page.get_by_role("button", name="Export", exact=True).click()
    with page.expect_download():
        page.get_by_role("button", name="Save as a picture", exact=True).click()
    assert page.evaluate("[pictured.rows, pictured.buttons]") == [2, 0]


def test_the_workbench_is_pictured_as_its_grids_and_verdict(visit):
    page = visit("/equity?p=AA,KK,65s&p=QQ,AKs&board=Kh7h2d&hand=1&pot=10&act=flop:2:bet:75%")
    expect(page.locator(".verdict")).to_contain_text("needs 30.00%")
    settle(page)
    page.evaluate(WATCH_COPY)
    with page.expect_download():
        page.get_by_role("button", name="Save as a picture: What each range holds").click()
    assert page.evaluate("pictured.caption").startswith("Hold'em on Kh 7h 2d. Player 1: AA,KK,65s.")
    page.get_by_role("button", name="Export", exact=True).click()
    with page.expect_download():
        page.get_by_role("button", name="Save as a picture", exact=True).click()
    pictured = page.evaluate("pictured")
    assert "needs 30.00%" in pictured.pop("caption")
    assert pictured == {"rows": 26, "buttons": 0, "scrollers": 0, "cut": 0}
