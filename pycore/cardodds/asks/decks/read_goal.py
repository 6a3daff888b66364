"""Reads a goal, or a keep rule, which has the same shape."""

from collections import Counter

from ...decks.question.types import MOST_SEEN, Alternative, Card, Condition, Counting, Goal, tag_key
from ...errors import blaming, quote
from ...fields import Fields
from .read_cards import MOST_CARDS, read_label

MOST_ALTERNATIVES = 20
MOST_CONDITIONS = 12  # in one alternative
MOST_RIVALS = 8  # tags of one alternative that compete for cards
EXAMPLE = '[[{"tag": "land", "min": 2}]]'


def read_goal(
    fields: Fields, key: str, cards: tuple[Card, ...], counting: Counting, first: int = 0
) -> Goal:
    """An error gives its alternative's `index`, counted from `first`."""
    distinct = counting != "shared"
    alternatives = fields.items(key)
    if not alternatives:
        raise fields.error(key, f"The {_called(key)} names no card. Add a card or tag to it.")
    if len(alternatives) > MOST_ALTERNATIVES:
        raise fields.error(
            key,
            f"The {_called(key)} has {len(alternatives):,} alternatives, over the limit of "
            f"{MOST_ALTERNATIVES}. Give cards that stand in for each other one tag.",
        )
    goal = []
    for index, given in enumerate(alternatives, first):
        with blaming(fields.within or key, index=index):
            goal.append(_alternative(fields, key, given, distinct))
            _check_tags(fields, key, goal[-1], cards)
            if counting == "auto":
                goal[-1] = _with_umbrellas(goal[-1], cards)
            if distinct:
                check_rivals(fields, key, goal[-1], cards)
    return tuple(goal)


def _with_umbrellas(asked: Alternative, cards: tuple[Card, ...]) -> Alternative:
    """Lands are one, and so is a tag that asks for more cards than a narrower one within it."""
    having = {c: {card.name for card in cards if tag_key(c.tag) in card.tags} for c in asked}

    def covers(wide: Condition, narrow: Condition) -> bool:
        other = tag_key(wide.tag) != tag_key(narrow.tag)
        return other and 0 < narrow.least < wide.least and having[narrow] <= having[wide]

    wide = {"land", *(tag_key(c.tag) for c in asked if any(covers(c, other) for other in asked))}
    return tuple(c._replace(umbrella=tag_key(c.tag) in wide) for c in asked)


def _called(key: str) -> str:
    return "keep rule" if key != "goal" else key


def _alternative(fields: Fields, key: str, given: object, distinct: bool) -> Alternative:
    if not isinstance(given, list | tuple):
        raise fields.error(key, f"{quote(given)} is not a list of conditions. Write {EXAMPLE}.")
    if not given:
        raise fields.error(key, f"Part of the {_called(key)} names no card. Add one or remove it.")
    if len(given) > MOST_CONDITIONS:
        raise fields.error(
            key, f"An alternative has over {MOST_CONDITIONS} conditions. Remove some."
        )
    by_tag: dict[tuple[str, int | None], Condition] = {}
    for entry in given:
        condition = _condition(Fields(entry, ("tag", "min", "max", "by"), fields.within or key))
        if key != "goal" and condition.by is not None:
            raise fields.error(key, 'A keep rule is judged on the cards dealt. Remove its "by".')
        if earlier := by_tag.get(dated := (tag_key(condition.tag), condition.by)):
            condition = _both(earlier, condition, distinct)
        tag, least, most, *_ = by_tag[dated] = condition
        if most is not None and least > most:
            raise fields.error(
                key,
                f"No hand has at least {least:,} and at most {most:,} {quote(tag)}. Change one.",
            )
    return tuple(by_tag.values())


def _condition(fields: Fields) -> Condition:
    return Condition(
        read_label(fields, "tag", fields.text("tag")),
        fields.whole("min", 0, most=MOST_CARDS, called="The fewest cards"),
        fields.whole("max", most=MOST_CARDS, called="The most cards")
        if fields.has("max")
        else None,
        fields.whole("by", most=MOST_SEEN) if fields.has("by") else None,
    )


def _both(first: Condition, second: Condition, distinct: bool) -> Condition:
    """Two conditions on one tag as one. Slots that each take their own card add up."""
    least = first.least + second.least if distinct else max(first.least, second.least)
    most = min((c.most for c in (first, second) if c.most is not None), default=None)
    return first._replace(least=least, most=most)


def _check_tags(fields: Fields, key: str, asked: Alternative, cards: tuple[Card, ...]) -> None:
    for condition in asked:
        tag = tag_key(condition.tag)
        if not any(tag in card.tags for card in cards):
            raise fields.error(
                key,
                f"No card has the name or tag {quote(condition.tag)}. "
                f"Give a card that tag, or choose another in the {_called(key)}.",
            )


def check_rivals(fields: Fields, key: str, asked: Alternative, cards: tuple[Card, ...]) -> None:
    slots = Counter(
        tag_key(condition.tag) for condition in asked if condition.least and not condition.umbrella
    )
    wanted = frozenset(slots)
    filled = {card.tags & wanted for card in cards}  # With two deadlines, a tag counts twice.
    shared = {tag for tags in filled if sum(slots[tag] for tag in tags) > 1 for tag in tags}
    if (rivals := sum(slots[tag] for tag in shared)) > MOST_RIVALS:
        raise fields.error(
            key,
            f"{rivals} tags of one alternative share cards, over the limit of {MOST_RIVALS} "
            "when a card fills one need. Use fewer, or let a card count toward all its tags.",
        )
