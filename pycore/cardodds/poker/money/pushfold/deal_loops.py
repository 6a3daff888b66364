"""The loops that deal real hands to a turn, and score playing against folding on each deal.

A deal gives cards to every seat but the hero, whose turn it is. Those who have acted hold hands
that would have acted so, and block one another as real cards do. The hero's gain then depends only
on how strong its hand is, so one deal scores every class of hand that its cards leave free.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from ....loops.trace import Array, after, each, first, function, record, variable, when
from ....loops.vectors import vectors

SIDE, CLASSES, COMBOS, SEATS = 13, 169, 1326, 9
BOARDS = 512  # ranked for each round
LANES = 1408  # for one board's combos, of which the first 169 stand for the classes
MEMBERS = 12  # A class's combos are listed over and over, up to this many.
TRIES = 6  # to give a seat a new hand, before it keeps its old one
RUNS = 2  # boards for each deal with a showdown, since a board is cheaper than the hands
SKIPPED = 2  # Of so many deals with none, one is scored for all.
GUIDES = 128  # shortcuts into a belief's running totals
BELIEF = CLASSES + GUIDES
# Where a seat's hand comes from. A belief's number is added to ACTED.
UNSEEN, HERO, ACTED = range(3)
END = 2 + SEATS  # An end is its code, how many are in, and those seats from the deepest down.
WORD, HALF = (1 << 64) - 1, 1 << 32
# A code has two bits for each seat. From the deepest stack down, each hand that is in loses to the
# best before it, beats it or ties. That settles every side pot.
FOLDED, LOSES, BEATS, TIES = range(4)


class Branches(NamedTuple):
    """A turn. An index past the turns' is an end's."""

    seat: Any
    plays: Any
    folds: Any


class Step(NamedTuple):
    """How a deal's worth changes where the hero's hand passes another. It names four endings."""

    turn: Any
    used: Any  # cards
    board: Any
    weight: Any
    strength: Any
    start: Any  # the ending that the other three are measured from
    below: Any
    level: Any
    above: Any


START = Step._fields.index("start")


class Deck(NamedTuple):
    """The arrays that the loops share."""

    seed: Array
    counts: Array  # of the endings that have been met, and of the steps written
    combos: Array  # their cards
    class_of: Array
    members: Array
    boards: Array
    strengths: Array  # by board and combo
    branches: Array
    sources: Array  # by turn and seat
    held: Array  # by turn and seat: the last deal's combo, from which the next deal starts
    play: Array  # by turn and class
    beliefs: Array  # for each turn, the hands that fold and then those that play
    ends: Array
    peers: Array  # for each seat, the code's bits for the seats with the same stack
    numbers: Array  # by code: the ending's number, from 1, or 0 until it is met
    codes: Array  # by number
    shown: Array  # each seat's strength on this deal, doubled to leave room between
    steps: Array


def _dice(deck: Deck) -> Callable[[int], Any]:
    def below(count: int) -> Any:
        deck.seed[0] = state = deck.seed[0] * 6364136223846793005 + 1442695040888963407 & WORD
        return (state >> 32) * count >> 32

    return below


def shuffle_boards(*arrays: Array) -> None:
    deck = Deck(*arrays)
    below = _dice(deck)
    for board in each(0, BOARDS):
        deck.boards[board] = 0
        for _ in each(0, 5):

            def add_card(_: int, board: int = board) -> Any:
                before = deck.boards[board]
                deck.boards[board] = cards = before | 1 << below(52)
                return cards != before

            first(0, add_card)


def _deal_hands(deck: Deck, seats: int, sources: Array, held: Array) -> Any:
    """Deals every seat but the hero's, and returns their cards.

    Each seat that has acted draws again from its belief, given the others' cards (Gibbs sampling).
    """
    below, used = _dice(deck), variable("Q")

    def take(seat: int, combo: int) -> Any:
        for _ in when(free := (deck.combos[combo] & used.value) == 0):
            held[seat] = combo
        return free

    def believed(seat: int) -> Any:
        belief, mark = after(deck.beliefs, (sources[seat] - ACTED) * BELIEF), below(HALF - 1)
        kind = first(belief[CLASSES + (mark * GUIDES >> 32)], lambda kind: belief[kind] > mark)
        return deck.members[kind * MEMBERS + below(MEMBERS)]

    for seat in each(0, seats):
        used.value |= deck.combos[held[seat]] * (sources[seat] >= ACTED)
    for seat in each(0, seats):
        for _ in when(sources[seat] >= ACTED):
            used.value ^= deck.combos[held[seat]]
            first(1, lambda tries, seat=seat: take(seat, believed(seat)) | (tries == TRIES))  # type: ignore[misc]
            used.value |= deck.combos[held[seat]]
    for seat in each(0, seats):
        for _ in when(sources[seat] == UNSEEN):
            first(0, lambda _, seat=seat: take(seat, below(COMBOS)))  # type: ignore[misc]
            used.value |= deck.combos[held[seat]]
    return used.value


def _deal_board(deck: Deck, used: int) -> Any:
    """The boards are in no order, so the next that fits is a fair one."""
    start = _dice(deck)(BOARDS)
    return first(start, lambda at: (deck.boards[at & BOARDS - 1] & used) == 0) & BOARDS - 1


def _played_out(deck: Deck, turns: int, start: int, hero: int, held: Array) -> Any:
    """The end that the hands reach from a turn. A hero that has another turn stays in."""
    below, at = _dice(deck), variable("I", start)

    def act(_: int) -> Any:
        for _ in when(at.value < turns):
            turn = record(Branches, deck.branches, at.value)
            play = deck.play[at.value * CLASSES + deck.class_of[held[turn.seat]]]
            plays = (below(HALF) < play * HALF) | (turn.seat == hero)
            at.value = turn.folds + plays * (turn.plays - turn.folds) & HALF - 1
        return at.value >= turns

    first(0, act)
    return after(deck.ends, (at.value - turns) * END)


def _show(deck: Deck, end: Array, board: int, held: Array) -> None:
    for place in each(0, end[1]):
        seat = end[2 + place]
        deck.shown[seat] = 2 * deck.strengths[board * LANES + held[seat]] + 2


@function
def _number(end: Array, out: Array, *arrays: Array) -> None:
    """Writes the number of the ending that the hands shown make."""
    shown, peers, numbers, codes, counts = arrays
    best, results = variable("Q"), variable("I")
    for place in each(0, end[1]):
        seat = end[2 + place]
        beats, ties = shown[seat] > best.value, shown[seat] == best.value
        outdone = results.value & peers[seat] * beats  # A beaten equal stack wins no side pot.
        results.value = (results.value ^ outdone | beats + 2 * ties << 2 * (seat & 15)) & HALF - 1
        best.value = (best.value + beats * (shown[seat] - best.value)) & WORD
    code = end[0] + results.value
    for _ in when(numbers[code] == 0):
        numbers[code] = counts[0] = number = counts[0] + 1
        codes[number] = code
    out[0] = numbers[code]


def _ending(deck: Deck, end: Array, out: Array) -> None:
    _number(end, out, deck.shown, deck.peers, deck.numbers, deck.codes, deck.counts)


def deal(start: int, stop: int, turns: int, seats: int, in_chips: int, *arrays: Array) -> None:
    """Writes the steps of so many deals for each of some turns."""
    deals, deck = arrays[0], Deck(*arrays[1:])
    deck.counts[1] = 0
    for turn in each(start, stop):
        hero, plays, folds = record(Branches, deck.branches, turn)
        sources, held = after(deck.sources, turn * SEATS), after(deck.held, turn * SEATS)
        skipped = variable("I", _dice(deck)(SKIPPED))
        for _ in each(0, deals[turn]):
            used = _deal_hands(deck, seats, sources, held)
            played, folded = (_played_out(deck, turns, to, hero, held) for to in (plays, folds))
            # In chips a fold costs the same whoever wins the pot.
            quiet = (played[1] == 1) & (in_chips | (folded[1] == 1))
            skipped.value = skipped.value + quiet & SKIPPED - 1
            for _ in each(0, RUNS * (quiet == 0) + quiet * (skipped.value == 0)):
                board = _deal_board(deck, used)
                for end in played, folded:
                    _show(deck, end, board, held)
                head = turn, used | deck.boards[board], board, 1 + (RUNS * SKIPPED - 1) * quiet
                _write_steps(deck, head, hero, played, folded)


def _write_steps(
    deck: Deck, head: tuple[int, ...], hero: int, played: Array, folded: Array
) -> None:
    """One for each hand that wins a pot, from the weakest up, or just one if nobody calls."""
    best = variable("Q")
    for place in each(0, played[1]):
        strength = deck.shown[seat := played[2 + place]] * (seat != hero) + 2 * (seat == hero)
        for _ in when((seat != hero) & (strength > best.value) | (played[1] == 1)):
            step = after(deck.steps, deck.counts[1] * len(Step._fields))
            deck.counts[1] += 1
            for field, value in enumerate((*head, (strength >> 1) - 1)):
                step[field] = value
            for field, nearby in enumerate((strength - 1, strength, strength + 1), START + 1):
                deck.shown[hero] = nearby
                _ending(deck, played, after(step, field))
            step[START] = step[START + 1]
            for _ in when(best.value == 0):
                _ending(deck, folded, after(step, START))
            best.value = strength


def score(seats: int, worths: Array, sums: Array, rows: Array, *arrays: Array) -> None:
    """Adds the steps to each class's sums. `worths` has a vector for each ending and seat."""
    deck, by_result = Deck(*arrays), vectors(rows)
    for index in each(0, deck.counts[1]):
        step = record(Step, deck.steps, index)
        worth = after(vectors(worths), record(Branches, deck.branches, step.turn).seat)
        for result, ending in enumerate((step.below, step.level, step.above), 1):
            by_result[result] = (worth[ending * seats] - worth[step.start * seats]) * step.weight
        for row in each(0, SIDE):
            ours = after(deck.strengths, step.board * LANES + row * SIDE)
            total = after(vectors(sums), step.turn * CLASSES + row * SIDE)
            cards = after(deck.combos, row * SIDE)
            shared = cards[0] & cards[6] & cards[12]  # a card of every hand in the row
            for _ in when((shared & step.used) == 0):
                for kind in range(SIDE):
                    result = 1 + (ours[kind] >= step.strength) + (ours[kind] > step.strength)
                    total[kind] += by_result[result * ((cards[kind] & step.used) == 0)]


def count_endings(deals: int, turns: int, seats: int, found: Array, *arrays: Array) -> None:
    """Plays whole hands, and counts them by their endings' numbers."""
    deck = Deck(*arrays)
    sources, held = after(deck.sources, turns * SEATS), after(deck.held, turns * SEATS)
    for _ in each(0, deals):
        board = _deal_board(deck, _deal_hands(deck, seats, sources, held))
        _show(deck, end := _played_out(deck, turns, 0, SEATS, held), board, held)
        _ending(deck, end, deck.steps)
        found[deck.steps[0]] += 1
