"""A question turned into kinds of card and wants, which is all that counting and playing need."""

from collections.abc import Iterable
from itertools import combinations

from ..meter import Meter
from ..question.types import Alternative, Card, Effect, Goal, Question, tag_key
from .goal_states import AlternativeState, GoalStates
from .kinds import Hand, Kind, KindCounts, Memo, Tags, merged, single_tags, union, without


class CompiledQuestion:
    """`marked` tags are told apart throughout, whether or not the goal still wants them."""

    def __init__(self, question: Question, meter: Meter, marked: Iterable[str] = ()) -> None:
        self.question = question
        self.meter = meter
        self.book = GoalStates(meter)
        meter.spent += 2 * len(question.cards)
        fetched = [c.effect.fetch for c in question.cards if c.effect and c.effect.fetch]
        self.bits = _bits([*fetched, *marked], question.mulligan.keep, question.goal)
        self.fetchable = union(map(self.bit, fetched))
        self.effects: dict[Tags, Effect] = {}
        effect_bits = self._effect_bits()
        self.playable = union(self.effects)
        self.watched = self.fetchable | self.playable | union(map(self.bit, marked))
        self.kinds = [
            union(self.bits.get(tag, 0) for tag in card.tags) | effect_bits.get(card, 0)
            for card in question.cards
        ]
        cards = list(zip(self.kinds, question.cards, strict=True))
        self.deck = merged([(0, question.blanks), *((kind, c.unseen) for kind, c in cards)], -1)
        self.held: Hand = tuple(kind for kind, card in cards for _ in range(card.held))
        self.deck_as: Memo[Tags, KindCounts] = Memo(lambda tags: merged(self.deck, tags))
        self._places = Memo(self._places_of)
        plans = self._plans(question.goal)
        self.plans = [plan for plan in plans if self._has_cards_for(plan)] or plans  # to aim at
        self.goal = self.book.any_of(plans).after_all(self.held)
        self.keep = self.book.any_of(self._plans(question.mulligan.keep))

    def bit(self, tag: str) -> Tags:
        return self.bits[tag_key(tag)]

    def supply(self, tags: Tags, barred: Tags = 0) -> int:
        """How many cards have any of these tags, and none that is barred."""
        having, unusable = (union(self._places[t] for t in single_tags(s)) for s in (tags, barred))
        return (having & ~unusable).bit_count()

    def _places_of(self, tag: Tags) -> int:
        """A bit for each card of the deck, set if it has the tag."""
        places = 0
        for kind, copies in self.deck:
            places = places << copies | ((1 << copies) - 1 if kind & tag else 0)
        return places

    def library(self, dealt: Hand, tags: Tags) -> KindCounts:
        """The deck less the cards dealt, both told apart only by these tags."""
        return without(self.deck_as[tags], dealt)

    def meets_keep(self, card: Kind) -> bool:
        return self.keep.after[card].met

    def _has_cards_for(self, plan: AlternativeState) -> bool:
        needs = [(tags, n) for tags, n in plan.needs + plan.joint if tags.bit_count() == 1]
        return all(self.supply(tag, barred=plan.full) >= n for tag, n in needs)

    def _effect_bits(self) -> dict[Card, Tags]:
        """A bit for each different effect, lowest for the one played first."""
        cards = [(card.effect, card) for card in self.question.cards if card.effect]
        bits: dict[Card, Tags] = {}
        shared: dict[object, Tags] = {}
        for effect, card in sorted(cards, key=lambda pair: self._turn_to_play(*pair)):
            # A card that works once does not use up another card's turn.
            identity = card.name if effect.once else effect
            bits[card] = shared.setdefault(identity, 1 << len(self.bits) + len(shared))
            self.effects[bits[card]] = effect
        return bits

    def _turn_to_play(self, effect: Effect, card: Card) -> tuple[int, int, str]:
        """Draws go first, so that choices see more; banishing last, as it may lose a target."""
        if effect.fetch:
            key = tag_key(effect.fetch)
            return 2, sum(key in other.tags for other in self.question.cards), card.name
        return 1 if effect.look else 3 if effect.banish else 0, -effect.look, card.name

    def _plans(self, goal: Goal) -> list[AlternativeState]:
        return [self._plan(alternative) for alternative in goal]

    def _plan(self, alternative: Alternative) -> AlternativeState:
        needs = {self.bit(c.tag): c.least for c in alternative if c.least}
        room = tuple((self.bit(c.tag), c.most) for c in alternative if c.most is not None)
        wanted, rivals = union(needs), 0
        if self.question.distinct:
            rivals = union(k & wanted for k in self.kinds if (k & wanted).bit_count() > 1)
        joint = tuple(
            (union(subset), sum(needs[tag] for tag in subset))
            for size in range(rivals.bit_count())
            for subset in combinations(single_tags(rivals), size + 1)
        )
        alone = tuple((tag, n) for tag, n in needs.items() if not tag & rivals)
        return self.book.plans[alone, joint, room]


def _bits(others: list[str], keep: Goal, goal: Goal) -> dict[str, Tags]:
    """A bit for each tag. Those counted furthest come highest, so draws settle them first."""
    depth: dict[str, int] = {}
    for alternative in goal:
        for tag, least, most in alternative:
            key = tag_key(tag)
            depth[key] = max(depth.get(key, 0), least if most is None else most + 1)
    for tag in [*others, *(condition.tag for alternative in keep for condition in alternative)]:
        depth.setdefault(tag_key(tag), 0)
    return {key: 1 << i for i, key in enumerate(sorted(depth, key=lambda k: (depth[k], k)))}
