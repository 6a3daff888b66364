"""What each tournament stack is worth, by the independent chip model (ICM), and the fair deals.

It takes up to 2,000 players and any number of paid places, and is right to well within a millionth
of the prize pool. A player with no chips takes the last place.
"""

from typing import NotRequired, TypedDict

from ...errors import InputError
from ...fields import Fields
from ...poker.hand.setting import Setting
from ...poker.hand.sizes import read_size
from ...poker.money import icm
from ...poker.money.deals import deals
from ...poker.money.pressure import pressure
from ...poker.money.prizes import TABLE, Tournament
from ...steps import Steps, as_part
from .chips import of_player, read_amount, read_amounts, written
from .tournament_keys import BountyKeys, read_tournament

MOST_CHANCES = 500  # in `places`
CENT = 0.01


class DealKeys(TypedDict, total=False):
    play_for: float
    """Money taken off the first prize and left for the winner. Default 0."""
    round_to: float
    """Default 0.01."""


class Request(BountyKeys):
    stacks: list[float]
    prizes: list[float]
    """From first place down. Those past the number of players left have been won already."""
    big_blind: NotRequired[float]
    """Asks for `bounty_blinds`."""
    deal: NotRequired[DealKeys]
    """Asks for `deal`. Every player left must be in `stacks`."""
    pressure: NotRequired[bool]
    """Asks for `pressure`, with up to 10 `stacks`."""


class Deal(TypedDict):
    """Two ways to share out the prizes, without bounties. Each adds up to `shared`."""

    icm: list[float]
    chips: list[float]
    """A chip chop: the next prize for everyone, and the rest by chips."""
    shared: float
    play_for: float


class IcmReply(TypedDict):
    """Its lists follow `stacks`."""

    values: list[float]
    """The mean prize, and the share of the bounties."""
    shares: list[float]
    """Of `pool`."""
    chip_values: list[float]
    """`pool`, shared by chips."""
    chip_shares: list[float]
    places: list[list[float]]
    """The chance of each paid place. Empty when players times paid places is over 500."""
    prizes: list[float]
    """Those that were counted."""
    pool: float
    """Those prizes, and all bounties."""
    players: int
    """Other tables included."""
    bounty_values: NotRequired[list[float]]
    """The part of `values` that is bounties."""
    bounty_chips: NotRequired[list[float]]
    """What each player's knockout pays at once, in chips of average worth."""
    bounty_blinds: NotRequired[list[float]]
    deal: NotRequired[Deal]
    pressure: NotRequired[list[list[float | None]]]
    """By seat and rival, the equity over a half that an all-in needs with no dead money."""
    notes: list[str]


def steps(fields: Fields) -> Steps[IcmReply]:
    big_blind = read_amount(fields, "big_blind", "The big blind", 0)
    # Stacks that are all in big blinds need no blind to be given.
    sizes = (read_size(str(stack)) for stack in fields.items("stacks", []))
    in_blinds = not big_blind and all(size and size.unit == "bb" for size in sizes)
    stacks = read_amounts(fields, "stacks", of_player("stack"), big_blind=big_blind or in_blinds)
    if not any(stacks):
        raise InputError("stacks", "No player has any chips. Give each player's stack.")
    setting, notes = read_tournament(fields, Setting(stacks, big_blind=big_blind or in_blinds))
    if not setting.prizes:
        raise InputError("prizes", "There are no prizes. List them from first place down.")
    if in_blinds and setting.others and "bb" not in str(fields.value("others")).lower():
        message = "The stacks are in big blinds, and those at other tables are not."
        raise InputError("others", f"{message} Write both alike, as in 25bb.")
    if not all(stacks):
        notes.append("A player with no chips is out, and takes the last place.")
    if fields.flag("pressure") and len(stacks) > TABLE:
        message = f"Pressure is for one table of up to {TABLE}, not {len(stacks):,} players."
        raise InputError("stacks", f"{message} Move the rest to the other tables.")
    tournament = Tournament(setting)
    deal = (yield from _deal(fields, tournament, notes)) if fields.has("deal") else None
    values = (yield from tournament.worth_now())[: len(stacks)]
    pool = sum(tournament.prizes) + tournament.on_heads
    chip_shares = [stack / tournament.chips for stack in stacks]
    reply: IcmReply = {
        "values": values,
        "shares": [min(1.0, value / pool) for value in values],
        "chip_values": [share * pool for share in chip_shares],
        "chip_shares": chip_shares,
        "places": (yield from as_part(_places(tournament), 1, 1))[: len(stacks)],
        "prizes": list(tournament.prizes),
        "pool": pool,
        "players": len(tournament.stacks),
        "notes": notes,
    }
    if tournament.on_heads:
        reply["bounty_values"] = [share * tournament.on_heads for share in chip_shares]
        reply["bounty_chips"] = list(map(tournament.bounty_in_chips, range(len(stacks))))
        if big_blind:
            reply["bounty_blinds"] = [chips / big_blind for chips in reply["bounty_chips"]]
    if deal:
        reply["deal"] = deal
    if fields.flag("pressure"):
        reply["pressure"] = yield from as_part(pressure(tournament), 1, 1)
    return reply


def _places(tournament: Tournament) -> Steps[list[list[float]]]:
    paid = len(tournament.prizes)
    if len(tournament.stacks) * paid > MOST_CHANCES:
        return []
    chances = yield from icm.values(tournament.stacks, *([*[0] * at, 1] for at in range(paid)))
    return [[min(1.0, chance) for chance in row] for row in zip(*chances)]


def _deal(fields: Fields, tournament: Tournament, notes: list[str]) -> Steps[Deal]:
    keys, prizes = fields.record("deal", DealKeys), tournament.prizes
    if tournament.setting.others:
        raise InputError("others", "A deal is among all who are left. Give each of them a seat.")
    play_for = read_amount(keys, "play_for", "The money left to play for", 0)
    unit = read_amount(keys, "round_to", "The rounding", CENT)
    if not unit:
        raise InputError("deal", "A deal cannot be rounded to 0. Give a unit, such as 1 or 0.01.")
    if play_for > (most := max(0, round(prizes[0] - sum(prizes[1:2]), 9))):
        message = f"{written(play_for)} is too much to play for, as first would pay less than"
        raise InputError("deal", f"{message} second. Leave at most {written(most)}.")
    by_icm, by_chips = yield from as_part(deals(tournament.stacks, prizes, play_for, unit), 0, 0)
    if max(by_chips) > prizes[0] - play_for + unit:
        notes.append("The chip chop pays the leader more than winning would.")
    if tournament.on_heads:
        notes.append("A deal shares out the prizes. The bounties are not in it.")
    return {
        "icm": by_icm,
        "chips": by_chips,
        "shared": sum(prizes) - play_for,
        "play_for": play_for,
    }
