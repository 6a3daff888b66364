"""Reads what is to be solved."""

from collections.abc import Sequence
from typing import NotRequired, TypedDict

from ...errors import InputError, blaming, quote
from ...fields import Fields
from ...poker.cards import CardSet, card_set, read_cards
from ...poker.equity.spot import make_spot
from ...poker.hand.hand import Hand
from ...poker.hand.setting import Setting
from ...poker.hand.streets import street_of
from ...poker.ranges import Listed, reading
from ...poker.ranges.model import Weights
from ...poker.solver.locks import locked_points
from ...poker.solver.plan import MB, MOST_MEMORY, Plan, plan
from ...poker.solver.spot import Line, Locked, Spot
from ...poker.solver.tree import Action, read_action
from ...poker.table import Table, read_game_cards
from ...steps import Steps
from ..equity.players import notes_on
from ..equity.spot import read_players
from ..equity.table import DeckKeys, read_table
from ..money.chips import of_player, read_amount, read_amounts, written
from ..money.rake import RakeKey, read_rake
from ..money.tournament_keys import TournamentKeys, read_tournament
from .sizes import SizeKeys, read_sizes, sizes_in_words

WITHIN, LEAST_WITHIN = 0.005, 0.0001
FINE = 0.0005  # Short floats are too coarse for less than this.
LEAST_CHIPS, DEEPEST = 0.001, 10_000  # the second in pots
MOST_LOCKS, MOST_STEPS = 100, 100


class LockKeys(TypedDict):
    """At one point these hands always take one action. All others stay free."""

    line: list[str]
    """The actions and cards that lead to the point."""
    hands: str
    """A range. A hand with a weight takes the action at least that often."""
    action: str


class TreeKeys(TypedDict, total=False):
    sizes: SizeKeys
    """Without it, the solver chooses a tree, and trims it towards 400 MB."""
    locks: list[LockKeys]
    """Up to 100."""
    within: float
    """The exploitability at which to stop, as a share of the pot: from 0.0001, by default 0.005."""
    memory: float
    """The most megabytes that the tree may take. The default, 2,000, is also the limit."""


class SpotKeys(DeckKeys, TournamentKeys, TreeKeys):
    players: list[str]
    """Two ranges. The first acts first on every street."""
    board: str
    """3 to 5 cards."""
    pot: float
    stack: NotRequired[float]
    """The effective stack behind, of at most 10,000 pots."""
    stacks: NotRequired[list[float]]
    """With `prizes`, in place of `stack`: the two players' chips behind, then all others'."""
    rake: NotRequired[RakeKey]
    """A pot that is won by a fold is raked too."""


class PageKeys(TypedDict, total=False):
    big_blind: float
    """The least bet."""
    played: list[str]
    """A line whose sizes the tree must have."""
    guests: list[str]
    """For each player, a hand that can be asked about though it is outside their range, or ""."""


def read_within(fields: Fields, default: float = WITHIN) -> float:
    return fields.number("within", default, least=LEAST_WITHIN, most=1)


def read_plan(fields: Fields) -> Steps[tuple[Plan, list[str]]]:
    """The tree that was asked for, and notes on the reading."""
    spot, notes = yield from read_spot(fields)
    made = yield from plan_for(spot, fields)
    if not made.is_as_asked:
        nearest = sizes_in_words(made.tree.sizes, spot.setting.start)
        message = "This tree is too large for the memory. Use fewer sizes or raises."
        raise InputError("sizes", f"{message} The nearest that fits is: {nearest}")
    locked_points(made)
    return made, notes


