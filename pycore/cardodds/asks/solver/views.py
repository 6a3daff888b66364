"""The page's views of a held solve."""

from collections.abc import Iterable
from typing import TypedDict

from ...poker.cards import CardSet, by_cell, card_text, card_texts, hand_text
from ...poker.classes.catalogue import classes_of
from ...poker.hand.sizes import as_typed
from ...poker.ranges.cells import cell_of, hands_of
from ...poker.solver.scoring import Decision, Verdict
from ...poker.solver.solve import Solve
from ...poker.solver.view import View, counted, equities, mean_equity, together
from ...poker.solver.words import classes_on
from ...steps import Steps
from .solve_reply import (
    PLACES,
    ActionReply,
    PlayReply,
    PointKeys,
    actions_of,
    all_actions,
    play_reply,
    point_keys,
    short,
)


class Row(PlayReply):
    """A combo, or several, whose `weight` counts combos. Its lists are empty unless it acts."""

    value: float
    equity: float
    best: list[int]
    """The actions that may be its best. More than one is a toss-up."""


class CellRow(Row):
    full: float
    """Its weight, as a share of the cell's combos that the board leaves."""


class RangeView(TypedDict):
    all: Row
    combos: dict[str, Row]
    """Every live combo of the range, even if none of it gets here."""
    cells: dict[str, CellRow]
    classes: dict[str, Row]
    """Those that get here, in the catalogue's order."""


class PointView(PointKeys):
    sizes: list[str]
    """Of each action, as a hand or a line takes it."""
    stack: float
    to_call: float
    cards: list[str]
    """Those that can come, if one is to."""
    locked: list[str]
    """The combos that a lock holds here."""
    players: list[RangeView | None]
    """Null for a range that the board leaves no hand of."""


class CardView(TypedDict):
    card: str
    player: int | None
    actions: list[ActionReply]
    values: list[float]
    equities: list[float]
    rare: bool


class DecisionReply(TypedDict):
    line: list[str]
    """To the point at which it was made."""
    board: list[str]
    pot: float
    actions: list[ActionReply]
    """With this hand's frequencies."""
    values: list[float]
    taken: int
    best: list[int]
    loss: float
    share: float
    """The loss, as a share of the first pot or of what winning it is worth."""
    verdict: Verdict
    verdicts: list[Verdict]
    """What each action would get."""


def point_view(solve: Solve, view: View) -> Steps[PointView]:
    at, equity = view.at, (yield from equities(view))
    hand, player = at.point.hand, at.point.player
    return {
        **point_keys(view),
        "sizes": [
            as_typed(action.total, hand, player or 0) if action.total else ""
            for action in at.point.actions
        ],
        "stack": min(own.stack for own in hand.players),
        "to_call": 0 if player is None else hand.owed(player),
        "cards": card_texts(sorted(at.cards(), reverse=True)) if at.point.deals else [],
        "locked": sorted(map(hand_text, solve.locked_at(at))),
        "players": [_range_view(view, us, equity[us]) for us in (0, 1)],
    }


def _range_view(view: View, us: int, equity: dict[CardSet, float]) -> RangeView | None:
    hands, table = view.hands[us], view.table
    if not hands:
        return None

    def row(some: Iterable[CardSet]) -> Row:
        held = {hand: hands[hand] for hand in some}
        own, [alone, *others] = together(held.values()), held
        share = mean_equity(held, equity) if others else equity.get(alone, 0.0)
        # Hands that each prefer another action are no toss-up, so only what all of them mix counts.
        mixed = [*map(min, zip(*(one.frequencies for one in held.values() if one.weight)))]
        judged = own._replace(frequencies=mixed or own.frequencies)
        [value], best = short([own.value]), view.toss_ups(judged)
        return {**play_reply(own), "value": value, "equity": round(share, PLACES), "best": best}

    def cell_row(some: list[CardSet]) -> CellRow:
        found, live = row(some), [h for h in hands_of(cell_of(some[0])) if not h & table.known]
        return {**found, "full": round(found["weight"] / len(live), PLACES)}

    classes = classes_on(table, list(hands))
    rows = {c.name: row(classes[c.name]) for c in classes_of(table.game) if classes[c.name]}
    return {
        "all": row(hands),
        "combos": {hand_text(hand): row([hand]) for hand in hands},
        "cells": {name: cell_row(some) for name, some in by_cell(hands).items()},
        "classes": {name: own for name, own in rows.items() if own["weight"] >= 0.005},
    }


def card_view(view: View) -> Steps[CardView]:
    tally = yield from counted(view)
    return {
        "card": card_text(view.at.board[-1]),
        "player": view.at.point.player,
        "actions": all_actions(view),
        "values": short(together(hands.values()).value for hands in view.hands),
        "equities": [round(tally.equity(us).mean, PLACES) for us in (0, 1)],
        "rare": view.is_rare,
    }


def decision_reply(solve: Solve, made: Decision) -> DecisionReply:
    view = made.view
    return {
        "line": view.at.line(),
        "board": card_texts(view.at.board),
        "pot": view.at.point.hand.pot,
        "actions": actions_of(view.at.point, made.hand.frequencies),
        "values": short(made.hand.values),
        "taken": made.taken,
        "best": view.toss_ups(made.hand),
        "loss": short([made.loss])[0],
        "share": made.loss / solve.payoffs.pot,
        "verdict": made.verdict,
        "verdicts": [made._replace(taken=n).verdict for n in range(len(made.hand.values))],
    }
