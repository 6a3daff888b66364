"""The parts that replies about chips share."""

from typing import Literal, NotRequired, TypedDict

from ...method import Estimate
from ...poker.cards import hand_text
from ...poker.games import Game
from ...poker.money.allin import AllIn
from ...poker.money.by_hand import ByHand
from ...poker.money.price import Verdict
from ...poker.ranges import write_range
from ..equity.equity_reply import PlayerEquity, equity_reply

# A range is "mixed" when some of its hands gain and some lose, and "unjudged" when it has too
# many hands to tell.
RangeVerdict = Verdict | Literal["mixed", "unjudged"]


class PotShares(TypedDict):
    amount: float
    """After rake."""
    players: list[int]
    """The indexes of those who can win it."""
    shares: list[float]
    """Their mean shares of it."""


class PlayerChips(PlayerEquity):
    stake: float
    returned: float
    """What no one else can win, and so goes back whatever the cards."""
    chips: float
    """The mean taken back, with `returned`."""
    net: float
    """`chips` less the stake."""
    chips_margin: float
    """The 95% margin of a simulation, and 0 for an exact answer."""
    prize: NotRequired[float]
    """With prizes: the mean ICM worth after the hand, with any bounties."""
    prize_margin: NotRequired[float]


class AllInReply(TypedDict):
    method: Literal["exact", "simulation"]
    backend: str
    deals: int
    seed: NotRequired[int]
    notes: list[str]
    pots: list[PotShares]
    """The main pot first."""
    rake: NotRequired[float]
    """What the room takes, if anything."""
    players: list[PlayerChips]


class Gain(TypedDict):
    gain: float
    margin: float


class HandGains(TypedDict):
    """A range's mean says nothing of its hands, so each is judged, in prizes if there are any."""

    combos: dict[str, Gain]
    cells: dict[str, Gain]
    """By cell of the grid. Omaha has none. A simulated combo within its own margin is judged with
    its cell."""
    counts: dict[Verdict, int]
    """The combos with each verdict."""
    gaining: str
    """The hands whose mean gain is above 0, as range text with their weights."""
    gaining_combos: int
    gaining_share: float
    """How often one of them is held."""


def all_in_reply(found: AllIn, notes: list[str]) -> AllInReply:
    plain = equity_reply(found.tally)
    reply: AllInReply = {
        "method": plain["method"],
        "backend": plain["backend"],
        "deals": plain["deals"],
        "notes": plain["notes"] + notes,
        "pots": [
            {"amount": amount, "players": list(players), "shares": shares}
            for (amount, players), shares in zip(found.pots.pots, found.shares)
        ],
        "players": [_player(found, *seated) for seated in enumerate(plain["players"])],
    }
    if found.pots.rake:
        reply["rake"] = found.pots.rake
    if "seed" in plain:
        reply["seed"] = plain["seed"]
    return reply


def _player(found: AllIn, seat: int, equity: PlayerEquity) -> PlayerChips:
    chips, stake = found.chips[seat], found.stakes[seat]
    player: PlayerChips = {
        **equity,  # type: ignore[typeddict-item]  # mypy wants the optional keys in here too
        "stake": stake,
        "returned": found.pots.returned[seat],
        "chips": chips.mean,
        "net": chips.mean - stake,
        "chips_margin": chips.margin,
    }
    if found.prizes:
        prize = found.prizes[seat]
        player["prize"], player["prize_margin"] = prize.mean, prize.margin
    return player


def gain_of(estimate: Estimate) -> Gain:
    return {"gain": estimate.mean, "margin": estimate.margin}


def hand_gains(found: ByHand, game: Game) -> HandGains:
    verdicts: tuple[Verdict, ...] = ("gains", "loses", "even", "unclear")
    judged = list(found.verdicts.values())
    if game.hole == 2:
        text = write_range(found.gaining, game)
    else:
        text = ",".join(map(hand_text, found.gaining))
    return {
        "combos": {hand_text(hand): gain_of(gain) for hand, (_, gain) in found.hands.items()},
        "cells": {name: gain_of(gain) for name, gain in found.cells.items()},
        "counts": {verdict: judged.count(verdict) for verdict in verdicts},
        "gaining": text,
        "gaining_combos": len(found.gaining),
        "gaining_share": found.share,
    }


def advice(whole: Verdict, is_range: bool, by_hand: ByHand | None) -> RangeVerdict:
    """A range's mean says nothing of its hands, so only they can give it a verdict."""
    if not is_range:
        return whole
    if not by_hand:
        return "unjudged"
    first, *others = set(by_hand.verdicts.values()) or {whole}
    return "mixed" if others else first


def extra_equity(in_prizes: float | None, in_chips: float | None) -> float | None:
    """Where a play gains with no equity at all, it needs 0, and no less."""
    return None if in_prizes is None or in_chips is None else max(0, in_prizes) - max(0, in_chips)
