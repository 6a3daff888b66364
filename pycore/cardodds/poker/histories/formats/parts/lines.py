"""Reads a hand that a room wrote as lines of text, given the room's wording."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, compress, repeat

from .....errors import quote
from ...record import UNKNOWN_STACK, Record
from .amounts import MONEY, currency_of, matched_chips
from .block import CHAT, Block
from .draft import Draft
from .facts import MOVES, apply
from .phrases import Phrases

LONGEST_NAME = 200
SEAT = r"(?:seat|lugar) ?\d+:.*+"
SEATS = re.compile(rf"\n\n*+{SEAT}(?:\n++{SEAT})*", re.IGNORECASE | re.ASCII)
BOUNTY = re.compile(rf", (?:({MONEY}) bounty|bounty (?:de )?({MONEY}))", re.IGNORECASE)
PLAY = re.compile(
    r"(?:^| )(?:posts|bets|calls|raises|folds|checks|shows"
    r"|paga|coloca|aposta|iguala|aumenta|desiste|passa|mostra)\b",
    re.IGNORECASE | re.ASCII,
)
ASIDE = re.compile(
    r"^\*\*|^table\b|^uncalled bet|\b(?:the table|the tournament|the button|wins|sits out"
    r"|sitting out|has returned|timed out|(?:dis)?connected|mucks|not show|n't show|will be allowed"
    r"|re-buys|add-on|bounty|reward|run it|finished|time ?bank)\b"
)


@dataclass
class Wording:
    seat: str  # a pattern with three groups: the number, the name and the stack
    after_name: str  # what stands between a player's name and their move
    moves: Phrases  # what follows that
    lines: Phrases  # the other lines before the summary
    summary: str  # the line that starts it, in capitals
    results: Phrases  # its lines, without any leading "Seat 1: " and name
    example: str  # moves as the room writes them, for an error

    @cached_property
    def seat_line(self) -> re.Pattern[str]:
        """The fourth group is set for a player who is sitting out, or "out of hand"."""
        return re.compile(rf"\n{self.seat}(.* out)?", re.IGNORECASE | re.ASCII)


def read_lines(block: Block, draft: Draft, wording: Wording, header_lines: int = 1) -> Record:
    reader, text = Reader(draft, wording), block.body
    if seats := SEATS.search(text):
        reader.read_seats(seats[0], block.line_at(seats.start()))
        # The lines around the seats keep their numbers.
        before = text[: seats.start()].split("\n")[header_lines:]
        after = text[seats.end() :].split("\n")[1:]
        lines = chain(
            enumerate(before, block.line + header_lines),
            enumerate(after, block.line_at(seats.end()) + 1),
        )
        reader.read_play(lines)
        reader.read_summary(lines)
    return draft.record()


class Reader:
    """Names may hold any character, so they are looked up among the seats."""

    def __init__(self, draft: Draft, wording: Wording) -> None:
        self.draft, self.wording = draft, wording

    def read_seats(self, text: str, line_before: int) -> None:
        draft, found = self.draft, self.wording.seat_line.findall(text)
        numbers, names, stacks, outs = zip(*found) if found else ((), (), (), ())
        amounts = list(map(matched_chips, stacks, repeat(self.wording.moves.dots_group)))
        seated_before = len(draft.stacks)
        draft.stacks.update(zip(names, [UNKNOWN_STACK if a is None else a for a in amounts]))
        draft.seat_numbers += map(int, numbers)
        draft.sitting_out.update(compress(names, outs))
        draft.currency = currency_of(stacks[0]) if found and amounts[0] is not None else ""
        if len(draft.stacks) - seated_before < text.count("\n"):
            self.check_seats(text, line_before)
        if "ounty" in text:
            for seat in self.wording.seat_line.finditer(text):
                if bounty := BOUNTY.search(text, seat.end(3), seat.end()):
                    draft.put_bounty(seat[2], matched_chips(bounty[1] or bounty[2]))

    def check_seats(self, text: str, line_before: int) -> None:
        """Finds the line at fault, if there is one, where the lines outnumber the players."""
        draft, names = self.draft, set()
        for draft.line, line in enumerate(text.split("\n"), line_before):
            if seated := self.wording.seat_line.match(f"\n{line}"):
                if seated[2] in names:
                    raise draft.seated_twice(seated[2])
                names.add(seated[2])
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
                if line.upper() == wording.summary:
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
        if self.wording.seat_line.match(f"\n{line}"):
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
