"""The range that a player's position and play before the flop suggest, in Hold'em.

Like the starting ranges that they extend, these are rough and model-written.
"""

from typing import NamedTuple

from ..ranges.starting import ANSWERS, OPENS, SEATS, Seat, StartingRange
from .line import Line
from .streets import PREFLOP


class Suggestion(NamedTuple):
    name: str
    text: str


LIMPS = "88-22,A9s-A2s,KTs-K6s,Q8s+,J8s+,T8s+,97s+,86s+,75s+,65s,54s,ATo-A7o,KJo-KTo,QTo+,JTo"
CHECKS = "88-22,A9s-A2s,KTs-K2s,Q2s+,J2s+,T2s+,92s+,82s+,72s+,62s+,52s+,42s+,32s,ATo-A2o,KJo-K2o,"
CHECKS += "Q2o+,J2o+,T2o+,92o+,82o+,72o+,62o+,52o+,42o+,32o"
RAISES_LIMPS = "99+,ATs+,KJs+,AJo+,KQo"
# By the number of raises made, the last of them included.
RAISES = {
    3: Suggestion("four-bets", "JJ+,AQs+,A5s-A4s,AKo"),
    4: Suggestion("five-bets", "QQ+,AKs,AKo"),
}
CALLS = {
    2: Suggestion("calls a three-bet", "QQ-55,AQs-A9s,A5s,KTs+,QTs+,JTs,T9s,98s,87s,AQo,KQo"),
    3: Suggestion("calls a four-bet", "QQ-99,AJs+,KQs,AKo"),
    4: Suggestion("calls a five-bet", "JJ+,AKs,AKo"),
}


def suggested(line: Line, seat: int) -> Suggestion | None:
    """From the player's last action before the flop. None if they took none, or have no seat."""
    if not line.setting.is_seated:
        return None
    found, raisers = None, list[Seat]()
    for turn in line.turns:
        if turn.before.street == PREFLOP and turn.move != "fold":
            position = _of_six(line.setting.positions[turn.seat])
            if turn.seat == seat:
                found = _range(position, turn.move, raisers)
            raisers += [position] * (turn.move in ("bet", "raise"))
    return found


def _of_six(position: str) -> Seat:
    return position if position in SEATS else "UTG"


def _range(seat: Seat, move: str, raisers: list[Seat]) -> Suggestion:
    raises = move in ("bet", "raise")
    if not raisers and raises and seat in OPENS:
        return Suggestion(StartingRange(seat, "open", None, "").name, OPENS[seat])
    if len(raisers) == 1 and (answers := ANSWERS.get((seat, raisers[0]))):
        known = StartingRange(seat, "three_bet" if raises else "call", raisers[0], "")
        return Suggestion(known.name, answers[not raises])
    if len(raisers) > 1:
        deed, text = (RAISES if raises else CALLS)[min(len(raisers) + raises, 4)]
    elif raisers and raises:
        deed, text = "three-bets", ANSWERS["HJ", "UTG"][0]
    elif raisers:  # after a limp, or from an early seat at a full table
        deed, text = "calls a raise", ANSWERS["BTN", "UTG"][1]
    elif raises:
        deed, text = "raises the limpers", RAISES_LIMPS
    else:
        deed, text = ("checks", CHECKS) if move == "check" else ("limps", LIMPS)
    return Suggestion(f"{SEATS[seat].removeprefix('the ').capitalize()} {deed}", text)
