"""What players usually ask of a flop, which the flop tool leads with."""

from ..games import Game
from .ladders import made_ladder
from .ticks import Ticks

UNPAIRED = ("ace_high", "no_pair")
# A hand's headline is the first of these that it does not hold already.
HITS = {"weak_pair": "a pair or better", "set": "a set or better"}


def main_classes(game: Game) -> tuple[str, ...]:
    """The made hands from a pair up, of which a flop gives at most one, and then the draws."""
    made = (name for name in reversed(made_ladder(game)) if name not in UNPAIRED)
    wide_draw = "double_gutshot" if game.hole == 2 else "wrap"
    lows = ("low", "low_draw") if len(game.pots) > 1 else ()
    return (*made, "flush_draw", wide_draw, "open_ended", "gutshot", *lows)


def usual_questions(game: Game) -> dict[str, Ticks]:
    """A flop that gives a flush is no longer about the straight, so that is left out."""
    flushes = ("flush", "straight_flush")
    straight = (
        {"A straight or an eight-out draw": ("straight", "open_ended", "double_gutshot")}
        if game.hole == 2
        else {"A straight or a wrap": ("straight", "wrap")}
    )
    return {
        "Top pair or better": Ticks(("top_pair+",), (), ()),
        "A flush or a flush draw": Ticks((*flushes, "flush_draw"), (), ()),
        **{label: Ticks(names, (), flushes) for label, names in straight.items()},
    }
