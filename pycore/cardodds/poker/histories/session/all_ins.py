"""What a player's all-in was worth before the last cards came."""

from collections import Counter, defaultdict
from typing import Literal, NamedTuple

from ....errors import InputError
from ....method import EXACT
from ....steps import Steps
from ...cards import Card, CardSet, card_set
from ...data import matchups
from ...equity.solve import solve
from ...equity.spot import make_spot
from ...hand.pots import Pots, Rake, Result, heads_up
from ...hand.streets import BOARD_SIZES, RIVER
from ...money.allin import contested, result_of
from ...ranges import Listed
from ...table import Table
from ..betting import live_pots
from ..hands import History
from ..seen import UNSEEN
from .luck import Swing

# Why an all-in counts as it fell.
Reason = Literal["unseen_cards", "cashed_out", "betting_went_on"]


class Expected(NamedTuple):
    chips: float  # the mean taken from the pots, after rake
    equity: float  # the mean share of the pots that the player contests
    swings: list[Swing]  # one for each run of the board


def is_all_in(hand: History, hero: str) -> bool:
    """Whether cards were still to come when the hero, with a rival, had no more betting to do."""
    betting = hand.betting
    if len(betting.live) < 2 or hero not in betting.live:
        return False
    if betting.last_betting_street < RIVER:
        return True
    return not betting.seats[hero].stack and betting.seats[hero].last_street < RIVER


def cashed_out(hand: History) -> bool:
    """Whether anyone made a deal with the room. Side bets among the players add up to nothing."""
    return sum(hand.record.stated.deals.values()) != 0


def obstacle(hand: History, hero: str) -> Reason | None:
    record, betting = hand.record, hand.betting
    if hero in record.stated.deals and cashed_out(hand):
        return "cashed_out"
    if betting.last_betting_street == RIVER:
        return "betting_went_on"
    size = BOARD_SIZES[betting.last_betting_street]
    hidden = any(len(record.held.get(name, ())) < record.game.hole for name in betting.live)
    return "unseen_cards" if hidden or any(UNSEEN in b[:size] for b in record.boards) else None


def expected(hand: History, hero: str) -> Steps[Expected | None]:
    """Each board is played for an equal part of every pot. None if the cards cannot be dealt."""
    record, betting = hand.record, hand.betting
    size, runs = BOARD_SIZES[betting.last_betting_street], len(record.boards)
    starts = Counter(tuple(board[:size]) for board in record.boards)
    chips, swings, pots = 0.0, list[Swing](), _raked_pots(hand)
    for board, times in starts.items():
        others = [card for start in starts for card in start if card not in board]
        try:
            payouts = yield from _payouts(hand, hero, pots, board, others)
        except InputError:  # more players than the engine seats, or a board that is incomplete
            return None
        mean = sum(paid * chance for paid, chance in payouts.items())
        chips += mean * times / runs
        swings += [[((paid - mean) / runs, chance) for paid, chance in payouts.items()]] * times
    seat = betting.live.index(hero)
    return Expected(chips, (chips - pots.returned[seat]) / (pots.at_stake(seat) or 1), swings)


def _raked_pots(hand: History) -> Pots[float]:
    """The room takes what it did, however the cards fall."""
    pot, rake = hand.betting.pot, hand.results.rake if hand.results else 0
    return live_pots(hand.betting.hand).raked(Rake(rake / pot if 0 < rake < pot else 0))


def _payouts(
    hand: History, hero: str, pots: Pots[float], board: tuple[Card, ...], other_boards: list[Card]
) -> Steps[dict[float, float]]:
    """The chance of each amount that the hero can take. Folded cards that were seen are dead."""
    held, live = hand.record.held, hand.betting.live
    folded = [card for name, cards in held.items() if name not in live for card in cards]
    table = Table(hand.record.game, board, card_set(folded + other_boards))
    hands = [card_set(held[name]) for name in live]
    payouts = defaultdict[float, float](float)
    for result, chance in (yield from _showdowns(table, hands, pots)):
        payouts[pots.paid(result)[live.index(hero)]] += chance
    return payouts


def _showdowns(
    table: Table, hands: list[CardSet], pots: Pots[float]
) -> Steps[list[tuple[Result, float]]]:
    """Each way that the pots can be shared, with its chance."""
    is_duel = len(hands) == 2 and len(table.game.pots) == 1
    if is_duel and table.game.matchups and not table.known:  # most all-ins
        return _duel(*matchups.one(*hands), matchups.RUNOUTS)
    spot = yield from make_spot(table, [Listed({hand: 1.0}) for hand in hands])
    if is_duel:
        tally = yield from solve(spot, EXACT)
        return _duel(*tally.counts(0)[:2], tally.deals)
    tally = yield from solve(contested(spot, pots), EXACT)
    return [(result_of(tally.spot, split), chance) for split, chance in tally.each_split()]


def _duel(wins: int, ties: int, deals: int) -> list[tuple[Result, float]]:
    """Two hands share every pot alike, so there is no need to count the pots jointly."""
    ways = {1: wins, 0.5: ties, 0: deals - wins - ties}
    return [(heads_up(share), count / deals) for share, count in ways.items() if count]
