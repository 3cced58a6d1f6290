"""What the publishers' sites say about their files: where they are, and their checksums."""

import html
import re
from urllib.parse import unquote, urljoin, urlsplit

_RULES_FILE = re.compile(r"comp[\w -]{0,12}rules[^/]{0,60}\.txt$", re.IGNORECASE)
_LONGEST_LINK = 2000


def rules_link(page: str, page_url: str) -> str:
    """The newest plain-text rules that a page links, in its markup or in its scripts' data."""
    text = re.sub(r"\\u002[fF]|\\/", "/", page)
    links = []
    for piece in re.split(r"""\\?["']|[<>\n]|(?i:href=)""", text):
        link = html.unescape(piece).strip()
        if len(link) < _LONGEST_LINK and _RULES_FILE.search(file_name(link)):
            links.append(link)
    newest = max(links, key=_date_in_name, default="")
    return urljoin(page_url, newest) if newest else ""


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


def _date_in_name(link: str) -> tuple[str, bool]:
    """Among equals, a whole address wins over a link's visible text."""
    return re.sub(r"\D", "", file_name(link))[:8], "/" in link
