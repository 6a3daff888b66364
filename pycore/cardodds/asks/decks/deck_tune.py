"""The `deck_tune` request: the counts of a few cards that make the goal likeliest."""

from collections.abc import Sequence
from typing import NotRequired, TypedDict

from ...decks.advice.tuning import Slot, Tuning, Version, edits, tune
from ...decks.advice.variants import Variants
from ...decks.games import copy_limits, legal_size
from ...decks.presets import PRESETS
from ...decks.question.assumptions import assumptions
from ...decks.question.types import tag_key
from ...errors import InputError, quote
from ...fields import Fields
from ...steps import Steps
from ..method import MethodKeys
from .deck_question import DeckAdvice, QuestionKeys, method_used, read_deck_method
from .read_cards import MOST_CARDS, item
from .read_question import read_question
from .values import Value, value

MOST_VARIED = 6
BEST_SHOWN = 5
TRIALS = 10_000  # for each of what may be hundreds of decks
NOT_ALL = "There are too many decks to try them all, so this is the best that was found."
NOISY = "The decks were simulated, so those within each other's margins may rank either way."


class CountRange(TypedDict, total=False):
    min: int
    max: int


class Varied(CountRange):
    tag: str


class TuneRequest(QuestionKeys, MethodKeys):
    vary: Sequence[Varied]
    game: NotRequired[str]
    size: NotRequired[CountRange]
    spare: NotRequired[int]


REQUEST = TuneRequest


class TunedDeck(TypedDict):
    """`copies` is in the order of `vary`. `cards`, `new_cards` and `cut` are the edits it takes."""

    copies: list[int]
    cards: dict[str, int]
    new_cards: dict[str, int]
    cut: int
    deck: int
    probability: Value
    gain: Value


class TuneReply(DeckAdvice):
    """The chance as the deck stands, and the best decks of those `tried`."""

    probability: Value
    best: list[TunedDeck]
    tried: int
    complete: bool
    notes: list[str]


def steps(fields: Fields) -> Steps[TuneReply]:
    question = yield from read_question(fields)
    method = read_deck_method(fields)
    variants = Variants(question, method._replace(trials=method.trials or TRIALS))
    game = fields.choice("game", PRESETS) if fields.has("game") else None
    sizes, limits = _sizes(fields, game, question.deck), copy_limits(game, question.cards)
    varied = _varied(fields, variants, limits, sizes[-1])
    idle = {index for slot in varied.values() for index in slot.members} - variants.kinds.keys()
    spare = fields.whole(
        "spare", 0, most=variants.room - sum(question.cards[i].unseen for i in idle)
    )

    def row(version: Version, found: Tuning) -> TunedDeck:
        *counts, spare_kept = version.counts
        made = {tag: edits(variants, s, n, limits) for (tag, s), n in zip(varied.items(), counts)}
        return {
            "copies": counts,
            "cards": {
                question.cards[i].name: n for new, _ in made.values() for i, n in new.items()
            },
            "new_cards": {tag: more for tag, (_, more) in made.items() if more},
            "cut": spare - spare_kept,
            "deck": version.deck,
            "probability": value(version.chance),
            "gain": value(version.chance.minus(found.now)),
        }

    def reply(found: Tuning) -> TuneReply:
        return {
            "probability": value(found.now),
            "best": [row(version, found) for version in found.versions[:BEST_SHOWN]],
            "tried": len(found.versions),
            "complete": found.complete,
            "method": method_used(variants.simulated),
            "assumptions": assumptions(variants.question),
            "notes": [NOISY] * variants.simulated,
        }

    slots = [*varied.values(), Slot([], spare, range(spare + 1))]
    final = reply((yield from tune(variants, slots, sizes, reply)))
    final["notes"] += [NOT_ALL] * (not final["complete"])
    return final


def _sizes(fields: Fields, game: str | None, deck: int) -> range:
    given = Fields(fields.value("size", {}), ("min", "max"), "size")
    usual = legal_size(game, deck) if game else deck
    most = given.whole("max", least=1, most=MOST_CARDS) if given.has("max") else None
    least = given.whole("min", min(usual, most or usual), least=1, most=most or MOST_CARDS)
    most = most or max(least, usual)
    for size in least, most:
        if game and legal_size(game, size) != size:
            raise InputError(
                "size",
                f"{PRESETS[game].name} has no deck of {quote(size)}. Use {legal_size(game, size)}.",
            )
    return range(least, most + 1)


def _varied(
    fields: Fields, variants: Variants, limits: Sequence[int | None], deck: int
) -> dict[str, Slot]:
    items, cards = fields.items("vary"), variants.question.cards
    if not 1 <= len(items) <= MOST_VARIED:
        raise InputError("vary", f"Name from 1 to {MOST_VARIED} cards or tags, not {len(items):,}.")
    slots: dict[str, Slot] = {}
    for place, given in enumerate(items):
        with item(place):
            entry = Fields(given, ("tag", "min", "max"), "vary")
            members = variants.tagged(tag := entry.text("tag"), "vary")
            for other, slot in slots.items():
                if set(members) & set(slot.members):
                    raise InputError(
                        "vary", f"{quote(tag)} and {quote(other)} share cards. Vary only one."
                    )
            now = sum(cards[index].copies for index in members)
            seen = now - sum(cards[index].unseen for index in members)
            # A tag can take further cards that do the same job. One card has only its copies.
            named = len(members) == 1 and tag_key(cards[members[0]].name) == tag_key(tag)
            limit = (limits[members[0]] if named else None) or max(deck, seen)
            least = entry.whole("min", seen, least=seen, most=limit)
            most = min(limit, entry.whole("max", limit, least=least, most=MOST_CARDS))
            slots[tag] = Slot(members, now, range(least, most + 1))
    return slots
