"""Bringing a base up to date with the published rules, cards and tournament policy."""

import http.client
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple

from kb.catalog.catalog import Catalog
from kb.curate.imports.importing import import_files
from kb.curate.imports.options import ImportOptions
from kb.curate.sync.downloading import Download, Downloader, DownloadError
from kb.curate.sync.links import checksum_in, checksum_url, file_name, policy_links, rules_links
from kb.curate.sync.records import SyncRecord
from kb.files.decoding import read_text
from kb.files.locations import signature
from kb.files.unpacking import unpacked
from kb.importers.cards.card_file import looks_like_json
from kb.importers.policy.document import is_pdf, policy_date, policy_set
from kb.importers.policy.pdf_text import Pdf
from kb.importers.rules.rulebook import effective_date, looks_like_rulebook
from kb.model.errors import FileError, KbError
from kb.model.limits import PDF_BYTES, TEXT_FILE_BYTES, UNPACKED_CARD_BYTES
from kb.model.policy import POLICY_SETS
from kb.model.references import OFFICIAL_SET, EditionRef
from kb.model.rules import Edition
from kb.store.base import Base

_RULES_BY_HAND = (
    "try again later, check `rules_page` in kb.yaml, or save the TXT version of the Comprehensive "
    "Rules from Wizards' site and run `kb import FILE`"
)
_CARDS_BY_HAND = (
    "try again later, check `cards_url` in kb.yaml, or save MTGJSON's AtomicCards and run "
    "`kb import FILE`"
)
_POLICY_BY_HAND = (
    "try again later, check `policy_page` in kb.yaml, or save the PDF from Wizards' site and run "
    "`kb import FILE`"
)

# By address: a page's text and final address, or why it could not be read.
_Pages = dict[str, tuple[str, str] | DownloadError]
# Imports the file that came from an address.
_Store = Callable[[str, Path], tuple[EditionRef, str]]


@dataclass(frozen=True)
class SyncOptions:
    rules_page: str
    cards_url: str
    timeout: float
    # Download even what has not changed.
    force: bool = False
    # Replace a re-published edition even though the base has added to it.
    replace: bool = False
    # Empty: policy is taken from the rules page, if that links any.
    policy_page: str = ""


class Outcome(NamedTuple):
    message: str
    failed: bool = False


def sync(base: Base, options: SyncOptions) -> Iterator[Outcome]:
    """The rules, the cards, then each policy document: whole or not at all, each on its own."""
    steps: list[tuple[str, str, Callable[[_Sync], str], str]] = [
        ("rules", "the rules were", _Sync.rules, _RULES_BY_HAND),
        ("cards", "the cards were", _Sync.cards, _CARDS_BY_HAND),
        *(
            (name, f"the {name.upper()} was", partial(_Sync.policy, name=name), _POLICY_BY_HAND)
            for name in POLICY_SETS
        ),
    ]
    pages: _Pages = {}
    for name, subject, run, by_hand in steps:
        try:
            with tempfile.TemporaryDirectory(prefix="judge-kb-") as folder:
                outcome = Outcome(run(_Sync(base.reopened(), options, name, Path(folder), pages)))
        except (KbError, OSError) as error:
            remedy = f"; {by_hand}" if isinstance(error, DownloadError) else ""
            if isinstance(error, OSError):
                remedy = "; check the folder's rights and disk space"
            outcome = Outcome(f"{subject} not updated: {error}{remedy}", failed=True)
        if outcome.message:
            yield outcome


def count_to_review(base: Base) -> int:
    catalog = Catalog(base.reopened())
    return sum(map(catalog.needs_review, catalog.base.rulings.values()))


