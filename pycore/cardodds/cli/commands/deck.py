"""`cardodds deck`: a deck list's report, from the same requests as the page's."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

from ...api import Reply, work
from ...decks.cards.facts import MAGIC_GAMES
from ...decks.cards.unsettled import BASIC, LAND
from ...decks.presets import PRESETS
from ...errors import InputError, quote
from ...figures import printable
from ...library.listed_deck import ListedDeck, quietly, read_deck, read_text, text_of
from ...steps import Steps
from ..deck_report import lines
from ..flags import number, switch, text

SUMMARY = "a deck list's mulligans, lands, casting and cards by turn"
EXAMPLES = (
    "cardodds deck list.txt",
    'cardodds deck list.txt --need "3 Land" --need "Sol Ring" --turn 3',
    "cardodds deck list.ydk --game yugioh --second --pack yugioh.txt",
)
MOST_TURN = 50
FLAGS = (
    text("list", "LIST", "the list's file, or - for standard input"),
    text("--game", None, "whose rules (default: as the list looks)", choices=PRESETS),
    switch("--second", "go second"),
    text("--pack", "FILE", "a card pack, for types and costs"),
    number("--lands", "the deck's lands, if unknown cards could be some"),
    text(
        "--need",
        "'N NAME'",
        "a goal: at least N (default: 1) cards with a name or tag; repeat it to need more",
        action="append",
    ),
    number("--turn", "of the goal (default: 1)", default=1),
)


def _text(key: str, name: str) -> str:
    return read_text(sys.stdin.buffer, key, name) if name == "-" else text_of(Path(name), key)


def steps(given: Reply) -> Steps[Reply]:
    """The replies by name: `list`, `facts`, `report`, and if they apply, `goal` and `casting`."""
    if given["turn"] not in range(1, MOST_TURN + 1):
        raise InputError("turn", f"Use a turn from 1 to {MOST_TURN}, not {quote(given['turn'])}.")
    listed, pack = (given[key] and _text(key, given[key]) for key in ("list", "pack"))
    deck = yield from read_deck(listed, given["game"], pack, given["lands"])
    seat = "second" if given["second"] else "first"
    first = deck.first_draws(seat)
    replies = {"list": deck.listed, "facts": deck.facts, "could_be_lands": deck.could_be_lands}
    replies["could_be_basics"] = deck.check["unsure"][BASIC] if deck.lacks_basics else []
    replies["report"] = yield from quietly("deck_report", **deck.report_keys(seat))
    if given["need"]:
        deck.need_basics()
        goal = [list(map(_condition, given["need"]))]
        if not all(deck.has(condition["tag"]) for condition in goal[0]):
            deck.need_lands("--pack", "--lands")
        draws = first + deck.preset.each * (int(given["turn"]) - 1)
        rules = deck.keys(seat, goal)
        replies["goal"] = yield from quietly("deck", goal=goal, draws=draws, **rules)
    if _can_cast(deck):
        rules = {key: deck.keys(seat)[key] for key in ("deck", "hand", "mulligan")}
        cards = {"cards": deck.known, "commanders": deck.commanders, "first_draws": first}
        replies["casting"] = yield from work({"ask": "cast_table", **rules, **cards})
    return replies


def _can_cast(deck: ListedDeck) -> bool:
    if deck.game not in MAGIC_GAMES or deck.could_be_lands or not deck.has(LAND):
        return False
    costs = any(card.get("cost") for card in deck.known + deck.commanders)
    return costs and not deck.check["lacks_mana"]


def _condition(need: str) -> Reply:
    counted = re.fullmatch(r"\s*([0-9]{1,5})[x+]?\s+(.+)", need)
    return {"tag": counted[2], "min": int(counted[1])} if counted else {"tag": need, "min": 1}


def report(given: Reply, replies: Reply) -> Iterator[str]:
    return map(printable, lines(given, replies))
