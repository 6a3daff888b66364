"""The `deck` request: the chance that a hand meets a goal, with mulligans, effects and turns."""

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


class DeckRequest(QuestionKeys, MethodKeys):
    turns: NotRequired[TurnsKeys]


REQUEST = DeckRequest


class SeatReply(TypedDict):
    """For turns 1, 2, 3… The chance is over a half from `likely_turn` to `likely_until`."""

    hand: int
    draws: list[int]
    chances: list[Value]
    likely_turn: int | None
    likely_until: int | None


class PolicyRow(TypedDict):
    """The hands to keep after so many `mulligans`, and the chance of the goal from there on."""

    mulligans: int
    size: int
    keep: list[str]
    kept: Value
    unlisted: Value
    probability: Value


class DeckReply(DeckAdvice):
    """The chance of the goal. docs/decks.md has the rest."""

    probability: Value
    expected_hand_size: Value
    hand_sizes: list[HandSize]
    notes: list[str]
    without_mulligan: NotRequired[Value]
    gain: NotRequired[Value]
    bottom: NotRequired[Literal["best", "fixed"]]
    policy: NotRequired[list[PolicyRow]]
    without_effects: NotRequired[Value]
    caution: NotRequired[str]
    by_turn: NotRequired[dict[str, SeatReply]]
    prized: NotRequired[dict[str, list[Exact]]]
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
