"""A range in groups: whether its bet is balanced, and what each card blocks of it.

Painted hands are settled first. Then each group takes its picks from what the earlier ones left,
so a last group without `keep` is the rest. The groups named `value` and `bluff` make the bet.
"""

from collections.abc import Mapping
from typing import NotRequired, TypedDict

from ...fields import Fields
from ...poker.cards import CardSet, card_text
from ...poker.holdings.live import held_by_others, live_hands
from ...poker.line.balance import Bet, Blocker, blockers
from ...poker.line.division import divide
from ...poker.line.equities import HandEquities
from ...poker.line.parts import NOTHING, REST, Division, Part
from ...poker.line.picks import Claim, needs_equity
from ...poker.line.point import Point
from ...poker.table import Table
from ...steps import Steps
from ..equity.players import blaming_hand_or_against, notes_on, read_hand_and_any_against
from ..equity.table import TableKeys, read_table
from ..method import MethodKeys
from .picks import GroupHands, HandGroup, group_hands, read_groups, read_steady_method

MOST_CHIPS = 10**15
CARDS_TO_COME = (
    "The balanced share is the river's, where a bluff never wins at showdown. With cards to come, "
    "bluffs have equity and a range can carry more of them."
)


class Request(TableKeys, MethodKeys):
    hand: str
    groups: list[HandGroup]
    against: NotRequired[str | list[str]]
    """The opponents, for picks by equity. Their fixed hands block."""
    pot: NotRequired[float]
    """Before the bet."""
    bet: NotRequired[float]
    raise_to: NotRequired[float]
    """With this, `bet` is the opponent's, and the range raises it to this total."""


class BluffBalance(TypedDict):
    """The balanced figures are a river's, where value always wins a call and a bluff never does."""

    bluff_share: float | None
    """The range's bluffs, as a share of its bet."""
    balanced_share: float
    """The call over the pot after it, at which a bluff-catcher breaks even: 1/4 for half pot."""
    bluffs_per_value: float | None
    """The range's bluffs for each value hand. `balanced_per_value` is 1/3 for half pot."""
    balanced_per_value: float
    balanced_bluffs: float
    """The weight of bluffs that would balance this range's value."""
    least_defence: float
    """The pot before the bet over the pot after it. Below this, any two cards gain as a bluff."""


class CardBlocks(TypedDict):
    card: str
    value: float
    """The weight of value hands that holding the card rules out. `bluff` is the same for bluffs."""
    bluff: float
    value_share: float
    """That weight as a share of its group."""
    bluff_share: float
    bluff_share_left: float | None
    """The bluffs' share of the betting hands that remain."""


class Weighed(TypedDict):
    blockers: list[CardBlocks]
    """Each card that blocks something."""
    notes: list[str]
    balance: NotRequired[BluffBalance]
    """With `pot` and `bet`."""


class GroupsReply(Weighed):
    groups: list[GroupHands]
    rest: GroupHands
    """The hands in no group."""


def steps(fields: Fields) -> Steps[GroupsReply]:
    table = read_table(fields)
    (names, claims), bet = read_groups(fields, table.game, bool(table.board)), read_bet(fields)
    whole, division, notes = yield from divided_hand(fields, table, claims)
    known, parts = division.known, {}
    for name in names:
        parts[name] = yield from division.part([name])
    rest, told = (yield from division.part([REST])), (yield from weighed(parts, known, table, bet))
    return {
        "groups": [group_hands(*group, whole, known, table.game) for group in parts.items()],
        "rest": group_hands(REST, rest, whole, known, table.game),
        **told,
        "notes": notes + told["notes"],
    }


def divided_hand(
    fields: Fields, table: Table, claims: list[Claim]
) -> Steps[tuple[Part, Division, list[str]]]:
    """A request's `hand`, whole and shared out, and the notes on that."""
    equities = HandEquities(read_steady_method(fields))
    texts, ranges = yield from read_hand_and_any_against(fields, table)
    if len(ranges) == 1 and needs_equity(claims):
        raise fields.error("against", 'A pick by equity needs an opponent. Give "against".')
    yield from live_hands(ranges[0], texts[0], table, held_by_others(ranges, 0))
    point = Point(table, ranges, texts)
    with blaming_hand_or_against():
        division = yield from divide(point, 0, claims, equities)
    return (yield from point.part(0)), division, [*notes_on(table, ranges), *equities.notes]


def weighed(
    parts: Mapping[str, Part], known: CardSet, table: Table, bet: Bet | None
) -> Steps[Weighed]:
    value, bluff = parts.get("value", NOTHING), parts.get("bluff", NOTHING)
    blocking = yield from blockers(value, bluff, known)
    told = Weighed(
        blockers=[card_blocks(b, value.weight, bluff.weight) for b in blocking], notes=[]
    )
    if bet:
        told["balance"] = balance(bet, value.weight, bluff.weight)
        told["notes"] += [CARDS_TO_COME] * (len(table.board) < 5)
    return told


def read_bet(fields: Fields) -> Bet | None:
    if not any(map(fields.has, ("pot", "bet", "raise_to"))):
        return None
    pot, bet = (fields.number(key, most=MOST_CHIPS) for key in ("pot", "bet"))
    if not pot and not bet:
        raise fields.error("pot", "The pot and the bet are both 0. Give at least one of them.")
    if not fields.has("raise_to"):
        return Bet(pot, bet, bet)
    if (total := fields.number("raise_to", most=MOST_CHIPS)) <= bet:
        raise fields.error("raise_to", f"A raise to {total:g} is not above the bet of {bet:g}.")
    return Bet(pot + bet, total, total - bet)


def ratio(part: float, whole: float) -> float | None:
    return part / whole if whole > 0 else None


def balance(bet: Bet, value: float, bluff: float) -> BluffBalance:
    return {
        "bluff_share": ratio(bluff, value + bluff),
        "balanced_share": bet.bluff_share,
        "bluffs_per_value": ratio(bluff, value),
        "balanced_per_value": bet.bluffs_per_value,
        "balanced_bluffs": bet.bluffs_per_value * value,
        "least_defence": bet.least_defence,
    }


def card_blocks(blocker: Blocker, value: float, bluff: float) -> CardBlocks:
    value_left, bluff_left = value - blocker.value, bluff - blocker.bluff
    return {
        "card": card_text(blocker.card),
        "value": blocker.value,
        "bluff": blocker.bluff,
        "value_share": ratio(blocker.value, value) or 0.0,
        "bluff_share": ratio(blocker.bluff, bluff) or 0.0,
        "bluff_share_left": ratio(bluff_left, value_left + bluff_left),
    }
