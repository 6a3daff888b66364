"""A push/fold spot as a whole hand, for the equity tool."""

from typing import TypedDict

from ...poker.money.pushfold.solution import Solution
from ...poker.money.pushfold.table import range_text
from ...poker.money.pushfold.tree import Tree, Turn
from .chips import plain
from .hand_keys import HandAction, HandKeys, keys_of
from .seat_range import move_of


class HandOver(TypedDict):
    players: list[str]
    """The seat that is to act comes first."""
    seats: list[int]
    """For each seat of `hand`, its place at the push/fold table."""
    hand: HandKeys


def can_hand_over(tree: Tree, turn: Turn) -> bool:
    """A hand carries the ranges so far and one rival's calls, but no other lock that matters."""
    branches = [(turn, True), (turn, False)] if tree.tournament else [(turn, True)]
    later = (other for other in tree.turns if other.path.get(turn.spot.seat) in branches)
    folds = [earlier for earlier, plays in turn.path.values() if not plays]
    is_duel = len(turn.hand.live) == 2
    lost = (t for t in later if t.locked and not (is_duel and any(t.locked)))
    return not (turn.opens or any(lost) or any(fold.locked for fold in folds))


def hand_over(tree: Tree, solution: Solution, turn: Turn) -> HandOver:
    """With one seat left to answer, its calls go along. Only heads-up is priced without a solve."""
    hero, hand = turn.spot.seat, turn.hand
    played = {s: t for s, (t, plays) in turn.path.items() if plays}
    rivals = [seat for seat in hand.live if seat != hero]
    # A blind that has no choice is in with any two cards.
    holding = [s for s in rivals if s in played or not hand.players[s].stack] or rivals[-1:]
    closes = not isinstance(turn.plays, Turn)
    order = [hero, *(rivals if closes else holding)]
    players, order = len(order), order + [seat for seat in range(tree.seats) if seat not in order]

    def text(at: Turn | None) -> str:
        return range_text(solution.decision(at).play) if at else "random"

    actions: list[HandAction] = []
    for seat, (earlier, plays) in turn.path.items():
        action = HandAction(street="preflop", seat=order.index(seat), move="fold", size="")
        if plays:
            total = hand.players[seat].bet
            action["move"] = "raise" if total > earlier.hand.highest else "call"
            action["size"] = plain(total) if action["move"] == "raise" else ""
        actions.append(action)
    answers = turn.plays if isinstance(turn.plays, Turn) and len(rivals) == 1 else None
    keys = keys_of(tree.setting.reseated(order), actions)
    keys["at"] = len(actions)
    keys["move"] = "call" if move_of(turn) == "call" else "shove"
    keys["pushfold"] = tree.seats > 2
    keys["calls"] = text(answers) if answers else ""
    texts = [text(played.get(seat)) for seat in order[:players]]
    return {"players": texts, "seats": order, "hand": keys}
