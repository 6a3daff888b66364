"""Keeps from a verdict the gains that a room's real rake could turn into losses.

A history gives only what one pot paid, and a play is valued with the least terms that fit that.
"""

from dataclasses import replace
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
    gain: float
    fold: float = 0  # the chance that a shove wins at once

    def harsher(self, gain: float) -> Rake | None:
        """Terms that fit the history, and under which a hand with this gain would lose."""
        setting = self.before.setting
        rakes = setting.rake.harshest() if gain > 0 and not setting.prizes else ()
        return next((rake for rake in rakes if gain < self._extra(gain, rake)), None)

    def _extra(self, gain: float, rake: Rake) -> float:
        """The player's mean part of what these terms take beyond the least."""
        least, seat = self.before.setting.rake, self.seat
        cost = self.showdown.players[seat].paid - self.before.players[seat].paid
        at_showdown, stolen = gain + (1 - self.fold) * cost, 0.0
        if self.fold:
            shoved = self.before.after("raise", self.showdown.players[seat].bet, seat)
            won = shoved.after("fold", seat=1 - seat)
            at_showdown -= self.fold * (self._prize(won, least) - cost)
            stolen = self.fold * (self._prize(won, least) - self._prize(won, rake))
        kept = self._prize(self.showdown, rake) / self._prize(self.showdown, least)
        return stolen + at_showdown * (1 - kept)

    def _prize(self, end: Hand[float], rake: Rake) -> float:
        """All that the player can take back."""
        pots = _raked(end, rake).pots()
        return pots.at_stake(self.seat) + pots.returned[self.seat]

    def wanted(self, hands: ByHand | None, currency: str) -> str | None:
        """Why there is no verdict, if none of the player's hands can have one."""
        gains = (hand.gain.mean for hand in hands.hands.values()) if hands else ()
        if not (rake := self.harsher(self.gain)) or not all(map(self.harsher, gains)):
            return None
        gain, least, most = (
            f"{currency}{amount:,.{4 if 0 < amount < 0.01 else 2}f}"
            for amount in (
                self.gain,
                self.showdown.pots().rake,
                _raked(self.showdown, rake).pots().rake,
            )
        )
        return (
            f"The history gives only the rake that it paid. This {self.name} gains {gain} if a "
            f"showdown pays {least}, but loses if it pays {most}. Give your room's rake and cap "
            "for a verdict."
        )

    def sure(self, hands: ByHand | None) -> ByHand | None:
        """The same, with the hands that could lose marked as too close to tell."""
        if not hands:
            return None
        close = [hand for hand in hands.gaining if self.harsher(hands.hands[hand].gain.mean)]
        return hands._replace(verdicts={**hands.verdicts, **dict.fromkeys(close, "unclear")})


def _raked(hand: Hand[float], rake: Rake) -> Hand[float]:
    twin = hand.copy()
    twin.setting = replace(hand.setting, rake=rake)
    return twin
