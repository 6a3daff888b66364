"""iPoker's XML. A file may be cut short, so its tags are read one by one, without a parser."""

import re
from html import unescape

from ....errors import quote
from ...cards import Card
from ..record import Chips, Record, UnreadableError
from .parts import LONGEST_HAND, SIGNS, Block, Cut, Draft, chips
from .parts.amounts import currency_of
from .parts.facts import STREETS, apply
from .parts.readings import as_meant

starts = r"<\?xml|<root>|</?session\b|</root>|<game gamecode="

# Some files have no <session>, and their <root> holds the heading.
FILLER = re.compile(r"<\?xml[^>]*>|<root>(?!\s*<general>)|</root>|</session>", re.IGNORECASE)
GAME_START = re.compile(r"<game\b|</session>|<session\b")
TAG = re.compile(r"<(player|round|action|cards)\b([^<>]*)>([^<>]*)")
ATTRIBUTE = re.compile(r"""(\w{1,40})=(?:"([^"]*)"|'([^']*)')""")
# Only these are kept with each hand. The rest tell of the session's balance.
KEPT = re.compile(
    r"<(gametype|tablename|nickname|tablecurrency|tournamentname|tournamentcode"
    r"|uncalled_bet_enabled|startdate)>([^<>]{0,200})</\1>"
)
# The types of action, as the slots of `phrases.py`.
MOVES = {"0": "fold", "1": "small_blind", "2": "big_blind", "3": "call", "4": "check"}
MOVES |= {"5": "add", "6": "add", "7": "add", "15": "ante", "23": "total"}
NOT_PLAYING = ("8", "9")


def cut(text: str, start: int, stop: int) -> Cut:
    if filler := FILLER.match(text, start):
        return Cut(filler.end(), "filler")
    stop = min(stop, start + 2 * LONGEST_HAND)
    following = GAME_START.search(text, start + 1, stop)
    stop = following.start() if following else stop
    if text[start : start + 5].lower() != "<game":
        kept = "".join(tag[0] for tag in KEPT.finditer(text, start, stop) if tag[1] != "startdate")
        return Cut(stop, "heading", heading=f"<session><general>{kept}</general>")
    number = re.match(r"""<game gamecode=["'](\w{1,40})""", text[start : start + 60])
    end = text.find("</game>", start, stop)
    return Cut(end + len("</game>") if end > 0 else stop, id=number[1] if number else "")


def read(block: Block) -> Record:
    facts = {tag: unescape(value).strip() for tag, value in KEPT.findall(block.text)}
    if "gametype" not in facts:
        raise UnreadableError(
            block.line, "An iPoker hand does not name its game. Paste it with its <session> lines."
        )
    title = " - ".join(facts[key] for key in ("gametype", "tablename", "startdate") if key in facts)
    # Two games are written only as "LH" and "PL".
    game = re.sub(r"^PL(?= \W|$)", "PL Omaha", re.sub("^LH ", "Limit Holdem ", facts["gametype"]))
    draft = Draft("iPoker", title, block, game)
    draft.hero = facts.get("nickname")
    draft.is_tournament = "tournamentname" in facts or "tournamentcode" in facts
    draft.late_small_blind = "blind"
    draft.stated.wins_back_uncalled = facts.get("uncalled_bet_enabled") != "true"
    Hand(draft).read(block)
    if (code := facts.get("tablecurrency", "")).isalpha():
        draft.currency = SIGNS.get(code, code[:4])
    return as_meant(draft.record(), {"total": "add"})  # type 23 has been both


class Hand:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.actions: list[tuple[int, dict[str, str]]] = []  # of the round being read

    def read(self, block: Block) -> None:
        draft, line, done = self.draft, block.line, 0
        for tag in TAG.finditer(block.body):
            line += block.body.count("\n", done, tag.start())
            done = tag.start()
            given = {key: unescape(a or b) for key, a, b in ATTRIBUTE.findall(tag[2])}
            draft.line = line
            if tag[1] == "round":
                self.catch_up()
            elif tag[1] == "cards":
                self.deal(given, tag[3])
            elif tag[1] == "action":
                self.actions.append((line, given))
            elif given.get("name"):  # an empty seat has none
                self.seat(given)
        self.catch_up()
        draft.ended = True  # the totals stand first, so they show up a hand that is cut short

    def catch_up(self) -> None:
        """A round's actions may stand in any order."""
        self.actions.sort(key=lambda action: action[1].get("no", "").zfill(9))
        for line, given in self.actions:
            self.draft.line = line
            self.act(given)
        self.actions.clear()

    def amount(self, given: dict[str, str], key: str) -> Chips:
        amount = chips(given.get(key) or "0", True)
        if amount is None:
            raise self.draft.fault(f"{quote(given[key])} is not an amount. Check {key}.")
        return amount

    def seat(self, given: dict[str, str]) -> None:
        draft, name = self.draft, given.get("name", "")
        draft.seat(self.amount(given, "seat"), name, self.amount(given, "chips"))
        draft.currency = currency_of(given.get("chips", ""))
        if won := self.amount(given, "win"):
            draft.win(name, won)
        if given.get("bet"):
            draft.stated.staked[name] = self.amount(given, "bet")

    def act(self, given: dict[str, str]) -> None:
        draft, kind = self.draft, given.get("type", "")
        name, amount = draft.seated(given.get("player", "")), self.amount(given, "sum")
        if kind == "2" and draft.blinds[1]:
            draft.post_both_blinds(name, amount)
        elif kind in MOVES:
            apply(draft, [(MOVES[kind], amount)], name)
        elif kind not in NOT_PLAYING:
            draft.skip(f"An action of type {kind}")

    def deal(self, given: dict[str, str], text: str) -> None:
        draft, kind = self.draft, given.get("type", "").lower()
        if kind == "pocket":
            if cards := self.cards(text, hidden=""):
                draft.show(given.get("player", ""), cards)
        elif kind in STREETS and text.strip():
            run = {"2": 1, "3": 2}.get(given.get("board", ""), 0)
            draft.deal_street(STREETS[kind], self.cards(text, hidden="??"), run)

    def cards(self, text: str, hidden: str) -> list[Card]:
        """The suit comes first, as in `D9 C10`, and `X` is unseen."""
        words = (hidden if word in "Xx" else word[1:] + word[0].lower() for word in text.split())
        return self.draft.cards(" ".join(words))
