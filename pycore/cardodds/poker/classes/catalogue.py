"""Every class as players say it, in the order shown. docs/flops.md defines each."""

from functools import cache
from typing import Literal, NamedTuple, get_args

from ..games import Game

Section = Literal["category", "made", "draw", "combined", "texture"]


class HandClass(NamedTuple):
    name: str
    label: str
    meaning: str = ""
    part_of: str | None = None
    section: Section = "category"
    family: str | None = None  # of textures that share out the flops between them


def _section(section: Section, *classes: HandClass) -> tuple[HandClass, ...]:
    return tuple(each._replace(section=section) for each in classes)


def _family(family: str, *classes: HandClass) -> tuple[HandClass, ...]:
    return tuple(each._replace(section="texture", family=family) for each in classes)


CATEGORY_LABELS = {
    "straight_flush": "Straight flush",
    "quads": "Quads",
    "full_house": "Full house",
    "flush": "Flush",
    "straight": "Straight",
    "trips": "Three of a kind",
    "two_pair": "Any two pair",
    "pair": "Any one pair",
    "high_card": "High card",
}
NUT_FLUSH = HandClass("nut_flush", "Nut flush", part_of="flush")
SET = HandClass("set", "Set", "A pocket pair and one on the board")
TRIPS = HandClass("one_card_trips", "Trips", "One hole card and a board pair")
OVERPAIR = HandClass("overpair", "Overpair", "A pocket pair above the board")
TOP_PAIR = HandClass("top_pair", "Top pair", "Pairs the board's highest card")
FLUSH_DRAWS = (
    HandClass("flush_draw", "Flush draw", "One card short of a flush"),
    HandClass("nut_flush_draw", "Nut flush draw", part_of="flush_draw"),
)
BACKDOOR_FLUSH_DRAW = HandClass(
    "backdoor_flush_draw", "Backdoor flush draw", "Needs both of the last cards"
)
BOTH_DRAWS = HandClass("flush_and_straight_draw", "Flush and straight draw")
NOTHING = HandClass("nothing", "Nothing", "No pair, flush draw or straight draw")

