"""The `verdict` request: what a decision in a whole hand gains, and what that rests on."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from math import inf
from typing import Literal, NotRequired, TypedDict

from ...errors import InputError
from ...fields import Fields
from ...poker.cards import card_set
from ...poker.equity.spot import Spot, check_player_count, make_spot
from ...poker.hand.hand import Hand
from ...poker.hand.points import Point, bet_faced, chance_to_shove
from ...poker.hand.streets import PREFLOP, STREETS, Street, street_of
from ...poker.money.allin import all_in
from ...poker.money.call import call, price_of
from ...poker.money.prizes import Tournament
from ...poker.money.shove import shove
from ...poker.ranges.read import is_one_hand
from ...poker.ranges.shown import only_cards
from ...poker.table import Table
from ...steps import Steps
from ..equity.spot import read_players
from ..equity.table import TableKeys, read_table
from ..method import MethodKeys, read_method
from .call import CallReply, call_reply
from .chips import written
from .hand_keys import MOST_ACTIONS, MOST_SEATS, HandKeys, hand_fields, is_typed, read_line
from .money_reply import AllInReply, all_in_reply
from .price_reply import PriceReply, price_reply
from .seated import Seated, seated
from .shove import ShoveReply, read_ranges, shove_reply
from .solved_shove import SolvedShove, solved_shove
from .tournament_keys import prize_notes
from .unknown_rake import Play

UNKNOWN_RAKE = (
    "The history gives only the rake that it paid, and more would change this play. Give your "
    "room's rake and cap for a verdict."
)


class Request(TableKeys, MethodKeys):
    players: list[str]
    """A hand or a range for each of the first seats. An empty one is unknown."""
    starts: NotRequired[list[str]]
    """Their ranges before any action narrowed them, by which a verdict names them."""
    hand: HandKeys
    street: NotRequired[Street]
    """The one in question. By default, the board's."""
    pots: NotRequired[bool]
    """Asks what the pots are worth when the street's betting ends, and not about a decision."""


class VerdictReply(TypedDict):
    """It has one of `call`, `shove`, `solved`, `pots` and `wanted`, or none if no bet is faced."""

    players: list[Seated]
    """Those in the answer, in its order, and then any seats without cards that it needs."""
    behind: list[Seated]
    """Those who have yet to match the bet. Any who are not in `players` are taken to fold."""
    counted: Literal["chips", "prizes", "chips only"]
    """`chips only` is a tournament without its prizes, where a gain is no verdict."""
    left: int
    """The players left in a tournament."""
    pot: float
    """As the street begins."""
    stacks: list[float | None]
    """By seat, as the hand begins. None covers any bet."""
    decides: NotRequired[int]
    """An index into `players`."""
    wanted: NotRequired[str]
    """What must still be given before there can be a verdict."""
    price: NotRequired[PriceReply]
    """Of a call that cannot be judged yet."""
    call: NotRequired[CallReply]
    shove: NotRequired[ShoveReply]
    solved: NotRequired[SolvedShove]
    """Going all in before the flop, where push/fold finds the ranges that were not given."""
    pots: NotRequired[AllInReply]
    all_in: NotRequired[bool]
    """With `pots`: whether no more can be bet."""
    prize_gains: NotRequired[list[float]]
    """With `pots`: each player's mean prize, less what their stack was worth before the hand."""


def steps(fields: Fields) -> Steps[VerdictReply]:
    judge = _Judge(fields)
    if wanted := (yield from judge.answer()):
        judge.reply["wanted"] = wanted
    return judge.reply


