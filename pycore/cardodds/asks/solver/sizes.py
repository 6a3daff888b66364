"""Reads and writes the `sizes` of a solve."""

import re
from collections.abc import Iterator
from typing import TypedDict, cast

from ...errors import InputError, quote
from ...fields import Fields
from ...figures import counted
from ...poker.hand.sizes import Size, read_size
from ...poker.hand.streets import FLOP, RIVER, STREETS
from ...poker.solver.plan import MB, Plan
from ...poker.solver.sizes import ALL_IN, GEOMETRIC, Bet, Options, Sizes

MOST_SIZES, MOST_RAISES = 8, 20
LEAST_SHARE, MOST_SHARE = 0.01, 1000
PERCENT_FROM = 10  # In text, a number with no unit is a percentage from here on.
# A comma parts two sizes, unless it is the decimal one of "0,5", "2,5x" or "12,5%".
DECIMAL_COMMA = re.compile(r"(?<![\d./])(\d|\d\d(?=,\d *%)),(?=\d+(?![\d./]))")
BETWEEN = re.compile(r"[,;\n]|(?<=%)/|(?<=[\d%x]) +(?=[\d.]|all|geo)", re.IGNORECASE)

StreetSizes = TypedDict(
    "StreetSizes", {"bet": list[float | str] | str, "raise": list[float | str] | str}, total=False
)
StreetSizes.__doc__ = """Each is a list of up to 8 sizes, or text such as `33%, 75%, all in`.

A number is a share of the pot, and a raise adds that share of the pot after calling. `"3x"` is a
multiple of the bet faced. `"geometric"` is the share that, bet on every street, ends all in on the
river. `"allin"` is all in. Amounts are not rounded. A raise under the minimum is lifted to it, an
amount at or past the stack is all in, and equal amounts are one action.
"""


class SizeKeys(TypedDict, total=False):
    """The tree. A street or a list that is left out has no such action. A street's sizes are for
    both players, or are a list of each player's."""

    flop: StreetSizes | list[StreetSizes]
    turn: StreetSizes | list[StreetSizes]
    river: StreetSizes | list[StreetSizes]
    raises: int
    """The most raises on a street. By default they go on until the stacks are in."""
    leads: bool
    """If false, the first player checks to one whose bet they called on the last street."""
    all_in_within: float
    """A bet is all in if, once called, it would leave less than this share of the pot behind."""
    all_in_up_to: float
    """In a list with other sizes, an all-in of more than so many pots is left out."""


class TreeReply(TypedDict):
    sizes: SizeKeys
    """The tree that was solved."""
    tree: str
    """The same in words."""
    megabytes: float


def read_sizes(fields: Fields, notes: list[str]) -> Sizes | None:
    if not fields.has("sizes"):
        return None
    sizes, options = fields.record("sizes", SizeKeys), {}
    for street in range(FLOP, RIVER + 1):
        given = sizes.value(name := STREETS[street], {})
        both = given if isinstance(given, list | tuple) else [given] * 2
        if len(both) != 2:
            message = f"The {name} has a list of {len(both)}. Give an object with bet and raise"
            raise InputError("sizes", f"{message}, or a list of two: one for each player.")
        for seat, own in enumerate(both):
            lists = Fields(own, StreetSizes, "sizes")
            bets, raises = (tuple(_read_list(lists, key, name, notes)) for key in ("bet", "raise"))
            options[street, seat] = Options(bets, raises)
    cap = sizes.whole("raises", most=MOST_RAISES) if sizes.has("raises") else None
    far = sizes.number("all_in_up_to", most=MOST_SHARE) if sizes.has("all_in_up_to") else None
    near = sizes.number("all_in_within", 0, most=10)
    return Sizes(options, cap, sizes.flag("leads", True), near, far)


def _read_list(lists: Fields, key: str, street: str, notes: list[str]) -> Iterator[Bet]:
    given = lists.given.get(key)
    is_text = isinstance(given, str)
    items = (
        BETWEEN.split(DECIMAL_COMMA.sub(r"\1.", str(given))) if is_text else lists.items(key, [])
    )
    items = [item.strip() if isinstance(item, str) else item for item in items]
    items = [item for item in items if item != ""]
    if len(items) > MOST_SIZES:
        message = f"The {street} has {len(items):,} {key} sizes. Give at most {MOST_SIZES}."
        raise InputError("sizes", message)
    for item in items:
        if isinstance(item, str) and item.lower() in (GEOMETRIC, "geo"):
            yield GEOMETRIC
            continue
        size, is_unclear = None, False
        if isinstance(item, int | float) and not isinstance(item, bool):
            size, is_unclear = Size(item, "pot"), item >= PERCENT_FROM
        elif isinstance(item, str) and (size := read_size(item)) and re.fullmatch(r"[\d.,]+", item):
            size = Size(size.value / (100 if size.value >= PERCENT_FROM else 1), "pot")
            is_unclear = not item.startswith(("0", "."))
        if not size or size.unit in ("bb", "chips") or not LEAST_SHARE <= size.value <= MOST_SHARE:
            raise InputError(
                "sizes",
                f"{quote(item)} is not a size for a {key} on the {street}. Give a share of the pot "
                'from 1% up, as 0.75 or "75%", a multiple such as "3x", "geometric" or "allin".',
            )
        note = f"The size {quote(item)} was read as {_text(size)} of the pot."
        if is_unclear and note not in notes:
            notes.append(note)
        yield size


def _text(size: Bet) -> str:
    if size == GEOMETRIC:
        return GEOMETRIC
    if size == ALL_IN:
        return "all in"
    return f"{100 * size.value:.12g}%" if size.unit == "pot" else f"{size.value:.12g}x"


def tree_reply(plan: Plan) -> TreeReply:
    sizes, start = plan.tree.sizes, plan.spot.setting.start
    words = sizes_in_words(sizes, start)
    return {"sizes": write_sizes(sizes, start), "tree": words, "megabytes": plan.size / MB}


def write_sizes(sizes: Sizes, start: int) -> SizeKeys:
    """In a form that reads back."""
    limits = {key: value for key, value in sizes._asdict().items() if key != "options"}
    keys = {key: value for key, value in limits.items() if value is not None}
    for street in range(start, RIVER + 1):
        first, second = (
            {key: list(map(_text, own)) for key, own in zip(("bet", "raise"), options)}
            for options in (sizes.options[street, 0], sizes.options[street, 1])
        )
        keys[STREETS[street]] = first if first == second else [first, second]
    return cast(SizeKeys, keys)


def sizes_in_words(sizes: Sizes, start: int) -> str:
    def of(options: Options) -> str:
        lists = zip(("bets", "raises"), (options.bets, options.raises * (sizes.raises != 0)))
        return "; ".join(f"{verb} {', '.join(map(_text, own))}" for verb, own in lists if own)

    sentences = []
    for street in range(start, RIVER + 1):
        name, (first, second) = STREETS[street].title(), (sizes.options[street, s] for s in (0, 1))
        own = {"": first} if first == second else {", first to act": first, ", last": second}
        sentences += [f"{name}{who}: {of(options) or 'no bets'}." for who, options in own.items()]
    if sizes.raises:
        sentences.append(f"At most {counted(sizes.raises, 'raise')} a street.")
    if sizes.all_in_up_to is not None:
        sentences.append(f"Beside other sizes, all in only up to {sizes.all_in_up_to:g}x the pot.")
    if not sizes.leads and start < RIVER:
        sentences.append("No leading into the last bettor.")
    return " ".join(sentences)
