"""The links between the README and the pages of the manual."""

import re

import pytest

from builder.declarations import printed_by
from builder.tools import ROOT

README = ROOT / "README.md"
PAGES = sorted((ROOT / "docs").glob("*.md"))


def links(page):
    return re.findall(r"\]\((?!https?:)([\w./-]*)(?:#([\w-]+))?\)", page.read_text("utf-8"))


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


@pytest.mark.parametrize(
    "page", [README, ROOT / "CHANGELOG.md", *PAGES], ids=lambda page: page.name
)
def test_every_link_leads_somewhere(page):
    for name, anchor in links(page):
        target = page.parent / name if name else page
        assert target.is_file()
        assert not anchor or anchor in anchors(target)


def test_the_readme_lists_every_page():
    assert set(PAGES) <= {ROOT / name for name, _ in links(README)}


def test_the_reference_is_as_the_types_have_it():
    lines = (ROOT / "docs/reference.md").read_text("utf-8").splitlines()
    assert lines == printed_by("reference").decode().splitlines(), "Run build.py reference."
