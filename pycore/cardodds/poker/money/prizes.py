"""What the stacks that a hand leaves are worth in a tournament."""

from collections.abc import Iterable, Sequence

from ...errors import InputError
from ...steps import Progress, Steps, as_part
from ..hand.pots import Pots, Result
from . import icm

MOST_WORK = 4 * icm.MOST_WORK  # for all the ways that one hand can end
WORK_OF_AN_ENDING = 300  # besides its count: settling the pots, and listing the places

# Each player's stack after a hand, and the stakes, which rank those who went out in it.
Ending = tuple[tuple[float, ...], tuple[float, ...]]


class Tournament:
    """`stacks` are from before the hand: its players' first, and then everyone else's."""

    def __init__(self, stacks: Sequence[float], prizes: Sequence[float]) -> None:
        self.stacks, self.prizes = stacks, prizes
        self._values: dict[Ending, list[float]] = {}

    @property
    def span(self) -> float:
        """No two results differ by more than this."""
        return max(self.prizes)

    def ending(self, pots: Pots[float], result: Result) -> Ending:
        players = zip(self.stacks, pots.stakes, pots.paid(result))
        stacks = [stack - stake + paid for stack, stake, paid in players]
        return (*stacks, *self.stacks[len(stacks) :]), pots.stakes

    def prepare(self, endings: Iterable[Ending]) -> Steps[None]:
        """Works out some endings, so that `values` can give them at once."""
        new: set[Ending] = set()
        each = icm.work(len(self.stacks), len(self.prizes)) + WORK_OF_AN_ENDING
        for ending in endings:
            if ending not in self._values:
                new.add(ending)
            if (len(self._values) + len(new)) * each > MOST_WORK:
                raise InputError(
                    "prizes",
                    f"With {len(self.stacks)} stacks and {len(self.prizes)} prizes, the limit is "
                    f"{MOST_WORK // each:,} ways for the hand to end, and this hand has more. "
                    "Give fewer prizes, or fewer players in the hand.",
                )
            yield Progress(0)
        for done, (stacks, stakes) in enumerate(new):
            counting = icm.values(stacks, self.prizes, stakes)
            share = done / len(new), (done + 1) / len(new)
            self._values[stacks, stakes] = yield from as_part(counting, *share)
            yield Progress(share[1])

    def values(self, pots: Pots[float], result: Result) -> list[float]:
        """Each player's mean prize after a hand whose ending has been prepared."""
        return self._values[self.ending(pots, result)]
