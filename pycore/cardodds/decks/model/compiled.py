"""A question as kinds of card and states of its goal: all that counting and playing need."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import combinations
from math import inf

from ..meter import Memo, Meter, Work
from ..question.types import Alternative, Card, Condition, Effect, Goal, Question, tag_key
from .goal_states import AlternativeState, GoalState, GoalStates
from .kinds import Hand, Kind, KindCounts, Tags, merged, single_tags, union, without

# A tag's key and its deadline in draws. With two deadlines, one tag is counted as two.
Dated = tuple[str, float]


class CompiledQuestion:
    """`marked` tags are told apart throughout, whether or not the goal still wants them."""

    def __init__(self, question: Question, meter: Meter, marked: Iterable[str] = ()) -> None:
        self.question, self.meter = question, meter
        # An effect chooses its card by all the alternatives that are left.
        self.states = GoalStates(meter, simplifies=not question.has_effects)
        self.bits = _bits([*question.fetched, *marked], question.alternatives, question.goal)
        self.deadlines = sorted({int(by) for _, by in self.bits if by < inf})
        self.fetchable = union(map(self.bit, question.fetched))
        self.effects: dict[Tags, Effect] = {}
        self.kinds = self._kinds(self._effect_bits())
        self.playable = union(self.effects)
        self.watched = self.fetchable | self.playable | union(map(self.bit, marked))
        cards = list(zip(self.kinds, question.cards, strict=True))
        self.deck = merged([(0, question.blanks), *((kind, c.unseen) for kind, c in cards)], -1)
        self.held: Hand = tuple(kind for kind, card in cards for _ in range(card.held))
        per_deck = 1 + len(self.deck) // 4
        self.deck_as: Memo[Tags, KindCounts] = Memo(lambda t: merged(self.deck, t), meter, per_deck)
        self._places = Memo(self._places_of, meter, per_deck)
        self.uses_up = Memo(self._uses_up, meter)
        self.in_time = Memo(self._in_time, meter)
        self.alternatives: list[AlternativeState] = []  # those worth aiming at
        self.goal = self.keep = self.keep_free = self.states.any_of[()]

    def bit(self, tag: str) -> Tags:
        return self.bits[tag_key(tag), inf]

    def _in_time(self, draw: int) -> Tags:
        """The tags that the card of this draw still counts toward."""
        return ~union(bit for (_, by), bit in self.bits.items() if by < draw)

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

    def kinds_of(self, cards: Iterable[int]) -> Hand:
        """Each card is an index into the question's cards; one past the end is a blank."""
        return tuple([self.kinds[card] if card < len(self.kinds) else 0 for card in cards])

    def keep_after(self, redeals: int) -> GoalState:
        """The rule for the hand dealt after so many mulligans."""
        return self.keep_free if redeals < self.question.mulligan.free else self.keep

    def meets_keep(self, card: Kind) -> bool:
        return self.keep.after[card].met

    def _kinds(self, effect_bits: dict[str, Tags]) -> list[Kind]:
        by_tag: dict[str, Tags] = defaultdict(int)
        for (key, _), bit in self.bits.items():
            by_tag[key] |= bit
        return [
            union(by_tag[tag] for tag in card.tags if tag in by_tag) | effect_bits.get(card.name, 0)
            for card in self.question.cards
        ]

    def _effect_bits(self) -> dict[str, Tags]:
        """A bit for each different effect, lowest for the one played first, by the card's name."""
        cards = [(card.effect, card) for card in self.question.cards if card.effect]
        bits: dict[str, Tags] = {}
        shared: dict[object, Tags] = {}
        for effect, card in sorted(cards, key=lambda pair: self._turn_to_play(*pair)):
            # A card that works once does not use up another card's turn.
            identity = card.name if effect.once else effect
            bits[card.name] = shared.setdefault(identity, 1 << len(self.bits) + len(shared))
            self.effects[bits[card.name]] = effect
        return bits

    def _turn_to_play(self, effect: Effect, card: Card) -> tuple[int, int, str]:
        """Draws go first, so that choices see more; banishing last, as it may lose a target."""
        if effect.fetch:
            key = tag_key(effect.fetch)
            return 2, sum(key in other.tags for other in self.question.cards), card.name
        depth = effect.look + (effect.draw if effect.group else 0)
        return 1 if effect.look else 3 if effect.banish else 0, -depth, card.name

    def _uses_up(self, played: Tags) -> Tags:
        """The effects that can no longer be played once this one has been."""
        if group := self.effects[played].group:
            return union(bit for bit, effect in self.effects.items() if effect.group == group)
        return played if self.effects[played].once else 0

    def state_of(self, alternative: Alternative) -> AlternativeState:
        """What the alternative needs of an empty hand."""
        apart = tuple(c for c in alternative if self.question.distinct and not c.umbrella)
        slots = iter(_slots(apart))
        alternative = tuple(next(slots) if c in apart else c for c in alternative)
        needs = {self.bits[_dated(c)]: c.least for c in alternative if c.least}
        room = tuple((self.bits[_dated(c)], c.most) for c in alternative if c.most is not None)
        wanted = union(needs) & union(self.bits[_dated(c)] for c in apart)
        rivals = union(k & wanted for k in self.kinds if wanted and (k & wanted).bit_count() > 1)
        joint = tuple(
            (union(subset), sum(needs[tag] for tag in subset))
            for size in range(rivals.bit_count())
            for subset in combinations(single_tags(rivals), size + 1)
        )
        alone = tuple((tag, n) for tag, n in needs.items() if not tag & rivals)
        return self.states.alternatives[alone, joint, room]

    def has_cards_for(self, way: AlternativeState) -> bool:
        needs = [(tags, n) for tags, n in way.needs + way.joint if tags.bit_count() == 1]
        return all(self.supply(tag, barred=way.full) >= n for tag, n in needs)


