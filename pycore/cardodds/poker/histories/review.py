"""Where in a history the solver can take over, to review the hero's play."""

import re
from collections.abc import Sequence

from ..hand.streets import BOARD_SIZES, FLOP
from .hands import History
from .record import is_known
from .replay import Street
from .seen import UNSEEN

NO_LIMIT = re.compile(r"no[ -]?limit|\bNL", re.IGNORECASE)
LIMIT = re.compile(r"\blimit\b|\b[FP]L\b", re.IGNORECASE)
LIMIT_AS_DATA = re.compile(r"""variant\s*=\s*["']F|"bet_type"\s*:\s*"[FP]L""")


def last_played(streets: Sequence[Street]) -> int:
    return max((number for number, street in enumerate(streets) if street.moves), default=0)


def review_starts(hand: History, streets: Sequence[Street]) -> list[int]:
    """The streets that begin heads up, with chips behind and a move of the hero's to come."""
    record, last = hand.record, last_played(streets)
    boards = {tuple(board[: BOARD_SIZES[last]]) for board in record.boards}
    is_whole = all(len(board) == BOARD_SIZES[last] and UNSEEN not in board for board in boards)
    if not _is_no_limit_holdem(hand) or len(boards) != 1 or not is_whole:
        return []
    if len(record.held.get(record.hero or "", ())) != record.game.hole:
        return []

    def is_start(street: int) -> bool:
        table = streets[street].start
        behind = min(table.players[seat].stack for seat in table.live)
        movers = {action.player for later in streets[street:] for action in later.moves}
        return len(table.live) == 2 and behind > 0 and is_known(behind) and record.hero in movers

    return list(filter(is_start, range(FLOP, last + 1)))


def _is_no_limit_holdem(hand: History) -> bool:
    """A history that names no limit is taken to have none."""
    title = hand.record.title
    has_limit = LIMIT.search(title) and not NO_LIMIT.search(title)
    is_holdem = hand.record.game.name == "holdem"
    return is_holdem and not has_limit and not LIMIT_AS_DATA.search(hand.block.body)
