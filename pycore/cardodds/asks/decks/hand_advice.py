"""Whether to keep a Magic hand: by the spells that it casts, or by a goal with those for ties."""

from collections import Counter
from collections.abc import Mapping
from itertools import combinations
from typing import NotRequired, TypedDict

from ...decks.advice.keep import Decision, Settle, Verdict
from ...decks.cards.facts import is_complete
from ...decks.mana.assumptions import hand_assumptions
from ...decks.mana.hand_worth import TURNS, Judge, judge_of
from ...decks.question.types import tag_key
from ...decks.results import Figure
from ...decks.solve.at_best import MOST_BEST_HAND
from ...errors import InputError, quote
from ...fields import Fields
from ...figures import counted
from ...steps import Steps, as_part
from .cast_table import read_first_draws
from .casting import ManaRules, read_cards, read_mana_deck
from .deck_keep import KeepReply, KeepRequest, decide
from .known_cards import CardWithFacts
from .read_question import MOST_FREE
from .values import Value, value

SEED = 1  # so that a link gives everyone the same advice
CLOSE = 0.25  # mana, within which either choice will do
MOST_UNKNOWN = 0.1  # of the deck


class HandAdviceRequest(ManaRules):
    """`goal` is about the same deck and the same hand."""

    first_draws: NotRequired[int]
    commanders: NotRequired[list[CardWithFacts]]
    holding: Mapping[str, int]
    mulligans: NotRequired[int]
    goal: NotRequired[KeepRequest]


REQUEST = HandAdviceRequest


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
    under: list[str | None]
    spells: SpellsCast | None
    goal: KeepReply | None


def steps(fields: Fields) -> Steps[HandAdviceReply]:
    try:
        judge, hand, taken = _read(fields)
    except InputError:
        if not fields.has("goal"):
            raise
        _, alone = yield from _for_goal(fields, None)
        return _reply(alone["verdict"], alone["size"], alone["under"], None, alone)

    def settle(choices: list[tuple[str, ...]]) -> Steps[int]:
        return as_part(judge.best_to_keep(hand, choices), 0.9, 0.9)

    goal, rule = None, judge.deck.mulligan
    size = len(hand) - rule.under(taken)
    if fields.has("goal"):
        decision, goal = yield from as_part(_for_goal(fields, settle), 0, 0.6)
        kept = list((Counter(hand) - Counter(map(str, goal["under"]))).elements())
    else:
        choices = sorted(set(combinations(hand, size)))
        kept = list(choices[(yield from as_part(judge.best_to_keep(hand, choices), 0, 0))])
    keep = yield from as_part(judge.kept(hand, kept), 0.6, 0.6)
    again = (yield from as_part(judge.after_mulligan(taken + 1), 0.8, 0.8)) if size > 1 else None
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
    return _reply(verdict, size, [*(Counter(hand) - Counter(kept)).elements()], spells, goal)


def _for_goal(fields: Fields, settle: Settle | None) -> Steps[tuple[Decision, KeepReply]]:
    try:
        return (
            yield from decide(Fields(fields.value("goal"), KeepRequest.__annotations__), settle)
        )
    except InputError as error:
        field = error.field if error.field in ("holding", "mulligans") else "goal"
        raise InputError(field, error.message) from None


def _reply(
    verdict: Verdict,
    size: int,
    under: list[str | None],
    spells: SpellsCast | None,
    goal: KeepReply | None,
) -> HandAdviceReply:
    return {"verdict": verdict, "size": size, "under": under, "spells": spells, "goal": goal}


def _verdict(keep: Figure, again: Figure | None) -> Verdict:
    if again and abs(keep.value - again.value) < CLOSE:
        return "close"
    return "mulligan" if again and again.value > keep.value else "keep"


def _read(fields: Fields) -> tuple[Judge, list[str], int]:
    deck = read_mana_deck(fields)
    first = read_first_draws(fields, deck)
    if (rule := deck.mulligan).rule == "none":
        raise InputError("mulligan", "No mulligan can be taken. Lower the fewest cards to keep.")
    if deck.hand > MOST_BEST_HAND or deck.hand + first + TURNS > deck.size + 1:
        raise InputError(
            "hand",
            f"A hand to judge has at most {MOST_BEST_HAND} cards, and leaves a deck that lasts "
            f"{TURNS} turns. Use a smaller hand.",
        )
    taken = fields.whole("mulligans", 0, most=min(rule.free + deck.hand - 1, MOST_FREE))
    # The rule's fewest cards is a habit, which must not force a hopeless hand on the player.
    floor = max(0, min(rule.floor, deck.hand + rule.free - taken - 1))
    deck = deck._replace(draws=(first, *[1] * (TURNS - 1)), mulligan=rule._replace(floor=floor))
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
