"""How many copies of each card lie among the prizes, which come off the top after mulligans."""

from collections import defaultdict
from fractions import Fraction

from ..meter import Meter, Work
from ..model.compiled import compiled
from ..question.types import Card, Question
from ..single.hypergeometric import Draw
from .openings import dealt_with

ByCount = dict[int, Fraction]  # the chance of each number of cards

MARK = ""  # no card can have this tag


def prized(question: Question, meter: Meter) -> Work[dict[str, list[Fraction]]]:
    """For each card, the chance that none, one, two… of its copies are prizes."""
    if question.mulligan.rule != "replace":
        # The goal decides only what goes under, and those cards cannot be prizes either way.
        question = question.without_effects()._replace(goal=((),))
    by_kind: dict[int, list[Card]] = defaultdict(list)
    for kind, card in zip((yield from compiled(question, meter)).kinds, question.cards):
        by_kind[kind].append(card)
    found = {}
    for alike in by_kind.values():
        copies, library = sum(card.unseen for card in alike), question.unseen - question.hand
        dealt = yield from _dealt(question, alike, meter)
        draws = {Draw(library, copies - n, question.prizes): dealt[n] for n in dealt}
        among_prizes = yield from _mixed(draws)
        for card in alike:
            # Which cards of a kind are the prized ones is pure chance.
            draws = {Draw(copies, card.unseen, n): p for n, p in among_prizes.items()}
            own = yield from _mixed(draws)
            found[card.name] = [own[n] for n in range(min(card.unseen, question.prizes) + 1)]
    return {card.name: found[card.name] for card in question.cards}


def _mixed(draws: dict[Draw, Fraction]) -> Work[ByCount]:
    """The chance of each number of hits, when each of these draws has its chance of being made."""
    chances: ByCount = defaultdict(Fraction)
    for draw, chance in draws.items():
        for hits in draw.hits:
            chances[hits] += chance * draw.exactly(hits)
            yield 3 + chance.denominator.bit_length() // 200
    return chances


def _dealt(question: Question, cards: list[Card], meter: Meter) -> Work[ByCount]:
    """The chance that each number of these cards is out of the library after the mulligans."""
    names = {card.name for card in cards}
    marked = (c._replace(tags=c.tags | {MARK}) if c.name in names else c for c in question.cards)
    openings = yield from dealt_with(MARK, question._replace(cards=tuple(marked)), meter)
    chances: ByCount = defaultdict(Fraction)
    for (_, count), chance in openings.items():
        chances[count] += chance
    return chances
