"""The formula for "at least", filled in as one would on paper."""

from typing import TypedDict

from .hypergeometric import Draw, digits_of_comb

MOST_TERMS = 4
MOST_DIGITS = 40


class Formula(TypedDict):
    """`numbers` is `symbols` worked out, or None where the counts are too long to read."""

    symbols: str
    numbers: str | None
    words: str


def formula(draw: Draw, want: int) -> Formula:
    """The sum over the hands that succeed, or one less those that fail, whichever is shorter."""
    fewest, beyond = draw.hits.start, draw.hits.stop
    if want <= fewest:
        return {"symbols": "1", "numbers": None, "words": "Every possible hand has enough copies."}
    if want >= beyond:
        return {"symbols": "0", "numbers": None, "words": "No possible hand has enough copies."}
    by_failures = want - fewest <= beyond - want or want == 1
    span = range(fewest, want) if by_failures else range(want, beyond)
    lead = "1 - " if by_failures else ""
    numbers = None
    if digits_of_comb(draw.deck, draw.draws) <= MOST_DIGITS:
        numbers = f"{lead}{sum(map(draw.ways, span)):,} / {draw.hands():,}"
    share = "One minus the share" if by_failures else "The share"
    return {
        "symbols": f"{lead}{_sum(draw, span)} / {_comb(draw.deck, draw.draws)}",
        "numbers": numbers,
        "words": f"{share} of hands with {'too few' if by_failures else 'enough'} copies. "
        "C(n, k) is the number of ways to choose k cards from n.",
    }


def _sum(draw: Draw, span: range) -> str:
    if len(span) == 1:
        return _term(draw, span[0])
    if len(span) <= MOST_TERMS:
        return f"({' + '.join(_term(draw, hits) for hits in span)})"
    return f"({_term(draw, span[0])} + … + {_term(draw, span[-1])})"


def _term(draw: Draw, hits: int) -> str:
    others = _comb(draw.deck - draw.copies, draw.draws - hits)
    return f"{_comb(draw.copies, hits)} · {others}" if hits else others


def _comb(n: int, k: int) -> str:
    return f"C({n}, {k})"
