"""The `outs` request: which next cards help a hand, and how well a count of them tells equity."""

from math import comb
from typing import Literal, NotRequired, TypedDict

from ..errors import InputError, quote
from ..fields import Fields
from ..poker.cards import Card, card_set, card_text, cards_in
from ..poker.outs.next_cards import Place, by_equity, by_showdown, completing, place_now, surprises
from ..poker.ranges import reading
from ..poker.study.against import METHOD_KEYS, TABLE_KEYS, play_against, read_players
from ..poker.table import read_table
from ..steps import Steps

COUNT_KEYS = ("outs", "unseen", "to_come")
SPOT_KEYS = ("hand", "against", *TABLE_KEYS, *METHOD_KEYS)
KEYS = (*SPOT_KEYS, *COUNT_KEYS)


class OutsChance(TypedDict):
    outs: int
    unseen: int
    to_come: int
    hit: float
    hit_next: float
    rule_of_thumb: float


class OutsReply(OutsChance):
    basis: Literal["showdown", "equity"]
    now: Place
    lead: list[str]
    tie: list[str]
    behind: list[str]
    made_but_behind: list[str]
    method: str
    equity: float
    stderr: float
    hit_and_lose: NotRequired[float]
    miss_and_win: NotRequired[float]


def steps(fields: Fields) -> Steps[OutsChance]:
    if not any(map(fields.has, COUNT_KEYS)):
        return (yield from outs_of_hand(fields))
    for key in filter(fields.has, SPOT_KEYS):
        raise InputError(
            key,
            f"{quote(key)} does not go with a count of outs. Give either hand, against and board, "
            "or outs, unseen and to_come.",
        )
    unseen = fields.whole("unseen", least=1, most=52)
    to_come = fields.whole("to_come", least=1, most=min(2, unseen))
    return chance(fields.whole("outs", most=unseen), unseen, to_come)


def chance(outs: int, unseen: int, to_come: int) -> OutsChance:
    runouts = comb(unseen, to_come)
    return {
        "outs": outs,
        "unseen": unseen,
        "to_come": to_come,
        "hit": (runouts - comb(unseen - outs, to_come)) / runouts,
        "hit_next": outs / unseen,
        "rule_of_thumb": min(100, 2 * to_come * outs) / 100,
    }


def outs_of_hand(fields: Fields) -> Steps[OutsReply]:
    table, texts = read_table(fields), read_players(fields)
    if len(table.board) not in (3, 4):
        raise InputError(
            "board",
            f"Outs need a flop or a turn, and {quote(fields.text('board', ''))} has "
            f"{len(table.board)} cards. Give 3 or 4.",
        )
    result = yield from play_against(fields, "next_card")
    held = []
    for text in texts:
        held.append((yield from reading(text, table.game, "against")).hand)
    hands = [hand for hand in held if hand]
    unseen = cards_in(table.game.deck & ~(table.known | sum(hands)))
    face_up = len(hands) == len(held)
    if face_up:
        now, places = place_now(table, hands), by_showdown(table, hands, unseen)
    else:
        now, places = by_equity(result["players"], unseen)
    lead, tie, behind = (
        [card for card in places if places[card] == place] for place in ("ahead", "level", "behind")
    )
    counted = chance(len(lead), len(unseen), 5 - len(table.board))
    reply: OutsReply = {
        **counted,  # type: ignore[typeddict-item]  # mypy wants the optional keys in here too
        "basis": "showdown" if face_up else "equity",
        "now": now,
        "lead": texts_of(lead),
        "tie": texts_of(tie),
        "behind": texts_of(behind),
        "made_but_behind": texts_of(completing(table, held[0], behind) if held[0] else []),
        "method": result["method"],
        "equity": result["players"][0]["equity"],
        "stderr": result["players"][0]["stderr"],
    }
    if face_up:
        reply["hit_and_lose"], reply["miss_and_win"] = yield from surprises(
            table, hands, unseen, card_set(lead)
        )
    return reply


def texts_of(cards: list[Card]) -> list[str]:
    return list(map(card_text, cards))
