"""The `review_spot` request: a history as a spot to solve, with the hero's decisions in it.

Both players are put on suggested ranges. Cards that the hero could not see play no part. After
a line that the solver never takes, it knows no hands that would. A review can begin at such a
point, with the ranges that the rule of thumb leaves there.
"""

from typing import Literal, TypedDict, cast

from ...errors import InputError, quote
from ...fields import Fields
from ...poker.hand.streets import BOARD_SIZES, FLOP, STREETS, Street
from ...poker.hand.suggested import suggested
from ...poker.histories.replay import Replay
from ...poker.histories.review import last_played, review_starts
from ...poker.histories.seen import written
from ...poker.histories.study import Moment
from ...poker.table import Table
from ...steps import Steps
from ..money.hand_keys import HandKeys, read_line
from ..solver.played import played
from ..solver.read import LockKeys
from .history import read_first_hand
from .history_hand import hand_keys
from .suggestions import Suggestions

Start = Literal["flop", "turn", "river"]
ANY = "Any two cards", "random"  # for a player who had no choice before the flop


class Request(TypedDict):
    text: str
    start: str
    """A street to solve from, or the number of one of the hero's actions in the hand, from 1."""


class ReviewedRange(TypedDict):
    player: str
    name: str
    """Such as `Button opens`."""


class HeroMove(TypedDict):
    at: int
    """Its place among the hand's actions."""
    step: int
    """And in the solve's line, which has the cards too."""
    street: Street


class ReviewSpotReply(TypedDict):
    street: Start
    players: list[str]
    """By seat, with the hero first, as the review begins."""
    starts: list[str]
    """The same before the flop. The earlier actions of `hand` narrow them."""
    ranges: list[ReviewedRange]
    """Of the two who are in."""
    board: str
    cards: str
    hand: HandKeys
    moves: list[HeroMove]
    locks: list[LockKeys]
    """Where it begins within a street, they take every hand that far."""


def steps(fields: Fields) -> Steps[ReviewSpotReply]:
    hand = yield from read_first_hand(fields)
    record, streets = hand.record, Replay(hand.record).streets
    moves = dict(enumerate((move for street in streets for move in street.moves), 1))
    own = {f"{at}": move.before.street for at, move in moves.items() if move.player == record.hero}
    start = fields.text("start")
    street = STREETS.index(start) if start in STREETS else own.get(start)
    if street is None or street not in review_starts(record, streets):
        raise InputError(
            "start",
            f"This hand cannot be reviewed from {quote(start)}. That takes no-limit "
            "Hold'em, two players with chips behind, and your own cards.",
        )
    moment = Moment(record, streets, street, 0)
    names, earlier = moment.studied, len(moment.made)
    done, keys = int(start) - 1 if start in own else earlier, hand_keys(hand, streets, moment.seats)
    keys["shown"] = []
    line = read_line(Fields.of(hand=keys), len(names), FLOP)
    offers = [suggested(line, seat, done) or ANY for seat in range(len(names))]
    starts = [text for _, text in offers]
    board = record.boards[0][: BOARD_SIZES[last_played(streets)]]
    table = Table(record.game, tuple(board[: BOARD_SIZES[street]]), 0)
    narrowing, players = Suggestions(keys, starts, done, True), [*starts]
    narrowing.mark_actions(done)  # From there on, the solver says which hands take an action.
    for seat in narrowing.ranges:
        players[seat] = yield from narrowing.narrowed(seat, table)
    led = [step.text for step in played(line, street, board)][: done - earlier]
    return {
        "street": cast(Start, STREETS[street]),
        "players": players,
        "starts": starts,
        "ranges": [
            {"player": player, "name": name}
            for player, (name, _) in zip(names, offers)
            if player in moment.players
        ],
        "board": written(board),
        "cards": written(record.held[names[0]]),
        "hand": keys,
        "moves": [
            {"at": at, "step": at - earlier + on - street, "street": STREETS[on]}
            for at, turn in enumerate(line.turns)
            if turn.seat == 0 and (on := turn.before.street) and at >= done
        ],
        "locks": [{"line": led[:n], "hands": "random", "action": one} for n, one in enumerate(led)],
    }
