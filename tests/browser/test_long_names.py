"""Users' own names, however long, never push a page wider than a phone."""

import pytest
from playwright.sync_api import expect

from support.deck_page import fits

LONG, OTHER = "WWWWWWWWxXx_Grinder_since_2003_xXx", "MMMMMMMMTheOtherRegularWithALongName"
NAMES = f"name={LONG}&name={OTHER}"
LANDS = "facts=0:Basic%20Land|sPlains|mW&facts=1:Basic%20Land|sIsland|mU&facts=2:Land|mW|t"
DECK = f"card=10:Plains:Land&card=10:Island:Land&card=4:{OTHER}:Land&card=36:Knight"


@pytest.mark.parametrize(
    ("link", "last_to_arrive"),
    [
        (f"/equity?p=AhKd&p=QsQd&board=9s5d2c7hKs&{NAMES}", ".story-players"),
        (f"/equity?p=AhKd&p=QsQd&board=9s5d2c&pot=100&bet=50&{NAMES}", ".verdict"),
        (f"/equity?p=QsQd&p=AhAc&p=JhJc&board=9s5d2c&{NAMES}", ".equity-share"),
        (f"/equity?p=AA,QJs&p=JJ,KQs&board=Ks8h3h2c&{NAMES}", ".range-status"),
        (f"/tournament?view=pushfold&stack=900&stack=900&sb=50&bb=100&{NAMES}", "[role=grid]"),
        (f"/deck?card=9:{OTHER}&goal=min:1:{OTHER}&turn=1&pinned=60&was=0:8:0", "td.numeric"),
        (f"/deck?game=magic&list=1&{DECK}&{LANDS}&facts=3:Creature|cUU", ".cast-swaps"),
    ],
    ids=["story", "call", "three hands", "ranges", "push/fold", "goal", "swaps"],
)
def test_a_long_name_wraps(visit, link, last_to_arrive):
    page = visit(link, width=360)
    expect(page.locator(f"{last_to_arrive}:visible").first).to_be_visible()
    assert fits(page)
