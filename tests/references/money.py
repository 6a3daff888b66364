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
        hand, against = next(iter(kind)), {}
        for name, others in zip(names, matchups.classes()):
            met = [matchups.one(hand, other) for other in others if not hand & other]
            deals, (wins, ties) = len(met) * matchups.RUNOUTS, map(sum, zip(*met))
            against[name] = wins / every_deal, ties / every_deal, (deals - wins - ties) / every_deal
        found[names[index]] = len(kind) / comb(52, 2), against
    return found


class HeadsUp:
    def __init__(self, stacks, blinds, ante=0, big_blind_ante=0, prizes=(), others=(), rake=None):
        def worth(moved, paid=(0, 0)):
            """When so many chips go to the small blind, and each seat pays so much rake."""
            after = [stacks[0] + moved - paid[0], stacks[1] - moved - paid[1]]
            return icm([*after, *others], prizes)[:2] if prizes else after

        def gains(*ending):
            return [now - before for now, before in zip(worth(*ending), worth(0))]

        stake = min(stacks[0], stacks[1] - big_blind_ante)
        self.folded, self.stolen = (
            gains(-ante - blinds[0]),
            gains(ante + blinds[1] + big_blind_ante),
        )
        pot = 2 * stake + big_blind_ante
        cut = min(rake["share"] * pot, rake.get("cap", pot)) if rake else 0
        self.shown = [gains(won * pot - stake, (won * cut, cut - won * cut)) for won in (1, 0.5, 0)]

    def judge(self, shoves, calls):
        """Each seat's mean gain, and what it would add by its best play."""
        values, shoving, calling = [0.0, 0.0], {}, dict.fromkeys(calls, 0.0)
        for hand, (chance, against) in classes().items():
            shoved = [0.0, 0.0]
            for other, results in against.items():
                for seat in (0, 1):
                    called = sum(p * gains[seat] for p, gains in zip(results, self.shown))
                    stolen = sum(results) * self.stolen[seat]
                    shoved[seat] += stolen + calls[other] * (called - stolen)
                calling[other] += chance * shoves[hand] * (called - stolen)
            shoving[hand] = chance * (shoved[0] - self.folded[0])
            for seat, folded in enumerate(self.folded):
                values[seat] += chance * (folded + shoves[hand] * (shoved[seat] - folded))
        choices = (shoving, shoves), (calling, calls)
        return values, [sum(g * ((g > 0) - play[h]) for h, g in by.items()) for by, play in choices]
