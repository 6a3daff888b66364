"""Solves as the page runs them, for the browser tests and the benchmark."""

import json
from pathlib import Path
from urllib.parse import quote, urlencode

WATCH = Path(__file__).with_name("solve_watch.js").read_text("utf-8")
STORED = """async () => {
    const name = (await caches.keys()).find((name) => name.startsWith("card-odds-solves"));
    return name ? (await (await caches.open(name)).keys()).map(({ url }) => url) : [];
}"""
IS_STORED = f"async () => (await ({STORED})()).some((url) => url.endsWith('/entry'))"
FORGET_STORED = """async () => {
    for (const name of await caches.keys()) {
        if (name.startsWith("card-odds-solves")) await caches.delete(name);
    }
}"""


def device(cores=2, gigabytes=8):
    """A script that has the page take itself to be on such a device, and watches its solves."""
    facts = {"hardwareConcurrency": cores, "deviceMemory": gigabytes}
    described = json.dumps({name: {"value": value} for name, value in facts.items()})
    return f"Object.defineProperties(navigator, {described});\n{WATCH}"


def play_link(request, **more):
    """Practice's link to the spot of a `solve` request, which it solves with no press."""
    keys = {"drill": "play", "seed": 1, "p": request["players"], "board": request["board"]}
    keys |= {"hand": 1, "pot": request["pot"], "stack": [request["stack"]] * 2}
    keys |= {"tree": json.dumps({"sizes": request["sizes"]}), **more}
    return "/practice?" + urlencode(keys, doseq=True, quote_via=quote)
