"""The push/fold game that a hand is, as far as it has been played."""

from collections.abc import Mapping, Sequence

from ...hand.hand import PLACES, Hand
from ...hand.line import Line
from ...hand.points import Point
from ...hand.setting import Setting
from ...hand.streets import PREFLOP
from .game import MOST_SEATS, Game, Opening, Spot
from .table import ByClass


def game_at(line: Line, point: Point, ranges: Mapping[int, ByClass]) -> tuple[Game, Spot] | None:
    """None unless all so far have folded or gone all in, but for one raise with a known range.

    Those who have played are locked to their `ranges`, where these are given.
    """
    setting, seats = line.setting, list(line.setting.order())
    plain = setting.is_seated and len(seats) <= MOST_SEATS and not setting.rake.share
    if point.hand.street != PREFLOP or not plain or sum(setting.stacks) == float("inf"):
        return None
    last = setting.positions.index("BB") if "BB" in setting.positions else 0
    seats = [*seats[seats.index(last) + 1 :], *seats[: seats.index(last) + 1]]
    game, start = _game(setting, seats), Hand(setting)
    if not game.big_blind or _posted(Hand(game.setting), range(len(seats))) != _posted(
        start, seats
    ):
        return None
    locks, turns = dict[Spot, ByClass](), []
    for turn in line.turns:
        if turn.before is point.hand:
            break
        turns += [turn] * (turn.move != "fold")
    after = [seats.index(seat) for seat in seats if not start.players[seat].stack]
    for turn in turns:
        seat = seats.index(turn.seat)
        if turn.total >= turn.before.all_in(turn.seat):
            if turn.seat in ranges:
                before = tuple(sorted(other for other in after if other < seat))
                locks[Spot(seat, before, bool(game.opening))] = ranges[turn.seat]
            after.append(seat)
        elif turn is turns[0] and turn.move == "raise" and turn.seat in ranges:
            game = game._replace(opening=Opening(seat, turn.total, ranges[turn.seat]))
        else:
            return None
    hero = seats.index(point.seat)
    reopened = game.opening and game.opening.seat == hero
    faced = tuple(sorted(seat for seat in after if seat < hero or reopened))
    return game._replace(locks=locks), Spot(hero, faced, bool(game.opening))


def _game(setting: Setting[float], seats: Sequence[int]) -> Game:
    """A history may call the big blind's ante dead chips, or an ante."""
    posts = setting.posts or setting.usual_posts()

    def posted(among: Sequence[int], *kinds: str) -> float:
        return max(sum(n for at, kind, n in posts if at == s and kind in kinds) for s in among)

    ante = posted(seats[:-1], "ante")
    return Game(
        [setting.stacks[seat] for seat in seats],
        posted(seats[-2:-1], "blind"),
        max(setting.big_blind, posted(seats[-1:], "blind")),
        ante,
        max(0, posted(seats[-1:], "ante", "dead") - ante),
        setting.prizes,
        setting.others,
        setting.bounties
        and [*(setting.bounties[s] for s in seats), *setting.bounties[len(seats) :]],
        setting.paid_now,
    )


def _posted(hand: Hand[float], seats: Sequence[int]) -> list[float]:
    posted = (hand.players[seat].paid + hand.players[seat].dead for seat in seats)
    return [round(amount, PLACES) for amount in (hand.pot, *posted)]
