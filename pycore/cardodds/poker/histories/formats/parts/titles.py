"""What a hand's header says: the game, the stakes and the time."""

import re
from functools import lru_cache

from .....errors import quote
from ....games import GAMES, Game
from ...record import Chips, UnreadableError
from .amounts import MONEY, chips

GAME = re.compile(
    r"(?P<other>Stud|Razz|Draw|Badugi|Courchevel|Fusion|Irish|(?:Swap|Double) (?:Hold.?em|Omaha))"
    r"|(?P<short>(?:6\+|Six Plus) Hold.?em|Short ?Deck(?: Hold.?em)?)"
    r"|(?P<holdem>Hold.?em|\bNLHE?\b)"
    r"|(?:(?P<before>[56])[ -]?Cards? )?(?:Omaha|\b[PN]LO(?![a-z]))"
    r"(?:[- ]?(?P<after>[456])(?![\d/.]))?"
    r"(?P<split> ?Hi[/ -]?Lo| ?H/?L|8)?",
    re.IGNORECASE,
)
OMAHA = {
    ("4", False): "omaha",
    ("5", False): "omaha5",
    ("6", False): "omaha6",
    ("4", True): "omaha8",
    ("5", True): "omaha5-8",
}
TOURNAMENT = re.compile(r"Tournament|Tourney|Torneio|Trny|Buy-in")
OTHER_DOLLARS = re.compile(r" (CAD|AUD|NZD|HKD|SGD)\)")
BLINDS = rf"/({MONEY})(?![\d/])"
DATE = re.compile(r"([12]\d{3})[/-](\d\d?)[/-](\d\d?)[ T]+(\d\d?):(\d\d?):(\d\d?)")
DAY_FIRST = r"\b(\d\d)[ /.-](\d\d)[ /.-](\d{4}) (\d\d?):(\d\d):(\d\d)"
MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"]
IN_WORDS = rf"({'|'.join(MONTHS)})[a-z]* (\d\d?),? (\d\d?):(\d\d):(\d\d) [A-Z ]*(\d{{4}})"


def game_of(title: str, line: int) -> Game:
    """The game that a header names last: a tournament or a mixed game is named before it."""
    if name := _game_name(title.partition(" - 20")[0]) or _game_name(title):
        return GAMES[name]
    raise UnreadableError(
        line, f"{quote(title)} is not a game that is covered: Hold'em, Omaha or short deck."
    )


@lru_cache(maxsize=256)  # without its time, a header stays the same for a whole session
def _game_name(title: str) -> str | None:
    for named in list(GAME.finditer(title))[-1:]:
        if named["short"]:
            return "shortdeck"
        if named["holdem"]:
            return "holdem"
        if not named["other"]:
            return OMAHA.get((named["before"] or named["after"] or "4", bool(named["split"])))
    return None


def stated_big_blind(title: str) -> Chips:
    """The second figure of stakes such as `(100/200)`, or 0."""
    stakes = re.search(BLINDS, DATE.sub("", title))
    return (stakes and chips(stakes[1])) or 0


def time_of(title: str) -> str:
    """The room's own clock as `2026-05-21 19:42:07`, or "" if the header has no time."""
    if found := DATE.search(title):
        if len(found[0]) == len("2026-05-21 19:42:07") and "T" not in found[0]:
            return found[0].replace("/", "-")
        year, month, day, *clock = found.groups()
    elif found := re.search(DAY_FIRST, title):
        day, month, year, *clock = found.groups()
    elif found := re.search(IN_WORDS, title):
        name, day, *clock, year = found.groups()
        month = str(MONTHS.index(name) + 1)
    else:
        return ""
    return "{}-{:0>2}-{:0>2} {:0>2}:{:0>2}:{:0>2}".format(year, month, day, *clock)
