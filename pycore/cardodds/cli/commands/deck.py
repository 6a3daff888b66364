"""`cardodds deck`: a deck list's report, from the same requests as the page's."""

import re
import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path

from ...api import Reply, work
from ...asks.decks.presets import write_goal
from ...decks.cards.facts import MAGIC_GAMES
from ...decks.presets import PRESETS, Preset
from ...decks.question.types import tag_key
from ...errors import InputError, quote
from ...steps import Steps, as_part
from ...text import decode
from ..deck_report import lines
from ..values import number

SUMMARY = "a deck list's mulligans, lands, casting and cards by turn"
EXAMPLES = (
    "cardodds deck list.txt",
    'cardodds deck list.txt --need "3 Land" --need "Sol Ring" --turn 3',
    "cardodds deck list.ydk --game yugioh --second --pack yugioh.txt",
)
MOST_BYTES = {"list": 1_000_000, "pack": 20_000_000}
MOST_TURN = 50


def add_arguments(command: ArgumentParser) -> None:
    command.add_argument("list", metavar="LIST", help="the list's file, or - for standard input")
    command.add_argument("--game", choices=PRESETS, help="whose rules (default: as the list looks)")
    command.add_argument("--second", action="store_true", help="go second")
    command.add_argument("--pack", metavar="FILE", help="a card pack, for types and costs")
    command.add_argument(
        "--need",
        action="append",
        default=[],
        metavar="'N NAME'",
        help="a goal: at least N (default: 1) cards with a name or tag; repeat it to need more",
    )
    command.add_argument(
        "--turn", type=number, default=1, metavar="N", help="of the goal (default: 1)"
    )


def request(arguments: Reply) -> Reply:
    if arguments["turn"] not in range(1, MOST_TURN + 1):
        raise InputError(
            "turn", f"Use a turn from 1 to {MOST_TURN}, not {quote(arguments['turn'])}."
        )
    return arguments | {key: _text(key, arguments[key]) for key in MOST_BYTES if arguments[key]}


def _text(key: str, name: str) -> str:
    try:
        with Path(name).open("rb") if name != "-" else sys.stdin.buffer as file:
            data = file.read(MOST_BYTES[key] + 1)
    except OSError as error:
        raise InputError(key, f"{quote(name)} cannot be read: {error.strerror}.") from None
    if len(data) > MOST_BYTES[key]:
        raise InputError(key, f"{quote(name)} is over the limit of {MOST_BYTES[key]:,} bytes.")
    return decode(data, key, name)


def steps(given: Reply) -> Steps[Reply]:
    """The replies by name: `list`, `facts`, `report`, and if they apply, `goal` and `casting`."""
    pack = {"pack": given["pack"]}
    listed = yield from _ask("decklist", {"text": given["list"], "game": given["game"], **pack})
    if not (game := given["game"] or listed["guess"]):
        raise InputError("game", f"The list does not show its game. Choose: {', '.join(PRESETS)}.")

    def with_facts(card: Reply) -> Reply:
        return {
            "name": card["name"],
            "copies": card["copies"],
            **listed["facts"].get(card["name"], {}),
        }

    known = list(map(with_facts, listed["cards"]))
    facts = yield from _ask("card_facts", {"game": game, "cards": known, **pack})
    cards = [c | {"tags": c["tags"] + f["tags"]} for c, f in zip(listed["cards"], facts["cards"])]
    tags = {tag_key(tag) for card in cards for tag in (card["name"], *card["tags"])}
    preset, seat = PRESETS[game], "second" if given["second"] else "first"
    hand = (preset.second_hand if given["second"] else None) or preset.hand
    first = preset.second if given["second"] else preset.first
    keep = preset.mulligan.keep
    usable = not preset.keeps_for_goal and all(tag_key(c.tag) in tags for way in keep for c in way)
    mulligan = _mulligan(preset, write_goal(keep)) if usable else None
    deck = {"deck": listed["size"], "hand": hand, "mulligan": mulligan}
    lands = "Land" if game in MAGIC_GAMES and "land" in tags else None
    turns = {"count": preset.turns, "draws": preset.each, seat: {"draws": first}}
    whole = deck | {"cards": cards, "prizes": preset.prizes}
    asked = {"game": game, "lands": lands, "seat": seat, "turns": turns}
    replies = {"list": listed, "facts": facts}
    replies["report"] = yield from _ask("deck_report", whole | asked)
    if given["need"]:
        draws = first + preset.each * (int(given["turn"]) - 1)
        goal: Reply = {"goal": [list(map(_condition, given["need"]))], "draws": draws}
        if preset.keeps_for_goal:
            goal["mulligan"] = _mulligan(preset, goal["goal"])
        replies["goal"] = yield from _ask("deck", whole | goal)
    commanders = [with_facts(card) for card in listed["left_out"] if card["part"] == "commander"]
    if lands and any(card.get("cost") for card in known + commanders):
        casting = {
            "ask": "cast_table",
            "cards": known,
            "commanders": commanders,
            "first_draws": first,
        }
        replies["casting"] = yield from work(deck | casting)
    return replies


def _ask(kind: str, keys: Reply) -> Steps[Reply]:
    return as_part(work({"ask": kind, **keys}), 0, 0)


def _mulligan(preset: Preset, keep: object) -> Reply | None:
    rule, _, floor, free, *_ = preset.mulligan
    if rule == "none":
        return None
    london = {"floor": floor, "free": free, "bottom": "auto"} if rule == "london" else {}
    return {"rule": rule, **({"keep": keep} if rule != "replace" else {}), **london}


def _condition(need: str) -> Reply:
    counted = re.fullmatch(r"\s*([0-9]{1,5})[x+]?\s+(.+)", need)
    return {"tag": counted[2], "min": int(counted[1])} if counted else {"tag": need, "min": 1}


def report(given: Reply, replies: Reply) -> Iterator[str]:
    for line in lines(given, replies):
        # A list must not steer the terminal.
        yield "".join(c if c.isprintable() else "?" for c in line)
