"""The setting of a push/fold game: its seats are in order of acting, so the blinds come last."""

from collections.abc import Sequence

from ...hand.setting import Setting

MOST_SEATS = 9
POSITIONS = ("UTG", "UTG+1", "UTG+2", "LJ", "HJ", "CO", "BTN", "SB", "BB")


def positions(seats: int) -> list[str]:
    early = max(0, seats - 6)
    return [*POSITIONS[:early], *POSITIONS[early - seats :]]


def seating(
    stacks: Sequence[float], small: float, big: float, ante: float = 0, big_blind_ante: float = 0
) -> Setting[float]:
    """A big blind who cannot cover both the blind and the table's ante pays the blind first."""
    setting = Setting(stacks, (), positions(len(stacks)), small, big, ante)
    if big_blind_ante:
        setting.posts = [*setting.usual_posts(), (len(stacks) - 1, "dead", big_blind_ante)]
    return setting
