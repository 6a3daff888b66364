"""A static server on localhost, for `serve`, the tests and the benchmark."""

import sys
import threading
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, Self
from urllib.parse import unquote, urlsplit

# The strictest policy under which everything works. docs/hosting.md explains each part.
POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; "
    "connect-src 'self' https://api.scryfall.com https://db.ygoprodeck.com "
    "https://api.tcgdex.net; "
    "style-src 'self'; img-src 'self' data:; manifest-src 'self'; frame-src 'self'"
)
# Not from `mimetypes`, whose answers come from the machine and are often wrong on Windows.
TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".ts": "text/plain; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}


class Site(ThreadingHTTPServer):
    """Serves a folder under a path, from entering a `with` block until leaving it."""

    allow_reuse_address = sys.platform != "win32"  # there it would share a port in use
    request_queue_size = 64

    def __init__(self, folder: Path, path: str = "/", port: int = 0) -> None:
        super().__init__(("127.0.0.1", port), Handler)
        self.folder = folder.resolve()
        self.path = path
        self.headers = {"Content-Security-Policy": POLICY, "Cache-Control": "no-cache"}
        self.origin = f"http://localhost:{self.server_address[1]}"
        self.url = self.origin + path
        self.thread = threading.Thread(target=self.serve_forever, args=[0.05], daemon=True)

    def __enter__(self) -> Self:
        self.thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.shutdown()
        self.server_close()

    def wait(self) -> None:
        while self.thread.is_alive():
            self.thread.join(0.5)  # in short spells, or Windows would miss Ctrl+C

    def headers_for(self, name: str) -> dict[str, str]:
        return self.headers

    def read(self, name: str) -> tuple[bytes, str] | None:
        """A file's content and type, or None if the folder has no such file."""
        try:
            file = (self.folder / name).resolve()
            if file.is_relative_to(self.folder):
                return file.read_bytes(), TYPES.get(file.suffix, "application/octet-stream")
        except (OSError, ValueError):
            pass
        return None

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a tab closed while loading
            super().handle_error(request, client_address)


class Handler(BaseHTTPRequestHandler):
    server: Site

    def do_GET(self) -> None:
        path = unquote(urlsplit(self.path).path)
        name = path.removeprefix(self.server.path) + ("index.html" if path.endswith("/") else "")
        found = self.server.read(name) if path.startswith(self.server.path) else None
        content, kind = found or (b"Not found", TYPES[".txt"])
        self.send_response(HTTPStatus.OK if found else HTTPStatus.NOT_FOUND)
        headers = {"Content-Type": kind, "Content-Length": len(content)}
        for header, value in (headers | self.server.headers_for(name)).items():
            self.send_header(header, str(value))
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, format: str, *args: Any) -> None:
        """Keeps the terminal for the address."""
