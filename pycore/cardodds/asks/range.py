"""The `range` request: what a text means, and the text for a grid of weights."""

from collections.abc import Mapping
from math import comb, fsum
from typing import NotRequired, TypedDict

from ..errors import quote
from ..fields import Fields
from ..poker.cards import CardSet, hand_text, plain
from ..poker.games import Game
from ..poker.ranges.model import WEIGHT_DECIMALS, Listed, Range
from ..poker.ranges.percent import PERCENT, ends_of, name_of_ordering
from ..poker.ranges.printing import FORMS, write_range
from ..poker.ranges.read import reading
from ..poker.ranges.source import MOST_TERMS, TermError
from ..poker.ranges.terms import read_term
from ..poker.table import read_table
from ..steps import Steps

KEYS = ("text", "weights", "game", "board", "dead", "form", "detail")
DETAILS = ("weights", "samples", "ordering")
SAMPLES = 12


class RangeReply(TypedDict):
    combos: int
    weight: float
    total: int
    share: float
    text: str
    notes: list[str]
    percent: NotRequired[list[float]]
    weights: NotRequired[dict[str, float]]
    samples: NotRequired[list[str]]
    ordering: NotRequired[str | None]


def steps(fields: Fields) -> Steps[RangeReply]:
    table = read_table(fields)
    game = table.game
    form, detail = fields.choice("form", FORMS, "plain"), read_detail(fields, game)
    if form != "plain" and game.hole != 2:
        raise fields.error("form", f"{quote(form)} is for two-card games. Use plain.")
    found = yield from read_given(fields, game)
    whole = yield from found.live(0)
    live = (yield from found.live(table.known)) if table.known else whole
    reply = RangeReply(
        combos=live.size,
        weight=fsum(live.weights or [live.size]),
        total=whole.size,
        share=fsum(whole.weights or [whole.size]) / comb(game.deck.bit_count(), game.hole),
        text=write(found, game, form),
        notes=list(found.notes),
    )
    if percent := PERCENT.fullmatch(plain(fields.text("text", "")).strip()):
        reply["percent"] = ends_of(percent)
    if "weights" in detail and isinstance(found, Listed):
        reply["weights"] = {hand_text(hand): weight for hand, weight in found.weights.items()}
    if "samples" in detail:
        reply["samples"] = list(map(hand_text, (yield from found.samples(table.known, SAMPLES))))
    if "ordering" in detail:
        reply["ordering"] = name_of_ordering(game)
    return reply


def read_detail(fields: Fields, game: Game) -> list[str]:
    detail = fields.texts("detail", [])
    for name in detail:
        if name not in DETAILS:
            raise fields.error(
                "detail", f"{quote(name)} is not a detail. Use {', '.join(DETAILS)}."
            )
    if "weights" in detail and game.hole != 2:
        raise fields.error("detail", '"weights" is for two-card games. Ask for "samples".')
    return detail


def read_given(fields: Fields, game: Game) -> Steps[Range]:
    if not fields.has("weights"):
        text = fields.text("text")
        return (yield from reading(text, game, "text")) if text.strip() else Listed({})
    if fields.has("text"):
        raise fields.error("weights", 'Both "text" and "weights" are given. Remove one.')
    if game.hole != 2:
        raise fields.error("weights", '"weights" is for two-card games. Give "text".')
    return read_grid(fields, game)


def read_grid(fields: Fields, game: Game) -> Listed:
    given = fields.value("weights")
    if not isinstance(given, Mapping) or len(given) > MOST_TERMS:
        raise fields.error(
            "weights",
            f'{quote(given)} should be an object of up to {MOST_TERMS:,} terms: {{"AKs": 0.5}}.',
        )
    weights: dict[CardSet, float] = {}
    notes = []
    for term, weight in given.items():
        if isinstance(weight, bool) or not isinstance(weight, int | float) or not 0 <= weight <= 1:
            raise fields.error(
                "weights",
                f"{quote(term)} has the weight {quote(weight)}. Use a number from 0 to 1.",
            )
        try:
            hands, guess = read_term(str(term), game)
        except TermError as error:
            raise fields.error("weights", f"{quote(term)} {error}") from None
        if guess:
            notes.append(f"{quote(term)} {guess}")
        weights |= dict.fromkeys(hands, round(float(weight), WEIGHT_DECIMALS))
    return Listed(weights, notes)


def write(found: Range, game: Game, form: str) -> str:
    if not isinstance(found, Listed):
        return str(found)
    if game.hole == 2:
        return write_range(found.weights, game, form)
    return ",".join(map(hand_text, reversed(found.weights)))
