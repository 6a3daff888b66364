"""A strategy in a sentence: "Bets 75% of the pot with sets and most flush draws; checks …"."""

from collections.abc import Iterator, Sequence
from math import fsum

from ..cards import CardSet
from ..classes.ticks import NO_TICKS, in_lanes
from ..equity.spot import BOARD
from ..holdings.counting import of_hands
from ..table import Table
from .tree import Action, Point
from .view import Holding, View, together

STRAIGHT_DRAWS = ("open_ended", "double_gutshot", "gutshot")
# A hand is of the first kind that it fits. On the river, draws are those that the turn had.
MADE = {
    "straight flushes": ("straight_flush",),
    "quads": ("quads",),
    "full houses": ("full_house",),
    "flushes": ("flush",),
    "straights": ("straight",),
    "sets": ("set",),
    "trips": ("one_card_trips",),
    "two pair": ("both_paired",),
    "overpairs": ("overpair",),
    "top pairs": ("top_pair",),
    "middle pairs": ("pocket_below_top", "middle_pair"),
    "weak pairs": ("weak_pair",),
}
DRAWS = {"flush draws": ("flush_draw",), "straight draws": STRAIGHT_DRAWS}
REST = {"ace highs": ("ace_high",), "air": ("no_pair",)}
# How much of a kind must make a move for each word.
ALL, MOST, SOME = 0.85, 0.55, 0.2
MOST_KINDS = 4
NOTICED, NEARLY_ALL, A_SIZE = 0.01, 0.92, 0.15
VERBS = {"raise": "raises", "bet": "bets", "call": "calls", "check": "checks", "fold": "folds"}


def classes_on(table: Table, hands: Sequence[CardSet]) -> dict[str, list[CardSet]]:
    return {name: in_lanes(own, hands) for name, own in of_hands(hands, table, NO_TICKS).items()}


def kinds_on(table: Table, hands: Sequence[CardSet]) -> dict[str, list[CardSet]]:
    now, missed = classes_on(table, hands), "missed " * (len(table.board) == BOARD)
    drawing = classes_on(table._replace(board=table.board[:-1]), hands) if missed else now
    kinds, left = {}, set(hands)
    for prefix, classes, names in ("", now, MADE), (missed, drawing, DRAWS), ("", now, REST):
        for name, members in names.items():
            kinds[prefix + name] = found = list(left & {h for m in members for h in classes[m]})
            left.difference_update(found)
    return {name: found for name, found in kinds.items() if found}


def size_in_words(point: Point, action: Action) -> str:
    """A bet as a share of the pot, and a raise as a multiple of the bet."""
    hand = point.hand
    if not action.total:
        return ""
    if action.total == hand.all_in(point.player or 0):
        return "all in"
    return (
        f"{action.total / hand.highest:.1f}x".replace(".0x", "x")
        if hand.highest
        else f"{action.total / hand.pot:.0%}"
    )


def in_words(view: View) -> str:
    point = view.at.point
    if point.player is None or not view.chance:
        return ""
    hands = view.hands[point.player]
    whole = together(hands.values())
    found = kinds_on(view.table, list(hands))
    kinds = {name: together(map(hands.__getitem__, some)) for name, some in found.items()}
    sentence = "; ".join(_clauses(point, whole, kinds))
    return f"{sentence[0].upper()}{sentence[1:]}."


def _clauses(point: Point, whole: Holding, kinds: dict[str, Holding]) -> Iterator[str]:
    by_move = {m: [n for n, own in enumerate(point.actions) if own.move == m] for m in VERBS}
    taken = {move: fsum(whole.frequencies[n] for n in own) for move, own in by_move.items()}
    for move in sorted(VERBS, key=lambda move: taken[move] < NEARLY_ALL):  # The rule comes first.
        verb, actions, often = VERBS[move], by_move[move], taken[move]
        if often < NOTICED:
            continue
        most = max(whole.frequencies[n] for n in actions)
        used = [n for n in actions if whole.frequencies[n] >= min(most, A_SIZE * often)]
        sizes = [size for n in used if (size := size_in_words(point, point.actions[n]))]
        shares_of_pot = [at for at, size in enumerate(sizes) if size.endswith("%")]
        if shares_of_pot:  # Alone, a percentage would read as how often.
            sizes[shares_of_pot[-1]] += " of the pot"
        if sizes or move == "call":
            verb = " ".join(filter(None, [verb, _listed(sizes, "or"), "with"]))
        shares = {name: fsum(own.frequencies[n] for n in actions) for name, own in kinds.items()}
        parts = {
            name: share * kinds[name].deals / whole.deals / often for name, share in shares.items()
        }
        if often >= NEARLY_ALL:
            yield f"{verb} {'nearly ' * (often < 0.9995)}every hand"
            continue
        named = [name for name in kinds if shares[name] >= SOME and parts[name] >= 0.02]
        if move in ("check", "fold"):  # What is left of a mixed kind goes without saying.
            named = [name for name in named if shares[name] >= MOST] or named
        chosen = sorted(named, key=lambda name: -parts[name] * shares[name])[:MOST_KINDS]
        if sizes:  # A bet's strongest hands are few, but they are why it works.
            chosen += named[:1]
        yield f"{verb} {_quantified({n: shares[n] for n in named if n in chosen}) or 'a few hands'}"


def _quantified(shares: dict[str, float]) -> str:
    groups: dict[str, list[str]] = {"": [], "most ": [], "some ": []}
    for name, share in shares.items():
        groups["" if share >= ALL else "most " if share >= MOST else "some "].append(name)
    phrases = [word + _listed(names, "and") for word, names in groups.items() if names]
    if len(shares) > 2 and len(phrases) > 1:
        return f"{', '.join(phrases[:-1])}, and {phrases[-1]}"
    return _listed(phrases, "and")


def _listed(items: Sequence[str], last: str) -> str:
    return f" {last} ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))
