"""Reads a tournament's prizes, bounties and other tables, for every request that has them."""

from dataclasses import replace
from statistics import fmean
from typing import TypedDict

from ...errors import InputError, blaming, quote
from ...fields import Fields
from ...poker.hand.setting import PAID_NOW, Setting
from ...poker.money.icm import MOST_PLAYERS
from ...poker.money.pasted import Pasted
from ...poker.money.prizes import prizes_left
from .chips import of_player, plain, read_amount, read_amounts, read_share, written

MOST_PRIZES = 10_000


class Others(TypedDict, total=False):
    """The players at other tables: their `stacks`, or else `players` and `average`."""

    stacks: list[float] | str
    """A list, or text as it is pasted from a lobby."""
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


def read_tournament(fields: Fields, setting: Setting[float]) -> tuple[Setting[float], list[str]]:
    """The setting with any prizes, bounties and other tables, and notes on how they were read."""
    bounties, notes = read_amounts(fields, "bounties", of_player("bounty")), list[str]()
    listed = len(setting.stacks) + len(setting.others)
    if bounties and len(bounties) != listed:
        message = f"{listed} stacks need {listed} bounties, not {len(bounties)}."
        raise InputError("bounties", f"{message} Give one for each, or 0 where there is none.")
    paid_now = read_share(fields, "paid_now", "The part paid at once", 1, PAID_NOW)
    others, bounty = _read_others(fields, listed, setting.big_blind, notes)
    if others and (bounties or bounty):
        if bounty is None:
            bounty = fmean(bounties)
            notes.append(f"Other tables have this one's average bounty, {written(bounty)} a head.")
        bounties = [*(bounties or [0.0] * listed), *[bounty] * len(others)]
    prizes = read_prizes(fields.items("prizes", []), listed + len(others), any(bounties))
    if not prizes and (any(bounties) or others):
        given = "Bounties" if any(bounties) else "Other tables"
        raise InputError("prizes", f"{given} count only beside prizes. List the prizes too.")
    others = [*setting.others, *others]
    setting = replace(setting, prizes=prizes, others=others, bounties=bounties, paid_now=paid_now)
    return setting, prize_notes(setting) + notes


def _read_others(
    fields: Fields, seated: int, big_blind: float, notes: list[str]
) -> tuple[list[float], float | None]:
    others = fields.record("others", Others, {})
    if others.has("stacks") and (others.has("players") or others.has("average")):
        raise InputError("others", "Give the other tables' stacks, or a count and an average.")
    with blaming("others"):
        bounty = read_amount(others, "bounty", "The bounty") if others.has("bounty") else None
        if isinstance(text := others.value("stacks", []), str):
            seats = (pasted := Pasted(text, "others")).seats()
            notes += pasted.notes
            typed = [plain(size.value) + "bb" * (size.unit == "bb") for _, size, _ in seats]
            others = Fields.of(stacks=typed)
            if bounty is None and (heads := [seat.bounty.value for seat in seats if seat.bounty]):
                bounty = fmean(heads)
        stacks = read_amounts(others, "stacks", _at_other_tables, big_blind=big_blind)
        if others.has("players") or others.has("average"):
            count = read_amount(others, "players", "The number of players at other tables")
            if count % 1:
                raise InputError("others", f"{written(count)} is not a whole number of players.")
            average = read_amount(
                others, "average", "The average stack at other tables", None, big_blind
            )
            stacks = [average] * min(int(count), MOST_PLAYERS + 1)
    if not all(stacks):
        raise InputError("others", "A stack at another table is 0. Leave out those who are out.")
    if seated + len(stacks) > MOST_PLAYERS:
        message = f"The limit is {MOST_PLAYERS:,} players, so {MOST_PLAYERS - seated:,} elsewhere."
        raise InputError("others", message)
    return stacks, bounty


def _at_other_tables(index: int) -> str:
    return f"Stack {index + 1} at other tables"


def read_prizes(typed: list[object], players: int, has_bounties: bool) -> list[float]:
    for index, prize in enumerate(typed[:MOST_PRIZES]):
        # Shares of the prize pool will do for prizes, unless bounties are to be added to them.
        if isinstance(prize, str) and prize.strip().endswith("%"):
            if has_bounties:
                message = f"{quote(prize)} is a share, and the bounties are cash. Give it in cash."
                raise InputError("prizes", message, index=index)
            typed[index] = prize.strip().removesuffix("%")
    listed = Fields.of(prizes=typed)
    prizes = read_amounts(listed, "prizes", lambda index: f"Prize {index + 1}", most=MOST_PRIZES)
    if prizes and not any(prizes[:players]):
        raise InputError("prizes", "Every prize that is left is 0. Give at least one above 0.")
    return prizes


def prize_notes(setting: Setting[float]) -> list[str]:
    players, prizes, notes = len(setting.stacks) + len(setting.others), prizes_left(setting), []
    if any(setting.prizes[players:]):
        notes.append(
            f"With {players} left, the prizes after place {players} have been won already, "
            "and are not counted."
        )
    if prizes != sorted(prizes, reverse=True):
        notes.append("A lower place pays more than a higher one. Prizes are read from first down.")
    return notes
