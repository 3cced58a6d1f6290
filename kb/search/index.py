"""One Whoosh index: writing it, and reading its postings.

It holds weights and no positions, which would be slow to write for the cards. A phrase is checked
against the stored words of the entries that have all its terms.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from whoosh import fields, formats
from whoosh.codec.whoosh3 import W3Codec
from whoosh.index import create_in, open_dir

from kb.language.folding import name_key
from kb.model.languages import LANGUAGES
from kb.search.documents import Document, Stored
from kb.search.terms import NAME_FIELD, TAG_FIELD, Term, spaced, stems, words_of

_VOCABULARY_FILE = "vocabulary.json"
_POOL_MEGABYTES = 224
# BM25's k1 and b. The typical length is fixed, so that scores compare across indexes.
_SATURATION, _LENGTH_EFFECT, _TYPICAL_LENGTH = 1.2, 0.6, 25
# Whoosh holds a million postings in memory: those of one term can share its bytes.
_encoded = cache(str.encode)


class _Weighted(fields.FieldType):  # type: ignore[misc]
    """A field whose value is its terms, already weighed."""

    def __init__(self) -> None:
        super().__init__(formats.Existence(), analyzer=None)

    def index(self, value: Mapping[str, float], **_: Any) -> list[tuple[bytes, int, float, bytes]]:
        return [(_encoded(text), 1, weight, b"") for text, weight in value.items()]


class _Codec(W3Codec):  # type: ignore[misc]
    # Our fields have no lengths, and Whoosh would look for their file again at each posting.
    length_stats = False


def write_index(folder: Path, documents: Iterable[Document]) -> None:
    weighted = {name: _Weighted() for name in (*LANGUAGES, NAME_FIELD, TAG_FIELD)}
    # A column, as Whoosh's stored fields are compressed one by one, slowly.
    schema = fields.Schema(entry=fields.COLUMN(), **weighted)
    vocabulary: Counter[str] = Counter()
    with create_in(str(folder), schema).writer(
        limitmb=_POOL_MEGABYTES, codec=_Codec(compression=0)
    ) as writer:
        for document in documents:
            writer.add_document(**_fields(document, vocabulary))
    (folder / _VOCABULARY_FILE).write_text(json.dumps(vocabulary), "utf-8")


def _fields(document: Document, vocabulary: Counter[str]) -> dict[str, Any]:
    uses: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    texts = []
    for lang, text, weight in document.passages:
        words = words_of(text)
        texts.append(spaced(words))
        counts = uses[lang]
        for stem in stems(words, lang):
            counts[stem] += weight
    wording = "|".join(texts)
    vocabulary.update(wording.split())
    names = sorted(document.names.items(), key=lambda named: named[1])
    return {
        **{lang: _saturated(counts, document.rank) for lang, counts in uses.items()},
        NAME_FIELD: {key: weight for name, weight in names if (key := name_key(name))},
        TAG_FIELD: {f"{document.set} {document.kind} {document.authority}": 1.0},
        "entry": json.dumps(document.stored | {"words": wording}).encode(),
    }


def _saturated(counts: Mapping[str, float], rank: float) -> dict[str, float]:
    length = sum(counts.values()) / _TYPICAL_LENGTH
    half = _SATURATION * (1 - _LENGTH_EFFECT + _LENGTH_EFFECT * length)
    return {stem: rank * count / (count + half) for stem, count in counts.items()}


class Index:
    def __init__(self, folder: Path) -> None:
        self._reader = open_dir(str(folder)).reader()
        # Read now: another command may replace the folder while this one searches.
        self._vocabulary = (folder / _VOCABULARY_FILE).read_bytes()
        self._postings: dict[Term, dict[int, float]] = {}

    def __len__(self) -> int:
        return int(self._reader.doc_count())

    def __contains__(self, term: Term) -> bool:
        return len(self) > 0 and term in self._reader

    def close(self) -> None:
        self._reader.close()

    def postings(self, term: Term) -> dict[int, float]:
        """The weight of a term in each document that has it, by document number."""
        if term not in self._postings:
            self._postings[term] = dict(self._read_postings(term))
        return self._postings[term]

    def tagged(self, keep: Callable[[str, str, str], bool]) -> set[int]:
        """The documents whose set, kind and authority pass a test."""
        tags = self._reader.field_terms(TAG_FIELD) if len(self) else ()
        kept = (Term(TAG_FIELD, tag) for tag in tags if keep(*tag.split()))
        return {number for tag in kept for number in self.postings(tag)}

    def stored(self, number: int) -> Stored:
        entry: Stored = json.loads(self._entries[number])
        return entry

    def vocabulary(self) -> Counter[str]:
        """Every word as it is written, with its number of uses."""
        return Counter(json.loads(self._vocabulary))

    @cached_property
    def _entries(self) -> Any:
        return self._reader.column_reader("entry", translate=False)

    def _read_postings(self, term: Term) -> Iterator[tuple[int, float]]:
        if term in self:
            matcher = self._reader.postings(*term)
            while matcher.is_active():
                yield matcher.id(), matcher.weight()
                matcher.next()
