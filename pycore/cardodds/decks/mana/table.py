"""The chance of paying for each of some spells: counted where that can be done, else simulated."""

import itertools
from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from ...errors import InputError
from ...method import Method
from ...steps import Progress, Steps, relay
from ..cards.facts import Facts, KnownCard
from ..meter import TooLargeError
from ..results import Figure, Preview
from .cost import Cost, read_cost
from .counting import count, kinds_for, obstacle, paying_games
from .discounts import discounts_for, discounts_in
from .question import Casting, ManaDeck, Payment, Weights, on_curve
from .simulation import simulate
from .sources import mana_base
from .swaps import best, candidates, swapped

LAST_TURN = 20
MOST_COLOURS = 3  # a land that makes more says nothing of its deck's colours
TRIALS = 60_000  # a 95% margin of 0.4 points at the worst
# Steps of counting, so that the choice to simulate is the same on every machine.
STEPS_ALLOWED = {"auto": 250, "exact": 20_000}


class Spell(NamedTuple):
    name: str
    copies: int
    cost: Cost
    payment: Payment
    commander: bool = False
    types: tuple[str, ...] = ()


def spells_on_curve(cards: Sequence[KnownCard], commanders: Sequence[KnownCard]) -> list[Spell]:
    """The commanders, and then the deck's spells from the cheapest up."""
    spells, offered = [], discounts_in(cards)
    for commander, part in ((True, commanders), (False, cards)):
        for name, copies, facts in part:
            if copies and facts.cost and not awaits_price(facts):
                cost = read_cost(facts.pays or facts.cost)
                discounts = discounts_for(cost, facts.types, offered)
                payment = on_curve(cost)._replace(discounts=discounts)
                types = facts.types if offered else ()
                spells.append(Spell(name, copies, cost, payment, commander, types))
    return sorted(spells, key=lambda spell: (not spell.commander, spell.payment.turn))


def usual_spells(cards: Sequence[KnownCard]) -> list[KnownCard]:
    """For a deck of unknown spells: one for each usual cost in its colours, named by that cost."""
    made = [c.facts.makes or "" for c in cards if c.copies and c.facts.is_land]
    colours = [
        c for c in "WUBRG" if any(c in m and len(m.strip("C")) <= MOST_COLOURS for m in made)
    ]
    costs = [cost for c in colours for cost in (c, f"1{c}", f"1{c}{c}", f"2{c}{c}")]
    costs += [*map("".join, itertools.combinations(colours, 2)), "".join(colours)]
    return [KnownCard(cost, 1, Facts(cost=cost)) for cost in dict.fromkeys(costs) if cost]


def awaits_price(facts: Facts) -> bool:
    """Its printed cost says nothing of the turn that it is cast on."""
    return bool(facts.cost) and facts.reduces and not facts.pays


def weights_of(spells: Iterable[Spell]) -> Weights:
    weights: Weights = Counter()
    for spell in spells:
        weights[spell.payment] += spell.copies
    return weights


def casting(
    deck: ManaDeck, weights: Weights, method: Method, preview: Preview[Casting]
) -> Steps[Casting]:
    """`preview` makes the partial reply for a simulation as it stands."""
    base = mana_base(deck.cards)
    reason = next(filter(None, (obstacle(deck, base, payment) for payment in weights)), None)
    if method.name != "simulate" and not reason:
        try:
            return (yield from _within(_counted(deck, weights), STEPS_ALLOWED[method.name]))
        except TooLargeError:
            reason = f"so many kinds of land within its limit of {STEPS_ALLOWED['exact']:,} steps"
    if method.name == "exact":
        raise InputError("method", f"An exact count cannot follow {reason}. Let it simulate.")
    return (yield from simulate(deck, weights, method.trials or TRIALS, method.seed, preview))


def _within(steps: Steps[Casting], allowed: int) -> Steps[Casting]:
    taken = itertools.count(1)

    def checked(_: Progress) -> Progress:
        if next(taken) > allowed:
            raise TooLargeError
        return Progress(0)

    return relay(steps, checked)


def _counted(deck: ManaDeck, weights: Weights) -> Steps[Casting]:
    base = mana_base(deck.cards)
    bases = {swap: swapped(deck, swap) for swap in candidates(deck, weights)}
    outcomes = {}
    average = Fraction()
    gains = dict.fromkeys(bases, Fraction())
    for payment, copies in weights.items():
        outcome = outcomes[payment] = yield from count(deck, base, payment)
        each_game = Fraction(copies, weights.total() * outcome.games)
        average += outcome.paid * each_game
        # Many swaps are alike to one cost.
        paid = {frozenset(kinds_for(base, payment.ways[0]).items()): outcome.paid}
        for swap, changed in bases.items():
            kinds = kinds_for(changed, payment.ways[0])
            if obstacle(deck, changed, payment):
                gains.pop(swap, None)
            elif swap in gains:
                if (key := frozenset(kinds.items())) not in paid:
                    paid[key] = yield from paying_games(deck, kinds, payment)
                gains[swap] += (paid[key] - outcome.paid) * each_game
    return Casting(outcomes, Figure(average), best({swap: Figure(n) for swap, n in gains.items()}))
