"""Previewing a site on this machine, rebuilt when its base is edited."""

import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from kb.files.locations import signature
from kb.model.errors import KbError
from kb.model.progress import Progress
from kb.publish.site.building import build_site
from kb.store.base import Base
from kb.store.layout import CARDS_FILE

HOST = "127.0.0.1"
_LOCAL_NAMES = (HOST, "localhost")


class Preview:
    """A site in a folder of its own: one that came with a cloned base is never served."""

    def __init__(self, root: Path, folder: Path, progress: Progress) -> None:
        self._root = root
        self._folder = folder
        self._progress = progress
        self._built_from = ""

    def build(self) -> None:
        self._built_from = self._sources()
        build_site(Base(self._root, self._progress), self._folder)

    def refresh(self) -> None:
        """Rebuilds after an edit. A faulty one is reported, and the last good site stays."""
        try:
            if self._sources() != self._built_from:
                self._progress.notice("The base has changed.")
                self.build()
                self._progress.notice("Rebuilt: reload the page.")
        except (KbError, OSError) as error:
            self._progress.notice(f"kb: {error}")

    def _sources(self) -> str:
        patterns = ("*.y*ml", "rul*/**/*.y*ml", "lexicon/*", "templates/posts/*")
        paths = [path for pattern in patterns for path in self._root.glob(pattern)]
        return signature([*sorted(paths), self._root / CARDS_FILE])


@contextmanager
def previewing(root: Path, port: int, progress: Progress) -> Iterator[tuple[str, Preview]]:
    """Builds, then yields the site's address while it is served."""
    with tempfile.TemporaryDirectory(prefix="judge-kb-") as temporary:
        folder = Path(temporary, "site")
        with serving(folder, port) as url:
            preview = Preview(root, folder, progress)
            preview.build()
            yield url, preview


@contextmanager
def serving(folder: Path, port: int = 0) -> Iterator[str]:
    """Serves a folder on loopback, and yields its address. Port 0 is any free one."""
    try:
        server = _Server((HOST, port), partial(_Handler, directory=str(folder)))
    except OSError as error:
        raise KbError(
            f"port {port} cannot be used ({error.strerror}); choose another with --port"
        ) from error
    with server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://{HOST}:{server.server_port}/"
        finally:
            server.shutdown()


class _Server(ThreadingHTTPServer):
    # The offline copy opens many connections at once.
    request_queue_size = 64


class _Handler(SimpleHTTPRequestHandler):
    server: _Server
    # An answer takes dozens of small files: keep connections open, and send each at once.
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self) -> None:
        with suppress(ConnectionError):
            super().handle()

    def parse_request(self) -> bool:
        # A connection that was kept open must not outlive the server.
        self.close_connection = self.server.fileno() < 0
        return not self.close_connection and super().parse_request()

    def send_head(self) -> Any:
        # Another name means that some web page has pointed its own domain at this machine.
        if self.headers.get("Host", HOST).partition(":")[0] not in _LOCAL_NAMES:
            return super().send_error(HTTPStatus.FORBIDDEN)
        try:
            return super().send_head()
        except ValueError:
            return self.send_error(HTTPStatus.NOT_FOUND)

    def list_directory(self, path: Any) -> None:
        self.send_error(HTTPStatus.NOT_FOUND)

    def send_error(self, code: int, message: str | None = None, explain: str | None = None) -> None:
        page = Path(self.directory, "404.html")
        if code != HTTPStatus.NOT_FOUND or not page.is_file():
            return super().send_error(code, message, explain)
        content = page.read_bytes()
        self.send_response(code)
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(content)

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        """Requests would bury the messages about the base."""
