"""Reads the keys that every request about a whole deck has."""

from typing import get_args

from ...decks.question.types import MOST_SEEN, Bottoming, Counting, Mulligan, Question, Rule
from ...decks.solve.playable import check_playable
from ...errors import InputError, blaming, quote
from ...fields import Fields
from ...steps import Progress, Steps
from .read_cards import MOST_CARDS, read_cards
from .read_goal import check_rivals, read_goal
from .read_seen import read_seen

MULLIGAN_KEYS: dict[Rule, tuple[str, ...]] = {
    "london": ("rule", "keep", "keep_free", "floor", "free", "bottom"),
    "redraw": ("rule", "keep"),
    "replace": ("rule",),
    "recycle": ("rule",),
    "swap": ("rule", "keep"),
}
MOST_FREE = 20
MOST_PRIZES = 60
CARDS_PER_STEP = 100


def read_question(fields: Fields, with_goal: bool = True) -> Steps[Question]:
    deck = fields.whole("deck", least=1, most=MOST_CARDS)
    cards = read_cards(fields, deck)
    if len(cards) > CARDS_PER_STEP:
        yield Progress(0)
    counting = fields.choice("counting", get_args(Counting), "shared")
    question = Question(
        deck=deck,
        hand=fields.whole("hand", 0 if fields.has("seen") else None, most=MOST_SEEN),
        draws=fields.whole("draws", 0, most=MOST_SEEN),
        cards=cards,
        goal=read_goal(fields, "goal", cards, counting) if with_goal else ((),),
        counting=counting,
        prizes=fields.whole("prizes", 0, most=MOST_PRIZES),
    )
    if fields.has("seen"):
        question = read_seen(fields.value("seen"), question)
    if fields.has("mulligan"):
        if fields.has("seen"):
            raise InputError(
                "mulligan",
                'With cards already "seen" the mulligans are over. Remove one of the two.',
            )
        question = question._replace(mulligan=_mulligan(fields.value("mulligan"), question))
    yield from check_playable(question)
    return _to_last_deadline(question)


def read_other_deck(fields: Fields, key: str, question: Question) -> Steps[Question]:
    """The same question of the `deck` and `cards` under this key, which may lack its tags."""
    if fields.has("seen"):
        raise InputError("seen", 'Cards "seen" belong to one deck. Remove them to compare two.')
    other = fields.record(key, ("deck", "cards"))
    with blaming(key):
        deck = other.whole("deck", least=1, most=MOST_CARDS)
        question = question._replace(deck=deck, cards=read_cards(other, deck))
        for way in question.alternatives if question.distinct else ():
            check_rivals(other, key, way, question.cards)
        yield from check_playable(question)
    return question


def _mulligan(given: object, question: Question) -> Mulligan:
    rule = Fields(given, MULLIGAN_KEYS["london"], "mulligan").choice("rule", MULLIGAN_KEYS)
    fields = Fields(given, MULLIGAN_KEYS[rule], "mulligan")
    if Mulligan(rule).replaces:
        return Mulligan(rule)
    best = isinstance(fields.value("keep"), str) and bool(fields.choice("keep", ("best",)))
    keep = ((),) if best else read_goal(fields, "keep", question.cards, question.counting)
    if rule != "london":
        if best:
            raise fields.error("keep", f'A {rule} is no choice. Give "keep" a rule, or use london.')
        return Mulligan(rule, keep)
    bottom = fields.choice("bottom", get_args(Bottoming), "best" if best else "auto")
    if best and bottom == "fixed":
        raise fields.error("bottom", 'Best keeps need best bottoming. Remove "bottom": "fixed".')
    mulligan = Mulligan(
        rule,
        keep,
        fields.whole("floor", 0, most=question.hand),
        fields.whole("free", 0, most=MOST_FREE),
        "best" if best else bottom,
        keeps_best=best,
    )
    if best or not fields.has("keep_free"):
        return mulligan
    keep_free = read_goal(fields, "keep_free", question.cards, question.counting, len(keep))
    return mulligan._replace(keep_free=keep_free)


def _to_last_deadline(question: Question) -> Question:
    """A deadline after the last draw makes the game go on, and the other conditions keep theirs."""
    draws = question.draws
    last = max((c.by or 0 for way in question.goal for c in way), default=0)
    if last <= draws:
        return question
    if last > (most := min(question.most_draws, MOST_SEEN - question.hand)):
        raise InputError(
            "goal", f"A deadline of {quote(last)} draws is past the {most} there can be. Lower it."
        )
    goal = tuple(
        tuple(c if c.by is not None else c._replace(by=draws) for c in way) for way in question.goal
    )
    return question._replace(draws=last, goal=goal)
