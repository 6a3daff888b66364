"""The five cards that play, and what they are called."""

from collections import Counter
from itertools import combinations
from typing import NamedTuple

from ...planes.words import to_planes, to_words
from ..cards import RANKS, Card, CardSet, card_set, cards_in, class_name
from ..classes import hand_classes
from ..classes.facts import in_every_lane
from ..games import Game, Pot
from ..strength.board import describe, unpack
from ..strength.ranking import ACE

NAMES = "two three four five six seven eight nine ten jack queen king ace".split()  # noqa: SIM905
# What each draw is called, and what it makes.
DRAWS = {
    "flush_draw": ("a flush draw", "flush"),
    "wrap": ("a wrap", "straight"),
    "open_ended": ("a straight draw", "straight"),
    "double_gutshot": ("a straight draw", "straight"),
    "gutshot": ("a gutshot", "straight"),
}


class Made(NamedTuple):
    strength: int
    cards: list[Card]  # those that name the hand first
    name: str  # "a king-high flush"
    brief: str  # "a flush"


def high_hand(game: Game, hand: CardSet, board: CardSet) -> Made:
    strength, cards = _best_five(game, game.pots[0], hand, board)
    category = game.ranking.categories[game.ranking.category_of(strength)]
    copies = Counter(card // 4 for card in cards)
    cards.sort(key=lambda card: (copies[card // 4], card), reverse=True)
    if category.startswith("straight") and cards[0] // 4 - cards[1] // 4 > 1:
        cards.append(cards.pop(0))  # The ace plays low.
    name = _name(category, [card // 4 for card in cards])
    unmatched = category in ("flush", "straight", "straight_flush") and "royal" not in name
    return Made(strength, cards, name, f"a {category.replace('_', ' ')}" if unmatched else name)


def low_hand(game: Game, hand: CardSet, board: CardSet) -> Made | None:
    if len(game.pots) == 1:
        return None
    strength, cards = _best_five(game, game.pots[1], hand, board)
    cards.sort(key=lambda card: -1 if card // 4 == ACE else card, reverse=True)
    name = "-".join(RANKS[card // 4] for card in cards)
    return Made(strength, cards, name, name) if strength else None


def draws(game: Game, hand: CardSet, board: CardSet, made: Made) -> list[str]:
    """Those that would better what the hand has made."""
    better = game.ranking.categories[: game.ranking.category_of(made.strength)]
    classes = hand_classes(in_every_lane(hand, 1), in_every_lane(board, 1), game, 1)
    return [
        words for name, (words, makes) in DRAWS.items() if classes.get(name) and makes in better
    ]


def starting_name(hand: CardSet) -> str:
    """Two cards before the flop: "pocket aces", "nine-eight suited"."""
    high, low = (card // 4 for card in cards_in(hand))
    if high == low:
        return f"pocket {_plural(high)}"
    return f"{NAMES[high]}-{NAMES[low]} {'suited' if class_name(hand)[2] == 's' else 'offsuit'}"


def _best_five(game: Game, pot: Pot, hand: CardSet, board: CardSet) -> tuple[int, list[Card]]:
    """Each choice of five is a lane, as two hole cards on a flop. Ties go to the hand's cards."""
    held, shared = cards_in(hand), cards_in(board)
    if game.hole == 2:
        fives = list(combinations(held + shared, 5))
    else:
        fives = [two + three for two in combinations(held, 2) for three in combinations(shared, 3)]
    full = (1 << len(fives)) - 1
    holes = to_planes([card_set(five[:2]) for five in fives], 52)
    flops = to_planes([card_set(five[2:]) for five in fives], 52)
    strengths = to_words(pot.strength(full, holes, unpack(describe(full, flops))), len(fives))
    return max(strengths), list(fives[strengths.index(max(strengths))])


def _name(category: str, ranks: list[int]) -> str:
    top, tops = NAMES[ranks[0]], _plural(ranks[0])
    high = f"{'an' if top[0] in 'ae' else 'a'} {top}-high"
    return {
        "straight_flush": "a royal flush" if ranks[0] == ACE else f"{high} straight flush",
        "quads": f"four {tops}",
        "full_house": f"{tops} full of {_plural(ranks[3])}",
        "flush": f"{high} flush",
        "straight": f"{high} straight",
        "trips": f"three {tops}",
        "two_pair": f"two pair, {tops} and {_plural(ranks[2])}",
        "pair": f"a pair of {tops}",
        "high_card": f"{top} high",
    }[category]


def _plural(rank: int) -> str:
    return "sixes" if NAMES[rank] == "six" else f"{NAMES[rank]}s"
