"""PokerNow's download of hands: one JSON object, whose list of hands is cut up as text."""

import re
import time

from ....errors import quote
from ..record import UNIT, Chips, Record
from .parts import Block, Cut, Draft
from .parts.facts import apply
from .parts.json_hand import Json, JsonHand, cut_object, first_object, object_with
from .pokernow import LONGEST_LOG

HEADING = re.compile(object_with("hands", depth=0) + r" ?\[")
HAND = object_with("handVersion", depth=4)
starts = rf"{HEADING.pattern}|,?\s{{0,9}}{HAND}"

OPENING = re.compile(f"{HEADING.pattern}|{HAND}")
HERO = re.compile(r'"playerId" ?: ?"([^"]*)"')
NUMBER = re.compile(object_with("id", depth=4) + r' ?"([\w-]{1,40})')
# The types of event. Moves are given as the slots of `phrases.py`.
MOVES = {0: "check", 1: "ante", 2: "big_blind", 3: "small_blind", 4: "blind", 5: "dead", 6: "blind"}
MOVES |= {7: "total", 8: "total", 11: "fold"}
BOARD, WIN, SHOW, BOUNTY = 9, 10, 12, 18
IGNORED = (14, 15, 16)  # a vote to run it twice, the end of the betting, and an uncalled bet


def cut(text: str, start: int, stop: int) -> Cut:
    if heading := HEADING.match(text, start):
        hero = HERO.search(text, start, start + LONGEST_LOG)  # With sorted keys, it comes last.
        return Cut(heading.end(), "heading", heading=f'{{{hero[0]},"hands":[' if hero else "")
    return cut_object(text, start, stop, OPENING, NUMBER)


def read(block: Block) -> Record:
    hero = HERO.search(block.heading)
    return Hand(first_object(block), block).read(hero[1] if hero else "")


class Hand(JsonHand):
    def __init__(self, given: Json, block: Block) -> None:
        super().__init__(Draft("PokerNow", f"{_game(given)} - {_time(given)}", block))
        self.given = given

    def money(self, owner: Json, key: str) -> Chips:
        return self.amount(owner, key) // (100 if self.given.get("cents") else 1)

    def read(self, hero: str) -> Record:
        draft, given = self.draft, self.given
        draft.stated.rake = 0
        for player in self.objects(given, "players"):
            name = str(player.get("name") or "")
            if name in draft.stacks:
                name += f" @ {player.get('id')}"
            self.names[str(player.get("seat"))] = name
            draft.seat(self.amount(player, "seat"), name, self.money(player, "stack"))
            if cards := self.cards(player, "hand"):
                draft.show(name, cards)
            if player.get("id") == hero:
                draft.hero = name
        for event in self.objects(given, "events"):
            payload = event.get("payload")
            self.take(payload if isinstance(payload, dict) else {})
        draft.big_blind = max(draft.big_blind, self.money(given, "bigBlind"))
        return draft.record()

    def take(self, event: Json) -> None:
        draft, kind = self.draft, event.get("type")
        if kind == BOARD:
            street, run = (self.amount(event, key) // UNIT for key in ("turn", "run"))
            if street not in (1, 2, 3):
                raise draft.fault(f"{quote(street)} is no street. Give turn as 1, 2 or 3.")
            draft.deal_street(street, self.cards(event), max(0, run - 1))
        elif kind == BOUNTY:
            self.settle_bounty(event)
        elif kind in range(SHOW + 1):
            self.move(
                int(event["type"]), self.name(event.get("seat")), self.money(event, "value"), event
            )
        elif kind not in IGNORED:
            draft.skip(f"an event of type {kind}")

    def move(self, kind: int, name: str, amount: Chips, event: Json) -> None:
        draft = self.draft
        slot = "ante" if event.get("bombPot") and amount else MOVES.get(kind)
        if slot == "dead":  # a missed small blind, which the stack is given without
            draft.stacks[name] += amount
        if slot:
            return apply(draft, [(slot, amount)], name)
        draft.show(name, self.cards(event))
        if kind == WIN:
            draft.win(name, amount)

    def settle_bounty(self, event: Json) -> None:
        """The side bet on winning with 7-2."""
        for key, sign in (("receivedBounties", 1), ("paidBounties", -1)):
            pairs = event.get(key) or []
            for pair in pairs if isinstance(pairs, list) else [pairs]:
                if not (isinstance(pair, list) and len(pair) == 2):
                    raise self.draft.fault(f"{quote(pair)} in {key} should be [seat, amount].")
                amount = self.money({key: pair[1]}, key)
                self.draft.settle_with_room(self.name(pair[0]), sign * amount)


def _game(hand: Json) -> str:
    name = str(hand.get("gameType")).strip().lower()
    if not re.match("omaha|plo", name):
        return "No Limit Hold'em" if name == "th" else name
    return f"{'5 Card ' * ('5' in name)}Omaha{' Hi/Lo' * bool(re.search('8|hl|hi', name))}"


def _time(hand: Json) -> str:
    started = hand.get("startedAt")
    if not (isinstance(started, int | float) and 0 <= started < 10**13):
        return ""
    return time.strftime("%Y-%m-%d %H:%M:%S", time.gmtime(started // 1000))
