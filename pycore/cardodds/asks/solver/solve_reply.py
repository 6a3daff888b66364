"""How a solve stands, and what it plays at a point."""

from collections.abc import Iterable, Sequence
from typing import Literal, TypedDict

from ...errors import InputError
from ...poker.cards import card_texts, hand_text
from ...poker.hand.hand import Move
from ...poker.ranges import write_range
from ...poker.solver.engine.memory import Memory
from ...poker.solver.plan import Plan
from ...poker.solver.solve import Solve
from ...poker.solver.tree import Point
from ...poker.solver.view import Holding, View, together
from ...poker.solver.words import in_words, size_in_words
from ...steps import Steps, as_part
from ...wasm.host import Host

WEIGHT_PLACES, PLACES = 3, 4
FAINT = 0.1


class Standing(TypedDict):
    values: list[float]
    """What each player takes from the pot on average, less what they add. Without rake they sum
    to the pot. With prizes, what the hand adds to the mean prize, over giving up the pot."""
    exploitability: float
    """The mean of what the two players could each gain by a best response, locks kept."""
    share: float
    """The same as a share of the pot, or with prizes, of what winning the pot is worth."""
    unit: Literal["chips", "prizes"]
    """Of all values, and of the exploitability."""
    rounds: int
    solved: bool
    """Whether it came `within` the share asked for."""


class ActionReply(TypedDict):
    action: str
    """`check`, `fold`, `call`, `bet 15` or `raise 45`, with the player's total on that street."""
    move: Move
    total: float
    """Of a bet or a raise, and otherwise 0."""
    size: str
    """`75%` of the pot, `3x` the bet, `all in`, or empty."""
    frequency: float


class PlayReply(TypedDict):
    weight: float
    """How much of it gets here."""
    frequencies: list[float]
    """In the order of `actions`."""
    values: list[float]
    """What each action gains from here on, over giving up now."""


class PointKeys(TypedDict):
    line: list[str]
    board: list[str]
    pot: float
    player: int | None
    """Who acts. Null if a card is to come, or the hand is over."""
    actions: list[ActionReply]
    words: str
    """The strategy in a sentence."""
    chance: float
    """That play takes this line, on this board."""
    rare: bool
    """That is under 0.1%, so the figures here are rough."""
    accuracy: float
    """Actions whose values are nearer than this are a toss-up."""
    ranges: list[str]
    """The hands that get here. Where all weigh under 0.1, the heaviest is made 1."""


class PointReply(PointKeys):
    """The strategy at a point."""

    hands: dict[str, PlayReply]
    """The combos of the player who acts."""


def started(plan: Plan, helpers: Sequence[Host] = ()) -> Steps[Solve]:
    try:
        return (yield from as_part(Solve(plan).set_up(list(map(Memory, helpers))), 0, 0))
    except NotImplementedError:
        message = "The solver needs WebAssembly SIMD, which does not run here. Try a newer device."
        raise InputError("sizes", message) from None
    except MemoryError:
        raise InputError("sizes", "This device ran out of memory. Use fewer sizes.") from None
    except ConnectionError:
        message = "The solver could not be loaded. Check your connection and try again."
        raise InputError("parts", message) from None


def standing(solve: Solve, within: float) -> Standing:
    measure = solve.measure
    return {
        "values": measure.values,
        "exploitability": measure.exploitability,
        "share": measure.exploitability / solve.payoffs.pot,
        "unit": "prizes" if solve.plan.spot.setting.prizes else "chips",
        "rounds": measure.rounds,
        "solved": solve.is_within(within),
    }


def short(figures: Iterable[float]) -> list[float]:
    """Floats of 32 bits have no more digits."""
    return [float(f"{figure:.6g}") for figure in figures]


def shares(figures: Iterable[float]) -> list[float]:
    return [round(figure, PLACES) for figure in figures]


def play_reply(own: Holding) -> PlayReply:
    weight = round(own.weight, PLACES)
    return {"weight": weight, "frequencies": shares(own.frequencies), "values": short(own.values)}


def actions_of(point: Point, frequencies: Sequence[float] = ()) -> list[ActionReply]:
    """Without frequencies, each is 0."""
    return [
        {
            "action": str(action),
            "move": action.move,
            "total": action.total,
            "size": size_in_words(point, action),
            "frequency": frequency,
        }
        for action, frequency in zip(point.actions, shares(frequencies or [0] * len(point.actions)))
    ]


def all_actions(view: View) -> list[ActionReply]:
    """With how often the whole range takes each."""
    hands = view.hands[view.at.point.player or 0].values()
    return actions_of(view.at.point, together(hands).frequencies if hands else ())


def point_keys(view: View) -> PointKeys:
    at, game, ranges = view.at, view.table.game, []
    for hands in view.hands:
        heaviest = max((own.weight for own in hands.values()), default=0)
        whole = heaviest if view.chance and heaviest < FAINT else 1
        weights = {hand: round(own.weight / whole, WEIGHT_PLACES) for hand, own in hands.items()}
        ranges.append(write_range({hand: w for hand, w in weights.items() if w}, game))
    return {
        "line": at.line(),
        "board": card_texts(at.board),
        "pot": at.point.hand.pot,
        "player": at.point.player,
        "actions": all_actions(view),
        "words": in_words(view),
        "chance": view.chance,
        "rare": view.is_rare,
        "accuracy": view.accuracy,
        "ranges": ranges,
    }


def point_reply(view: View) -> PointReply:
    player = view.at.point.player
    hands = {} if player is None else view.hands[player]
    return {
        **point_keys(view),
        "hands": {hand_text(h): play_reply(own) for h, own in hands.items()},
    }
