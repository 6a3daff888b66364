"""Where in a history the solver can take over, to review the hero's play."""

from collections.abc import Sequence

from ..hand.streets import BOARD_SIZES, FLOP
from .formats.parts.titles import limit_of
from .record import Record, is_known
from .replay import Street
from .seen import UNSEEN


def last_played(streets: Sequence[Street]) -> int:
    return max((number for number, street in enumerate(streets) if street.moves), default=0)


def review_starts(record: Record, streets: Sequence[Street]) -> list[int]:
    """The streets that begin heads up, with chips behind and a move of the hero's to come."""
    last = last_played(streets)
    boards = {tuple(board[: BOARD_SIZES[last]]) for board in record.boards}
    is_whole = all(len(board) == BOARD_SIZES[last] and UNSEEN not in board for board in boards)
    if not _is_no_limit_holdem(record, streets) or len(boards) != 1 or not is_whole:
        return []
    if len(record.held.get(record.hero or "", ())) != record.game.hole:
        return []

    def is_start(street: int) -> bool:
        table = streets[street].start
        behind = min(table.players[seat].stack for seat in table.live)
        movers = {action.player for later in streets[street:] for action in later.moves}
        return len(table.live) == 2 and behind > 0 and is_known(behind) and record.hero in movers

    return list(filter(is_start, range(FLOP, last + 1)))


def _is_no_limit_holdem(record: Record, streets: Sequence[Street]) -> bool:
    """Where a history names no limit, a bet that a fixed one would not allow tells.

    Ignition's tournaments name none. Few have a fixed limit, so a bet or two is no sign of one.
    """
    limit = limit_of(record.game_words)
    are_free = [
        more > fixed or (more < fixed and move.after.players[move.seat].stack)
        for street, fixed in zip(streets, (record.big_blind * bets for bets in (1, 1, 2, 2)))
        for move in street.moves
        if move.move != "call" and (more := move.after.highest - move.before.highest)
    ]
    is_free = any(are_free) or (record.is_tournament and len(are_free) <= 2)
    return record.game.name == "holdem" and (limit == "No Limit" if limit else is_free)
