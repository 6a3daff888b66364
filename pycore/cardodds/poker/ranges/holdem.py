"""Two-card range text in every dialect at once: terms, their weights, and groups of them."""

import re
from contextlib import suppress

from ...steps import Steps
from ..cards import CardSet
from ..orderings import ordering
from .bare import read_bare_weights
from .cells import cell_of, every_hand, hands_of
from .model import Listed, Weights
from .percent import PERCENT, read_percent
from .printing import write_range
from .source import Source, TermError
from .terms import read_term
from .weights import (
    COMMA_NUMBER,
    NUMBER,
    PERCENT_COLUMN,
    TERM_END,
    percent_weight,
    read_suffix,
    weight_of,
)
from .words import AFTER_DASH, WORD

GAP = re.compile(r"""(?:[\s,;|/&"']+|\.(?![0-9])|or\b|and\b)*""", re.IGNORECASE)
PIO_LABEL = re.compile(r"#Range[0-9]#", re.IGNORECASE)
NOT = re.compile(r"![ \t]*")
# A plain term that ends at a comma or a line end, as most do, needs none of the other patterns.
SIMPLE = re.compile(r"[2-9TJQKA]{2}[so]?\+?(?=[,;](?![ \t]*[01])|[\r\n]|$)")
PREFIX = re.compile(rf"({COMMA_NUMBER}|{NUMBER})(%)?[ \t]*:[ \t]*")
DIGIT_HAND = re.compile("[2-9]{2}")
BARE_NUMBER = re.compile(rf"({NUMBER})( ?%)?{TERM_END}")
TAG_NUMBER = rf" ?([0-9]+,[0-9]+|{NUMBER}) ?%? ?"
OPEN = re.compile(rf"\[{TAG_NUMBER}\]|({COMMA_NUMBER}|{NUMBER})(%?)\(|[(\[{{]")
CLOSE = re.compile(rf"\[/(?:{TAG_NUMBER})?\]|[)\]}}]")
CLOSERS = {"(": ")", "[": "]", "{": "}"}
BEFORE_BRACKET = re.compile(r"[ \t]+(?=\()")
LOOSE_PERCENT = re.compile(rf"[ \t]+{NUMBER} ?%{TERM_END}|[ \t]*\( ?{NUMBER} ?% ?\)")
AFTER_DIGIT_HAND = re.compile(r"(?<=\b[2-9]{2},)[0-9]")


def read_holdem(source: Source) -> Steps[Listed]:
    source.take(GAP)
    source.take(PIO_LABEL)
    weights = read_bare_weights(source) or (yield from read_terms(source, 1.0, depth=0))
    if stray := source.take(CLOSE):
        raise source.error("closes nothing. Remove it, or add its opening.", stray.start())
    return Listed(weights, source.notes())


def read_terms(source: Source, weight: float, depth: int) -> Steps[Weights]:
    """The terms up to a closing bracket or the end. Where they overlap, the last weight wins."""
    weights: dict[CardSet, float] = {}
    removing = False
    while source.take(GAP) and not source.ended and not source.peek(CLOSE):
        yield from source.pause()
        start = source.at
        if source.take(SIMPLE):
            added: Weights = dict.fromkeys(hands_named(source, start), weight)
        elif (prefix := read_prefix(source)) is not None:
            weight = prefix
            continue
        elif source.take(NOT):
            yield from remove_next(source, weights, weight, start, depth)
            removing = True
            continue
        else:
            added = yield from read_weighted(source, weight, depth)
        if removing and added.items() <= weights.items():
            source.note("was kept: ! removes one term, or a group as in !(AA,KK).", start)
        removing = False
        weights.update(added)
    return weights


def remove_next(
    source: Source, weights: dict[CardSet, float], weight: float, start: int, depth: int
) -> Steps[None]:
    """Takes the term after a `!` out of the weights."""
    removed = yield from read_weighted(source, 1.0, depth)
    if set(removed.values()) - {1.0}:
        raise source.error("has both a ! and a weight. Remove one of them.", start)
    if not weights:
        source.note("has nothing before it, so it was taken from every hand.", start)
        weights.update(dict.fromkeys(every_hand(source.game.deck), weight))
    for hand in removed:
        weights.pop(hand, None)


