"""The draws next to the one asked about, with more cards drawn or other numbers of copies."""

from .hypergeometric import Draw, digits_of_comb

MOST_ROWS = 31
TABLE_DIGITS = 40_000  # for each table, so that a huge question gets fewer rows


def size(draw: Draw) -> float:
    """About how many digits its count of hands has."""
    return digits_of_comb(draw.deck, draw.spread)


def further_cards(draw: Draw) -> list[Draw]:
    last = min(draw.deck, draw.draws + MOST_ROWS - 1)
    return _affordable([draw._replace(draws=n) for n in range(draw.draws, last + 1)], draw)


def other_copies(draw: Draw) -> list[Draw]:
    first = max(min(1, draw.copies), draw.copies - MOST_ROWS // 2)
    last = min(draw.deck, first + MOST_ROWS - 1, max(12, 2 * draw.copies))
    return _affordable([draw._replace(copies=n) for n in range(first, last + 1)], draw)


def _affordable(rows: list[Draw], asked: Draw) -> list[Draw]:
    """The rows, less those furthest from the question while they are too much work."""
    while len(rows) > 1 and sum(map(size, rows)) > TABLE_DIGITS:
        rows.pop(0 if rows.index(asked) >= len(rows) / 2 else -1)
    return rows
