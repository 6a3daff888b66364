"""Finds the points that locks name, and checks them."""

from math import fsum

from ...errors import InputError, blaming, quote
from ..cards import CardSet, hand_text
from .lines import Position, follow
from .plan import Plan

# By line, each point that has locks, and for each action how much of each hand must take it.
LockedPoints = dict[tuple[str, ...], tuple[Position, list[dict[CardSet, float]]]]


def locked_points(plan: Plan) -> LockedPoints:
    points: LockedPoints = {}
    for index, lock in enumerate(plan.spot.locks):
        with blaming("locks", f"Lock {index + 1}: ", index=index):
            at = follow(plan, lock.line, "locks")
            if at.point.player is None:
                raise InputError("locks", "Nobody is to act after its line. End it at a choice.")
            action = at.point.find(lock.action, "locks")
            _, by_action = points.setdefault(tuple(at.line()), (at, [{} for _ in at.point.actions]))
            own = plan.boards.numbers[at.point.player]
            hands = [hand for hand in lock.hands if hand in own and not hand & at.dealt.cards]
            if not hands:
                message = "The player who acts there has none of its hands."
                raise InputError("locks", f"{message} Name hands of that range.")
            for hand in hands:
                by_action[action][hand] = max(by_action[action].get(hand, 0), lock.hands[hand])
                if fsum(taken.get(hand, 0) for taken in by_action) > 1 + 1e-6:
                    message = f"{quote(hand_text(hand))} is locked to another action there."
                    raise InputError("locks", f"{message} Take it out of one lock.")
    return points
