"""Reads the cards of a deck request."""

from collections.abc import Sequence

from ...decks.cards.facts import KnownCard
from ...decks.question.types import MOST_SEEN, Card, Effect, tag_key
from ...errors import InputError, blaming, quote
from ...fields import Fields
from .deck_question import DeckCard, EffectKeys

MOST_CARDS = 10_000  # in a deck
MOST_NAMES = 500
MOST_TAGS = 40  # on one card
LONGEST_NAME = 200


def read_label(fields: Fields, key: str, text: str) -> str:
    """A name or tag, with its spaces tidied."""
    if len(text) > LONGEST_NAME:
        raise fields.error(key, f"{quote(text)} is over {LONGEST_NAME} characters. Shorten it.")
    if not text.strip():
        raise fields.error(key, f"A {key} is blank. Fill it in or remove it.")
    return " ".join(text.split())


def read_cards(fields: Fields, deck: int) -> tuple[Card, ...]:
    items = fields.items("cards")
    if len(items) > MOST_NAMES:
        raise InputError(
            "cards",
            f"{len(items):,} different cards are over the limit of {MOST_NAMES}. "
            "Leave out those that the goal does not need.",
        )
    cards = []
    for index, given in enumerate(items):
        with blaming("cards", index=index):
            cards.append(_card(Fields(given, DeckCard, "cards")))
    check_listed(cards, deck)
    _check_fetches(cards)
    return tuple(cards)


def check_listed(cards: Sequence[Card | KnownCard], deck: int) -> None:
    first: dict[str, int] = {}
    for index, card in enumerate(cards):
        if first.setdefault(tag_key(card.name), index) != index:
            message = f"{quote(card.name)} is listed twice. Put its copies in one entry."
            raise InputError("cards", message, index=index)
    if (listed := sum(card.copies for card in cards)) > deck:
        raise InputError(
            "cards",
            f"The cards add up to {listed:,}, but the deck has only {deck:,}. "
            "Use fewer copies or a larger deck.",
        )


def _card(fields: Fields) -> Card:
    name = read_label(fields, "name", fields.text("name"))
    tags = fields.texts("tags", [])
    if len(tags) > MOST_TAGS:
        raise fields.error("tags", f"{quote(name)} has over {MOST_TAGS} tags. Remove some.")
    labels = tuple(read_label(fields, "tag", tag) for tag in tags)
    keys = frozenset(map(tag_key, [name, *labels]))
    effect = _effect(fields.value("effect"), name) if fields.has("effect") else None
    return Card(name, fields.whole("copies", most=MOST_CARDS), keys, effect, labels=labels)


def _effect(given: object, name: str) -> Effect:
    actions = ("fetch", "look", "banish", "draw")
    fields = Fields(given, EffectKeys, "cards")
    used = [action for action in actions if fields.has(action)]
    if used not in (["fetch"], ["look"], ["draw"], ["banish", "draw"]):
        raise InputError(
            "cards",
            f"The effect of {quote(name)} is {quote(given)}. "
            "Give it just one of fetch, draw, look, or banish with draw.",
        )
    effect = Effect(once=fields.flag("once"))
    if fields.has("group"):
        effect = effect._replace(group=tag_key(read_label(fields, "group", fields.text("group"))))
    if used == ["fetch"]:
        return effect._replace(fetch=read_label(fields, "fetch", fields.text("fetch")))
    counts = {key: fields.whole(key, least=int(key != "banish"), most=MOST_SEEN) for key in used}
    look, banish, draw = (counts.get(key, 0) for key in actions[1:])
    return effect._replace(look=look, banish=banish, draw=draw)


def _check_fetches(cards: list[Card]) -> None:
    tags = {tag for card in cards for tag in card.tags}
    for index, card in enumerate(cards):
        if card.effect and card.effect.fetch and tag_key(card.effect.fetch) not in tags:
            raise InputError(
                "cards",
                f"{quote(card.name)} fetches {quote(card.effect.fetch)}, but no card has that "
                "name or tag. Tag its targets or choose another.",
                index=index,
            )
