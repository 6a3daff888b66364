"""The reply to `session`."""

from collections import Counter, defaultdict
from pathlib import PurePath
from typing import NotRequired, TypedDict, cast, get_args

from ...errors import InputError, quote
from ...poker.games import GameName
from ...poker.hand.streets import STREETS, Street
from ...poker.histories.formats.parts.titles import time_of
from ...poker.histories.hands import HINT, no_hands
from ...poker.histories.positions import positions
from ...poker.histories.record import money
from ...poker.histories.seen import written
from ...poker.histories.session.all_ins import Reason
from ...poker.histories.session.luck import Luck
from ...poker.histories.session.report import Report
from ...poker.histories.session.rows import Outcome, Row
from ...steps import Progress, Steps
from .history_reply import UnreadHand, known_cards, unread_hand

MOST_PLAYERS_NAMED = 30


class SessionHand(TypedDict):
    """One hand. The keys from `net` on are absent where they do not apply."""

    key: str
    """The same for two copies of the hand."""
    file: str
    line: int
    id: str
    time: str
    game: GameName
    unit: str
    """A currency's sign, `tournament chips` or `chips`."""
    big_blind: float
    pot: float
    board: str
    known: dict[str, str]
    """The cards seen, by player."""
    hero: str | None
    position: str
    net: NotRequired[float]
    """What the hero took after rake, cash-outs included, less what the hero put in."""
    adjusted: NotRequired[float]
    """The same, with an all-in counted at its equity."""
    showdown: NotRequired[bool]
    equity: NotRequired[float]
    """The hero's mean share of the pots contested, when the betting ended."""
    street: NotRequired[Street]
    """The street on which it did."""
    not_adjusted: NotRequired[Reason]
    call_gain: NotRequired[float]
    """Of a call after which no more chips went in: against the cards held, and after rake."""
    disagrees: NotRequired[bool]
    """Its bets do not match its own totals."""
    text: NotRequired[str]


class SessionLuck(TypedDict):
    amount: float
    """`net` less `adjusted`."""
    deviation: float
    """Its standard deviation."""
    chance: float
    """That the same all-ins give luck at least as good, or for bad luck at least as bad."""


class NotAdjusted(TypedDict):
    """All-ins that count as they fell, by the reason."""

    unseen_cards: int
    cashed_out: int
    """The hero cashed out, or took insurance."""
    betting_went_on: int
    """Others had chips left, and played on to the river, if only by checking."""


class SessionTotals(TypedDict):
    """The sums in one currency, or one kind of chips."""

    unit: str
    currency: str
    count: int
    net: float
    adjusted: float
    net_per_100: float | None
    """In big blinds, each hand's own. A hand that has none is left out."""
    adjusted_per_100: float | None
    all_ins: int
    not_adjusted: NotAdjusted
    luck: SessionLuck | None


class HandsLeftOut(TypedDict):
    repeated: int
    """Further copies of a hand. The one that shows the most cards counts."""
    without_hero: int
    unfinished: int
    """Without a result for the hero."""
    unread: int


class SessionUnread(UnreadHand):
    file: str


class SessionPlayer(TypedDict):
    name: str
    hands: int


class SessionReply(TypedDict):
    count: int
    """The hands counted."""
    net: float | None
    """The winnings, or `null` if they are in several units."""
    adjusted: float | None
    all_ins: int
    """How many were adjusted."""
    totals: list[SessionTotals]
    left_out: HandsLeftOut
    disagreeing: int
    """How many of the hands counted differ from their own totals."""
    hands: list[SessionHand]
    unread: list[SessionUnread]
    players: list[SessionPlayer]
    """The 30 with the most hands."""


