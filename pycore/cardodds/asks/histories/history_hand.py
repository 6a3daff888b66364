"""Writes a history as the one hand that every tool takes."""

import re
from collections.abc import Sequence
from decimal import Decimal
from math import ceil
from typing import cast, get_args

from ...poker.hand.hand import Move
from ...poker.hand.setting import Post, PostKind, Setting
from ...poker.hand.streets import STREETS
from ...poker.histories.hands import History
from ...poker.histories.positions import positions
from ...poker.histories.record import UNIT, Chips, Record, is_known
from ...poker.histories.replay import Action, Street
from ...poker.histories.seen import written
from ..money.hand_keys import NONE_PAID, UNKNOWN, HandAction, HandKeys, keys_of
from ..money.rake import MOST_SHARE

KNOCKOUT = re.compile(r"(?i:bount[yi]|knock.?out)|\bP?KO\b")


def hand_keys(hand: History, streets: Sequence[Street], names: Sequence[str]) -> HandKeys:
    """Its seats are `names`, in that order."""
    record, setting = hand.record, _setting(hand, streets[0], names)
    rake, cap = _rake(hand)
    shown = {name: cards for name, cards in record.held.items() if name != record.hero}
    actions = [_action(action, names) for street in streets for action in street.moves]
    return keys_of(setting, actions, _text) | {
        "bounties": _bounties(record, names),
        "shown": [written(shown.get(name, ())) for name in names],
        "rake": rake,
        "cap": cap,
        "currency": record.currency,
        "tournament": record.is_tournament,
    }


def _text(chips: Chips) -> str:
    return f"{Decimal(chips) / UNIT:f}" if chips and is_known(chips) else ""


def _bounties(record: Record, names: Sequence[str]) -> list[str]:
    """GGPoker's knockouts say that they are one only in their names."""
    if record.is_tournament and not record.bounties and KNOCKOUT.search(record.title):
        return [UNKNOWN] * len(names)
    return [_text(record.bounties.get(name, 0)) for name in names if record.bounties]


def _rake(hand: History) -> tuple[str, str]:
    """The least share and cap that take what this hand paid. A history tells no more of them."""
    rake, pot = hand.results.rake if hand.results else 0, hand.betting.pot
    if not rake and hand.record.currency and not hand.record.boards[0]:
        return NONE_PAID, ""
    if not 0 < rake < MOST_SHARE * pot:
        return "", ""
    return f"{ceil(10_000 * rake / pot) / 100:g}%", f"{_text(rake)}+"


def _setting(hand: History, preflop: Street, names: Sequence[str]) -> Setting[int]:
    """The blinds and antes are listed one by one only if they are not the usual ones."""
    record, places = hand.record, positions(hand.record)
    posts: list[Post[int]] = [
        (names.index(action.player), cast(PostKind, action.move), action.amount)
        for action in preflop.actions
        if action.player and action.move in get_args(PostKind)
    ]
    small = (x for at, kind, x in posts if kind == "blind" and names[at] == record.blinds[0])
    setting = Setting(
        [record.stacks[name] for name in names],
        names,
        [places[name] for name in names],
        next(small, 0),
        record.big_blind,
        max((amount for _, kind, amount in posts if kind == "ante"), default=0),
        pot=hand.betting.promotion,
    )
    if sorted(posts) != sorted(setting.usual_posts()):
        setting.posts = posts
    return setting


def _action(action: Action, names: Sequence[str]) -> HandAction:
    """A call has a size only where it is not simply what is owed."""
    is_owed = action.move == "call" and action.amount == action.before.owed(action.seat)
    total = action.after.players[action.seat].bet if action.amount and not is_owed else 0
    return {
        "street": STREETS[action.before.street],
        "seat": names.index(action.player),
        "move": cast(Move, action.move),
        "size": _text(total),
    }
