"""A search, from the query to its results."""

from collections import Counter
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass

from kb.model.errors import KbError
from kb.model.limits import QUESTION_CHARACTERS
from kb.model.views import EntryView
from kb.search.hits import hits
from kb.search.indexes import Filters, OpenIndex, open_indexes
from kb.search.query import Query, read_query
from kb.search.ranking import ranked
from kb.search.synonyms import Synonyms
from kb.search.terms import Term, stems
from kb.store.base import Base


@dataclass(frozen=True)
class Results:
    entries: list[EntryView]
    # Whether the limit left some out.
    more: bool = False
    # When nothing was found: another spelling that finds something.
    suggestion: str = ""
    # Faults in the YAML searched, which may hide entries.
    problems: int = 0


def search(base: Base, text: str, lang: str, filters: Filters, limit: int) -> Results:
    if not text.strip():
        raise KbError("the query is empty; give some words, as in `kb search trample`")
    if len(text) > QUESTION_CHARACTERS:
        raise KbError(
            f"the query is over the limit of {QUESTION_CHARACTERS} characters; shorten it"
        )
    with ExitStack() as stack:
        searched = open_indexes(base, filters, stack)
        synonyms = Synonyms(base)
        problems = sum(opened.problems for opened in searched)

        def is_english(words: list[str]) -> bool:
            # Card names are no guide: they borrow from every language.
            indexes = [opened.index for opened in searched if not opened.holds_cards]
            terms = (Term("en", stem) for stem in stems(words, "en"))
            return lang == "en" and all(any(term in index for index in indexes) for term in terms)

        def read(wording: str) -> Query:
            return read_query(wording, synonyms, is_english)

        query = read(text)
        entries: list[EntryView] = []
        for entry in hits(ranked(searched, query), query, base, lang):
            if limit and len(entries) == limit:
                return Results(entries, more=True, problems=problems)
            entries.append(entry)
        suggestion = "" if entries else _suggestion(text, searched, synonyms, read)
        return Results(entries, suggestion=suggestion, problems=problems)


def build_indexes(base: Base) -> None:
    with ExitStack() as stack:
        open_indexes(base, Filters(), stack)
    Synonyms(base)


def _suggestion(
    text: str, searched: list[OpenIndex], synonyms: Synonyms, read: Callable[[str], Query]
) -> str:
    from kb.search.spelling import respelled

    vocabulary = Counter(synonyms.words())
    for opened in searched:
        vocabulary.update(opened.index.vocabulary())
    other = respelled(text, vocabulary)
    return other if other != text and any(ranked(searched, read(other))) else ""
