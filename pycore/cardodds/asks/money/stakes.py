"""Reads a hand that a program gives by its stakes, without its actions."""

from collections.abc import Sequence

from ...fields import Fields
from ...poker.equity.spot import Spot
from ...poker.hand.hand import Hand
from ...poker.hand.setting import Setting
from ...poker.hand.streets import street_of
from .chips import read_amounts
from .rake import read_rake
from .tournament_keys import read_tournament


def read_hand(
    fields: Fields, spot: Spot, stacks: Sequence[float], bets: Sequence[float], pot: float
) -> tuple[Hand[float], list[str]]:
    """With notes on it. `stacks` are from before the bets: the players', then anyone else's."""
    setting = Setting(
        stacks[: len(bets)],
        pot=pot,
        start=street_of(spot.board.bit_count()),
        rake=read_rake(fields),
        others=stacks[len(bets) :],
        folded=read_amounts(fields, "folded", lambda index: f"Folded stake {index + 1}"),
    )
    setting, notes = read_tournament(fields, setting.staked(bets))
    return Hand(setting), notes
