"""What a solve would take, before it takes any memory, and the keys that open it.

It also turns the page's whole hand into a spot for two, with the line that was really played.
"""

from collections.abc import Sequence
from math import inf
from typing import Any, NotRequired, cast

from ...errors import InputError
from ...fields import Fields
from ...poker.boards import board_text
from ...poker.hand.hand import Hand
from ...poker.hand.pots import Rake
from ...poker.hand.setting import Setting
from ...poker.hand.streets import BOARD_SIZES, FLOP, STREETS, Street, street_of
from ...poker.solver.lines import follow
from ...poker.solver.locks import locked_points
from ...poker.solver.plan import MB, Plan
from ...poker.solver.spot import Line
from ...steps import Steps, as_part
from ..equity.table import DeckKeys, read_table
from ..money.hand_keys import HandKeys, hand_fields, read_line
from ..money.rake import RakeKey
from .played import played, two_seats
from .read import PageKeys, SpotKeys, TreeKeys, check_table, plan_for, read_hand, read_spot
from .read import read_line as read_steps
from .sizes import TreeReply, tree_reply

PART_FROM = 8 * MB  # A smaller part would spend its time waiting for the others.
MOST_PARTS = 8
HAND_KEYS = {"stack": "stacks", "played": "actions"}  # where an opening's keys come from


class Opening(SpotKeys, PageKeys):
    parts: NotRequired[int]
    """So many helpers share the work. With none, it is done in Python's own worker."""


class Request(DeckKeys, TreeKeys):
    players: list[str]
    """By seat, as `street` begins."""
    board: str
    hand: HandKeys
    street: NotRequired[Street]
    """To solve from. By default the board's last."""
    cards: NotRequired[str]
    """The hero's, to be reviewed."""


class PlanReply(TreeReply):
    opening: Opening
    """If the sizes do not fit, it has the nearest that do, and no locks."""
    fits: bool
    cut: bool
    """Whether raises had to go, for it to fit."""
    seats: list[int]
    """Of the first player to act, and of the second."""
    line: list[str]
    """What was played from there to the board's last street. The tree has its sizes."""
    rakes: list[RakeKey]
    """Where the rake is a history's, the harshest that its room may really take."""
    parts: int
    """The most that it is worth splitting into."""
    notes: list[str]


def steps(fields: Fields) -> Steps[PlanReply]:
    opening, seats, setting = _heads_up(fields)
    try:
        plan, line, notes = yield from as_part(_planned(opening), 0, 0)
    except InputError as error:
        where = error.where
        if error.field == "players" and "index" in where:
            where = where | {"index": seats[where["index"]]}
        raise InputError(HAND_KEYS.get(error.field, error.field), error.message, **where) from None
    tree = tree_reply(plan)
    if plan.is_as_asked:
        locked_points(plan)
    else:
        opening |= {"sizes": tree["sizes"], "locks": []}
    return {
        "opening": cast(Opening, opening),
        "fits": plan.is_as_asked,
        "cut": plan.is_cut,
        "seats": seats,
        "line": line,
        "rakes": [] if setting.prizes else list(map(_rake_key, setting.rake.harshest())),
        **tree,
        "parts": max(1, min(MOST_PARTS, len(plan.boards.first.next), plan.size // PART_FROM)),
        "notes": [*read_table(fields).notes, *notes],
    }


def _planned(opening: dict[str, Any]) -> Steps[tuple[Plan, list[str], list[str]]]:
    """Cuts `played` to the last size that the tree lacks, so walking a tree does not change it."""
    fields = Fields(opening, Opening)
    (spot, notes), line = (yield from read_spot(fields)), read_steps(fields, "played")
    steps_taken = [n + 1 for n, step in enumerate(line) if isinstance(step, str)]
    plan, kept = (yield from plan_for(spot._replace(played=()), fields)), 0
    for count, steps in enumerate(steps_taken, 1):
        if _lacks(plan, line[:steps]):
            plan = yield from plan_for(spot._replace(played=spot.played[:count]), fields)
            kept = steps
    opening["played"] = opening["played"][:kept]
    return plan, follow(plan, line, "played").line(), notes


def _lacks(plan: Plan, line: Line) -> bool:
    try:
        follow(plan, line, "played")
    except InputError:
        return True
    return False


def _heads_up(fields: Fields) -> tuple[dict[str, Any], list[int], Setting[float]]:
    table, players = read_table(fields), fields.texts("players")
    check_table(table, 2)
    dealt = street_of(len(table.board))
    street = STREETS.index(fields.choice("street", STREETS[FLOP : dealt + 1], STREETS[dealt]))
    fields.value("hand")
    line = read_line(fields, len(players), dealt)
    hand, setting = line.at_street(street), line.setting
    seats = two_seats(line, street)
    stacks = [hand.players[seat].stack for seat in seats]
    kept = DeckKeys.__annotations__ | TreeKeys.__annotations__
    keys: dict[str, Any] = {key: fields.given[key] for key in kept if fields.has(key)}
    keys |= {"players": [players[seat] for seat in seats], "pot": hand.pot, "stack": min(stacks)}
    keys |= {
        "board": board_text(table.board[: BOARD_SIZES[street]]),
        "big_blind": setting.big_blind,
    }
    keys |= _money(hand, seats)
    keys["played"] = [step.text for step in played(line, street, table.board)]
    if cards := fields.text("cards", ""):
        read_hand(cards, table, "cards")
        hero = hand_fields(fields).whole("hero", 0, most=len(setting.stacks))
        keys["guests"] = [cards * (seat == hero) for seat in seats]
    return keys, seats, setting


def _rake_key(rake: Rake) -> RakeKey:
    return {"share": rake.share, "cap": rake.cap} if rake.cap < inf else {"share": rake.share}


def _money(hand: Hand[float], seats: Sequence[int]) -> dict[str, object]:
    setting, rake = hand.setting, hand.setting.rake
    if not setting.prizes:
        return {"rake": _rake_key(rake)} if rake.share else {}
    stacks = [*(player.stack for player in hand.players), *setting.others]
    order = [*seats, *(at for at, stack in enumerate(stacks) if stack and at not in seats)]
    return {
        "stacks": [stacks[at] for at in order],
        "prizes": list(setting.prizes),
        "bounties": [setting.bounties[at] for at in order if setting.bounties],
        "paid_now": setting.paid_now,
    }
