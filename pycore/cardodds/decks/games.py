"""Holds a deck to its game's limits on size and copies."""

from collections.abc import Iterable

from ..figures import counted
from .presets import PRESETS
from .question.types import Card, Question

UNLIMITED = ("land", "energy")  # if basic
MOST_NAMED = 3


def legal_size(game: str, size: int) -> int:
    """The nearest size that the game allows."""
    preset = PRESETS[game]
    usual = max(preset.least_cards, min(size, preset.most_cards or size))
    return min((usual, *preset.other_sizes), key=lambda legal: abs(legal - size))


def size_warning(game: str, size: int, commanders: int = 0) -> str | None:
    """What is wrong with a deck of this size in this game, if anything."""
    preset = PRESETS[game]
    least, most = preset.least_cards, preset.most_cards
    if commanders and preset.with_commanders:
        least = most = preset.with_commanders - commanders
    elif 0 < size == preset.with_commanders:
        return f"All {size} are shuffled in: no commander is chosen."
    if least <= size <= (most or size) or size in preset.other_sizes:
        return None
    legal = f"at least {least}" if not most else f"{least} to {most}" if least < most else least
    if others := " or ".join(map(str, preset.other_sizes)):
        legal = f"{legal}, or {others} by a card's rule"
    return f"The deck has {counted(size, 'card')}. {preset.name} takes {legal}."


def warnings(game: str, question: Question) -> list[str]:
    """Copies are judged only in a whole list: in a sketch, one name stands for many cards."""
    found = [warning] if (warning := size_warning(game, question.deck)) else []
    limit = PRESETS[game].copies
    over = [card for card in question.cards if limit and card.copies > limit and not _basic(card)]
    if over and not question.blanks:
        named = ", ".join(f"{card.copies:,} {card.name}" for card in over[:MOST_NAMED])
        more = f" and {len(over) - MOST_NAMED} more" * (len(over) > MOST_NAMED)
        found.append(
            f"The deck has {named}{more}. {PRESETS[game].name} allows {limit} of a card, "
            "unless it says otherwise."
        )
    return found


def copy_limits(game: str | None, cards: Iterable[Card]) -> list[int | None]:
    """Each card's limit. One that is over it already stands for many cards, or is exempt."""
    limit = PRESETS[game].copies if game else None
    return [limit if limit and c.copies <= limit and not _basic(c) else None for c in cards]


def _basic(card: Card) -> bool:
    return any(card.tags >= {"basic", kind} or f"basic {kind}" in card.tags for kind in UNLIMITED)
