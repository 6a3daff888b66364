"""The `holdings` request: what the hands of a range hold on one board."""

from collections.abc import Sequence
from functools import partial
from math import fsum
from typing import NotRequired, TypedDict

from ..fields import Fields
from ..planes.logic import Plane
from ..planes.words import to_planes
from ..poker.cards import CardSet, card_set, hand_text
from ..poker.classes import HAND_CLASSES, hand_classes
from ..poker.classes.facts import facts_of, in_every_lane
from ..poker.classes.ticks import TICK_KEYS, Ticks, read_ticks
from ..poker.ranges import Listed, write_range
from ..poker.ranges.cells import cell_of, hands_of
from ..poker.study.against import METHOD_KEYS, TABLE_KEYS, play_against
from ..poker.study.class_equity import ClassEquity, class_equity
from ..poker.study.held import live_weights, read_held
from ..poker.table import Table, read_table
from ..steps import Steps
from .parts.equity_reply import EquityReply

KEYS = ("hand", *TABLE_KEYS, *TICK_KEYS, "against", *METHOD_KEYS)


class Holding(ClassEquity):
    combos: list[str]
    weight: float
    share: float


class HoldingsReply(TypedDict):
    combos: int
    weight: float
    classes: dict[str, Holding]
    notes: list[str]
    matching: NotRequired[Holding]
    text: NotRequired[str]


def steps(fields: Fields) -> Steps[HoldingsReply]:
    table = read_table(fields)
    if not table.board:
        raise fields.error("board", "A range holds nothing yet. Give a board of 3, 4 or 5 cards.")
    reply = holdings(read_held(fields, table), table, read_ticks(fields, HAND_CLASSES))
    if fields.has("against"):
        retell = partial(with_equities, reply)
        return retell((yield from play_against(fields, "combos", retell)))
    for key in filter(fields.has, METHOD_KEYS):
        raise fields.error(key, f'"{key}" is for the equity of each class. Give "against" too.')
    return reply


def holdings(held: Listed, table: Table, ticks: Ticks | None) -> HoldingsReply:
    live = live_weights(held, table.known)
    total = fsum(live.values())
    names = {hand: hand_text(hand) for hand in live}

    # Hands that only a dead card rules out are classed too, to keep the narrowed text short.
    board = card_set(table.board)
    hands = list(live_weights(held, board))
    full = (1 << len(hands)) - 1
    hole = facts_of(to_planes(hands, 52), table.game.hole, full)
    classes = hand_classes(hole, in_every_lane(board, full), table.game.ranking, full)

    def holding(plane: Plane) -> Holding:
        found = [hand for hand in hands_in(plane, hands) if hand in live]
        weight = fsum(map(live.__getitem__, found))
        return Holding(combos=[names[hand] for hand in found], weight=weight, share=weight / total)

    reply = HoldingsReply(
        combos=len(live),
        weight=total,
        classes={name: holding(classes[name]) for name in HAND_CLASSES},
        notes=list(held.notes),
    )
    if ticks:
        matching = ticks.matching(classes, full)
        reply["matching"] = holding(matching)
        if reply["matching"]["combos"]:
            reply["text"] = narrowed(held, set(hands_in(matching, hands)), table)
    return reply


def with_equities(reply: HoldingsReply, played: EquityReply) -> HoldingsReply:
    def with_equity(holding: Holding) -> Holding:
        return {**holding, **class_equity(played, holding["combos"])}

    told = reply.copy()
    told["classes"] = {name: with_equity(holding) for name, holding in reply["classes"].items()}
    if "matching" in reply:
        told["matching"] = with_equity(reply["matching"])
    return told


def hands_in(plane: Plane, hands: Sequence[CardSet]) -> list[CardSet]:
    return [hand for hand, bit in zip(hands, f"{plane:b}"[::-1], strict=False) if bit == "1"]


def narrowed(held: Listed, kept: set[CardSet], table: Table) -> str:
    """The text of the kept hands. A cell that loses only hands that the board rules out stays
    whole, so a set of aces is written AA, not AhAd,AhAc,AdAc.
    """
    board = card_set(table.board)
    weights: dict[CardSet, float] = {}
    for cell in set(map(cell_of, kept)):
        hands = [hand for hand in hands_of(cell) if hand in held.weights]
        whole = all(hand in kept or hand & board for hand in hands)
        weights |= {hand: held.weights[hand] for hand in hands if whole or hand in kept}
    return write_range(weights, table.game)
