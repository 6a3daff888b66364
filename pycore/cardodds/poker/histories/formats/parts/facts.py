"""What each slot of a phrase does to the hand."""

from collections.abc import Callable, Sequence
from typing import Any

from ...record import Chips, Move
from .draft import Draft
from .phrases import Fact

RUNS = {"first": 0, "second": 1, "third": 2, "fourth": 3, "1": 0, "2": 1, "3": 2, "4": 3}
STREETS = {"flop": 1, "turn": 2, "river": 3}
MOVES = frozenset[Move](("bet", "call", "raise", "add", "total", "blind", "dead", "fold", "check"))


def apply(draft: Draft, facts: Sequence[Fact], name: str) -> None:
    run = 0
    for slot, value in facts:
        if slot in EFFECTS:
            EFFECTS[slot](draft, name, value)
        elif slot == "name":
            name = value
        elif slot in STREETS:
            draft.deal_street(STREETS[slot], draft.cards(value), run)
        elif slot == "board":
            draft.complete_board(draft.cards(value), run)
        elif slot == "run":
            run = RUNS[value.lower()]
        else:
            draft.add(slot, name, value)


def _dealt(draft: Draft, name: str, words: str) -> None:
    if f"{name} {words}" not in draft.stacks:  # the bracket may be part of a name
        draft.deal_to(name, draft.cards(words))


def _pot(draft: Draft, _name: str, amount: Chips) -> None:
    draft.stated.pot = (draft.stated.pot or 0) + amount


def _raked_pot(draft: Draft, name: str, amount: Chips) -> None:
    _pot(draft, name, amount)
    draft.stated.pot_is_raked = True


def _cancelled(draft: Draft, _name: str, _value: None) -> None:
    raise draft.fault("The room cancelled this hand, so there is nothing to replay.")


EFFECTS: dict[str, Callable[[Draft, str, Any], object]] = {
    "ante": Draft.post_ante,
    "small_blind": Draft.post_small_blind,
    "big_blind": Draft.post_big_blind,
    "both_blinds": Draft.post_both_blinds,
    "promotion": lambda draft, _, amount: draft.add("dead", "", amount),
    "dealt": _dealt,
    "dealt_in": lambda draft, name, _: draft.show(name, []),
    "show": lambda draft, name, words: draft.show(name, draft.cards(words)),
    "next_cards": lambda draft, _, words: draft.deal_next(draft.cards(words)),
    "won": Draft.win,
    "staked": lambda draft, name, amount: draft.stated.staked.update({name: amount}),
    "paid_by_room": Draft.settle_with_room,
    "paid_to_room": lambda draft, name, amount: draft.settle_with_room(name, -amount),
    "pot": _pot,
    "raked_pot": _raked_pot,
    "rake": lambda draft, _, amount: draft.take_rake(amount),
    "no_rake": lambda draft, _, __: draft.take_rake(0),
    "cancelled": _cancelled,
}
