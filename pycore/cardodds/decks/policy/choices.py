"""How a player uses search and redraw cards. Exact counts and simulated games both ask here."""

from collections.abc import Iterable

from ..model.compiled import CompiledQuestion
from ..model.goal_states import GoalState
from ..model.kinds import Kind, Tags


def next_effect(model: CompiledQuestion, hand: Iterable[Kind], used: Tags) -> Tags:
    """The effect in the hand to play next, or 0 if there is none."""
    return min(filter(None, (card & model.playable & ~used for card in hand)), default=0)


def best_card(
    model: CompiledQuestion, wants: GoalState, offered: Iterable[Kind], used: Tags
) -> Kind | None:
    """The card that leaves the fewest missing, else one with an effect; None if none is of use."""
    usable, best, to_beat = model.playable & ~used, None, (wants.distance, True, -1, 0, 0)
    for card in offered:
        # The last three only break ties, and by nothing that a count may have forgotten.
        ties = card & wants.live, card & usable, card & model.fetchable
        if (merit := (wants.after[card].distance, not card & usable, *ties)) < to_beat:
            best, to_beat = card, merit
    return best
