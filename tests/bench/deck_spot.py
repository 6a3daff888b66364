"""The deck lab's benchmark question.

A Commander deck with eight overlapping tags, three ways to the goal, London mulligans down to five
cards after a free one, and ten turns going first and second.
"""

COPIES_BY_TAGS = {
    "land": 31,
    "land draw": 2,
    "land removal": 1,
    "land ramp": 2,
    "ramp": 6,
    "ramp creature": 4,
    "ramp draw": 2,
    "draw": 5,
    "draw creature": 3,
    "removal": 5,
    "removal creature": 2,
    "removal protection": 2,
    "creature": 8,
    "creature combo": 2,
    "creature tutor combo": 1,
    "tutor": 3,
    "combo": 2,
    "protection": 3,
}
GOAL = [
    [{"tag": "land", "min": 3}, {"tag": "ramp", "min": 1}, {"tag": "draw", "min": 1}],
    [{"tag": "land", "min": 4}, {"tag": "creature", "min": 2}, {"tag": "removal", "min": 1}],
    [{"tag": "land", "min": 2}, *({"tag": t, "min": 1} for t in ("tutor", "combo", "protection"))],
]


def request(repeat: int) -> dict:
    """The question, with other numbers of three of its cards for each of 64 repeats."""
    copies = dict(COPIES_BY_TAGS)
    for place, tags in enumerate(("land", "creature", "ramp")):
        copies[tags] += repeat // 4**place % 4
    return {
        "ask": "deck",
        "deck": 99,
        "hand": 7,
        "draws": 4,
        "cards": [
            {"name": f"card {number}", "copies": count, "tags": tags.split()}
            for number, (tags, count) in enumerate(copies.items())
        ],
        "goal": GOAL,
        "mulligan": {
            "rule": "london",
            "keep": [[{"tag": "land", "min": 2, "max": 5}]],
            "floor": 5,
            "free": 1,
        },
        "turns": {"count": 10, "first": {"draws": 1}},
    }
