"""Divides an Omaha range that is kept as rules."""

import re
from collections.abc import Collection, Sequence
from itertools import accumulate, groupby

from ...steps import Steps, as_part
from ..cards import CardSet, card_set
from ..classes.ticks import Ticks
from ..ranges import Listed, Range, reading
from ..ranges.omaha import Described
from ..ranges.omaha.holding import holding_text
from ..ranges.omaha.survey import Found, joined
from ..table import Table
from .parts import REST, Division
from .picks import Claim, Pick


class ByText(Division):
    """An Omaha range has too many hands to list, so its text gains conditions."""

    def __init__(self, held: Described, claims: Sequence[Claim], table: Table, known: CardSet):
        super().__init__(table, known)
        self.held, text = held, str(held)
        self.hands: list[Found] = []  # of each condition, and then the rest
        depths = accumulate((sign in "([") - (sign in ")]") for sign in text)
        has_or = any(sign == "," and not depth for sign, depth in zip(text, depths))
        self.text = f"({text})" if has_or else text
        picks = [
            (g, self.condition(p.ticks)) for g, p in claims if isinstance(p, Pick) and p.weight
        ]
        runs = [(g, ",".join(c for _, c in run)) for g, run in groupby(picks, lambda pick: pick[0])]
        self.groups = [*(group for group, _ in runs), REST]
        self.conditions = [condition for _, condition in runs]

    def share_out(self) -> Steps[None]:
        self.hands = yield from as_part(self.held.split(self.conditions), 0, 1)

    def condition(self, ticks: Ticks) -> str:
        board = card_set(self.table.board)
        some, every, none = ([holding_text(name, board) for name in names] for names in ticks)
        wanted = [bracketed(",".join(some))] * bool(some) + every
        return "!".join([":".join(wanted) or "*", *none])

    def range_of(self, groups: Collection[str]) -> Steps[Range]:
        places = [place for place, group in enumerate(self.groups) if group in groups]
        ways = [
            "!".join(map(bracketed, [[*self.conditions, "*"][place], *self.conditions[:place]]))
            for place in places
            if "*" not in self.conditions[:place]
        ]
        if not ways:
            return Listed({})
        text = self.text if ways == ["*"] else f"{self.text}:{bracketed(','.join(ways))}"
        found = yield from reading(text, self.table.game, "hand")
        assert isinstance(found, Described)
        found.hands = joined(self.hands[place] for place in places)
        return found


def bracketed(text: str) -> str:
    return f"({text})" if re.search("[,:!]", text) else text
