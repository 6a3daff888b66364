"""The flops of a hand or a range, counted by class.

An Omaha range of over 100 hands that differ by more than their suits is sampled, with 150,000
trials unless told. `exact` takes up to 270,725 hands.
"""

from math import comb
from typing import Literal, NotRequired, TypedDict

from ...errors import quote
from ...fields import Fields
from ...poker.cards import hand_text
from ...poker.classes.catalogue import TEXTURES, classes_of, names_of
from ...poker.classes.ladders import OR_BETTER, class_names, or_better
from ...poker.classes.ticks import Ticks
from ...poker.flops.counting import FlopCounts, count_flops, exact_weights, flops_of, sample_flops
from ...poker.flops.every_flop import Filters
from ...poker.flops.listing import FlopPage, list_flops
from ...poker.holdings.live import live_hands
from ...poker.ranges import reading
from ...poker.table import Table
from ...steps import Progress, Steps, as_part
from ..equity.table import DeckKeys, read_table
from ..method import MethodKeys, read_method
from .classes import ClassRow, TickKeys, class_rows, read_class, read_given, read_ticks

MOST_FLOPS = comb(52, 3)
PAGE = 100
FLOPS_A_STEP = 2000


class Request(DeckKeys, TickKeys, MethodKeys):
    hand: str
    given: NotRequired[list[str]]
    """Textures. Only the flops that have all of them are counted."""
    list: NotRequired[str]
    """A class, or `matching`: list the flops behind that count. A sample has no list."""
    offset: NotRequired[int]
    limit: NotRequired[int]
    """With `offset`, the page of that list. The default is 100."""


class ListedFlop(TypedDict):
    flop: str
    share: float
    """The part of the range's live weight that the flop puts in the class."""


class FlopList(TypedDict):
    total: int
    """The different flops on which some hand is in the class."""
    flops: list[ListedFlop]
    """By falling share, and then from high cards to low."""


class FlopReply(TypedDict):
    """For a range, each count is the sum over its combos, times their weights."""

    method: Literal["exact", "simulation"]
    combos: int
    """The hands of the range that use no dead card."""
    flops: float
    counts: dict[str, float]
    """The flops in each class. `chances` is each over `flops`."""
    chances: dict[str, float]
    or_better: dict[str, float]
    """The chance of a class or better."""
    rows: list[ClassRow]
    """The game's classes, in the order shown."""
    notes: list[str]
    given_chance: NotRequired[float]
    """With `given`: the chance of such a flop."""
    matching: NotRequired[float]
    """With a filter: the flops that pass it. `probability` is that over `flops`."""
    probability: NotRequired[float]
    odds_against: NotRequired[float | None]
    """Misses for each hit."""
    trials: NotRequired[int]
    seed: NotRequired[int]
    stderrs: NotRequired[dict[str, float]]
    """Of a sample: the standard errors by class, such as `set` or `set+`."""
    stderr: NotRequired[float]
    list: NotRequired[FlopList]


def steps(fields: Fields) -> Steps[FlopReply]:
    table, text, method = read_table(fields), fields.text("hand"), read_method(fields)
    game, classes = table.game, (*classes_of(table.game), *TEXTURES)
    held = yield from reading(text, game, "hand")
    live = yield from live_hands(held, text, table)
    ticks = read_ticks(fields, (*class_names(game), *names_of(TEXTURES)))
    filters = Filters(ticks, read_given(fields))
    listed, page = read_listed(fields, ticks, names_of(classes)), read_page(fields)
    check_room_for_a_flop(fields, table)

    def reply(found: FlopCounts) -> FlopReply:
        counts = {name: found.by_name[name] for name in names_of(classes)}
        told = FlopReply(
            method="simulation" if found.trials else "exact",
            combos=live.size,
            flops=found.flops,
            counts=counts,
            chances={name: count / found.flops for name, count in counts.items()},
            or_better={n: found.by_name[n + OR_BETTER] / found.flops for n in or_better(game)},
            rows=class_rows(classes, game),
            notes=list(held.notes),
        )
        if filters.given:
            told["given_chance"] = min(1.0, found.flops / flops_of(live, table))
        if ticks:
            matching = found.by_name["matching"]
            told["matching"], told["probability"] = matching, matching / found.flops
            told["odds_against"] = (found.flops - matching) / matching if matching else None
        if found.trials:
            plus = [name + OR_BETTER for name in or_better(game)]
            told["trials"], told["seed"] = found.trials, method.seed
            told["stderrs"] = {name: found.stderr(name) for name in (*counts, *plus)}
            if ticks:
                told["stderr"] = found.stderr("matching")
        return told

    weights = yield from exact_weights(live, table, method)
    if weights is None:
        if listed:
            raise fields.error(
                "list", 'Only counted flops can be listed. Narrow the range, or use "exact".'
            )
        return reply((yield from sample_flops(live, table, filters, method, reply)))
    half = 0.5 if listed else 1
    told = reply((yield from as_part(count_flops(weights, table, filters), 0, half)))
    if listed:
        found = yield from as_part(list_flops(weights, table, filters, listed, page), half, 1)
        told["list"] = yield from written(found)
    return told


def written(page: FlopPage) -> Steps[FlopList]:
    flops = []
    for flop, share in page.shares:
        flops.append(ListedFlop(flop=hand_text(flop), share=share))
        if not len(flops) % FLOPS_A_STEP:
            yield Progress(1)
    return FlopList(total=page.total, flops=flops)


def read_listed(fields: Fields, ticks: Ticks, names: tuple[str, ...]) -> str | None:
    """The count whose flops are to be listed."""
    if not fields.has("list"):
        for key in filter(fields.has, ("offset", "limit")):
            raise fields.error(key, f'{quote(key)} pages a list of flops. Give "list" too.')
        return None
    name = read_class(fields, "list", fields.text("list"), ("matching", *names))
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
