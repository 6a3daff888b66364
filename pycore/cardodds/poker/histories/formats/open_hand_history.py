"""Open Hand History: a JSON object for each hand."""

import re

from ..record import Record, UnreadableError
from .parts import SIGNS, Block, Cut, Draft
from .parts.facts import apply
from .parts.json_hand import Json, JsonHand, cut_object, first_object, object_with
from .parts.readings import as_meant

OPENING = re.compile(object_with("ohh", depth=1))
starts = rf"[\[,]?\s{{0,9}}{OPENING.pattern}"

NUMBER = re.compile(r'"game_number" ?: ?"?([\w-]{1,40})')
ADDS_TO_POT = ("addtopot", "addedtopot")  # by a player, or else by the room
# The actions, as the slots of `phrases.py`.
MOVES = {"fold": "fold", "check": "check", "call": "call", "bet": "add", "raise": "add"}
MOVES |= {"postsb": "small_blind", "postbb": "big_blind", "straddle": "blind", "postante": "ante"}
MOVES |= dict.fromkeys(("postdead", *ADDS_TO_POT), "dead")
IGNORED = ("addedchips", "addedtostack", "sitsdown", "standsup", "payout")


def cut(text: str, start: int, stop: int) -> Cut:
    return cut_object(text, start, stop, OPENING, NUMBER)


def read(block: Block) -> Record:
    whole = first_object(block)
    if "ohh" not in whole:
        raise UnreadableError(block.line, 'The hand is not under "ohh". Check its braces.')
    return Hand(whole["ohh"] if isinstance(whole["ohh"], dict) else {}, block).read()


class Hand(JsonHand):
    def __init__(self, given: Json, block: Block) -> None:
        self.given = given
        game, site = (str(given.get(key) or "") for key in ("game_type", "site_name"))
        words = (game, given.get("table_name"), given.get("start_date_utc"))
        title = " - ".join(word for word in words if word and isinstance(word, str))
        limit = given.get("bet_limit")
        game += f" {limit.get('bet_type')}" if isinstance(limit, dict) else ""
        super().__init__(Draft(site[:40] or "Open Hand History", title, block, game or "?"))

    def read(self) -> Record:
        draft, given = self.draft, self.given
        code = str(given.get("currency") or "").upper()
        draft.currency = SIGNS.get(code, code if len(code) == 3 else "")
        draft.is_tournament = given.get("tournament") is True
        draft.serial = str(given.get("game_number") or draft.title)
        for player in self.objects(given, "players"):
            name = self.names[str(player.get("id"))] = str(player.get("name") or "")
            draft.seat(self.amount(player, "seat"), name, self.amount(player, "starting_stack"))
            draft.put_bounty(name, self.amount(player, "player_bounty"))
            if cards := self.cards(player):
                draft.show(name, cards)
        draft.hero = self.names.get(str(given.get("hero_player_id")))
        for street in self.objects(given, "rounds"):
            if cards := self.cards(street):
                board = draft.boards[0]
                is_whole_board = len(board) < len(cards) and cards[: len(board)] == board
                draft.deal_next(cards[len(board) :] if is_whole_board else cards)
            for action in self.objects(street, "actions"):
                self.act(action)
        for pot in self.objects(given, "pots"):
            self.award(pot)
        draft.big_blind = max(draft.big_blind, self.amount(given, "big_blind_amount"))
        # The standard's amounts are the chips moved. Some writers give totals.
        return as_meant(draft.record(), {"add": "total"}, {"add": "total", "call": "total"})

    def act(self, action: Json) -> None:
        draft, kind = self.draft, str(action.get("action")).lower().replace(" ", "")
        number, amount = action.get("player_id"), self.amount(action, "amount")
        if kind in IGNORED:  # perhaps by someone who has no seat yet
            return
        is_rooms = kind in ADDS_TO_POT and str(number) not in self.names
        name = "" if is_rooms else self.name(number)
        if kind in MOVES:
            apply(draft, [(MOVES[kind], amount)], name)
        elif kind == "dealtcards":
            draft.deal_to(name, self.cards(action))
        elif kind in ("showscards", "muckscards"):
            draft.show(name, self.cards(action))
        elif kind == "postextrablind":  # on top of any blind that the player has posted
            posted = [chips or 0 for _, *post, chips in draft.events if post == ["blind", name]]
            draft.add("blind", name, max(posted, default=0) + amount)
        else:
            draft.skip(str(action.get("action")))

    def award(self, pot: Json) -> None:
        draft = self.draft
        draft.stated.pot = (draft.stated.pot or 0) + self.amount(pot, "amount")
        draft.take_rake(self.amount(pot, "rake") + self.amount(pot, "jackpot"))
        for win in self.objects(pot, "player_wins"):
            if cash := self.amount(win, "cashout_amount"):
                draft.settle_with_room(self.name(win.get("player_id")), cash)
            else:
                draft.win(self.name(win.get("player_id")), self.amount(win, "win_amount"))
        draft.ended = True
