"""The figures of a deck that need no goal: its mulligans, lands, prizes and cards by turn.

Every figure is exact, and no effects are played. A report has at most 200 different tags.
"""

from collections.abc import Iterable
from fractions import Fraction
from typing import Literal, NotRequired, TypedDict

from ...decks.advice.land_report import FEW_LANDS, FEW_TURN, MANY_LANDS, MANY_TURN, LandReport
from ...decks.advice.report import Mulligans, Sighting, deck_report
from ...decks.games import warnings
from ...decks.presets import PRESETS
from ...decks.question.assumptions import report_assumptions
from ...decks.question.types import Question
from ...decks.results import Figure
from ...decks.turns import Seat
from ...errors import InputError
from ...fields import Fields
from ...steps import Progress, Steps
from .deck_question import NO_PRIZED, DeckKeys, HandSize, TurnsKeys, hand_sizes
from .read_question import read_question
from .read_turns import FIRST_TURN_DRAWS, read_seats
from .values import Exact, exact


class Request(DeckKeys):
    game: NotRequired[str]
    """A game whose limits the deck is held to. Copies are judged only in a whole list."""
    turns: NotRequired[TurnsKeys]
    seat: NotRequired[Literal["first", "second"]]
    """The player of `turns` to report on. The default is `first`."""
    lands: NotRequired[str]
    """The tag of the lands. A London mulligan puts under what leaves the nearest to three."""


class MulliganFigures(TypedDict):
    """The `rate` at which the first hand goes back, and the `mean` number of hands that do."""

    rate: Exact
    mean: Exact
    hand_sizes: list[HandSize]
    expected_hand_size: Exact


class LandTrouble(TypedDict):
    text: str
    probability: Exact


class LandFigures(TypedDict):
    """`opening` is by the lands in the first hand. `drops` is by turn, with none missed so far."""

    count: int
    opening: list[Exact]
    drops: list[Exact]
    too_few: LandTrouble
    """Two or fewer by turn 4."""
    too_many: LandTrouble
    """Eight or more by turn 7."""


class SeenByTurn(TypedDict):
    """The chance of at least one of these cards, for turns 1, 2, 3… No mulligan returns it."""

    name: str
    copies: int
    chances: list[Exact]


class ReportReply(TypedDict):
    """`draws` are the cards drawn by each turn. `warnings` say where the deck breaks the rules."""

    warnings: list[str]
    draws: list[int]
    mulligan: NotRequired[MulliganFigures]
    """Absent with `replace` or `recycle`."""
    lands: NotRequired[LandFigures]
    prized: NotRequired[dict[str, list[Exact]]]
    cards: list[SeenByTurn]
    tags: list[SeenByTurn]
    assumptions: str
    notes: list[str]


def read_seat(fields: Fields) -> Steps[tuple[Question, Seat]]:
    question = yield from read_question(fields, with_goal=False)
    if question.mulligan.keeps_best:
        raise InputError("mulligan", 'A report has no goal to keep the "best" for. Give a rule.')
    going = fields.choice("seat", FIRST_TURN_DRAWS, "first")
    seat = (yield from read_seats(fields.value("turns", {}), question))[going]
    return question, seat._replace(question=seat.question._replace(goal=((),)))


def steps(fields: Fields) -> Steps[ReportReply]:
    question, seat = yield from read_seat(fields)
    game = fields.choice("game", PRESETS) if fields.has("game") else None
    lands = fields.text("lands") if fields.has("lands") else None
    found = yield from deck_report(seat, lands)
    reply: ReportReply = {
        "warnings": warnings(game, question) if game else [],
        "draws": seat.draws,
        "cards": (yield from _by_turn(found.cards)),
        "tags": (yield from _by_turn(found.tags)),
        "assumptions": report_assumptions(seat.question, seat.draws[0], bool(found.lands)),
        "notes": [NO_PRIZED] * (found.prized is None),
    }
    if found.mulligans:
        reply["mulligan"] = _mulligans(found.mulligans)
    if found.lands:
        reply["lands"] = write_lands(found.lands)
    if question.prizes and found.prized is not None:
        reply["prized"] = {name: _exact(row) for name, row in found.prized.items()}
    return reply


def _exact(chances: Iterable[Fraction]) -> list[Exact]:
    return list(map(exact, chances))


def _by_turn(sightings: list[Sighting]) -> Steps[list[SeenByTurn]]:
    rows: list[SeenByTurn] = []
    for name, copies, chances in sightings:
        rows.append({"name": name, "copies": copies, "chances": _exact(chances)})
        if len(rows) % 16 == 0:
            yield Progress(1)
    return rows


def _mulligans(found: Mulligans) -> MulliganFigures:
    return {
        "rate": exact(found.rate),
        "mean": exact(found.mean),
        "hand_sizes": hand_sizes({size: Figure(p) for size, p in found.hand_sizes.items()}),
        "expected_hand_size": exact(found.mean_size),
    }


def write_lands(found: LandReport) -> LandFigures:
    few = f"{FEW_LANDS} lands or fewer by turn {FEW_TURN}"
    many = f"{MANY_LANDS} lands or more by turn {MANY_TURN}"
    return {
        "count": found.lands,
        "opening": _exact(found.first_hand),
        "drops": _exact(found.drops),
        "too_few": {"text": few, "probability": exact(found.too_few)},
        "too_many": {"text": many, "probability": exact(found.too_many)},
    }
