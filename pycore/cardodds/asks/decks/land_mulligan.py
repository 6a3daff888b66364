"""Reads a `deck` request's mulligan where only the number of lands may decide it."""

from ...decks.question.types import Condition, Goal, Mulligan, all_of
from ...errors import InputError, quote
from ...fields import Fields
from .deck_question import ConditionKeys
from .read_question import MOST_FREE, MULLIGAN_KEYS

EXAMPLE = '[[{"tag": "Land", "min": 2, "max": 5}]]'


def read_land_mulligan(given: object, hand: int) -> Mulligan:
    fields = Fields(given, MULLIGAN_KEYS["london"], "mulligan")
    fields.choice("rule", ("london",))
    rule = Mulligan(
        "london",
        _lands(fields.value("keep"), hand),
        fields.whole("floor", 0, most=hand),
        fields.whole("free", 0, most=MOST_FREE),
        keep_free=_lands(fields.value("keep_free"), hand) if fields.has("keep_free") else (),
    )
    return rule if len(rule.redeals(hand)) > 1 else Mulligan()


def _lands(rule: object, hand: int) -> Goal:
    match rule:
        case [[only]]:
            keep = Fields(only, ConditionKeys, "mulligan")
        case other:
            raise _not_on_lands(other)
    if keep.text("tag").strip().casefold() not in ("land", "lands"):
        raise _not_on_lands(keep.text("tag"))
    if keep.has("by"):
        raise _not_on_lands(keep.value("by"))
    least = keep.whole("min", 0, most=hand, called="The fewest lands")
    most = keep.whole("max", hand, least=least, most=10_000, called="The most lands")
    return all_of(Condition("Land", least, most))


def _not_on_lands(keep: object) -> InputError:
    return InputError(
        "mulligan", f"Here a hand is kept on its lands alone, not on {quote(keep)}. Use {EXAMPLE}."
    )
