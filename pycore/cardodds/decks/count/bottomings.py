"""What opening hands are worth when the best cards go under."""

from collections.abc import Collection, Iterable, Sequence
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


class Keeps:
    """The starts that each hand can leave, for each number of cards that may go `under`.

    Each start has a place, and a hand's `choices` are those places.
    """

    def __init__(self, model: CompiledQuestion) -> None:
        model.states.most = MOST_STATES
        mulligan = model.question.mulligan
        redeals = mulligan.redeals(model.question.hand)
        self.model = model
        self.under = range(mulligan.under(redeals[0]), mulligan.under(redeals[-1]) + 1)
        self.places: dict[Start, int] = {}
        self.choices: dict[Hand, list[list[int]]] = {}
        self._parts: dict[Hand, ByUnder] = {(): [[(model.goal, ())], *[[]] * self.under[-1]]}
        # Without maximums or effects, no bottoming beats one that loses nothing.
        self._more_is_better = not (
            model.effects or any(w.limited for w in model.goal.alternatives)
        )

    def add(self, hand: Hand) -> Work[None]:
        by_under = yield from self._bottomings(hand)
        [whole] = by_under[0]
        choices = [
            [whole] if self._more_is_better and whole in by_under[count] else by_under[count]
            for count in self.under
        ]
        place_of = {}
        for wants, under in {option: None for options in choices for option in options}:
            start = start_of(self.model, wants, hand, under)
            place_of[wants, under] = self.places.setdefault(start, len(self.places))
            yield 2
        self.choices[hand] = [[place_of[option] for option in options] for options in choices]

    def _bottomings(self, hand: Hand) -> Work[ByUnder]:
        """Those of the hand less its last card, with that card staying or going under."""
        if hand in self._parts:
            return self._parts[hand]
        card, fewer = hand[-1], (yield from self._bottomings(hand[:-1]))
        tracked = (card,) if self.model.effects else ()
        by_under: ByUnder = []
        for count, options in enumerate(fewer):
            found = {(wants.after[card], under): None for wants, under in options}
            if count:
                found |= {(wants, under + tracked): None for wants, under in fewer[count - 1]}
            by_under.append(found)
            yield 1 + len(found) // 2
        if len(hand) < self.model.question.hand:
            self._parts[hand] = by_under
        return by_under


class LastKeeps:
    """Keeps take most of the work, and decks that differ only in their copies have the same."""

    _last: tuple[object, Keeps] | None = None

    def of(self, model: CompiledQuestion) -> Keeps:
        key = model.question._replace(cards=(), deck=0), model.kinds, model.held
        # Effects and deadlines are followed card by card, from starts that this deck can deal.
        if model.effects or model.deadlines or not self._last or self._last[0] != key:
            self._last = key, Keeps(model)
        return self._last[1]


def best_chances(
    model: CompiledQuestion,
    hands: Sequence[Hand],
    draws: Collection[int],
    until: float,
    keeps: Keeps | None = None,
) -> Work[Worths]:
    """Each hand's chance of the goal at its best, or the first few's once `until` is spent."""
    waiting, lots = iter(hands), []
    while lot := (yield from _one_lot(model, waiting, keeps or Keeps(model), draws)):
        lots.append(lot)
        if model.meter.spent > until:
            break
        model, keeps = (yield from compiled(model.question, model.meter)), None
    return {key: _joined([lot[key] for lot in lots]) for key in lots[0]}


def _joined(parts: list[Chances]) -> Chances:
    if len(parts) == 1:
        return parts[0]
    total = lcm(*(part.total for part in parts))
    return Chances([n * (total // part.total) for part in parts for n in part.ways], total)


def _one_lot(
    model: CompiledQuestion, hands: Iterable[Hand], keeps: Keeps, draws: Collection[int]
) -> Work[Worths]:
    choices = []
    for hand in hands:
        if new := hand not in keeps.choices:
            yield from keeps.add(hand)
        choices.append(keeps.choices[hand])
        if new and len(keeps.places) + len(keeps.model.states) > LOT:
            break
    if not choices:
        return {}
    best = {}
    for drawn, chances in (yield from chances_from(model, list(keeps.places), draws)).items():
        for count, some in zip(keeps.under, zip(*choices)):
            best[count, drawn] = Chances((yield from _highest(chances.ways, some)), chances.total)
    return best


def _highest(ways: list[int], choices: Sequence[list[int]]) -> Work[list[int]]:
    return in_batches(
        lambda some: [ways[c[0]] if len(c) == 1 else max(map(ways.__getitem__, c)) for c in some],
        choices,
    )
