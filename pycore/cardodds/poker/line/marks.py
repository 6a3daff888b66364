"""Hands marked with a brush: which group each is in, and which groups take an action."""

from collections.abc import Sequence
from typing import Literal, get_args

from .picks import Claim, Pick
from .playing import Narrowing, Street

GroupName = Literal["value", "bluff", "keep", "check", "fold"]
GROUPS: tuple[GroupName, ...] = get_args(GroupName)
PRIORITY = ("fold", "value", "bluff", "check", "keep")


def narrowing(player: int, street: Street, marks: Sequence[Claim], checks: bool) -> Narrowing:
    """The step that the marks make. If no group that goes on is marked, the rest goes on."""
    claims = sorted(marks[::-1], key=lambda m: (isinstance(m.hands, Pick), PRIORITY.index(m.group)))
    go_on = ["check"] if checks else ["value", "bluff", "keep"]
    if not any(mark.group in go_on and wants_hands(mark) for mark in marks):
        claims.append(Claim("keep", Pick()))
    groups = [group for group in GROUPS if any(claim.group == group for claim in claims)]
    return Narrowing(player, street, claims, go_on, groups)


def wants_hands(mark: Claim) -> bool:
    return bool(mark.hands.weight if isinstance(mark.hands, Pick) else any(mark.hands.values()))
