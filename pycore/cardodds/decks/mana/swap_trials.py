"""What each swap of a land adds, from games that are played with and without it.

A swap matters only in the few games that draw the land. So each game has one of its lands, picked
at random, change places with that one, and stands for as many games as it had lands to pick from.
But a swap that changes what a fetch can find matters in any game, so its games stay as they fell.
The games of a deal are shared out among the swaps, which one pass then plays together.
"""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from itertools import zip_longest
from random import Random

from ...planes.logic import Plane, Planes, any_of, select, without
from ...planes.numbers import add, each_value, how_many, multiply
from ...steps import Progress, Steps, as_part
from ..results import Figure
from .deal import GAMES_AT_ONCE, Deal, deal
from .play import play
from .question import ManaDeck, Swap, Weights
from .sources import ManaBase, base_of, mana_base
from .stock import shortfall, targets
from .sums import Sums, weighted_sum
from .supply import merged
from .swaps import candidates, place_of, swapped

# The most swaps that take part in a round, and the games that each gets at least.
ROUNDS = ((100, 1_250), (6, 6_600))


def try_swaps(deck: ManaDeck, weights: Weights, random: Random) -> Steps[dict[Swap, Figure]]:
    base = mana_base(deck.cards)
    changes = {swap: Sums() for swap in candidates(deck, weights)}
    gains = dict.fromkeys(changes, Figure(Fraction(), 1))
    for number, (most, each) in enumerate(ROUNDS):
        if not (swaps := _contenders(gains)[:most]):
            return {}
        done, games = number / len(ROUNDS), max(GAMES_AT_ONCE, each * len(swaps))
        dealt = yield from as_part(deal(deck, base, games, random), done, done)
        picks = yield from as_part(_pick_a_land(dealt, len(base.lands), random), done, done)
        some = {swap: changes[swap] for swap in swaps}
        yield from as_part(_compare(deck, weights, dealt, picks, some), done, done)
        gains = {s: changes[s].estimate(weights.total() * len(base.lands)) for s in swaps}
    return gains


def _contenders(gains: Mapping[Swap, Figure]) -> list[Swap]:
    """Best first, the swaps that may help, and may yet be the best for the land that they cut."""
    floors = dict.fromkeys((swap.cut for swap in gains), 0.0)
    for swap, gain in gains.items():
        floors[swap.cut] = max(floors[swap.cut], gain.value - gain.margin)
    hopeful = [swap for swap, gain in gains.items() if gain.value + gain.margin > floors[swap.cut]]
    return sorted(hopeful, key=lambda swap: -gains[swap].value)


def _are_lands(dealt: Deal, lands: int) -> list[Plane]:
    return [any_of(card[:lands]) for card in (*dealt.hand, *dealt.drawn)]


def _pick_a_land(dealt: Deal, lands: int, random: Random) -> Steps[list[Plane]]:
    """For each dealt card, the games in which it is the land that was picked."""
    are_lands = _are_lands(dealt, lands)
    picks, wanting = [0] * len(are_lands), any_of(are_lands)
    while wanting:
        place = [
            random.getrandbits(dealt.lanes.bit_length())
            for _ in range((len(picks) - 1).bit_length())
        ]
        hits = [tried & land for tried, land in zip(each_value(place, wanting), are_lands)]
        picks = [pick | hit for pick, hit in zip(picks, hits)]
        wanting ^= any_of(hits)
        yield Progress(0)
    return picks


def _compare(
    deck: ManaDeck, weights: Weights, dealt: Deal, picks: Planes, changes: Mapping[Swap, Sums]
) -> Steps[None]:
    base, each = mana_base(deck.cards), dealt.lanes.bit_length() // len(changes)
    shares = {swap: (1 << each) - 1 << each * place for place, swap in enumerate(changes)}
    bases = {}
    for swap in changes:
        bases[swap] = swapped(deck, swap)
        yield Progress(0)
    places = {swap: place_of(deck, swap) for swap in changes}
    cuts = merged(
        (places[swap], games)
        for swap, games in shares.items()
        if _differs_only_at(places[swap], base, bases[swap], weights)
    )
    forced = any_of(cuts.values())
    picks = [pick & forced for pick in picks]
    dealt = _dealing(dealt, list(_with_cut_land(dealt, picks, cuts)))
    yield Progress(0)
    before = yield from play(deck, base, dealt, weights)
    after_bases = merged((bases[swap], games) for swap, games in shares.items())
    after = yield from play(deck, *_after_swaps(base, dealt, after_bases), weights, after_bases)
    changed = {p: before[p].paid ^ after[p].paid for p in weights}
    won, lost = (
        weighted_sum(
            ((changed[p] & played[p].paid, n) for p, n in weights.items()), weights.total()
        )
        for played in (after, before)
    )
    yield Progress(0)
    in_deck = len(base.lands)
    in_game = how_many(_are_lands(dealt, in_deck), in_deck.bit_length())
    lands = [select(forced, x, dealt.lanes * (in_deck >> i & 1)) for i, x in enumerate(in_game)]
    won, lost = ([*number, *[0] * len(lands)] for number in (won, lost))
    minus_lost = add([dealt.lanes ^ digit for digit in lost], [dealt.lanes])
    change = multiply(add(won, minus_lost), lands)
    for swap, games in shares.items():
        changes[swap].add(change, games)
        yield Progress(0)


def _differs_only_at(cut: int, before: ManaBase, after: ManaBase, weights: Weights) -> bool:
    changed = {place for place, land in enumerate(before.lands) if land != after.lands[place]}
    was, now = targets(before), targets(after)
    stocked = (shortfall(was, way) == shortfall(now, way) for p in weights for way in p.ways)
    return before.support == after.support and changed <= {cut} and (was == now or all(stocked))


def _dealing(dealt: Deal, cards: list[Planes]) -> Deal:
    return dealt._replace(hand=cards[: len(dealt.hand)], drawn=cards[len(dealt.hand) :])


def _with_cut_land(dealt: Deal, picks: Planes, cuts: Mapping[int, Plane]) -> Iterator[Planes]:
    """The cards, once the picked land and each game's cut land have changed places."""
    cards = [*dealt.hand, *dealt.drawn]
    picked = [any_of(map(int.__and__, planes, picks)) for planes in zip(*cards)]
    for card, pick in zip(cards, picks):
        moved = without(any_of(card[cut] & games for cut, games in cuts.items()), pick)
        stays = dealt.lanes ^ (moved | pick)
        yield [
            plane & stays | moved & picked[number] | pick & cuts.get(number, 0)
            for number, plane in enumerate(card)
        ]


def _after_swaps(
    base: ManaBase, dealt: Deal, bases: Mapping[ManaBase, Plane]
) -> tuple[ManaBase, Deal]:
    """A card that differs among the swaps, as a fetch can, gets a number for each of its forms."""
    # A search with nothing to find is no source, so a swap can leave fewer than were dealt.
    versions = zip_longest(*(each.sources for each in bases))
    forms = [
        (number, source, games)
        for number, version in zip(range(len(base.sources)), versions)
        for source, games in merged(zip(version, bases.values())).items()
        if source
    ]
    cards: list[Planes] = [
        [card[number] & games for number, _, games in forms] for card in (*dealt.hand, *dealt.drawn)
    ]
    return base_of([source for _, source, _ in forms]), _dealing(dealt, cards)
