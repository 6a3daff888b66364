"""Reads a `deck` request's mulligan where only the number of lands may decide it."""

from ...decks.policy.lands import LandMulligan
from ...errors import InputError, quote
from ...fields import Fields
from .read_question import MOST_FREE

EXAMPLE = '[[{"tag": "Land", "min": 2, "max": 5}]]'


def read_land_mulligan(given: object, hand: int) -> LandMulligan:
    fields = Fields(given, ("rule", "keep", "floor", "free", "bottom"), "mulligan")
    fields.choice("rule", ("london",))
    match fields.value("keep"):
        case [[only]]:
            keep = Fields(only, ("tag", "min", "max"), "mulligan")
        case other:
            raise _not_on_lands(other)
    if keep.text("tag").strip().casefold() not in ("land", "lands"):
        raise _not_on_lands(keep.text("tag"))
    least = keep.whole("min", 0, most=hand)
    return LandMulligan(
        least,
        keep.whole("max", hand, least=least, most=10_000),
        fields.whole("floor", 0, most=hand),
        fields.whole("free", 0, most=MOST_FREE),
    )


def _not_on_lands(keep: object) -> InputError:
    return InputError(
        "mulligan", f"Here a hand is kept on its lands alone, not on {quote(keep)}. Use {EXAMPLE}."
    )
