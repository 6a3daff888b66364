"""Whether a deck can deal the game that a question describes."""

from ...errors import InputError, quote
from ...figures import counted
from ...steps import Steps, as_part
from ..count.whole import count
from ..meter import Meter, TooLargeError, Work
from ..model.compiled import compiled
from ..question.types import MOST_SEEN, Mulligan, Question
from .at_best import MOST_BEST_HAND
from .odds import WORK_ALLOWED

MOST_MULLIGAN_HAND = 20


def check_playable(question: Question) -> Steps[None]:
    """Raises InputError unless it can."""
    taken = 0
    for key, cards in (
        ("hand", question.hand),
        ("prizes", question.prizes),
        ("draws", question.draws),
    ):
        if cards > question.unseen - taken:
            raise InputError(
                key,
                f"The {key} would take {counted(cards, 'card')}, but the deck has only "
                f"{question.unseen - taken:,} left. Use fewer, or a larger deck.",
            )
        taken += cards
    if question.hand + question.draws > MOST_SEEN:
        raise InputError(
            "draws",
            f"The hand and {quote(question.draws)} draws are over {MOST_SEEN} cards. Draw fewer.",
        )
    if question.mulligan.rule != "none":
        meter = Meter(WORK_ALLOWED["auto"])
        try:
            problem = yield from as_part(meter.run(_mulligan_problem(question, meter)), 0, 0)
        except TooLargeError:
            return  # The simulation that must follow has its own limit on redeals.
        if problem:
            raise InputError("mulligan", problem)


def _mulligan_problem(question: Question, meter: Meter) -> Work[str | None]:
    rule, hand = question.mulligan.rule, question.hand
    if hand > MOST_MULLIGAN_HAND:
        return f"Mulligans need a hand of at most {MOST_MULLIGAN_HAND} cards, not {quote(hand)}."
    if hand > MOST_BEST_HAND and question.mulligan.bottom == "best":
        return f"Best play needs a hand of at most {MOST_BEST_HAND} cards, not {quote(hand)}."
    if rule == "replace" and question.unseen < 2 * hand:
        return f"Replacing a hand of {quote(hand)} needs a deck of {2 * hand} cards or more."
    if rule == "recycle" and question.prizes:
        return "Prizes are not counted with recycled cards. Set no prizes, or choose another rule."
    if rule == "recycle" and (short := question.draws - question.most_draws) > 0:
        return f"To recycle, the deck needs {counted(short, 'more card')}. Add some, or draw fewer."
    if rule == "swap":
        model = yield from compiled(question, meter)
        for kind, _ in model.deck:
            if model.meets_keep(kind):
                return None
            yield 1
        return "No one card meets the keep rule, so none can be swapped in. Ask for one card."
    if rule == "redraw":
        model = yield from compiled(keeping(question), meter)
        if not (yield from count(model, [0])).by_draws[0]:
            return (
                f"No hand of {quote(hand)} meets the keep rule, so the redeals would never "
                "end. Loosen the rule or add the cards that it asks for."
            )
    return None


def keeping(question: Question, redeals: int = 0) -> Question:
    """The question whether the hand after so many mulligans meets the keep rule."""
    keep = question.mulligan.keep_after(redeals)
    return question.without_effects()._replace(goal=keep, draws=0, mulligan=Mulligan())
