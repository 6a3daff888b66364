"""The `history` reply, and how a hand is written into it."""

from typing import NotRequired, TypedDict, cast

from ...poker.games import GameName
from ...poker.hand.hand import Hand
from ...poker.hand.pots import pots_of
from ...poker.hand.streets import BOARD_SIZES, STREETS
from ...poker.histories.betting import live_pots, named
from ...poker.histories.formats.parts.titles import time_of
from ...poker.histories.hands import History, Unread
from ...poker.histories.positions import positions
from ...poker.histories.record import Chips, Record, is_known, money
from ...poker.histories.replay import Action, Replay, Street
from ...poker.histories.seen import holding_of, written


class HistoryStakes(TypedDict):
    """Who is in at one moment, and what everyone has paid."""

    live: list[str]
    dead: str
    """The seen cards of those who have folded."""
    paid: dict[str, float]
    """By each player, in the whole hand."""
    dead_money: float
    """Dead blinds, and what the room added."""


class HistoryPrice(HistoryStakes):
    """A bet faced. `pot` and `bet` are ready for the `price` request, and the rest for `call`."""

    pot: float
    """The rest of what the player can win, before rake."""
    bet: float
    """The cost of a call."""
    side_pot: float
    """The part of the pot after a call that some all-in player cannot win."""
    stacks: dict[str, float | None]
    """Each live player's whole chips, paid or not."""
    behind: list[str]
    """Those who have neither matched the bet nor gone all in."""


class HistoryAction(TypedDict):
    player: str
    """Empty for money that the room adds."""
    action: str
    """`ante`, `dead`, `blind`, `check`, `bet`, `call`, `raise`, `fold`, `return` (an uncalled bet)
    or `to_act`."""
    amount: float
    """The street's total for `blind` and `raise`, and otherwise the chips moved."""
    all_in: bool
    """Whether it took the player's last chips."""
    stack: float | None
    """The player's, afterwards."""
    street_total: float
    """The player's bet, afterwards."""
    pot: float
    """Afterwards."""
    price: NotRequired[HistoryPrice]
    """Only when facing a bet."""


class HistoryPot(TypedDict):
    amount: float
    players: list[str]


class HistoryStreet(TypedDict):
    """The table as the street begins, its betting, and the stakes when that ends."""

    street: str
    board: str
    """The first one so far."""
    boards: list[str]
    """Each different one."""
    pot: float
    pots: list[HistoryPot]
    """The main and side pots, each with the players who can win it."""
    live: list[str]
    dead: str
    """The seen cards of those who have folded."""
    actions: list[HistoryAction]
    end: HistoryStakes | None
    """`null` if the hand is cut short first."""


class HistoryPlayer(TypedDict):
    name: str
    position: str
    stack: float | None
    """`null` if it is unknown."""
    range: str
    """Ready for an `equity` request: `AhKd`, `Qc?` or `random`."""
    won: float | None
    """From the pot."""
    net: float | None


class HistoryHand(TypedDict):
    id: str
    """The room's number or the PHH table name, which may be empty."""
    line: int
    """Its first."""
    site: str
    title: str
    """The rest of the header."""
    time: str
    """By the room's clock, as `2026-05-21 19:42:07`, or empty."""
    game: GameName
    currency: str
    """The sign of its amounts."""
    tournament: bool
    """Whether they are tournament chips."""
    board: str
    """The first run."""
    boards: list[str]
    known: dict[str, str]
    """Cards seen, by player, in the order written."""
    hero: str | None
    """The player whose history it is."""
    pot: float
    """The final one, before rake and without uncalled bets."""
    rake: float | None
    """With fees. `null` for a hand with no result."""
    from_room: float | None
    """What the room put in through promotions and cash-outs. The players' `net` and `rake` add up
    to it."""
    agrees: bool
    """Whether the betting matches the history's own totals."""
    notes: list[str]
    """Sentences on what was assumed, left out or different."""
    text: str
    """This hand alone, with any heading that it needs from its file."""
    anonymous_text: NotRequired[str]
    """The hand written afresh, with positions for names."""
    players: NotRequired[list[HistoryPlayer]]
    """In seat order."""
    streets: NotRequired[list[HistoryStreet]]
    """One for each street reached."""


