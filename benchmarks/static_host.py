"""A plain host on loopback that compresses nothing, and notes what it sends."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from mimetypes import guess_type
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote, urlsplit

_AS_GITHUB_PAGES = (("Cache-Control", "max-age=600"),)


class Response(NamedTuple):
    status: int
    body: bytes = b""
    headers: tuple[tuple[str, str], ...] = ()


@dataclass
class Host:
    folder: Path
    url: str = ""
    # The address and the body of each response.
    sent: list[tuple[str, bytes]] = field(default_factory=list)
    # May answer an address in the file's place.
    fault: Callable[[str], Response | None] = lambda _: None

    def respond(self, address: str) -> Response:
        path = self.folder / address
        response = self.fault(address) or (
            Response(200, path.read_bytes(), _AS_GITHUB_PAGES) if path.is_file() else Response(404)
        )
        self.sent.append((address, response.body))
        return response


@contextmanager
def hosting(folder: Path) -> Iterator[Host]:
    host = Host(folder)

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            address = unquote(urlsplit(self.path).path).lstrip("/")
            status, body, headers = host.respond(address)
            kind = guess_type(address)[0] or "application/octet-stream"
            with suppress(ConnectionError):
                self.send_response(status)
                self.send_header("Content-Type", kind)
                self.send_header("Content-Length", str(len(body)))
                for header in headers:
                    self.send_header(*header)
                self.end_headers()
                self.wfile.write(body)

        def log_message(self, format: str, *args: Any) -> None:
            """`sent` is the log."""

    class Server(ThreadingHTTPServer):
        request_queue_size = 64

    with Server(("127.0.0.1", 0), Handler) as server:
        host.url = f"http://127.0.0.1:{server.server_port}/"
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield host
        finally:
            server.shutdown()
