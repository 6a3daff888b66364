"""Tries the built site in Firefox and WebKit, which Selenium drives as the system installs them."""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.common import StaleElementReferenceException, TimeoutException, WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from builder.server import TYPES
from builder.site import build_site

from .support.browsing import CONNECT, SNAPSHOTS, SiteUnderTest
from .support.case_files import FOLDER, load

PATIENCE = 90
CASES_OF_EACH_FILE = 12
DRAW = "/draw?deck=20&copies=2&draws=5&want=1"
HAS_FILES = "async () => Boolean(await navigator.storage?.getDirectory?.().catch(() => {}))"
HAS_SNAPSHOT = f"async () => (await ({SNAPSHOTS})().catch(() => [])).length"
SOLVE = "hand=1&pot=10&stack=40&stack=40&solver=1&solve="
ANSWERS = {
    "/equity?p=AhKd&p=AcQd&board=9s5d2c": "85.71%",
    "/flop?hand=6h5h&any=straight,open_ended,double_gutshot&none=flush,straight_flush": "10.88%",
    "/equity?p=22+,A2s+,KTo+&p=30%&board=Ks9h4h": "Top pair",
    "/equity?p=QsQd&p=AhAc&p=JhJc&stack=100&stack=10&stack=150": "+51.61",
    "/equity?p=AsAd&p=9h8h&board=Ah7c2hKd4h": "A flush beats three aces",
    # A river in the page's own worker, and a turn that takes workers of its own.
    f"/equity?p=AA,33&p=QQ&board=Kh9s7d2c2d&{SOLVE}river": "Solved to",
    f"/equity?p=30%&p=40%&board=Ks9h4h2c&{SOLVE}turn": "Solved to",
    "/tournament": "38.39",
    "/tournament?view=pushfold&stack=10&stack=10": "58.",
    "/deck": "%",
    "/history": "Hand history",
    "/practice": "Practice",
    DRAW: "44.74%",
}


class Missing(Exception):
    """A program that a browser needs is not installed."""


def program(*names, package):
    if path := next(filter(None, map(shutil.which, names)), None):
        return path
    raise Missing(f"{names[0]} is not on PATH. On Debian, install {package}.")


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    if sys.platform == "linux":
        options.binary_location = program("firefox", "firefox-esr", package="firefox-esr")
    # Without a geckodriver on PATH, Selenium downloads one.
    with webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver"))) as it:
        yield it


@contextmanager
def webkit():
    driver = program("WebKitWebDriver", package="webkit2gtk-driver")
    with display() as number:
        service = webdriver.WebKitGTKService(driver, env=os.environ | {"DISPLAY": number})
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as it:
            yield it


