"""The `icm` request: what each stack is worth in prizes."""

from typing import TypedDict

from ...errors import InputError
from ...fields import Fields
from ...poker.money import icm
from ...steps import Steps
from .chips import of_player, read_amounts, read_prizes


class IcmRequest(TypedDict):
    stacks: list[float]
    prizes: list[float]


class IcmReply(TypedDict):
    values: list[float]
    shares: list[float]
    chip_values: list[float]
    chip_shares: list[float]
    places: list[list[float]]
    prizes: list[float]
    pool: float
    notes: list[str]


REQUEST = IcmRequest


def steps(fields: Fields) -> Steps[IcmReply]:
    stacks = read_amounts(fields, "stacks", of_player("stack"))
    if not any(stacks):
        raise InputError("stacks", "No player has any chips. Give each player's stack.")
    prizes, notes = read_prizes(fields, len(stacks))
    if not prizes:
        raise InputError("prizes", "There are no prizes. List them from first place down.")
    if not all(stacks):
        notes.append("A player with no chips is out, and takes the last place.")
    places, pool = (yield from icm.finishes(stacks, len(prizes))), sum(prizes)
    values = [icm.worth(chances, prizes) for chances in places]
    chip_shares = [stack / sum(stacks) for stack in stacks]
    return {
        "values": values,
        "shares": [min(1.0, value / pool) for value in values],
        "chip_values": [share * pool for share in chip_shares],
        "chip_shares": chip_shares,
        "places": places,
        "prizes": prizes,
        "pool": pool,
        "notes": notes,
    }
