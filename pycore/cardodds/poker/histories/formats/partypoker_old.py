"""partypoker's older layout, which trackers still write. It has no summary and no pot."""

import re
from collections.abc import Iterator

from ....errors import quote
from ..record import UNKNOWN_STACK, Event, Record
from . import partypoker, poker888
from .parts import MONEY, Block, Phrases, Wording, chips

starts = r"\*{5} Hand History for Game \w"

LEVEL = re.compile(r"(Stakes|Blinds)(?:-Antes)? ?\(([\d,. ]+)/([\d,. ]+?)(?: ?-([\d,. ]+))?\)")
POST = re.compile(r"^(.+) posts (?:small|big) blind", re.MULTILINE)
TURN = re.compile(r"^(.+?) (?:posts|folds|checks|calls|raises|is all-In)\b", re.MULTILINE)


def bracketed(words: str, slot: str) -> str:
    return rf"{words} *\[ *<{slot}> *\]\.?"


WORDING = Wording(
    seat=rf"Seat ?(\d{{1,9}}): (.+) \( *({MONEY}) *\)",
    moves=Phrases(
        r"folds<fold>\.?|checks<check>\.?",
        r"Forward folds\.?",  # asked for out of turn; the fold itself follows
        bracketed("calls", "call"),
        bracketed("(?:bets|raises|is all-In)", "add"),
        bracketed("posts small blind", "small_blind"),
        bracketed("posts (?:big|button) blind", "big_blind"),
        bracketed(r"posts big blind \+ dead", "both_blinds"),
        bracketed("posts ante(?: of)?", "ante"),
        r"(?:shows|doesn't show) *<show>.*|shows.* for low\.",
        r"wins (?:Lo \()?<won>(?:[ )].*)?",
        r"is all-In\.?|does not show cards\.|(?:did|could) not respond in time.*",
        dots_group=True,
    ),
    lines=Phrases(
        *poker888.STREETS,
        r"<name> does not show cards\..* wins <won>",
        r"(?:Blinds|Blinds-Antes|Stakes)\(.*|Trny:.*|Congratulations .*|>You have options.*",
        r"Game #\d+ starts\.|#Game No : \d+",  # the next hand's
        r"There is no Small Blind .*",
        r"[^ ]+: .*",  # chat
        dots_group=True,
    ),
    results=Phrases(r"Board: <board>"),
    hand_id=r"for Game (\w{1,40})",
    summary_line=r".",
    example='"calls [$2 USD]" or "raises [$6 USD]"',
)
cut = WORDING.cut


def read(block: Block) -> Record:
    draft, header_lines = partypoker.draft_of(block)
    for place, name in _unseated(block.body):
        draft.seat(place, name, UNKNOWN_STACK)
        draft.notes.append(f"{quote(name)} joined as the hand began, with an unknown stack.")
    record = WORDING.read(block.body, draft, header_lines)
    for name, stack in record.stacks.items():
        if not stack and f"\n{name} has joined" in block.body:  # seated before buying chips
            record.stacks[name] = UNKNOWN_STACK
    # Where the level has just gone up, the header still has the old one.
    levels, button = LEVEL.findall(block.body), re.search(r"Seat (\d+) is the button", block.body)
    if levels and button and not any(record.blinds):
        record.blinds = _blinds(record, int(button[1][:9]), block.body)
        _post(record, levels[-1], block.line)
    return record


def _unseated(body: str) -> Iterator[tuple[float, str]]:
    """Players who sat down in time to post, each placed after whoever acts before them."""
    if " has joined the table" not in body:
        return
    places = {name: float(seat) for seat, name, _, _ in WORDING.seat_line.findall(body)}
    turns = TURN.findall(body)
    for name in POST.findall(body):
        if name not in places and f"\n{name} has joined" in body and name in turns:
            # The first decision, or the post of a player who made none.
            turn = [at for at, one in enumerate(turns) if one == name][:2][-1]
            before = [places[one] for one in turns[:turn] if one in places]
            places[name] = (before[-1] if before else 0) + 0.01
            yield places[name], name


def _post(record: Record, level: list[str], line: int) -> None:
    """Some tournaments state the level, and have no lines for posting it."""
    small, big, ante = (chips(size or "0", True) or 0 for size in level[1:])
    if level[0] == "Stakes":  # fixed limit's small and big bet
        small, big = small // 2, small
    left, events = dict(record.stacks), record.events
    if ante and not any(event[1] == "ante" for event in events):
        antes: list[Event] = [(line, "ante", name, min(ante, left[name])) for name in left]
        events = antes + events
    paid = [event for event in events if event[1] in ("ante", "dead")]
    for _, _, name, amount in paid:
        left[name] -= amount or 0
    posts: list[Event] = [
        (line, "blind", name, max(0, min(size, left[name])))
        for name, size in zip(record.blinds, (small, big))
        if name
    ]
    play = [event for event in events if event[1] not in ("ante", "dead")]
    record.events, record.big_blind = paid + posts + play, big


def _blinds(record: Record, button: int, body: str) -> list[str]:
    """Who is due to post them, among the players who were dealt in."""
    places = {name: int(seat) for seat, name, _, _ in WORDING.seat_line.findall(body)}
    names = sorted(record.stacks, key=lambda name: places.get(name, 0) <= button)
    if "There is no Small Blind" in body:
        return ["", names[0]]
    return names[::-1] if len(names) == 2 else names[:2]
