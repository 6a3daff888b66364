"""Short ways to write deck requests and read their replies."""

from fractions import Fraction


def need(tag, least=1, most=None, by=None):
    return {"tag": tag, "min": least, "max": most, "by": by}


def card(name, copies, *tags, **effect):
    return {"name": name, "copies": copies, "tags": tags, "effect": effect or None}


def question(**changes):
    cards = [card("Land", 24), card("Bolt", 4)]
    return {
        "ask": "deck",
        "deck": 60,
        "hand": 7,
        "cards": cards,
        "goal": [[need("Bolt")]],
    } | changes


def london(keep, floor=5, free=0, **others):
    return {"rule": "london", "keep": keep, "floor": floor, "free": free, **others}


def fraction(value):
    return Fraction(value["fraction"])


LANDS = london([[need("Land", 2, 5)]])
