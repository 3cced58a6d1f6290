"""Fetching a file over HTTP(S). urllib3 retries, follows redirections and decodes."""

import hashlib
import http.client
import ssl
import time
from collections.abc import Mapping
from contextlib import closing, suppress
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path
from typing import Any, Self
from urllib.parse import quote, unquote, urljoin, urlsplit
from urllib.request import getproxies, proxy_bypass

import urllib3
from urllib3 import BaseHTTPResponse, exceptions

from kb.model.errors import KbError
from kb.model.limits import MEGABYTE
from kb.model.progress import SILENT, Progress

_RETRIES = 3
_REDIRECTIONS = 10
_PASSING_STATUSES = (408, 429, 500, 502, 503, 504)
_LONGEST_WAIT = 120
# A file's deadline is this many time-outs, plus the time it takes at the slowest honest speed.
_TIMEOUTS_TO_DEADLINE = 4
_SLOWEST_BYTES_A_SECOND = 2_000
# What a server says of a file's version, and the header that asks whether it still holds.
_CONDITIONS = {"ETag": "If-None-Match", "Last-Modified": "If-Modified-Since"}


class DownloadError(KbError):
    def __init__(self, url: str, cause: str, status: int = 0) -> None:
        super().__init__(f"{url}: {cause}")
        self.status = status


@dataclass(frozen=True)
class Download:
    # After redirections.
    url: str
    sha256: str
    # Headers for a later request, which the server then answers only if the file has changed.
    conditions: Mapping[str, str]


class Downloader:
    def __init__(self, timeout: float, progress: Progress) -> None:
        self._timeout = timeout
        self._progress = progress
        self._agent = f"judge-kb/{metadata.version('judge-kb')} (Magic rulings tool; kb sync)"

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
        watcher = _Watcher(_checked(url), self._timeout, self._progress)
        retries: urllib3.Retry = _Retry.watched_by(watcher)
        headers = {"User-Agent": self._agent, "Accept": "*/*", **(conditions or {})}
        progress = SILENT if quietly else self._progress
        try:
            while True:
                with _pool_for(watcher.url) as pool:
                    response = pool.request(
                        "GET",
                        watcher.url,
                        headers=headers,
                        retries=retries,
                        timeout=self._timeout,
                        preload_content=False,
                    )
                with closing(response):
                    if conditions and response.status == http.client.NOT_MODIFIED:
                        return None
                    if response.status >= http.client.MULTIPLE_CHOICES:
                        raise DownloadError(url, _answer(response), response.status)
                    try:
                        return self._save(watcher.url, response, target, most_bytes, progress)
                    except exceptions.HTTPError as error:
                        # urllib3 itself retries only until the headers have come.
                        retries = (response.retries or retries).increment("GET", error=error)
                retries.sleep()
        except (exceptions.HTTPError, ValueError) as error:
            raise DownloadError(url, f"this is not a valid address or proxy ({error})") from error

    def _save(
        self, url: str, response: BaseHTTPResponse, path: Path, most_bytes: int, progress: Progress
    ) -> Download:
        digest, size = hashlib.sha256(), 0
        announced = response.length_remaining or 0
        progress.step(f"Downloading {path.name}", announced)
        # Some servers call a .gz file's own packing an encoding; its checksum is of those bytes.
        decodes = path.suffix != ".gz"
        deadline = time.monotonic() + _TIMEOUTS_TO_DEADLINE * self._timeout
        with path.open("wb") as file:
            received = 0
            while block := response.read1(1 << 16, decode_content=decodes):
                size += len(block)
                if max(size, announced) > most_bytes:
                    cause = f"the file is over the limit of {most_bytes // MEGABYTE} MB"
                    raise DownloadError(url, cause)
                if time.monotonic() > deadline + size / _SLOWEST_BYTES_A_SECOND:
                    cause = f"the server is too slow: {size:,} bytes had come at the deadline"
                    raise DownloadError(url, cause)
                file.write(block)
                digest.update(block)
                progress.advance(response.tell() - received)
                received = response.tell()
        said = response.headers
        version = {ask: said[key] for key, ask in _CONDITIONS.items() if said.get(key)}
        return Download(url, digest.hexdigest(), version)


