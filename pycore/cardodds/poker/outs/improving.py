"""The next cards that make a hand better, whatever it is up against."""

from ...planes.logic import Plane, any_of, without
from ...planes.words import to_planes
from ..cards import Card, CardSet, card_set
from ..classes import hand_classes
from ..classes.facts import facts_of, in_every_lane
from ..classes.ladders import made_ladder
from ..classes.ticks import in_lanes
from ..strength.holdem import categories
from ..table import Table


def improving(table: Table, hand: CardSet, cards: list[Card]) -> dict[str, list[Card]]:
    """The cards by the category that they make, best first, and then those that make a low.

    The hand must gain more than the board gives everyone: pairing the board does nothing for
    two overcards or top pair, but it fills up a set.
    """
    game, board, full = table.game, card_set(table.board), (1 << len(cards)) - 1
    boards = to_planes([board | 1 << card for card in cards], 52)
    hole = in_every_lane(hand, full)
    now = hand_classes(hole, in_every_lane(board, full), game, full)
    then = hand_classes(hole, facts_of(boards, len(table.board) + 1, full), game, full)

    def above(order: tuple[str, ...]) -> tuple[str, ...]:
        return order[: next((i for i, name in enumerate(order) if now[name]), len(order))]

    gains = any_of(then[name] for name in above(made_ladder(game)))
    # In Omaha the board never plays by itself.
    alone = categories([0] * 52, boards, full, game.ranking) if game.hole == 2 else {}
    found: dict[str, Plane] = {
        name: without(then[name] & gains, alone.get(name, 0))
        for name in above(game.ranking.categories)
    }
    if "low" in now:
        found["low"] = without(then["low"], now["low"])
    return {name: in_lanes(lanes, cards) for name, lanes in found.items() if lanes}
