"""Prints the data that the page shares with the core, as TypeScript. Needs pycore on the path."""

import json

from cardodds.asks.decks.presets import facts_table, preset_table
from cardodds.asks.study.classes import class_rows
from cardodds.asks.study.spots import spot_table
from cardodds.decks.question.types import tag_key
from cardodds.poker.cards import (
    CARD,
    FULL_DECK,
    LONGEST_CARD_TEXT,
    RANKS,
    SUITS,
    SYMBOLS,
    card_text,
    cards_in,
    read_cards,
)
from cardodds.poker.classes.catalogue import TEXTURES, classes_of
from cardodds.poker.classes.overview import HITS, listed_classes, main_classes, usual_questions
from cardodds.poker.games import GAMES, Game
from cardodds.poker.hand.streets import BOARD_SIZES, STREETS
from cardodds.poker.ranges.read import OMAHA_SIGN
from cardodds.poker.ranges.starting import SEATS, seat_name


def games() -> dict[str, object]:
    return {
        name: {
            "label": game.label,
            "hole": game.hole,
            "short": game.deck != FULL_DECK,
            "rule": unusual_rule(game),
            "hiLo": len(game.pots) > 1,
            "ranks": ranks(game),
            "classes": "holdem" if game.hole == 2 else "omaha8" if game.pots[1:] else "omaha",
        }
        for name, game in GAMES.items()
    }


def unusual_rule(game: Game) -> str:
    """What a player must be told of the order of hands, if it is not the usual one."""
    order = game.ranking.categories
    is_usual = order.index("full_house") < order.index("flush")
    return "" if is_usual else f"{game.label}. A flush beats a full house."


def ranks(game: Game) -> list[str]:
    """From the ace down."""
    return list(dict.fromkeys(card_text(card)[0] for card in sorted(cards_in(game.deck))[::-1]))


def card_writing() -> dict[str, object]:
    """How cards are written. A sign that may join the terms of a range matches as no card."""
    spellings = (rank.lower() + suit for rank in (*RANKS, "10") for suit in SUITS)
    return {
        "longest": LONGEST_CARD_TEXT,
        "symbols": [(chr(symbol), plain or "") for symbol, plain in SYMBOLS.items()],
        "pattern": f"{OMAHA_SIGN.pattern}|{CARD.pattern}",
        "cards": [(text, card_text(*read_cards(text, "cards"))) for text in spellings],
    }


def classes() -> dict[str, object]:
    games = (GAMES[name] for name in ("holdem", "omaha", "omaha8"))
    hands = {game.name: class_rows(classes_of(game), game) for game in games}
    return hands | {"textures": class_rows(TEXTURES, GAMES["holdem"])}


def tag_folds() -> dict[str, str]:
    """The letters whose part in a tag's key is not their lower case."""
    keys = {letter: tag_key(f"<{letter}>")[1:-1] for letter in map(chr, range(0x1F000))}
    return {a: key for a, key in keys.items() if key.lower() != a.lower()}


def flop_overviews() -> dict[str, object]:
    return {
        name: {
            "hits": list(HITS.items()),
            "classes": main_classes(game),
            "questions": [
                {"label": label, "ticks": ticks._asdict()}
                for label, ticks in usual_questions(game).items()
            ],
        }
        for name, game in GAMES.items()
    }


if __name__ == "__main__":
    groups = " | ".join(map(json.dumps, classes()))
    print(f"export const GAMES = {json.dumps(games())} as const;")
    print(f"export const CARD_WRITING = {json.dumps(card_writing())} as const;")
    print(f"export const CLASSES: Record<{groups}, readonly ClassRow[]> = {json.dumps(classes())};")
    print(f"export const BOARD_SIZE = {json.dumps(dict(zip(STREETS, BOARD_SIZES)))};")
    print(f"export const SEAT_NAMES = {json.dumps({seat: seat_name(seat) for seat in SEATS})};")
    listed = {name: listed_classes(game) for name, game in GAMES.items()}
    print(f"export const LISTED_CLASSES = {json.dumps(listed)};")
    spots = "{ name: string; kind: string; setting: Partial<HandKeys> & { players: string[] } }[]"
    print(f"export const COMMON_SPOTS: {spots} = {json.dumps(spot_table())};")
    print(f"export const FLOP_OVERVIEWS = {json.dumps(flop_overviews())} as const;")
    print(f"export const DECK_PRESETS = {json.dumps(preset_table())};")
    print(f"export const FACTS = {json.dumps(facts_table())};")
    print(f"export const TAG_FOLDS: Record<string, string> = {json.dumps(tag_folds())};")
