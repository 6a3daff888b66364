"""Ignition, Bovada and Bodog. Names are positions, and `[ME]` marks the hero."""

import re

from ..record import Record
from . import pokerstars
from .parts import MONEY, Block, Draft, Phrases, Wording
from .parts.readings import as_meant

starts = r"(?:Ignition|Bovada|Bodog[\w. ]{0,8}) Hand #\w"

HERO = re.compile(r"^Seat \d+: (.+?) +\[ME\]", re.MULTILINE | re.IGNORECASE)
ME = re.compile(r"  ?\[ME\]", re.IGNORECASE)
WHY = r"(?: ?\([a-z -]+\))?"  # such as "(timeout)"
WORDING = Wording(
    seat=rf"Seat (\d{{1,9}}): (.+) \(({MONEY}) in chips\)",
    after_name=" : ",
    moves=Phrases(
        r"Card dealt to a spot <dealt>",
        rf"Folds?<fold>(?:{WHY}| & shows .*)|Checks?<check>{WHY}|Calls?{WHY} <call>",
        rf"(?:Raises{WHY}|All-in\(raise(?:-timeout)?\)) <total>",
        rf"(?:Bets|Raises|All-in)(?: chip info)?{WHY} (?:<amount> to <raise>|<add>)",
        r"Ante chip <ante>|(?:Ante/)?Small Blind <small_blind>|Big blind(?:/Bring in)? <big_blind>",
        r"Posts chip <blind>|Posts dead chip <both_blinds>",
        r"Hand result(?:-Side pot)? <won>",
        r"(?:Mucks|Does not show) <show>.*",
        # "Showdown" is followed by the best five cards, not by the player's own.
        r"(?:Showdown|Return uncalled|Set dealer|Draw for dealer|Seat |Table |Sit ?out|Stand).*",
        r"(?:Leave|Enter|Re-join|Rebuyin|Double rebuys|Addon|Ranking|Prize|Bounty).*",
    ),
    lines=Phrases(
        r"Card (?:dealt )?to (?:the )?table <next_cards>|(?:Table|Player|Seating) Info.*",
        r"(?:Dealer : )?Set dealer.*",
        r"(?:Leave|Enter)\(Auto\)|(?:Seat|Table) [a-z].*",
        *pokerstars.LINES,
    ),
    results=Phrases(r"Total Pot ?\(<pot>\)(?: \| Rake \(<rake>\))?|Board <board>"),
    summary_line=r"Seat|Total Pot|Board",
    example='"Calls $2" or "Raises $4 to $6"',
)
cut = WORDING.cut
ALL_IN = re.compile(r"^(.+) : All-in (?=\S+$)", re.MULTILINE | re.IGNORECASE)


def read(block: Block) -> Record:
    header = re.match(r"(\w+).*?#\w+:?(.*)", block.body)
    assert header, "a hand starts at its header"
    draft = Draft(header[1], header[2], block)
    draft.seats_are_numbered = False  # in a tournament, the numbers are the entrants'
    if hero := HERO.search(block.body):
        draft.hero = hero[1]
    body = _with_posts_named(ME.sub("", block.body))
    # In old files, a raise with one figure may be either.
    return as_meant(WORDING.read(body, draft), {"total": "add"})


def _with_posts_named(body: str) -> str:
    """An ante or a blind that takes a player's last chips is written only as "All-in"."""
    posts, mark, play = body.partition("*** HOLE CARDS ***")

    def named(all_in: re.Match[str]) -> str:
        name = all_in[1]
        if " : Ante chip" in posts and f"\n{name} : Ante chip" not in posts:
            return f"{name} : Ante chip "
        return f"{name} : {'Big' if name == 'Big Blind' else 'Small'} blind "

    return ALL_IN.sub(named, posts) + mark + play if mark else body
