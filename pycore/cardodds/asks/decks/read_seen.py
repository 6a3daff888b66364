"""Reads cards that are already known: those seen in a game under way, or a hand as dealt."""

from collections.abc import Mapping

from ...decks.question.types import MOST_SEEN, Question, tag_key
from ...errors import quote
from ...fields import Fields
from ...figures import counted
from .read_cards import MOST_NAMES

MOST_TAGS = 20  # that stand for cards

Copies = list[int]  # of each of the question's cards


def read_seen(given: object, question: Question) -> Question:
    """The question with its cards' copies held and gone filled in, and the blanks seen."""
    fields = Fields(given, ("held", "gone", "others"), "seen")
    question, (held, gone) = read_copies(fields, ["held", "gone"], question)
    cards = tuple(c._replace(held=held[i], gone=gone[i]) for i, c in enumerate(question.cards))
    others = fields.whole("others", 0, most=question.blanks)
    return question._replace(cards=cards, others_seen=others)


def read_copies(
    fields: Fields, keys: list[str], question: Question
) -> tuple[Question, list[Copies]]:
    """For each key, copies by name or tag. The question notes the tags that were read plainly."""
    index_of = {tag_key(card.name): index for index, card in enumerate(question.cards)}
    left = [card.copies for card in question.cards]
    found, by_tag = [[0] * len(left) for _ in keys], []
    for key, copies in zip(keys, found):
        for name, count in _counts(fields, key).items():
            if (index := index_of.get(tag_key(name))) is None:
                by_tag.append((key, name, count, copies))
            else:
                copies[index] += count
                left[index] -= count
    for card, spare in zip(question.cards, left):
        if spare < 0:
            raise fields.error(
                keys[0],
                f"{quote(card.name)} is seen {counted(card.copies - spare, 'time')}, but the deck "
                f"has {card.copies:,}. Lower the number.",
            )
    if len(by_tag) > MOST_TAGS:
        raise fields.error(
            keys[0], f"Over {MOST_TAGS} of these are not card names. Use fewer tags."
        )
    mentioned = question.mentioned if by_tag else set()
    for key, tag, count, copies in by_tag:
        plain, others = _plainest(question, mentioned, tag)
        if count > (spare := sum(left[index] for index in plain)) or not plain + others:
            raise fields.error(key, _too_few(tag, count, spare, question, plain, others))
        if others and count:
            question = question._replace(plain_tags=(*question.plain_tags, tag))
        for index in plain:
            taken = min(count, left[index])
            copies[index] += taken
            left[index] -= taken
            count -= taken
    return question, found


def _counts(fields: Fields, key: str) -> dict[str, int]:
    given = fields.value(key, {})
    if not isinstance(given, Mapping) or len(given) > MOST_NAMES:
        raise fields.error(key, f'{key} is {quote(given)}. Write it like {{"Island": 2}}.')
    counts = Fields(given, given, fields.within or key)
    return {
        str(name): counts.whole(name, 0, most=MOST_SEEN, called=f"The number of {quote(name)}")
        for name in given
    }


def _plainest(question: Question, mentioned: set[str], tag: str) -> tuple[list[int], list[int]]:
    """The cards with the tag that do only what all such cards do, and the other cards with it."""
    key = tag_key(tag)
    uses = {
        index: {*(card.tags & mentioned), card.effect} - {None}
        for index, card in enumerate(question.cards)
        if key in card.tags
    }
    common = set.intersection(*uses.values()) if uses else set()
    plain = [index for index in uses if uses[index] == common]
    return plain, [index for index in uses if uses[index] != common]


def _too_few(
    tag: str, count: int, spare: int, question: Question, plain: list[int], others: list[int]
) -> str:
    if others:
        return (
            f"Cards tagged {quote(tag)} differ in ways that matter here, and the plain ones number "
            f"only {spare:,}. Give the others by name, such as "
            f"{quote(question.cards[others[0]].name)}."
        )
    if plain:
        return (
            f"{quote(tag)} is seen {counted(count, 'time')}, with only {spare:,} left. Use fewer."
        )
    return f"No card is named or tagged {quote(tag)}. Use a name or tag from the deck's cards."
