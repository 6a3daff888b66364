"""PokerNow's log: a CSV file with the newest row first. Calls, like raises, give totals."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime

from ..record import Record, UnreadableError
from .parts import LONGEST_HAND, Block, Cut, Draft, Phrases, chips
from .parts.facts import STREETS, apply

# A spreadsheet may have moved, emptied, added or rewritten any column but the entry's.
COLUMN = r"(?:entry|at|order)"
HEADING = rf'[",;]*(?:{COLUMN}[",; ]+{COLUMN}(?![\w ]* =)\b|entry[",;]*$)'
TIME = r"\d{4}-\d\d-\d\d[T ][\d:.]+(?:Z|[+-][\d:]+)"
STAMP = rf'"?(?:{TIME}|\d{{13,20}}|\d[.,]\d{{1,20}}E\+\d\d)"?'  # a row's time, or its order
BEFORE_ENTRY = rf'(?:(?:{STAMP}|\d{{0,9}}|"")[,; ]){{0,6}}'
ENTRY = re.compile(
    rf'{BEFORE_ENTRY}(?:"((?:[^"]|"")*+)"(?=[,;]|$| +{STAMP})|(.*?)(?=[,; ]+{STAMP}|[,;]*$))'
)
ROW = (
    rf"(?:.{{0,2000}}(?<!:)[,; ]{STAMP}(?:[,; ].{{0,99}})?$|{BEFORE_ENTRY}{STAMP}[,; ].*"
    r'|".{1,99} @ [\w-]+"+ shows a .*)'  # which may follow the row that ends its hand
)
starts = rf'{HEADING}|{BEFORE_ENTRY}"?-- (?:starting|ending) hand #|(?=[,;]*["\d]){ROW}'

# What marks out hands. "You are" is not PokerNow's: it keeps the hero with a hand's own text.
MARK = re.compile(
    rf'^(?:{BEFORE_ENTRY}"?(-- starting hand #|-- ending hand #|Player stacks:)|({HEADING}))', re.M
)
OWN_HEADING = re.compile(r'.*(?:\n"You are .*)?')
FIRST_ROW = rf'{BEFORE_ENTRY}"?-- starting'
OTHER_ROWS = re.compile(rf"(?:\n*(?!{FIRST_ROW}|{HEADING}){ROW})*", re.MULTILINE)
START = re.compile(r"-- starting hand #(\d{1,12})(?: \(id: (\w+)\))? *(?:\((?!dea)([^()]*)\))?")
SEAT = re.compile(r'#(\d{1,9}) "(.+?)" \(([\d.]{1,20})\)(?= \||$)')
BY_PLAYER = re.compile(r'"(.+ @ [\w-]+)" (.*)')
CARDS = r"((?:\w\w?[^\w\s], )*\w\w?[^\w\s])"
CARDS_SEEN = re.compile(
    rf'-- starting|Your hand is {CARDS}|@ ([\w-]+)"+ shows a {CARDS}|\n{HEADING}', re.MULTILINE
)
LONGEST_LOG = 4_000_000  # characters in which the hero is looked for
BOARD = re.compile(r"(flop|turn|river)( \(second [a-z]+\))?: *(.*)", re.IGNORECASE)
ALL_IN = "(?: and go all in)?"
MOVES = Phrases(
    rf"folds<fold>|checks<check>|(?:calls|bets|raises to) <total>{ALL_IN}",
    rf"posts (?:a small blind of <small_blind>|a big blind of <big_blind>){ALL_IN}",
    rf"posts (?:an ante of <ante>|a missing small blind of <dead>){ALL_IN}",
    rf"posts a (?:straddle|missed big blind) of <blind>{ALL_IN}",
    rf"(?:posts a bet of|calls) <ante>{ALL_IN} \(bomb pot bet\){ALL_IN}",
    r"(?:collected <paid_by_room> from|paid <paid_to_room> for) the .* bounty.*",
    r"(?:collected|gained) <won>(?: from .*)?",
    r"(?:chooses to|will be playing).*",
)


def cut(text: str, start: int, _stop: int) -> Cut:
    if re.match(HEADING, text[start : start + 30], re.IGNORECASE | re.MULTILINE):
        own = OWN_HEADING.match(text, start)
        assert own
        hero = "" if "\n" in own[0] else _hero(text, own.end())
        row = f'\n"You are ""@ {hero}""",,' if hero else ""
        return Cut(own.end(), "heading", heading=own[0] + row)
    marks = MARK.finditer(text, start, start + 2 * LONGEST_HAND)
    first = next((mark for mark in marks if mark[2] or "starting" in mark[1]), None)
    if not first or first[2]:  # rows from before the first hand
        return Cut(max(_rows_end(text, start), _line_end(text, start)), "filler")
    number = START.search(text, first.start(), first.end() + 99)
    hand_id, after = (number[2] or number[1]) if number else "", next(marks, None)
    if not (after and after[1] == "Player stacks:"):
        return Cut(_line_end(text, first.start()), id=hand_id)
    if first.start() > start:  # the log was sorted with its oldest row first
        return Cut(first.start(), "filler")
    return Cut(_rows_end(text, _line_end(text, start)), id=hand_id)


