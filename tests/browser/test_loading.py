"""The page while Python loads, and when it cannot."""

import pytest
from playwright.sync_api import expect

from builder.server import POLICY

# Not the example, whose answer needs no Python.
DRAW = "#/draw?deck=20&copies=2&draws=4&want=1"


def name_of(site, pattern):
    [file] = site.folder.rglob(pattern)
    return file.relative_to(site.folder).as_posix()


@pytest.fixture
def page(new_context):
    return new_context().new_page()


def test_the_page_takes_input_and_shows_progress_before_python_arrives(page, own_site):
    wasm = name_of(own_site, "*.wasm")
    # Some hosts do not know the type of WebAssembly either.
    own_site.instead[wasm] = (own_site.read(wasm)[0], "application/octet-stream")
    own_site.held.add(wasm)
    page.goto(own_site.url + DRAW)
    expect(page.get_by_role("progressbar", name="Loading Python").first).to_be_visible()
    page.get_by_role("textbox").first.fill("40")
    own_site.released.set()
    expect(page.locator("main")).to_contain_text("19.23%")


def test_each_way_of_failing_is_explained_and_trying_again_works(page, own_site, faults):
    faults.allow("404|Content Security Policy|Content-Security-Policy")
    page.add_init_script("delete Navigator.prototype.serviceWorker")
    wasm = name_of(own_site, "*.wasm")
    start, kind = own_site.read(wasm)
    failures = [
        ({name_of(own_site, "worker-*.js"): None}, POLICY, "must come from a web server"),
        ({}, POLICY.replace(" 'wasm-unsafe-eval'", ""), "needs WebAssembly"),
        ({wasm: None}, POLICY, "pyodide.asm.wasm is not on the server (error 404)"),
        ({wasm: (start[:100_000], kind)}, POLICY, "pyodide.asm.wasm arrived damaged"),
        ({name_of(own_site, "stdlib*"): (b"<html>", "text/html")}, POLICY, ".bin arrived damaged"),
        ({name_of(own_site, "*.whl"): None}, POLICY, ".whl is not on the server"),
        ({name_of(own_site, "pyodide.asm.js"): None}, POLICY, "pyodide.asm.js did not arrive"),
        ({}, POLICY, "36.84%"),
    ]
    for own_site.instead, own_site.headers["Content-Security-Policy"], words in failures:
        if page.url == "about:blank":
            page.goto(own_site.url + DRAW)
        else:
            page.get_by_role("button", name="Try again").click()
        expect(page.locator("main")).to_contain_text(words)


def test_after_a_broken_download_trying_again_saves_the_site_for_offline_use(
    page, own_site, faults
):
    faults.allow("404|not the file of this version")
    own_site.instead[name_of(own_site, "*.whl")] = None
    page.goto(own_site.url + DRAW)
    expect(page.locator("footer")).to_contain_text("Not saved for offline use")
    del own_site.instead[name_of(own_site, "*.whl")]
    page.get_by_role("button", name="Try again").click()
    expect(page.locator("footer")).to_contain_text("Ready offline")


def test_opened_from_a_file_the_page_says_what_to_do(page, dist, faults):
    faults.allow("CORS|ERR_FAILED")
    page.goto((dist / "index.html").as_uri())
    expect(page.get_by_text("python build.py serve")).to_be_visible()
