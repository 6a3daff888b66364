"""The reply to an equity request, from a tally."""

from collections.abc import Callable, Mapping
from typing import Literal, NotRequired, TypedDict

from ...poker.cards import card_text, hand_text
from ...poker.equity.tally import Portion, Tally
from ...poker.showdown import Outcome


class PlayerEquity(TypedDict):
    """Chances follow the hands' weights, and exact counts ignore them.

    Weighted by its shares, each map of equities adds up to `equity`. The maps' standard errors come
    only with a simulation.
    """

    win: float
    """The chance of taking the whole pot alone. `tie` is a part of it, and `lose` none."""
    tie: float
    lose: float
    equity: float
    """The average share of the pot. Each of k level hands takes 1/k."""
    tie_equity: float
    """The part of `equity` that comes from ties, which some calculators label "tie"."""
    stderr: float
    """Of `equity`, and 0 when exact. The 95% margin is 1.96 times it."""
    wins: int
    """The deals behind `win`."""
    ties: int
    losses: int
    live: int
    """The combos left by the board, the dead cards and the others' fixed hands."""
    scoop: NotRequired[float]
    """Hi/lo: the same as `win`."""
    high_win: NotRequired[float]
    """Hi/lo: the chance of taking that half alone. `high_tie` is sharing it."""
    high_tie: NotRequired[float]
    low_win: NotRequired[float]
    low_tie: NotRequired[float]
    quartered: NotRequired[float]
    """Hi/lo: the chance of being paid, but a quarter of the pot or less."""
    combos: NotRequired[dict[str, float]]
    """With that detail, for up to 10,000 live combos: each one's equity."""
    combo_share: NotRequired[dict[str, float]]
    """Each combo's share of the deals, which blockers change."""
    combo_stderr: NotRequired[dict[str, float]]
    classes: NotRequired[dict[str, float]]
    """With `combos`, in two-card games: the equity of each cell, such as `AKs`."""
    class_share: NotRequired[dict[str, float]]
    class_stderr: NotRequired[dict[str, float]]
    curve: NotRequired[list[list[float]]]
    """With `combos`: 101 points `[share, equity]`, from the best combo to the worst."""
    next_card: NotRequired[dict[str, float]]
    """With that detail: the equity if a card comes next, or preflop is on the flop."""
    next_card_share: NotRequired[dict[str, float]]
    """The chance that it does."""
    next_card_stderr: NotRequired[dict[str, float]]
    categories: NotRequired[dict[str, float]]
    """With that detail: the chance of ending with each category of high hand."""
    category_stderr: NotRequired[dict[str, float]]


class EquityReply(TypedDict):
    method: Literal["exact", "simulation"]
    backend: str
    """`simd`, `bigint`, or `table` for the preflop match-up table."""
    deals: int
    """A deal is one legal choice of every player's hand, with one whole board."""
    players: list[PlayerEquity]
    notes: list[str]
    """Guesses made in reading the ranges, and a simulation that stopped early."""
    seed: NotRequired[int]


def equity_reply(tally: Tally) -> EquityReply:
    reply: EquityReply = {
        "method": "simulation" if tally.sampled else "exact",
        "backend": tally.backend,
        "deals": tally.deals,
        "players": [_player(tally, seat) for seat in range(len(tally.spot.seats))],
        "notes": list(tally.notes),
    }
    if tally.seed is not None:
        reply["seed"] = tally.seed
    return reply


def _player(tally: Tally, seat: int) -> PlayerEquity:
    spot, (equity, stderr) = tally.spot, tally.equity(seat)
    (win, tie, lose), (wins, ties, losses) = tally.chances(seat), tally.counts(seat)
    player: PlayerEquity = {
        "win": win,
        "tie": tie,
        "lose": lose,
        "equity": equity,
        "tie_equity": tally.tie_equity(seat),
        "stderr": stderr,
        "wins": wins,
        "ties": ties,
        "losses": losses,
        "live": spot.seats[seat].live.size,
    }
    if len(spot.game.pots) > 1:
        _add_halves(player, lambda test: tally.chance(seat, test))
    if spot.wants_combos(seat):
        _add_combos(player, tally, seat)
    if "next_card" in spot.details:
        cards = {card_text(card): portion for card, portion in tally.by_next_card(seat).items()}
        player["next_card"], player["next_card_share"], errors = _columns(cards)
        if tally.sampled:
            player["next_card_stderr"] = errors
    if "categories" in spot.details:
        categories = tally.by_category(seat)
        player["categories"] = {name: chance.mean for name, chance in categories.items()}
        if tally.sampled:
            player["category_stderr"] = {name: chance.stderr for name, chance in categories.items()}
    return player


def _add_halves(player: PlayerEquity, chance: Callable[[Callable[[Outcome], bool]], float]) -> None:
    player["scoop"] = player["win"]
    player["high_win"] = chance(lambda outcome: outcome.sharers[0] == 1)
    player["high_tie"] = chance(lambda outcome: (outcome.sharers[0] or 0) > 1)
    player["low_win"] = chance(lambda outcome: outcome.sharers[1] == 1)
    player["low_tie"] = chance(lambda outcome: (outcome.sharers[1] or 0) > 1)
    player["quartered"] = chance(lambda outcome: outcome.share <= 1 / 4)


def _add_combos(player: PlayerEquity, tally: Tally, seat: int) -> None:
    combos = {hand_text(hand): portion for hand, portion in tally.by_combo(seat).items()}
    player["combos"], player["combo_share"], errors = _columns(combos)
    player["curve"] = [list(point) for point in tally.curve(seat)]
    if tally.sampled:
        player["combo_stderr"] = errors
    if tally.spot.game.hole == 2:
        player["classes"], player["class_share"], errors = _columns(tally.by_cell(seat))
        if tally.sampled:
            player["class_stderr"] = errors


def _columns(portions: Mapping[str, Portion]) -> tuple[dict[str, float], ...]:
    """The equities, the shares and the standard errors, each by name."""
    return (
        {name: portion.equity for name, portion in portions.items()},
        {name: portion.share for name, portion in portions.items()},
        {name: portion.stderr for name, portion in portions.items()},
    )
