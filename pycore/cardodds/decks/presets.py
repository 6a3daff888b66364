"""Each game's opening rules, its limits on a deck, and an example."""

from collections.abc import Mapping
from typing import NamedTuple

from .question.types import Condition, Goal, Mulligan, all_of


class Example(NamedTuple):
    """A first question for a game. `copies` and `tags` are by the card's name."""

    copies: Mapping[str, int]
    goal: Goal
    turn: int
    tags: Mapping[str, str] = {}


class Preset(NamedTuple):
    """A limit of None is no limit. Sizes count the shuffled deck alone."""

    label: str
    note: str
    deck: int
    hand: int
    example: Example
    most_cards: int | None = None
    copies: int | None = None  # of one card
    other_sizes: tuple[int, ...] = ()  # that a card in the deck can call for
    with_commanders: int = 0  # its size, in a game that has commanders
    second_hand: int | None = None  # if the player who goes second has another size
    first: int = 0  # draws on turn 1, going first
    second: int = 1
    each: int = 1  # draws on each later turn
    prizes: int = 0
    turns: int = 10  # that are worth charting
    mulligan: Mulligan = Mulligan()

    @property
    def name(self) -> str:
        """The label, as a sentence about a deck's size can use it."""
        return self.label.removesuffix(f", {self.deck} cards")

    @property
    def least_cards(self) -> int:
        """A second commander takes one more out of the deck."""
        return self.deck - bool(self.with_commanders)

    @property
    def keeps_for_goal(self) -> bool:
        """Whether a hand is kept if it meets the goal, as no card is the game's usual test."""
        return self.mulligan.keep == self.example.goal


BY_LANDS = Mulligan("london", all_of(Condition("Land", 2, 5)), floor=5)
COMMANDER = Preset(
    "Magic, Commander",
    "Three or more players: all draw on turn 1, and the first mulligan is free. "
    "Two commanders leave 98 cards.",
    deck=99,
    hand=7,
    most_cards=99,
    with_commanders=100,
    copies=1,
    first=1,
    mulligan=BY_LANDS._replace(floor=6, free=1, keep_free=all_of(Condition("Land", 3, 5))),
    example=Example({"Land": 37, "Ramp": 10}, all_of(Condition("Land", 3), "Ramp"), turn=3),
)
BRAWL = COMMANDER._replace(
    label="Magic, Brawl",
    note="Two players. Whoever goes first skips the first draw, and the first mulligan is free.",
    first=0,
)

