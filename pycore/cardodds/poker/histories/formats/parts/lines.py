"""Reads a hand that a room wrote as lines of text, given the room's wording."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

from .....errors import quote
from ...record import UNKNOWN_STACK, Record
from .amounts import MONEY, currency_of, matched_chips
from .block import Cut
from .draft import Draft
from .facts import MOVES, apply
from .phrases import ANY_CASE, Phrases

LONGEST_NAME = 200
CHAT = ' said, "'
# Files joined without a line end between them leave a header at the end of a line.
GLUED = re.compile(
    r"(?:PokerStars(?: Zoom| Home Game)? (?:Hand|Game)|(?:Coin)?Poker Hand|Ignition Hand"
    r"|Bovada Hand|(?:Game )?Hand(?= #\d+ - )|Winamax Poker - .*HandId:) #|#Game No"
)
GLUE_MARK = re.compile(r"#(?<!Seat #)")
SEAT = r"(?:seat|lugar) ?\d+:.*+"
SEATS = re.compile(rf"\n\n*+{SEAT}(?:\n++{SEAT})*", ANY_CASE)
BOUNTY = re.compile(rf", (?:({MONEY}) bounty|bounty (?:de )?({MONEY}))", re.IGNORECASE)
PLAY = re.compile(
    r"(?:^| )(?:posts|bets|calls|raises|folds|checks|shows"
    r"|paga|coloca|aposta|iguala|aumenta|desiste|passa|mostra)\b",
    ANY_CASE,
)
ASIDE = re.compile(
    r"^\*\*|^table\b|^uncalled bet|\b(?:the table|the tournament|the button|wins|sits out"
    r"|sitting out|has returned|timed out|(?:dis)?connected|mucks|not show|n't show|will be allowed"
    r"|re-buys|add-on|bounty|reward|run it|finished|time ?bank)\b"
)


@dataclass
class Wording:
    """Its patterns are compiled on first use: most people only ever bring one room."""

    moves: Phrases  # what follows a player's name
    lines: Phrases  # the other lines before the summary
    results: Phrases  # the summary's, without any leading "Seat 1: " and name
    example: str  # moves as the room writes them, for an error
    after_name: str = " "  # what stands between a name and a move
    # Its three groups are the number, the name and the stack.
    seat: str = rf"Seat (\d{{1,9}}): (.+) \( *({MONEY})(?:, [^()]*)? *\)"
    hand_id: str = r"#([\w-]{1,40})"
    summary: str = "SUMMARY"  # the word that starts it, between stars or dashes
    # After its summary, a hand ends at a line that is not its own.
    summary_line: str = r"Seat \d|Total pot|(?:[A-Z]+ )?Board|Hand was run|Game ended|Uncalled bet"

    @cached_property
    def seat_line(self) -> re.Pattern[str]:
        """The fourth group is set for a player who is sitting out, or "out of hand"."""
        return re.compile(rf"^{self.seat}(.* out)?", ANY_CASE | re.MULTILINE)

    @cached_property
    def _marks(self) -> tuple[re.Pattern[str], re.Pattern[str]]:
        summary = rf"\n[* -]*+{self.summary}[* -]*+(?!.)"
        ending = rf"{summary}(?:\n(?!Seat).+)*(?:\n+(?:{self.summary_line}).*)*"
        return re.compile(self.hand_id, ANY_CASE), re.compile(ending, ANY_CASE)

    def cut(self, text: str, start: int, stop: int) -> Cut:
        stop = _unglued(text, start, stop) or stop
        number, ended = (mark.search(text, start, stop) for mark in self._marks)
        return Cut(ended.end() if ended else stop, id=number[1] if number else "")

    def read(self, text: str, draft: Draft, header_lines: int = 1) -> Record:
        reader, first = Reader(draft, self), draft.first_line
        if seats := SEATS.search(text):
            # The lines around the seats keep their numbers.
            before, after = text[: seats.start()].split("\n"), text[seats.end() :].split("\n")
            last_before = first + len(before) - 1
            reader.read_seats(seats[0], last_before)
            lines = chain(
                enumerate(before[header_lines:], first + header_lines),
                enumerate(after[1:], last_before + seats[0].count("\n") + 1),
            )
            reader.read_play(lines)
            reader.read_summary(lines)
        return draft.record()


def _unglued(text: str, start: int, stop: int) -> int | None:
    """Where another hand's header begins in the middle of a line, if one does."""
    done = text.find("\n", start, stop)
    while done >= 0 and (mark := GLUE_MARK.search(text, done, stop)):
        line = text.rfind("\n", start, mark.start()) + 1
        done = text.find("\n", mark.end(), stop)
        header = GLUED.search(text, line, min(line + 500, done if done > 0 else stop))
        if header and header.start() > line and CHAT not in text[line : header.start()]:
            return header.start()
    return None


