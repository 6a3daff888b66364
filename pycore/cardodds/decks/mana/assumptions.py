"""The rules behind a chance of casting, in words to print beside it."""

from collections.abc import Iterable

from ...figures import counted
from ..question.types import Goal, Mulligan
from .cost import Cost
from .question import ManaDeck
from .sources import mana_base


def assumptions(deck: ManaDeck, costs: Iterable[Cost]) -> str:
    base = mana_base(deck.cards)
    symbols = {symbol for cost in costs for symbol in cost.symbols}
    fetches = any(card.copies and card.facts.fetches for card in deck.cards)
    sentences = [
        "The chance that the mana is there, whether or not the spell is in hand.",
        f"{counted(len(base.lands), 'land')} in {counted(deck.size, 'card')}, with "
        f"{'a' if deck.draws[0] else 'no'} draw on turn 1 and {_mulligans(deck.mulligan)}.",
        "One land is played a turn, in the order that turns out best.",
        fetches
        and "A fetch counts as any land that it can find while the deck has one, and thins it.",
        base.support
        and f"Cards that make mana, find lands or draw ({len(base.support)}) are cast on the turns "
        "before the spell's, ramp first, and Treasures and rituals are saved for it.",
        symbols & {"X", "Y", "Z"} and "X is 0.",
        any(s.endswith("/P") for s in symbols) and "Life pays for Phyrexian mana.",
        any(land.scries for land in base.lands) and "A land that scries or surveils digs for mana.",
    ]
    return " ".join(sentence for sentence in sentences if isinstance(sentence, str))


def hand_assumptions(deck: ManaDeck, commanders: bool) -> str:
    return (
        f"The mean mana spent on spells in the first {len(deck.draws)} turns, over simulated games "
        f"with {'a' if deck.draws[0] else 'no'} draw on turn 1. Each turn plays a land, and casts "
        f"ramp and then the dearest spells that it can{', a commander among them' * commanders}. "
        "Every spell counts by its cost alone, and always has a target. After a mulligan come "
        f"{_mulligans(deck.mulligan)}."
    )


def _mulligans(rule: Mulligan) -> str:
    if rule.rule == "none":
        return "no mulligans"
    free = f", with {rule.free} free" if rule.free else ""
    if rule.free and rule.keep_free:
        free += f" ({_lands(rule.keep_free)} while one is)"
    return f"London mulligans for {_lands(rule.keep)}, down to {counted(rule.floor, 'card')}{free}"


def _lands(keep: Goal) -> str:
    [[lands]] = keep
    return f"{lands.least} to {lands.most} lands"
