"""The four-field calculator, by clicking and typing."""

from playwright.sync_api import expect

from support.browsing import address, reload, settle
from support.equity_page import copied


def figure(page):
    return page.locator(".big-figure strong")


def field(page, label):
    return page.get_by_label(label, exact=True)


def test_the_example_then_typing_stepping_and_reloading(visit, axe):
    page = visit("/equity", width=360)
    page.get_by_role("link", name="Decks").click()
    expect(figure(page)).to_have_text("44.74%")
    answer = page.get_by_role("region", name="Answer")
    for text in ("17/38", "39.47%", "94.74%", "55.26%", "44.74% = 1 - 8,568 / 15,504"):
        expect(answer).to_contain_text(text)
    further = page.get_by_role("region", name="After each further card")
    settle(page)
    further.get_by_text("Show as a table").click()
    expect(further.get_by_role("row", name="10 76.32%")).to_be_visible()
    axe(page)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360

    field(page, "Deck size").fill("60")
    field(page, "Cards drawn").fill("7")
    page.get_by_role("button", name="Copies in the deck: one more").dblclick()
    expect(figure(page)).to_have_text("39.95%")
    assert address(page).endswith("#/draw?deck=60&copies=4&draws=7&want=1")
    reload(page)
    expect(figure(page)).to_have_text("39.95%")


def test_an_error_stands_beside_its_field(visit):
    page = visit("/draw?deck=20&copies=2&draws=21&want=1")
    draws = field(page, "Cards drawn")
    expect(draws).to_have_accessible_description(
        '"21" is more cards than the deck of "20" holds. Draw fewer or use a larger deck.'
    )
    expect(draws).to_have_value("21")
    draws.fill("20")
    expect(figure(page)).to_have_text("100.00%")


def test_only_certainty_shows_as_100_or_0_in_a_deck_of_any_size(visit):
    page = visit("/draw?deck=60&copies=53&draws=7&want=1")
    expect(figure(page)).to_have_text(">99.99%")
    field(page, "Deck size").fill("53,000,000,000,000,000,000,001")
    expect(figure(page)).to_have_text("<0.01%")
    field(page, "Cards drawn").fill("1")
    expect(page.locator(".big-figure")).to_contain_text("in 1 card,")
    settle(page)
    page.get_by_role("button", name="Copy fraction for at least 1").click()
    assert copied(page) == "53/53000000000000000000001"


def test_an_embed_keeps_its_question_when_the_deck_lab_is_opened(visit):
    page = visit("/draw", query="embed&compact")
    settle(page)
    with page.context.expect_page() as opened:
        page.get_by_role("link", name="Open the deck lab").click()
    expect(opened.value.get_by_role("banner")).to_be_visible()
    expect(opened.value.get_by_role("heading", level=1)).to_have_text("Deck lab")
    expect(figure(page)).to_have_text("44.74%")
