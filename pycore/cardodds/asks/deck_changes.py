"""The `deck_changes` request: what one more or one fewer of each card does to the goal."""

from collections import defaultdict
from typing import TypedDict

from ..decks.advice.variants import Advice, Variants
from ..decks.meter import share
from ..decks.odds import Value, odds
from ..decks.question.assumptions import assumptions
from ..decks.question.read import METHOD_KEYS, QUESTION_KEYS, read_method, read_question
from ..fields import Fields
from ..steps import Progress, Steps

KEYS = (*QUESTION_KEYS, *METHOD_KEYS)


class Change(TypedDict):
    """How the chance moves, for cards that are all alike to the goal. None if it cannot be done."""

    cards: list[str]
    copies: int
    one_fewer: Value | None
    one_more: Value | None


class ChangesReply(Advice):
    """The chance as the deck stands, and a change for each kind of card that matters."""

    probability: Value
    changes: list[Change]


def steps(fields: Fields) -> Steps[ChangesReply]:
    question = yield from read_question(fields)
    method, cards, draws = read_method(fields), question.cards, question.draws
    variants = Variants(question, method)
    alike: dict[int, list[int]] = defaultdict(list)
    for index, kind in variants.cards.items():
        alike[kind].append(index)
    part = 1 / (2 * len(alike) + 1)
    base = (yield from share(odds({question: [draws]}, method), 0, part))[question]
    if base.games:
        variants.method = method._replace(name="simulate")
    changes: list[Change] = []

    def reply() -> ChangesReply:
        return {
            "probability": base.chance(draws),
            "changes": changes.copy(),
            "method": variants.method_used,
            "assumptions": assumptions(question),
        }

    def gain(index: int, change: int, parts_done: int) -> Steps[Value | None]:
        span = parts_done * part, (parts_done + 1) * part
        found = yield from share(variants.odds({index: change}), *span)
        return found.gain_over(base, draws) if found else None

    for members in alike.values():
        index = max(members, key=lambda index: cards[index].unseen)
        changes.append(
            {
                "cards": [cards[member].name for member in members],
                "copies": sum(cards[member].copies for member in members),
                "one_fewer": (yield from gain(index, -1, 2 * len(changes) + 1)),
                "one_more": (yield from gain(index, 1, 2 * len(changes) + 2)),
            }
        )
        yield Progress(min(1, (2 * len(changes) + 1) * part), reply())
    return reply()
