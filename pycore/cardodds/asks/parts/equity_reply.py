"""The reply to an equity request, from a tally."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Mapping
from itertools import accumulate
from math import sqrt
from typing import Literal, NotRequired, TypedDict

from ...poker.cards import CardSet, card_text, class_name, hand_text
from ...poker.equity.tally import Part, Tally
from ...poker.showdown import Outcome

Z_95 = 1.959964
LARGEST_STDERR = 0.5  # of one share, which is from 0 to 1


class PlayerEquity(TypedDict):
    win: float
    tie: float
    lose: float
    equity: float
    tie_equity: float
    stderr: float
    wins: int
    ties: int
    losses: int
    live: int
    scoop: NotRequired[float]
    high_win: NotRequired[float]
    high_tie: NotRequired[float]
    low_win: NotRequired[float]
    low_tie: NotRequired[float]
    quartered: NotRequired[float]
    combos: NotRequired[dict[str, float]]
    combo_share: NotRequired[dict[str, float]]
    combo_stderr: NotRequired[dict[str, float]]
    classes: NotRequired[dict[str, float]]
    class_share: NotRequired[dict[str, float]]
    class_stderr: NotRequired[dict[str, float]]
    curve: NotRequired[list[list[float]]]
    next_card: NotRequired[dict[str, float]]
    next_card_share: NotRequired[dict[str, float]]
    next_card_stderr: NotRequired[dict[str, float]]
    categories: NotRequired[dict[str, float]]
    category_stderr: NotRequired[dict[str, float]]


class EquityReply(TypedDict):
    method: Literal["exact", "simulation"]
    backend: str
    deals: int
    players: list[PlayerEquity]
    notes: list[str]
    seed: NotRequired[int]


def equity_of(part: Part) -> float:
    return min(1.0, part.shares / part.weight)  # Sums of weights round.


def stderr_of(part: Part) -> float:
    """The standard error of the mean share, over a sample of `weight` deals."""
    if part.weight < 2:
        return LARGEST_STDERR
    variance = max(0.0, part.squares / part.weight - equity_of(part) ** 2)
    # What n deals never showed may still happen 3 times in n, so no margin is less than that.
    unseen = 3 / part.weight / Z_95
    return min(LARGEST_STDERR, max(sqrt(variance / (part.weight - 1)), unseen))


def reply(tally: Tally, backend: str, seed: int | None = None, *notes: str) -> EquityReply:
    """A seed marks a simulation."""
    sampled = seed is not None
    answer: EquityReply = {
        "method": "simulation" if sampled else "exact",
        "backend": backend,
        "deals": tally.deals,
        "players": [_player(tally, seat, sampled) for seat in range(len(tally.spot.seats))],
        "notes": [*tally.spot.notes, *notes],
    }
    if seed is not None:
        answer["seed"] = seed
    return answer


def _takes_all(outcome: Outcome) -> bool:
    return all(sharers in (1, None) for sharers in outcome.sharers)


def _player(tally: Tally, seat: int, sampled: bool) -> PlayerEquity:
    spot, whole, paid = tally.spot, tally.whole(seat), tally.of_seat(seat)
    rows = list(zip(tally.outcomes, tally.counts[paid], tally.weights[paid]))

    def chance(test: Callable[[Outcome], object]) -> float:
        return min(1.0, sum(weight for outcome, _, weight in rows if test(outcome)) / whole.weight)

    wins = sum(count for outcome, count, _ in rows if _takes_all(outcome))
    ties = sum(tally.counts[paid]) - wins
    losses = tally.deals - wins - ties
    player: PlayerEquity = {
        "win": chance(_takes_all),
        "tie": chance(lambda outcome: not _takes_all(outcome)),
        "lose": max(0.0, 1 - sum(tally.weights[paid]) / whole.weight) if losses else 0.0,
        "equity": equity_of(whole),
        "tie_equity": sum(w * o.share for o, _, w in rows if not _takes_all(o)) / whole.weight,
        "stderr": stderr_of(whole) if sampled else 0.0,
        "wins": wins,
        "ties": ties,
        "losses": losses,
        "live": spot.seats[seat].live.size,
    }
    if len(spot.game.pots) > 1:
        player["scoop"] = player["win"]
        player["high_win"] = chance(lambda outcome: outcome.sharers[0] == 1)
        player["high_tie"] = chance(lambda outcome: (outcome.sharers[0] or 0) > 1)
        player["low_win"] = chance(lambda outcome: outcome.sharers[1] == 1)
        player["low_tie"] = chance(lambda outcome: (outcome.sharers[1] or 0) > 1)
        player["quartered"] = chance(lambda outcome: outcome.share <= 1 / 4)
    if spot.wants_combos(seat):
        hand = spot.seats[seat].hand
        _add_combos(player, {hand: whole} if hand else tally.combos[seat], whole, sampled)
    if "next_card" in spot.details:
        parts = {card_text(c): part for c, part in tally.next_card[seat].items() if part.weight}
        player["next_card"] = _each(parts, equity_of)
        player["next_card_share"] = _each(parts, lambda p: p.weight / whole.weight / spot.to_come)
        if sampled:
            player["next_card_stderr"] = _each(parts, stderr_of)
    if "categories" in spot.details:
        weights = zip(spot.game.ranking.categories, tally.categories[seat])
        parts = {name: Part() for name in spot.game.ranking.categories}
        for name, weight in weights:
            parts[name].add(whole.weight, weight, weight)
        player["categories"] = _each(parts, equity_of)
        if sampled:
            player["category_stderr"] = _each(parts, stderr_of)
    return player


def _each(parts: Mapping[str, Part], figure: Callable[[Part], float]) -> dict[str, float]:
    return {name: figure(part) for name, part in parts.items()}


def _curve(best_first: list[Part]) -> list[list[float]]:
    """At each percent of the way from the range's best combo to its worst, the equity there."""
    above = list(accumulate(part.weight for part in best_first))
    shares = (percent / 100 for percent in range(101))
    return [[x, equity_of(best_first[bisect_left(above, x * above[-1])])] for x in shares]


def _add_combos(
    player: PlayerEquity, combos: Mapping[CardSet, Part], whole: Part, sampled: bool
) -> None:
    dealt = sorted((hand for hand, part in combos.items() if part.weight), reverse=True)
    parts = {hand_text(hand): combos[hand] for hand in dealt}
    player["combos"] = _each(parts, equity_of)
    player["combo_share"] = _each(parts, lambda part: part.weight / whole.weight)
    player["curve"] = _curve(sorted(parts.values(), key=equity_of, reverse=True))
    if sampled:
        player["combo_stderr"] = _each(parts, stderr_of)
    if dealt[0].bit_count() == 2:
        classes = defaultdict[str, Part](Part)
        for hand, part in zip(dealt, parts.values()):
            classes[class_name(hand)].add(part.weight, part.shares, part.squares)
        player["classes"] = _each(classes, equity_of)
        player["class_share"] = _each(classes, lambda part: part.weight / whole.weight)
        if sampled:
            player["class_stderr"] = _each(classes, stderr_of)
