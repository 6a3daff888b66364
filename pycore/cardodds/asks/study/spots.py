"""The common spots, as the page's table of them: each with its ranges and its hand to the flop."""

from ...poker.ranges.starting import CommonSpot, Seat, common_spots, seat_name

BLINDS: tuple[Seat, ...] = ("SB", "BB")
STACK = "100"


def spot_table() -> list[dict[str, object]]:
    return [{"name": s.name, "kind": s.kind, "setting": setting(s)} for s in common_spots()]


def setting(spot: CommonSpot) -> dict[str, object]:
    """The opener sits first. A blind who folds has a seat, for the chips that they leave."""
    seats = list(dict.fromkeys([spot.opener, spot.other, *BLINDS]))
    moves = [*(("raise", f"{size:g}") for size in spot.raises), ("call", "")]
    return {
        "players": [*spot.ranges],
        "names": [*map(seat_name, seats)],
        "positions": seats,
        "stacks": [STACK] * len(seats),
        "small_blind": "0.5",
        "big_blind": "1",
        "actions": [
            {"street": "preflop", "seat": turn % 2, "move": move, "size": size}
            for turn, (move, size) in enumerate(moves)
        ],
    }