def compiled(
    question: Question, meter: Meter, marked: Iterable[str] = ()
) -> Work[CompiledQuestion]:
    """The question with its goal and keep rule filled in, which for large ones takes steps."""
    model = CompiledQuestion(question, meter, marked)
    yield 20 + 3 * len(question.cards)
    ways, possible = [], []
    for alternative in question.alternatives:
        ways.append(way := model.state_of(alternative))
        if len(ways) <= len(question.goal) and model.has_cards_for(way):
            possible.append(way)
        yield 4 + 2 * len(way.joint)
    goal, keep = ways[: len(question.goal)], ways[len(question.goal) :]
    model.alternatives = possible or goal
    model.goal = yield from after_each(model.states.any_of[tuple(goal)], model.held)
    usual = len(question.mulligan.keep)
    model.keep = model.states.any_of[tuple(keep[:usual])]
    model.keep_free = model.states.any_of[tuple(keep[usual:] or keep)]
    return model


def after_each(wants: GoalState, cards: Iterable[Kind]) -> Work[GoalState]:
    """As `after_all`, with pauses: a new state of a large goal can be a whole step's work."""
    for card in cards:
        if card not in wants.after:
            yield 1
        wants = wants.after[card]
    return wants


def _dated(condition: Condition) -> Dated:
    return tag_key(condition.tag), inf if condition.by is None else condition.by


def _slots(alternative: Alternative) -> Alternative:
    """Each minimum less what earlier deadlines ask of its tag, as those cards still count."""
    asked: dict[str, int] = {}
    slots = {}
    for condition in sorted(alternative, key=_dated):
        earlier = asked.get(key := tag_key(condition.tag), 0)
        asked[key] = max(earlier, condition.least)
        slots[condition] = condition._replace(least=asked[key] - earlier)
    return tuple(slots[condition] for condition in alternative)


def _bits(others: list[str], keep: Goal, goal: Goal) -> dict[Dated, Tags]:
    """A bit for each tag. Those counted furthest come highest, so draws settle them first."""
    depth: dict[Dated, int] = {}
    for condition in (condition for alternative in goal for condition in alternative):
        counted = condition.least if condition.most is None else condition.most + 1
        depth[_dated(condition)] = max(depth.get(_dated(condition), 0), counted)
    for tag in [*others, *(condition.tag for alternative in keep for condition in alternative)]:
        depth.setdefault((tag_key(tag), inf), 0)
    return {key: 1 << i for i, key in enumerate(sorted(depth, key=lambda k: (depth[k], k)))}
