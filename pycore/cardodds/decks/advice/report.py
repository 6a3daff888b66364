"""What can be said of a deck with no goal: its mulligans, its lands and its cards by turn."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple, TypeVar

from ...errors import InputError
from ...method import Method
from ...steps import Steps, as_part
from ..count.whole import count
from ..meter import Meter, TooLargeError, Work
from ..model.compiled import compiled
from ..question.types import Card, Question, all_of, tag_key
from ..solve.goal_odds import Prized, prized_copies
from ..solve.odds import WORK_ALLOWED
from ..solve.playable import keeping
from ..turns import Seat
from .land_report import LandReport, land_report
from .variants import Variants

T = TypeVar("T")

LANDS_AROUND = 3
MOST_TAGS = 200
WANTED = "\0"  # no card can have this tag


class Mulligans(NamedTuple):
    """The chance that the first hand goes back, the mean number that do, and each size kept."""

    rate: Fraction
    mean: Fraction
    hand_sizes: dict[int, Fraction]

    @property
    def mean_size(self) -> Fraction:
        return sum((size * chance for size, chance in self.hand_sizes.items()), Fraction())


class Sighting(NamedTuple):
    """The chance of at least one of these cards, by turn."""

    name: str
    copies: int
    chances: list[Fraction]


class DeckReport(NamedTuple):
    mulligans: Mulligans | None
    lands: LandReport | None
    prized: Prized | None
    cards: list[Sighting]
    tags: list[Sighting]


def deck_report(seat: Seat, lands: str | None) -> Steps[DeckReport]:
    """Effects are not played, and `lands` is the tag of the deck's lands."""
    seat = seat._replace(question=seat.question.without_effects().with_mulligan(bottom="fixed"))
    prizes = yield from as_part(prized_copies(seat.question), 0, 0)
    meter = Meter(WORK_ALLOWED["exact"])
    return (yield from _within_limit(_report(seat, lands, prizes, meter), meter))


def _within_limit(work: Work[T], meter: Meter) -> Steps[T]:
    try:
        return (yield from meter.run(work))
    except TooLargeError:
        raise InputError(
            "mulligan",
            f"The report takes over {meter.allowed:,} steps. Use a simpler keep rule.",
        ) from None


def land_counts(seat: Seat, tag: str) -> Steps[list[tuple[Mulligans | None, LandReport]]]:
    """The figures with a few lands fewer and more, which trade places with other cards."""
    plain = seat.question.without_effects().with_mulligan(bottom="fixed")
    variants = Variants(plain._replace(goal=all_of(tag)), Method())
    lands, meter, rows = variants.tagged(tag, "lands"), Meter(WORK_ALLOWED["exact"]), []
    now = sum(plain.cards[index].copies for index in lands)
    for more in range(-min(now, LANDS_AROUND), LANDS_AROUND + 1):
        if question := (yield from variants.changed(variants.spread(lands, more))):
            question = question._replace(goal=((),))
            mulligans = yield from _within_limit(_mulligans(question, meter), meter)
            figures = land_report(seat._replace(question=question), tag, meter)
            rows.append((mulligans, (yield from _within_limit(figures, meter))))
    return rows


def _report(seat: Seat, lands: str | None, prizes: Prized | None, meter: Meter) -> Work[DeckReport]:
    cards, sightings = seat.question.cards, _Sightings(seat, meter)
    by_card = []
    for card in cards:
        if card.copies:
            by_card.append((yield from sightings.of(card.name, [card])))
    by_tag = []
    for tag in (yield from _tags(cards)):
        key = tag_key(tag)
        by_tag.append((yield from sightings.of(tag, [card for card in cards if key in card.tags])))
    mulligans = yield from _mulligans(seat.question, meter)
    land_figures = (yield from land_report(seat, lands, meter)) if lands else None
    return DeckReport(mulligans, land_figures, prizes, by_card, by_tag)


def _tags(cards: Iterable[Card]) -> Work[list[str]]:
    """Each tag as it was first written, those on the most cards first."""
    labels: dict[str, str] = {}
    copies: Counter[str] = Counter()
    for card in cards:
        for key, label in {tag_key(label): label for label in card.labels}.items():
            labels.setdefault(key, label)
            copies[key] += card.copies
        yield 1 + len(card.labels)
    if len(labels) > MOST_TAGS:
        raise InputError("cards", f"{len(labels):,} tags are over a report's limit of {MOST_TAGS}.")
    return [labels[key] for key, total in copies.most_common() if total]


def _mulligans(question: Question, meter: Meter) -> Work[Mulligans | None]:
    mulligan, hand = question.mulligan, question.hand
    if mulligan.rule == "none" or mulligan.replaces:
        return None
    fails = []  # of the first hand, and of one dealt when no mulligan is free
    for taken in 0, mulligan.free:
        model = yield from compiled(keeping(question, taken), meter)
        fails.append(1 - (yield from count(model, [0])).by_draws[0])
    fail = fails[0]
    if mulligan.rule != "london":
        mean = fail / (1 - fail) if mulligan.rule == "redraw" else fail
        return Mulligans(fail, mean, {hand: Fraction(1)})
    redeals, reached = mulligan.redeals(hand), Fraction(1)
    mean, sizes = Fraction(), defaultdict[int, Fraction](Fraction)
    for taken in redeals:
        again = 0 if taken == redeals[-1] else reached * fails[taken >= mulligan.free]
        sizes[hand - mulligan.under(taken)] += reached - again
        mean, reached = mean + again, Fraction(again)
    rate = fail if len(redeals) > 1 else Fraction()
    return Mulligans(rate, mean, {size: p for size, p in sizes.items() if p})


class _Sightings:
    """Cards that the keep rule cannot tell apart are one, so a whole list takes few counts."""

    def __init__(self, seat: Seat, meter: Meter) -> None:
        self.seat, self.meter = seat, meter
        self.mentioned = frozenset(seat.question.mentioned)
        self.deck = self._kinds(seat.question.cards)
        self.known: dict[Question, list[Fraction]] = {}

    def _kinds(self, cards: Iterable[Card]) -> Counter[frozenset[str]]:
        kinds: Counter[frozenset[str]] = Counter()
        for card in cards:
            kinds[card.tags & self.mentioned] += card.copies
        return kinds

    def of(self, name: str, cards: Sequence[Card]) -> Work[Sighting]:
        wanted = self._kinds(cards)
        deck = [Card("", wanted[tags], tags | {WANTED}) for tags in self.deck]
        deck += [Card("", copies - wanted[tags], tags) for tags, copies in self.deck.items()]
        question = self.seat.question._replace(cards=tuple(deck), goal=all_of(WANTED))
        yield len(deck) + len(self.seat.question.cards) // 8
        if question not in self.known:
            found = yield from count((yield from compiled(question, self.meter)), self.seat.draws)
            self.known[question] = [found.by_draws[draws] for draws in self.seat.draws]
        return Sighting(name, wanted.total(), self.known[question])
