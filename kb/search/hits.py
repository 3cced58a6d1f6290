"""From a stored document to an entry that shows why it was found."""

import re
from collections.abc import Iterable, Iterator
from functools import cache

from kb.catalog.abilities import ability_reader, with_abilities
from kb.catalog.views import card_ruling_view, card_view
from kb.model.cards import CardRuling
from kb.model.languages import LANGUAGES
from kb.model.views import EntryView, Excerpt
from kb.search.documents import Stored
from kb.search.query import Query
from kb.search.terms import Term, stems, words_of
from kb.store.base import Base

# A word as printed: {T}, +1/+1, 702.19b, Héliode, can’t.
_PRINTED = re.compile(
    r"\{[^{}\s]+\}|[+−-]?[\dX*]+/[+−-]?[\dX*]+|\d{3}\.\d+[a-z]*|[\w\u0300-\u036f]+(?:['’]t\b)?"
)


class Matcher:
    """Finds a query's words in printed text."""

    def __init__(self, query: Query) -> None:
        readings = [reading for clause in query.clauses for reading in clause]
        self._terms = {term for r in readings if not r.phrase for term in r.terms}
        self._quoted = {word for reading in readings for word in reading.phrase.split()}
        self._known: dict[str, bool] = {}

    def words_in(self, *texts: str) -> list[str]:
        printed = dict.fromkeys(word for text in texts for word in _PRINTED.findall(text))
        for word in printed.keys() - self._known.keys():
            self._known[word] = self._matches(words_of(word))
        return [word for word in printed if self._known[word]]

    def _matches(self, words: list[str]) -> bool:
        terms = (Term(lang, stem) for lang in LANGUAGES for stem in stems(words, lang))
        return not (self._quoted.isdisjoint(words) and self._terms.isdisjoint(terms))


def hits(documents: Iterable[Stored], query: Query, base: Base, lang: str) -> Iterator[EntryView]:
    """Each entry once: a card is given with the best of its text and its rulings."""
    matcher, cards, reader = Matcher(query), base.cards, cache(lambda: ability_reader(base))
    seen: set[str] = set()
    for stored in documents:
        if "views" in stored:
            yield _with_matches(stored["views"][lang], matcher)
            continue
        name = _card_to_show(stored["cards"], matcher, seen)
        if name not in seen and (card := cards.get(name)):
            seen.add(name)
            entry = with_abilities(card_view(card, cards.rulings(card)), reader().read(card))
            if "ruling" in stored:
                ruling = card_ruling_view(name, CardRuling(*stored["ruling"]))
                entry["matched_ruling"] = ruling | {"shared_by": len(stored["cards"])}
            yield _with_matches(entry, matcher)


def _card_to_show(names: list[str], matcher: Matcher, seen: set[str]) -> str:
    """Of those that share a ruling: the one that the query names, else one not yet shown."""
    return max(names, key=lambda name: (len(matcher.words_in(name)), name not in seen))


def _with_matches(entry: EntryView, matcher: Matcher) -> EntryView:
    main = matcher.words_in(*_main_texts(entry))
    shown = {word.lower() for word in main}
    excerpt: Excerpt | None = None
    most = 0
    for part, text in _other_texts(entry):
        if (added := len({word.lower() for word in matcher.words_in(text)} - shown)) > most:
            excerpt, most = {"part": part, "text": text}, added
    words = dict.fromkeys([*main, *matcher.words_in(excerpt["text"] if excerpt else "")])
    entry["matches"], entry["excerpt"] = list(words), excerpt
    return entry


def _main_texts(entry: EntryView) -> list[str]:
    """What the line of a hit always shows."""
    if entry["kind"] == "card":
        names = [entry["id"], entry["french_name"]]
        if ruling := entry.get("matched_ruling"):
            return [*names, ruling["text"]]
        faces = (f"{face['type_line']} {face['stats']}" for face in entry["faces"])
        return [*names, *faces, entry["text"]]
    if entry["kind"] == "glossary":
        return [entry["id"], entry["text"]]
    title = entry["heading"] if entry["kind"] == "rule" else entry["question"]
    return [entry["id"], title, entry["text"]]


def _other_texts(entry: EntryView) -> Iterator[tuple[str, str]]:
    if entry["kind"] == "ruling":
        yield "explanation", entry["explanation"]
        yield "example", entry["example"]
    elif entry["kind"] == "rule":
        yield from (("example", text) for text in entry["examples"])
        yield from (("note", text) for text in entry["notes"])
