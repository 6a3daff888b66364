"""Each tool, opened from changed links, answers or explains: it never breaks."""

import base64
import re
import zlib
from urllib.parse import quote

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from playwright.sync_api import expect

from support.browsing import address, fix_seeds, follow

# The keys that each tool reads, beyond those in its example's link.
OTHER_KEYS = {
    "equity": [
        *("game", "dead", "method", "seed", "line", "step"),
        *("pot", "bet", "raise", "stack", "hero", "move", "calls", "prize", "other"),
    ],
    "flop": ["game", "dead", "all", "pot", "bet", "given"],
    "tournament": ["name", "ante", "posts", "bounty", "others", "you", "in", "lock", "open"],
    "draw": [],
    "deck": [
        "effect",
        "seen",
        "cost",
        "target",
        "list",
        "facts",
        "side",
        "pinned",
        "goal2",
        "hold",
    ],
    "history": ["p", "at", "folded", "caller", "board", "review"],
    "practice": ["game", "drill", "p", "tree", "seat"],
}
ODD_VALUES = ["", "0", "-1", "2.5", "1e999", "NaN", "9" * 30, "__proto__", "constructor", "omaha"]
BROKEN = re.compile("could not be shown|Please report it|cannot be read\\.")

junk = st.one_of(
    st.sampled_from([*ODD_VALUES, "<img src=x>"]),
    st.text("AK9sh015:,+-|~ %", max_size=6),
    st.text(max_size=3),
)


def example_pairs(page, tool):
    expect(page).to_have_url(re.compile(rf"#/{tool}\?"))
    query = address(page).partition("#")[2].partition("?")[2]
    if query.startswith("z=1."):
        query = zlib.decompress(base64.urlsafe_b64decode(query[4:] + "==")).decode()
    return [tuple(part.split("=")) for part in query.split("&")]


@st.composite
def changed(draw, pairs, other_keys):
    """The pairs with one dropped, cut, added or partly overwritten."""
    key, value = old = draw(st.sampled_from([*pairs, *((key, "") for key in other_keys)]))
    start = draw(st.integers(0, len(value)))
    new = quote(draw(junk), safe="")
    value = draw(st.sampled_from([new, value[:start], value[:start] + new + value[start + 1 :]]))
    return [pair for pair in pairs if pair != old] + draw(st.sampled_from([[(key, value)], []]))


@pytest.mark.parametrize("tool", OTHER_KEYS)
def test_a_changed_link_is_answered_or_explained(visit, tool):
    page = visit("/nowhere")
    fix_seeds(page)
    follow(page, f"/{tool}")
    pairs = example_pairs(page, tool)

    @settings(max_examples=settings().max_examples // 12, suppress_health_check=list(HealthCheck))
    @given(changed(pairs, OTHER_KEYS[tool]).flatmap(lambda once: changed(once, OTHER_KEYS[tool])))
    def check(pairs):
        query = "&".join(f"{key}={value}" for key, value in pairs)
        follow(page, "/nowhere")  # so that the same link twice is still a change
        follow(page, f"/{tool}?{query}")
        expect(page.get_by_role("heading", level=1)).not_to_have_text("No such tool")
        expect(page.locator(".tool-answer [aria-busy=true]")).to_have_count(0)
        assert not BROKEN.search(page.get_by_role("main").inner_text())
        assert page.locator("img").count() == 0

    check()
