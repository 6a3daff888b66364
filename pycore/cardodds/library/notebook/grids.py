"""The range grids in a reply."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from math import fsum
from typing import NamedTuple

from ...poker.cards import card_set, class_name, read_cards
from ...poker.games import GAMES
from ...poker.ranges import Listed, read_range
from .tables import Json, every_spot, spot_name

MOST_SPOTS = 9


class Grid(NamedTuple):
    title: str
    parts: Sequence[str]  # what each colour stands for
    cells: Mapping[str, Sequence[float]]  # the share of each cell that each colour fills


def grids(request: Json, reply: Json) -> Iterator[Grid]:
    match request["ask"]:
        case "range" | "select" | "holdings" if reply.get("text"):
            game = GAMES[(request.get("game") or "holdem").strip().lower()]
            if game.hole == 2 and isinstance(found := read_range(reply["text"], game, ""), Listed):
                yield Grid("Range", (), by_cell({hand: [w] for hand, w in found.weights.items()}))
        case "equity":
            for text, player in zip(request["players"], reply["players"]):
                if len(player.get("classes", ())) > 1:
                    cells = {cell: [equity] for cell, equity in player["classes"].items()}
                    yield Grid(text, ["equity"], cells)
        case "pushfold":
            spots = sorted(every_spot(reply), key=lambda spot: len(spot["after"]))
            for spot in spots[:MOST_SPOTS]:
                cells = {cell: [play] for cell, play in zip(reply["classes"], spot["play"])}
                yield Grid(spot_name(spot, reply), (), cells)
        case "solve":
            point = reply["point"]
            hands = {}
            for hand, play in point["hands"].items():
                shares = [play["weight"] * often for often in play["frequencies"]]
                hands[card_set(read_cards(hand, "hand"))] = shares
            actions = [each["action"] for each in point["actions"]]
            yield Grid(point["words"], actions, by_cell(hands))


def by_cell(hands: Mapping[int, Sequence[float]]) -> dict[str, list[float]]:
    """Each cell's shares, over all the combos that it could have."""
    cells = defaultdict(list)
    for hand, shares in hands.items():
        cells[class_name(hand)].append(shares)
    combos = {"": 6, "s": 4, "o": 12}
    return {
        cell: [fsum(part) / combos[cell[2:]] for part in zip(*each)] for cell, each in cells.items()
    }
