"""Sample games, played by the mulligan rule, each marked by whether it meets the goal."""

from typing import NotRequired, TypedDict

from ...decks.advice.hands import SampleGame, sample_games
from ...decks.question.assumptions import assumptions
from ...decks.question.types import Question
from ...fields import Fields
from ...steps import Steps
from ..method import read_seed
from .deck_question import DeckKeys, GoalKeys, SeenKeys
from .read_question import read_question

MOST_HANDS = 100

Names = list[str | None]  # None is a card that the request does not name


class Request(DeckKeys):
    draws: NotRequired[int]
    goal: NotRequired[GoalKeys]
    """Without one, every game has `met` it."""
    seen: NotRequired[SeenKeys]
    count: NotRequired[int]
    """Games to deal, up to 100. The default is 5."""
    seed: NotRequired[int]


class SampleHand(TypedDict):
    """The hand kept, the cards `returned` by a mulligan, those drawn, and those effects found.

    A null is a card that `cards` does not name, and `redeals` are whole hands thrown back.
    """

    hand: Names
    returned: Names
    redeals: int
    drawn: Names
    found: Names
    met: bool


class HandsReply(TypedDict):
    """The same `seed` deals the same hands."""

    hands: list[SampleHand]
    seed: int
    assumptions: str


def steps(fields: Fields) -> Steps[HandsReply]:
    question = yield from read_question(fields, with_goal=fields.has("goal"))
    count, seed = fields.whole("count", 5, least=1, most=MOST_HANDS), read_seed(fields)
    question, games = yield from sample_games(question, count, seed)
    hands = [_hand(game, question) for game in games]
    return {"hands": hands, "seed": seed, "assumptions": assumptions(question)}


def _hand(game: SampleGame, question: Question) -> SampleHand:
    held = [index for index, card in enumerate(question.cards) for _ in range(card.held)]

    def named(cards: list[int]) -> Names:
        return [question.cards[card].name if card < len(question.cards) else None for card in cards]

    return {
        "hand": named(sorted(held + game.opening.hand)),
        "returned": named(game.opening.returned),
        "redeals": game.opening.redeals,
        "drawn": named(game.drawn),
        "found": named(game.found),
        "met": game.met,
    }
