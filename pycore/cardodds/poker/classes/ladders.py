"""Which classes are better than which: `top_pair+` is top pair or better."""

from collections.abc import Iterator, Sequence
from functools import cache

from ..games import Game
from .catalogue import classes_of, names_of

OR_BETTER = "+"
LOWS = ("low", "nut_low")
# Rungs of one ladder, best first. The classes of one rung are as good as each other.
TWO_CARD_DRAWS = "nut_flush_draw flush_draw open_ended,double_gutshot gutshot"
OMAHA_FLUSH_DRAWS = "nut_flush_draw flush_draw"
OMAHA_STRAIGHT_DRAWS = "wrap_20 wrap_16 wrap_13 wrap_9 open_ended gutshot"


@cache
def made_ladder(game: Game) -> tuple[str, ...]:
    """The made hands, best first. Every hand is in just one of them."""
    made = [c.name for c in classes_of(game) if c.section == "made" and not c.part_of]
    trips, rest = made[:2], [name for name in made[2:] if name not in LOWS]
    strong = game.ranking.categories[:-3]
    return (*(n for name in strong for n in (trips if name == "trips" else [name])), *rest)


@cache
def ladders(game: Game) -> list[list[list[str]]]:
    """Each ladder's rungs. A class that is on two ladders has the same classes above it on both."""
    draws = [TWO_CARD_DRAWS] if game.hole == 2 else [OMAHA_FLUSH_DRAWS, OMAHA_STRAIGHT_DRAWS]
    return [
        [[name] for name in game.ranking.categories],
        [[name] for name in with_parts(made_ladder(game), game)],
        *([rung.split(",") for rung in ladder.split()] for ladder in draws),
    ]


@cache
def or_better(game: Game) -> dict[str, tuple[str, ...]]:
    """For each class that takes a +, the classes that are at least as good."""
    found: dict[str, tuple[str, ...]] = {}
    for ladder in ladders(game):
        above: tuple[str, ...] = ()
        for rung in ladder:
            above += tuple(rung)
            found |= dict.fromkeys(rung, above)
    return {c.name: found[c.name] for c in classes_of(game) if c.name in found}


def with_parts(names: Sequence[str], game: Game) -> Iterator[str]:
    for name in names:
        yield from (each.name for each in classes_of(game) if each.part_of == name)
        yield name


def members(name: str, game: Game) -> tuple[str, ...]:
    """The classes that a name stands for: itself, or with a + the better ones too."""
    return or_better(game)[name[:-1]] if name.endswith(OR_BETTER) else (name,)


@cache
def class_names(game: Game) -> tuple[str, ...]:
    """Every name that a hand can be picked by."""
    return (*names_of(classes_of(game)), *(name + OR_BETTER for name in or_better(game)))