def session_hand(row: Row, with_text: bool) -> SessionHand:
    hand, record, outcome = row.hand, row.hand.record, row.outcome
    reply: SessionHand = {
        "key": row.key,
        "file": row.file,
        "line": hand.block.line,
        "id": hand.block.id,
        "time": time_of(record.title),
        "game": cast(GameName, record.game.name),
        "unit": record.unit,
        "big_blind": money(record.big_blind),
        "pot": money(hand.betting.pot),
        "board": written(record.boards[0]),
        "known": known_cards(record),
        "hero": row.hero,
        "position": positions(record)[row.hero] if row.hero else "",
    }
    if outcome:
        reply["net"], reply["adjusted"] = outcome.net, outcome.adjusted
        if outcome.showdown:
            reply["showdown"] = True
        if outcome.equity is not None:
            reply["equity"], reply["street"] = outcome.equity, STREETS[outcome.street]
        if outcome.not_adjusted:
            reply["not_adjusted"] = outcome.not_adjusted
        if outcome.call_gain is not None:
            reply["call_gain"] = outcome.call_gain
    if hand.disagreement:
        reply["disagrees"] = True
    if with_text:
        reply["text"] = hand.block.text
    return reply


def session_reply(
    report: Report, hands: list[SessionHand], most_unread: int | None = None
) -> Steps[SessionReply]:
    _check(report)
    units, remarks = defaultdict[str, list[tuple[Outcome, float]]](list), report.remarks.copy()
    for _, unit, big_blind, outcome, remark in report.counted.values():
        if remark:
            remarks[remark] += 1
        if outcome:
            units[unit].append((outcome, big_blind))
    yield Progress(1)
    totals = sorted((_totals(*unit) for unit in units.items()), key=lambda one: -one["count"])
    mixed, not_read = len(totals) > 1, report.unread[:most_unread]
    players = report.players.most_common(MOST_PLAYERS_NAMED)
    return {
        "count": sum(one["count"] for one in totals),
        "net": None if mixed else sum(one["net"] for one in totals),
        "adjusted": None if mixed else sum(one["adjusted"] for one in totals),
        "all_ins": sum(one["all_ins"] for one in totals),
        "totals": totals,
        "left_out": cast(HandsLeftOut, {why: remarks[why] for why in HandsLeftOut.__annotations__}),
        "disagreeing": remarks["disagreeing"],
        "hands": hands,
        "unread": [{**unread_hand(unread), "file": file} for file, unread in not_read],
        "players": [{"name": name, "hands": count} for name, count in players],
    }


def _check(report: Report) -> None:
    if not report.hands and len(report.files) == 1:
        [(name, text)] = report.files.items()
        raise no_hands(PurePath(name).name or text)  # a long path would be cut before its name
    if not report.hands:
        raise InputError("text", f"None of the files holds a hand history. {HINT}")
    if report.hero and report.counted and report.hero not in report.players:
        names = ", ".join(quote(name) for name, _ in report.players.most_common(5))
        message = f"{quote(report.hero)} is in none of the hands. Try one of {names}."
        raise InputError("hero", message)


def _totals(unit: str, hands: list[tuple[Outcome, float]]) -> SessionTotals:
    """Each hand comes with its big blind."""
    outcomes, blinded = [outcome for outcome, _ in hands], [hand for hand in hands if hand[1]]
    all_ins = [one for one in outcomes if one.equity is not None]
    net = round(sum(one.net for one in outcomes), 6)
    adjusted = round(sum(one.adjusted for one in outcomes), 9) if all_ins else net
    swings, luck = Luck(swing for one in all_ins for swing in one.swings), None
    if swings.deviation:
        chance = swings.chance_of(net - adjusted)
        luck = SessionLuck(amount=net - adjusted, deviation=swings.deviation, chance=chance)
    reasons = Counter(one.not_adjusted for one in outcomes)
    return {
        "unit": unit,
        "currency": "" if unit.endswith("chips") else unit,
        "count": len(hands),
        "net": net,
        "adjusted": adjusted,
        "net_per_100": _per_100([one.net / blind for one, blind in blinded]),
        "adjusted_per_100": _per_100([one.adjusted / blind for one, blind in blinded]),
        "all_ins": len(all_ins),
        "not_adjusted": cast(NotAdjusted, {why: reasons[why] for why in get_args(Reason)}),
        "luck": luck,
    }


def _per_100(results: list[float]) -> float | None:
    return 100 * sum(results) / len(results) if results else None
