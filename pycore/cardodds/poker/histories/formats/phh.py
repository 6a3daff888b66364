"""PHH, the Poker Hand History format: a TOML document, or a table of one, for each hand."""

import re
from collections import Counter
from math import inf
from zlib import crc32

from ....errors import quote
from ..record import UNKNOWN_STACK, Chips, Record, UnreadableError
from .parts import LONGEST_HAND, SIGNS, Block, Cut, Draft, toml
from .parts.amounts import chips_of_number

# A key and its value, perhaps after a table's name. A player's name, such as "e=mc2", is neither.
starts = (
    r"(?:\[[^\[\]\n]{1,200}\](?:\s|#.*){1,200}+)?"
    rf"""(?:variant *=|{toml.KEY} *= *(?:["'“‘\[{{]|[\w.:+-]+ *(?:#|$)))"""
)

HAND_KEYS = {"variant", "actions", "starting_stacks"}
VARIANTS = {"NT": "NL Hold'em", "FT": "FL Hold'em", "NS": "NL Short deck"}
VARIANTS |= {"PO": "PL Omaha", "FO/8": "FL Omaha8"}
CLOCK = ("year", "month", "day", "time")


def cut(text: str, start: int, _stop: int) -> Cut:
    """The hand ends where one of its keys comes again, or a table that holds another hand."""
    name, keys, end = "", set[str](), start
    inner_table = None  # where the last table of unknown fields starts
    for statement in toml.statements(text, start, start + 2 * LONGEST_HAND):
        if statement.is_table and statement.start == start:
            name = statement.key
        elif statement.is_table:
            if name and not statement.key.startswith(name):
                break
            inner_table = statement.start
        elif inner_table and statement.key in HAND_KEYS:
            end = inner_table
            break
        elif not inner_table:
            if statement.key in keys:
                break
            keys.add(statement.key)
        end = statement.end
    return Cut(max(end, start + 1), "hand" if keys & HAND_KEYS else "stray", name[:40])


def read(block: Block) -> Record:
    hand = Document(block)
    variant = str(hand.value("variant"))
    if variant.upper() not in VARIANTS:
        raise hand.fault(
            "variant", f"{quote(variant)} is not a variant that is covered: {', '.join(VARIANTS)}."
        )
    draft = Draft("PHH", hand.title(), block, game=VARIANTS[variant.upper()])
    code = str(hand.fields.get("currency", ""))
    draft.currency = str(hand.fields.get("currency_symbol", SIGNS.get(code, code)))[:3]
    # A table's name repeats.
    draft.serial = f"{crc32(ascii(sorted(hand.fields.items())).encode()):x}"
    names = hand.names()
    for number, stack in enumerate(hand.amounts("starting_stacks")):
        draft.seat(number, names[number], stack)
    draft.present.update(names)
    post_forced_bets(hand, draft)
    play(hand, draft)
    if "finishing_stacks" in hand.fields and UNKNOWN_STACK not in draft.stacks.values():
        draft.stated.final_stacks = dict(zip(names, hand.amounts("finishing_stacks"), strict=True))
    elif "winnings" in hand.fields:
        won = zip(names, hand.amounts("winnings"), strict=True)
        draft.stated.won = {name: amount for name, amount in won if amount}
    return draft.record()


