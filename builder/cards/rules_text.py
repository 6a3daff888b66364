"""What a Magic card's rules text says of mana. Only mana that comes freely, every turn, counts."""

import re
from collections.abc import Iterator

from cardodds.decks.cards.facts import BASIC_TYPES, Facts, in_colour_order
from cardodds.decks.mana.cost import read_cost

NUMBERS = {"a": 1, "an": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5}
NUMBER = f"({'|'.join(NUMBERS)})"
TYPE = f"(?:{'|'.join(BASIC_TYPES)})"
TYPES = rf"{TYPE}s?(?:,? (?:or )?(?:an? )?{TYPE})*"

ABILITY = re.compile(
    r"\(?(?:[\w ]+ — )?((?:\{[\dWUBRG/]+\})+, )?\{T\}(?:, Pay \d life|, Mill a card)?: Add (.+)"
)
MADE = re.compile(
    r"(?:(?P<symbols>(?:\{[WUBRGC]\}|,? or |, )+)(?P<chosen>one mana of the chosen color)?"
    rf"|(?P<number>{NUMBER}) mana (?:of|in) (?P<which>[^.]+))\.(?P<rest>.*)"
)
ANY_COLOUR = re.compile(
    r"(?:any (?:one )?color|the chosen color|any combination of colors)"
    r"(?: in your commander's color identity| that a land an opponent controls could produce)?"
)
RESTRICTED = re.compile(
    rf"Spend this mana only|can't be spent|Activate only (?!if you control an? {TYPE})"
)
AURA = re.compile(
    r"Whenever enchanted \w+ is tapped for mana, its controller adds (?:an additional )?(.+)"
)
SEARCH = re.compile(
    r"(?P<how>|\{T\}, (?:Pay 1 life, )?Sacrifice ~: |Sacrifice ~: |When ~ enters, (?:you may )?"
    r"|When ~ enters, sacrifice it\. When you do, )[Ss]earch your library for "
    rf"(?P<number>an?|up to two) (?P<lands>(?:basic )?(?:land|{TYPES})) cards?, "
    r"(?:reveal those cards, )?put (?P<put>it|that card|them|one) "
    r"onto the battlefield(?P<tapped> tapped)?"
)
# For a land that enters tapped: what the text says, and when it comes untapped after all.
UNLESS = (
    (r"unless you control two or fewer other lands", "at most 2 lands"),
    (r"If you control two or more other lands, ~ enters tapped", "at most 1 land"),
    (r"if you control four or more lands, untap", "3 lands"),
    (rf"unless you control {NUMBER}(?: or more)?(?: other)? (basic|lands?|{TYPES})", "{} {}"),
    (rf"you may reveal {NUMBER} ({TYPES}) card from your hand", "reveal {1}"),
)
UNTAPPED_AT_WILL = re.compile(r"you may pay \d life\. If you don't|unless you have two or more opp")
# It comes at the price of another land, or does not stay.
TAKES_A_LAND = re.compile(r"When ~ enters, (?:return a land|sacrifice)|If ~ would enter, ")


def with_mana(facts: Facts, text: str, name: str) -> Facts:
    """The facts, with the mana that the card makes and how it enters."""
    text = re.sub(r"(enters?) the battlefield", r"\1", text.replace(name, "~"))
    text = re.sub(r'(?m)^I — .* gains "(.*)"$', r"\1", text.partition("\nLEVEL ")[0])
    text = re.sub(r"[Tt]his (?:land|artifact|creature|enchantment|Aura)", "~", text)
    if not facts.is_land and (
        not facts.cost or TAKES_A_LAND.search(text) or "additional cost" in text
    ):
        return facts
    if made := list(_abilities(text)):
        makes = in_colour_order("".join(letters for letters, _ in made) + (facts.makes or ""))
        amount = 1 if TAKES_A_LAND.search(text) else min(amount for _, amount in made)
        facts = facts._replace(makes=makes, amount=amount)
    facts = _with_search(facts, text)
    return _with_entering(facts, text) if facts.is_land else facts


def _abilities(text: str) -> Iterator[tuple[str, int]]:
    """The colours of each mana ability, and the mana that it gives beyond what it takes."""
    for line in text.split("\n"):
        if ability := ABILITY.fullmatch(line):
            taken = read_cost(ability[1][:-2]).mana_value if ability[1] else 0
            letters, amount = _made(ability[2])
        elif aura := AURA.fullmatch(line):
            taken, (letters, amount) = 0, _made(aura[1])
        else:
            continue
        if amount > taken:
            yield letters, amount - taken


def _made(text: str) -> tuple[str, int]:
    found = MADE.fullmatch(text)
    if not found or RESTRICTED.search(found["rest"]):
        return "", 0
    if symbols := found["symbols"]:
        first = re.split(",| or ", symbols)[0]
        return "WUBRG" if found["chosen"] else symbols, first.count("{")
    if ANY_COLOUR.fullmatch(found["which"]):
        return "WUBRG", NUMBERS[found["number"]]
    if "a land you control could produce" in found["which"]:
        return "C", 1  # it never brings a new colour
    return "", 0


def _with_search(facts: Facts, text: str) -> Facts:
    for line in text.split("\n"):
        if search := SEARCH.match(line):
            both = search["number"] == "up to two" and search["put"] == "them"
            facts = facts._replace(
                fetches=_lands(search["lands"]), amount=2 if both else facts.amount
            )
            facts = facts._replace(tapped=facts.is_land and bool(search["tapped"]))
            return facts._replace(makes=facts.makes or None)
    return facts


def _lands(words: str) -> str:
    named = [name for name in ("basic", *BASIC_TYPES) if name in words]
    return " ".join(named) or "lands"


def _with_entering(facts: Facts, text: str) -> Facts:
    if not (facts.tapped or re.search(r"(?:~|it) enters tapped", text)):
        return facts
    if UNTAPPED_AT_WILL.search(text):
        return facts
    for pattern, unless in UNLESS:
        if found := re.search(pattern, text):
            if found.groups():
                number = NUMBERS[found[1]]
                unless = unless.format(number if number > 1 else "", _lands(found[2])).strip()
            return facts._replace(tapped=True, unless=unless)
    return facts._replace(tapped=True)
