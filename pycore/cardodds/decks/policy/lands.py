"""Bottoming that looks at lands alone, for figures that have no goal to bottom toward."""

IDEAL_LANDS = 3


def lands_kept(dealt: int, size: int, hand: int) -> int:
    """Of the lands dealt, those left once the hand is down to `size`: as near three as can be."""
    return min(max(IDEAL_LANDS, dealt - (hand - size)), dealt, size)
