"""How soon a painted cell and a typed key show, with the page's processor slowed four times."""

from statistics import median

from .tables import table

SLOWDOWN = 4
PAUSE_MS = 250  # as in quick use: the replies to one edit are still coming in at the next
SPOT = "/equity?p=45%25&p=60%25&board=Ks8h3h"
CELLS = ["QJs", "T9s", "77", "AJo", "QTo", "A5s", "66", "J9s", "QJo", "A9o"]
KEYS = ",72s,62,22"

# From the event's own time, which includes its wait in the queue, to the end of the first frame
# in which the element has changed.
WATCH = """(element, type) => {
    const look = () => element.matches("td") ? element.ariaLabel : element.value;
    window.shown = new Promise((resolve, reject) => {
        const before = look();
        setTimeout(reject, 10000, "The edit never showed.");
        addEventListener(type, ({ timeStamp }) => {
            const { port1, port2 } = new MessageChannel();
            port1.onmessage = () => resolve(performance.now() - timeStamp);
            const frame = () =>
                look() === before ? requestAnimationFrame(frame) : port2.postMessage(null);
            requestAnimationFrame(frame);
        }, { once: true, capture: true });
    });
}"""


def report(bench):
    with bench.context.new_page() as page:
        page.set_viewport_size({"width": 390, "height": 844})
        page.goto(f"{bench.site.url}#{SPOT}")
        page.locator(".result[aria-busy=false] .equity-share").first.wait_for()
        session = bench.context.new_cdp_session(page)
        session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        times = {
            "A painted cell": [paint(page, session, name) for name in CELLS],
            "A typed key": type_keys(page),
        }
    rows = [[name, median(each), max(each)] for name, each in times.items()]
    table("A slow phone", ["Until it shows", "Median, ms", "Longest, ms"], rows)


def timed(page, element, event, act):
    element.evaluate(WATCH, event)
    act()
    milliseconds = page.evaluate("() => shown")
    page.wait_for_timeout(PAUSE_MS)
    return milliseconds


def paint(page, session, name):
    def tap():
        session.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [point]})
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    cell = page.query_selector(f'td[aria-label^="{name},"]')
    cell.scroll_into_view_if_needed()
    box = cell.bounding_box()
    point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    return timed(page, cell, "pointerup", tap)


def type_keys(page):
    field = page.query_selector(".equity-seat input")
    field.press("End")
    return [timed(page, field, "keydown", lambda key=key: page.keyboard.type(key)) for key in KEYS]