class _Sync:
    """One step of a sync, with a folder for its downloads."""

    def __init__(
        self, base: Base, options: SyncOptions, name: str, folder: Path, pages: _Pages
    ) -> None:
        self._pages = pages
        self._base, self._options, self._folder = base, options, folder
        self._downloader = Downloader(options.timeout, base.progress)
        self._name = name
        self._recall(name)

    def _recall(self, record: str) -> None:
        self._record_file = self._base.cache / "sync" / f"{record}.json"
        self._last = SyncRecord() if self._options.force else SyncRecord.read(self._record_file)

    def rules(self) -> str:
        urls = rules_links(*self._page(self._options.rules_page))
        if not urls:
            raise DownloadError(self._options.rules_page, "the page links no rules in plain text")
        return self._editions(urls, TEXT_FILE_BYTES, self._import_rules)

    def policy(self, name: str) -> str:
        """Empty for a document that a mirror of the rules does not offer."""
        page = self._options.policy_page
        if not page and isinstance(self._pages[self._options.rules_page], DownloadError):
            return ""
        if urls := policy_links(*self._page(page or self._options.rules_page), name):
            return self._editions(urls, PDF_BYTES, partial(self._import_policy, name))
        if page:
            raise DownloadError(page, f"the page links no {name.upper()} in English")
        self._base.progress.notice(f"{name}: not on this mirror; --policy-page says where to look")
        return ""

    def _editions(self, urls: list[str], most_bytes: int, store: _Store) -> str:
        """The newest, and so on back to one that is already in effect."""
        messages: list[str] = []
        for position, url in enumerate(urls):
            if position:
                self._recall(f"{self._name}-{position}")
            try:
                ref, message = self._edition(url, most_bytes, store)
            except KbError:
                for done in messages:
                    self._base.progress.notice(done)
                raise
            messages.append(message + (f", in effect from {ref.date}" if ref.is_future else ""))
            if not ref.is_future:
                break
        return "\n".join(messages)

    def _edition(self, url: str, most_bytes: int, store: _Store) -> tuple[EditionRef, str]:
        known = EditionRef.parse(self._last.imported)
        if known not in self._base.edition_folders:
            self._last = SyncRecord()
        path = self._folder / file_name(url)
        download = self._fetch_if_changed(url, path, most_bytes)
        if download is None:
            return known or EditionRef(self._name), f"{known}: up to date"
        with _named_by_address(path, url):
            ref, message = store(url, path)
        self._remember(url, download, str(ref))
        return ref, message

    def cards(self) -> str:
        url = self._options.cards_url
        self._base.progress.step(f"Checking {url}")
        if self._last.imported != signature([self._base.cards.path]):
            self._last = SyncRecord()
        published = self._published_checksum(url)
        if published and published == self._last.sha256:
            return "cards: up to date"
        if published:
            # The checksum has the last word, whatever the server says of the file's version.
            self._last = SyncRecord()
        path = self._folder / file_name(url)
        download = self._fetch_if_changed(url, path, UNPACKED_CARD_BYTES)
        if download is None:
            return "cards: up to date"
        if not published:
            self._base.progress.notice(f"warning: {url} has no published checksum to verify")
        # Asked again on a mismatch: the file is rebuilt daily, perhaps as we were downloading.
        elif download.sha256 != published and download.sha256 != self._published_checksum(url):
            raise DownloadError(url, "the file does not match its published SHA-256 checksum")
        with _named_by_address(path, url):
            message = self._import_cards(url, path)
        self._remember(url, download, signature([self._base.cards.path]))
        return message

    def _fetch_if_changed(self, url: str, path: Path, most_bytes: int) -> Download | None:
        conditions = self._last.conditions if url == self._last.url else {}
        download = self._downloader.fetch(url, path, most_bytes, conditions)
        if download and download.sha256 == self._last.sha256:
            self._remember(url, download, self._last.imported)
            return None
        return download

    def _remember(self, url: str, download: Download, imported: str) -> None:
        SyncRecord(url, download.sha256, download.conditions, imported).write(self._record_file)

    def _page(self, url: str) -> tuple[str, str]:
        """Asked for once in a sync, even if that fails."""
        if url not in self._pages:
            self._base.progress.step(f"Checking {url}")
            try:
                self._pages[url] = self._read(url)
            except DownloadError as error:
                self._pages[url] = error
        if isinstance(page := self._pages[url], DownloadError):
            raise page
        return page

    def _read(self, url: str) -> tuple[str, str]:
        """A page's text, and its address after redirections."""
        path = self._folder / ".page"
        download = self._downloader.fetch(url, path, TEXT_FILE_BYTES, quietly=True)
        try:
            return read_text(path).text, download.url if download else url
        except FileError as error:
            raise DownloadError(url, error.problem.cause) from error

    def _published_checksum(self, url: str) -> str:
        """Empty when the server has none, as a club's mirror may not."""
        try:
            text, _ = self._read(checksum_url(url))
        except DownloadError as error:
            # A storage bucket answers 403 for a file that it does not have.
            if error.status in (http.client.NOT_FOUND, http.client.FORBIDDEN):
                return ""
            raise
        if checksum := checksum_in(text):
            return checksum
        raise DownloadError(checksum_url(url), "this is not a SHA-256 checksum")

    def _import_rules(self, url: str, path: Path) -> tuple[EditionRef, str]:
        text = read_text(path).text
        ref = EditionRef(OFFICIAL_SET, effective_date(text))
        if not (looks_like_rulebook(text) and ref.date):
            raise DownloadError(url, "this is not a dated edition of the Comprehensive Rules")
        return self._replacing(ref, path)

    def _import_policy(self, name: str, url: str, path: Path) -> tuple[EditionRef, str]:
        data = path.read_bytes()
        opening = Pdf(data, path).opening if is_pdf(data) else ""
        ref = EditionRef(policy_set(opening, path), policy_date(opening))
        if ref.set != name or not ref.date:
            raise DownloadError(url, f"this is not a dated edition of the {name.upper()}")
        return self._replacing(ref, path)

    def _replacing(self, ref: EditionRef, path: Path) -> tuple[EditionRef, str]:
        before = self._base.edition(ref)
        if before and _has_additions(before) and not self._options.replace:
            raise KbError(
                f"{ref} has notes or other additions that the published text would erase; "
                "save them, then run `kb sync --replace`"
            )
        (message,) = import_files(self._base, [path], ImportOptions(ref.set, replace=True))
        after = self._base.reopened().edition(ref) if before else None
        if before and after and (before.rules, before.glossary) != (after.rules, after.glossary):
            message += ", replacing another text of the same date"
        return ref, message

    def _import_cards(self, url: str, path: Path) -> str:
        with unpacked(path) as stream:
            if not looks_like_json(stream.peek(4096)):
                raise DownloadError(url, "this is not card data")
        (message,) = import_files(self._base, [path], ImportOptions())
        return message


@contextmanager
def _named_by_address(path: Path, url: str) -> Iterator[None]:
    """An importer's errors name the temporary file, which is gone when the user reads them."""
    try:
        yield
    except KbError as error:
        if str(path) not in str(error):
            raise
        raise KbError(str(error).replace(str(path), url)) from error


def _has_additions(edition: Edition) -> bool:
    """Whether it holds anything that Wizards' file cannot have given."""
    return any(
        rule.concepts or lang != "en" or wording.notes or wording.phrasings
        for rule in edition.rules.values()
        for lang, wording in rule.wordings.items()
    )
