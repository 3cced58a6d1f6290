"""One Whoosh index: writing it, and reading its postings.

It holds weights and no positions, which would be slow to write for the cards. A phrase is checked
against the stored words of the entries that have all its terms.
"""

import json
from array import array
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any

from whoosh import fields, formats
from whoosh.codec.whoosh3 import W3Codec, W3PostingsWriter
from whoosh.index import create_in, open_dir

from kb.files.memory import no_collection
from kb.language.folding import name_key
from kb.model.languages import LANGUAGES
from kb.search.documents import Document, Stored
from kb.search.terms import NAME_FIELD, TAG_FIELD, Term, spaced, stems, words_of

_VOCABULARY_FILE = "vocabulary.json"
# BM25's k1 and b. The typical length is fixed, so that scores compare across indexes.
_SATURATION, _LENGTH_EFFECT, _TYPICAL_LENGTH = 1.2, 0.6, 25
_FIELDS = (*LANGUAGES, NAME_FIELD, TAG_FIELD)


class _Codec(W3Codec):  # type: ignore[misc]
    # Our fields have no lengths, and Whoosh would look for their file again at each posting.
    length_stats = False

    def postings_writer(self, dbfile: Any, byteids: bool = False) -> "_PostingsWriter":
        return _PostingsWriter(dbfile, blocklimit=0, byteids=byteids, compression=0)


class _PostingsWriter(W3PostingsWriter):  # type: ignore[misc]
    def add_posting(self, numbers: list[int], weights: list[float], *_: object) -> None:
        """All those of a term, as one block: we always read them whole."""
        self._ids, self._weights = array("I", numbers), array("f", weights)
        self._maxweight = max(weights)


def write_index(folder: Path, documents: Iterable[Document]) -> None:
    weighted = {name: fields.FieldType(formats.Existence(), analyzer=None) for name in _FIELDS}
    # A column, as Whoosh's stored fields are compressed one by one, slowly.
    schema = fields.Schema(entry=fields.COLUMN(), **weighted)
    vocabulary: Counter[str] = Counter()
    # By field and term: a document's number, its weight, a number, a weight…
    postings: dict[str, dict[str, list[float]]] = {name: defaultdict(list) for name in _FIELDS}
    index = create_in(str(folder), schema)
    with no_collection(), index.writer(codec=_Codec(), compound=False) as writer:
        for number, document in enumerate(documents):
            stored, terms = _fields(document, vocabulary)
            writer.add_document(entry=stored)
            for name, weights in terms.items():
                of_field = postings[name]
                for term, weight in weights.items():
                    of_field[term] += (number, weight)
        for name in sorted(_FIELDS):
            _write_field(writer.fieldwriter, name, schema[name], postings.pop(name))
    (folder / _VOCABULARY_FILE).write_text(json.dumps(vocabulary), "utf-8")


def _write_field(writer: Any, name: str, field: Any, postings: Mapping[str, list[float]]) -> None:
    """Straight to the codec: Whoosh's own pool would sort a million postings one by one."""
    writer.start_field(name, field)
    for term in sorted(postings, key=str.encode):
        writer.start_term(term.encode())
        writer.add(postings[term][::2], postings[term][1::2], b"", 0)
        writer.finish_term()
    writer.finish_field()


def _fields(
    document: Document, vocabulary: Counter[str]
) -> tuple[bytes, dict[str, dict[str, float]]]:
    """What is stored of it, and the weights of its terms by field."""
    uses: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    texts, written = [], []
    for lang, text, weight in document.passages:
        words = words_of(text)
        texts.append(spaced(words))
        written += words
        counts = uses[lang]
        for stem in stems(words, lang):
            counts[stem] += weight
    wording = "|".join(texts)
    vocabulary.update(written)
    names = sorted(document.names.items(), key=lambda named: named[1])
    return json.dumps(document.stored | {"words": wording}).encode(), {
        **{lang: _saturated(counts, document.rank) for lang, counts in uses.items()},
        NAME_FIELD: {key: weight for name, weight in names if (key := name_key(name))},
        TAG_FIELD: {f"{document.set} {document.kind} {document.authority}": 1.0},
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
