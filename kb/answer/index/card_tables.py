"""The imported cards: their records, their names, and what their text teaches."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from kb.answer import records
from kb.answer.index.name_tables import Naming, name_rows
from kb.answer.index.oracle_concepts import OracleReader
from kb.answer.index.postings import vocabulary_rows
from kb.answer.index.translation import learn_translations
from kb.answer.records import DISTINCTIVE, NEVER, ORDINARY, RULES_TERM, UNRANKED, CardRecord, Row
from kb.answer.scorer.knowledge import Knowledge, rarity
from kb.answer.tables import Tables
from kb.catalog.abilities import with_abilities
from kb.catalog.catalog import Catalog
from kb.catalog.views import card_view
from kb.language.grammar import Grammar, load_grammar
from kb.language.vocabulary import alternatives
from kb.model.cards import Card, Face, FrenchFace

_LONGEST_PLAIN_NAME = 3
_NAMED_TYPES = ("Land", "Planeswalker")
# A few French type lines are garbled, and hold a name.
_LEAST_TYPE_USES = 3
_SENTENCES_AT_ONCE = 200


def card_rows(catalog: Catalog, tables: Tables) -> Iterator[Row]:
    store, progress = catalog.base.cards, catalog.base.progress
    count = len(store)
    yield records.CARD_DATA.row("", {"count": count, "date": store.date})
    if not count:
        return
    catalog.base.mention_old_cards()
    knowledge = Knowledge(tables, load_grammar())
    reader = OracleReader(catalog.lexicon)
    usage = _Usage(knowledge.grammar)
    progress.step("Indexing the cards", count)
    cards = list(store)
    for card in cards:
        progress.advance()
        usage.read_card(card)
        abilities = catalog.ability_reader.read(card)
        lines = [reader.effects(ability) for ability in abilities]
        is_a = knowledge.implied(reader.kinds(card))
        does = knowledge.implied(sorted(set().union(*lines)))
        record: CardRecord = {
            "view": with_abilities(card_view(card, store.rulings(card)), abilities),
            "concepts": list(dict.fromkeys([*does, *is_a])),
            "kinds": [concept for concept in is_a if concept not in does],
            "plain": " ".join(face.text.replace(face.name, "") for face in card.faces),
            "lines": lines,
            "rank": card.facts.rank or UNRANKED,
        }
        yield records.CARDS.row(card.name, record)
    progress.step("Indexing card names and rulings")
    having: Counter[str] = Counter()
    total = 0
    for ruling, _ in store.distinct_rulings():
        total += 1
        having.update(set(knowledge.grammar.terms(ruling.text, "en")))
        usage.read(ruling.text)
    yield from (records.RARITY.row(term, round(rarity(n, total), 2)) for term, n in having.items())
    for concept in catalog.lexicon.concepts.values():
        keyword_names = concept.keyword.names.values() if concept.keyword else ()
        usage.add_rules_terms([*keyword_names, *concept.hints])
    for scope in catalog.lexicon.scopes.values():
        usage.add_rules_terms(alternatives(scope))
    usage.read(". ".join([*catalog.lexicon.words, *catalog.lexicon.everyday_names]))
    usage.add_rules_terms(catalog.lexicon.game_terms)
    never = chain(catalog.lexicon.plain_names, *catalog.lexicon.formats.values())
    usage.never = {tuple(knowledge.grammar.plain_words(name)) for name in never}
    yield from _name_rows(catalog, {card.name: card for card in cards}, usage)
    yield from vocabulary_rows(records.CARD_WORDS, usage.lower_case)
    progress.step("Learning French from the cards")
    yield from (
        records.LEARNED.row(stem, terms) for stem, terms in learn_translations(cards).items()
    )


def _name_rows(catalog: Catalog, cards: dict[str, Card], usage: "_Usage") -> Iterator[Row]:
    def naming(name: str, card: str, lang: str, is_face: bool) -> Naming:
        is_legend = any("Legendary" in face.type_line for face in cards[card].faces[:1])
        return Naming(name, card, lang, is_face, cards[card].facts.rank or UNRANKED, is_legend)

    names = list(catalog.base.cards.names())
    usage.count(name for name, *_ in names)
    nicknames = catalog.lexicon.nicknames.items()
    return name_rows(
        (records.CARD_NAMES, records.NAME_WORDS, records.COMPLETIONS),
        (naming(*row) for row in names),
        usage.plainness,
        (naming(name, card, "en", False) for name, card in nicknames if card in cards),
    )


class _Usage:
    """Which words and short phrases are written in lower case, and so are plain language."""

    def __init__(self, grammar: Grammar) -> None:
        self._grammar = grammar
        self.lower_case: Counter[str] = Counter()
        self.never: set[tuple[str, ...]] = set()
        self._sentences: set[str] = set()
        self._phrases: set[tuple[str, ...]] = set()
        self._type_lines: Counter[str] = Counter()
        self._rules_terms: Counter[str] = Counter()

    def read_card(self, card: Card) -> None:
        faces: list[Face | FrenchFace] = [*card.faces, *card.french]
        for face in faces:
            self.read(face.text.replace(face.name, ".") if face.name else "")
            # Their subtypes are names: Mountain, Jace.
            if not any(kind in own.type_line for own in card.faces for kind in _NAMED_TYPES):
                self._type_lines[face.type_line] += 1

    def add_rules_terms(self, terms: Iterable[str]) -> None:
        self._rules_terms.update(dict.fromkeys(map(self._key, terms), _LEAST_TYPE_USES))

    def read(self, text: str) -> None:
        self._sentences.update(text.replace("\n", ". ").split(". "))

    def count(self, names: Iterable[str]) -> None:
        """Once all is read. Only the phrases that these names hold are looked for."""
        runs = _short_runs(self._grammar.plain_words(" ".join(names)))
        named = {run for run in runs if all(map(str.islower, run))}
        written: Counter[str] = Counter()
        sentences = iter(self._sentences)
        while batch := list(islice(sentences, _SENTENCES_AT_ONCE)):
            pieces = self._grammar.pieces(". ".join(batch))
            written.update(pieces)
            self._phrases |= named.intersection(_short_runs(pieces))
        self.lower_case.update({word: uses for word, uses in written.items() if word.islower()})
        for line, uses in self._type_lines.items():
            for word in line.split():
                self._rules_terms[self._key(word)] += uses

    def plainness(self, words: list[str]) -> int:
        if tuple(words) in self.never:
            return NEVER
        name = " ".join(words)
        if len(name) < 3 or self._rules_terms[self._singular(words)] >= _LEAST_TYPE_USES:
            return RULES_TERM
        if len(words) == 1:
            return ORDINARY if words[0] in self.lower_case or len(words[0]) < 4 else DISTINCTIVE
        is_mostly_stop = any(
            len(words) - sum(map(language.stop.__contains__, words)) < 2
            for language in self._grammar.languages.values()
        )
        return ORDINARY if is_mostly_stop or tuple(words) in self._phrases else DISTINCTIVE

    def _key(self, term: str) -> str:
        return self._singular(self._grammar.plain_words(term))

    def _singular(self, words: list[str]) -> str:
        return " ".join([self._grammar.singular[word] for word in words])


def _short_runs(words: list[str]) -> Iterator[tuple[str, ...]]:
    return chain.from_iterable(
        zip(*(words[offset:] for offset in range(size)), strict=False)
        for size in range(2, _LONGEST_PLAIN_NAME + 1)
    )
