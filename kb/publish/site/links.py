"""Whether every link of the site leads somewhere."""

import posixpath
import re
from collections.abc import Container, Iterator
from html import unescape
from urllib.parse import unquote, urlsplit

from kb.catalog.catalog import Catalog
from kb.model.errors import Problem

# Enough to read our own pages, where any quotation mark of the content is escaped.
_LINK = re.compile(r' (?:href|src|action)="([^"]*)"')
_ANCHOR = re.compile(r' id="([^"]*)"')


class Links:
    def __init__(self) -> None:
        self._anchors: dict[str, set[str]] = {}
        # The first page that links to each file and anchor.
        self._sources: dict[tuple[str, str], str] = {}

    def read(self, address: str, html: str) -> None:
        self._anchors[address] = set(map(unescape, _ANCHOR.findall(html)))
        for link in dict.fromkeys(_LINK.findall(html)):
            parts = urlsplit(unescape(link))
            if not parts.scheme:
                path = posixpath.join(posixpath.dirname(address), unquote(parts.path))
                target = posixpath.normpath(path) if parts.path else address
                self._sources.setdefault((target, unquote(parts.fragment)), address)

    def dead(self, files: Container[str]) -> Iterator[str]:
        for (target, anchor), source in self._sources.items():
            if target not in files:
                yield f"{source}: dead link to {target}"
            elif anchor and anchor not in self._anchors.get(target, ()):
                yield f"{source}: dead link to {target}#{anchor}"


def dead_references(catalog: Catalog) -> Iterator[Problem]:
    """Links that a ruling asks for and the site cannot make."""
    rulings = catalog.base.rulings
    for ruling in rulings.values():
        for name in filter(None, (*ruling.twins, ruling.superseded_by)):
            if name not in rulings:
                yield Problem(ruling.place, f"there is no ruling '{name}'", "correct the id")
        for cited in catalog.cited(ruling):
            if cited.state == "dead":
                cause = f"there is no rule {cited.citation.rule}"
                yield Problem(cited.citation.place, cause, "correct the citation")
