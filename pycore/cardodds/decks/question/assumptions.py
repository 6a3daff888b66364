"""Says in words what an answer takes for granted, since an unstated rule looks like a fault."""

from .types import Condition, Goal, Question, tag_key


def assumptions(question: Question) -> str:
    parts = [_deal(question), _mulligan(question), _counting(question), _effects(question)]
    return "; ".join(filter(None, parts)) + "."


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def _mid_game(question: Question) -> bool:
    return question.unseen < question.deck or not question.hand


def _deal(question: Question) -> str:
    prizes = f", {counted(question.prizes, 'prize')} set aside unseen" if question.prizes else ""
    if _mid_game(question):
        held = sum(card.held for card in question.cards)
        return (
            f"Mid-game, with {counted(held, 'named card')} in hand, {question.unseen:,} of "
            f"{question.deck:,} cards unseen{prizes} and "
            f"{counted(question.hand + question.draws, 'card')} to be drawn"
        )
    draws = counted(question.draws, "draw") if question.draws else "no draws"
    return (
        f"A shuffled deck of {question.deck:,}, an opening hand of {question.hand}{prizes} "
        f"and {draws} after it"
    )


def _mulligan(question: Question) -> str:
    rule, keep, floor, free = question.mulligan
    match rule:
        case "london":
            return _london(_goal(keep), question.hand, floor, free)
        case "redraw":
            return f"the hand is redealt until it has {_goal(keep)}"
        case "replace":
            return (
                "once, every card that does not count toward the nearest way to the goal is "
                "replaced, and shuffled back in afterwards"
            )
        case "swap":
            return f"a hand without {_goal(keep)} has one random card swapped for such a card"
    return "" if _mid_game(question) else "no mulligan"


def _london(keep: str, hand: int, floor: int, free: int) -> str:
    if floor == hand:
        return f"a hand without {keep} is redealt whole, at most {counted(free, 'time')}"
    at_no_cost = f" after {counted(free, 'free mulligan')}" if free else ""
    return (
        f"London mulligans until the {hand} cards dealt have {keep}, down to "
        f"{counted(floor, 'card')}{at_no_cost}, with the cards that the goal needs least put on "
        "the bottom"
    )


def _counting(question: Question) -> str:
    for alternative in (*question.goal, *question.mulligan.keep):
        wanted = {tag_key(condition.tag) for condition in alternative if condition.least}
        if any(len(card.tags & wanted) > 1 for card in question.cards):
            how = "fills only one need" if question.distinct else "counts toward all of them"
            return f"a card with several tags {how}"
    return ""


def _effects(question: Question) -> str:
    if any(card.effect for card in question.cards):
        return "search and draw cards are played on the last turn, at no cost, until the goal holds"
    return ""


def _goal(goal: Goal) -> str:
    return ", or ".join(" and ".join(map(_condition, alternative)) for alternative in goal)


def _condition(condition: Condition) -> str:
    tag, least, most = condition
    if most is None:
        return f"at least {least} {tag}"
    if least == most:
        return f"exactly {least} {tag}" if most else f"no {tag}"
    return f"{least} to {most} {tag}" if least else f"at most {most} {tag}"
