"""The `history` request."""

import re

from ..errors import InputError, quote
from ..fields import Fields
from ..poker.games import GAMES
from ..poker.histories.betting import STREETS, Betting
from ..poker.histories.record import UNKNOWN_STACK, Record, UnreadableError, money, money_text
from ..poker.histories.replay import Replay
from ..poker.histories.rooms import read_room_hand
from ..poker.histories.seen import SeenCards, written
from ..poker.histories.split import Block, blocks
from ..steps import Progress, Steps
from .parts.history_reply import Hand, HistoryReply

KEYS = ("text", "brief")

LONGEST_TEXT = 50_000_000
LONGEST_HAND = 30_000
MOST_SEATS = 23
LETTER = re.compile(r"[^\W\d_]")
MARKUP = re.compile(r"#.*|\[/?\w+\]")  # a comment, or a forum's [code]
FORMATS = (
    'A PokerStars hand starts with "PokerStars Hand #", a GGPoker hand with "Poker Hand #", '
    'and a PHH hand has "variant =".'
)


def steps(fields: Fields) -> Steps[HistoryReply]:
    text, brief = fields.text("text"), fields.flag("brief")
    if len(text) > LONGEST_TEXT:
        raise InputError("text", f"The text is over {LONGEST_TEXT:,} characters. Split the file.")
    reply: HistoryReply = {"hands": [], "unread": []}
    found = False
    for block in blocks(text):
        if isinstance(block, float):
            yield Progress(block)
            continue
        found = found or is_hand(block)
        try:
            if is_hand(block):
                reply["hands"].append(read_hand(block, brief))
            else:
                check_stray(block)
        except UnreadableError as error:
            reply["unread"].append({"id": block.id, "line": error.line, "message": str(error)})
    if not found:
        raise InputError("text", f"{quote(text.strip())} holds no hand history. {FORMATS}")
    return reply


def is_hand(block: Block) -> bool:
    return block.layout == "room" or bool(block.keys & {"variant", "actions", "starting_stacks"})


def check_stray(block: Block) -> None:
    """Words between hands are reported, since they may be a hand that has lost its header."""
    for number, line in enumerate(block.lines, block.line):
        if line and LETTER.search(line) and not MARKUP.fullmatch(line):
            raise UnreadableError(number, f"{quote(line)} does not start a hand. {FORMATS}")


def read_record(block: Block) -> Record:
    if len(block.text) > LONGEST_HAND:
        raise UnreadableError(
            block.line, f"The hand is over {LONGEST_HAND:,} characters. Remove what is not its own."
        )
    if block.layout == "room":
        return read_room_hand(block)
    from ..poker.histories.phh import read_phh_hand  # only PHH needs tomllib, which is slow to load

    return read_phh_hand(block)


def read_hand(block: Block, brief: bool) -> Hand:
    record = read_record(block)
    if not 2 <= len(record.stacks) <= MOST_SEATS:
        raise UnreadableError(
            block.line,
            f"A hand needs 2 to {MOST_SEATS} players, and this one has {len(record.stacks)}. "
            "Paste the whole hand, with its seats.",
        )
    seen = SeenCards(GAMES[record.game], record.events)
    betting = Betting(record) if brief else Replay(record, seen)
    dealt = max(size for size in STREETS if size <= betting.board_size)
    hand: Hand = {
        "id": block.id,
        "line": block.line,
        "site": record.site,
        "title": record.title,
        "game": record.game,
        "currency": record.currency,
        "board": written(seen.board[:dealt]),
        "known": {name: written(cards) for name, cards in seen.held.items()},
        "hero": record.hero,
        "pot": money(betting.pot.total),
        "notes": notes(record, betting),
        "text": block.text,
    }
    if isinstance(betting, Replay):
        hand["streets"] = betting.streets
        hand["players"] = [
            {
                "name": name,
                "stack": None if stack == UNKNOWN_STACK else money(stack),
                "range": seen.range_of(name),
            }
            for name, stack in record.stacks.items()
        ]
    return hand


def notes(record: Record, betting: Betting) -> list[str]:
    found = list(dict.fromkeys(record.notes))
    if betting.board_size > 5:
        found.append("The hand had more than one board. Only the first is shown.")
    if betting.board_size in (1, 2):
        found.append("The flop is incomplete, and was left out.")
    if record.game == "shortdeck":
        found.append("Short deck is read with a straight beating trips. Some rooms differ.")
    if record.stated_pot not in (None, betting.pot.total):
        found.append(
            f"The bets add up to {money_text(betting.pot.total)}, but the history says that the "
            f"pot was {money_text(record.stated_pot or 0)}. A line may be missing or changed."
        )
    return found
