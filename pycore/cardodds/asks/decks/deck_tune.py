"""The counts of a few cards that make the goal likeliest.

Up to 400 decks are all tried. Past that the search climbs from the deck as it stands, a card at a
time, and can miss a better deck further off. `trials` is 10,000 for each deck unless given, and
all the decks together may take 60,000,000 steps.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import count
from typing import NotRequired, TypedDict

from ...decks.advice.tuning import Slot, Tuning, Version, cuts, edits, most_typical, tune
from ...decks.advice.variants import Variants
from ...decks.games import copy_limits, legal_size
from ...decks.presets import PRESETS
from ...decks.question.assumptions import assumptions
from ...decks.question.types import Card, Question, tag_key
from ...decks.results import Figure
from ...errors import InputError, blaming, quote
from ...fields import Fields
from ...steps import Steps
from ..method import MethodKeys
from .deck_question import DeckAdvice, QuestionKeys, method_used, read_deck_method
from .read_cards import MOST_CARDS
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


class Request(QuestionKeys, MethodKeys):
    vary: Sequence[Varied]
    """One to six names or tags. A card with two of these tags stays, and counts for both."""
    game: NotRequired[str]
    """A named card is held to this game's limit on copies, unless it is over it already."""
    size: NotRequired[CountRange]
    """The default is the deck's size, or the game's nearest legal one."""
    spare: NotRequired[int]
    """How many cards that make no difference may give way. The default is 0."""


class StandIn(TypedDict):
    """A card to find, which does the job of the card `like` if there is one."""

    name: str
    copies: int
    tags: list[str]
    like: str | None


class TunedDeck(TypedDict):
    """One of the best decks, and the edits that it takes."""

    copies: list[int]
    """In the order of `vary`."""
    cards: dict[str, int]
    """The new copies of the varied cards, by name."""
    new_cards: dict[str, int]
    """By tag, the copies of further cards that do its job."""
    stand_ins: list[StandIn]
    """The same, as cards within the limit on copies."""
    cut: int
    """The spare cards that give way."""
    cuts: dict[str, int]
    """One way to cut them: the new copies of listed cards, by name."""
    deck: int
    probability: Value
    gain: Value


class TuneReply(DeckAdvice):
    """The chance as the deck stands, and the best five decks of those `tried`."""

    probability: Value
    best: list[TunedDeck]
    tried: int
    complete: bool
    notes: list[str]


def steps(fields: Fields) -> Steps[TuneReply]:
    question = yield from read_question(fields)
    entries = _entries(fields)
    question = _with_plain_cards(question, [tag for tag, _ in entries])
    method = read_deck_method(fields)
    variants = Variants(question, method._replace(trials=method.trials or TRIALS))
    game = fields.choice("game", PRESETS) if fields.has("game") else None
    sizes, limits = _sizes(fields, game, question.deck), copy_limits(game, question.cards)
    varied = _varied(entries, variants, limits, sizes[-1])
    idle = {index for slot in varied.values() for index in slot.members} - variants.kinds.keys()
    spare = fields.whole(
        "spare", 0, most=variants.room - sum(question.cards[i].unseen for i in idle)
    )

    slots = [*varied.values(), Slot([], spare, range(spare + 1))]

    @cache  # there is a preview after every deck
    def row(version: Version, now: Figure) -> TunedDeck:
        *counts, spare_kept = version.counts
        made = {tag: edits(variants, s, n, limits) for (tag, s), n in zip(varied.items(), counts)}
        return {
            "copies": [n + slot.shared for n, slot in zip(counts, slots)],
            "cards": {
                question.cards[i].name: n for new, _ in made.values() for i, n in new.items()
            },
            "new_cards": {tag: more for tag, (_, more) in made.items() if more},
            "stand_ins": [
                card
                for tag, (_, more) in made.items()
                for card in _stand_ins(question, tag, varied[tag], more, game)
            ],
            "cut": spare - spare_kept,
            "cuts": {
                question.cards[i].name: n
                for i, n in cuts(variants, slots, spare - spare_kept).items()
            },
            "deck": version.deck,
            "probability": value(version.chance),
            "gain": value(version.chance.minus(now)),
        }

    def reply(found: Tuning) -> TuneReply:
        return {
            "probability": value(found.now),
            "best": [row(version, found.now) for version in found.versions[:BEST_SHOWN]],
            "tried": len(found.versions),
            "complete": found.complete,
            "method": method_used(variants.simulated),
            "assumptions": assumptions(variants.question),
            "notes": [NOISY] * variants.simulated,
        }

    final = reply((yield from tune(variants, slots, sizes, reply)))
    final["notes"] += [NOT_ALL] * (not final["complete"])
    return final


