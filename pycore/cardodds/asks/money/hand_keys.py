"""Reads a whole hand, as the page holds it and its link carries it: every amount as typed."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from math import inf
from statistics import fmean
from typing import Literal, NotRequired, TypedDict, get_args

from ...errors import InputError, quote
from ...fields import Fields
from ...poker.hand.hand import Move
from ...poker.hand.line import Action, Line
from ...poker.hand.pots import Chips, Rake
from ...poker.hand.setting import POSITIONS, Post, PostKind, Setting
from ...poker.hand.sizes import read_size
from ...poker.hand.streets import PREFLOP, STREETS, Street
from ...poker.money.icm import MOST_PLAYERS
from .chips import checked, checked_size, plain
from .rake import MOST_SHARE
from .tournament_keys import MOST_PRIZES, read_prizes

MOST_SEATS = len(POSITIONS)
MOST_ACTIONS = 500
UNKNOWN = "?"
NONE_PAID = "0+"
SEVERAL = re.compile(r"\s*(\d{1,9})\s*[x×]\s*(\S.*)")  # as in `171x25000`


class HandAction(TypedDict):
    street: Street | Literal[""]
    """Empty for the last street that has been dealt."""
    seat: int
    move: Move
    size: str
    """Of a bet or a raise, as the player's total on the street."""
    hands: NotRequired[str]
    """The hands that take it, in the workbench's words."""


class HandPost(TypedDict):
    seat: int
    kind: PostKind
    size: str


class HandKeys(TypedDict):
    """Lists are by seat: the players, who hold cards, and then the seats out of the hand."""

    names: list[str]
    positions: list[str]
    stacks: list[str]
    """As the hand begins. An empty one covers any bet."""
    bounties: list[str]
    """`?` is one that a history does not show, for which `other_bounty` stands."""
    shown: list[str]
    """The cards that a history showed, which the hero could not see."""
    small_blind: str
    big_blind: str
    ante: str
    posts: list[HandPost]
    """In place of the usual blinds and antes."""
    start: Street | Literal[""]
    """Empty for the street of the first action, or with none, the last that has been dealt."""
    pot: str
    """In the middle as the hand begins."""
    rake: str
    """In percent. `0+` is a history's that ended before the flop, and so paid none."""
    cap: str
    """`3+` is what a history paid: the room's cap, or else its share, may be higher."""
    currency: str
    tournament: bool
    prizes: list[str]
    paid_now: str
    """In percent."""
    others: list[str]
    """The stacks at other tables. `171x25000` is 171 of them."""
    other_bounty: str
    actions: list[HandAction]
    hero: int
    at: int | None
    """The action that is asked about. Without it, the hero's last on the street."""
    move: Literal["call", "shove"]
    pushfold: bool
    """Whether the table plays push/fold, so that a verdict counts the folded cards where it can."""
    calls: str
    """The hands that call a shove."""
    folds: list[int]
    """The players who are taken to fold when they are still to act behind."""


def hand_fields(fields: Fields) -> Fields:
    """A request's `hand`. Any key may be left out, and an error names the key."""
    return Fields(fields.record("hand", HandKeys, {}).given, HandKeys)


def read_line(fields: Fields, players: int, dealt: int) -> Line:
    """A request's `hand`, played out. `dealt` is the last street that has its cards."""
    reader = _Reader(hand_fields(fields), players)
    actions = list(reader.actions(dealt))
    return Line(reader.setting(actions, dealt), actions, players)


