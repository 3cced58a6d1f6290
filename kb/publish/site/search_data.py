"""The documents of `kb search`, less the cards, for search.html.

They are texts and not postings: the page needs the texts anyway, to check phrases and show hits,
and indexes them itself. Both languages share the files, since both are always searched.
"""

import zlib
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any, NamedTuple

from kb.catalog.catalog import Catalog
from kb.language.folding import name_key
from kb.language.grammar import load_grammar
from kb.model.languages import LANGUAGES
from kb.publish import addresses
from kb.publish.site.assets import script_value
from kb.search.documents import RULINGS, Document, base_documents, edition_documents
from kb.search.synonyms import Synonyms

# In one file. Rulings are longer than rules, and edited more often.
_MOST_RULINGS, _MOST_RULES = 160, 1200


class _Shown(NamedTuple):
    """A hit in one language. A text that is also a passage is given as its position."""

    # Its position in the file's `standings`.
    standing: int
    title: int | str
    text: int | str


class _Entry(NamedTuple):
    """As site/js/search/index.js reads it."""

    id: str
    rank: float
    names: dict[str, float]
    # Language, weight, text, and the part of the entry that it is.
    passages: list[tuple[str, float, str, str]]
    # In the order of `LANGUAGES`.
    shown: list[_Shown]
    # Of a glossary term.
    anchor: str


def search_files(catalog: Catalog) -> Iterator[tuple[str, str]]:
    parts = dict(_parts(_documents(catalog)))
    for address, documents in parts.items():
        standings: list[dict[str, Any]] = []
        entries = [_entry(document, standings) for document in documents]
        yield _script(address, {"standings": standings, "entries": entries})
    synonyms = Synonyms(catalog.base)
    setup = {
        "languages": LANGUAGES,
        "grammar": load_grammar().data,
        "exact": list(synonyms.exact.items()),
        "inflected": list(synonyms.inflected.items()),
        "parts": list(parts),
    }
    yield _script("search/setup.js", setup)


def _documents(catalog: Catalog) -> Iterator[Document]:
    """In the order of the indexes of `kb search`, which settles ties."""
    yield from base_documents(catalog)
    base = catalog.base
    for edition in sorted(base.current_editions, key=lambda edition: edition.ref, reverse=True):
        if base.is_official(edition.ref.set):
            yield from edition_documents(catalog, edition)


def _parts(documents: Iterable[Document]) -> Iterator[tuple[str, list[Document]]]:
    for name, members in groupby(documents, lambda document: document.set):
        most = _MOST_RULINGS if name == RULINGS else _MOST_RULES
        for place, run in enumerate(_runs(list(members), most)):
            yield f"search/{name}-{_checksum(run[0]) if place else 0:08x}.js", run


def _runs(documents: list[Document], most: int) -> list[list[Document]]:
    """Cut where the ids say, so that editing or adding an entry leaves the other runs alone."""
    if len(documents) <= most:
        return [documents]
    cut = min(range(1, len(documents)), key=lambda place: _checksum(documents[place]))
    return _runs(documents[:cut], most) + _runs(documents[cut:], most)


def _checksum(document: Document) -> int:
    return zlib.crc32(document.stored["views"]["en"]["id"].encode())


def _entry(document: Document, standings: list[dict[str, Any]]) -> _Entry:
    views: list[dict[str, Any]] = [dict(document.stored["views"][lang]) for lang in LANGUAGES]
    positions = {passage.text: place for place, passage in enumerate(document.passages)}
    shown = []
    for view in views:
        keys = ("kind", "authority", "author", "lang", "standing", "notices", "is_heading")
        standing = {"set": document.set} | {key: view[key] for key in keys if key in view}
        if standing not in standings:
            standings.append(standing)
        texts = view.get("question") or view.get("term") or view.get("heading", ""), view["text"]
        shown.append(_Shown(standings.index(standing), *(positions.get(t, t) for t in texts)))
    parts = _named_parts(views)
    by_weight = sorted(document.names.items(), key=lambda named: named[1])
    return _Entry(
        views[0]["id"],
        document.rank,
        {key: weight for name, weight in by_weight if (key := name_key(name))},
        [(lang, weight, text, parts.get(text, "")) for lang, text, weight in document.passages],
        shown,
        addresses.anchor(views[0]["term"]) if document.kind == "glossary" else "",
    )


def _named_parts(views: list[dict[str, Any]]) -> dict[str, str]:
    """By their text: the parts of an entry that need a caption when they are quoted."""
    parts = {}
    for view in views:
        parts[view.get("explanation", "")] = "why"
        parts |= dict.fromkeys([view.get("example", ""), *view.get("examples", ())], "example")
        parts |= dict.fromkeys(view.get("notes", ()), "note")
        names = (name for card in view.get("cards", ()) for name in card.values())
        parts |= dict.fromkeys(names, "cards")
    return parts


def _script(address: str, value: object) -> tuple[str, str]:
    slot = f"(window.kbSearchData ??= {{}})[{script_value(address)}]"
    return address, f"{slot} = {script_value(value)};\n"
