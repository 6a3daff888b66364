"""What opening hands are worth when the best cards go under."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from math import lcm

from ..meter import Work, in_batches
from ..model.compiled import CompiledQuestion, compiled
from ..model.goal_states import GoalState
from ..model.kinds import Hand
from .chances import chances_from
from .starts import Chances, Start, start_of

# The goal's state after the cards that stay, and the cards put under if an effect could care.
Bottoming = tuple[GoalState, Hand]
ByUnder = list[Collection[Bottoming]]  # for no cards under, one, two…
Worths = dict[tuple[int, int], Chances]  # of each hand, by the number of cards under and of draws

# These bound the memory: hands are valued in lots, and each lot forgets the last one's states.
LOT = 20_000  # starts and states
MOST_STATES = 80_000


def best_chances(
    model: CompiledQuestion, hands: Sequence[Hand], draws: Collection[int], until: float
) -> Work[Worths]:
    """Each hand's chance of the goal at its best, or the first few's once `until` is spent."""
    waiting, mulligan, lots = iter(hands), model.question.mulligan, []
    redeals = mulligan.redeals(model.question.hand)
    under = range(mulligan.under(redeals[0]), mulligan.under(redeals[-1]) + 1)
    while lot := (yield from _one_lot(model, waiting, under, draws)):
        lots.append(lot)
        if model.meter.spent > until:
            break
        model = yield from compiled(model.question, model.meter)
    return {key: _joined([lot[key] for lot in lots]) for key in lots[0]}


def _joined(parts: list[Chances]) -> Chances:
    total = lcm(*(part.total for part in parts))
    return Chances([n * (total // part.total) for part in parts for n in part.ways], total)


def _one_lot(
    model: CompiledQuestion, hands: Iterable[Hand], under: range, draws: Collection[int]
) -> Work[Worths]:
    model.states.most = MOST_STATES
    known: dict[Hand, ByUnder] = {(): [[(model.goal, ())], *([] for _ in range(under[-1]))]}
    # Without maximums or effects, no bottoming beats one that loses nothing.
    more_is_better = not model.effects and not any(way.limited for way in model.goal.alternatives)
    places: dict[Start, int] = {}
    choices: Mapping[int, list[list[int]]] = {count: [] for count in under}
    for hand in hands:
        by_under = yield from _bottomings(model, hand, known)
        [whole] = by_under[0]
        place_of: dict[Bottoming, int] = {}
        for count in under:
            options = [whole] if more_is_better and whole in by_under[count] else by_under[count]
            for option in options:
                if option not in place_of:
                    start = start_of(model, option[0], hand, option[1])
                    place_of[option] = places.setdefault(start, len(places))
                    yield 2
            choices[count].append([place_of[option] for option in options])
        if len(places) + len(model.states) > LOT:
            break
    if not places:
        return {}
    best = {}
    for drawn, chances in (yield from chances_from(model, list(places), draws)).items():
        for count in under:
            ways = yield from _highest(chances.ways, choices[count])
            best[count, drawn] = Chances(ways, chances.total)
    return best


def _bottomings(model: CompiledQuestion, hand: Hand, known: dict[Hand, ByUnder]) -> Work[ByUnder]:
    """Those of the hand less its last card, with that card staying or going under."""
    if hand in known:
        return known[hand]
    card, fewer = hand[-1], (yield from _bottomings(model, hand[:-1], known))
    tracked = (card,) if model.effects else ()
    by_under: ByUnder = []
    for count, options in enumerate(fewer):
        found = {(wants.after[card], under): None for wants, under in options}
        if count:
            found |= {(wants, under + tracked): None for wants, under in fewer[count - 1]}
        by_under.append(found)
        yield 1 + len(found) // 2
    if len(hand) < model.question.hand:
        known[hand] = by_under
    return by_under


def _highest(ways: list[int], choices: list[list[int]]) -> Work[list[int]]:
    return in_batches(lambda some: [max(map(ways.__getitem__, c)) for c in some], choices)
