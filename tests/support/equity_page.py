"""Finding the equity tool's controls, and touching them as a finger does."""

import time
from itertools import pairwise

from support.browsing import settle

MOVES_A_LEG = 6


def field(page, label):
    return page.get_by_label(label, exact=True)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def undo(page):
    return button(page, "Undo edit")


def equities(page):
    return page.locator(".result[aria-busy=false] .equity-share strong")


def copied(page):
    return page.evaluate("() => navigator.clipboard.readText()")


def middle(control):
    box = control.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def swipe(page, *points, rest=0.0):
    """Real touch events through the points. They carry their own times, so load does not matter."""
    session, began = page.context.new_cdp_session(page), time.time()

    def touch(kind, after, *at):
        event = {"type": kind, "touchPoints": list(at), "timestamp": began + after}
        session.send("Input.dispatchTouchEvent", event)

    touch("touchStart", -rest, points[0])
    moves = [
        {axis: a[axis] + (b[axis] - a[axis]) * move / MOVES_A_LEG for axis in "xy"}
        for a, b in pairwise(points)
        for move in range(1, MOVES_A_LEG + 1)
    ]
    for number, point in enumerate(moves, 1):
        touch("touchMove", number * 0.01, point)
    # A finger that stops before it lifts does not fling the page.
    time.sleep(max(0, began + 0.3 - time.time()))
    touch("touchEnd", 0.3)
    session.detach()
    settle(page)