class UnreadHand(TypedDict):
    id: str
    line: int
    """The one at fault."""
    message: str


class HistoryReply(TypedDict):
    hands: list[HistoryHand]
    unread: list[UnreadHand]


def unread_hand(unread: Unread) -> UnreadHand:
    return {"id": unread.id, "line": unread.line, "message": unread.message}


def known_cards(record: Record) -> dict[str, str]:
    return {name: written(cards) for name, cards in record.held.items()}


def brief_hand(hand: History) -> HistoryHand:
    record, results, boards = hand.record, hand.results, hand.boards
    return {
        "id": hand.block.id,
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


def whole_hand(hand: History) -> HistoryHand:
    record, reply, places = hand.record, brief_hand(hand), positions(hand.record)
    reply["players"] = [_player(hand, name, places[name]) for name in record.stacks]
    reply["streets"] = [_street(record, street) for street in Replay(record).streets]
    return reply


def _stack(chips: Chips) -> float | None:
    return money(chips) if is_known(chips) else None


def _player(hand: History, name: str, position: str) -> HistoryPlayer:
    results = hand.results
    return {
        "name": name,
        "position": position,
        "stack": _stack(hand.record.stacks[name]),
        "range": holding_of(hand.record, name) or "random",
        "won": money(results.won.get(name, 0)) if results else None,
        "net": money(results.net[name]) if results else None,
    }


def _stakes(record: Record, table: Hand[int]) -> HistoryStakes:
    seats = dict(zip(record.stacks, table.players))
    folded = (name for name, player in seats.items() if player.folded)
    return {
        "live": named(table, table.live),
        "dead": written(card for name in folded for card in record.held.get(name, ())),
        "paid": {name: money(player.paid) for name, player in seats.items()},
        "dead_money": money(table.dead),
    }


def _street(record: Record, street: Street) -> HistoryStreet:
    boards = [written(board[: BOARD_SIZES[street.start.street]]) for board in record.boards]
    stakes, pots = _stakes(record, street.start), live_pots(street.start)
    alone = [(amount, (seat,)) for seat, amount in enumerate(pots.returned) if amount]
    return {
        "street": STREETS[street.start.street],
        "board": boards[0],
        "boards": list(dict.fromkeys(boards)),
        "pot": money(street.start.pot),
        "pots": [
            {"amount": money(amount), "players": [stakes["live"][seat] for seat in seats]}
            for amount, seats in (*pots.pots, *alone)
        ],
        "live": stakes["live"],
        "dead": stakes["dead"],
        "actions": [_action(record, action) for action in street.actions],
        "end": _stakes(record, street.end) if street.end else None,
    }


def _action(record: Record, action: Action) -> HistoryAction:
    player = action.after.players[action.seat] if action.player else None
    stack = _stack(player.stack) if player else None
    reply: HistoryAction = {
        "player": action.player,
        "action": action.move,
        "amount": money(action.amount),
        "all_in": bool(action.amount) and stack == 0,
        "stack": stack,
        "street_total": money(player.bet if player else 0),
        "pot": money(action.after.pot),
    }
    if action.cost:
        reply["price"] = _price(record, action)
    return reply


def _price(record: Record, action: Action) -> HistoryPrice:
    table, seat, cost, behind = action.before, action.seat, action.cost, action.behind
    live = dict(zip(named(table, table.live), table.live))
    called = [player.paid + cost * (at == seat) for at, player in enumerate(table.players)]
    pots = pots_of(called, (at for name, at in live.items() if name not in behind), table.dead)
    reach = [pot.amount for pot in pots.pots if seat in pot.players] + [pots.returned[seat]]
    players = {name: table.players[at] for name, at in live.items()}
    return {
        **_stakes(record, table),
        "pot": money(max(0, sum(reach) - 2 * cost)),
        "bet": money(cost),
        "side_pot": money(sum(reach[1:])),
        "stacks": {name: _stack(player.paid + player.stack) for name, player in players.items()},
        "behind": behind,
    }
