"""Scores one hand's decisions against a solve, and deals hands to play from it."""

from collections.abc import Sequence
from random import Random
from typing import Literal, NamedTuple

from ...errors import InputError, quote
from ...steps import Steps, gathered
from ..cards import Card, CardSet, card_set, cards_in
from ..equity.spot import BOARD
from ..hand.pots import Rake
from ..showdown import standings
from .blockers import met_by
from .lines import Position, follow
from .plan import Plan
from .solve import Solve
from .view import Holding, View, look

Verdict = Literal["best", "toss-up", "mistake", "unclear", "rake"]
# Early rounds leave about so many hands in an action that the solver has since given up.
LEFT_OVER = 0.005


class Decision(NamedTuple):
    view: View
    hand: Holding
    taken: int
    is_off_line: bool
    raked: Sequence[Holding]  # the hand under other rakes that the room may take
    is_range_fixed: bool  # A free opponent would keep a toss-up one under any rake.

    @property
    def loss(self) -> float:
        return max(self.hand.values) - self.hand.values[self.taken]

    @property
    def verdict(self) -> Verdict:
        """Where play almost never goes, the other's range is too rough to judge by."""
        if self.is_off_line:
            return "unclear"
        good = self.view.toss_ups(self.hand)
        is_good, accuracy = self.taken in good, self.view.accuracy
        is_close = is_good and len(good) > 1
        raked = self.raked if self.is_range_fixed or not is_close else ()
        if any((max(h.values) - h.values[self.taken] <= accuracy) != is_good for h in raked):
            return "rake"
        return "toss-up" if is_close else "best" if is_good else "mistake"


def decisions(
    solve: Solve, end: Position, player: int, hand: CardSet, skip: int, rakes: Sequence[Rake]
) -> Steps[list[Decision]]:
    """Each choice that a hand has made on the way to a point, after `skip` steps."""
    twins = yield from gathered(map(solve.raked, rakes))
    made, reached, is_off_line = list[Decision](), 1.0, False
    for at in end.path()[skip + 1 :]:
        if at.before and at.before.point.player == player and len(at.before.point.actions) > 1:
            view = yield from look(solve, at.before)
            raked = yield from gathered(look(twin, at.before) for twin in twins)
            own, *others = (each.hands[player][hand] for each in (view, *raked))
            is_off_line |= view.is_rare or view.chance < LEFT_OVER * reached
            is_range_fixed = bool(at.before.before and solve.locked_at(at.before.before))
            made.append(Decision(view, own, at.taken, is_off_line, others, is_range_fixed))
            reached = view.chance
    return made


class Deal(NamedTuple):
    hands: list[CardSet]
    cards: list[Card]  # to come
    dice: Random


def deal(plan: Plan, seed: int) -> Deal:
    """Each pair of hands comes as often as it would at the table."""
    dice, (ours, theirs) = Random(seed), plan.spot.ranges
    weights = [weight * met for weight, met in zip(ours.values(), met_by(ours, theirs))]
    [first] = dice.choices(list(ours), weights)
    [second] = dice.choices(list(theirs), [w * (not h & first) for h, w in theirs.items()])
    board = plan.spot.table.board
    left = cards_in(plan.boards.deck & ~(first | second | card_set(board)))
    return Deal([first, second], dice.sample(left, BOARD - len(board)), dice)


def play(solve: Solve, dealt: Deal, player: int, choices: Sequence[str]) -> Steps[Position]:
    """Plays the other seat, as far as the player's next choice or the end of the hand."""
    at, cards, left = follow(solve.plan, (), "choices"), iter(dealt.cards), list(choices)
    while at.point.next:
        if at.point.deals:
            at = at.with_card(next(cards))
        elif len(at.point.actions) == 1:
            at = at.after(0)
        elif at.point.player != player:
            view = yield from look(solve, at)
            mix = view.hands[1 - player][dealt.hands[1 - player]].frequencies
            at = at.after(dealt.dice.choices(range(len(mix)), mix)[0])
        elif left:
            at = at.after(at.point.find(left.pop(0), "choices"))
        else:
            break
    if left:
        raise InputError("choices", f"The hand is over before {quote(left[0])}. Deal another.")
    return at


def result(solve: Solve, dealt: Deal, end: Position, player: int) -> float:
    """What the player takes from the pot, less what they add."""
    [shown] = standings(solve.plan.spot.table.game, dealt.hands, [card_set(end.board)])
    return solve.payoffs.of[end.point][player][round(2 * shown[player].share)]
