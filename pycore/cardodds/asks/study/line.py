"""What is left of each range on each street, after the steps that narrow it.

The steps are applied afresh each time, street by street and in their order within a street, so
another turn card gives another range. With `"players": ["AA,QQ,QJs", "TT"]` on `Ks9h4d2c`, the step
`{"player": 0, "street": "flop", "keep": [{"any_of": ["top_pair+"]}, {"any_of": ["gutshot"],
"weight": 0.5}]}` leaves `AA,QJs:0.5`.

A line has at most 40 steps, a step 10 groups, and a `keep` 100 picks. An error in a step has the
field `steps` and the step's `index`. The seed is 0 unless one is given.
"""

from typing import Literal, NotRequired, TypedDict

from ...errors import InputError, blaming, quote
from ...fields import Fields
from ...method import Method
from ...poker.boards import board_text
from ...poker.equity.solve import solve
from ...poker.games import Game
from ...poker.hand.streets import STREETS, Street
from ...poker.line.equities import HandEquities
from ...poker.line.playing import Narrowed, Narrowing, Played
from ...poker.line.point import Point
from ...steps import Progress, Steps, as_part
from ..equity.players import notes_on
from ..equity.spot import read_players
from ..equity.table import TableKeys, read_table
from ..method import MethodKeys
from .picks import (
    GroupHands,
    HandGroup,
    KeepKeys,
    group_hands,
    live_weights,
    read_groups,
    read_keep,
    read_steady_method,
)

MOST_STEPS = 40


class LineStep(KeepKeys):
    """A pick by equity is against the other ranges as they stand at this step."""

    player: int
    """An index into `players`."""
    street: Street
    groups: NotRequired[list[HandGroup]]
    """In place of `keep` and `hands`."""
    go_on: NotRequired[list[str]]
    """The names of the groups that go on. The default is all of them."""


class Request(TableKeys, MethodKeys):
    players: list[str]
    steps: NotRequired[list[LineStep]]
    detail: NotRequired[list[Literal["equity"]]]


class LineStreet(TypedDict):
    street: Street
    board: str
    before: list[str]
    """Each player's text before the street's steps."""
    after: list[str]
    equity: NotRequired[list[float]]
    """With that detail: each player's, after them."""
    stderr: NotRequired[list[float]]


class PlayedStep(TypedDict):
    status: Literal["applied", "waiting", "empty"]
    """`waiting` for its street's cards, or `empty` if it would leave no hand, changes nothing."""
    before: str
    after: str
    combos: int
    """The live hands after it. `weight` is the sum of their weights."""
    weight: float
    kept: float
    """The share of the weight that it keeps."""
    weights: NotRequired[dict[str, float]]
    """By combo, in two-card games."""
    groups: NotRequired[list[GroupHands]]


class LineReply(TypedDict):
    ranges: list[str]
    """Each player's text after the last step, which any request can take."""
    streets: list[LineStreet]
    """Preflop, and each street that is dealt."""
    steps: list[PlayedStep]
    """In the order sent."""
    notes: list[str]


def steps(fields: Fields) -> Steps[LineReply]:
    table, texts, method = read_table(fields), fields.texts("players"), read_steady_method(fields)
    details = fields.choices("detail", ["equity"])
    ranges = yield from read_players(table, texts)
    planned = []
    for place, item in enumerate(fields.few("steps", MOST_STEPS)):
        with blaming("steps", f"Step {place + 1}: ", index=place):
            planned.append(read_step(item, table.game, len(texts)))
        yield Progress(0)
    line = Narrowed(Point(table, ranges, texts), HandEquities(method))
    yield from as_part(line.play(planned), 0, 0.2)
    reply = LineReply(
        ranges=list(line.now.texts),
        streets=[street_of(street, *points) for street, points in line.streets.items()],
        steps=[],
        notes=[*notes_on(table, ranges), *line.equities.notes],
    )
    for place in range(len(planned)):
        if (played := line.played[place]).why:
            raise InputError("steps", f"Step {place + 1}: {played.why}", index=place)
        reply["steps"].append(played_step(played, planned[place].player))
        yield Progress(0.2)
    for place, told in enumerate(reply["streets"]) if details else ():
        start, end = (0.2 + 0.8 * n / len(line.streets) for n in (place, place + 1))
        yield Progress(start, {**reply, "streets": list(reply["streets"])})
        work = with_equity(told, line.streets[told["street"]][1], method)
        try:
            reply["streets"][place] = yield from as_part(work, start, end)
        except InputError as error:
            if error.field != "players":
                raise
            note = f"No equity for the {told['street']}. {error.message}"
            reply["notes"] = [*reply["notes"], note]
    return reply


def read_step(item: object, game: Game, players: int) -> Narrowing:
    fields = Fields(item, LineStep, "steps")
    player = fields.whole("player", most=players - 1)
    street = fields.choice("street", STREETS)
    has_board = street != "preflop"
    if not fields.has("groups"):
        if fields.has("go_on"):
            raise fields.error("go_on", '"go_on" names groups. Give "groups" too.')
        return Narrowing(player, street, read_keep(fields, "keep", game, has_board), ["keep"])
    for key in filter(fields.has, KeepKeys.__annotations__):
        raise fields.error(key, f'{quote(key)} does not go with "groups". Put it in a group.')
    names, claims = read_groups(fields, game, has_board)
    chosen = fields.texts("go_on", list(names))
    for name in set(chosen) - set(names):
        raise fields.error("go_on", f"{quote(name)} is not a group. Use {', '.join(names)}.")
    return Narrowing(player, street, claims, set(chosen), names)


def street_of(street: Street, before: Point, after: Point) -> LineStreet:
    board = board_text(after.table.board)
    return LineStreet(street=street, board=board, before=[*before.texts], after=[*after.texts])


def with_equity(street: LineStreet, point: Point, method: Method) -> Steps[LineStreet]:
    spot = yield from point.spot()
    tally = yield from solve(spot, method)
    equities = [tally.equity(seat) for seat in range(len(spot.seats))]
    return {**street, "equity": [e.mean for e in equities], "stderr": [e.stderr for e in equities]}


def played_step(played: Played, seat: int) -> PlayedStep:
    status, point, before, after, parts, _ = played
    assert status != "refused"
    known, game = point.known_to(seat), point.table.game
    told = PlayedStep(
        status=status,
        before=before.text,
        after=after.text,
        combos=after.combos,
        weight=after.weight,
        kept=played.kept,
    )
    if game.hole == 2:
        told["weights"] = live_weights(after, known)
    if parts:
        told["groups"] = [group_hands(*group, before, known, game) for group in parts.items()]
    return told
