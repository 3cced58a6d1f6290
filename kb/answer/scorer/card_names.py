"""Card names in free text. Ordinary words that are also cards are the trap."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kb.answer import records
from kb.answer.records import ORDINARY, RULES_TERM, SHORT, WHOLE, Name
from kb.answer.scorer.knowledge import Knowledge
from kb.answer.scorer.spelling import is_any_word, is_known, near_words
from kb.language.grammar import Word


class Sighting(NamedTuple):
    start: int
    end: int
    # Several when the words fit several cards.
    cards: list[str]


def find_cards(knowledge: Knowledge, text: str, words: Sequence[Word], lang: str) -> list[Sighting]:
    return _Finder(knowledge, text, words, lang).sightings()


class _Finder:
    def __init__(self, knowledge: Knowledge, text: str, words: Sequence[Word], lang: str) -> None:
        self._tables, self._grammar = knowledge.tables, knowledge.grammar
        self._words, self._lang = words, lang
        self._language = knowledge.grammar.languages[lang]
        self._keys = [knowledge.grammar.singular[word.text] for word in words]
        self._typos = [self._meant(word.text) for word in words]
        self._explicit = [
            knowledge.grammar.plain_words(name) for name in re.findall(r"\[\[([^\[\]]+)\]\]", text)
        ]
        self._capitals = sum(map(self._stands_out, range(len(words))))
        # Capitals mean something only from a writer who uses them, and not on every word.
        self._uses_capitals = 0 < self._capitals < 0.8 * len(words) - 1

    def sightings(self) -> list[Sighting]:
        spans: dict[tuple[int, int, int], list[Name]] = {}
        for start in range(len(self._words)):
            for name, typos in self._names_at(start):
                end = start + 1 + len(name.other_words)
                if self._reads_as_card(name, start, end, typos):
                    spans.setdefault((start - end, typos, start), []).append(name)
        found: list[Sighting] = []
        for (minus_length, _, start), names in sorted(spans.items()):
            end = start - minus_length
            if not any(start < other.end and other.start < end for other in found):
                cards = self._recalled(start, end, found) or self._best(names, start, end)
                found.append(Sighting(start, end, cards))
        return sorted(found)

    def _meant(self, word: str) -> list[str]:
        if is_any_word(self._tables, word):
            return []
        near = [*near_words(self._tables, records.NAME_WORDS, word)[:4]]
        near += near_words(self._tables, records.CITED_NAME_WORDS, word)[:2]
        return [self._grammar.singular[meant] for meant in near]

    def _names_at(self, start: int) -> Iterator[tuple[Name, int]]:
        for first in dict.fromkeys([self._keys[start], *self._typos[start]]):
            for table in (records.CARD_NAMES, records.CITED_NAMES):
                for row in self._tables.get(table, first) or ():
                    typos = self._typos_in([first, *row[0]], start)
                    if typos is not None:
                        yield Name(*row), typos

    def _typos_in(self, wanted: list[str], start: int) -> int | None:
        if start + len(wanted) > len(self._words):
            return None
        typos = 0
        for index, key in enumerate(wanted, start):
            if key != self._keys[index]:
                if key not in self._typos[index]:
                    return None
                typos += 1
        return typos

    def _reads_as_card(self, name: Name, start: int, end: int, typos: int) -> bool:
        typed = [word.text for word in self._words[start:end]]
        if typed in self._explicit:
            return True
        is_single = end - start == 1
        stands_out = any(self._stands_out(index) for index in range(start, end))
        is_cued = self._is_cued(start)
        plainness = name.plainness
        if is_single and is_known(self._tables, records.WORDS, typed[0]):
            plainness = max(plainness, ORDINARY)
        if plainness == RULES_TERM:
            return stands_out and is_cued and not typos and name.part == WHOLE
        if is_single and typos and (len(typed[0]) < 6 or not (stands_out or is_cued)):
            return False
        if stands_out:
            return True
        is_whole_question = end - start == len(self._words)
        if plainness == ORDINARY:
            is_stop = all(word in self._language.stop for word in typed)
            return is_whole_question or (not is_stop and self._is_used_as_name(start, end))
        if self._words[start].capital or is_whole_question:
            return True
        if is_single:
            is_verb = start > 0 and self._words[start - 1].text in self._language.verb_leads
            return not (self._uses_capitals or is_verb) and name.lang in (self._lang, "en")
        return self._capitals < 2 or is_cued or end - start > 2

    def _is_used_as_name(self, start: int, end: int) -> bool:
        words, language = self._words, self._language
        if words[start].capital:
            return end < len(words) and words[end].text in language.card_verbs
        return not self._uses_capitals and start > 0 and words[start - 1].text in language.card_cues

    def _stands_out(self, index: int) -> bool:
        """Has a capital that its place in the sentence does not explain."""
        word = self._words[index]
        is_first = index == 0 or self._words[index - 1].sentence != word.sentence
        return word.capital and not is_first and len(word.text) > 1

    def _is_cued(self, start: int) -> bool:
        before = [word.text for word in self._words[max(0, start - 2) : start]]
        if before and before[-1] in self._language.articles:
            before.pop()
        return bool(before) and before[-1] in self._language.card_cues

    def _recalled(self, start: int, end: int, found: list[Sighting]) -> list[str]:
        """ "Sorin", in a question that also has "Sorin Markov", is that card again."""
        short = f" {' '.join(self._keys[start:end])} "
        for other in found:
            longer = f" {' '.join(self._keys[other.start : other.end])} "
            if short != longer and short in longer:
                return other.cards
        return []

    def _best(self, names: list[Name], start: int, end: int) -> list[str]:
        typed = [word.text for word in self._words[start:end]]

        def distance(name: Name) -> tuple[int, bool, bool]:
            is_exact = name.lang != "en" or self._grammar.plain_words(name.card) == typed
            return name.part, name.lang != self._lang, not is_exact

        least = min(map(distance, names))
        # "Urborg" is a card, and also short for another.
        best = sorted((n.part, n.card) for n in names if distance(n) == least or n.part == SHORT)
        return list(dict.fromkeys(card for _, card in best))
