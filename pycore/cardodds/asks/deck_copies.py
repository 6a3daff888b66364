"""The `deck_copies` request: how many cards with a name or tag the goal takes."""

from collections.abc import Iterator
from fractions import Fraction
from typing import TypedDict

from ..decks.advice.variants import Advice, Variants
from ..decks.meter import share
from ..decks.odds import Value
from ..decks.question.assumptions import assumptions
from ..decks.question.read import METHOD_KEYS, QUESTION_KEYS, read_method, read_question
from ..decks.question.types import tag_key
from ..errors import InputError, quote
from ..fields import Fields
from ..steps import Progress, Steps

KEYS = (*QUESTION_KEYS, "tag", "target", *METHOD_KEYS)

MOST_TRIED = 250


class CopiesRow(TypedDict):
    """The chance of the goal with this many copies."""

    copies: int
    probability: Value


class CopiesReply(Advice):
    """`needed` is the fewest copies that reach the target, or None if no number tried does."""

    needed: int | None
    now: int
    table: list[CopiesRow]


def steps(fields: Fields) -> Steps[CopiesReply]:
    question = yield from read_question(fields)
    variants = Variants(question, read_method(fields))
    members = _members(variants, fields.text("tag"))
    target = Fraction(repr(fields.number("target", most=1)))
    now = sum(question.cards[index].copies for index in members)
    choices = list(_choices(variants, members))
    table: list[CopiesRow] = []

    def reply(needed: int | None) -> CopiesReply:
        return {
            "needed": needed,
            "now": now,
            "table": table.copy(),
            "method": variants.method_used,
            "assumptions": assumptions(question),
        }

    for tried, changes in enumerate(choices):
        span = tried / len(choices), (tried + 1) / len(choices)
        if found := (yield from share(variants.odds(changes), *span)):
            copies = now + sum(changes.values())
            table.append({"copies": copies, "probability": found.chance(question.draws)})
            if found.by_draws[question.draws] >= target:
                return reply(copies)
        yield Progress(span[1], reply(None) if table else None)
    return reply(None)


def _members(variants: Variants, tag: str) -> list[int]:
    """The cards with the tag, those that do the least else first."""
    cards, key = variants.question.cards, tag_key(tag)
    if not any(key in card.tags for card in cards):
        raise InputError("tag", f"No card has the name or tag {quote(tag)}. Choose another.")
    members = [index for index in variants.cards if key in cards[index].tags]
    if not members:
        raise InputError(
            "tag", f"{quote(tag)} makes no difference to this goal. Choose a card that it uses."
        )
    return sorted(members, key=lambda index: variants.cards[index].bit_count())


def _choices(variants: Variants, members: list[int]) -> Iterator[dict[int, int]]:
    """The changes that give each number of copies, rising. The plainest card is added or cut."""
    spare = {index: variants.question.cards[index].unseen for index in members}
    fewest = -sum(spare.values())
    for change in range(fewest, min(variants.room, fewest + MOST_TRIED) + 1):
        changes, left = {}, change
        for index in members:
            changes[index] = max(left, -spare[index])
            left -= changes[index]
        yield changes
