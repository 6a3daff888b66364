"""What players usually ask of a flop, and the classes that the page lists."""

from ..games import Game
from .catalogue import classes_of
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


def listed_classes(game: Game) -> dict[str, list[str]]:
    """By title. A low category counts the board's cards too, so a made hand stands in its place."""
    every, ladder = classes_of(game), made_ladder(game)
    made = [c.name for c in every if c.section == "made" or (c.part_of or c.name) in ladder]
    draws, combined = ([c.name for c in every if c.section == s] for s in ("draw", "combined"))
    return {"Made hands": made, "Draws": draws, "Combined": combined}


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
