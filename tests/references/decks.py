"""Deck odds the slow, obvious way: every hand of actual cards, and every draw after it."""

from collections import defaultdict
from fractions import Fraction
from functools import cache
from itertools import combinations, permutations, product

from cardodds.api import keys_of
from cardodds.asks.decks.read_question import read_question
from cardodds.decks.meter import Meter
from cardodds.decks.model.compiled import compiled
from cardodds.decks.policy.bottoming import FixedRule, Need
from cardodds.decks.simulate.dealer import Dealer
from cardodds.decks.simulate.game import successes
from cardodds.fields import Fields
from cardodds.steps import finish


def done(work):
    return finish(Meter().run(work))


def model_of(request, choice=None):
    question = finish(read_question(Fields(request, ("ask", *keys_of("deck")))))
    return done(compiled(question._replace(choice=choice), Meter()))


def mean(values):
    values = list(values)
    return Fraction(sum(values), len(values))


class BruteForce:
    """A request without effects. A card is its place in the unshuffled deck."""

    def __init__(self, request):
        self.request = request
        cards = request["cards"]
        self.entry = [index for index, card in enumerate(cards) for _ in range(card["copies"])]
        self.entry += [len(cards)] * (request["deck"] - len(self.entry))
        tags = [*({card["name"], *card.get("tags", [])} for card in cards), set()]
        self.tags = [tags[index] for index in self.entry]
        self.deck = frozenset(range(request["deck"]))
        self.mulligan = request.get("mulligan", {"rule": "none"})
        self.model = model_of(request)
        self.rule = FixedRule(self.model)
        self.wins = cache(lambda cards: self.meets(cards, request["goal"]))

    def meets(self, cards, goal):
        return any(self.meets_all(cards, conditions) for conditions in goal)

    def meets_all(self, cards, conditions):
        for condition in conditions:
            count = sum(condition["tag"] in self.tags[card] for card in cards)
            if not condition.get("min", 0) <= count <= condition.get("max", count):
                return False
        counting = self.request.get("counting", "shared")
        apart = [c for c in conditions if not self.is_umbrella(c["tag"], conditions)]
        slots = [c["tag"] for c in apart for _ in range(c.get("min", 0))]
        return counting == "shared" or any(
            all(tag in self.tags[card] for tag, card in zip(slots, chosen))
            for chosen in permutations(cards, len(slots))
        )

    def is_umbrella(self, tag, conditions):
        """Whether it asks for more cards than another condition, all of whose cards it has."""
        entries = [{card["name"], *card.get("tags", [])} for card in self.request["cards"]]
        most = max(c.get("min", 0) for c in conditions if c["tag"] == tag)
        return self.request.get("counting") == "auto" and any(
            0 < c.get("min", 0) < most and all(tag in tags for tags in entries if c["tag"] in tags)
            for c in conditions
            if c["tag"] != tag
        )

    def hands(self):
        return map(frozenset, combinations(self.deck, self.request["hand"]))

    def keepable(self, hand, redeals=0):
        free = redeals < self.mulligan.get("free", 0) and self.mulligan.get("keep_free")
        return self.meets(hand, free or self.mulligan["keep"])

    def ranked(self, hand, leaving):
        """The product's order of need, applied to one whole hand."""
        cards = sorted(hand)
        kinds = [[*self.model.kinds, 0][self.entry[card]] for card in cards]
        return [(need, cards[index]) for need, index in done(self.rule.rank(kinds, leaving))]

    def bottom_by_need(self, hand, count):
        return frozenset(card for _, card in self.ranked(hand, count)[: len(hand) - count])

    def bottom_at_best(self, hand, count):
        choices = map(frozenset, combinations(hand, len(hand) - count))
        return max(choices, key=lambda kept: self.chance_from(kept, self.deck - hand))

    def starts(self, bottom=None):
        """Each hand kept and library left, with its chance."""
        hands, rule = list(self.hands()), self.mulligan["rule"]
        if rule == "redraw":
            hands = list(filter(self.keepable, hands))
        if rule == "london":
            yield from self.london(hands, bottom or self.bottom_by_need)
            return
        for hand in hands:
            results, under = [hand], set()
            undealt = self.deck - hand
            if rule == "replace":
                kept = {card for need, card in self.ranked(hand, len(hand)) if need == Need.NEEDED}
                new = combinations(undealt, len(hand) - len(kept))
                results = [frozenset([*kept, *cards]) for cards in new]
            elif rule == "recycle":
                spare = [card for need, card in self.ranked(hand, 2) if need >= Need.SPARE]
                under = set(spare[-2:])
                results = [(hand - under).union(new) for new in combinations(undealt, len(under))]
            elif rule == "swap" and not self.keepable(hand):
                fitting = [card for card in undealt if self.keepable({card})]
                results = [hand - {out} | {card} for out in hand for card in fitting] or results
            for result in results:
                yield result, self.deck - result - under, Fraction(1, len(hands) * len(results))

    def london(self, hands, bottom, taken=0):
        free, reached = self.mulligan["free"], Fraction(1)
        last = free + self.request["hand"] - self.mulligan["floor"]
        for redeals in range(taken, last + 1):
            kept = [hand for hand in hands if redeals == last or self.keepable(hand, redeals)]
            for hand in kept:
                yield bottom(hand, max(0, redeals - free)), self.deck - hand, reached / len(hands)
            reached *= 1 - Fraction(len(kept), len(hands))

    def chance_from(self, hand, library):
        draws = combinations(library, self.request.get("draws", 0))
        return mean(self.wins(hand.union(drawn)) for drawn in draws)

    def probability(self, bottom=None):
        weights = defaultdict(Fraction)
        for hand, library, chance in self.starts(bottom):
            weights[hand, library] += chance
        return sum(chance * self.chance_from(*start) for start, chance in weights.items())

    def expected_hand_size(self):
        return sum(len(hand) * chance for hand, _, chance in self.starts())

    def prized(self, index):
        chances = defaultdict(Fraction)
        for _, library, chance in self.starts():
            piles = list(combinations(library, self.request["prizes"]))
            for pile in piles:
                chances[sum(self.entry[card] == index for card in pile)] += chance / len(piles)
        return chances