class _Judge:
    """Each kind of answer fills in the reply, or returns what is wanted for it."""

    def __init__(self, fields: Fields) -> None:
        self.fields, self.keys, self.method = fields, hand_fields(fields), read_method(fields)
        self.table, self.texts = read_table(fields), fields.texts("players")
        check_player_count(self.table, len(self.texts))
        name = fields.choice("street", STREETS, STREETS[street_of(len(self.table.board))])
        self.street = STREETS.index(name)
        self.line = read_line(fields, len(self.texts), self.street)
        setting, self.done = self.line.setting, len(self.line.turns)
        is_tournament = self.keys.flag("tournament") or setting.bounties
        self.reply: VerdictReply = {
            "players": [],
            "behind": [],
            "counted": "prizes" if setting.prizes else "chips only" if is_tournament else "chips",
            "left": len(setting.stacks) + len(setting.others),
            "pot": self.line.at_street(self.street).pot,
            "stacks": [stack if stack < inf else None for stack in setting.stacks],
        }

    def answer(self) -> Steps[str | None]:
        keys, line, street = self.keys, self.line, self.street
        hero = keys.whole("hero", 0, most=MOST_SEATS)
        hero = hero if hero < line.players else 0
        at = keys.whole("at", most=MOST_ACTIONS) if keys.has("at") else None
        has_pot = is_typed(keys.given.get("pot")) or line.at_street(PREFLOP).pot
        end = line.settled(line.after_street(street))
        if street < line.setting.start:
            return None
        if self.fields.flag("pots"):
            return (yield from self.pots(end))
        shoves = keys.choice("move", ("call", "shove"), "call") == "shove"
        calls = keys.text("calls", "").strip() if shoves else ""
        if point := (chance_to_shove if shoves else bet_faced)(line, street, hero, at):
            # Push/fold has no call that leaves more to bet.
            is_all_in = shoves or point.hand.all_in(point.seat) <= point.hand.highest
            solves = is_all_in if keys.flag("pushfold") else shoves and not calls
            wanted = (yield from self.solved(point, calls)) if solves else None
            if wanted or "solved" in self.reply:
                return wanted
            if shoves:
                return (yield from self.shove(point, calls, bool(has_pot)))
            if not has_pot:
                return "Give the pot before the bet, even if it is 0."
            return (yield from self.call(point))
        if shoves:
            return f"{line.setting.name(hero)} has no turn on this street in which to shove."
        if line.turns or line.setting.is_seated:
            return None if end.can_bet else (yield from self.pots(end))
        return (yield from self.everyone_all_in(end))

    def call(self, point: Point) -> Steps[str | None]:
        seats = self.staying(point)
        if wanted := self.unlisted(set(point.hand.live) - set(point.behind())):
            return wanted
        if len(seats) < 2:
            return "No one who holds cards is left to play against. Add the player who bet."
        hand, caller = point.hand.among(seats), seats.index(point.seat)
        if wanted := self.unknown(seats):
            self.reply["price"] = price_reply(price_of(hand, caller), None)
            return wanted
        found = yield from call((yield from self.spot(seats)), hand, caller, self.method)
        play = Play("call", caller, hand, hand.matched(), found.price.gain(found.equity).mean)
        if wanted := play.wanted(found.by_hand, self.keys.text("currency", "")):
            self.reply["price"] = price_reply(found.price, None)
            return wanted
        found = found._replace(by_hand=play.sure(found.by_hand))
        self.reply["call"] = call_reply(found, prize_notes(hand.setting))
        return None

    def solved(self, point: Point, calls: str) -> Steps[str | None]:
        """It fills in nothing if the hand is no push/fold game."""
        is_given = self.keys.items("folds", []) or self.table_of(point.hand.live).dead
        if self.table.game.name != "holdem" or is_given:
            return None
        setting, is_played = self.line.setting, self.keys.flag("pushfold")
        solve = partial(solved_shove, self.line, point, self.texts, calls, is_played)
        if not (found := (yield from solve(setting.rake))):
            return None
        self.seat_first(point)
        self.reply["behind"] = []
        for rake in () if setting.prizes else setting.rake.harshest():
            harsher = found["verdict"] != "mixed" and (yield from solve(rake))
            if not harsher or harsher["verdict"] != found["verdict"]:
                return UNKNOWN_RAKE
        self.reply["solved"] = found
        return None

    def shove(self, point: Point, calls: str, has_pot: bool) -> Steps[str | None]:
        hand, seats = point.hand, self.seat_first(point)
        if wanted := self.unlisted(seat for seat in hand.live if not hand.players[seat].stack):
            return wanted
        if len(seats) != 2:
            return "A shove is priced against one opponent. Have the others fold, or remove them."
        total = (duel := hand.among(seats)).all_in(0)
        if total == inf:
            return "Give a stack, which is the size of the shove."
        if total <= hand.highest:
            short = min(seats, key=lambda seat: hand.players[seat].bet + hand.players[seat].stack)
            message = f"A bet of {written(hand.highest)} puts {hand.setting.name(short)} all in."
            raise InputError("stacks", f"{message} That leaves a call, and no shove.", index=short)
        if not has_pot:
            return "Give the pot before any bet, even if it is 0."
        if wanted := self.unknown(seats):
            return wanted
        if not calls:
            return "Give the hands that call."
        with _blaming(seats):
            texts = [*(self.texts[seat] for seat in seats), calls]
            spot, calling, notes = yield from read_ranges(self.table_of(seats), texts)
        found = yield from shove(spot, calling, duel, total, self.method)
        play = Play("shove", 0, duel, found.matched, found.in_chips.gain.mean, found.fold)
        if wanted := play.wanted(found.by_hand, self.keys.text("currency", "")):
            return wanted
        found = found._replace(by_hand=play.sure(found.by_hand))
        self.reply["shove"] = shove_reply(found, spot, notes + prize_notes(hand.setting))
        return None

    def everyone_all_in(self, hand: Hand[float]) -> Steps[str | None]:
        """Stacks alone, with no action, ask what happens if they all go in."""
        known = [hand.players[seat].stack < inf for seat in hand.live]
        if not all(known):
            return "Give every stack for an all-in, or a bet to call." if any(known) else None
        for seat in hand.live:
            hand.play(seat, "call", hand.players[seat].bet + hand.players[seat].stack)
        return (yield from self.pots(hand))

    def pots(self, hand: Hand[float]) -> Steps[str | None]:
        if len(seats := hand.live) < 2:
            return None
        if wanted := self.unlisted(seats):
            return wanted
        self.seat(seats)
        if wanted := self.unknown(seats):
            return wanted
        hand = hand.among(seats)
        found = yield from all_in((yield from self.spot(seats)), hand, self.method)
        self.reply["pots"] = all_in_reply(found, prize_notes(hand.setting))
        self.reply["all_in"] = not hand.can_bet
        if found.prizes:
            before = yield from Tournament(hand.setting).worth_now()
            gains = [prize.mean - was for prize, was in zip(found.prizes, before)]
            self.reply["prize_gains"] = gains
        return None

    def staying(self, point: Point) -> list[int]:
        folds = [seat for seat in self.keys.items("folds", []) if isinstance(seat, int)]
        seats, self.done = point.staying(self.line.players, folds), point.done
        waiting = set(point.hand.live) - set(seats) | set(point.behind())
        self.reply["behind"] = self.described(sorted(waiting))
        self.seat(seats, point.seat)
        return seats

    def seat_first(self, point: Point) -> list[int]:
        seats = sorted(self.staying(point), key=lambda seat: seat != point.seat)
        self.seat(seats, point.seat)
        return seats

    def seat(self, seats: list[int], decides: int | None = None) -> None:
        self.reply["players"] = self.described(seats)
        if decides is not None:
            self.reply["decides"] = seats.index(decides)

    def described(self, seats: Sequence[int]) -> list[Seated]:
        texts = self.texts, self.fields.texts("starts", []), self.keys.texts("shown", [])
        return [seated(self.line, seat, self.done, self.table.game, *texts) for seat in seats]

    def unknown(self, seats: Sequence[int]) -> str | None:
        names = [self.line.setting.name(seat) for seat in seats if not self.texts[seat].strip()]
        return f"A verdict needs a range for {' and '.join(names)}." if names else None

    def unlisted(self, seats: Iterable[int]) -> str | None:
        """A seat that holds no cards may be left out only if it can be taken to fold."""
        missing = self.described([seat for seat in sorted(seats) if seat >= self.line.players])
        self.reply["players"] += missing
        who = " and ".join(player["name"] for player in missing)
        return f"A verdict needs a range for {who}, who cannot fold here." if who else None

    def table_of(self, seats: Sequence[int]) -> Table:
        """The known cards of the players who have folded are dead."""
        game, others = self.table.game, (t for s, t in enumerate(self.texts) if s not in seats)
        seen = card_set(c for t in others if is_one_hand(t, game) for c in only_cards(t, game))
        dead = self.table.dead | seen & ~card_set(self.table.board)
        return self.table._replace(dead=dead, names=tuple(map(self.line.setting.name, seats)))

    def spot(self, seats: Sequence[int]) -> Steps[Spot]:
        table, texts = self.table_of(seats), [self.texts[seat] for seat in seats]
        with _blaming(seats):
            ranges = yield from read_players(table, texts)
            return (yield from make_spot(table, ranges, texts=texts))


@contextmanager
def _blaming(seats: Sequence[int]) -> Iterator[None]:
    """An error about a player in the answer points at their seat."""
    try:
        yield
    except InputError as error:
        at = {"hand": 0, "against": 1}.get(error.field, error.where.get("index"))
        if at is None or error.field == "calls":
            raise
        raise InputError("players", error.message, **error.where | {"index": seats[at]}) from None
