"""What a Magic card's rules text says of mana, lands and draws."""

import re

from ...errors import InputError
from ..cards.facts import COLOURS, MOST_DRAWS, Facts
from ..mana.cost import read_cost
from .mana_text import with_mana
from .words import NUMBER, NUMBERS, TYPE, TYPES, lands_in, plain, sure_lines

SEARCH = re.compile(
    r"(?:|\{T\}, (?:Pay 1 life, )?Sacrifice ~: |Sacrifice ~: |When ~ enters, (?:you may )?"
    r"|When ~ enters, sacrifice it\. When you do, "
    r"|(?P<price>Sacrifice a land\. |When ~ enters, you may sacrifice a land\. If you do, ))"
    rf"[Ss]earch your library for (?P<number>an?|up to two) (?P<lands>(?:basic )?(?:land|{TYPES})) "
    r"cards?(?: (?:and/or|or an?) \w+ cards?)?(?:,| and) (?:reveal [\w ]+, )?(?:and )?"
    r"put (?P<put>it|that card|them|one) "
    r"(?:(?P<hand>into your hand)|onto the battlefield(?P<tapped> tapped)?)"
)
EXTRA_COST = re.compile(r"As an additional cost to cast ~, (?!you may)(.*)")
LANDCYCLING = re.compile(rf"(?im)(?:^|, )(basic land|{TYPE})cycling ((?:\{{\w\}})+)")
CYCLING = re.compile(r"(?m)^Cycling ((?:\{[\w/]+\})+)$")
DRAW = re.compile(
    rf"(?:^|\. |, then |^When ~ enters, )(?:[Yy]ou |Target player )?[Dd]raws? ({NUMBER}) cards?"
    rf"(?:, then (?:discard|put) ({NUMBER}) cards?"
    r"| and (?:you )?(?:lose|gain)s? \d life|\.|, then scry)"
)
SCRIES = re.compile(r"(?m)(?:^|\. )When ~ enters, (?:scry|surveil) \d\.")
REDUCES = re.compile(
    r"(?im)(?:^|, |— )~ costs [^.]*less to cast"
    r"|(?:^|, )(?:affinity for|delve\b|convoke\b|improvise\b|emerge )"
)
DISCOUNT = re.compile(
    r"(?m)^(?:(\w+)(?: (?:spells )?(?:and|or) (\w+))? s|S)pells "
    r"you cast cost \{[1-9]\} less to cast\.$"
)
DISCOUNTED = {
    **{
        kind.lower(): kind for kind in ("Artifact", "Creature", "Enchantment", "Instant", "Sorcery")
    },
    **{name.lower(): letter for letter, name in COLOURS.items() if letter != "C"},
}
# For a land that enters tapped: what the text says, and when it comes untapped after all.
UNLESS = (
    (r"unless you control two or fewer other lands", "at most 2 lands"),
    (r"If you control two or more other lands, ~ enters tapped", "at most 1 land"),
    (r"if you control four or more lands, untap", "3 lands"),
    (rf"unless you control ({NUMBER})(?: or more)?(?: other)? (basic|lands?|{TYPES})", "{} {}"),
    (rf"you may reveal ({NUMBER}) ({TYPES}) card from your hand", "reveal {1}"),
)
UNTAPPED_AT_WILL = re.compile(
    r"you may pay \d life\. If you don't|unless you have two or more opp|unless it's your first"
)


def with_rules(facts: Facts, text: str, name: str) -> Facts:
    """The facts of a card's type line and cost, with all that its text adds."""
    text = plain(text, name)
    if facts.is_land:
        facts = facts._replace(scries=bool(SCRIES.search(text)))
        return _with_entering(_with_search(with_mana(facts, text), text), text)
    if not facts.cost:
        return facts
    facts = facts._replace(reduces=bool(REDUCES.search(text)), discounts=_discounts(text))
    if extra := EXTRA_COST.search(text):
        return _with_search(facts, text, lost=1) if extra[1] == "sacrifice a land." else facts
    facts = _with_search(with_mana(facts, text), text)
    if facts.makes and "Artifact" in facts.types and "Creature" not in facts.types:
        facts = facts._replace(tapped="~ enters tapped" in text)
    return facts if facts.makes or facts.fetches else _with_draws(facts, text)


def _discounts(text: str) -> str:
    """The spells that it makes cheaper, if a type or a colour tells them."""
    text = re.sub(
        r"Each spell you cast that's (\w+ or \w+) costs", r"\1 spells you cast cost", text
    )
    found = DISCOUNT.findall(text)
    kinds = [DISCOUNTED.get(word.lower(), "") for words in found for word in words if word]
    return "" if not found or "" in kinds else " ".join(dict.fromkeys(kinds)) or "spells"


def _with_search(facts: Facts, text: str, lost: int = 0) -> Facts:
    """`lost` is the lands that casting it costs."""
    search = next(filter(None, map(SEARCH.match, text.split("\n"))), None)
    if not search:
        return facts
    lands = lands_in(search["lands"])
    if search["hand"]:
        return facts if facts.is_land or lost else facts._replace(to_hand=lands)
    gained = (2 if search["put"] == "them" else 1) - lost - bool(search["price"])
    if gained < 1:
        return facts
    return facts._replace(
        makes=facts.makes or None,
        amount=gained,
        tapped=facts.is_land and bool(search["tapped"]),
        fetches=lands,
        to_hand=lands if search["put"] == "one" else "",
    )


def _with_draws(facts: Facts, text: str) -> Facts:
    """A card that cycles is taken for that, since its own cost is the dearer way to a card."""
    if ways := LANDCYCLING.findall(text):
        lands = " ".join(way.capitalize().replace("Basic", "basic") for way, _ in ways)
        return facts._replace(to_hand=lands_in(lands), cycling=short_cost(ways[0][1]))
    if facts.to_hand:
        return facts
    if cycling := CYCLING.search(text):
        return facts._replace(draws=1, cycling=short_cost(cycling[1]))
    draws = [found for line in sure_lines(facts, text) for found in DRAW.findall(line)]
    net = sum(NUMBERS[drawn] - NUMBERS.get(lost, 0) for drawn, lost in draws)
    return facts._replace(draws=max(0, min(net, MOST_DRAWS)))


def _with_entering(facts: Facts, text: str) -> Facts:
    if not (facts.tapped or re.search(r"(?:~|it) enters tapped", text)):
        return facts
    if UNTAPPED_AT_WILL.search(text):
        return facts
    for pattern, unless in UNLESS:
        if found := re.search(pattern, text):
            if found.groups():
                number = NUMBERS[found[1]]
                unless = unless.format(number if number > 1 else "", lands_in(found[2])).strip()
            return facts._replace(tapped=True, unless=unless)
    return facts._replace(tapped=True)


def short_cost(cost: str) -> str:
    """A cost with braces only where they are needed. A joke card's may be beyond paying."""
    try:
        read_cost(cost)
    except InputError:
        return ""
    return re.sub(r"\{(\w+)\}", r"\1", cost)
