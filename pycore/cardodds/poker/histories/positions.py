"""The players' positions, from the blinds: every format has those, and not all have a button."""

from functools import cache

from .record import Record

DECISIONS = ("fold", "check", "call", "bet", "raise", "add", "total")
LATE = ("LJ", "HJ", "CO")


def positions(record: Record) -> dict[str, str]:
    names, (small, big) = list(record.stacks), record.blinds
    blinds: tuple[str, ...]
    if small in record.stacks and not big:  # the next player's last chips went on the ante
        big = names[(names.index(small) + 1) % len(names)]
    if big in record.stacks:
        after = names.index(big) + 1
        order = names[after:] + names[:after]
        blinds = ("SB", "BB") if len(names) > 2 and order[-2] == small else ("BB",)
    else:  # with antes alone, the first to act is left of the button
        first = next((e[2] for e in record.events if e[1] in DECISIONS), names[0])
        order, blinds = names[names.index(first) :] + names[: names.index(first)], ()
    return dict(zip(order, (*_up_to_button(len(names) - len(blinds)), *blinds)))


@cache
def _up_to_button(players: int) -> tuple[str, ...]:
    others = players - 1
    late = min(3, others if others < 3 else others - 1)
    early = [f"UTG+{seat}" if seat else "UTG" for seat in range(others - late)]
    return (*early, *LATE[3 - late :], "BTN")
