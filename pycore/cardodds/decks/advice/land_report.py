"""A deck's lands: in the first hand, on each turn, and how often there are too few or too many."""

from collections import defaultdict
from fractions import Fraction
from typing import NamedTuple

from ...errors import InputError, quote
from ..count.openings import dealt_with
from ..meter import Meter, Work
from ..policy.lands import lands_kept
from ..question.types import tag_key
from ..single.hypergeometric import Draw
from ..turns import Seat

FEW_LANDS, FEW_TURN = 2, 4  # or fewer, by then
MANY_LANDS, MANY_TURN = 8, 7  # or more

# The chance of each number of lands in hand or play, and left in the library.
Games = dict[tuple[int, int], Fraction]


class LandReport(NamedTuple):
    """`drops` is the chance, by turn, that a land could be played on every turn so far."""

    lands: int
    first_hand: list[Fraction]  # by the number of lands
    drops: list[Fraction]
    too_few: Fraction
    too_many: Fraction


def land_report(seat: Seat, tag: str, meter: Meter) -> Work[LandReport]:
    question, key = seat.question, tag_key(tag)
    if not any(key in card.tags for card in question.cards):
        raise InputError("lands", f"No card has the name or tag {quote(tag)}. Tag the lands.")
    if question.mulligan.replaces or question.mulligan.rule == "swap":
        raise InputError("lands", "Lands are reported with London or redraw mulligans, or none.")
    lands = sum(card.copies for card in question.cards if key in card.tags)
    deal = Draw(question.deck, lands, question.hand)
    first_hand = [deal.exactly(dealt) for dealt in range(question.hand + 1)]
    openings: Games = defaultdict(Fraction)
    for (size, dealt), share in (yield from dealt_with(tag, question, meter)).items():
        openings[lands_kept(dealt, size, question.hand), lands - dealt] += share
    library = question.deck - question.hand

    def chance(span: range, draws: int) -> Work[Fraction]:
        """That the lands seen after these draws are a number in the span."""
        total = Fraction()
        for (kept, left), weight in openings.items():
            draw = Draw(library, left, draws)
            ways = sum(draw.ways(hits) for hits in draw.hits if kept + hits in span)
            total += weight * Fraction(ways, draw.hands())
            yield 8 + draws
        return total

    drops = yield from _drops(openings, library, seat.draws)
    too_few = yield from chance(range(FEW_LANDS + 1), seat.draws_by(FEW_TURN))
    too_many = yield from chance(range(MANY_LANDS, lands + 1), seat.draws_by(MANY_TURN))
    return LandReport(lands, first_hand, drops, too_few, too_many)


def _drops(games: Games, library: int, draws: list[int]) -> Work[list[Fraction]]:
    """Follows the games that have missed no drop."""
    drops = []
    for turn, (before, by_now) in enumerate(zip([0, *draws], draws), 1):
        earlier, games = games, defaultdict(Fraction)
        for (had, left), chance in earlier.items():
            draw = Draw(library - before, left, by_now - before)
            for hits in draw.hits:
                if had + hits >= turn:
                    games[had + hits, left - hits] += chance * draw.exactly(hits)
                    yield 8 + by_now // 4
        drops.append(sum(games.values(), Fraction()))
    return drops
