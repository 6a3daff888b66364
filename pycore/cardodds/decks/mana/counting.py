"""Counts the games in which lands alone pay a cost, without mulligans.

Played in the best order, lands pay exactly when the cost's `needs` are met by those drawn, less
a tapped one drawn that turn, and one of them that can help is untapped to be played last. So a
game is known by a few capped counts, and kinds of land are added to those one at a time.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping
from math import comb

from ...steps import Progress, Steps
from .cost import ANY, Pips, needs, seen_by
from .question import ManaDeck, Outcome, Payment
from .sources import ManaBase

Kinds = Counter[tuple[int, bool]]  # lands, by what they make and whether they are untapped

# The lowest bits of a state. Above them, each need has a bit for each land that it has had.
LAST_DRAWN, UNTAPPED = 1, 2
WORK_PER_STEP = 1_500  # cards added to a state


def obstacle(deck: ManaDeck, base: ManaBase, payment: Payment) -> str | None:
    """What keeps this payment from being counted, if anything does."""
    if deck.mulligan.rule != "none":
        return "mulligans"
    if base.support:
        return "spells that make mana, find lands or draw cards"
    if base.fetchable and payment.turn > 1:
        return "fetch lands, which thin the deck"
    if not base.is_plain:
        return "lands that scry, depend on other lands, or make several mana"
    pips = payment.ways[0]
    if any(
        seen_by(pips, land.at_once) not in (0, seen_by(pips, land.makes)) for land in base.lands
    ):
        return "lands that make only some of their colours on the turn they are played"
    if any(len(way) <= payment.turn for way in payment.ways[1:]):
        return "a cost with several ways to pay it"
    return None


def kinds_for(base: ManaBase, pips: Pips) -> Kinds:
    return Counter((seen_by(pips, x.makes), bool(seen_by(pips, x.at_once))) for x in base.lands)


def count(deck: ManaDeck, base: ManaBase, payment: Payment) -> Steps[Outcome]:
    """A game is the cards seen by the turn, and which of them came last."""
    seen = deck.seen_by(payment.turn)
    orders = seen if deck.draws[payment.turn - 1] else 1
    lands = sum(1 for land in base.lands if land.makes)
    enough = range(payment.mana, seen + 1)
    hands = {n: orders * comb(deck.size - lands, seen - n) for n in enough}
    short: Counter[int] = Counter()
    for pip, need in payment.colour_needs().items():
        good = sum(1 for land in base.lands if land.makes & pip)
        short[pip] = sum(
            hands[n] * comb(good, k) * comb(lands - good, n - k)
            for n in enough
            for k in range(need)
        )
    paid = yield from paying_games(deck, kinds_for(base, payment.ways[0]), payment)
    with_lands = sum(hands[n] * comb(lands, n) for n in enough)
    each_colour = payment.colour_needs() | {ANY: payment.mana}
    untapped = Counter((seen_by((*each_colour,), land.makes), True) for land in base.lands)
    hopeful = yield from _games_meeting(deck, untapped, each_colour, payment.turn, UNTAPPED)
    return Outcome(orders * comb(deck.size, seen), paid, with_lands, paid, hopeful - paid, short)


def paying_games(deck: ManaDeck, kinds: Kinds, payment: Payment) -> Steps[int]:
    if payment.mana > payment.turn:
        return 0
    # With a turn to spare, the last land may be tapped.
    start = UNTAPPED if payment.mana < payment.turn else 0
    return (yield from _games_meeting(deck, kinds, needs(payment.ways[0]), payment.turn, start))


def _games_meeting(
    deck: ManaDeck, kinds: Kinds, wanted: Mapping[int, int], turn: int, start: int
) -> Steps[int]:
    drawn_last = bool(deck.draws[turn - 1])
    earlier = deck.seen_by(turn) - drawn_last
    fields = _fields(wanted)
    firsts = sum(field & -field for field in fields.values())
    # Each state's games are a polynomial in the earlier cards, packed into one int.
    width = deck.size + deck.size.bit_length() + 1
    within = (1 << width * (earlier + 1)) - 1
    states, work = {start if drawn_last else start | LAST_DRAWN: 1}, 0
    blanks: Kinds = Counter({(0, False): deck.size - kinds.total()})
    for (makes, untapped), copies in (kinds + blanks).items():
        served = sum(field for union, field in fields.items() if union & makes)
        flag = UNTAPPED if untapped else 0
        after: defaultdict[int, int] = defaultdict(int)
        for state, games in states.items():
            for taken in range(min(copies, earlier) + 1):
                ways = games * comb(copies, taken) << width * taken & within
                one_more = state | (state << 1 | firsts) & served | flag
                if ways:
                    after[state] += ways
                    if not state & LAST_DRAWN and taken < copies:
                        last = one_more if untapped else state
                        after[last | LAST_DRAWN] += ways * (copies - taken)
                state = one_more
            work += min(copies, earlier) + 1
            if work > WORK_PER_STEP:
                work = 0
                yield Progress(0)
        states = after
    yield Progress(0)
    return states.get(sum(fields.values()) | LAST_DRAWN | UNTAPPED, 0) >> width * earlier


def _fields(wanted: Mapping[int, int]) -> dict[int, int]:
    """The bits of a state that count toward each need."""
    fields, place = {}, UNTAPPED.bit_length()
    for union, need in wanted.items():
        fields[union] = (1 << need) - 1 << place
        place += need
    return fields
