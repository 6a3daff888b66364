"""Which Pokémon are Basic, from TCGdex."""

import re
from collections.abc import Sequence
from itertools import cycle
from urllib.parse import quote

from ...steps import batched
from ..cards.facts import Facts, card_key
from ..cards.pack import PackCard
from .service import Call, Entry, Service

NAMES_A_CALL = 30  # which keeps an address short
# A search gives names and nothing else of use, so each kind of card is a search of its own.
KINDS = {
    ("Pokémon", "Basic"): "stage=eq:Basic|Baby",
    ("Pokémon", "Evolution"): "stage=eq:Stage1|Stage2|VMAX|VSTAR|MEGA|BREAK|V-UNION|RESTORED",
    ("Trainer",): "category=eq:Trainer",
    ("Energy",): "category=eq:Energy",
}


def _calls(names: Sequence[str]) -> list[Call]:
    """It matches any part of a name, so the longest plain part finds it however it is spelled."""
    parts = [max(re.split(r"[^A-Za-z0-9 ]", name), key=len).strip() or name for name in names]
    return [
        Call(
            f"/v2/en/cards?{quote(kind, safe='=:')}&name={quote('|'.join(batch), errors='replace')}"
        )
        for batch in batched(dict.fromkeys(parts), NAMES_A_CALL)
        for kind in KINDS.values()
    ]


def _read(names: Sequence[str], answers: Sequence[list[Entry]]) -> dict[str, PackCard]:
    """A name whose printings differ in kind stays unknown."""
    answers = answers[: len(answers) - len(answers) % len(KINDS)]  # only all kinds can show that
    printed = {
        (card["name"], types) for types, cards in zip(cycle(KINDS), answers) for card in cards
    }
    keyed = [(card_key(name), name, types) for name, types in printed]
    found = {}
    for name in names:
        alike = [(spelling, types) for key, spelling, types in keyed if key == card_key(name)]
        # "Charizard ex" is an evolution, and the older "Charizard EX" a Basic.
        kinds = {types for spelling, types in alike if spelling == name} or {t for _, t in alike}
        if len(kinds) == 1:
            found[name] = PackCard(name, Facts(kinds.pop()))
    return found


SERVICE = Service("TCGdex", _calls, _read, pause=0.2, lockout=30)
