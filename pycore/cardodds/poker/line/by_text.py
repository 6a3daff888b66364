"""Divides an Omaha range that is kept as rules."""

import re
from collections.abc import Collection, Sequence
from itertools import accumulate

from ...steps import Steps, as_part
from ..cards import CardSet, card_set
from ..classes.ticks import Ticks
from ..ranges import Listed, Range, reading
from ..ranges.omaha import Described
from ..ranges.omaha.holding import holding_text
from ..ranges.omaha.survey import Found, joined
from ..table import Table
from .parts import REST, Division
from .picks import Group


class ByText(Division):
    """An Omaha range has too many hands to list, so its text gains conditions."""

    def __init__(self, held: Described, groups: Sequence[Group], table: Table, known: CardSet):
        super().__init__(table, known)
        self.held, text = held, str(held)
        self.hands: list[Found] = []  # of each group, and then the rest
        depths = accumulate((sign in "([") - (sign in ")]") for sign in text)
        has_or = any(sign == "," and not depth for sign, depth in zip(text, depths))
        self.text = f"({text})" if has_or else text
        self.conditions = [
            ",".join(self.condition(pick.ticks) for pick in group.picks if pick.weight)
            for group in groups
        ]

    def share_out(self) -> Steps[None]:
        self.hands = yield from as_part(self.held.split(self.conditions), 0, 1)

    def condition(self, ticks: Ticks) -> str:
        board = card_set(self.table.board)
        some, every, none = ([holding_text(name, board) for name in names] for names in ticks)
        wanted = [bracketed(",".join(some))] * bool(some) + every
        return "!".join([":".join(wanted) or "*", *none])

    def range_of(self, groups: Collection[int]) -> Steps[Range]:
        ways = []
        for place in groups:
            own = "*" if place == REST else self.conditions[place]
            earlier = self.conditions if place == REST else self.conditions[:place]
            if own and "*" not in earlier:
                ways.append("!".join(map(bracketed, [own, *filter(None, earlier)])))
        if not ways:
            return Listed({})
        text = self.text if ways == ["*"] else f"{self.text}:{bracketed(','.join(ways))}"
        found = yield from reading(text, self.table.game, "hand")
        assert isinstance(found, Described)
        found.hands = joined(self.hands[place] for place in groups)
        return found


def bracketed(text: str) -> str:
    return f"({text})" if re.search("[,:!]", text) else text