def _line_end(text: str, start: int) -> int:
    end = text.find("\n", start)
    return end if end >= 0 else len(text)


def _rows_end(text: str, start: int) -> int:
    rows = OTHER_ROWS.match(text, start, start + 2 * LONGEST_HAND)
    return rows.end() if rows else start


def _hero(text: str, start: int) -> str:
    """The log does not say whose "Your hand" is, so find the id of a player who shows it."""
    own, shown = frozenset[str](), {}
    for seen in CARDS_SEEN.finditer(text, start, start + LONGEST_LOG):
        if seen[0][0] == "\n":  # another log
            break
        if seen[1]:
            own = frozenset(seen[1].split(", "))
        elif seen[2]:
            shown[frozenset(seen[3].split(", "))] = seen[2]
        else:
            own, shown = frozenset(), {}
        if own in shown:
            return shown[own]
    return ""


def _entries(block: Block) -> Iterator[tuple[int, str, str]]:
    """The line, entry and whole text of each row, oldest first."""
    rows = list(enumerate(block.body.split("\n"), block.line))
    for line, row in rows if re.match(FIRST_ROW, rows[0][1]) else reversed(rows):
        if row.strip(",; ") and (cell := ENTRY.match(row)):
            yield line, (cell[2] or (cell[1] or "").replace('""', '"')).strip(), row


def _time(row: str) -> str:
    """In UTC, as PokerNow writes it, whatever zone a spreadsheet gave it."""
    try:
        stamp = datetime.fromisoformat("".join(re.findall(TIME, row)[:1]))
        return str(stamp.astimezone(UTC))[:19]
    except (ValueError, OverflowError):
        return ""


def read(block: Block) -> Record:
    (line, first, row), *entries = _entries(block)
    time = _time(row)
    if not (header := START.match(first)):
        raise UnreadableError(line, "A PokerNow hand has lost its number. Export the log again.")
    game = header[3] or "No Limit Texas Hold'em"  # the oldest logs have no other
    hand = Hand(Draft("PokerNow", f"{game} - {time}", block._replace(line=line)))
    hand.draft.serial, hand.draft.stated.rake = header[2] or f"{header[1]} {time}", 0
    for hand.draft.line, entry, _ in entries:
        hand.take(entry)
    hero = re.search(r'"You are ""(.*)""",,', block.heading)
    hand.claim_cards(hero[1].replace('""', '"') if hero else "")
    return hand.draft.record()


class Hand:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.names: dict[str, str] = {}  # of each "name @ id"
        self.own: tuple[int, str] | None = None

    def take(self, entry: str) -> None:
        draft = self.draft
        if by_player := BY_PLAYER.match(entry):
            self.move(draft.seated(self.names.get(by_player[1], by_player[1])), by_player[2], entry)
        elif entry.startswith("Player stacks:"):
            for number, player, stack in SEAT.findall(entry):
                name = player.rpartition(" @ ")[0]
                self.names[player] = player if name in draft.stacks or not name else name
                draft.seat(int(number), self.names[player], chips(stack) or 0)
        elif board := BOARD.match(entry):
            street = STREETS[board[1].lower()]
            draft.deal_street(street, draft.cards(board[3]), run=int(bool(board[2])))
        elif entry.startswith("Your hand is "):
            self.own = draft.line, entry.removeprefix("Your hand is ")
        elif entry.startswith("-- ending"):
            draft.ended = True

    def move(self, name: str, words: str, entry: str) -> None:
        if words.startswith("shows a "):
            self.draft.show(name, self.draft.cards(words.removeprefix("shows a ")))
        elif (facts := MOVES.facts(words)) is None:
            self.draft.skip(entry)
        else:
            apply(self.draft, facts, name)

    def claim_cards(self, hero: str) -> None:
        """Gives "Your hand" to whoever shows it, or else to the log's hero."""
        draft = self.draft
        if not self.own:
            return
        draft.line, text = self.own
        cards = draft.cards(text)
        shown_by = next(filter(None, map(draft.holder.get, cards)), None)
        same_id = (n for p, n in self.names.items() if p.endswith(f" @ {hero.rpartition('@ ')[2]}"))
        if name := shown_by or next(same_id, None):
            draft.deal_to(name, cards)
        else:
            draft.notes.append(f'The log does not say whose "Your hand is {text}" is.')
