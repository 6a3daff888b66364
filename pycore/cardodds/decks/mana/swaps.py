"""The swaps of one land for a basic that are worth trying, and the best of them."""

from collections.abc import Mapping

from ...planes.logic import any_of
from ..cards.facts import KnownCard
from ..cards.table.basics import BASICS
from ..results import Figure
from .cost import ANY, kinds_of
from .question import ManaDeck, Swap, Weights
from .sources import Land, ManaBase, mana_base, sources_of

MOST_SHOWN = 3
MOST_CUTS = 12


def candidates(deck: ManaDeck, weights: Weights) -> list[Swap]:
    """Any basic may go, and any other land unless the deck has one that is plainly worse."""
    wanted = any_of(pip for payment in weights for pip in payment.ways[0] if pip != ANY)
    names: dict[Land, str] = {}
    for (name, _, facts), land in sources_of(deck.cards):
        if isinstance(land, Land) and not facts.cost and (facts.makes is not None or facts.fetches):
            names.setdefault(land, name)
    # Where no cost has a colour any basic will do, so one that the deck has is offered.
    wanted = wanted or next((x.makes & -x.makes for x in names if x.basic), kinds_of("C"))
    worst: list[Land] = []
    for land in sorted(
        names, key=lambda x: ((x.makes & wanted).bit_count(), _speed(x), x.amount, x.scries)
    ):
        if land.basic or not any(_is_no_better(other, land, wanted) for other in worst):
            worst.append(land)
    return [
        Swap(names[land], name)
        for land in worst[:MOST_CUTS]
        for name, basic in BASICS.items()
        if (makes := kinds_of(basic.makes or "")) & wanted
        and not (land.basic and land.at_once == land.makes == makes)
    ]


def _speed(land: Land) -> int:
    return 0 if not land.at_once else 1 if land.unless or land.unaided != land.makes else 2


def _is_no_better(land: Land, than: Land, wanted: int) -> bool:
    ours, theirs = ((_speed(x), x.unless, x.gate, x.gated, x.takes) for x in (land, than))
    slower = _speed(land) < _speed(than) or ours == theirs
    plainer = land.amount <= than.amount and land.scries <= than.scries
    return slower and plainer and not land.makes & wanted & ~than.makes


def place_of(deck: ManaDeck, swap: Swap) -> int:
    """The number, among the lands, of the copy that is cut."""
    names = [name for name, copies, facts in deck.cards if facts.is_land for _ in range(copies)]
    return names.index(swap.cut) + names.count(swap.cut) - 1


def swapped(deck: ManaDeck, swap: Swap) -> ManaBase:
    """The basic takes the place of the copy that it replaces, so one deal serves both decks."""
    cards = []
    for card in deck.cards:
        cut = card.name == swap.cut
        cards.append(card._replace(copies=card.copies - cut))
        cards += [KnownCard(swap.add, 1, BASICS[swap.add])] * cut
    return mana_base(cards)


def best(gains: Mapping[Swap, Figure]) -> dict[Swap, Figure]:
    """The swaps that surely help, best first, and only the best for each land that is cut."""
    by_cut: dict[str, Swap] = {}
    for swap in sorted(gains, key=lambda swap: -gains[swap].value):
        if gains[swap].value > gains[swap].margin:
            by_cut.setdefault(swap.cut, swap)
    return {swap: gains[swap] for swap in list(by_cut.values())[:MOST_SHOWN]}
