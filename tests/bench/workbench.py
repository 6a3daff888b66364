"""How soon a painted cell and a typed key show, with the page's processor slowed four times."""

from statistics import median

from .tables import figure, table

SLOWDOWN = 4
PAUSE_MS = 250  # as in quick use: the replies to one edit are still coming in at the next
SPOT = "/equity?p=45%25&p=60%25&board=Ks8h3h"
LINE = "&line=1&step=1.flop/value/top_pair+/bluff/flush_draw&step=2.flop/keep/weak_pair+"
CELLS = ["QJs", "T9s", "77", "AJo", "QTo", "A5s", "66", "J9s", "QJo", "A9o"]
CELLS += ["ATs", "QTs", "99", "AQo", "JTo", "A4s", "TT", "Q9s", "ATo", "JJ"]
KEYS = ",72s,62,22"
SCREENS = {"Phone, by touch": (390, 844), "1280 x 800, by mouse": (1280, 800)}

# From the event's own time, which includes its wait in the queue, to the end of the first frame
# in which the element has changed. A cell first takes wet paint, and then its true look and label.
WATCH = """(element, type) => {
    const looks = element.matches("td")
        ? [() => element.style.cssText, () => element.ariaLabel]
        : [() => element.value];
    window.shown = Promise.all(looks.map((look) => new Promise((resolve, reject) => {
        const before = look();
        setTimeout(reject, 10000, "The edit never showed.");
        addEventListener(type, ({ timeStamp }) => {
            const { port1, port2 } = new MessageChannel();
            port1.onmessage = () => resolve(performance.now() - timeStamp);
            const frame = () =>
                look() === before ? requestAnimationFrame(frame) : port2.postMessage(null);
            requestAnimationFrame(frame);
        }, { once: true, capture: true });
    })));
}"""


def report(bench) -> None:
    rows = []
    for screen, (width, height) in SCREENS.items():
        with bench.context.new_page() as page:
            page.set_viewport_size({"width": width, "height": height})
            page.goto(f"{bench.site.url}#{SPOT}{LINE}")
            page.locator(".result[aria-busy=false] .equity-share").first.wait_for()
            session = bench.context.new_cdp_session(page)
            session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
            for work, act in [
                ("A cell painted in a range", paint),
                ("A cell painted in a group", paint_bluffs),
                ("A key typed in a range", type_keys),
            ]:
                times, *true = zip(*act(page, session if width < height else None), strict=True)
                settled = figure(median(true[0])) if true else ""
                rows.append(
                    [f"{work}. {screen}", figure(median(times)), figure(max(times)), settled]
                )
    title = f"The workbench with two wide ranges and a line, slowed {SLOWDOWN} times (ms)"
    table(title, ["Until it shows", "Median", "Slowest of 10", "True look, median"], rows)


def timed(page, element, event, act):
    element.evaluate(WATCH, event)
    act()
    milliseconds = page.evaluate("() => shown")
    page.wait_for_timeout(PAUSE_MS)
    return milliseconds


def paint(page, touch, names=CELLS[:10]):
    def press(name):
        cell = page.query_selector(f'td[aria-label^="{name},"]')
        box = cell.bounding_box()
        point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        if touch:
            return timed(page, cell, "pointerup", lambda: tap(touch, point))
        return timed(page, cell, "pointerdown", lambda: page.mouse.click(**point))

    return list(map(press, names))


def tap(session, point):
    session.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [point]})
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def paint_bluffs(page, touch):
    page.get_by_label("Bluff", exact=True).check()
    return paint(page, touch, CELLS[10:])


def type_keys(page, _):
    field = page.query_selector(".equity-seat input")
    field.press("End")
    return [timed(page, field, "keydown", lambda key=key: page.keyboard.type(key)) for key in KEYS]
