"""A stand-in for the publishers of rules and cards, on the loopback interface."""

import hashlib
import lzma
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests import miniature

PAGE = "/en/rules"
RULES = "/downloads/MagicCompRules%2020200102.txt"
CARDS = "/api/AtomicCards.json.xz"
CHECKSUM = f"{CARDS}.sha256"


class Publisher(ThreadingHTTPServer):
    """Serves `files`. `faults` lists, by path, what happens instead to the next requests."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.files = {PAGE: b'<a href="/downloads/MagicCompRules 20200102.txt">TXT</a>'}
        self.faults, self.sent, self.agents = {}, [], set()
        self.gives_etags = True
        self.closing = threading.Event()
        self.publish_rules(miniature.rulebook())
        self.publish_cards(lzma.compress(miniature.atomic_cards().encode(), preset=0))

    def publish_rules(self, text):
        self.files[RULES] = text.encode()

    def publish_cards(self, packed):
        self.files[CARDS] = packed
        self.files[CHECKSUM] = hashlib.sha256(packed).hexdigest().encode()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        server = self.server
        server.agents.add(self.headers["User-Agent"])
        body = server.files.get(self.path)
        fault = server.faults[self.path].pop(0) if server.faults.get(self.path) else None
        etag = f'"{hashlib.sha256(body or b"").hexdigest()}"'
        if fault == "silence":
            server.closing.wait(10)
        elif fault == "cut":
            self.reply(200, {"Content-Length": len(body)}, body[: len(body) // 2])
        elif fault == "trickle":
            self.reply(200, {"Content-Length": len(body)})
            with suppress(ConnectionError):
                for byte in body:
                    if not server.closing.wait(0.02):
                        self.wfile.write(bytes([byte]))
        elif isinstance(fault, bytes):
            self.reply(200, {}, fault)
        elif fault:
            self.reply(*fault)
        elif body is None:
            self.reply(404)
        elif self.headers["If-None-Match"] == etag:
            self.reply(304)
        else:
            server.sent.append(self.path)
            version = {"ETag": etag} if server.gives_etags else {}
            self.reply(200, {"Content-Length": len(body), **version}, body)

    def reply(self, status, headers=None, body=b""):
        self.send_response(status)
        for name, value in (headers or {}).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@contextmanager
def publishing(monkeypatch):
    """Points `kb sync` at a running publisher."""
    with Publisher() as publisher:
        threading.Thread(target=publisher.serve_forever, args=(0.005,)).start()
        monkeypatch.setenv("KB_RULES_PAGE", publisher.url + PAGE)
        monkeypatch.setenv("KB_CARDS_URL", publisher.url + CARDS)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        try:
            yield publisher
        finally:
            publisher.closing.set()
            publisher.shutdown()