def keys_of(
    setting: Setting[Chips], actions: list[HandAction], text: Callable[[Chips], str] = plain
) -> HandKeys:
    """A hand as the page holds it. `text` writes an amount of chips."""
    seats, bounties = len(setting.stacks), list(map(plain, setting.bounties))
    others = [(plain(stack), len(list(same))) for stack, same in groupby(setting.others)]
    share, cap, _ = setting.rake
    return {
        "names": list(setting.names),
        "positions": list(setting.positions),
        "stacks": list(map(text, setting.stacks)),
        "bounties": bounties[:seats],
        "shown": [],
        "small_blind": text(setting.small_blind),
        "big_blind": text(setting.big_blind),
        "ante": text(setting.ante) if setting.ante else "",
        "posts": [{"seat": at, "kind": kind, "size": text(x)} for at, kind, x in setting.posts],
        "start": STREETS[setting.start],
        "pot": text(setting.pot) if setting.pot else "",
        "rake": plain(100 * share) if share else "",
        "cap": plain(cap) if share and cap < inf else "",
        "currency": "",
        "tournament": bool(setting.prizes),
        "prizes": list(map(plain, setting.prizes)),
        "paid_now": plain(100 * setting.paid_now) if bounties else "",
        "others": [f"{count}x{stack}" if count > 1 else stack for stack, count in others],
        "other_bounty": bounties[-1] if bounties and others else "",
        "actions": actions,
        "hero": 0,
        "at": None,
        "move": "call",
        "pushfold": False,
        "calls": "",
        "folds": [],
    }


def is_typed(value: object) -> bool:
    return value is not None and bool(str(value).strip())


