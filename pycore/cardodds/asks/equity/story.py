"""What each known hand holds, and once the river is out, who won and how lucky that was."""

from typing import NotRequired, TypedDict

from ...fields import Fields
from ...method import AUTO
from ...poker.cards import CardSet, card_set, card_texts
from ...poker.equity.solve import solve
from ...poker.equity.spot import make_spot
from ...poker.games import Game
from ...poker.hand.streets import BOARD_SIZES, RIVER, STREETS, Street, street_of
from ...poker.line.point import Point
from ...poker.story.made import draws, high_hand, low_hand, starting_name
from ...poker.story.telling import Chances, luck_words, showdown_words
from ...steps import Steps, as_part
from .spot import read_players
from .table import TableKeys, read_table


class Request(TableKeys):
    players: list[str]
    names: NotRequired[list[str]]


class Holds(TypedDict):
    name: str
    """Empty for a range, and for an Omaha hand before the flop."""
    cards: list[str]
    """The five that play."""
    equity: NotRequired[float]
    """Only at a showdown."""


class StoryStreet(TypedDict):
    street: Street
    players: list[Holds]


class ShowdownWords(TypedDict):
    headline: str
    luck: str


class StoryReply(TypedDict):
    streets: list[StoryStreet]
    showdown: ShowdownWords | None


def steps(fields: Fields) -> Steps[StoryReply]:
    table = read_table(fields)._replace(names=tuple(fields.texts("names", [])))
    texts = fields.texts("players")
    return (yield from story(Point(table, (yield from read_players(table, texts)), texts)))


def story(point: Point) -> Steps[StoryReply]:
    yield from point.spot()  # It refuses a card that is dealt twice.
    table, ranges = point.table, point.ranges
    game, hands = table.game, [each.hand or 0 for each in ranges]
    boards = [table.board[:size] for size in BOARD_SIZES[: street_of(len(table.board)) + 1]]
    streets = [
        StoryStreet(street=street, players=[holds(game, hand, card_set(board)) for hand in hands])
        for street, board in zip(STREETS, boards)
    ]
    if len(boards) <= RIVER or not all(hands) or point.folded:
        return {"streets": streets, "showdown": None}

    chances = []
    for done, (board, street) in enumerate(zip(boards, streets)):
        spot = yield from make_spot(table._replace(board=board), ranges)
        tally = yield from as_part(solve(spot, AUTO), min(done, 1), 1)
        outcomes = enumerate(map(tally.chances, range(len(hands))))
        chances.append(
            [Chances(tally.equity(at).mean, win, lose) for at, (win, _, lose) in outcomes]
        )
        for player, chance in zip(street["players"], chances[-1]):
            player["equity"] = chance.equity
    river = card_set(table.board)
    highs = [high_hand(game, hand, river) for hand in hands]
    headline = showdown_words(highs, [low_hand(game, hand, river) for hand in hands])
    luck = luck_words([*map(table.name, range(len(hands)))], chances)
    return {"streets": streets, "showdown": {"headline": headline, "luck": luck}}


def holds(game: Game, hand: CardSet, board: CardSet) -> Holds:
    if not (hand and board):
        return {
            "name": starting_name(hand).capitalize() if hand.bit_count() == 2 else "",
            "cards": [],
        }
    high, low = high_hand(game, hand, board), low_hand(game, hand, board)
    more = [*draws(game, hand, board, high), *([f"a low of {low.name}"] if low else [])]
    if len(more) > 2:
        more = [", ".join(more[:-1]), more[-1]]
    name = f"{high.name}, with {' and '.join(more)}" if more else high.name
    return {"name": name[0].upper() + name[1:], "cards": card_texts(high.cards)}
