"""What the publishers' sites say about their files: where they are, and their checksums."""

import html
import re
from collections.abc import Callable, Iterable, Iterator
from urllib.parse import unquote, urljoin, urlsplit

from kb.importers.wording import find_date, wording

_RULES_FILE = re.compile(r"comp[\w -]{0,12}rules[^/]{0,60}\.txt$", re.IGNORECASE)
_LONGEST_LINK = 2000


def rules_links(page: str, page_url: str) -> list[str]:
    """The plain-text rules that a page links, in its markup or in its scripts' data."""
    links = (link for link in _possible_links(page) if _RULES_FILE.search(file_name(link)))
    return _newest_first(links, _date_in_name, page_url)


def rules_link(page: str, page_url: str) -> str:
    """The newest of them."""
    return next(iter(rules_links(page, page_url)), "")


def policy_links(page: str, page_url: str, set_name: str) -> list[str]:
    """The English PDFs of one policy document, named like MTG_IPG_2024Sep23_EN.pdf."""
    links = []
    for link in _possible_links(page):
        words = re.findall("[a-z]+", file_name(link).lower())
        is_english = not set(words) & set(wording()["other_languages"].split())
        if set_name in words and words[-1] == "pdf" and is_english and "digital" not in words:
            links.append(link)
    return _newest_first(links, _policy_date, page_url)


def _newest_first(links: Iterable[str], date_of: Callable[[str], str], page_url: str) -> list[str]:
    """One for each date. A whole address wins over a link's visible text, often undated."""
    by_date: dict[str, str] = {}
    for link in sorted(links, key=lambda link: (date_of(link), "/" in link), reverse=True):
        if date_of(link) or not by_date:
            by_date.setdefault(date_of(link), link)
    return [urljoin(page_url, link) for link in by_date.values()]


def _possible_links(page: str) -> Iterator[str]:
    text = re.sub(r"\\u002[fF]|\\/", "/", page)
    for piece in re.split(r"""\\?["']|[<>\n]|(?i:href=)""", text):
        if len(link := html.unescape(piece).strip()) < _LONGEST_LINK:
            yield link


def _policy_date(link: str) -> str:
    """In a name, the year comes first or last, and the month is a word or a number."""
    name = " ".join(re.findall("[A-Za-z]+|[0-9]+", file_name(link)))
    name = re.sub(r"\b(\d{4}) ?(\d\d) ?(\d\d)\b", r"\1-\2-\3", name)
    name = re.sub(r"\b(\d\d?) ([A-Za-z]+) (\d\d)\b(?! \d)", r"\1 \2 20\3", name)
    return find_date(re.sub(r"\b(\d{4}) ([A-Za-z]+) (\d\d?)\b", r"\2 \3 \1", name))


def file_name(url: str) -> str:
    """The last part of an address, made safe as the name of a file."""
    try:
        name = unquote(urlsplit(url).path.rpartition("/")[2])
    except ValueError:
        name = ""
    return re.sub(r"[^A-Za-z0-9. -]", "_", name)[-100:].strip(". ") or "download"


def checksum_url(url: str) -> str:
    address, mark, query = url.strip().partition("#")[0].partition("?")
    return f"{address}.sha256{mark}{query}"


def checksum_in(text: str) -> str:
    """Alone, or followed by a file name as sha256sum writes it. Empty if there is none."""
    match = re.match(r"\s*([0-9a-f]{64})\b", text.lower())
    return match[1] if match else ""


def _date_in_name(link: str) -> str:
    return re.sub(r"\D", "", file_name(link))[:8]
