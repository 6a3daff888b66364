"""Whether to keep a Magic hand: by the spells that it casts, or by a goal with those for ties."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial
from itertools import combinations
from typing import Any, NotRequired, TypedDict

from ...decks.advice.keep import Decision, Settle, Verdict
from ...decks.cards.facts import is_complete
from ...decks.mana.assumptions import hand_assumptions
from ...decks.mana.hand_worth import TURNS, Judge, judge_of
from ...decks.policy.lands import IDEAL_LANDS
from ...decks.question.types import Mulligan, Question, tag_key
from ...decks.results import Figure
from ...decks.solve.at_best import MOST_BEST_HAND
from ...errors import InputError, quote
from ...fields import Fields
from ...figures import counted
from ...steps import Progress, Steps, as_part
from .cast_table import read_first_draws
from .casting import ManaRules, read_cards, read_mana_deck
from .deck_keep import KeepReply, decide, read_opening
from .deck_keep import Request as KeepRequest
from .known_cards import CardWithFacts
from .values import Value, value

SEED = 1  # so that a link gives everyone the same advice
CLOSE = 0.25  # mana, within which either choice will do
MOST_UNKNOWN = 0.1  # of the deck


class Request(ManaRules):
    """`goal` is about the same deck and the same hand."""

    first_draws: NotRequired[int]
    commanders: NotRequired[list[CardWithFacts]]
    holding: Mapping[str, int]
    mulligans: NotRequired[int]
    goal: NotRequired[KeepRequest]


class SpellsCast(TypedDict):
    """The mean mana spent on spells in so many `turns`, if kept and after a mulligan."""

    keep: Value
    mulligan: Value | None
    verdict: Verdict
    turns: int
    assumptions: str


class HandAdviceReply(TypedDict):
    """`spells` is null beside a goal, if a card of the hand or much of the deck is unknown."""

    verdict: Verdict
    size: int
    under: Sequence[str | None]
    spells: SpellsCast | None
    goal: KeepReply | None


def steps(fields: Fields) -> Steps[HandAdviceReply]:
    goal: KeepReply | None
    try:
        judge, hand, taken = _read(fields)
    except InputError:
        if not fields.has("goal"):
            raise
        decision, goal = yield from _for_goal(fields, None)
        verdict, size = goal["verdict"], goal["size"]
        under = _as_held(decision, fields.value("goal"))
        return {"verdict": verdict, "size": size, "under": under, "spells": None, "goal": goal}

    def settle(choices: list[tuple[str, ...]]) -> Steps[int]:
        return as_part(judge.best_to_keep(hand, choices), 0.9, 0.9)

    rule = judge.deck.mulligan
    size = len(hand) - rule.under(taken)
    if fields.has("goal"):
        decision, goal = yield from as_part(_for_goal(fields, settle), 0, 0.6)
        kept = list((Counter(hand) - Counter(map(str, goal["under"]))).elements())
    else:
        goal, choices = None, sorted(set(combinations(hand, size)))
        kept = list(choices[(yield from as_part(judge.best_to_keep(hand, choices), 0, 0))])
    keep = yield from as_part(judge.kept(hand, kept), 0.6, 0.6)
    again = None
    if taken + 1 in rule.redeals(len(hand)):
        again = yield from as_part(judge.after_mulligan(taken + 1), 0.8, 0.8)
    spells: SpellsCast = {
        "keep": value(keep),
        "mulligan": value(again) if again else None,
        "verdict": _verdict(keep, again),
        "turns": TURNS,
        "assumptions": hand_assumptions(judge.deck, bool(judge.commanders)),
    }
    # A flood serves any goal of lands, and no player keeps it for that.
    lands = sum(judge.numbers[name][0] < len(judge.base.lands) for name in hand)
    flood = lands > (rule.keep[0][0].most or 0) and spells["verdict"] == "mulligan"
    verdict = goal["verdict"] if goal and not (decision.is_tie or flood) else spells["verdict"]
    under = [*(Counter(hand) - Counter(kept)).elements()]
    return {"verdict": verdict, "size": size, "under": under, "spells": spells, "goal": goal}


def _for_goal(fields: Fields, settle: Settle | None) -> Steps[tuple[Decision, KeepReply]]:
    try:
        asked = Fields(fields.value("goal"), KeepRequest)
        question = yield from read_opening(asked)
        rule, _ = _read_taken(asked, question.mulligan, question.hand)
        settle = settle or partial(_nearest_three_lands, question)
        return (yield from decide(asked, question._replace(mulligan=rule), settle))
    except InputError as error:
        field = error.field if error.field in ("holding", "mulligans") else "goal"
        raise InputError(field, error.message) from None


def _nearest_three_lands(question: Question, choices: list[tuple[str, ...]]) -> Steps[int]:
    """Where the spells are not known, a flood still gives up a land before its last spell."""
    lands = {card.name for card in question.cards if "land" in card.tags}
    gaps = [abs(sum(name in lands for name in kept) - IDEAL_LANDS) for kept in choices]
    yield Progress(0.9)
    return gaps.index(min(gaps))


def _as_held(decision: Decision, goal: Any) -> list[str | None]:
    """The cards that go, each by its name or else by the tag that it was picked by."""
    held, cards = {tag_key(name): name for name in goal["holding"]}, decision.question.cards
    called = (
        held.get(tag_key(card.name)) or next((held[key] for key in held if key in card.tags), None)
        for card in cards
    )
    names = [*called, None]
    return [names[card] for card in decision.returned]


def _read_taken(fields: Fields, rule: Mulligan, hand: int) -> tuple[Mulligan, int]:
    """The mulligans taken, and the rule with one more left if the hand can shrink at all.

    Its fewest cards is a habit, which must not force a hopeless hand on the player.
    """
    shrinks = rule.rule == "london" and rule.floor < hand
    taken = fields.whole("mulligans", 0, most=rule.free + (hand - 1) * shrinks)
    floor = max(1, min(rule.floor, hand - rule.under(taken + 1)))
    return rule._replace(floor=floor) if shrinks else rule, taken


def _verdict(keep: Figure, again: Figure | None) -> Verdict:
    if again and abs(keep.value - again.value) < CLOSE:
        return "close"
    return "mulligan" if again and again.value > keep.value else "keep"


def _read(fields: Fields) -> tuple[Judge, list[str], int]:
    deck = read_mana_deck(fields)
    first = read_first_draws(fields, deck)
    if deck.mulligan.rule == "none":
        raise InputError("mulligan", "No mulligan can be taken. Lower the fewest cards to keep.")
    if deck.hand > MOST_BEST_HAND or deck.hand + first + TURNS > deck.size + 1:
        raise InputError(
            "hand",
            f"A hand to judge has at most {MOST_BEST_HAND} cards, and leaves a deck that lasts "
            f"{TURNS} turns. Use a smaller hand.",
        )
    rule, taken = _read_taken(fields, deck.mulligan, deck.hand)
    deck = deck._replace(draws=(first, *[1] * (TURNS - 1)), mulligan=rule)
    known = [card for card in deck.cards if is_complete(card.facts, "magic")]
    if (unknown := deck.size - sum(card.copies for card in known)) > MOST_UNKNOWN * deck.size:
        raise InputError(
            "cards",
            f"The deck has {counted(unknown, 'unknown card')}, so its spells cannot be judged. "
            "Look them up or enter their costs, or add a goal.",
        )
    given = fields.value("holding")
    if not isinstance(given, Mapping):
        raise InputError("holding", f'{quote(given)} is not a hand. Write it like {{"Island": 2}}.')
    cards, counts = {tag_key(card.name): card for card in known}, Fields(given, given, "holding")
    held: Counter[str] = Counter()
    for name in given:
        if not (card := cards.get(tag_key(str(name)))):
            raise InputError(
                "holding", f"{quote(name)} is not a known card. Pick another, or enter its facts."
            )
        held[card.name] += counts.whole(
            name, most=card.copies - held[card.name], called=f"The number of {quote(name)}"
        )
    if held.total() != deck.hand:
        raise InputError(
            "holding", f"The hand has {counted(held.total(), 'card')}. Make it {deck.hand}."
        )
    return judge_of(deck, read_cards(fields, "commanders"), SEED), sorted(held.elements()), taken
