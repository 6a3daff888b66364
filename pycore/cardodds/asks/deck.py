"""The `deck` request: the chance that a hand meets a goal, with mulligans, effects and turns."""

from collections import defaultdict
from typing import NotRequired, TypedDict

from ..decks.count.prizes import prized
from ..decks.meter import Meter, TooLargeError, share
from ..decks.odds import WORK_ALLOWED, Answers, Odds, Value, odds
from ..decks.question.assumptions import assumptions
from ..decks.question.read import METHOD_KEYS, QUESTION_KEYS, read_method, read_question
from ..decks.question.types import Mulligan, Question
from ..decks.turns import SeatReply, read_seats, seat_reply
from ..fields import Fields
from ..steps import Steps
from .parts.values import Exact, exact

KEYS = (*QUESTION_KEYS, "turns", *METHOD_KEYS)


class HandSize(TypedDict):
    """The chance of starting with this many cards."""

    size: int
    probability: Value


class DeckReply(TypedDict):
    """The chance of the goal. `method` is exact or simulation; docs/decks.md has the rest."""

    method: str
    probability: Value
    expected_hand_size: Value
    hand_sizes: list[HandSize]
    assumptions: str
    notes: list[str]
    without_mulligan: NotRequired[Value]
    gain: NotRequired[Value]
    by_turn: NotRequired[dict[str, SeatReply]]
    prized: NotRequired[dict[str, list[Exact]]]
    trials: NotRequired[int]
    seed: NotRequired[int]


def steps(fields: Fields) -> Steps[DeckReply]:
    question = yield from read_question(fields)
    method = read_method(fields)
    seats = (yield from read_seats(fields.value("turns"), question)) if fields.has("turns") else {}
    plain = question._replace(mulligan=Mulligan())
    asked: dict[Question, set[int]] = defaultdict(set)
    for game, draws in [(question, [question.draws]), (plain, [question.draws]), *seats.values()]:
        asked[game].update(draws)
    prizes = yield from share(_prizes(question), 0, 0)

    def reply(answers: Answers) -> DeckReply:
        found = answers[question]
        reply = _headline(question, found)
        if question != plain:
            reply["without_mulligan"] = answers[plain].chance(question.draws)
            reply["gain"] = found.gain_over(answers[plain], question.draws)
        if seats:
            reply["by_turn"] = {k: seat_reply(s, answers[s.question]) for k, s in seats.items()}
        if prizes is None:
            reply["notes"].append("Prized copies are left out: there are too many ways to open.")
        elif question.prizes:
            reply["prized"] = prizes
        if found.games:
            reply["trials"], reply["seed"] = found.games, method.seed
        return reply

    answers = yield from odds(asked, method, reply)
    final, sample = reply(answers), answers[question].sample
    if sample and method.name == "auto":
        what = "this is" if sample.share == 1 else "games that lose three cards or more are"
        final["notes"].append(f"There are too many cases to count, so {what} simulated.")
    return final


def _prizes(question: Question) -> Steps[dict[str, list[Exact]] | None]:
    if not question.prizes:
        return {}
    try:
        chances = yield from prized(question, Meter(WORK_ALLOWED["auto"]))
    except TooLargeError:
        return None
    return {name: [exact(chance) for chance in by_count] for name, by_count in chances.items()}


def _headline(question: Question, found: Odds) -> DeckReply:
    held = sum(card.held for card in question.cards)
    return {
        "method": "simulation" if found.games else "exact",
        "probability": found.chance(question.draws),
        "expected_hand_size": found.mean_size(held),
        "hand_sizes": [
            {"size": size + held, "probability": found.chance_of_size(size)}
            for size in sorted(found.hand_sizes, reverse=True)
        ],
        "assumptions": assumptions(question),
        "notes": [],
    }
