"""What a Magic card's text says of the mana that it makes. Only mana for any spell counts."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..cards.facts import BASIC_TYPES, Facts, in_colour_order
from ..mana.cost import read_cost
from .words import NUMBER, NUMBERS, TYPES, lands_in, sure_lines

ABILITY = re.compile(
    r"\(?(?:[\w ]+ — )?(?:(?P<taken>(?:\{[\dWUBRG/]+\})+), )?\{T\}"
    r"(?:, Pay \d life|, Mill a card|(?P<counter>, Remove an? \w+ counter from ~))?"
    r": Add (?P<made>.+)"
)
AURA = re.compile(
    r"Whenever enchanted \w+ is tapped for mana, its controller adds (?:an additional )?(.+)"
)
MADE = re.compile(
    r"(?:(?P<symbols>(?:\{[WUBRGC]\}|,? or |, )+)(?P<chosen>one mana of the chosen color)?"
    r"(?P<each> for each (?:Elf|Locus|creature)[^.]*)?"
    rf"|(?P<number>{NUMBER}) mana (?:of|in) (?P<which>[^.]+))\.(?P<rest>.*)"
)
ANY_COLOUR = re.compile(
    r"(?:any (?:one )?color|the chosen color|any combination of colors)"
    r"(?: in your commander's color identity| that a land an opponent controls could produce)?"
)
NEEDS_LANDS = re.compile(
    rf"Activate only if (?:~ entered this turn or if )?you control ({NUMBER})(?: or more)? "
    rf"(basic land|lands|{TYPES})\."
)
RESTRICTED = re.compile(r"Spend this mana only|can't be spent|Activate only")
HAS_COUNTERS = re.compile(r"enters (?:tapped (?:and )?)?with (?:two|three) \w+ counters")
EVERY_LAND = re.compile(rf"Each land is an? ({TYPES}) in addition")
RETURNS = re.compile(r"When ~ enters, (?:sacrifice it unless you )?return an? [\w -]+ you control")
# It comes at the price of another card, or does not stay.
TAKES_A_CARD = re.compile(r"When ~ enters, sacrifice|If ~ would enter, ")

RITUAL = re.compile(r"(?:When ~ enters, a|(?P<free>Exile ~ from your hand: )?A)dd (?P<made>.+)")
SAVED = re.compile(r"(?:\{T\}, )?Sacrifice ~: Add (.+)")
TREASURE = re.compile(rf"(?:^|(?<=\. )|When ~ enters, )[Cc]reate ({NUMBER}) Treasure tokens?\.")


class Ability(NamedTuple):
    """`amount` is the mana that it gives beyond what it takes."""

    letters: str = ""
    amount: int = 0
    one_each: bool = False
    needs: str = ""
    filter: str = ""


def with_mana(facts: Facts, text: str) -> Facts:
    if granted := facts.is_land and EVERY_LAND.search(text):
        facts = facts._replace(subtypes=(granted[1],), makes=BASIC_TYPES[granted[1]])
    if facts.is_land and "~ is the chosen type" in text:
        facts = facts._replace(makes="WUBRG", chooses=True)
    takes_a_card = TAKES_A_CARD.search(text) or RETURNS.search(text)
    if takes_a_card and not facts.is_land:
        return facts
    if not (abilities := list(_abilities(facts, text))):
        return facts if facts.is_land else _with_passing_mana(facts, text)
    returns = bool(RETURNS.search(text))
    if takes_a_card and not returns:
        abilities = [Ability(ability.letters, 1) for ability in abilities]
    makes = "".join(ability.letters for ability in abilities) + (facts.makes or "")
    return facts._replace(
        makes=in_colour_order(makes),
        amount=min(ability.amount for ability in abilities),
        one_each=all(ability.one_each for ability in abilities),
        returns=returns,
        only=_only(abilities),
        filter=next((ability.filter for ability in abilities if ability.filter), ""),
        treasure="~ doesn't untap during your untap step" in text and not facts.is_land,
    )


def _abilities(facts: Facts, text: str) -> Iterator[Ability]:
    for line in text.split("\n"):
        if aura := AURA.fullmatch(line):
            ability = _made(aura[1], facts)
        elif (found := ABILITY.fullmatch(line)) and (
            not found["counter"] or HAS_COUNTERS.search(text)
        ):
            ability = _made(found["made"], facts)
            if taken := found["taken"]:
                value = read_cost(taken).mana_value
                intake = taken.strip("{}") if value == 1 else ""
                ability = ability._replace(amount=ability.amount - value, filter=intake)
        else:
            continue
        if ability.amount > 0:
            yield ability


def _made(text: str, facts: Facts) -> Ability:
    if not (found := MADE.fullmatch(text)):
        return Ability()
    needs = NEEDS_LANDS.search(found["rest"])
    if RESTRICTED.search(NEEDS_LANDS.sub("", found["rest"])):
        return Ability()
    # "For each Elf" is at least one only if the card counts itself.
    if found["each"] and "Locus" not in found["each"] and "Creature" not in facts.types:
        return Ability()
    if symbols := found["symbols"]:
        first, *others = (re.findall("[WUBRGC]", way) for way in re.split(",| or ", symbols))
        each_once = not others and 1 < len(first) == len(set(first))
        ability = Ability("WUBRG" if found["chosen"] else symbols, len(first), each_once)
    elif ANY_COLOUR.fullmatch(found["which"]):
        ability = Ability("WUBRG", NUMBERS[found["number"]])
    else:  # a land's own colours are never a new colour
        ability = Ability("C", int("land you control could produce" in found["which"]))
    if not needs or not facts.is_land:
        return Ability() if needs else ability
    others_needed = NUMBERS[needs[1]] - (needs[2] == "lands")
    number = f"{others_needed} " * (others_needed > 1)
    return ability._replace(needs=number + lands_in(needs[2]))


def _only(abilities: list[Ability]) -> str:
    """The mana that needs other lands. If two kinds need different lands, either land will do."""
    free = "".join(ability.letters for ability in abilities if not ability.needs)
    bound = [ability for ability in abilities if ability.needs]
    letters = in_colour_order("".join(c for each in bound for c in each.letters if c not in free))
    if not letters:
        return ""
    needs = bound[0].needs if len(bound) == 1 else lands_in(" ".join(a.needs for a in bound))
    return f"{letters} if {needs}"


def _with_passing_mana(facts: Facts, text: str) -> Facts:
    """Mana that comes once: a ritual's, a Treasure's, or that of a card that is sacrificed."""
    value = read_cost(facts.cost or "0").mana_value
    for line in text.split("\n"):
        if ritual := RITUAL.fullmatch(line):
            made, how = _made(ritual["made"], Facts()), facts._replace(ritual=True)
            if ritual["free"]:
                how = how._replace(cycling="0")
            elif made.amount <= value:
                continue
        elif saved := SAVED.fullmatch(line):
            made, how = _made(saved[1], Facts()), facts._replace(treasure=True)
        elif (token := TREASURE.search(line)) and line in sure_lines(facts, text):
            made, how = Ability("WUBRG", NUMBERS[token[1]]), facts._replace(treasure=True)
        else:
            continue
        if made.amount:
            makes = in_colour_order(made.letters)
            return how._replace(makes=makes, amount=made.amount, one_each=made.one_each)
    return facts
