"""Goals in words."""

from .types import Alternative, Condition, Goal


def line_in_words(line: Alternative) -> str:
    """A line of a table of hands to keep, such as "2+ Land, 1–2 Ramp"."""
    return ", ".join(map(_short, line)) or "Any hand"


def _short(condition: Condition) -> str:
    tag, least, most, *_ = condition
    if most is None:
        return f"{least}+ {tag}"
    return f"{least}–{most} {tag}" if least < most else condition_in_words(condition)


def goal_in_words(goal: Goal) -> str:
    return ", or ".join(" and ".join(map(condition_in_words, alternative)) for alternative in goal)


def condition_in_words(condition: Condition) -> str:
    tag, least, most, *_ = condition
    if most is None:
        return f"at least {least} {tag}"
    if least == most:
        return f"exactly {least} {tag}" if most else f"no {tag}"
    return f"{least} to {most} {tag}" if least else f"at most {most} {tag}"
