"""The reply to an `outs` request, which `practice` gives too."""

from typing import Literal, NotRequired, TypedDict

from ...poker.cards import card_texts
from ...poker.outs.count import Chance, Outs
from ...poker.outs.next_cards import Place


class OutsChance(TypedDict):
    outs: int
    unseen: int
    """The cards that are not on the board, dead, or certain to be in a hand."""
    to_come: int
    hit: float
    """The chance of an out by the river, with every unseen card as likely."""
    hit_next: float
    rule_of_thumb: float
    """2% an out for each card to come, up to 100%."""


class Improvement(TypedDict):
    category: str
    cards: list[str]


class OutsReply(OutsChance):
    basis: Literal["showdown", "equity"]
    """Ahead means winning as the cards lie, or with a range, having the most equity."""
    now: Place
    lead: list[str]
    """The next cards after which the hand is ahead. `tie` is level."""
    tie: list[str]
    behind: list[str]
    made_but_behind: list[str]
    """Those of `behind` that give one hand a straight or better, or a low."""
    improves: list[Improvement]
    """The cards that raise one hand's category. A board pair counts only if it fills up."""
    method: Literal["exact", "simulation"]
    equity: float
    stderr: float
    notes: list[str]
    hit_and_lose: NotRequired[float]
    """For `showdown`: the equity lost although an out comes."""
    miss_and_win: NotRequired[float]
    """`equity` = `hit` − `hit_and_lose` + `miss_and_win`."""


def chance_reply(chance: Chance) -> OutsChance:
    return {
        "outs": chance.outs,
        "unseen": chance.unseen,
        "to_come": chance.to_come,
        "hit": chance.by_river,
        "hit_next": chance.on_next_card,
        "rule_of_thumb": chance.rule_of_thumb,
    }


def outs_reply(outs: Outs) -> OutsReply:
    equity = outs.tally.equity(outs.seat)
    reply: OutsReply = {
        **chance_reply(outs.chance),  # type: ignore[typeddict-item]  # mypy wants the optional keys
        "basis": "showdown" if outs.surprises else "equity",
        "now": outs.now,
        "lead": card_texts(outs.cards["ahead"]),
        "tie": card_texts(outs.cards["level"]),
        "behind": card_texts(outs.cards["behind"]),
        "made_but_behind": card_texts(outs.made_but_behind),
        "improves": [
            {"category": c, "cards": card_texts(cards)} for c, cards in outs.improves.items()
        ],
        "method": "simulation" if outs.tally.sampled else "exact",
        "equity": equity.mean,
        "stderr": equity.stderr,
        "notes": list(outs.tally.notes),
    }
    if outs.surprises:
        reply["hit_and_lose"], reply["miss_and_win"] = outs.surprises
    return reply
