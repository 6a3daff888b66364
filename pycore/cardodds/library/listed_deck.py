"""A deck list, as the keys of the requests about it. The library and the command share this."""

from os import PathLike
from os.path import isfile
from typing import BinaryIO, NamedTuple

from ..api import Reply, work
from ..asks.decks.presets import write_goal
from ..decks.cards.catalogue import pack_for
from ..decks.cards.facts import MAGIC_GAMES, POKEMON_GAMES
from ..decks.cards.unsettled import BASIC, LAND
from ..decks.presets import PRESETS, Preset
from ..decks.question.types import tag_key
from ..errors import InputError, quote
from ..steps import Steps, as_part
from ..text import decode

MOST_BYTES = {"list": 1_000_000, "pack": 20_000_000}
TAG_BASICS = f"Write #{BASIC} at the end of each Basic Pokémon's line."
SUFFIXES = (".txt", ".csv", ".tsv", ".dek", ".dck", ".dec", ".cod", ".o8d", ".json", ".ydk")


class ListedDeck(NamedTuple):
    """`listed`, `facts` and `check` are replies. `known` are the cards with their facts."""

    game: str
    listed: Reply
    facts: Reply
    check: Reply
    known: list[Reply]
    commanders: list[Reply]

    @property
    def could_be_lands(self) -> list[str]:
        return [] if self.check["unknown_lands"] == 0 else self.check["could_be_lands"]

    @property
    def lacks_basics(self) -> bool:
        """The deal itself is then unknown, as a hand must have a Basic Pokémon."""
        return self.game in POKEMON_GAMES and self.check["unsettled"]

    @property
    def preset(self) -> Preset:
        return PRESETS[self.game]

    def has(self, tag: str) -> bool:
        return any(
            tag_key(tag) in map(tag_key, [c["name"], *c["tags"]]) for c in self.check["as_known"]
        )

    def first_draws(self, seat: str) -> int:
        return self.preset.second if seat == "second" else self.preset.first

    def keys(self, seat: str = "first", goal: object = None) -> Reply:
        """The deck under its game's rules. Some games keep a hand for the `goal`."""
        preset = self.preset
        for tag in self.check["unsure"]:  # the goal is not checked yet, and may have any shape
            if not self.has(tag) and repr(tag).casefold() in repr(goal).casefold():
                raise InputError(
                    "goal",
                    f"Unknown cards could count as {quote(tag)}. "
                    f"{'Give a card pack, or tag' if pack_for(self.game) else 'Tag'} "
                    "those cards in the list.",
                )
        return {
            "cards": self.check["as_known"],
            "deck": self.listed["size"],
            "hand": (preset.second_hand if seat == "second" else None) or preset.hand,
            "mulligan": self._mulligan(goal),
            "prizes": preset.prizes,
        }

    def report_keys(self, seat: str) -> Reply:
        turns = {"count": self.preset.turns, "draws": self.preset.each}
        return self.keys(seat) | {
            "game": self.game,
            "lands": LAND if self.game in MAGIC_GAMES and self.has(LAND) else None,
            "prizes": 0 if self.lacks_basics else self.preset.prizes,
            "seat": seat,
            "turns": turns | {seat: {"draws": self.first_draws(seat)}},
        }

    def need_lands(self, pack: str, count: str) -> None:
        """Refuses a question that rests on lands not yet known. The caller names its options."""
        if self.could_be_lands and not self.check["unknown_lands"]:
            raise InputError(
                "cards",
                f"Unknown cards such as {quote(self.could_be_lands[0])} could be lands. "
                f"Give the number of lands with {count}, or a card pack with {pack}.",
            )

    def need_basics(self) -> None:
        """Refuses a goal's chance, which the redraw for a Basic changes."""
        if self.lacks_basics:
            raise InputError(
                "cards",
                f"Cards such as {quote(self.check['unsure'][BASIC][0])} could be Basic Pokémon, "
                f"and a hand must have one. {TAG_BASICS}",
            )

    def _mulligan(self, goal: object) -> Reply | None:
        usual = self.preset.mulligan
        if usual.rule == "none" or usual.replaces:
            return {"rule": usual.rule} if usual.replaces else None
        keeps = {}
        if self.preset.keeps_for_goal:
            keeps = {"keep": goal}
        elif all(self.has(condition.tag) for way in usual.keep for condition in way):
            keeps = {"keep": write_goal(usual.keep), "keep_free": write_goal(usual.keep_free)}
        london = {"floor": usual.floor, "free": usual.free} if usual.rule == "london" else {}
        given = {key: value for key, value in keeps.items() if value}
        return {"rule": usual.rule, **given, **london} if given else None


def read_deck(text: str, game: str | None, pack: str | None, lands: object) -> Steps[ListedDeck]:
    """`lands` is the number that the deck has, if unknown cards could be some of them."""
    listed = yield from quietly("decklist", text=text, game=game, pack=pack)
    if not (game := listed["game"] if game else listed["guess"]):
        raise InputError("game", f"The list does not show its game. Choose: {', '.join(PRESETS)}.")

    def with_facts(card: Reply) -> Reply:
        facts = listed["facts"].get(card["name"], {})
        return {"name": card["name"], "copies": card["copies"], **facts}

    known = list(map(with_facts, listed["cards"]))
    facts = yield from quietly("card_facts", game=game, cards=known, pack=pack)
    cards = [card | with_facts(card) for card in listed["cards"]]
    typed = None if lands is None else str(lands)
    check = yield from quietly(
        "deck_check", game=game, deck=listed["size"], cards=cards, lands=typed
    )
    if check["lands_error"]:
        raise InputError("lands", check["lands_error"])
    leaders = [with_facts(card) for card in listed["left_out"] if card["part"] == "commander"]
    return ListedDeck(game, listed, facts, check, known, leaders)


def quietly(kind: str, **keys: object) -> Steps[Reply]:
    """A request that adds nothing to the progress shown."""
    return as_part(work({"ask": kind, **keys}), 0, 0)


def text_of(given: str | PathLike[str], key: str) -> str:
    """The text itself, or that of the file which it names."""
    if isinstance(given, str) and not _names_a_file(given):
        return given
    try:
        with open(given, "rb") as file:
            return read_text(file, key, str(given))
    except OSError as error:
        raise InputError(key, f"{quote(str(given))} cannot be read: {error.strerror}.") from None


def _names_a_file(text: str) -> bool:
    return "\n" not in text and (text.lower().endswith(SUFFIXES) or isfile(text))


def read_text(file: BinaryIO, key: str, name: str) -> str:
    if len(data := file.read(MOST_BYTES[key] + 1)) > MOST_BYTES[key]:
        raise InputError(key, f"{quote(name)} is over the limit of {MOST_BYTES[key]:,} bytes.")
    return decode(data, key, name)