class Document:
    """The fields of one hand, each checked as it is taken."""

    def __init__(self, block: Block) -> None:
        self.text, self.line_at = block.body, block.line_at
        self.fields = toml.parse(self.text, block.line)
        # The name of a table in a .phhs file is the hand's id, not a level of its fields.
        while self.text.startswith("[") and not HAND_KEYS & self.fields.keys():
            inner = next(iter(self.fields.values()), None)
            if not isinstance(inner, dict):
                break
            self.fields = inner

    def title(self) -> str:
        year, month, day, time = map(self.fields.get, CLOCK)
        date = f"{year}-{month}-{day} {time}" if year and month and day and time else year
        details = (*map(self.fields.get, ("event", "venue", "table")), date)
        return ", ".join(str(detail) for detail in details if isinstance(detail, str | int))

    def start_of(self, key: str) -> int:
        found = re.search(rf"""^["']?{key}["']? *=""", self.text, re.MULTILINE)
        return found.start() if found else 0

    def fault(self, key: str, message: str) -> UnreadableError:
        return UnreadableError(self.line_at(self.start_of(key)), message)

    def value(self, key: str) -> object:
        if key not in self.fields:
            raise self.fault(key, f'"{key}" is missing. Paste the whole hand.')
        return self.fields[key]

    def items(self, key: str) -> list[object]:
        value = self.value(key)
        if not isinstance(value, list):
            raise self.fault(key, f"{key} must be a list in [ ], not {quote(value)}.")
        return value

    def for_each_player(self, key: str) -> list[object]:
        items, players = self.items(key), len(self.items("starting_stacks"))
        if len(items) != players:
            raise self.fault(
                key, f"{key} lists {len(items)}. Give one for each of {players} stacks."
            )
        return items

    def names(self) -> list[str]:
        labels = [f"p{seat + 1}" for seat in range(len(self.items("starting_stacks")))]
        given = self.for_each_player("players") if "players" in self.fields else labels
        names = [str(name) for name in given]
        uses = Counter(names)
        return [
            name if name and uses[name] == 1 else f"{name} {label}".strip()
            for name, label in zip(names, labels, strict=True)
        ]

    def amounts(self, key: str) -> list[Chips]:
        found = []
        for item in self.for_each_player(key):
            if key == "blinds_or_straddles" and isinstance(item, int | float):
                item = abs(item)  # a minus sign marks a blind posted out of position
            amount = (
                UNKNOWN_STACK if key == "starting_stacks" and item == inf else chips_of_number(item)
            )
            if amount is None:
                raise self.fault(key, f"{quote(item)} in {key} is not an amount. Give 0 or more.")
            found.append(amount)
        return found


def post_forced_bets(hand: Document, draft: Draft) -> None:
    """The antes and blinds, each cut down to the stack that pays it."""
    antes, blinds = hand.amounts("antes"), hand.amounts("blinds_or_straddles")
    seats = list(zip(draft.stacks.items(), antes, blinds, strict=True))
    if len(seats) == 2:  # heads-up, the button sits last and posts the small blind
        seats = list(zip(draft.stacks.items(), antes[::-1], blinds[::-1], strict=True))
    trimmed = hand.fields.get("ante_trimming_status") is True
    for (name, stack), ante, _ in seats:
        if ante:
            draft.add("ante" if trimmed else "dead", name, min(ante, stack))
    for (name, stack), ante, blind in seats:
        if blind and stack > ante:
            draft.add("blind", name, min(blind, stack - ante))
    draft.big_blind = max(blinds[:2], default=0) or max(blinds, default=0)
    if len(seats) > 1 and any(blinds[:2]):  # players are listed from the small blind on
        first, second, *_ = draft.stacks
        draft.blinds = [first, second] if seats[2:] else [second, first]


def play(hand: Document, draft: Draft) -> None:
    players = {f"p{seat}": name for seat, name in enumerate(draft.stacks, 1)}
    offset = hand.start_of("actions")
    for action in map(str, hand.items("actions")):
        if (found := hand.text.find(action, offset)) >= 0:
            offset = found + len(action)
        draft.line = hand.line_at(offset)
        words = action.partition("#")[0].lower().split()
        if words and not act(draft, words, players):
            raise draft.fault(
                f'{quote(action)} is not an action of this hand. Write it like "p1 cbr 6", '
                '"p2 cc", "p1 f", "p2 sm AhKd" or "d db 9s5d2c".'
            )


def act(draft: Draft, words: list[str], players: dict[str, str]) -> bool:
    """Whether the words are an action."""
    match words:
        case ["d", "db", *cards] if cards:
            draft.deal_next(draft.cards("".join(cards)))
        case ["d", "dh", player, *cards] if player in players:
            draft.deal_to(players[player], draft.cards("".join(cards)))
        case [player, "sm", *cards] if player in players:
            draft.show(players[player], draft.cards("".join(cards)))
            if not cards:
                draft.stated.mucked.add(players[player])
        case [player, "f" | "cc" as move] if player in players:
            draft.add("fold" if move == "f" else "call", players[player])
        case [player, "cbr", total] if player in players and re.fullmatch(
            r"\d{1,12}(\.\d+)?", total
        ):
            draft.add("raise", players[player], chips_of_number(float(total)))
        case _:
            return False
    return True
