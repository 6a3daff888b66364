"""An Omaha range as a tree of rules, each of which picks out lanes."""

from collections.abc import Callable, Sequence

from ....planes.logic import Plane, Planes, all_of, any_of
from ...cards import CardSet
from .matching import Plan


class Hands:
    """A hand in each lane, with room for the planes that several rules share."""

    def __init__(self, held: Planes, full: Plane, first: int = 0) -> None:
        self.held, self.full = held, full
        # Where lane 0 stands among all four-card hands. Only a percent range needs to know.
        self.first = first
        self.matched: dict[int, Plane] = {}
        self.classes: dict[CardSet, dict[str, Plane]] = {}  # by board


Rule = Callable[[Hands], Plane]


def matching(plan: Plan) -> Rule:
    def rule(hands: Hands) -> Plane:
        if id(plan) not in hands.matched:
            hands.matched[id(plan)] = plan.run(hands.held, hands.full)
        return hands.matched[id(plan)]

    return rule


def any_rule(rules: Sequence[Rule]) -> Rule:
    return rules[0] if len(rules) == 1 else lambda hands: any_of(rule(hands) for rule in rules)


def all_rules(rules: Sequence[Rule]) -> Rule:
    if len(rules) == 1:
        return rules[0]
    return lambda hands: all_of((rule(hands) for rule in rules), hands.full)


def opposite(rule: Rule) -> Rule:
    return lambda hands: hands.full ^ rule(hands)
