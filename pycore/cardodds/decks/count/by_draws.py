"""The chance of meeting the goal after each number of draws, all from one count.

The ways to draw 0, 1, 2… cards are the coefficients of a polynomial, and n cards that do not
matter multiply it by (1 + x)^n. So let U be the polynomial of the successful draws divided by
(1 + x)^(cards in the library): then such cards drop out. Any one card is either drawn or not:

    (1 + x) U(library, wants) = U(library - card, wants) + x U(library - card, wants after card)

Read forwards, this takes the whole deck apart. Read backwards, it puts an opening hand's cards
back, so that thousands of different hands share the one count of the whole deck.
"""

from collections.abc import Collection, Iterable, Sequence
from itertools import accumulate
from math import comb
from operator import or_

from ...steps import batched
from ..meter import BATCH, Work
from ..model.compiled import CompiledQuestion
from ..model.goal_states import GoalState
from ..model.kinds import Hand, KindCounts, size_of
from .polynomials import Polynomial, Polynomials
from .starts import Chances, Start

Node = tuple[GoalState, Hand]  # what is wanted, and those cards out of the deck that matter to it


def chances_by_draws(
    model: CompiledQuestion, starts: Sequence[Start], draws: Collection[int]
) -> Work[dict[int, Chances]]:
    """Each start's chance of the goal after each number of draws."""
    library = size_of(model.deck) - len(starts[0].dealt)
    ring = Polynomials(library, max(draws), model.meter)
    nodes = []
    for batch in batched(starts, BATCH):
        nodes += [_node(wants, dealt) for wants, dealt, _ in batch]
        yield len(batch)
    known = yield from _less_dealt(nodes, model.deck_as[model.goal.live], ring)
    successes = yield from ring.each_times_power([known[node] for node in nodes], library)
    chances = {}
    for count in draws:
        ways = yield from ring.coefficients(successes, count)
        chances[count] = Chances(ways, comb(library, count))
    return chances


def _node(wants: GoalState, dealt: Iterable[int]) -> Node:
    live = wants.live
    return wants, tuple(sorted([card & live for card in dealt if card & live], reverse=True))


def _less_dealt(
    nodes: list[Node], deck: KindCounts, ring: Polynomials
) -> Work[dict[Node, Polynomial]]:
    """U of each node, from two others: its last card put back, and that card drawn."""
    parts: dict[Node, tuple[Node, Node]] = {}  # each after its own parts
    whole: dict[GoalState, None] = {}
    waiting: list[tuple[Node, tuple[Node, Node] | None]] = [(node, None) for node in nodes]
    while waiting:  # Recursion could run thousands deep.
        node, pair = waiting.pop()
        wants, dealt = node
        if pair:
            parts[node] = pair
        elif not dealt:
            whole[wants] = None
        elif node not in parts:
            pair = (wants, dealt[:-1]), _node(wants.after[dealt[-1]], dealt)
            waiting += (node, pair), (pair[0], None), (pair[1], None)
            yield 3
    from_deck = yield from _whole_deck(whole, deck, ring)
    known: dict[Node, Polynomial] = {(wants, ()): from_deck[wants] for wants in whole}
    for batch in batched(parts.items(), BATCH):
        for node, (put_back, drawn) in batch:
            kept = known[put_back]
            known[node] = kept + (kept - known[drawn] << ring.width) & ring.mask
        yield ring.sum_cost * len(batch)
    return known


def _whole_deck(
    states: Collection[GoalState], deck: KindCounts, ring: Polynomials
) -> Work[dict[GoalState, Polynomial]]:
    """U of the whole deck for each state, by taking away one kind of card at a time."""
    tags_before = accumulate((kind for kind, _ in deck), or_, initial=0)
    stages = []
    for (kind, copies), rest in reversed(list(zip(deck, tags_before))):
        # For each state, those that are left after drawing none of this kind, one, two…
        stage: dict[GoalState, list[GoalState]] = {}
        left: dict[GoalState, None] = {}
        most = min(copies, ring.degree)
        for wants in states:
            stage[wants] = chain = [wants.given_only[rest]]
            left[chain[0]] = None
            # Once a further copy would change nothing, the last state stands for any more.
            while kind & wants.live and len(chain) <= most:
                wants = wants.after[kind]
                chain.append(wants.given_only[rest])
                left[chain[-1]] = None
                yield 1
        yield len(stage) // 4
        stages.append((copies, stage))
        states = left
    known = {wants: int(wants.met) for wants in states}
    for copies, stage in reversed(stages):
        before, known = known, {}
        for wants, chain in stage.items():
            known[wants] = last = before[chain.pop()]
            if chain:
                fewer = 0
                for taken, part in enumerate(chain):
                    fewer += comb(copies, taken) * (before[part] - last) << taken * ring.width
                known[wants] = last + (yield from ring.times_power(fewer, -copies)) & ring.mask
    return known