def _sizes(fields: Fields, game: str | None, deck: int) -> range:
    given = fields.record("size", CountRange, {})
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


def _entries(fields: Fields) -> list[tuple[str, Fields]]:
    items, entries = fields.items("vary"), []
    if not 1 <= len(items) <= MOST_VARIED:
        raise InputError("vary", f"Name from 1 to {MOST_VARIED} cards or tags, not {len(items):,}.")
    for place, given in enumerate(items):
        with blaming("vary", index=place):
            entry = Fields(given, Varied, "vary")
            entries.append((entry.text("tag"), entry))
    return entries


def _with_plain_cards(question: Question, tags: list[str]) -> Question:
    """A tag whose cards all have another varied tag grows by a nameless card that has it alone."""
    keys = frozenset(map(tag_key, tags))
    found = {card.tags & keys for card in question.cards}
    lacking = sorted({key for each in found for key in each if {key} not in found})
    plain = (Card("", 0, frozenset([key])) for key in lacking)
    return question._replace(cards=(*question.cards, *plain))


def _varied(
    entries: list[tuple[str, Fields]], variants: Variants, limits: Sequence[int | None], deck: int
) -> dict[str, Slot]:
    cards, tags, slots = variants.question.cards, [tag for tag, _ in entries], {}
    keys = Counter(map(tag_key, tags))
    for place, (tag, entry) in enumerate(entries):
        with blaming("vary", index=place):
            having = variants.tagged(tag, "vary")
            members = [i for i in having if sum(keys[key] for key in cards[i].tags) == 1]
            # A tag can take further cards that do the same job. One card has only its copies.
            named = {tag_key(cards[i].name) for i in having} - {""} == {tag_key(tag)}
            if not members or (named and len(having) > 1):
                others = tags[:place] + tags[place + 1 :]
                other = next(t for t in others for i in having if tag_key(t) in cards[i].tags)
                raise InputError(
                    "vary", f"{quote(tag)} and {quote(other)} share cards. Vary only one."
                )
            now = sum(cards[index].copies for index in members)
            shared = sum(cards[index].copies for index in having) - now
            fewest = shared + now - sum(cards[index].unseen for index in members)
            limit = (limits[members[0]] if named else None) or max(deck, fewest)
            effect = cards[members[0]].effect
            if effect and effect.once and not effect.group:  # Another name would work once more.
                alike = [i for i in members if variants.kinds[i] == variants.kinds[members[0]]]
                room = sum((limits[i] or deck) - cards[i].copies for i in alike)
                limit = min(limit, shared + now + room)
            least = entry.whole("min", fewest, least=fewest, most=limit, called="The fewest copies")
            most = entry.whole("max", limit, least=least, most=MOST_CARDS, called="The most copies")
            slots[tag] = Slot(
                members, now, range(least - shared, min(most, limit) - shared + 1), shared
            )
    return slots


def _stand_ins(
    question: Question, tag: str, slot: Slot, copies: int, game: str | None
) -> list[StandIn]:
    """In a sketch one name stands for many cards. In a whole list each keeps to the limit."""
    like, taken = most_typical(question, slot), {tag for c in question.cards for tag in c.tags}
    written = {tag_key(label): label for label in (tag, like.name, *like.labels)}
    tags = [written[key] for key in sorted(like.tags & (question.mentioned | {tag_key(tag)}))]
    each = (PRESETS[game].copies if game and not question.blanks else None) or max(1, copies)
    names = (name for n in count(1) if tag_key(name := f"New {tag} {n}") not in taken)
    return [
        {"name": name, "copies": min(each, copies - done), "tags": tags, "like": like.name or None}
        for done, name in zip(range(0, copies, each), names)
    ]
