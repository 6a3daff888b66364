"""The `deck_hands` request: sample games, each marked by whether it meets the goal."""

from random import Random
from typing import TypedDict

from ..decks.meter import Meter, share
from ..decks.model.compiled import CompiledQuestion
from ..decks.question.assumptions import assumptions
from ..decks.question.read import QUESTION_KEYS, read_question, read_seed
from ..decks.simulate.dealer import Cards, Dealer, Turn
from ..fields import Fields
from ..steps import Progress, Steps

KEYS = (*QUESTION_KEYS, "count", "seed")

MOST_HANDS = 100

Names = list[str | None]  # None is a card that the request does not name


class SampleHand(TypedDict):
    """The hand kept, the cards `returned` by a mulligan, those drawn, and those effects found."""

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
    question = yield from read_question(fields)
    count, seed = fields.whole("count", 5, least=1, most=MOST_HANDS), read_seed(fields)
    dealer, hands = Dealer(CompiledQuestion(question, Meter()), Random(seed)), []
    for dealt in range(count):
        hands.append((yield from share(_sample(dealer), dealt / count, dealt / count)))
        yield Progress((dealt + 1) / count)
    return {"hands": hands, "seed": seed, "assumptions": assumptions(question)}


def _sample(dealer: Dealer) -> Steps[SampleHand]:
    question = dealer.model.question
    names = [*(card.name for card in question.cards), None]
    held = [index for index, card in enumerate(question.cards) for _ in range(card.held)]

    def named(cards: Cards) -> Names:
        return [names[card] for card in cards]

    opening = yield from dealer.open()
    dealer.take(opening.library, question.prizes)
    drawn = dealer.take(opening.library, question.draws)
    turn = Turn(dealer, opening, drawn)
    met = yield from turn.play()
    return {
        "hand": named(sorted(held + opening.hand)),
        "returned": named(opening.returned),
        "redeals": opening.redeals,
        "drawn": named(drawn),
        "found": named(turn.found),
        "met": met,
    }
