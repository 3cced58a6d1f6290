"""Fetching a file over HTTP(S), with time-outs and retries."""

import email.utils
import hashlib
import http.client
import ssl
import time
import urllib.request
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path
from typing import Any
from urllib.error import HTTPError, URLError
from urllib.parse import quote, urlsplit

from kb.model.errors import KbError
from kb.model.limits import MEGABYTE
from kb.model.progress import SILENT, Progress

# Seconds before each new attempt, unless the server says how long to wait.
RETRY_WAITS = (1.0, 3.0, 9.0)
_LONGEST_WAIT = 120
_PASSING_STATUSES = (408, 429, 500, 502, 503, 504)
# What a server says of a file's version, and the header that asks whether it still holds.
_CONDITIONS = {"ETag": "If-None-Match", "Last-Modified": "If-Modified-Since"}


class DownloadError(KbError):
    def __init__(self, url: str, cause: str, status: int = 0) -> None:
        super().__init__(f"{url}: {cause}")
        self.status = status


class _PassingError(Exception):
    """Worth another attempt."""

    def __init__(self, cause: str, wait: float | None = None) -> None:
        super().__init__(cause)
        self.wait = wait


@dataclass(frozen=True)
class Download:
    # After redirections.
    url: str
    sha256: str
    # Headers for a later request, which the server then answers only if the file has changed.
    conditions: Mapping[str, str]


class _Redirections(urllib.request.HTTPRedirectHandler):
    def redirect_request(self, request: urllib.request.Request, *details: Any) -> Any:
        target = _checked(details[-1])
        if request.type == "https" and urlsplit(target).scheme != "https":
            raise DownloadError(request.full_url, f"it redirects to the insecure {target}")
        return super().redirect_request(request, *details)


class Downloader:
    def __init__(self, timeout: float, progress: Progress) -> None:
        self._timeout = timeout
        self._progress = progress
        self._opener = urllib.request.build_opener(_Redirections)
        agent = f"judge-kb/{metadata.version('judge-kb')} (Magic rulings tool; kb sync)"
        self._opener.addheaders = [("User-Agent", agent), ("Accept", "*/*")]

    def fetch(
        self,
        url: str,
        target: Path,
        most_bytes: int,
        conditions: Mapping[str, str] | None = None,
        *,
        quietly: bool = False,
    ) -> Download | None:
        """Writes the file to `target`. None when the conditions show that it has not changed."""
        request = urllib.request.Request(_checked(url), headers=dict(conditions or {}))
        waits = list(RETRY_WAITS)
        while True:
            try:
                return self._attempt(
                    request, target, most_bytes, SILENT if quietly else self._progress
                )
            except DownloadError as error:
                if conditions and error.status == http.client.NOT_MODIFIED:
                    return None
                raise
            except _PassingError as error:
                if not waits:
                    cause = f"{error}, {len(RETRY_WAITS) + 1} times in a row"
                    raise DownloadError(url, cause) from error
                wait = max(waits.pop(0), error.wait or 0)
                if wait > _LONGEST_WAIT:
                    cause = f"{error}, and asks to wait {wait:.0f} s"
                    raise DownloadError(url, cause) from error
                self._progress.notice(f"{url}: {error}; trying again in {wait:.0f} s")
                time.sleep(wait)

    def _attempt(
        self, request: urllib.request.Request, target: Path, most_bytes: int, progress: Progress
    ) -> Download:
        url = request.full_url
        with self._network_errors(url):
            response = self._opener.open(request, timeout=self._timeout)
        digest, size = hashlib.sha256(), 0
        with closing(response), target.open("wb") as file:
            announced = response.length or 0
            progress.step(f"Downloading {target.name}", announced)
            for block in self._blocks(url, response):
                size += len(block)
                if max(size, announced) > most_bytes:
                    cause = f"the file is over the limit of {most_bytes // MEGABYTE} MB"
                    raise DownloadError(url, cause)
                file.write(block)
                digest.update(block)
                progress.advance(len(block))
        if size < announced:
            raise _PassingError(f"the connection was cut after {size:,} of {announced:,} bytes")
        version = {ask: said for key, ask in _CONDITIONS.items() if (said := response.headers[key])}
        return Download(response.url, digest.hexdigest(), version)

    def _blocks(self, url: str, response: http.client.HTTPResponse) -> Iterator[bytes]:
        with self._network_errors(url):
            while block := response.read(1 << 16):
                yield block

    @contextmanager
    def _network_errors(self, url: str) -> Iterator[None]:
        try:
            yield
        except HTTPError as error:
            error.close()
            cause = f"the server answers {error.code} {http.client.responses.get(error.code, '')}"
            if error.code in _PASSING_STATUSES:
                raise _PassingError(cause, _seconds(error.headers["Retry-After"])) from error
            raise DownloadError(url, cause.strip(), error.code) from error
        except (ValueError, OverflowError, http.client.InvalidURL) as error:
            raise DownloadError(url, f"this is not a valid address ({error})") from error
        except (OSError, http.client.HTTPException) as error:
            reason = error.reason if isinstance(error, URLError) else error
            if isinstance(reason, ssl.SSLCertVerificationError):
                raise DownloadError(url, f"its certificate is not trusted ({reason})") from error
            if isinstance(reason, TimeoutError):
                raise _PassingError(f"no answer within {self._timeout:g} s") from error
            detail = getattr(reason, "strerror", None) or reason
            raise _PassingError(f"the connection failed ({detail})") from error


def _checked(url: str) -> str:
    """Ready to request: Wizards' links have spaces in them."""
    try:
        parts = urlsplit(url.strip())
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return quote(url.strip(), safe="%/:?#[]@!$&'()*+,;=")
    except ValueError:
        pass
    raise DownloadError(url, "this is not an http(s) address")


def _seconds(retry_after: str | None) -> float | None:
    """Retry-After is a number of seconds, or a date."""
    text = (retry_after or "").strip()
    try:
        if text.isdecimal():
            return float(text)
        return email.utils.parsedate_to_datetime(text).timestamp() - time.time()
    except (ValueError, OverflowError):
        return None
