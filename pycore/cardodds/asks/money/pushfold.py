"""The `pushfold` request: every seat's shoving and calling ranges at the equilibrium."""

from typing import Literal, NotRequired, TypedDict

from ...errors import InputError
from ...fields import Fields
from ...poker.money.pushfold.game import MOST_SEATS, Game
from ...poker.money.pushfold.solve import Solution, solve
from ...poker.money.pushfold.table import names
from ...steps import Progress, Steps
from .blinds import BlindKeys, read_blinds
from .chips import check_chips, of_player, read_amounts, written
from .seat_range import SeatRange, seat_range
from .tournament_keys import read_tournament

DEEP = 25  # big blinds
ASSUMPTIONS = {
    2: ["Each player can only go all in or fold. Blockers are counted in full."],
    3: [
        "Each player can only go all in or fold.",
        "The first caller ends the action, so no pot has three players.",
        "The shover's cards block each later player's. Folded cards block nothing.",
    ],
}


class PushFoldRequest(BlindKeys):
    stacks: list[float]
    prizes: NotRequired[list[float]]


class PushFoldReply(TypedDict):
    unit: Literal["chips", "prizes"]
    big_blind: float
    positions: list[str]
    values: list[float]
    exploitability: float
    regrets: list[float]
    classes: list[str]
    ranges: list[SeatRange]
    assumptions: list[str]
    notes: list[str]


REQUEST = PushFoldRequest


def steps(fields: Fields) -> Steps[PushFoldReply]:
    game, notes = _read_game(fields)
    solution = yield from solve(game, lambda so_far: _reply(game, so_far, notes))
    return (yield from _reply(game, solution, notes))


def _read_game(fields: Fields) -> tuple[Game, list[str]]:
    stacks = read_amounts(fields, "stacks", of_player("stack"))
    if not 2 <= len(stacks) <= MOST_SEATS:
        raise InputError("stacks", f"Give 2 to {MOST_SEATS} stacks, not {len(stacks)}.")
    check_chips(stacks, "stacks")
    tournament, notes = read_tournament(fields, stacks)
    prizes = tournament.prizes if tournament else []
    game = read_blinds(fields)._replace(stacks=stacks, prizes=prizes)
    if len(prizes) == len(stacks) and len(set(prizes)) == 1:
        raise InputError("prizes", "Every place that is left pays the same, so no play matters.")
    least = game.big_blind + game.ante
    for seat, stack in enumerate(game.live_stacks):
        if stack <= least and len(stacks) > 2:
            raise InputError(
                "stacks",
                f"The {game.positions[seat]} has {written(stacks[seat])}, which is no more than "
                "the big blind after antes. That makes pots of three players, which are not "
                "modelled. Give a larger stack, or price the hand in the equity tool.",
                index=seat,
            )
    if min(stacks) <= least:
        notes.append("A stack is no more than the big blind, so the big blind never folds.")
    if sorted(stacks)[-2] > DEEP * game.big_blind:
        notes.append(
            f"Two stacks are over {DEEP} big blinds. Between those, smaller raises beat a shove."
        )
    return game, notes


def _reply(game: Game, solution: Solution, notes: list[str]) -> Steps[PushFoldReply]:
    ranges = []
    for decision in solution.decisions:
        ranges.append(seat_range(decision))
        yield Progress(1)
    return {
        "unit": "prizes" if game.prizes else "chips",
        "big_blind": game.big_blind_worth,
        "positions": game.positions,
        "values": list(solution.values),
        "exploitability": max(solution.regrets),
        "regrets": list(solution.regrets),
        "classes": names(),
        "ranges": ranges,
        "assumptions": ASSUMPTIONS[min(3, len(game.stacks))],
        "notes": notes,
    }