@contextmanager
def display():
    """A screen that nobody sees, as WebKitGTK has no headless mode."""
    command = [program("Xvfb", package="xvfb"), "-displayfd", "1", "-screen", "0", "1400x1200x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield ":" + server.stdout.readline().strip()
        finally:
            server.terminate()


def see(browser, text):
    def page_text():
        return browser.find_element(By.TAG_NAME, "body").text

    def shown(_):
        busy = browser.find_elements(By.CSS_SELECTOR, "[aria-busy=true]")
        return not busy and text in page_text()

    try:
        WebDriverWait(browser, PATIENCE, 0.2, [StaleElementReferenceException]).until(shown)
    except TimeoutException:
        raise AssertionError(f'"{text}" never came. The page says {page_text()!r:.600}') from None


def call(browser, function, *arguments):
    return browser.execute_script(f"return ({function})(...arguments)", *arguments)


def client_answers_the_cases(browser, site, shoot):
    browser.get(site.url + "blank.html")
    call(browser, CONNECT.replace("./client.js", site.url + "client.js"))
    for file in sorted(FOLDER.glob("*.jsonl")):
        cases = load(file.stem)
        for case in cases[:: max(1, len(cases) // CASES_OF_EACH_FILE)]:
            reply = call(browser, "(request) => client.ask(request)", case.request)
            assert not case.faults(reply), f"{case.where}: {case.faults(reply)}"
    request = {"ask": "equity", "players": ["random"] * 6, "method": "simulate"}
    assert call(browser, "(request) => client.ask(request)", request)["backend"] == "simd"


def every_tool_answers(browser, site, shoot):
    for number, (link, answer) in enumerate(ANSWERS.items()):
        browser.get(f"{site.url}#{link}")
        see(browser, answer)
        assert not browser.find_elements(By.CSS_SELECTOR, "[role=alert]"), f"{link} shows an error"
        shoot(f"{number}-{link[1:].partition('?')[0]}")


def typing_changes_the_answer(browser, site, shoot):
    browser.get(f"{site.url}#{DRAW}")
    see(browser, "44.74%")
    deck = browser.find_element(By.CSS_SELECTOR, "main input")
    deck.send_keys(Keys.END, Keys.BACKSPACE, Keys.BACKSPACE, "40")
    see(browser, "23.72%")


def an_article_on_another_site_embeds_it(browser, site, shoot):
    with SiteUnderTest(site.folder / "example") as host:
        article = host.read("index.html")[0].replace(b"../", site.url.encode())
        host.instead["index.html"] = (article, TYPES[".html"])
        host.headers.clear()
        browser.get(host.url.replace("localhost", "127.0.0.1"))
        call(browser, "() => document.getElementById('kicker').scrollIntoView({ block: 'center' })")
        see(browser, "85.71%")
        browser.find_element(By.TAG_NAME, "button").click()
        see(browser, "6.82%")
        shoot("article")


def a_return_visit_starts_with_fresh_random_numbers(browser, site, shoot):
    """From the snapshot, unless the browser has no private files to keep one in."""
    request = {"ask": "equity", "players": ["AA", "KK", "QQ"], "method": "simulate"}
    browser.get(site.url + "blank.html")
    if has_files := call(browser, HAS_FILES):
        call(browser, CONNECT.replace("./client.js", site.url + "client.js"))
        WebDriverWait(browser, PATIENCE).until(lambda _: call(browser, HAS_SNAPSHOT))
        call(browser, "() => navigator.locks.request('card-odds-snapshot', () => {})")
    seeds = set()
    for visit in range(2):
        browser.get(f"{site.url}blank.html?{visit}")
        site.requested.clear()
        call(browser, CONNECT.replace("./client.js", site.url + "client.js"))
        assert any(name.endswith(".whl") for name in site.requested) != has_files
        seeds.add(call(browser, "(request) => client.ask(request)", request)["seed"])
    assert len(seeds) == 2
    print("  started from the snapshot" if has_files else "  has no place for a snapshot")


def it_works_with_the_server_stopped(browser, site, shoot):
    browser.get(site.url)
    see(browser, "Ready offline")
    site.__exit__()
    browser.get(f"{site.url}?again#{DRAW}")
    see(browser, "44.74%")
    see(browser, "Ready offline")


BROWSERS = {"firefox": firefox, "webkit": webkit}
CHECKS = (
    client_answers_the_cases,
    a_return_visit_starts_with_fresh_random_numbers,
    every_tool_answers,
    typing_changes_the_answer,
    an_article_on_another_site_embeds_it,
    it_works_with_the_server_stopped,
)


def try_in(name, dist, shots):
    """Runs every check in one browser, and gives the number that failed."""
    with ExitStack() as stack:
        try:
            browser = stack.enter_context(BROWSERS[name]())
        except (Missing, WebDriverException) as error:
            print(f"{name} could not start: {error}")
            return len(CHECKS)
        site = stack.enter_context(SiteUnderTest(dist))
        browser.set_script_timeout(PATIENCE)
        browser.set_window_size(1280, 1100)
        print(name, browser.capabilities["browserVersion"])

        def shoot(view):
            if shots:
                shots.mkdir(parents=True, exist_ok=True)
                browser.save_screenshot(shots / f"{name}-{view}.png")

        return sum(fails(check, browser, site, shoot) for check in CHECKS)


def fails(check, *arguments):
    title = check.__name__.replace("_", " ")
    try:
        check(*arguments)
    except (AssertionError, WebDriverException) as error:
        print(f"  FAILED {title}: {error}", flush=True)
        return True
    print(f"  passed {title}", flush=True)
    return False


def main():
    parser = argparse.ArgumentParser("python build.py smoke", description=__doc__)
    parser.add_argument("--only", choices=BROWSERS, help="try one browser, not both")
    parser.add_argument("--shots", type=Path, metavar="FOLDER", help="save screenshots there")
    given = parser.parse_args()
    names = [given.only] if given.only else BROWSERS
    with tempfile.TemporaryDirectory() as folder:
        build_site(Path(folder))
        failed = sum(try_in(name, Path(folder), given.shots) for name in names)
    print(f"{len(names) * len(CHECKS) - failed} passed, {failed} failed")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
