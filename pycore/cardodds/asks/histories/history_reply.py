"""The `history` reply, and how a hand is written into it."""

from typing import NotRequired, TypedDict, cast

from ...poker.games import GameName
from ...poker.hand.streets import BOARD_SIZES, STREETS
from ...poker.histories import replay
from ...poker.histories.formats.parts.titles import time_of
from ...poker.histories.hands import Hand, Unread
from ...poker.histories.positions import positions
from ...poker.histories.record import Chips, Record, is_known, money
from ...poker.histories.seen import written


class HistoryStakes(TypedDict):
    """Who is in at one moment, and what everyone has paid."""

    live: list[str]
    dead: str
    paid: dict[str, float]
    dead_money: float


class HistoryPrice(HistoryStakes):
    """A bet faced. `pot` and `bet` are ready for the `price` request, and the rest for `call`."""

    pot: float
    bet: float
    side_pot: float
    stacks: dict[str, float | None]
    behind: list[str]


class HistoryAction(TypedDict):
    player: str
    action: str
    amount: float
    all_in: bool
    stack: float | None
    street_total: float
    pot: float
    price: NotRequired[HistoryPrice]


class HistoryPot(TypedDict):
    amount: float
    players: list[str]


class HistoryStreet(TypedDict):
    """The table as the street begins, its betting, and the stakes when that ends."""

    street: str
    board: str
    boards: list[str]
    pot: float
    pots: list[HistoryPot]
    live: list[str]
    dead: str
    actions: list[HistoryAction]
    end: HistoryStakes | None


class HistoryPlayer(TypedDict):
    name: str
    position: str
    stack: float | None
    range: str
    won: float | None
    net: float | None


class HistoryHand(TypedDict):
    id: str
    line: int
    site: str
    title: str
    time: str
    game: GameName
    currency: str
    tournament: bool
    board: str
    boards: list[str]
    known: dict[str, str]
    hero: str | None
    pot: float
    rake: float | None
    from_room: float | None
    agrees: bool
    notes: list[str]
    text: str
    anonymous_text: NotRequired[str]
    players: NotRequired[list[HistoryPlayer]]
    streets: NotRequired[list[HistoryStreet]]


class UnreadHand(TypedDict):
    id: str
    line: int
    message: str


class HistoryReply(TypedDict):
    hands: list[HistoryHand]
    unread: list[UnreadHand]


def unread_hand(unread: Unread) -> UnreadHand:
    return {"id": unread.id, "line": unread.line, "message": unread.message}


def known_cards(record: Record) -> dict[str, str]:
    return {name: written(cards) for name, cards in record.held.items()}


def brief_hand(hand: Hand) -> HistoryHand:
    record, results, boards = hand.record, hand.results, hand.boards
    return {
        "id": hand.id,
        "line": hand.block.line,
        "site": record.site,
        "title": record.title,
        "time": time_of(record.title),
        "game": cast(GameName, record.game.name),
        "currency": record.currency,
        "tournament": record.is_tournament,
        "board": boards[0],
        "boards": boards,
        "known": known_cards(record),
        "hero": record.hero,
        "pot": money(hand.betting.pot),
        "rake": money(results.rake) if results else None,
        "from_room": money(results.from_room) if results else None,
        "agrees": not hand.disagreement,
        "notes": hand.notes,
        "text": hand.block.text,
    }


def whole_hand(hand: Hand) -> HistoryHand:
    reply, streets = brief_hand(hand), replay.Replay(hand.record).streets
    reply["players"] = [_player(hand, *seat) for seat in positions(hand.record).items()]
    reply["players"].sort(key=lambda player: list(hand.record.stacks).index(player["name"]))
    reply["streets"] = [_street(hand.record, *street) for street in enumerate(streets)]
    return reply


def _stack(chips: Chips | None) -> float | None:
    return money(chips) if chips is not None and is_known(chips) else None


def _player(hand: Hand, name: str, position: str) -> HistoryPlayer:
    hole, held, results = hand.record.game.hole, hand.record.held.get(name, []), hand.results
    unseen = ("?" if hole == 2 else "*") * (hole - len(held))
    return {
        "name": name,
        "position": position,
        "stack": _stack(hand.record.stacks[name]),
        "range": written(held) + unseen if held else "random",
        "won": money(results.won.get(name, 0)) if results else None,
        "net": money(results.net[name]) if results else None,
    }


def _stakes(record: Record, stakes: replay.Stakes) -> HistoryStakes:
    folded = (name for name in record.stacks if name not in stakes.live)
    return {
        "live": stakes.live,
        "dead": written(card for name in folded for card in record.held.get(name, ())),
        "paid": {name: money(paid) for name, paid in stakes.paid.items()},
        "dead_money": money(stakes.dead),
    }


def _street(record: Record, number: int, street: replay.Street) -> HistoryStreet:
    boards = [written(board[: BOARD_SIZES[number]]) for board in record.boards]
    return {
        "street": STREETS[number],
        "board": boards[0],
        "boards": list(dict.fromkeys(boards)),
        "pot": money(sum(amount for amount, _ in street.pots)),
        "pots": [{"amount": money(amount), "players": names} for amount, names in street.pots],
        "live": street.start.live,
        "dead": _stakes(record, street.start)["dead"],
        "actions": [_action(record, action) for action in street.actions],
        "end": _stakes(record, street.end) if street.end else None,
    }


def _action(record: Record, action: replay.Action) -> HistoryAction:
    reply: HistoryAction = {
        "player": action.player,
        "action": action.move,
        "amount": money(action.amount),
        "all_in": bool(action.amount) and action.stack == 0,
        "stack": _stack(action.stack),
        "street_total": money(action.bet),
        "pot": money(action.pot),
    }
    if price := action.price:
        reply["price"] = {
            **_stakes(record, price.stakes),
            "pot": money(max(0, price.prize - price.cost)),
            "bet": money(price.cost),
            "side_pot": money(price.side_pot),
            "stacks": {name: _stack(stack) for name, stack in price.stacks.items()},
            "behind": price.behind,
        }
    return reply
