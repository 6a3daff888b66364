"""Reads a tournament's prizes, bounties and other tables, for every request that has them."""

from collections.abc import Sequence
from statistics import fmean
from typing import TypedDict

from ...errors import InputError
from ...fields import Fields
from ...poker.money.icm import MOST_PLAYERS
from ...poker.money.prizes import PAID_NOW, Tournament
from .chips import of_player, read_amount, read_amounts, written

MOST_PRIZES = 10_000


class Others(TypedDict, total=False):
    """The players at other tables: their `stacks`, or else `players` and `average`."""

    stacks: list[float]
    players: int
    """How many there are. Each is taken to have the `average` stack."""
    average: float
    bounty: float
    """The average cash on their heads. Default: the average of `bounties`."""


class BountyKeys(TypedDict, total=False):
    bounties: list[float]
    """The cash on each head, in the order of `stacks`. It goes to the winners of the pot that held
    that player's last chips, in equal parts. What is not yet paid is worth each share of chips."""
    paid_now: float
    """The part of a bounty that is paid at once: 0.5 by default, and 1 for a plain knockout."""
    others: Others
    """Players who are not in `stacks`. With those, there may be 2,000."""


class TournamentKeys(BountyKeys, total=False):
    prizes: list[float]
    """From first place down. Those past the number of players left have been won already."""


def read_tournament(fields: Fields, stacks: Sequence[float]) -> tuple[Tournament | None, list[str]]:
    """The tournament, if there are prizes, and notes on how it was read."""
    bounties, notes = read_amounts(fields, "bounties", of_player("bounty")), list[str]()
    if bounties and len(bounties) != len(stacks):
        message = f"{len(stacks)} stacks need {len(stacks)} bounties, not {len(bounties)}."
        raise InputError("bounties", f"{message} Give one for each, or 0 where there is none.")
    paid_now = fields.number("paid_now", PAID_NOW, most=1)
    others, bounty = _read_others(fields, len(stacks))
    if others and (bounties or bounty):
        if bounty is None:
            bounty = fmean(bounties)
            notes.append(f"Other tables have this one's average bounty, {written(bounty)} a head.")
        bounties = [*(bounties or [0.0] * len(stacks)), *[bounty] * len(others)]
    prizes, more = _read_prizes(fields, len(stacks) + len(others))
    if not prizes and (any(bounties) or others):
        given = "Bounties" if any(bounties) else "Other tables"
        raise InputError("prizes", f"{given} count only beside prizes. List the prizes too.")
    tournament = Tournament([*stacks, *others], prizes, bounties, paid_now) if prizes else None
    return tournament, more + notes


def _read_others(fields: Fields, seated: int) -> tuple[list[float], float | None]:
    others = Fields(fields.value("others", {}), Others.__annotations__, "others")
    if others.has("stacks") and (others.has("players") or others.has("average")):
        raise InputError("others", "Give the other tables' stacks, or a count and an average.")
    try:
        stacks = read_amounts(others, "stacks", lambda at: f"Stack {at + 1} at other tables")
        if others.has("players") or others.has("average"):
            count = read_amount(others, "players", "The number of players at other tables")
            if count % 1:
                raise InputError("others", f"{written(count)} is not a whole number of players.")
            average = read_amount(others, "average", "The average stack at other tables")
            stacks = [average] * min(int(count), MOST_PLAYERS + 1)
        bounty = read_amount(others, "bounty", "The bounty") if others.has("bounty") else None
    except InputError as error:
        raise InputError("others", error.message, **error.where) from None
    if not all(stacks):
        raise InputError("others", "A stack at another table is 0. Leave out those who are out.")
    if seated + len(stacks) > MOST_PLAYERS:
        message = f"The limit is {MOST_PLAYERS:,} players, so {MOST_PLAYERS - seated:,} elsewhere."
        raise InputError("others", message)
    return stacks, bounty


def _read_prizes(fields: Fields, players: int) -> tuple[list[float], list[str]]:
    """The prizes that are still to be won."""
    given = read_amounts(fields, "prizes", lambda index: f"Prize {index + 1}", most=MOST_PRIZES)
    prizes, notes = given[:players], []
    if given and not any(prizes):
        raise InputError("prizes", "Every prize that is left is 0. Give at least one above 0.")
    while prizes and not prizes[-1]:
        prizes.pop()
    if any(given[players:]):
        notes.append(
            f"With {players} left, the prizes after place {players} have been won already, "
            "and are not counted."
        )
    if prizes != sorted(prizes, reverse=True):
        notes.append("A lower place pays more than a higher one. Prizes are read from first down.")
    return prizes, notes
