"""The chance that a hand meets a goal, with mulligans, prizes, effects and turns.

`auto` counts for up to 1,200,000 steps and then simulates; `exact` refuses past 8,000,000. A
simulation plays 40,000 games unless `trials` says, and at most 10,000,000. It stops, with a note,
at 20,000,000 steps or 2,000 for each of `trials`, and a game may take 2,000 redeals. Best play over
too many hands values a sample of 4,000, or of `trials` up to 40,000, which stops short if they are
slow. An error about one card or alternative carries its `index`.
"""

from typing import Literal, NotRequired, TypedDict

from ...decks.question.assumptions import assumptions, free_effects
from ...decks.question.words import line_in_words
from ...decks.results import Figure
from ...decks.solve.goal_odds import GoalOdds, goal_odds
from ...decks.turns import Seat, likely_turns
from ...fields import Fields
from ...steps import Steps
from ..method import MethodKeys
from .deck_question import (
    NO_PRIZED,
    DeckAdvice,
    HandSize,
    QuestionKeys,
    TurnsKeys,
    hand_sizes,
    method_used,
    read_deck_method,
)
from .read_question import read_question
from .read_turns import read_seats
from .values import Exact, Value, exact, value


class Request(QuestionKeys, MethodKeys):
    turns: NotRequired[TurnsKeys]
    """Asks for the chance by turn, for both players."""


class SeatReply(TypedDict):
    """For turns 1, 2, 3… The chance is over a half from `likely_turn` to `likely_until`."""

    hand: int
    draws: list[int]
    chances: list[Value]
    """Each turn is played at its best for that turn, and a later deadline is judged on it."""
    likely_turn: int | None
    likely_until: int | None


class PolicyRow(TypedDict):
    """The hands to keep after so many `mulligans`, and the chance of the goal from there on."""

    mulligans: int
    size: int
    keep: list[str]
    """Up to six lines, such as `2+ Land, 1+ Ramp`. A deal that meets any is kept."""
    kept: Value
    """The share of all hands that are kept."""
    unlisted: Value
    """The share that are kept but meet no line."""
    probability: Value


class DeckReply(DeckAdvice):
    """The chance of the goal."""

    probability: Value
    expected_hand_size: Value
    hand_sizes: list[HandSize]
    notes: list[str]
    """Further sentences to show."""
    without_mulligan: NotRequired[Value]
    """The chance if no mulligan is ever taken. The `gain` over it can be negative."""
    gain: NotRequired[Value]
    bottom: NotRequired[Literal["best", "fixed"]]
    """How a London mulligan put cards under."""
    policy: NotRequired[list[PolicyRow]]
    """With best keeps, a row for each hand that can be dealt in turn."""
    without_effects: NotRequired[Value]
    """The chance if no effect is played."""
    caution: NotRequired[str]
    """A sentence, if playing the effects for nothing adds half a point or more."""
    by_turn: NotRequired[dict[str, SeatReply]]
    prized: NotRequired[dict[str, list[Exact]]]
    """By name, the chance that none, one, two… copies are prizes. Absent with best keeps."""
    trials: NotRequired[int]
    seed: NotRequired[int]


def steps(fields: Fields) -> Steps[DeckReply]:
    question = yield from read_question(fields)
    method = read_deck_method(fields)
    seats = (yield from read_seats(fields.value("turns"), question)) if fields.has("turns") else {}

    def reply(found: GoalOdds) -> DeckReply:
        reply = _reply(found)
        if seats:
            reply["by_turn"] = {name: _seat(seats[name], found.by_turn[name]) for name in seats}
        if found.odds.games:
            reply["trials"], reply["seed"] = found.odds.games, method.seed
        return reply

    return reply((yield from goal_odds(question, seats, method, reply)))


def _reply(found: GoalOdds) -> DeckReply:
    question, odds = found.question, found.odds
    held = sum(card.held for card in question.cards)
    reply: DeckReply = {
        "method": method_used(odds.games),
        "probability": value(found.chance),
        "expected_hand_size": value(odds.mean_size._replace(value=odds.mean_size.value + held)),
        "hand_sizes": hand_sizes(odds.hand_sizes, held),
        "assumptions": assumptions(question),
        "notes": [NO_PRIZED] * (found.prized is None) + list(odds.notes),
    }
    if found.without_mulligan:
        reply["without_mulligan"] = value(found.without_mulligan)
        reply["gain"] = value(found.chance.minus(found.without_mulligan))
    if question.mulligan.rule == "london":
        reply["bottom"] = "best" if odds.policy else "fixed"
    if found.keep_lines:
        reply["policy"] = _policy(found)
    if found.without_effects:
        reply["without_effects"] = value(found.without_effects)
        if found.flattered:
            reply["caution"] = free_effects(question, float(found.without_effects.value))
    if question.prizes and found.prized is not None:
        reply["prized"] = {name: list(map(exact, row)) for name, row in found.prized.items()}
    return reply


def _policy(found: GoalOdds) -> list[PolicyRow]:
    attempts = found.odds.policy.attempts if found.odds.policy else []
    return [
        {
            "mulligans": attempt.mulligans,
            "size": attempt.size,
            "keep": list(map(line_in_words, lines)),
            "kept": value(attempt.kept),
            "unlisted": value(Figure(unlisted, attempt.kept.stderr)),
            "probability": value(attempt.chance),
        }
        for attempt, (lines, unlisted) in zip(attempts, found.keep_lines)
    ]


def _seat(seat: Seat, chances: list[Figure]) -> SeatReply:
    first, last = likely_turns(chances)
    return {
        "hand": seat.question.hand,
        "draws": seat.draws,
        "chances": list(map(value, chances)),
        "likely_turn": first,
        "likely_until": last,
    }
