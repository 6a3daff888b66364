"""The shape of the `history` reply."""

from typing import NotRequired, TypedDict


class Price(TypedDict):
    """A bet faced. `pot` and `bet` are ready for the `price` request."""

    pot: float
    bet: float
    side_pot: float
    live: list[str]
    dead: str


class Action(TypedDict):
    player: str
    action: str
    amount: float
    all_in: bool
    price: NotRequired[Price]


class SidePot(TypedDict):
    amount: float
    players: list[str]


class Street(TypedDict):
    """The table as the street begins, and then its betting."""

    street: str
    board: str
    pot: float
    pots: list[SidePot]
    live: list[str]
    dead: str
    actions: list[Action]


class Player(TypedDict):
    name: str
    stack: float | None
    range: str


class Hand(TypedDict):
    id: str
    line: int
    site: str
    title: str
    game: str
    currency: str
    board: str
    known: dict[str, str]
    hero: str | None
    pot: float
    notes: list[str]
    text: str
    players: NotRequired[list[Player]]
    streets: NotRequired[list[Street]]


class Unread(TypedDict):
    id: str
    line: int
    message: str


class HistoryReply(TypedDict):
    hands: list[Hand]
    unread: list[Unread]
