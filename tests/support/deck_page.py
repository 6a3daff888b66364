"""Ways to use the deck lab that its browser tests share."""

from playwright.sync_api import expect

from support.browsing import settle


def figure(page):
    """The first goal's chance."""
    return page.get_by_role("region", name="Answer").locator(".big-figure strong").first


def field(page, label):
    return page.get_by_label(label, exact=True)


def press(within, name):
    button = within.get_by_role("button", name=name, exact=True).first
    settle(button.page)
    button.click()


def tab(page, name):
    settle(page)
    page.get_by_role("tab", name=name).click()


def percent(value):
    return f"{value['float']:.2%}"


def fits(page):
    settle(page)
    return page.evaluate("() => document.documentElement.scrollWidth <= innerWidth")


def paste_list(page, text):
    press(page, "Import a list")
    field(page, "Deck list").fill(text)


def use_list(page):
    press(page, "Use this list")
    expect(page.get_by_role("dialog")).to_have_count(0)
    settle(page)
