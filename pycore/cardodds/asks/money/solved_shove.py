"""A verdict on going all in before the flop, with the whole table playing push/fold."""

from collections.abc import Mapping, Sequence
from operator import mul
from typing import TypedDict

from ...errors import blaming
from ...method import Z_95, Estimate
from ...poker.cards import class_name
from ...poker.games import GAMES
from ...poker.hand.line import Line
from ...poker.hand.points import Point
from ...poker.hand.pots import Rake
from ...poker.money.price import verdict
from ...poker.money.pushfold.from_hand import turn_at
from ...poker.money.pushfold.solution import Solution
from ...poker.money.pushfold.solve import solved
from ...poker.money.pushfold.table import CHANCES, ByClass, by_class, names, range_text
from ...poker.money.pushfold.tree import Tree, Turn
from ...poker.ranges import Listed, read_range
from ...steps import Steps
from .money_reply import RangeVerdict
from .pushfold_game import depth_notes
from .seat_range import SeatRange, move_of, seat_range


class SolvedShove(TypedDict):
    verdict: RangeVerdict
    gain: float
    """Over folding. For a range, the mean of its hands."""
    margin: float
    cell: str | None
    """The class of the player's hand, if they hold just one."""
    playing: float
    """The share of their hands that play."""
    raked: bool
    big_blind: float
    classes: list[str]
    range: SeatRange
    notes: list[str]


def solved_shove(
    line: Line, point: Point, texts: Sequence[str], calls: str, is_handed_over: bool, rake: Rake
) -> Steps[SolvedShove | None]:
    """None if the hand is no push/fold game, or if more is known of a rival than how it played.

    Unless the table is known to play push/fold, the last call of given ranges is left to `call`.
    """
    ranges = {}
    for seat, text in enumerate(texts):
        if seat in point.hand.live and (text.strip() or seat == point.seat):
            with blaming("players", index=seat):
                ranges[seat] = read_range(text.strip() or "random", GAMES["holdem"], "players")
    weights = {s: by_class(r.weights) for s, r in ranges.items() if isinstance(r, Listed)}
    rivals = set(ranges) - {point.seat}
    waiting = (seat for seat in rivals if point.hand.players[seat].acted < 0)
    if any(ranges[seat].hand for seat in rivals) or any(min(weights[s]) < 1 for s in waiting):
        return None
    if not (found := (yield from turn_at(line, point, weights, rake))):
        return None
    tree, turn, given = found
    is_given = all(at in given for at, plays in turn.path.values() if plays)
    is_last_call = move_of(turn) == "call" and not isinstance(turn.plays, Turn)
    if is_last_call and is_given and not is_handed_over:
        return None
    if calls and isinstance(turn.plays, Turn) and len(turn.hand.live) == 2:
        answer = read_range(calls, GAMES["holdem"], "calls")
        assert isinstance(answer, Listed)
        given[turn.plays] = by_class(answer.weights)
    solution = yield from _answering(tree, turn, given, is_handed_over)
    shown = yield from seat_range(tree, solution, turn.spot)
    shares = list(map(mul, CHANCES, weights[point.seat]))
    held = [
        (share, Estimate(gain, margin / Z_95))
        for share, gain, margin in zip(shares, shown["gains"], shown["margins"])
        if share and gain is not None
    ]
    if not held:
        return None
    whole, hand = sum(share for share, _ in held), ranges[point.seat].hand
    first, *others = {verdict(gain, tree.big_blind) for _, gain in held}
    return {
        "verdict": "mixed" if others else first,
        "gain": sum(share * gain.mean for share, gain in held) / whole,
        "margin": sum(share * gain.margin for share, gain in held) / whole,
        "cell": class_name(hand) if hand else None,
        "playing": sum(map(mul, shares, solution.decision(turn).play)) / sum(shares),
        "raked": bool(rake.share),
        "big_blind": tree.big_blind,
        "classes": names(),
        "range": shown,
        "notes": depth_notes(tree.setting),
    }


def _answering(
    tree: Tree, turn: Turn, given: Mapping[Turn, ByClass], is_handed_over: bool
) -> Steps[Solution]:
    """Ranges that are still push/fold's own are not locked, so that every figure is the same."""
    if is_handed_over:
        free = yield from solved(tree, [turn])
        if all(range_text(free.decision(at).play) == range_text(given[at]) for at in given):
            return free
    for at, hands in given.items():
        at.locked = hands
    return (yield from solved(tree, [turn]))
