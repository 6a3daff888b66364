"""Keeps from a verdict the gains that a room's real rake could turn into losses.

A history gives only what one pot paid, and a play is valued with the least terms that fit that.
"""

from typing import NamedTuple

from ...poker.hand.hand import Hand
from ...poker.hand.pots import Rake
from ...poker.money.by_hand import ByHand


class Play(NamedTuple):
    """A call or a shove, in chips."""

    name: str
    seat: int
    before: Hand[float]
    showdown: Hand[float]
    gain: float = 0
    fold: float = 0  # the chance that a shove wins at once

    def doubt(self) -> tuple[float, Rake]:
        """The largest gain that the room's real terms could cancel, and those terms."""
        setting = self.before.setting
        rakes = [] if setting.prizes else setting.rake.harshest()
        return max(((self._cancelled(rake), rake) for rake in rakes), default=(0, setting.rake))

    def _cancelled(self, rake: Rake) -> float:
        """The gain at the least terms that would be 0 at these."""
        least, seat = self.before.setting.rake, self.seat
        kept = self._prize(self.showdown, rake) / self._prize(self.showdown, least)
        cost = self.showdown.players[seat].paid - self.before.players[seat].paid
        if not self.fold:
            return cost / kept - cost
        shoved = self.before.after("raise", self.showdown.players[seat].bet, seat)
        won = shoved.after("fold", seat=1 - seat)
        needed = (cost - self.fold * self._prize(won, rake)) / kept  # from showdowns
        return needed + self.fold * self._prize(won, least) - cost

    def _prize(self, end: Hand[float], rake: Rake) -> float:
        """All that the player can take back."""
        pots = end.raked(rake).pots()
        return pots.at_stake(self.seat) + pots.returned[self.seat]

    def wanted(self, hands: ByHand | None, currency: str) -> str | None:
        """Why there is no verdict, if none of the player's hands can have one."""
        most, rake = self.doubt()
        gains = [hand.gain.mean for hand in hands.hands.values()] if hands else [self.gain]
        if not all(0 < gain < most for gain in gains):
            return None
        amounts = self.gain, self.showdown.pots().rake, self.showdown.raked(rake).pots().rake
        gain, paid, more = (f"{currency}{x:,.{4 if 0 < x < 0.01 else 2}f}" for x in amounts)
        return (
            f"The history gives only the rake that it paid. This {self.name} gains {gain} if a "
            f"showdown pays {paid}, but loses if it pays {more}. Give your room's rake and cap "
            "for a verdict."
        )

    def sure(self, hands: ByHand | None) -> ByHand | None:
        """The same, with the hands that could lose marked as too close to tell."""
        if not hands:
            return None
        most, _ = self.doubt()
        close = [hand for hand in hands.gaining if 0 < hands.hands[hand].gain.mean < most]
        return hands._replace(verdicts={**hands.verdicts, **dict.fromkeys(close, "unclear")})
