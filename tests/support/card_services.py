"""Stand-ins on loopback for the card databases, which answer as their documentation says."""

import json
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit

from support.commander_deck import ENTRIES

YUGIOH = [
    {
        "id": 11,
        "name": "Ember Imp",
        "type": "Effect Monster",
        "card_images": [{"id": 11}, {"id": 12}],
    },
    {"id": 21, "name": "Salt & Oath", "type": "Spell Card", "card_images": [{"id": 21}]},
]
POKEMON = [
    {"name": "Emberpup", "category": "Pokemon", "stage": "Basic"},
    {"name": "Orla’s Emberpup", "category": "Pokemon", "stage": "Basic"},
    {"name": "Emberhound ex", "category": "Pokemon", "stage": "Stage1"},
    {"name": "Emberhound EX", "category": "Pokemon", "stage": "Basic"},
    {"name": "Harbour Guide", "category": "Trainer"},
]


def respond(path, body, magic=ENTRIES):
    """The status and the JSON that the service of this path gives."""
    address = urlsplit(path)
    query = {key: values[0] for key, values in parse_qs(address.query).items()}
    if address.path == "/cards/collection":
        asked = json.loads(body)["identifiers"]
        if len(asked) > 75:
            return 422, {"object": "error"}
        cards = {card["name"].split(" // ")[0].lower(): card for card in magic}
        found = [cards[each["name"].lower()] for each in asked if each["name"].lower() in cards]
        return 200, {
            "data": found,
            "not_found": [e for e in asked if e["name"].lower() not in cards],
        }
    if address.path == "/api/v7/cardinfo.php":
        codes, names = query.get("id", "").split(","), query.get("name", "").split("|")
        found = [
            card
            for card in YUGIOH
            if card["name"] in names or any(str(art["id"]) in codes for art in card["card_images"])
        ]
        return (200, {"data": found}) if found else (400, {"error": "No card matching"})
    parts = query.pop("name").lower().split("|")
    [(key, kinds)] = query.items()
    return 200, [
        {"name": card["name"]}
        for card in POKEMON
        if card.get(key) in kinds.removeprefix("eq:").split("|")
        and any(part in card["name"].lower() for part in parts)
    ]


class StandIn(ThreadingHTTPServer):
    """`asked` has each call's time, path, body and headers. `instead` are statuses to give."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.origin = f"http://127.0.0.1:{self.server_address[1]}"
        self.asked, self.instead, self.closing = [], [], threading.Event()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()


class Handler(BaseHTTPRequestHandler):
    def do_OPTIONS(self):
        self.send(204, None)

    def do_GET(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
        self.server.asked.append((time.monotonic(), self.path, body, self.headers))
        status = self.server.instead.pop(0) if self.server.instead else None
        if status == "silence":
            self.server.closing.wait(60)
        else:
            self.send(*((status, {"object": "error"}) if status else respond(self.path, body)))

    do_POST = do_GET

    def send(self, status, reply):
        self.send_response(status)
        self.send_header("Access-Control-Allow-Origin", "*")
        self.send_header("Access-Control-Allow-Headers", "Content-Type")
        self.end_headers()
        if reply is not None:
            self.wfile.write(json.dumps(reply).encode())

    def log_message(self, *_):
        pass
