"""The `moment` request: a point in a history, as a whole hand that is ready to judge or study."""

from typing import Literal, NotRequired, TypedDict, cast

from ...errors import InputError
from ...fields import Fields
from ...poker.cards import card_texts
from ...poker.games import GameName
from ...poker.hand.streets import BOARD_SIZES, STREETS, Street
from ...poker.histories.hands import History
from ...poker.histories.replay import Replay
from ...poker.histories.review import review_starts
from ...poker.histories.seen import holding_of, written
from ...poker.histories.study import Moment
from ...poker.table import Table
from ...steps import Steps
from ..money.hand_keys import HandKeys
from .history import read_first_hand
from .history_hand import hand_keys
from .review_spot import Start
from .suggestions import Suggestions

MOST_NUMBER = 10**6


class Request(TypedDict):
    text: str
    street: Street
    at: str
    """`start`, `end`, `result`, or the number of the street's next action, from 1."""
    board: NotRequired[int]
    """Which one, from 1, where there are several."""
    ranges: NotRequired[dict[str, str]]
    """In place of the history's cards, by the player's number at the table."""
    callers: NotRequired[list[str]]
    """The numbers of the players behind who are taken to call."""
    dead: NotRequired[bool]
    """Whether the seen cards of those who fold are dead. By default they are."""


class MomentPlayer(TypedDict):
    name: str
    number: str
    holding: str


class MomentCards(TypedDict):
    game: GameName
    players: list[str]
    board: str
    dead: str


class MomentReply(TypedDict):
    about: Literal["call", "pots", "equity", "nothing"]
    street: Street
    players: list[MomentPlayer]
    """Those in the answer, with the hero first."""
    folded: list[str]
    """The seen cards of all the others."""
    equity: MomentCards
    """For the `equity` request."""
    cards: MomentCards
    """For the `verdict` request, with `hand`."""
    hand: HandKeys
    study: MomentCards
    """For a link, with `hand`: the whole board, and suggested ranges for unknown hands."""
    reviews: list[Start]
    """Those that `review_spot` can start from."""


def steps(fields: Fields) -> Steps[MomentReply]:
    hand = yield from read_first_hand(fields)
    numbers = {f"{number}": name for number, name in enumerate(hand.record.stacks, 1)}
    ranges = fields.value("ranges", {})
    ranges = Fields(ranges, ranges if isinstance(ranges, dict) else (), "ranges")
    given = {name: ranges.text(number) for number, name in numbers.items() if ranges.has(number)}
    callers = [numbers[number] for number in fields.texts("callers", []) if number in numbers]
    moment = _read_moment(fields, hand, callers)
    return (yield from _reply(fields, hand, moment, given))


def _read_moment(fields: Fields, hand: History, callers: list[str]) -> Moment:
    streets, at = Replay(hand.record).streets, fields.text("at")
    street = min(STREETS.index(fields.choice("street", STREETS)), len(streets) - 1)
    actions = streets[street].actions
    if at in ("end", "result"):
        done = len(actions)
    elif at == "start":
        done = next((i for i, one in enumerate(actions) if one.is_choice), len(actions))
    elif at in (f"{number + 1}" for number in range(len(actions))):
        done = int(at) - 1
    else:
        raise InputError("at", "Give start, end, result, or the number of one of the actions.")
    return Moment(hand.record, streets, street, done, at.isdigit(), callers)


def _reply(
    fields: Fields, hand: History, moment: Moment, given: dict[str, str]
) -> Steps[MomentReply]:
    record, players, studied = hand.record, moment.players, moment.studied
    boards, game = moment.boards(moment.street), cast(GameName, record.game.name)
    run = min(fields.whole("board", 1, least=1, most=MOST_NUMBER), len(boards)) - 1
    board, are_dead = boards[run], fields.flag("dead", True)
    elsewhere = list(dict.fromkeys(c for other in boards for c in other if c not in board))
    held = {name: given.get(name, holding_of(record, name)) for name in studied}
    folded = moment.seen([name for name in record.stacks if name not in players])

    # One who folds keeps a range, or a whole hand that counts as dead. Other seen cards are loose.
    whole_hands = [name for name in studied if len(moment.seen([name])) == record.game.hole]
    kept = {*players, *(name for name in whole_hands if are_dead and name not in given)}
    holdings = [held[n] if n in kept or n in given else "" for n in studied]
    loose = moment.seen([name for name in moment.seats if name not in kept])
    cards = MomentCards(
        game=game,
        players=holdings,
        board=written(board),
        dead=written(loose * are_dead + elsewhere),
    )
    keys = _asked(hand, moment)
    suggestions = Suggestions(keys, holdings, len(moment.made), game == "holdem")
    suggestions.mark_actions()
    starts, now = [suggestions.ranges.get(*seated) for seated in enumerate(holdings)], [*holdings]
    for seat in suggestions.ranges if len(board) in BOARD_SIZES else ():
        if holdings[seat].strip():
            now[seat] = yield from suggestions.narrowed(seat, Table(record.game, tuple(board), 0))
    own = [now[studied.index(name)] for name in players]
    whole = moment.boards(len(moment.streets) - 1)[0] if len(boards) == 1 else board
    return {
        "about": _about(fields.text("at"), moment, own) if len(board) in BOARD_SIZES else "nothing",
        "street": STREETS[moment.street],
        "players": [
            {"name": name, "number": f"{[*record.stacks].index(name) + 1}", "holding": held[name]}
            for name in players
        ],
        "folded": card_texts(folded),
        "equity": {
            **cards,
            "players": [holding if holding.strip() else "random" for holding in own],
            "dead": written(folded * are_dead + elsewhere),
        },
        "cards": {**cards, "players": now},
        "hand": keys,
        "reviews": [cast(Start, STREETS[n]) for n in review_starts(record, moment.streets)],
        "study": {
            **cards,
            "players": starts,
            "board": written(whole if len(whole) in BOARD_SIZES else ()),
        },
    }


def _about(
    at: str, moment: Moment, holdings: list[str]
) -> Literal["call", "pots", "equity", "nothing"]:
    """A pot that two boards share has no price on one of them."""
    if at == "result" or len(holdings) < 2:
        return "nothing"
    if len(moment.boards(moment.street)) > 1:
        return "equity"
    if moment.priced and moment.next and moment.next.cost:
        return "call"
    is_known = all(holding.strip() for holding in holdings)
    return "pots" if at == "end" and moment.streets[moment.street].end and is_known else "equity"


def _asked(hand: History, moment: Moment) -> HandKeys:
    """The hand, with this moment as the one in question."""
    keys, players = hand_keys(hand, moment.streets, moment.seats), moment.studied
    keys["shown"] = keys["shown"][: len(players)]
    # Bets for a pot that two boards share cannot be priced on one of them.
    shared = [STREETS[n] for n in range(len(moment.streets)) if len(moment.boards(n)) > 1]
    keys["actions"] = [action for action in keys["actions"] if action["street"] not in shared]
    done = len(moment.made)
    if moment.next and moment.next.player in players and done <= len(keys["actions"]):
        keys["at"] = done
        if moment.next.move == "to_act" or players[0] != hand.record.hero:
            keys["hero"] = players.index(moment.next.player)
    keys["folds"] = [at for at, name in enumerate(players) if name in moment.folding]
    return keys