class EveryShuffle:
    """Stands in for a random generator, and makes each possible run of choices in turn."""

    def __init__(self):
        self.choices, self.place, self.ways = [], 0, 1

    def random(self):
        return self

    def __mul__(self, options):
        if self.place == len(self.choices):
            self.choices.append([0, options])
        self.place, self.ways = self.place + 1, self.ways * options
        return self.choices[self.place - 1][0]

    def advance(self):
        self.place, self.ways = 0, 1
        while self.choices and self.choices[-1][0] + 1 == self.choices[-1][1]:
            self.choices.pop()
        if self.choices:
            self.choices[-1][0] += 1
        return bool(self.choices)


def played_out(request, choice=None):
    """The chance of the goal over every game that the simulation could possibly deal."""
    shuffles, wins = EveryShuffle(), defaultdict(int)
    dealer = Dealer(model_of(request, choice), shuffles)
    while True:
        won = done(successes(dealer, done(dealer.open()), [request.get("draws", 0)]))
        wins[shuffles.ways] += len(won)
        if not shuffles.advance():
            return sum(Fraction(count, ways) for ways, count in wins.items())


class EveryOrder(BruteForce):
    """Deadlines, and London mulligans played at best, over every order of the draws."""

    def __init__(self, request):
        super().__init__(request)
        self.draws = request.get("draws", 0)
        self.deadlines = [c.get("by", self.draws) for way in request["goal"] for c in way]
        self.worth = cache(self._worth)

    def in_time(self, hand, drawn, conditions):
        """With `distinct` each slot takes a card, but a tag's deadlines share their slots."""
        slots, asked = [], defaultdict(int)
        for condition in sorted(conditions, key=lambda c: c.get("by", self.draws)):
            tag, least = condition["tag"], condition.get("min", 0)
            held = [*hand, *drawn[: condition.get("by", self.draws)]]
            fitting = [card for card in held if tag in self.tags[card]]
            if not least <= len(fitting) <= condition.get("max", len(fitting)):
                return False
            slots += [fitting] * (least - asked[tag]) * (not self.is_umbrella(tag, conditions))
            asked[tag] = max(asked[tag], least)
        return self.request.get("counting", "shared") == "shared" or any(
            len(set(chosen)) == len(slots) for chosen in product(*slots)
        )

    def chance_from(self, hand, library):
        return mean(
            any(self.in_time(hand, drawn, way) for way in self.request["goal"])
            for drawn in permutations(library, max(self.draws, *self.deadlines))
        )

    def _worth(self, hand, under):
        choices = combinations(hand, len(hand) - under)
        return max(self.chance_from(kept, self.deck - hand) for kept in choices)

    def at_best(self, taken=0):
        """The chance before seeing the hand dealt after so many mulligans; None past the floor."""
        under = max(0, taken - self.mulligan["free"])
        if self.request["hand"] - under < self.mulligan["floor"]:
            return None
        otherwise = self.at_best(taken + 1)

        def played(hand):
            worth = self.worth(hand, under)
            if otherwise is None or self.mulligan["keep"] == "best":
                return max(worth, otherwise or 0)
            return worth if self.keepable(hand, taken) else otherwise

        return mean(map(played, self.hands()))
