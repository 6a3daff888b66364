"""Reads turns as numbers of cards drawn, going first and going second."""

from ...decks.question.types import MOST_SEEN, Question
from ...decks.solve.playable import check_playable
from ...decks.turns import Seat
from ...errors import InputError, blaming
from ...fields import Fields
from ...steps import Steps
from .deck_question import SeatKeys, TurnsKeys
from .read_goal import read_goal

MOST_TURNS = 50
FIRST_TURN_DRAWS = {"first": 0, "second": 1}


def read_seats(given: object, question: Question) -> Steps[dict[str, Seat]]:
    fields = Fields(given, TurnsKeys, "turns")
    count = fields.whole("count", 10, least=1, most=MOST_TURNS, called="The number of turns")
    each = fields.whole("draws", 1, most=MOST_SEEN)
    seats = {}
    for name, usual in FIRST_TURN_DRAWS.items():
        seat = fields.record(name, SeatKeys, {})
        hand = seat.whole("hand", question.hand, most=MOST_SEEN)
        first = seat.whole("draws", usual, most=MOST_SEEN)
        game = yield from _with_hand(question, hand)
        if seat.has("goal"):  # Deadlines on the same turns are other draws for each player.
            game = game._replace(goal=read_goal(seat, "goal", game.cards, game.counting))
        # Once the deck has run out, later turns bring nothing.
        draws = [min(first + each * turn, game.most_draws) for turn in range(count)]
        if hand + draws[-1] > MOST_SEEN:
            raise InputError(
                "turns", f"{count} turns would see over {MOST_SEEN} cards. Ask about fewer turns."
            )
        seats[name] = Seat(game, draws, each)
    return seats


def _with_hand(question: Question, hand: int) -> Steps[Question]:
    """The same game with another size of hand, which may shrink by as many cards as before."""
    if hand == question.hand:
        return question
    mulligan = question.mulligan
    if mulligan.rule == "london":
        mulligan = mulligan._replace(floor=max(0, mulligan.floor + hand - question.hand))
    question = question._replace(hand=hand, mulligan=mulligan)
    with blaming("turns"):
        yield from check_playable(question._replace(draws=0))
    return question
