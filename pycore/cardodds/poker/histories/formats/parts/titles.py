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
LIMITS = {
    "No Limit": r"no[ -]?limit|\bNL|^Holdem (?:SL|LZ|БЛ)\b",  # iPoker translates it
    "Pot Limit": r"pot[ -]?limit|\bPL[HO]?\b|^\w+ LP\b",
    "Limit": r"\blimit\b|\bFL\b|^Holdem L\b",
}
BLINDS = rf"(?:/|big blind )({MONEY})(?![\d/])"
MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"]
YEAR, DAY = r"(?P<year>[12]\d{3})", r"(?P<day>\d\d?)"
MONTH = rf"(?P<month>\d\d?|{'|'.join(MONTHS)})[a-z]*"
CLOCK = r"(?P<hour>\d\d?):(?P<minute>\d\d?)(?::(?P<second>\d\d?))?"
DATES = (
    re.compile(rf"{YEAR}[/-]{MONTH}[/-]{DAY}[ T-]+{CLOCK}"),
    re.compile(rf"\b{DAY}[ /.-]{MONTH}[ /.-]{YEAR} {CLOCK}"),
    re.compile(rf"{MONTH} {DAY},? {CLOCK} [A-Z ]*{YEAR}"),
)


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


def with_hole(game: Game, cards: int) -> Game:
    """The kind of Omaha that deals so many cards, if this is Omaha and there is one."""
    kinds = (
        OMAHA.get((f"{cards}", split)) for (_, split), one in OMAHA.items() if one == game.name
    )
    return GAMES[next(kinds, None) or game.name]


def limit_of(words: str) -> str:
    """`No Limit`, `Pot Limit` or `Limit`, or "" where the words do not say."""
    return next((name for name, said in LIMITS.items() if re.search(said, words, re.I)), "")


def stated_big_blind(title: str) -> Chips:
    """The second figure of stakes such as `(100/200)`, or 0."""
    stakes = re.search(BLINDS, DATES[0].sub("", title))
    return (stakes and chips(stakes[1])) or 0


def time_of(title: str) -> str:
    """The room's own clock as `2026-05-21 19:42:07`, or "" if the header has no time."""
    for pattern in DATES:
        if found := pattern.search(title):
            parts = found.groupdict("0")
            if parts["month"] in MONTHS:
                parts["month"] = str(MONTHS.index(parts["month"]) + 1)
            return "{year}-{month:0>2}-{day:0>2} {hour:0>2}:{minute:0>2}:{second:0>2}".format(
                **parts
            )
    return ""
