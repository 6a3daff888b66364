"""Casting by dealt games."""

from random import Random

from ...planes.logic import any_of, without
from ...steps import Progress, Steps, as_part
from ..results import Preview
from .deal import GAMES_AT_ONCE, deal
from .play import Played, play
from .question import Casting, ManaDeck, Outcome, Weights
from .sources import mana_base
from .sums import Sums, weighted_sum
from .swap_trials import try_swaps
from .swaps import best

TABLE_SHARE = 0.3  # of the work


def simulate(
    deck: ManaDeck, weights: Weights, trials: int, seed: int, preview: Preview[Casting]
) -> Steps[Casting]:
    base, random, spells = mana_base(deck.cards), Random(seed), weights.total()
    outcomes = {payment: Outcome() for payment in weights}
    paid = Sums()
    while games := min(GAMES_AT_ONCE, trials - paid.games):
        done = TABLE_SHARE * paid.games / trials
        dealt = yield from as_part(deal(deck, base, games, random), done, done)
        played = yield from as_part(play(deck, base, dealt, weights), done, done)
        for payment, outcome in outcomes.items():
            _record(outcome, played[payment], games)
        yield Progress(done)
        paid.add(
            weighted_sum(((played[p].paid, n) for p, n in weights.items()), spells), dealt.lanes
        )
        casting = Casting(outcomes, paid.estimate(spells), None, paid.games)
        yield Progress(TABLE_SHARE * paid.games / trials, preview(casting))
    gains = yield from as_part(try_swaps(deck, weights, random), TABLE_SHARE, 1)
    return casting._replace(swaps=best(gains))


def _record(outcome: Outcome, played: Played, games: int) -> None:
    outcome.games += games
    outcome.paid += played.paid.bit_count()
    outcome.with_lands += played.with_lands.bit_count()
    outcome.paid_with_lands += (played.paid & played.with_lands).bit_count()
    lost = without(played.with_lands, played.paid)
    outcome.otherwise += without(lost, any_of(played.short.values())).bit_count()
    outcome.short.update({pip: short.bit_count() for pip, short in played.short.items()})
