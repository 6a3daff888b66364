"""Starting ranges for six-handed Hold'em. A language model wrote them; no solver checked them."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

LABEL = (
    "Rough, model-written starting points for six-handed no-limit Hold'em at about 100 big "
    "blinds. They are not solver output: change them to fit your game."
)
Seat = Literal["UTG", "HJ", "CO", "BTN", "SB", "BB"]
Action = Literal["open", "call", "three_bet"]

SEATS: dict[Seat, str] = {
    "UTG": "under the gun",
    "HJ": "the hijack",
    "CO": "the cutoff",
    "BTN": "the button",
    "SB": "the small blind",
    "BB": "the big blind",
}
OPENS: dict[Seat, str] = {
    "UTG": "55+,A3s+,K9s+,Q9s+,J9s+,T9s,98s,ATo+,KJo+",
    "HJ": "33+,A2s+,K7s+,Q9s+,J9s+,T8s+,98s,87s,76s,ATo+,KTo+,QJo",
    "CO": "22+,A2s+,K5s+,Q8s+,J8s+,T8s+,97s+,86s+,76s,65s,54s,A8o+,KTo+,QTo+,JTo",
    "BTN": "22+,A2s+,K2s+,Q3s+,J5s+,T6s+,96s+,85s+,75s+,64s+,54s,A3o+,K8o+,Q9o+,J9o+,T8o+,98o",
    "SB": "22+,A2s+,K2s+,Q4s+,J6s+,T6s+,96s+,86s+,75s+,64s+,54s,A4o+,K9o+,Q9o+,J9o+,T9o",
}
# By seat and opener: the hands that three-bet, and those that call. No hand is in both.
ANSWERS: dict[tuple[Seat, Seat], tuple[str, str]] = {
    ("HJ", "UTG"): ("JJ+,AJs+,A5s,KJs+,AQo+", "TT-88,ATs,QJs,JTs"),
    ("CO", "UTG"): ("JJ+,AJs+,A5s-A4s,KJs+,AQo+", "TT-77,ATs,KTs,QJs,JTs"),
    ("CO", "HJ"): ("TT+,ATs+,A5s-A4s,KJs+,AQo+,KQo", "99-66,KTs,QTs+,JTs,T9s"),
    ("BTN", "UTG"): ("QQ+,AQs+,A5s-A3s,KJs+,AKo,KQo", "JJ-44,AJs-A9s,KTs,QTs+,JTs,T9s,98s,AQo"),
    ("BTN", "HJ"): (
        "JJ+,AQs+,A5s-A3s,KJs+,K9s,AQo+,KQo",
        "TT-33,AJs-A8s,KTs,QTs+,J9s+,T9s,98s,87s,AJo",
    ),
    ("BTN", "CO"): (
        "TT+,AJs+,A5s-A2s,KJs+,K9s,Q9s,AJo+,KQo",
        "99-22,ATs-A7s,KTs,QTs+,J9s+,T8s+,98s,87s,76s,ATo,KJo",
    ),
    ("SB", "UTG"): ("JJ+,AJs+,A5s,KJs+,AKo", "TT-88,ATs,QJs,JTs,AQo"),
    ("SB", "HJ"): ("TT+,ATs+,A5s-A4s,KTs+,QJs,AQo+", "99-77,QTs,JTs,T9s"),
    ("SB", "CO"): ("99+,A9s+,A5s-A4s,KTs+,QTs+,JTs,AJo+,KQo", "88-66,T9s,98s"),
    ("SB", "BTN"): ("77+,A7s+,A5s-A3s,K9s+,Q9s+,J9s+,T9s,ATo+,KJo+", "66-44,98s,87s"),
    ("BB", "UTG"): (
        "QQ+,AQs+,A5s-A4s,KQs,AKo",
        "JJ-22,AJs-A6s,A3s-A2s,KJs-K6s,Q8s+,J8s+,T8s+,97s+,86s+,75s+,64s+,53s+,AQo-ATo,KJo+,QJo",
    ),
    ("BB", "HJ"): (
        "JJ+,AQs+,A5s-A4s,KJs+,AKo",
        "TT-22,AJs-A6s,A3s-A2s,KTs-K4s,Q7s+,J8s+,T7s+,96s+,86s+,75s+,64s+,53s+,43s,AQo-A9o,KTo+,"
        "QTo+,JTo",
    ),
    ("BB", "CO"): (
        "TT+,AJs+,A5s-A4s,KJs+,QJs,JTs,AQo+",
        "99-22,ATs-A6s,A3s-A2s,KTs-K2s,QTs-Q4s,J9s-J7s,T7s+,96s+,85s+,74s+,64s+,53s+,43s,AJo-A8o,"
        "A5o,KTo+,QTo+,JTo,T9o",
    ),
    ("BB", "BTN"): (
        "99+,ATs+,A5s-A4s,KTs+,QTs+,JTs,T9s,AJo+,KQo",
        "88-22,A9s-A6s,A3s-A2s,K9s-K2s,Q9s-Q2s,J9s-J4s,T8s-T6s,95s+,85s+,74s+,63s+,53s+,43s,"
        "ATo-A3o,KJo-K7o,Q8o+,J8o+,T8o+,98o,87o",
    ),
    ("BB", "SB"): (
        "88+,A9s+,A5s-A3s,KTs+,QTs+,JTs,T9s,65s,54s,ATo+,KJo+,A3o-A2o",
        "77-22,A8s-A6s,A2s,K9s-K2s,Q9s-Q2s,J9s-J2s,T8s-T4s,95s+,84s+,74s+,64s-63s,53s-52s,43s,"
        "A9o-A4o,KTo-K6o,Q8o+,J8o+,T8o+,97o+,87o,76o",
    ),
}

# By opener and three-bettor: the opening hands that call, and neither fold nor raise again.
DEFENCES: dict[tuple[Seat, Seat], str] = {
    ("BTN", "BB"): "JJ-44,AQs-A6s,A3s,K9s+,Q9s+,J9s+,T8s+,98s,87s,76s,65s,AQo-AJo,KQo",
    ("BTN", "SB"): "JJ-33,AQs-A6s,A3s,K9s+,Q9s+,J9s+,T8s+,97s+,87s,76s,65s,54s,AQo-ATo,KJo+",
    ("CO", "BTN"): "JJ-55,AQs-A9s,KTs+,QTs+,JTs,T9s,98s,87s,AQo",
    ("UTG", "BTN"): "QQ-88,AQs-ATs,KJs+,QJs,JTs,T9s",
    ("SB", "BB"): "TT-44,AQs-A6s,K9s+,Q9s+,J9s+,T8s+,98s,87s,76s,AQo-ATo,KJo+",
}
# By opener and caller.
RAISED_POTS: tuple[tuple[Seat, Seat], ...] = (
    *(("BTN", "BB"), ("CO", "BB"), ("HJ", "BB"), ("UTG", "BB")),
    *(("SB", "BB"), ("CO", "BTN"), ("UTG", "BTN")),
)


def seat_name(seat: Seat) -> str:
    return SEATS[seat].removeprefix("the ").capitalize()


class StartingRange(NamedTuple):
    seat: Seat
    action: Action
    versus: Seat | None
    text: str

    @property
    def name(self) -> str:
        who = seat_name(self.seat)
        if not self.versus:
            return f"{who} opens"
        return f"{who} {'calls' if self.action == 'call' else 'three-bets'} {SEATS[self.versus]}"


def starting_ranges() -> Iterator[StartingRange]:
    for seat, text in OPENS.items():
        yield StartingRange(seat, "open", None, text)
    for (seat, opener), (three_bet, call) in ANSWERS.items():
        yield StartingRange(seat, "call", opener, call)
        yield StartingRange(seat, "three_bet", opener, three_bet)


def is_model_written(text: str) -> bool:
    return text in DEFENCES.values() or any(text == start.text for start in starting_ranges())


class CommonSpot(NamedTuple):
    """Two players who see a flop. The last raise is called."""

    name: str
    kind: str
    opener: Seat
    other: Seat
    raises: tuple[float, ...]  # in big blinds
    ranges: tuple[str, str]


def common_spots() -> Iterator[CommonSpot]:
    for opener, other in RAISED_POTS:
        name = f"{seat_name(opener)} opens, {seat_name(other).lower()} calls"
        ranges = OPENS[opener], ANSWERS[other, opener][1]
        raises: tuple[float, ...] = (3 if opener == "SB" else 2.5,)
        yield CommonSpot(name, "Raised pots", opener, other, raises, ranges)
    for (opener, other), calls in DEFENCES.items():
        name = f"{seat_name(opener)} opens, {seat_name(other).lower()} three-bets"
        # A three-bet is larger from out of position.
        raises = (3, 9) if opener == "SB" else (2.5, 7.5 if other == "BTN" else 11)
        ranges = calls, ANSWERS[other, opener][0]
        yield CommonSpot(name, "Three-bet pots", opener, other, raises, ranges)