def read_prefix(source: Source) -> float | None:
    """Equilab's `80:`, which lasts until the next. In `55:0.5` the 55 is a hand instead.

    `55:99` could be either, unless an earlier prefix has shown whose form the text is in.
    """
    start, match = source.at, source.peek(PREFIX)
    if not match:
        return None
    if after := BARE_NUMBER.match(source.text, match.end()):
        if not DIGIT_HAND.fullmatch(after[0]):
            return None
        if DIGIT_HAND.fullmatch(match[1]) and not (match[2] or source.has_prefix):
            a, b = match[1], after[0]
            raise source.error(
                f"could be the hand {a} at {b}%, or the hand {b} at {a}%. "
                f"Write {a}:0.{b} or {b}:0.{a}.",
                start,
                after.end(),
            )
    source.at, source.has_prefix = match.end(), True
    if source.text[source.at : source.at + 1] in ("", ",", ";", "-"):
        raise source.error("is unfinished. Write a weight as in 55:0.5 or 80:AQs.", start)
    return percent_weight(source, match[1], match[2], start)


def read_weighted(source: Source, weight: float, depth: int) -> Steps[Weights]:
    """A term or a group, with any weight after it."""
    start = source.at
    if opening := source.take(OPEN):
        weights = yield from read_group(source, opening, weight, depth + 1)
    else:
        weights = dict.fromkeys(read_hands(source), weight)
    suffix = read_suffix(source, start)
    return weights if suffix is None else dict.fromkeys(weights, suffix)


def read_group(source: Source, opening: re.Match[str], weight: float, depth: int) -> Steps[Weights]:
    """`[50]…[/50]`, `0.6(…)`, `40%(…)` or plain brackets."""
    start = opening.start()
    source.check_depth(depth, start)
    tag, factor, sign = opening.groups()
    if tag:
        weight = weight_of(source, tag, start, percent=True)
    elif factor:
        weight = weight_of(source, factor, start, percent=bool(sign))
    weights = yield from read_terms(source, weight, depth)
    closer = f"[/{tag}]" if tag else CLOSERS[opening[0][-1]]
    closing = source.take(CLOSE)
    if not closing:
        raise source.error(f"is never closed. Add {closer} after its hands.", *opening.span())
    if tag and closing[1]:
        matches = float(tag.replace(",", ".")) == float(closing[1].replace(",", "."))
    else:
        matches = closing[0] == ("[/]" if tag else closer)
    if not matches:
        raise source.error(f"does not close {opening[0]}. Write {closer}.", closing.start())
    return weights


def read_hands(source: Source) -> tuple[CardSet, ...]:
    start = source.at
    if source.take(PIO_LABEL):
        raise source.error("starts a second range. Give one range at a time.", start)
    if percent := source.take(PERCENT):
        return percent_hands(source, percent)
    if source.take(WORD):
        take_rest_of_span(source, start)
        hands = hands_named(source, start)
        if not source.peek(PERCENT_COLUMN) and source.take(LOOSE_PERCENT):
            raise source.error(
                "could be a weight, or add the top of all hands. Write AA:50% or AA,50%.", start
            )
        return hands
    raise source.error("needs a hand after it, as in 22+ !AA.", source.text.rindex("!", 0, start))


def take_rest_of_span(source: Source, start: int) -> None:
    """In "99- 66" the next word ends a span. In "66- AK" it cannot."""
    if rest := source.peek(AFTER_DASH):
        with suppress(TermError):
            read_term(source.text[start : rest.end()], source.game)
            source.at = rest.end()
            source.note("was read as one span. For two terms, put a comma between them.", start)


def hands_named(source: Source, start: int) -> tuple[CardSet, ...]:
    """The hands of the term from `start` to the place reached."""
    source.count_term(start)
    try:
        hands, guess = read_term(source.text[start : source.at], source.game)
    except TermError as error:
        raise source.error(str(error), start) from None
    source.count_hands(len(hands), start)
    if guess:
        source.note(guess, start)
    return hands


def percent_hands(source: Source, percent: re.Match[str]) -> tuple[CardSet, ...]:
    if source.take(BEFORE_BRACKET):
        raise source.error(
            "could be a weight for the brackets after it, or the top of all hands. "
            "Remove the space for a weight, or add a comma.",
            *percent.span(),
        )
    if AFTER_DIGIT_HAND.match(source.text, percent.start()):
        source.note("was read as a hand and then a percent, not as a decimal.", percent.start() - 3)
    share = read_percent(source, percent)
    if share is None:
        return every_hand(source.game.deck)
    classes = ordering(source.game)
    hands = tuple(hand for place in share.places for hand in hands_of(cell_of(classes[place])))
    listed = write_range(dict.fromkeys(hands, 1.0), source.game) or "no hands"
    source.note(f"{share.meaning}: {listed}.", percent.start())
    return hands
