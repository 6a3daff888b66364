"""Reads picks and groups of hands, and writes the part of a range that they keep."""

from typing import NotRequired, TypedDict

from ...errors import quote
from ...fields import Fields
from ...method import Method
from ...poker.cards import CardSet, hand_text
from ...poker.classes.ladders import class_names
from ...poker.games import Game
from ...poker.line.parts import Part
from ...poker.line.picks import Claim, Pick
from ...poker.ranges import Listed
from ..equity.grid import read_painted
from ..method import read_method
from .classes import TickKeys, read_ticks

MOST_PICKS = 100
MOST_GROUPS = 10
LONGEST_NAME = 40


class HandPick(TickKeys, total=False):
    """The hands that meet all of its conditions. One without conditions is every hand.

    Omaha ranges have no weights. There `weight` is 0 or 1, equal hands at a `top` cut all stay or
    all go, and picking by equity takes a range of at most 5,000 live hands.
    """

    min_equity: float
    """The least equity that a hand must have of its own, from 0 to 1."""
    top: float
    """The best share by equity of the hands that meet the rest. Equal hands are taken in part."""
    weight: float
    """The share of its weight that each hand keeps. The default is 1."""


class KeepKeys(TypedDict, total=False):
    keep: list[HandPick]
    """A hand that meets several picks takes the greatest `weight`. The default is every hand."""
    hands: dict[str, float]
    """Shares painted on the grid, whatever `keep` says: `{"AKs": 0.5, "AhKh": 0}`."""


class HandGroup(KeepKeys):
    name: str


class GroupHands(TypedDict):
    name: str
    combos: int
    weight: float
    share: float
    """Of the range's live weight."""
    text: str
    weights: NotRequired[dict[str, float]]
    """By combo, in two-card games."""


def read_steady_method(fields: Fields) -> Method:
    """Without a seed, 0: the same picks must keep the same hands each time."""
    method = read_method(fields)
    return method if fields.has("seed") else method._replace(seed=0)


def read_groups(fields: Fields, game: Game, has_board: bool) -> tuple[list[str], list[Claim]]:
    """The groups' names, and their claims. Paint comes first, so that no class takes it away."""
    names: list[str] = []
    claims: list[Claim] = []
    for item in fields.few("groups", MOST_GROUPS):
        own = Fields(item, HandGroup, fields.within or "groups")
        name = own.text("name")
        if not 0 < len(name) <= LONGEST_NAME or name in names:
            raise own.error(
                "name", f"{quote(name)} should be a new name of 1 to {LONGEST_NAME} characters."
            )
        names.append(name)
        claims += read_keep(own, name, game, has_board)
    return names, sorted(claims, key=lambda claim: isinstance(claim.hands, Pick))


def read_keep(fields: Fields, name: str, game: Game, has_board: bool) -> list[Claim]:
    """Without `keep`, every hand is picked."""
    items = fields.few("keep", MOST_PICKS, "picks") if fields.has("keep") else [{}]
    given = (Fields(item, HandPick, fields.within) for item in items)
    picks = [Claim(name, read_pick(pick, game, has_board)) for pick in given]
    if fields.given.get("hands") in (None, {}):
        return picks
    return [Claim(name, read_painted(fields, "hands", game)[0]), *picks]


def read_pick(fields: Fields, game: Game, has_board: bool) -> Pick:
    ticks, weight = read_ticks(fields, class_names(game)), fields.number("weight", 1, most=1)
    if ticks and not has_board:
        raise fields.error("board", "Hands have no class before the flop. Pick by equity instead.")
    if game.hole > 2 and weight not in (0, 1):
        raise fields.error("weight", f"Omaha ranges have no weights. Remove the {weight:g}.")
    least, top = (
        fields.number(k, most=1) if fields.has(k) else None for k in ("min_equity", "top")
    )
    return Pick(ticks, least, top, weight)


def group_hands(name: str, part: Part, whole: Part, known: CardSet, game: Game) -> GroupHands:
    told = GroupHands(
        name=name,
        combos=part.combos,
        weight=part.weight,
        share=part.share_of(whole),
        text=part.text,
    )
    if game.hole == 2:
        told["weights"] = live_weights(part, known)
    return told


def live_weights(part: Part, known: CardSet) -> dict[str, float]:
    assert isinstance(part.range, Listed)  # as every two-card range is
    return {hand_text(hand): weight for hand, weight in part.range.live_weights(known).items()}
