"""One decision between playing and folding, learned for every class of hand."""

from math import sqrt

from .table import CHANCES, ByClass

FIRST_PLAY = 0.3
STRIDE = 0.25
# Old changes fade quickly at first and then ever more slowly, so that the steps settle.
FADING, HEAD_START = 6, 30
TINY = 1e-100


class Choice:
    """Climbs each class's gain, looking one round ahead (optimistic gradient ascent).

    A class's step is measured by how much its own gain has been changing. So a close hand moves
    as quickly as a clear one, and the unit of the gains does not matter.
    """

    def __init__(self) -> None:
        self.play: ByClass = [FIRST_PLAY] * len(CHANCES)
        # Of playing over folding, times the chance that a player with that class must decide.
        self.gains: ByClass = [0.0] * len(CHANCES)
        self._earlier: ByClass = self.gains
        self._rounds = 0
        self._unrest: ByClass = [0.0] * len(CHANCES)

    def learn(self) -> None:
        kept = 1 - FADING / (self._rounds + HEAD_START)
        changes = [gain - earlier for gain, earlier in zip(self.gains, self._earlier)]
        self._unrest = [kept * old + new * new for old, new in zip(self._unrest, changes)]
        moved = [
            play + STRIDE * (gain + change) / sqrt(unrest + TINY)
            for play, gain, change, unrest in zip(self.play, self.gains, changes, self._unrest)
        ]
        self.play = [0.0 if play <= 0 else 1.0 if play >= 1 else play for play in moved]
        self._earlier, self._rounds = self.gains, self._rounds + 1
