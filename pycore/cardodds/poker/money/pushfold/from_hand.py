"""The push/fold game that a hand is, as far as it has been played."""

from collections.abc import Mapping
from dataclasses import replace
from math import inf

from ....steps import Steps
from ...hand.line import Line
from ...hand.points import Point
from ...hand.pots import Rake
from ...hand.streets import PREFLOP
from .seating import MOST_SEATS
from .table import ByClass
from .tree import Opening, Tree, Turn


def turn_at(
    line: Line, point: Point, ranges: Mapping[int, ByClass], rake: Rake
) -> Steps[tuple[Tree, Turn, dict[Turn, ByClass]] | None]:
    """None unless all so far have folded or gone all in, but for one raise with a known range.

    With the tree and the turn come the earlier turns whose plays have their `ranges` given.
    """
    setting, seats = line.setting, list(line.setting.order())
    is_seated = setting.is_seated and "BB" in setting.positions and len(seats) <= MOST_SEATS
    if point.hand.street != PREFLOP or not is_seated or inf in setting.stacks:
        return None
    first = seats.index(setting.positions.index("BB")) + 1
    table = replace(setting.reseated(seats := seats[first:] + seats[:first]), rake=rake)
    blinds = [seat for seat, kind, _ in table.posts or table.usual_posts() if kind == "blind"]
    if not (table.big_blind and blinds) or min(blinds) < len(seats) - 2:
        return None
    played, opening = [turn for turn in line.turns[: point.done] if turn.move != "fold"], None
    for turn in played:
        if turn.total < turn.before.all_in(turn.seat):
            if turn is not played[0] or turn.move != "raise" or turn.seat not in ranges:
                return None
            opening = Opening(seats.index(turn.seat), turn.total, ranges[turn.seat])
    yield from (tree := Tree(table, opening)).grow()
    found, before = tree.walk(seats.index(point.seat), [seats.index(turn.seat) for turn in played])
    # One who is yet to act, and comes before this seat, cannot be taken to have folded.
    if not found or not tree.big_blind or len(found.hand.live) != len(point.hand.live):
        return None
    acted = {earlier: seats[earlier.spot.seat] for earlier, plays in before.items() if plays}
    return tree, found, {earlier: ranges[seat] for earlier, seat in acted.items() if seat in ranges}
