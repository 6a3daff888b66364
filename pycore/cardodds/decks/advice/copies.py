"""How many cards with a name or tag the goal takes."""

from fractions import Fraction
from typing import NamedTuple

from ...errors import InputError, quote
from ...steps import Progress, Steps, as_part
from ..results import Figure, Preview
from .variants import Variants

ONE_BY_ONE = 251  # numbers of copies; past them the search takes strides
STRIDES = 40


class CopiesNeeded(NamedTuple):
    """`complete` says that no number left untried can be the fewest to reach the target."""

    needed: int | None
    now: int
    table: dict[int, Figure]
    complete: bool


def copies_needed(
    variants: Variants, tag: str, target: Fraction, preview: Preview[CopiesNeeded]
) -> Steps[CopiesNeeded]:
    cards = variants.question.cards
    members = [index for index in variants.tagged(tag, "tag") if index in variants.kinds]
    if not members:
        raise InputError(
            "tag", f"{quote(tag)} makes no difference to this goal. Choose a card that it uses."
        )
    now = sum(cards[index].copies for index in members)
    possible = range(now - sum(cards[index].unseen for index in members), now + variants.room + 1)
    further = possible[ONE_BY_ONE:]
    planned = [*possible[:ONE_BY_ONE], *further[:: -(1 + len(further) // STRIDES)][::-1]]
    table: dict[int, Figure] = {}
    tried: set[int] = set()

    def reaches(copies: int) -> Steps[bool]:
        done = min(1, len(tried) / len(planned))
        chance = variants.chance(variants.spread(members, copies - now))
        tried.add(copies)
        if found := (yield from as_part(chance, done, done)):
            table[copies] = found
        yield Progress(done, preview(result(None, False)) if table else None)
        return found is not None and found.value >= target

    def result(needed: int | None, complete: bool) -> CopiesNeeded:
        rows = {n: table[n] for n in sorted(table) if needed is None or n <= needed}
        return CopiesNeeded(needed, now, rows, complete)

    short, needed = possible.start - 1, None  # the most that fall short, the fewest that do not
    for copies in planned:
        if variants.out_of_work:
            return result(None, False)
        if (yield from reaches(copies)):
            needed = copies
            break
        short = copies
    while needed is not None and needed - short > 1 and not variants.out_of_work:
        middle = (short + needed) // 2
        short, needed = (short, middle) if (yield from reaches(middle)) else (middle, needed)
    settled = needed is None or needed - short == 1
    every = tried.issuperset(range(possible.start, short + 1))
    return result(needed, settled and (every or _more_is_better(variants)))


def _more_is_better(variants: Variants) -> bool:
    """Whether a further copy can never lower the chance."""
    question = variants.question
    capped = any(condition.most is not None for way in question.goal for condition in way)
    return not capped and not question.has_effects and question.mulligan.rule == "none"