class Reader:
    """Names may hold any character, so they are looked up among the seats."""

    def __init__(self, draft: Draft, wording: Wording) -> None:
        self.draft, self.wording = draft, wording

    def read_seats(self, text: str, line_before: int) -> None:
        draft, wording = self.draft, self.wording
        for draft.line, line in enumerate(text.split("\n"), line_before):
            if seated := wording.seat_line.match(line):
                number, name, stack, is_out = seated.groups()
                amount = matched_chips(stack, wording.moves.dots_group)
                if not draft.currency and amount is not None:
                    draft.currency = currency_of(stack)
                draft.seat(int(number), name, UNKNOWN_STACK if amount is None else amount)
                if is_out:
                    draft.sitting_out.add(name)
                if "ounty" in line and (bounty := BOUNTY.search(line, seated.end(3))):
                    draft.put_bounty(name, matched_chips(bounty[1] or bounty[2]))
            elif line and not ASIDE.search(line):
                message = "should read like the other seats: a name and a stack."
                raise draft.fault(f"{quote(line)} {message}")

    def read_play(self, lines: Iterator[tuple[int, str]]) -> None:
        """Reads up to the summary. A report spends much of its time in this loop."""
        draft, wording = self.draft, self.wording
        stacks, add, after_name = draft.stacks, draft.events.append, wording.after_name
        moves, others = wording.moves.facts, wording.lines.facts
        # If no name holds what follows a name, the first of that ends it.
        plain_names = after_name not in "\n".join(stacks)
        for number, line in lines:
            name, _, words = line.partition(after_name)
            if not plain_names:
                name, words = self.named(line, after_name)
            if name in stacks and (facts := moves(words)) is not None:
                if len(facts) == 1 and facts[0][0] in MOVES:
                    add((number, facts[0][0], name, facts[0][1]))
                else:
                    draft.line = number
                    apply(draft, facts, name)
            elif not line or CHAT in line:
                continue
            elif facts := others(line):
                draft.line = number
                apply(draft, facts, "")
            elif facts is None:
                if line.strip("* -").upper() == wording.summary:
                    draft.ended = True
                    return
                draft.line = number
                self.unknown(line, words if name in stacks else None)

    def named(self, text: str, then: str) -> tuple[str, str]:
        """The longest name that starts the text and has `then` after it, and the words left."""
        name = text[: LONGEST_NAME + len(then)]
        while name := name.rpartition(then)[0]:
            if name in self.draft.stacks:
                return name, text[len(name) + len(then) :]
        return "", text

    def unknown(self, line: str, words: str | None) -> None:
        draft = self.draft
        if words is not None and PLAY.match(words):
            raise draft.fault(
                f"{quote(words)} cannot be read. Write it like {self.wording.example}."
            )
        if ASIDE.search(line.lower()):
            return
        if self.wording.seat_line.match(line):
            raise draft.fault(
                f"{quote(line)} is apart from the other seats. Move it, or remove it."
            )
        if words is None and PLAY.search(line):
            raise draft.fault(f"{quote(line)} names nobody at the table. Check the Seat lines.")
        draft.skip(line)

    def read_summary(self, lines: Iterator[tuple[int, str]]) -> None:
        draft, results = self.draft, self.wording.results.facts
        plain_names = " " not in "".join(draft.stacks)
        for number, line in lines:
            if line.startswith(("Seat", "Lugar")):
                if "[" not in line:
                    continue
                line = line.partition(": ")[2]
            draft.line = number
            name, _, words = line.partition(" ")
            if not plain_names:
                name, words = self.named(line, " ")
            if name in draft.stacks and (facts := results(words)) is not None:
                apply(draft, facts, name)
            elif facts := results(line):
                apply(draft, facts, "")
