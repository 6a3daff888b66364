"""What a range's text means, and the text for a grid of weights."""

from math import comb
from typing import Literal, NotRequired, TypedDict, get_args

from ...errors import quote
from ...fields import Fields
from ...poker.cards import card_set, card_texts, cards_in, hand_text, plain
from ...poker.games import Game
from ...poker.orderings import ordering_name
from ...poker.ranges import Listed, Range, range_text, reading
from ...poker.ranges.percent import PERCENT, ends_of
from ...poker.ranges.printing import Form
from ...steps import Steps
from .grid import read_painted
from .players import read_shown
from .table import TableKeys, read_game, read_table

Detail = Literal["weights", "samples", "ordering"]
SAMPLES = 12


class Request(TableKeys, total=False):
    text: str
    """Blank text is a range of no hands."""
    weights: dict[str, float]
    """In place of `text`, in two-card games: `{"AKs": 0.5, "AhKh": 1}`. Later keys win."""
    others: list[str]
    """The other players' texts. The cards that they are sure to hold block combos."""
    form: Form
    """How to write the reply's `text`. Only `plain`, the default, suits Omaha."""
    detail: list[Detail]


class RangeReply(TypedDict):
    combos: int
    """The live combos that weigh more than 0. `weight` is the sum of their weights."""
    weight: float
    total: int
    """The combos before blockers."""
    share: float
    """The weight before blockers, as a share of all hands."""
    text: str
    """The range before blockers. Every form reads back to the same range."""
    notes: list[str]
    """A sentence for each guess. After five of one kind, the rest are counted."""
    cards: NotRequired[list[str]]
    """If the text is one hand."""
    percent: NotRequired[list[float]]
    """The two ends, such as `[5, 15]`, if the text is only a percent range."""
    weights: NotRequired[dict[str, float]]
    """With that detail, in two-card games: each combo's weight, blocked or not."""
    samples: NotRequired[list[str]]
    """With that detail: up to 12 live hands, spread through the range."""
    ordering: NotRequired[str | None]
    """With that detail: the name of the game's ordering, if it has one."""


def steps(fields: Fields) -> Steps[RangeReply]:
    game = read_game(fields)
    form, detail = fields.choice("form", get_args(Form), "plain"), read_detail(fields, game)
    if form != "plain" and game.hole != 2:
        raise fields.error("form", f"{quote(form)} is for two-card games. Use plain.")
    found = yield from read_given(fields, game)
    others = yield from read_shown(fields, "others", game)
    held = card_set(card for other in others for card in other.cards)
    table = read_table(fields, held | (found.hand or 0))
    known = table.known | held
    whole = yield from found.live(0)
    live = (yield from found.live(known)) if known else whole
    reply = RangeReply(
        combos=live.size,
        weight=live.weight,
        total=whole.size,
        share=whole.weight / comb(game.deck.bit_count(), game.hole),
        text=range_text(found, game, form),
        notes=[*table.notes, *found.notes],
    )
    if found.hand:
        reply["cards"] = card_texts(cards_in(found.hand))
    if percent := PERCENT.fullmatch(plain(fields.text("text", "")).strip()):
        reply["percent"] = ends_of(percent)
    if "weights" in detail and isinstance(found, Listed):
        reply["weights"] = {hand_text(hand): weight for hand, weight in found.weights.items()}
    if "samples" in detail:
        reply["samples"] = list(map(hand_text, (yield from found.samples(known, SAMPLES))))
    if "ordering" in detail:
        reply["ordering"] = ordering_name(game)
    return reply


def read_detail(fields: Fields, game: Game) -> list[str]:
    detail = fields.choices("detail", get_args(Detail))
    if "weights" in detail and game.hole != 2:
        raise fields.error("detail", '"weights" is for two-card games. Ask for "samples".')
    return detail


def read_given(fields: Fields, game: Game) -> Steps[Range]:
    if not fields.has("weights"):
        text = fields.text("text")
        return (yield from reading(text, game, "text")) if text.strip() else Listed({})
    if fields.has("text"):
        raise fields.error("weights", 'Both "text" and "weights" are given. Remove one.')
    return Listed(*read_painted(fields, "weights", game))