def read_room(fields: Fields) -> int:
    return round(MB * fields.number("memory", MOST_MEMORY / MB, least=1, most=MOST_MEMORY // MB))


def plan_for(spot: Spot, fields: Fields) -> Steps[Plan]:
    return plan(spot, read_room(fields), finely=read_within(fields) < FINE)


def read_spot(fields: Fields) -> Steps[tuple[Spot, list[str]]]:
    table, texts = read_table(fields), fields.texts("players")
    check_table(table, len(texts))
    ranges = yield from read_players(table, texts)
    dealt = yield from make_spot(table, ranges, texts=texts)
    ours, theirs = (_weights(each, table.known) for each in ranges)
    if all(a & b for a in ours for b in theirs):
        raise dealt.no_legal_deal()
    notes = notes_on(table, ranges)
    setting = _read_setting(fields, street_of(len(table.board)), notes)
    sizes, locks = read_sizes(fields, notes), (yield from _read_locks(fields, table, notes))
    texts = [*fields.texts("guests", []), "", ""][:2]
    guests = [[read_hand(text, table, "guests")] if text else [] for text in texts]
    played = _played(setting, read_line(fields, "played"))
    return Spot(table, [ours, theirs], setting, sizes, locks, played, guests), notes


def check_table(table: Table, players: int) -> None:
    if table.game.hole != 2:
        message = f"The solver does not play {table.game.title}. Use Hold'em or short deck."
        raise InputError("game", message)
    if players != 2:
        raise InputError("players", f"The solver plays heads up. Give 2 players, not {players}.")
    if not table.board:
        raise InputError("board", "The solver starts on the flop or later. Give 3 to 5 cards.")


def _weights(hands: object, known: CardSet) -> Weights:
    assert isinstance(hands, Listed)  # as every range of two cards is
    return hands.live_weights(known)


def read_hand(text: str, table: Table, field: str) -> CardSet:
    hand = card_set(read_game_cards(text, table.game, field))
    if hand.bit_count() != 2 or hand & table.known:
        raise InputError(field, f"{quote(text)} cannot be held here. Give two cards that are left.")
    return hand


def _read_setting(fields: Fields, street: int, notes: list[str]) -> Setting[float]:
    pot = read_amount(fields, "pot", "The pot")
    stacks = read_amounts(fields, "stacks", of_player("stack"))
    key = "stacks" if stacks or fields.items("prizes", []) else "stack"
    if key == "stack":
        stacks = [read_amount(fields, "stack", "The stack")] * 2
    elif len(stacks) < 2 or not all(stacks):
        raise InputError(key, "Give the chips behind of both players, and then of everyone else.")
    elif fields.has("stack") and read_amount(fields, "stack", "The stack") != min(stacks[:2]):
        raise InputError(
            "stack", "The stack is not the smaller of the first two stacks. Leave it out."
        )
    for name, amount in ("pot", pot), (key, min(stacks[:2])):
        if amount < LEAST_CHIPS:
            what = "pot" if name == "pot" else "stack"
            raise InputError(name, f"The {what} is {written(amount)}. Give {LEAST_CHIPS} or more.")
    if min(stacks[:2]) > DEEPEST * pot:
        raise InputError(key, f"The stack is over {DEEPEST:,} pots. Give a smaller one.")
    least = read_amount(fields, "big_blind", "The big blind", 0)
    setting = Setting(stacks[:2], pot=pot, start=street, rake=read_rake(fields), others=stacks[2:])
    setting, more = read_tournament(fields, setting)
    notes += more
    setting.big_blind = least
    if setting.prizes and setting.rake.share:
        raise InputError("rake", "A tournament's pots are not raked. Remove it or the prizes.")
    return setting


def read_line(fields: Fields, key: str) -> Line:
    """What is no card is taken for an action."""
    texts, field = fields.texts(key, []), fields.within or key
    if len(texts) > MOST_STEPS:
        raise InputError(field, f"A line has at most {MOST_STEPS} steps, not {len(texts):,}.")
    line: list[str | int] = []
    for text in texts:
        try:
            line += read_cards(text, field) or [text]
        except InputError:
            line.append(text)
    return line


def _read_locks(fields: Fields, table: Table, notes: list[str]) -> Steps[list[Locked]]:
    locks = []
    for index, each in enumerate(fields.few("locks", MOST_LOCKS)):
        with blaming("locks", f"Lock {index + 1}: ", index=index):
            lock = Fields(each, LockKeys, "locks")
            hands = yield from reading(lock.text("hands"), table.game, "locks")
            locks.append(
                Locked(read_line(lock, "line"), _weights(hands, table.known), lock.text("action"))
            )
        notes += [f"Lock {index + 1}: {note}" for note in hands.notes]
    return locks


def _played(setting: Setting[float], line: Line) -> Sequence[Action]:
    hand, actions = Hand(setting), []
    for text in (step for step in line if isinstance(step, str)):
        hand = hand.dealt() if hand.to_act is None and not hand.is_over else hand
        if not (action := read_action(text, hand)):
            raise InputError("played", f"{quote(text)} cannot be played at that point.")
        actions.append(action)
        hand = hand.after(*action)
    return actions
