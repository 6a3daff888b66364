"""What the hands of a range hold on one board, class by class.

`{"hand": "22+,AKs:0.5,QJs", "board": "Kh7h2d", "any_of": ["set", "top_pair", "flush_draw"]}` gives
the `text` `KK,77,22,AKs:0.5,QhJh`. The filter is that of `flop`, without the textures.

Shares are exact for up to 300,000 live hands, which covers every range of two or four cards, and
for up to 1,500,000 with `"method": "exact"`. A wider range is sampled. A range of over 10,000 live
hands has no equity by class.
"""

from collections.abc import Mapping
from typing import NotRequired, TypedDict

from ...fields import Fields
from ...method import Method
from ...poker.cards import CardSet, hand_text
from ...poker.classes.catalogue import classes_of
from ...poker.classes.ladders import OR_BETTER, class_names, or_better
from ...poker.classes.ticks import Ticks
from ...poker.equity.solve import solve
from ...poker.equity.spot import MOST_COMBOS_SHOWN
from ...poker.equity.tally import Tally
from ...poker.holdings.counting import Holdings, holdings
from ...poker.holdings.live import held_by_others, live_hands
from ...poker.line.division import divide
from ...poker.line.equities import HandEquities
from ...poker.line.picks import Claim, Pick
from ...poker.line.point import Point
from ...poker.table import Table
from ...steps import Progress, Steps, as_part
from ..equity.players import blaming_hand_or_against, notes_on, read_hand_and_any_against
from ..equity.table import TableKeys, read_table
from ..method import MethodKeys, read_method
from .classes import ClassRow, TickKeys, class_rows, read_ticks

TOO_WIDE = f"A range of over {MOST_COMBOS_SHOWN:,} live hands has no equity by class. Narrow it."


class Request(TableKeys, TickKeys, MethodKeys):
    hand: str
    """A hand or a weighted range. It needs a `board` of 3, 4 or 5 cards."""
    against: NotRequired[str | list[str]]
    """The other players, for each class's equity."""
    everyone: NotRequired[bool]
    """Gives the opponents' holdings too. The players' fixed hands then block each other."""
    equity: NotRequired[bool]
    """`false` leaves the equities out, for an answer at once."""


class Holding(TypedDict):
    combos: list[str]
    """Its hands, such as `AhKh`. In Omaha the list is empty."""
    count: int
    """How many hands it has."""
    weight: float
    share: float
    """Its weight over the range's."""
    share_stderr: NotRequired[float]
    """Only if the range was sampled. `count` and `weight` are then estimates."""
    equity: NotRequired[float]
    """With `against`, if any of its hands can be dealt: averaged by how often each is."""
    stderr: NotRequired[float]
    """Of `equity`, only if that was simulated."""


class PlayerHoldings(TypedDict):
    combos: int
    """The live hands. `weight` is the sum of their weights."""
    weight: float
    classes: dict[str, Holding]
    or_better: dict[str, Holding]
    """By class: the hands that are in it or in a better one."""
    matching: NotRequired[Holding]
    """With a filter: the hands that pass it."""
    text: NotRequired[str]
    """The range narrowed to those, if there are any. To stay short, it may keep blocked hands."""


class HoldingsReply(PlayerHoldings):
    rows: list[ClassRow]
    """The classes' labels and order."""
    notes: list[str]
    opponents: NotRequired[list[PlayerHoldings]]
    """With `everyone`: one for each of `against`."""


def steps(fields: Fields) -> Steps[HoldingsReply]:
    table, method = read_table(fields), read_method(fields)
    if not table.board:
        raise fields.error("board", "A range holds nothing yet. Give a board of 3, 4 or 5 cards.")
    ticks, everyone = read_ticks(fields, class_names(table.game)), fields.flag("everyone")
    if not fields.has("against"):
        # Only an Omaha range is ever sampled for its shares.
        unused = MethodKeys.__annotations__ if table.game.hole == 2 else ()
        for key in filter(fields.has, (*unused, *["everyone"] * everyone)):
            raise fields.error(key, f'"{key}" is for a range with opponents. Give "against" too.')
    texts, ranges = yield from read_hand_and_any_against(fields, table)
    point, counted = Point(table, ranges, texts), []
    for seat in range(len(ranges) if everyone else 1):
        work = count_player(point, seat, ticks, method, blocking=everyone)
        counted.append((yield from as_part(work, 0, 0)))
    notes = notes_on(table, ranges)

    def reply(tally: Tally | None = None) -> HoldingsReply:
        first, *rest = (each.told(tally) for each in counted)
        rows = class_rows(classes_of(table.game), table.game)
        told: HoldingsReply = {**first, "rows": rows, "notes": notes}  # type: ignore[typeddict-item]
        if everyone:
            told["opponents"] = rest
        return told

    if not fields.has("against") or not fields.flag("equity", True):
        return reply()
    listed = [each.found.combos <= MOST_COMBOS_SHOWN for each in counted]
    notes += [TOO_WIDE] * (not all(listed))
    if not any(listed):
        return reply()
    with blaming_hand_or_against():
        spot = yield from point.spot(["combos"])
        yield Progress(0)
        tally = yield from solve(spot, method, reply)
    notes += tally.notes[len(spot.notes) :]
    return reply(tally)


class Counted:
    """One player's holdings, to be told with or without equities."""

    def __init__(self, found: Holdings, seat: int, table: Table, ticked: bool, text: str) -> None:
        self.found, self.seat, self.game = found, seat, table.game
        self.ticked, self.text = ticked, text
        # Omaha hands are too many to write out.
        hands = found.by_name["high_card+"].hands if table.game.hole == 2 else ()
        self.names: Mapping[CardSet, str] = {hand: hand_text(hand) for hand in hands}

    def told(self, tally: Tally | None) -> PlayerHoldings:
        told = PlayerHoldings(
            combos=self.found.combos,
            weight=self.found.weight,
            classes={c.name: self.holding(c.name, tally) for c in classes_of(self.game)},
            or_better={n: self.holding(n + OR_BETTER, tally) for n in or_better(self.game)},
        )
        if self.ticked:
            told["matching"] = self.holding("matching", tally)
        if self.text:
            told["text"] = self.text
        return told

    def holding(self, name: str, tally: Tally | None) -> Holding:
        count, weight, share, hands = self.found.by_name[name]
        combos = list(map(self.names.__getitem__, hands)) if self.names else []
        told = Holding(combos=combos, count=count, weight=weight, share=share.mean)
        if self.found.trials:
            told["share_stderr"] = share.stderr
        if tally and (dealt := tally.among(self.seat, hands)):
            told["equity"] = dealt.equity
            if tally.sampled:
                told["stderr"] = dealt.stderr
        return told


def count_player(
    point: Point, seat: int, ticks: Ticks, method: Method, blocking: bool
) -> Steps[Counted]:
    table, held, typed = point.table, point.ranges[seat], point.texts[seat]
    others = held_by_others(point.ranges, seat) * blocking
    live = yield from live_hands(held, typed, table, others, "against" if seat else "hand")
    found = yield from holdings(live, table, table.known | others, ticks, method)
    text = ""
    if ticks and found.by_name["matching"].combos:
        # Hands that only a dead card rules out are classed too, to keep the text short.
        alone, claim = Point(table._replace(dead=0), [held], [typed]), Claim("keep", Pick(ticks))
        division = yield from divide(alone, 0, [claim], HandEquities(method))
        text = (yield from division.part(["keep"])).text
    return Counted(found, seat, table, bool(ticks), text)