PRESETS = {
    "magic": Preset(
        "Magic, 60 cards",
        "Two players. Whoever goes first skips the first draw.",
        deck=60,
        hand=7,
        copies=4,
        mulligan=BY_LANDS,
        example=Example(
            {"Land": 24, "Two-drop": 10}, all_of(Condition("Land", 2), "Two-drop"), turn=2
        ),
    ),
    "limited": Preset(
        "Magic, Limited",
        "Two players. Whoever goes first skips the first draw.",
        deck=40,
        hand=7,
        mulligan=BY_LANDS,
        example=Example(
            {"Land": 17, "Three-drop": 6}, all_of(Condition("Land", 3), "Three-drop"), turn=3
        ),
    ),
    "commander": COMMANDER,
    "duel": COMMANDER._replace(
        label="Magic, two-player Commander",
        note="Whoever goes first skips the first draw, and no mulligan is free.",
        first=0,
        mulligan=BY_LANDS,
    ),
    "brawl": BRAWL,
    "standard-brawl": BRAWL._replace(
        label="Magic, Standard Brawl",
        deck=59,
        most_cards=59,
        with_commanders=60,
        example=COMMANDER.example._replace(copies={"Land": 24, "Ramp": 6}),
    ),
    "pokemon": Preset(
        "Pokémon",
        "Extra cards for the opponent's mulligans are not counted. Add them to the draws on "
        "turn 1.",
        deck=60,
        hand=7,
        most_cards=60,
        copies=4,
        first=1,
        prizes=6,
        mulligan=Mulligan("redraw", all_of("Basic")),
        example=Example(
            {"Starter": 4, "Other Basic": 8, "Draw Supporter": 4},
            all_of("Starter", "Draw Supporter"),
            turn=1,
            tags={"Starter": "Basic", "Other Basic": "Basic"},
        ),
    ),
    "pocket": Preset(
        "Pokémon Pocket",
        "The deal is unpublished. Players' tests favour swapping one card for a Basic over a "
        "redeal. Sources differ on whether the first player draws on turn 1.",
        deck=20,
        hand=5,
        most_cards=20,
        copies=2,
        first=1,
        mulligan=Mulligan("swap", all_of("Basic")),
        example=Example(
            {"Main Basic": 2, "Other Basic": 2, "Evolution": 2},
            all_of("Main Basic", "Evolution"),
            turn=2,
            tags={"Main Basic": "Basic", "Other Basic": "Basic"},
        ),
    ),
    "yugioh": Preset(
        "Yu-Gi-Oh!",
        "No mulligan. Whoever goes first skips the first draw.",
        deck=40,
        hand=5,
        most_cards=60,
        copies=3,
        turns=6,
        example=Example(
            {"Starter": 9, "Extender": 6, "Brick": 2},
            all_of("Starter", "Extender", Condition("Brick", 0, 0)),
            turn=1,
        ),
    ),
    "hearthstone": Preset(
        "Hearthstone",
        "Three cards going first and four going second. The Coin is not from the deck.",
        deck=30,
        hand=3,
        most_cards=30,
        other_sizes=(20, 40),
        copies=2,
        second_hand=4,
        first=1,
        mulligan=Mulligan("replace"),
        example=Example({"One-drop": 6, "Two-drop": 6}, all_of("One-drop", "Two-drop"), turn=2),
    ),
    "lorcana": Preset(
        "Lorcana",
        "Any cards may be replaced once. Whoever goes first skips the first draw.",
        deck=60,
        hand=7,
        copies=4,
        mulligan=Mulligan("replace"),
        example=Example({"Singer": 4, "Song": 4}, all_of("Singer", "Song"), turn=3),
    ),
    "one-piece": Preset(
        "One Piece",
        "The Leader and DON!! cards are apart. Life cards are unseen, so they change no draw;"
        " cards taken from Life are not counted.",
        deck=50,
        hand=5,
        most_cards=50,
        copies=4,
        mulligan=Mulligan("london", all_of("Searcher"), floor=5, free=1),
        example=Example({"Searcher": 8}, all_of("Searcher"), turn=1),
    ),
    "star-wars": Preset(
        "Star Wars: Unlimited",
        "Both players draw two after each round. The two cards that become resources still "
        "count as seen.",
        deck=50,
        hand=6,
        copies=3,
        second=0,
        each=2,
        turns=8,
        mulligan=Mulligan("london", all_of("Turn 1 play"), floor=6, free=1),
        example=Example({"Turn 1 play": 12}, all_of("Turn 1 play"), turn=1),
    ),
    "riftbound": Preset(
        "Riftbound",
        "Two players. The chosen champion starts outside the deck of 40. Up to two cards may be "
        "replaced once, and go on the bottom.",
        deck=39,
        hand=4,
        copies=3,
        first=1,
        turns=8,
        mulligan=Mulligan("recycle"),
        example=Example({"Two-drop": 9}, all_of("Two-drop"), turn=1),
    ),
    "snap": Preset(
        "Marvel Snap",
        "No mulligan. Cards and locations that change the draw are not counted unless you "
        "give them an effect.",
        deck=12,
        hand=3,
        most_cards=12,
        copies=1,
        first=1,
        turns=6,
        example=Example({"Enabler": 1, "Finisher": 1}, all_of("Enabler", "Finisher"), turn=6),
    ),
}
