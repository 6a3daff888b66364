"""The `flop` request: every flop of a hand or a range, counted by class."""

from collections import defaultdict
from math import comb, fsum
from typing import NotRequired, TypedDict

from ..errors import quote
from ..fields import Fields
from ..poker.classes import FLOP_CLASSES
from ..poker.classes.ticks import TICK_KEYS, Ticks, read_class, read_ticks
from ..poker.flops.every_flop import flops_by_class, group_alike
from ..poker.flops.listing import FlopList, list_flops
from ..poker.ranges.model import Weights
from ..poker.study.held import live_weights, read_held
from ..poker.table import Table, read_table
from ..steps import Progress, Steps

KEYS = ("hand", "game", "dead", *TICK_KEYS, "list", "offset", "limit")
MOST_FLOPS = comb(52, 3)
PAGE = 100


class FlopReply(TypedDict):
    combos: int
    flops: float
    counts: dict[str, float]
    chances: dict[str, float]
    notes: list[str]
    matching: NotRequired[float]
    probability: NotRequired[float]
    odds_against: NotRequired[float | None]
    list: NotRequired[FlopList]


def steps(fields: Fields) -> Steps[FlopReply]:
    table = read_table(fields)
    held = read_held(fields, table)
    ticks = read_ticks(fields, FLOP_CLASSES)
    listed, page = read_listed(fields, ticks), read_page(fields)
    check_room_for_a_flop(fields, table)
    weights = live_weights(held, table.dead)

    share_of_work = 0.5 if listed else 1
    counts = yield from count_flops(weights, table, ticks, share_of_work)
    flops, matching = counts.pop("flops"), counts.pop("matching")
    reply = FlopReply(
        combos=len(weights),
        flops=flops,
        counts=counts,
        chances={name: count / flops for name, count in counts.items()},
        notes=list(held.notes),
    )
    if ticks:
        reply["matching"], reply["probability"] = matching, matching / flops
        reply["odds_against"] = (flops - matching) / matching if matching else None
    if listed:
        reply["list"] = yield from list_flops(weights, table, ticks, listed, page)
    return reply


def count_flops(
    weights: Weights, table: Table, ticks: Ticks | None, share_of_work: float
) -> Steps[dict[str, float]]:
    """Each of `flops_by_class`, summed over the hands by weight."""
    alike = group_alike(weights, table.dead)
    terms = defaultdict(list)
    for done, (spot, hands) in enumerate(alike.items(), 1):
        weight = sum(weights[hand] for hand in hands)
        for name, plane in flops_by_class(spot, table.game, ticks).items():
            terms[name].append(weight * plane.bit_count())
        yield Progress(share_of_work * done / len(alike))
    whole = all(isinstance(weight, int) for weight in weights.values())
    return {name: sum(parts) if whole else fsum(parts) for name, parts in terms.items()}


def read_listed(fields: Fields, ticks: Ticks | None) -> str | None:
    """The count whose flops are to be listed."""
    if not fields.has("list"):
        for key in filter(fields.has, ("offset", "limit")):
            raise fields.error(key, f'{quote(key)} pages a list of flops. Give "list" too.')
        return None
    name = read_class(fields, "list", fields.text("list"), ("matching", *FLOP_CLASSES))
    if name == "matching" and not ticks:
        raise fields.error("list", '"matching" needs classes. Give any_of, all_of or none_of.')
    return name


def read_page(fields: Fields) -> slice:
    offset = fields.whole("offset", 0, most=MOST_FLOPS)
    return slice(offset, offset + fields.whole("limit", PAGE, least=1, most=MOST_FLOPS))


def check_room_for_a_flop(fields: Fields, table: Table) -> None:
    most = table.game.deck.bit_count() - table.game.hole - 3
    if table.dead.bit_count() > most:
        raise fields.error(
            "dead",
            f"{table.dead.bit_count()} dead cards leave too few for a flop. Give at most {most}.",
        )
