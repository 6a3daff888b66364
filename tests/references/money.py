"""Chips and prizes the slow, obvious way. It shares no code with `poker/money`."""

from functools import cache
from itertools import pairwise, permutations
from math import comb

from cardodds.poker.cards import class_name
from cardodds.poker.data import matchups


def icm(stacks, prizes, lost=()):
    """Goes through every finishing order. Of those who are out, who `lost` more is higher."""
    alive = [player for player, stack in enumerate(stacks) if stack > 1e-9]
    out = [player for player in range(len(stacks)) if player not in alive]
    loss = dict.fromkeys(out, 0) | dict(enumerate(lost))
    tails = [t for t in permutations(out) if all(loss[a] >= loss[b] for a, b in pairwise(t))]
    values = [0.0] * len(stacks)
    for order in permutations(alive):
        chance = 1.0
        for place, player in enumerate(order):
            chance *= stacks[player] / sum(stacks[other] for other in order[place:])
        for tail in tails:
            for player, prize in zip(order + tail, prizes):
                values[player] += chance * prize / len(tails)
    return values


@cache
def classes():
    """Each class's name and chance, and its chances of beating, tying and losing to each class."""
    every_deal, found = comb(50, 2) * matchups.RUNOUTS, {}
    names = [class_name(next(iter(kind))) for kind in matchups.classes()]
    for index, kind in enumerate(matchups.classes()):
        rows = zip(names, *matchups.row_by_class(index))
        against = {
            name: (wins / every_deal, ties / every_deal, (deals - wins - ties) / every_deal)
            for name, deals, wins, ties in rows
        }
        found[names[index]] = len(kind) / comb(52, 2), against
    return found


class PushFold:
    """A profile maps (seat, shover or None) to how often each class plays."""

    def __init__(self, stacks, blinds, ante=0, big_blind_ante=0, prizes=()):
        self.stacks, self.prizes, self.dead = stacks, prizes, big_blind_ante
        self.live = [*stacks[:-1], stacks[-1] - big_blind_ante]
        self.posted = [ante + blind for blind in [0] * (len(stacks) - 2) + blinds]
        self.gains = cache(self.gains)

    def gains(self, shover, caller=None, share=1):
        paid = list(self.posted)
        if caller is not None:
            paid[shover] = paid[caller] = min(self.live[shover], self.live[caller])
        after = [stack - stake for stack, stake in zip(self.live, paid)]
        after[shover] += share * (sum(paid) + self.dead)
        after[caller or 0] += (1 - share) * (sum(paid) + self.dead)
        if not self.prizes:
            return [now - before for now, before in zip(after, self.stacks)]
        return [a - b for a, b in zip(icm(after, self.prizes), icm(self.stacks, self.prizes))]

    def shoved(self, profile, seat, shover, hand, caller):
        """A seat's gain when a shove with a hand has come round to `caller`."""
        if caller == len(self.stacks):
            return self.gains(shover)[seat]
        won, tied, lost = (self.gains(shover, caller, share)[seat] for share in (1, 0.5, 0))
        later, total = self.shoved(profile, seat, shover, hand, caller + 1), 0.0
        for other, (win, tie, lose) in classes()[hand][1].items():
            calls = profile[caller, shover][other]
            total += calls * (win * won + tie * tied + lose * lost)
            total += (1 - calls) * (win + tie + lose) * later
        return total

    def value(self, profile, seat, first=0):
        """A seat's gain when all have folded to `first`."""
        if first == len(self.stacks) - 1:
            return self.gains(first)[seat]
        folded, total = self.value(profile, seat, first + 1), 0.0
        for hand, (chance, _) in classes().items():
            shoves = profile[first, None][hand]
            shoved = shoves and self.shoved(profile, seat, first, hand, first + 1)
            total += chance * (shoves * shoved + (1 - shoves) * folded)
        return total

    def best_calls(self, profile, seat, shover):
        gains = dict.fromkeys(classes(), 0.0)
        won, tied, lost = (self.gains(shover, seat, share)[seat] for share in (1, 0.5, 0))
        for hand, (chance, against) in classes().items():
            reach = chance * profile[shover, None][hand]
            for earlier in range(shover + 1, seat):
                reach *= 1 - sum(sum(against[c]) * profile[earlier, shover][c] for c in against)
            folded = reach and self.shoved(profile, seat, shover, hand, seat + 1)
            for ours, (win, tie, lose) in against.items():
                called = win * won + tie * tied + lose * lost
                gains[ours] += reach * (called - (win + tie + lose) * folded)
        return {hand: float(gain > 0) for hand, gain in gains.items()}

    def regret(self, profile, seat):
        """What a seat adds by answering the others' play as well as it can."""
        best = {(seat, shover): self.best_calls(profile, seat, shover) for shover in range(seat)}
        if seat < len(self.stacks) - 1:
            folded = self.value(profile, seat, seat + 1)
            best[seat, None] = {
                hand: float(self.shoved(profile, seat, seat, hand, seat + 1) > folded)
                for hand in classes()
            }
        return self.value(profile | best, seat) - self.value(profile, seat)
