"""The range that a player's position and actions suggest, in Hold'em.

Like the starting ranges that they extend, these are rough and model-written.
"""

from typing import NamedTuple

from ..ranges.starting import ANSWERS, OPENS, SEATS, Seat, StartingRange, seat_name
from .line import Line, Turn
from .streets import PREFLOP, RIVER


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
# After the flop: in percent, how often each class takes an action. A hand goes by its likeliest
# class. Every hand keeps some weight, so that a range always has bluffs.
GOING_ON = {
    "call": {"high_card+": 15, "gutshot": 70, "pair+": 100},
    "bet": {"high_card+": 35, "gutshot": 70, "top_pair+": 100},
    "overbet": {"high_card+": 15, "gutshot": 40, "top_pair": 40, "overpair+": 100},
    "raise": {"high_card+": 8, "gutshot": 25, "top_pair": 30, "overpair+": 100},
}
DRAWS = ("open_ended", "double_gutshot", "flush_draw")
WITH_A_DRAW = {"call": 100, "bet": 100, "overbet": 70, "raise": 50}


def suggestions(line: Line, seat: int) -> dict[int, Suggestion]:
    """By the index of each of a player's actions before the flop. There are none without seats."""
    found, raisers = {}, list[Seat]()
    for index, turn in enumerate(line.turns if line.setting.is_seated else ()):
        if turn.before.street == PREFLOP and turn.move != "fold":
            position = _of_six(line.setting.positions[turn.seat])
            if turn.seat == seat:
                found[index] = _range(position, turn.move, raisers)
            raisers += [position] * (turn.move in ("bet", "raise"))
    return found


def suggested(line: Line, seat: int, done: int) -> Suggestion | None:
    """After so many actions. One who is yet to act has that of their first."""
    found = suggestions(line, seat)
    return found.get(max((index for index in found if index < done), default=min(found, default=0)))


def marks_on(turn: Turn) -> dict[str, int]:
    """The classes that take an action, the weakest first. A check says nothing."""
    if turn.before.street == PREFLOP or turn.move not in GOING_ON:
        return {}
    move = "overbet" if turn.move == "bet" and turn.total > turn.before.pot else turn.move
    marks = GOING_ON[move] | dict.fromkeys(DRAWS, WITH_A_DRAW[move])
    made = (rule for rule in marks if turn.before.street < RIVER or rule not in (*DRAWS, "gutshot"))
    return {rule: marks[rule] for rule in sorted(made, key=marks.__getitem__)}


def takes(line: Line, seat: int) -> dict[int, str]:
    """By the index of each action of a player's, its marks as a hand's link has them."""
    own = {index: marks_on(turn) for index, turn in enumerate(line.turns) if turn.seat == seat}
    return {
        index: "keep/"
        + ",".join(f"{rule}:{often}".removesuffix(":100") for rule, often in marks.items())
        for index, marks in own.items()
        if marks
    }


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
    return Suggestion(f"{seat_name(seat)} {deed}", text)
