"""Reads a push/fold game, and says what any solution of it shares."""

from math import inf
from typing import Literal, NotRequired, TypedDict

from ...errors import InputError, blaming
from ...fields import Fields
from ...poker.data.matchups import is_by_class
from ...poker.games import GAMES
from ...poker.hand.setting import Setting
from ...poker.money.pushfold.seating import MOST_SEATS
from ...poker.money.pushfold.solution import GOAL, Solution
from ...poker.money.pushfold.table import ByClass, by_class, names
from ...poker.money.pushfold.tree import Opening, Spot, Tree
from ...poker.ranges import Listed, read_range
from ...steps import Progress, Steps
from .blinds import BlindKeys, read_blinds
from .chips import check_chips, checked, checked_size, of_player, read_amounts, written
from .tournament_keys import TournamentKeys, read_tournament

DEEP = 25  # big blinds
MOST_LOCKS = 100
SUITS = "Suits are not told apart here: a hand plays as often as its cell's average."


class Lock(TypedDict):
    """A range that a seat must play in one spot. Every other range answers it."""

    seat: int
    after: NotRequired[list[int]]
    """The seats that are already all in. Without any, the seat is first in."""
    raised: NotRequired[bool]
    """Whether the spot follows the raise of `opening`."""
    hands: str
    """Empty for none. Suits are not told apart."""


class Open(TypedDict):
    """When it is first in, this seat raises with these hands, and folds the rest."""

    seat: int
    to: float
    hands: str


class PushFoldRequest(BlindKeys, TournamentKeys):
    stacks: list[float]
    """2 to 9, before posting, in order of acting: the blinds come last."""
    locks: NotRequired[list[Lock]]
    opening: NotRequired[Open]
    seed: NotRequired[int]
    """For the deals. Default 0."""


class PushFoldFigures(TypedDict):
    unit: Literal["chips", "prizes"]
    """Of every gain."""
    big_blind: float
    """In that unit. In prizes it is an average one, of the money not yet assured."""
    positions: list[str]
    values: list[float]
    """Each seat's mean gain over a hand."""
    value_margins: list[float]
    regrets: list[float]
    """The most that each seat could add by changing its play, locks kept."""
    exploitability: float
    """The largest of those, on real deals with every overcall."""
    exploitability_margin: float
    """0 heads-up, where every figure is exact."""
    deals: int
    """Those that were sampled."""
    bounty_blinds: NotRequired[list[float]]
    """What each seat's knockout pays at once, in big blinds."""
    classes: list[str]
    """The 169 classes of hand, in the order of each range's lists."""
    assumptions: list[str]
    notes: list[str]


def read_tree(fields: Fields, explain: bool = True) -> Steps[tuple[Tree, list[str]]]:
    """The game's tree, and notes on it, which `explain` how its ranges were read."""
    if not 2 <= (seats := len(fields.items("stacks", []))) <= MOST_SEATS:
        more = " Give the rest as players at other tables." * (seats > MOST_SEATS)
        raise InputError("stacks", f"Give 2 to {MOST_SEATS} stacks, not {seats:,}.{more}")
    table = read_blinds(fields, seats)
    table.stacks = read_amounts(fields, "stacks", of_player("stack"), big_blind=table.big_blind)
    check_chips(table.stacks, "stacks")
    (table, notes), read = read_tournament(fields, table), list[str]()
    tree = Tree(table, _read_opening(fields, table, read) if fields.has("opening") else None)
    if (paid := tree.tournament) and paid.chip_worth * paid.chips < 1e-9 * paid.span:
        raise InputError("prizes", "Every place that is left pays the same, so no play matters.")
    yield from tree.grow()
    if tree.opening and not any(turn.opens for turn in tree.turns):
        message = f"{table.positions[tree.opening.seat]} never has the choice to raise first in."
        raise InputError("opening", f"{message} Choose another seat, or remove the raise.")
    for index, lock in enumerate(fields.few("locks", MOST_LOCKS)):
        with blaming("locks", index=index):
            _lock(tree, Fields(lock, Lock, "locks"), read)
        yield Progress(0)
    read = [note for note in dict.fromkeys(read) if explain or note == SUITS]
    return tree, [*notes, *read, *depth_notes(table)]


