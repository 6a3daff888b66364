"""The loops of the sweep. `sweep.py` says what they are for."""

from collections.abc import Iterator

from ....loops.trace import Array, each, when

# An entry is a combo's index above a lane.
LANE_BITS, LAST_LANE = 16, (1 << 16) - 1
# Each lane has a subtotal for each card, and then one for all.
ALL, SUBTOTALS = 52, 53
# Combos are in three parts: seat 0's alone, both seats', and seat 1's alone.
PARTS = 3
# The three moments at which a combo looks at the weight passed.
BELOW, UP_TO, AT_END = MOMENTS = range(3)


def lay_out_runs(strengths: int, *arrays: Array) -> None:
    """Finds where each run starts: by strength in `starts`, and by its number in `places`."""
    numbers, starts, places, *up_to_part = arrays
    for strength in each(0, strengths):
        number, start = numbers[strength], starts[PARTS * strength]
        for part, counts in enumerate(up_to_part):
            places[PARTS * number + part] = starts[PARTS * strength + part]
            starts[PARTS * strength + part + 1] = start + counts[number]


def place_entries(part: int, first: int, stop: int, step: int, lanes: int, *arrays: Array) -> None:
    """Puts a part's entries in their runs. A combo's lanes start `step` after the last combo's."""
    numbers, places, entries = arrays
    for combo in each(first, stop):
        for lane in each(0, lanes):
            run = PARTS * numbers[combo * step + lane] + part
            entries[place := places[run]] = combo << LANE_BITS | lane
            places[run] = place + 1


def sweep_up(us: int, strengths: int, *arrays: Array) -> None:
    """Adds the weight of the deals that our combos meet, at each moment, to the sums by combo.

    Sums by lane and by category may follow.
    The first strength is 0, for the combos that do not fit their runout.
    """
    entries, starts, categories, cards, ours, theirs, passed, by_combo, *details = arrays

    def run(strength: int, seat: int) -> Iterator[tuple[int, int, list[int]]]:
        """Each entry's combo, its lane, and where that lane's subtotals for the combo are."""
        for i in each(starts[PARTS * strength + seat], starts[PARTS * strength + seat + 2]):
            combo, lane = (entry := entries[i]) >> LANE_BITS, entry & LAST_LANE
            own = ALL, cards[2 * combo], cards[2 * combo + 1]
            yield combo, lane, [lane * SUBTOTALS + card for card in own]

    def look(strength: int, moment: int) -> None:
        for combo, lane, (everyone, high, low) in run(strength, us):
            met = passed[everyone] - passed[high] - passed[low]
            if moment != BELOW:
                met += theirs[combo]  # The very same combo was taken away for both of its cards.
            met *= ours[combo]
            by_combo[3 * combo + moment] += met
            if details:
                by_lane, by_category = details
                by_lane[3 * lane + moment] += met
                if moment == AT_END:
                    by_category[categories[strength]] += met

    for strength in each(1, strengths):
        look(strength, BELOW)
        for combo, _, subtotals in run(strength, us ^ 1):
            weight = theirs[combo]
            for subtotal in subtotals:
                passed[subtotal] += weight
        look(strength, UP_TO)
    for strength in each(1, strengths):
        look(strength, AT_END)


def add_by_card(lanes: int, cards: int, boards: Array, by_lane: Array, by_card: Array) -> None:
    for lane in each(0, lanes):
        for card in each(0, cards):
            for _ in when(boards[lane] >> card & 1):
                for moment in MOMENTS:
                    by_card[3 * card + moment] += by_lane[3 * lane + moment]
