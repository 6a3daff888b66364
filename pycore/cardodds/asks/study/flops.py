"""Two ranges against each other on every different flop, by simulation.

Two flops share a row only when a renaming of suits that changes neither range, nor the dead cards,
turns one into the other. That leaves 1,755 rows, or up to 22,100 if a range favours a suit.

A round deals both hands, a turn and a river once, and lays every flop over the same deals, dropping
those that share a card with it. Rounds go on for the flops whose margin is still too wide. Where
the ranges nearly rule a flop out, its sampling stops at 100 times the usual deals, or when all
flops together have had 15 times theirs. A flop that fits none of 200,000 deals is left out. A note
says when either has happened.
"""

from collections.abc import Sequence
from typing import NotRequired, TypedDict

from ...errors import InputError
from ...fields import Fields
from ...method import Method
from ...poker.cards import hand_text
from ...poker.classes.catalogue import TEXTURES, names_of
from ...poker.classes.ladders import class_names
from ...poker.equity.spot import make_spot
from ...poker.flops.across import FLOPS_A_STEP, AcrossFlops
from ...poker.flops.counting import no_such_flop
from ...poker.flops.distinct import distinct_flops
from ...poker.flops.sums import Figures, FlopSums, by_texture, together
from ...steps import Progress, Steps, as_part
from ..equity.spot import read_players
from ..equity.table import DeckKeys, read_table
from ..method import read_seed
from .classes import read_class, read_given

MARGIN = 0.005
DECIMALS = 6  # A reply has thousands of rows, and a sample knows no more.


class Request(DeckKeys):
    players: list[str]
    """Two hands or ranges."""
    given: NotRequired[list[str]]
    """Textures that every flop must have."""
    strong: NotRequired[str]
    """The class that counts as very strong: `both_paired+`, or in Omaha `top_two_pair+`."""
    margin: NotRequired[float]
    """The 95% margin to reach in each flop's figures, from 0.001 to 0.5. The default is 0.005."""
    seed: NotRequired[int]


class FlopFigures(TypedDict):
    chance: float
    """Of coming, among the rows. The cards that the ranges hold make some flops rarer."""
    equity: float
    """The first player's."""
    stderr: float
    """Flops share deals, so a texture's is the mean of its flops', which is an upper bound."""
    strong: list[float]
    """Each player's share of very strong hands, among the deals."""


class FlopRow(FlopFigures):
    flop: str
    alike: int
    """How many flops the row stands for."""
    textures: list[str]


class FlopKind(FlopFigures):
    name: str
    flops: int


class FlopsReply(TypedDict):
    flops: list[FlopRow]
    """From high to low."""
    kinds: list[FlopKind]
    """One for each texture. `overall` is for all the rows."""
    overall: FlopKind
    strong: str
    margin: float
    """The widest 95% margin of any figure."""
    deals: int
    """Counted over all flops."""
    seed: int
    notes: list[str]


def steps(fields: Fields) -> Steps[FlopsReply]:
    table, texts, given = read_table(fields), fields.texts("players"), read_given(fields)
    if len(texts) != 2:
        raise fields.error("players", f"Give 2 players to compare across flops, not {len(texts)}.")
    usual = "both_paired+" if table.game.hole == 2 else "top_two_pair+"
    strong = read_class(fields, "strong", fields.text("strong", usual), class_names(table.game))
    margin = fields.number("margin", MARGIN, least=0.001, most=0.5)
    method = Method("simulate", seed=read_seed(fields), margin=margin)
    ranges = yield from read_players(table, texts)
    spot = yield from as_part(make_spot(table, ranges, texts=texts), 0, 0)
    flops = list(map(FlopSums, (yield from distinct_flops(table, ranges, given))))
    if not flops:
        raise no_such_flop(given)
    yield Progress(0)
    yield from AcrossFlops(spot, flops, strong, method).run(
        lambda: reply(flops, strong, method, spot.notes)
    )
    if not any(flop.deals for flop in flops):
        raise InputError(
            "players",
            f"No legal deal came in {flops[0].lanes:,} tries on each flop, where the search stops. "
            "Widen a range, or choose other flops.",
        )
    told = yield from as_part(reply(flops, strong, method, spot.notes), 1, 1)
    if missing := [flop for flop in flops if not flop.deals]:
        told["notes"].append(
            f"Left out: {len(missing):,} of the flops, such as {hand_text(missing[0].flop.cards)}, "
            f"which fitted none of {missing[0].lanes:,} deals. The ranges hold their cards."
        )
    if told["margin"] > margin:
        told["notes"].append(
            "Some flops so seldom fit these ranges that their sampling stopped at its limit, "
            "with a wider margin."
        )
    return told


def reply(
    flops: Sequence[FlopSums], strong: str, method: Method, notes: Sequence[str]
) -> Steps[FlopsReply]:
    seen, margin = [], 0.0
    for sums in flops:
        if sums.deals:
            seen.append((sums.flop, sums.figures()))
            margin = max(margin, sums.widest_margin)
            if len(seen) % FLOPS_A_STEP == 0:
                yield Progress(0)
    whole = together([figures for _, figures in seen])
    yield Progress(0)
    kinds, rows = by_texture(seen), list[FlopRow]()
    for flop, figures in seen:
        if len(rows) % FLOPS_A_STEP == 0:
            yield Progress(0)
        text, textures = hand_text(flop.cards), list(flop.textures)
        rows.append(
            {"flop": text, "alike": flop.alike, "textures": textures, **figures_of(figures, whole)}
        )

    def kind(name: str, figures: Figures) -> FlopKind:
        return {"name": name, "flops": figures.flops, **figures_of(figures, whole)}

    return {
        "flops": rows,
        "kinds": [kind(name, kinds[name]) for name in names_of(TEXTURES) if name in kinds],
        "overall": kind("all", whole),
        "strong": strong,
        "margin": margin,
        "deals": sum(flop.deals for flop in flops),
        "seed": method.seed,
        "notes": list(notes),
    }


def figures_of(figures: Figures, whole: Figures) -> FlopFigures:
    return {
        "chance": figures.weight / whole.weight,
        "equity": round(figures.equity, DECIMALS),
        "stderr": round(figures.stderr, DECIMALS),
        "strong": [round(figures.first_strong, DECIMALS), round(figures.second_strong, DECIMALS)],
    }