def depth_notes(table: Setting[float]) -> list[str]:
    note = f"Two stacks are over {DEEP} big blinds. Between those, smaller raises beat a shove."
    return [note] * (sorted(table.stacks)[-2] > DEEP * table.big_blind)


def _read_hands(fields: Fields, notes: list[str]) -> ByClass:
    if not (text := fields.text("hands")).strip():
        return by_class({})
    hands = read_range(text, GAMES["holdem"], fields.within or "hands")
    assert isinstance(hands, Listed)
    notes += hands.notes
    if not is_by_class(hands.weights):
        notes.append(SUITS)
    return by_class(hands.weights)


def _lock(tree: Tree, lock: Fields, notes: list[str]) -> None:
    last, names = tree.seats - 1, tree.setting.positions
    seats = (Fields.of(after=seat) for seat in lock.items("after", []))
    after = tuple(sorted({seat.whole("after", most=last) for seat in seats}))
    spot = Spot(lock.whole("seat", most=last), after, lock.flag("raised"))
    if not (turn := tree.spots.get(spot)) or turn.opens:
        faced = " and ".join(names[seat] for seat in after)
        where = f"after {faced}" if faced else "after the raise" if spot.raised else "first in"
        message = f"{names[spot.seat]} has no choice to go all in {where}."
        raise InputError("locks", f"{message} Remove that lock.")
    if turn.locked:
        raise InputError("locks", f"{names[spot.seat]} has two locks in one spot. Remove one.")
    turn.locked = _read_hands(lock, notes)


def _read_opening(fields: Fields, table: Setting[float], notes: list[str]) -> Opening:
    keys = fields.record("opening", Open)
    seat, typed = keys.whole("seat", most=len(table.stacks) - 2), keys.given.get("to")
    size, least = checked_size(typed, "opening", "The raise"), 2 * table.big_blind
    if size.unit == "times":
        to = size.value * table.big_blind
    else:
        to = checked(typed, "opening", "The raise", table.big_blind)
    if to < least:
        message = f"A raise to {written(to)} is too small. Raise to at least {written(least)}."
        raise InputError("opening", message)
    if to >= table.stacks[seat] - table.ante:
        message = f"A raise to {written(to)} puts {table.positions[seat]} all in."
        raise InputError("opening", f"{message} Raise less, or lock its all-ins instead.")
    if not any(hands := _read_hands(keys, notes)):
        raise InputError("opening", "The raise has no hands. Give the range that makes it.")
    return Opening(seat, to, hands)


def figures(tree: Tree, solution: Solution, notes: list[str]) -> PushFoldFigures:
    unit, table, worst = tree.big_blind, tree.setting, solution.exploitability
    assumptions = [f"Whoever plays goes all in{', but for the raise' * bool(tree.opening)}."]
    if share := table.rake.share:
        cap = f", up to {written(table.rake.cap)}" if table.rake.cap < inf else ""
        assumptions.append(f"A showdown pays {written(100 * share)}% rake{cap}.")
    if table.prizes:
        assumptions.append("The stacks that the hand leaves are valued by ICM.")
    if solution.is_final and worst.mean + worst.margin > GOAL:
        notes = [*notes, f"This game did not settle to within {GOAL} big blinds."]
    reply: PushFoldFigures = {
        "unit": "prizes" if table.prizes else "chips",
        "big_blind": unit,
        "positions": list(table.positions),
        "values": [unit * value.mean for value in solution.values],
        "value_margins": [unit * value.margin for value in solution.values],
        "regrets": [unit * regret.mean for regret in solution.regrets],
        "exploitability": unit * worst.mean,
        "exploitability_margin": unit * worst.margin,
        "deals": solution.deals,
        "classes": names(),
        "assumptions": assumptions,
        "notes": notes,
    }
    if (tournament := tree.tournament) and tournament.on_heads:
        chips = map(tournament.bounty_in_chips, range(tree.seats))
        reply["bounty_blinds"] = [bounty / table.big_blind for bounty in chips]
    return reply
