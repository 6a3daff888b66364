"""A heads-up hand from the flop on, played deal by deal, and the best response to a strategy.

It shares nothing with the solver: the betting, the rake and the prizes are written out again.
"""

from functools import cache
from math import inf

from references.money import icm
from references.poker import deck, high, split

STREETS = {3: "flop", 4: "turn", 5: "river"}


class Game:
    """`ranges` give each hand, as a pair of cards, its weight.

    `strategy(line)` gives the names of the actions, and how often each hand takes each.
    """

    def __init__(self, request, ranges, strategy):
        self.request, self.ranges, self.strategy = request, ranges, cache(strategy)
        self.game, self.pot = request.get("game", "holdem"), request["pot"]
        self.stacks = request.get("stacks") or [request["stack"]] * 2
        self.deck = set(deck(self.game)) - set(split(request.get("dead", "")))
        self.strength = cache(lambda hand, board: high(hand, board, self.game))
        self.icm = cache(icm)
        self.locks = {
            (tuple(k["line"]), hand): k["action"]
            for k in request.get("locks", [])
            for hand in map(split, k["hands"].split(","))
        }

    def worth(self, us, best):
        """A player's mean result, by their own strategy or by the best response."""
        board, theirs = split(self.request["board"]), self.ranges[1 - us]
        total = deals = 0
        for hand, weight in self.ranges[us].items():
            met = {other: w for other, w in theirs.items() if not set(other) & set(hand)}
            total += weight * self.street((us, hand, best), met, board, (), 0)
            deals += weight * sum(met.values())
        return total / deals - self.payoff(us, [0, 0], 0)

    def street(self, who, met, board, line, paid):
        if paid >= min(self.stacks[:2]) - 1e-9:
            return self.closed(who, met, board, line, paid)
        return self.choice(who, met, board, line, paid, [0, 0], 0)

    def closed(self, who, met, board, line, paid):
        us, hand, _ = who
        if len(board) == 5:
            ours = self.strength(hand, board)
            others = ((self.strength(other, board), w) for other, w in met.items())
            return sum(
                w * self.payoff(us, [paid] * 2, (ours > s) + (ours == s) / 2) for s, w in others
            )
        cards = self.deck - {*board, *hand}
        return sum(
            self.street(
                who,
                {h: w for h, w in met.items() if card not in h},
                (*board, card),
                (*line, card),
                paid,
            )
            for card in cards
        ) / (len(cards) - 2)

    def totals(self, street, player, paid, bets):
        sizes = self.request["sizes"].get(street, {})
        sizes = sizes[player] if isinstance(sizes, list) else sizes
        most, faced = min(self.stacks[:2]) - paid, max(bets)
        if faced >= most - 1e-9:
            return []
        called = self.pot + 2 * (paid + faced)
        shares = [inf if s == "allin" else s for s in sizes.get("raise" if faced else "bet", [])]
        return sorted({min(most, faced + max(s * called, faced - min(bets))) for s in shares})

    def choice(self, who, met, board, line, paid, bets, player):
        (us, hand, best), faced = who, max(bets)
        totals = self.totals(STREETS[len(board)], player, paid, bets)
        wanted = [("fold", 0), ("call", 0)] if faced else [("check", 0)]
        wanted += [("raise" if faced else "bet", total) for total in totals]
        names, _ = self.strategy(line)
        values = []
        for n, (name, (move, total)) in enumerate(zip(names, wanted, strict=True)):
            said, _, amount = name.partition(" ")
            assert said == move
            assert abs(float(amount or 0) - total) <= 1e-5 * total
            left = met if player == us else {h: w * self.mix(line, h)[n] for h, w in met.items()}
            after = who, left, board, (*line, name)
            if move == "fold":
                stake = paid + min(bets)
                values.append(sum(left.values()) * self.payoff(us, [stake] * 2, player != us))
            elif move == "call" or (move == "check" and player):
                values.append(self.closed(*after, paid + faced))
            else:
                now = [total if p == player else bets[p] for p in (0, 1)]
                values.append(self.choice(*after, paid, now, 1 - player))
        if player != us:
            return sum(values)
        if best and (line, hand) not in self.locks:
            return max(values)
        return sum(value * often for value, often in zip(values, self.mix(line, hand)))

    def mix(self, line, hand):
        names, mixes = self.strategy(line)
        locked = self.locks.get((line, hand))
        return [name == locked for name in names] if locked else mixes[hand]

    def payoff(self, us, stakes, share):
        pot, rake = self.pot + sum(stakes), self.request.get("rake", {})
        pot -= min(pot * rake.get("share", 0), rake.get("cap", inf))
        if "prizes" not in self.request:
            return share * pot - stakes[us]
        stacks = list(self.stacks)
        for player, part in (us, share), (1 - us, 1 - share):
            stacks[player] = round(stacks[player] + part * pot - stakes[player], 6)
        return float(self.icm(tuple(stacks), tuple(self.request["prizes"]))[us])