class _Reader:
    def __init__(self, hand: Fields, players: int) -> None:
        self.hand = hand
        listed = (len(self.hand.few(key, MOST_SEATS)) for key in ("names", "positions", "stacks"))
        self.seats = max(players, *listed)
        positions = [text.strip().upper() for text in hand.texts("positions", [])]
        for seat, position in enumerate(positions):
            if position and position not in POSITIONS:
                message = (
                    f"{quote(position)} is not a position. Use UTG, LJ, HJ, CO, BTN, SB or BB."
                )
                raise InputError("positions", message, index=seat)
        self.seated = Setting[float]([], [n.strip() for n in hand.texts("names", [])], positions)
        self.big_blind: float = 1
        self.big_blind = self.amount("big_blind", "The big blind") or self.unit_of_big_blinds()

    def records(self, key: str, kind: type) -> list[Fields]:
        return [Fields(one, kind, key) for one in self.hand.few(key, MOST_ACTIONS)]

    def unit_of_big_blinds(self) -> float:
        """Amounts that are all in big blinds need no blind to be given."""
        given = self.hand.given
        typed = [given.get(key) for key in ("pot", "small_blind", "ante", "cap")]
        typed += self.hand.items("stacks", [])
        typed += self.hand.few("others", MOST_PLAYERS, "other stacks")
        typed += [action.given.get("size") for action in self.records("actions", HandAction)]
        sizes = ((read_size(str(text)), text) for text in typed if is_typed(text))
        units = {size.unit: text for size, text in sizes if size and size.value}
        if "bb" in units and "chips" in units:
            message = f"{quote(units['bb'])} is in big blinds, and {quote(units['chips'])} is not."
            raise InputError("big_blind", f"{message} Give the big blind, or write both alike.")
        return int("bb" in units)

    def chips(self, value: object, key: str, name: str, blank: float = 0, **where: int) -> float:
        if not is_typed(value):
            return blank
        return checked(value, key, name, self.big_blind, **where)

    def amount(self, key: str, name: str, blank: float = 0) -> float:
        return self.chips(self.hand.given.get(key), key, name, blank)

    def by_seat(
        self, key: str, what: str, blank: float, typed: Sequence[object] = ()
    ) -> list[float]:
        texts = [*(typed or self.hand.few(key, MOST_SEATS)), *[""] * self.seats][: self.seats]
        return [
            self.chips(text, key, f"{self.seated.name(seat)}'s {what}", blank, index=seat)
            for seat, text in enumerate(texts)
        ]

    def share(self, key: str, name: str, blank: float, most: float) -> float:
        if not is_typed(typed := self.hand.given.get(key)):
            return blank
        size = read_size(f"{typed}".strip().removesuffix("%") + "%")
        if not size or size.value > most:
            message = f"{name} must be from 0 to {most:.0%}, not {quote(typed)}."
            raise InputError(key, message)
        return size.value

    def street(self, fields: Fields, key: str) -> int | None:
        return STREETS.index(fields.choice(key, STREETS)) if fields.text(key, "") else None

    def actions(self, dealt: int) -> Iterator[Action]:
        last = PREFLOP
        for index, action in enumerate(self.records("actions", HandAction)):
            street, typed = self.street(action, "street"), action.given.get("size")
            last = max(last, dealt) if street is None else street
            seat = action.whole("seat", most=self.seats - 1)
            move = action.choice("move", get_args(Move))
            name = f"{self.seated.name(seat)}'s {move}"
            size = checked_size(typed, "actions", name, index=index) if is_typed(typed) else None
            yield Action(last, seat, move, size)

    def posts(self) -> Iterator[Post[float]]:
        for post in self.records("posts", HandPost):
            kind = post.choice("kind", get_args(PostKind))
            amount = self.chips(post.given.get("size"), "posts", "A blind")
            yield post.whole("seat", most=self.seats - 1), kind, amount

    def others(self) -> list[float]:
        stacks: list[float] = []
        for index, typed in enumerate(self.hand.few("others", MOST_PLAYERS, "other stacks")):
            several = SEVERAL.fullmatch(str(typed))
            name = f"Stack {index + 1} of those not in the hand"
            stack = self.chips(several[2] if several else typed, "others", name, index=index)
            stacks += [stack] * min(int(several[1]) if several else 1, MOST_PLAYERS) * bool(stack)
            if self.seats + len(stacks) > MOST_PLAYERS:
                raise InputError("others", f"The limit is {MOST_PLAYERS:,} players.", index=index)
        return stacks

    def prizes(self) -> list[object]:
        """Without the empty boxes at their end."""
        typed = [text if is_typed(text) else None for text in self.hand.few("prizes", MOST_PRIZES)]
        while typed and typed[-1] is None:
            typed.pop()
        return typed

    def start(self, actions: list[Action], dealt: int) -> int:
        given = self.street(self.hand, "start")
        if given is None:
            has_blinds = self.seated.positions and self.hand.given.get("big_blind")
            from_blinds = has_blinds and not is_typed(self.hand.given.get("pot"))
            given = PREFLOP if from_blinds else actions[0].street if actions else dealt
        return min([given, *(action.street for action in actions)])

    def rake(self) -> Rake:
        typed = str(self.hand.value("cap", "")).strip()
        cap = self.chips(typed.rstrip("+"), "cap", "The cap", inf)
        if self.hand.given.get("rake") == NONE_PAID:
            return Rake(0, cap, is_least=True)
        return Rake(self.share("rake", "The rake", 0, MOST_SHARE), cap, typed.endswith("+"))

    def bounties(self, are_needed: bool) -> list[float]:
        typed, usual = self.hand.few("bounties", MOST_SEATS), self.hand.given.get("other_bounty")
        if are_needed and UNKNOWN in typed and not is_typed(usual):
            message = "This knockout's history shows no bounties. Give each player's, or 0."
            raise InputError("bounties", message, index=typed.index(UNKNOWN))
        given = self.amount("other_bounty", "The bounty")
        return self.by_seat("bounties", "bounty", 0, [given if x == UNKNOWN else x for x in typed])

    def setting(self, actions: list[Action], dealt: int) -> Setting[float]:
        stacks, prizes = self.by_seat("stacks", "stack", inf), self.prizes()
        for seat, stack in enumerate(stacks):
            if not stack or (prizes and stack == inf):
                what = "is missing. Prizes need every stack" if stack else "is 0. Give some chips"
                raise InputError("stacks", f"{self.seated.name(seat)}'s stack {what}.", index=seat)
        others, bounties = self.others() if prizes else [], self.bounties(bool(prizes))
        bounties += [self.amount("other_bounty", "The bounty", fmean(bounties))] * len(others)
        return Setting(
            stacks,
            self.seated.names,
            self.seated.positions,
            self.amount("small_blind", "The small blind"),
            self.big_blind,
            self.amount("ante", "The ante"),
            list(self.posts()),
            self.amount("pot", "The pot"),
            self.start(actions, dealt),
            self.rake(),
            read_prizes(prizes, self.seats + len(others), any(bounties)),
            others,
            bounties if any(bounties) else (),
            self.share("paid_now", "The part paid at once", Setting.paid_now, 1),
        )