class _Watcher:
    """Follows one request: refuses what is unsafe or hopeless, and says why it starts again."""

    def __init__(self, url: str, timeout: float, progress: Progress) -> None:
        # After the redirections so far.
        self.url = url
        self._timeout, self._progress = timeout, progress
        self._redirections = self._failures = 0
        self._cause = ""

    def redirected(self, location: str) -> None:
        target = _checked(urljoin(self.url, location))
        if urlsplit(self.url).scheme == "https" and urlsplit(target).scheme != "https":
            raise DownloadError(self.url, f"it redirects to the insecure {target}")
        self._redirections += 1
        if self._redirections > _REDIRECTIONS:
            raise DownloadError(self.url, f"it redirects in a loop, or over {_REDIRECTIONS} times")
        self.url = target

    def failed(self, response: BaseHTTPResponse | None, error: Exception | None) -> None:
        self._cause = _answer(response) if response else self._described(error)
        self._failures += 1
        if self._failures > _RETRIES:
            raise DownloadError(self.url, f"{self._cause}, {self._failures} times in a row")

    def waiting(self, seconds: float) -> None:
        if seconds > _LONGEST_WAIT:
            raise DownloadError(self.url, f"{self._cause}, and asks to wait {seconds:.0f} s")
        self._progress.notice(f"{self.url}: {self._cause}; trying again in {seconds:.0f} s")

    def _described(self, error: Exception | None) -> str:
        """Raises instead when another attempt cannot help."""
        if isinstance(error, exceptions.ProxyError):
            return f"the proxy failed ({error.original_error.__cause__ or error.original_error})"
        reason = error and (error.__cause__ or error.args[-1])
        if isinstance(reason, ssl.SSLCertVerificationError):
            raise DownloadError(self.url, f"its certificate is not trusted ({reason})")
        if isinstance(error, exceptions.DecodeError):
            raise DownloadError(self.url, "the file is not packed as its Content-Encoding says")
        if isinstance(reason, TimeoutError):
            return f"no answer within {self._timeout:g} s"
        if isinstance(reason, http.client.IncompleteRead):
            return "the connection was cut"
        return f"the connection failed ({getattr(reason, 'strerror', None) or reason})"


class _Retry(urllib3.Retry):
    """urllib3's policy, reporting each step to a watcher, which keeps the counts."""

    _watcher: _Watcher

    @classmethod
    def watched_by(cls, watcher: _Watcher) -> Self:
        retry = cls(total=None, status_forcelist=_PASSING_STATUSES, backoff_factor=2)
        retry._watcher = watcher
        return retry

    def new(self, **changes: Any) -> Self:
        retry = super().new(**changes)
        retry._watcher = self._watcher
        return retry

    def increment(self, *request: Any, **outcome: Any) -> Self:
        response = outcome.get("response")
        if response and (location := response.get_redirect_location()):
            self._watcher.redirected(location)
        else:
            self._watcher.failed(response, outcome.get("error"))
        return super().increment(*request, **outcome)

    def get_retry_after(self, response: BaseHTTPResponse) -> float | None:
        if response.status in _PASSING_STATUSES:
            with suppress(exceptions.InvalidHeader):
                return super().get_retry_after(response)
        return None

    def sleep(self, response: BaseHTTPResponse | None = None) -> None:
        asked = self.get_retry_after(response) if response else None
        self._watcher.waiting(asked or self.get_backoff_time())
        super().sleep(response)


def _pool_for(url: str) -> urllib3.PoolManager:
    """urllib3 does not read `https_proxy` and `no_proxy` itself."""
    parts = urlsplit(url)
    proxy = getproxies().get(parts.scheme)
    if not proxy or proxy_bypass(parts.netloc):
        return urllib3.PoolManager()
    address = urllib3.util.parse_url(proxy if "://" in proxy else f"http://{proxy}")
    login = urllib3.make_headers(proxy_basic_auth=address.auth and unquote(address.auth))
    return urllib3.ProxyManager(address.url, proxy_headers=login)


def _answer(response: BaseHTTPResponse) -> str:
    status = response.status
    return f"the server answers {status} {http.client.responses.get(status, '')}".strip()


def _checked(url: str) -> str:
    """Ready to request: Wizards' links have spaces in them."""
    with suppress(ValueError):
        parts = urlsplit(url.strip())
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return quote(url.strip(), safe="%/:?#[]@!$&'()*+,;=")
    raise DownloadError(url, "this is not an http(s) address")