TWO_CARDS = (
    NUT_FLUSH,
    *_section(
        "made",
        SET,
        TRIPS,
        HandClass("both_paired", "Two pair", "Both hole cards pair"),
        OVERPAIR,
        TOP_PAIR,
        HandClass("top_pair_top_kicker", "Top pair, top kicker", part_of="top_pair"),
        HandClass("top_pair_good_kicker", "Top pair, good kicker", "2nd to 4th best", "top_pair"),
        HandClass("top_pair_weak_kicker", "Top pair, weak kicker", part_of="top_pair"),
        HandClass("pocket_below_top", "Pocket pair below top", "Above the second board rank"),
        HandClass("middle_pair", "Middle pair", "Pairs the board's second card"),
        HandClass("middle_pair_top_kicker", "Middle pair, top kicker", part_of="middle_pair"),
        HandClass("middle_pair_weak_kicker", "Middle pair, lower kicker", part_of="middle_pair"),
        HandClass("weak_pair", "Weak pair", "Below the second board rank"),
        HandClass("ace_high", "Ace high"),
        HandClass("no_pair", "King high or less"),
    ),
    *_section(
        "draw",
        *FLUSH_DRAWS,
        HandClass("open_ended", "Open-ender", "Four in a row: either end makes a straight"),
        HandClass("double_gutshot", "Double gutshot", "Either of two gaps makes a straight"),
        HandClass("gutshot", "Gutshot", "Just one rank makes a straight"),
        HandClass("overcards", "Two overcards"),
        BACKDOOR_FLUSH_DRAW,
        HandClass(
            "two_card_backdoor_flush_draw", "Backdoor flush, both cards", "", "backdoor_flush_draw"
        ),
        HandClass(
            "backdoor_straight_draw", "Backdoor straight draw", "Needs both of the last cards"
        ),
    ),
    *_section(
        "combined",
        BOTH_DRAWS,
        HandClass("pair_and_flush_draw", "Pair and flush draw"),
        HandClass("pair_and_straight_draw", "Pair and straight draw"),
        HandClass("overcards_and_draw", "Overcards and a draw"),
        NOTHING,
    ),
)
OMAHA = (
    NUT_FLUSH,
    HandClass("lesser_flush", "Lesser flush", part_of="flush"),
    HandClass("nut_straight", "Nut straight", part_of="straight"),
    *_section(
        "made",
        SET,
        HandClass("top_set", "Top set", part_of="set"),
        HandClass("middle_set", "Middle set", part_of="set"),
        HandClass("bottom_set", "Bottom set", part_of="set"),
        TRIPS,
        HandClass("both_paired", "Two pair", "Two hole cards pair the board"),
        HandClass("top_two_pair", "Top two pair", part_of="both_paired"),
        OVERPAIR,
        TOP_PAIR,
        HandClass("weak_pair", "Lower pair", "Below the top board rank"),
        HandClass("no_pair", "No pair"),
    ),
    *_section(
        "draw",
        *FLUSH_DRAWS,
        HandClass("lesser_flush_draw", "Lesser flush draw", part_of="flush_draw"),
        HandClass("wrap", "Wrap", "9 or more outs to a straight"),
        HandClass("wrap_20", "Wrap, 20 outs or more", part_of="wrap"),
        HandClass("wrap_16", "Wrap, 16 to 19 outs", part_of="wrap"),
        HandClass("wrap_13", "Wrap, 13 to 15 outs", part_of="wrap"),
        HandClass("wrap_9", "Wrap, 9 to 12 outs", part_of="wrap"),
        HandClass("open_ended", "Open-ender", "5 to 8 outs to a straight"),
        HandClass("gutshot", "Gutshot", "Up to 4 outs to a straight"),
        BACKDOOR_FLUSH_DRAW,
    ),
    *_section(
        "combined",
        HandClass("nut_flush_blocker", "Nut flush blocker", "The suit's best card, and no other"),
        HandClass("nut_straight_blocker", "Nut straight blocker", "A pair of a rank it needs"),
        BOTH_DRAWS,
        NOTHING,
    ),
)
LOWS = (
    *_section("made", HandClass("low", "Low"), HandClass("nut_low", "Nut low", part_of="low")),
    *_section(
        "draw",
        HandClass("low_draw", "Low draw"),
        HandClass("nut_low_draw", "Nut low draw", part_of="low_draw"),
    ),
)
TEXTURES = (
    *_family(
        "Suits",
        HandClass("rainbow", "Rainbow", "Three suits"),
        HandClass("two_tone", "Two-tone", "Two suits"),
        HandClass("monotone", "Monotone", "One suit"),
    ),
    *_family(
        "Pairs",
        HandClass("unpaired", "Unpaired"),
        HandClass("paired", "Paired", "Two or three of one rank"),
    ),
    *_family(
        "Straights",
        HandClass("connected", "Connected", "A straight is possible"),
        HandClass("unconnected", "Unconnected"),
    ),
    *_family(
        "High card",
        HandClass("ace_high_flop", "Ace-high"),
        HandClass("king_high_flop", "King-high"),
        HandClass("queen_high_flop", "Queen-high"),
        HandClass("jack_high_flop", "Jack-high"),
        HandClass("ten_high_flop", "Ten-high"),
        HandClass("low_flop", "Nine-high or less"),
    ),
)


@cache
def classes_of(game: Game) -> tuple[HandClass, ...]:
    """The classes of a hand, by section. A class's parts follow it, best first."""
    own = (TWO_CARDS if game.hole == 2 else OMAHA) + (LOWS if len(game.pots) > 1 else ())
    every = [*(HandClass(name, CATEGORY_LABELS[name]) for name in game.ranking.categories), *own]
    wholes = [each for each in every if not each.part_of]
    wholes.sort(key=lambda each: get_args(Section).index(each.section))
    return tuple(c for whole in wholes for c in every if whole.name in (c.name, c.part_of))


def names_of(classes: tuple[HandClass, ...]) -> tuple[str, ...]:
    return tuple(each.name for each in classes)
