"""Hands marked with a brush: which group each is in, and which groups take an action."""

from collections.abc import Sequence
from typing import Literal, get_args

from ..hand.hand import Move
from ..hand.streets import Street
from .picks import Claim, Pick
from .playing import Narrowing

# `keep` is the hands that stay in, without saying how.
GroupName = Literal["value", "bluff", "keep", "call", "check", "fold"]
GROUPS: tuple[GroupName, ...] = get_args(GroupName)
TAKERS: dict[Move | None, tuple[GroupName, ...]] = {
    "fold": ("fold",),
    "check": ("check",),
    "call": ("call", "keep"),
    "bet": ("keep", "value", "bluff"),
    "raise": ("keep", "value", "bluff"),
    None: ("keep", "value", "bluff", "call"),
}


def narrowing(player: int, street: Street, move: Move | None, marks: Sequence[Claim]) -> Narrowing:
    """The step that the marks make, the latest first. If no taker is marked, the rest takes it."""
    marked = {mark.group for mark in marks if wants_hands(mark)}
    go_on = (
        ("keep",) if move == "check" and marked & {"check", "keep"} == {"keep"} else TAKERS[move]
    )
    claims = [*reversed(marks)] + [Claim(go_on[0], Pick())] * marked.isdisjoint(go_on)
    groups = [group for group in GROUPS if any(claim.group == group for claim in claims)]
    return Narrowing(player, street, claims if marks else None, go_on, groups, move == "fold")


def wants_hands(mark: Claim) -> bool:
    return bool(mark.hands.weight if isinstance(mark.hands, Pick) else any(mark.hands.values()))
