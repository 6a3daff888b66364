"""Says in words what an answer takes for granted, since an unstated rule looks like a fault."""

from ...figures import counted
from .types import Mulligan, Question, tag_key
from .words import condition_in_words, goal_in_words

REPLACED = "once, every card that does not count toward the nearest way to the goal is replaced"
RECYCLED = "cards that do nothing for the goal"
GOAL_ALONE = "; this values the goal alone, not a bigger hand"


def assumptions(question: Question) -> str:
    parts = [
        _deal(question),
        _plain_tags(question),
        _mulligan(question),
        _deadlines(question),
        _counting(question),
        _effects(question),
    ]
    return "; ".join(filter(None, parts)) + "."


def decision_assumptions(question: Question) -> str:
    """For one hand, which is kept or not by its own chance."""
    text = assumptions(question).removesuffix(".").replace(GOAL_ALONE, "")
    text = text.replace(REPLACED, "once, the best cards to replace are replaced")
    return f"{text.replace(RECYCLED, 'cards, chosen at best,')}{GOAL_ALONE}."


def report_assumptions(question: Question, first_draws: int, lands: bool) -> str:
    spare = "cards other than the one asked about"
    mulligan = _mulligan(question, spare).replace(REPLACED, f"once, all {spare} are replaced")
    shrinks = question.mulligan.rule == "london" and question.mulligan.floor < question.hand
    draws = counted(first_draws, "draw") if first_draws else "no draw"
    parts = [
        f"A shuffled deck of {question.deck:,}, an opening hand of {question.hand}"
        f"{_prizes(question)} and {draws} on turn 1",
        mulligan,
        "for the land figures, bottoming keeps as near three lands as it can" * (lands and shrinks),
        "no search or draw cards are played",
    ]
    return "; ".join(filter(None, parts)) + "."


def free_effects(question: Question, without: float) -> str:
    """The caution for an answer that owes much to effects, given the chance without them."""
    names = [card.name for card in question.cards if card.effect and card.copies]
    named = " and ".join(names) if len(names) < 3 else f"{names[0]} and {len(names) - 1} more cards"
    return (
        f"This counts {named} as free to play, which flatters the answer if time or resources are "
        f"short. With none played, the chance is {without:.2%}."
    )


def _mid_game(question: Question) -> bool:
    return question.unseen < question.deck or not question.hand


def _prizes(question: Question) -> str:
    return f", {counted(question.prizes, 'prize')} set aside unseen" if question.prizes else ""


def _deal(question: Question) -> str:
    prizes = _prizes(question)
    if _mid_game(question):
        held = sum(card.held for card in question.cards)
        return (
            f"Mid-game, with {counted(held, 'named card')} in hand, {question.unseen:,} of "
            f"{counted(question.deck, 'card')} unseen{prizes} and "
            f"{counted(question.hand + question.draws, 'card')} to be drawn"
        )
    draws = counted(question.draws, "draw") if question.draws else "no draws"
    return (
        f"A shuffled deck of {question.deck:,}, an opening hand of {question.hand}{prizes} "
        f"and {draws} after it"
    )


def _mulligan(question: Question, bottoming: str | None = None) -> str:
    """`bottoming` names the cards that go under, where no goal chooses them."""
    keep = goal_in_words(question.mulligan.keep)
    match question.mulligan.rule:
        case "london":
            return _london(question.mulligan, question.hand, bottoming)
        case "redraw":
            return f"the hand is redealt until it has {keep}"
        case "replace":
            return f"{REPLACED}, and shuffled back in afterwards"
        case "recycle":
            return f"once, up to two {bottoming or RECYCLED} are replaced, and go on the bottom"
        case "swap":
            return f"a hand without {keep} has one random card swapped for such a card"
    return "" if _mid_game(question) else "no mulligan"


def _london(mulligan: Mulligan, hand: int, bottoming: str | None) -> str:
    keep, floor, free = goal_in_words(mulligan.keep), mulligan.floor, mulligan.free
    if floor == hand:
        keep = goal_in_words(mulligan.keep_after(0))
        which = (
            "that serves the goal worse than a new one"
            if mulligan.keeps_best
            else f"without {keep}"
        )
        return f"a hand {which} is redealt whole, at most {counted(free, 'time')}"
    at_no_cost = f" after {counted(free, 'free mulligan')}" if free else ""
    if free and mulligan.keep_free:
        keep += f" ({goal_in_words(mulligan.keep_free)} while a mulligan is free)"
    when = (
        "whenever they help the goal"
        if mulligan.keeps_best
        else f"until the {hand} cards dealt have {keep}"
        if hand > 1
        else f"until the card dealt is {keep}"
    )
    under = bottoming or (
        "whichever cards leave the goal likeliest"
        if mulligan.bottom == "best"
        else "the cards that the goal needs least"
    )
    return (
        f"London mulligans {when}, down to {counted(floor, 'card')}{at_no_cost}, with {under} "
        f"put on the bottom{GOAL_ALONE * mulligan.keeps_best}"
    )


def _counting(question: Question) -> str:
    how = "fills only one need" if question.distinct else "counts toward all of them"
    said = []
    for alternative in question.alternatives:
        wanted = {tag_key(c.tag): c for c in alternative if c.least}
        for card in question.cards:
            if len(met := [wanted[tag] for tag in wanted if tag in card.tags]) > 1:
                said += [
                    f"{c.tag} counts cards that fill other needs too" for c in met if c.umbrella
                ]
                said += [f"a card with several tags {how}"] * (sum(not c.umbrella for c in met) > 1)
    return "; ".join(dict.fromkeys(said))


def _plain_tags(question: Question) -> str:
    tags = " and ".join(question.plain_tags)
    return f"the {tags} cards seen are those that do nothing else for the goal" if tags else ""


def _deadlines(question: Question) -> str:
    dated = {
        f"{condition_in_words(c)} "
        + (f"within {counted(c.by, 'draw')}" if c.by else "before any draw"): None
        for alternative in question.goal
        for c in alternative
        if c.by is not None and c.by < question.draws
    }
    return f"the goal needs {', and '.join(dated)}" if dated else ""


def _effects(question: Question) -> str:
    if not question.has_effects:
        return ""
    grouped = any(card.effect and card.effect.group for card in question.cards)
    return (
        "search and draw cards are played on the last turn, at no cost, until the goal holds"
        + ", but only one card of a group" * grouped
    )
