"""Card names in free text. Ordinary words that are also cards are the trap."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kb.answer import records
from kb.answer.records import (
    BACK_FACE,
    FACE,
    NEVER,
    NICKNAME,
    ORDINARY,
    PARTIAL,
    RULES_TERM,
    SHORT,
    WHOLE,
    Name,
)
from kb.answer.scorer.knowledge import Knowledge
from kb.answer.scorer.spelling import (
    is_any_word,
    is_known,
    is_one_slip,
    is_slip,
    near_names,
    near_words,
)
from kb.language.grammar import Word

# A word this long that is a card's name, and in no text that we hold, is hardly anything else.
_LONG_WORD = 8
# One this long is not even a slip away from another word.
_VERY_LONG_WORD = 10
_ABBREVIATION = 3

# By minus their length, their typos and their start, so that the best sort first.
_Spans = dict[tuple[int, int, int], list[Name]]


class Sighting(NamedTuple):
    start: int
    end: int
    # Several when the words fit several cards, most played first; none for an unknown [[name]].
    cards: list[str]
    # The words are not quite the name.
    is_slip: bool = False
    # What stood between [[ ]].
    bracketed: str = ""


def find_cards(knowledge: Knowledge, text: str, words: Sequence[Word], lang: str) -> list[Sighting]:
    return _Finder(knowledge, text, words, lang).sightings()


class _Finder:
    def __init__(self, knowledge: Knowledge, text: str, words: Sequence[Word], lang: str) -> None:
        self._tables, self._grammar = knowledge.tables, knowledge.grammar
        self._words, self._lang = words, lang
        self._language = knowledge.grammar.languages[lang]
        self._popular = knowledge.weights["names"]["popular"]
        self._texts = [word.text for word in words]
        self._keys = [knowledge.grammar.singular[text] for text in self._texts]
        self._is_word = [is_any_word(self._tables, text) for text in self._texts]
        self._brackets = self._bracketed(text)
        self._capitals = sum(map(self._stands_out, range(len(words))))
        # Capitals mean something only from a writer who uses them, and not on every word.
        self._uses_capitals = 0 < self._capitals < 0.8 * len(words) - 1

    def sightings(self) -> list[Sighting]:
        spans: _Spans = {}
        for start in range(len(self._words)):
            for name, typos in self._names_at(start):
                end = start + 1 + len(name.other_words)
                if (start, end) in self._brackets or self._reads_as_card(name, start, end, typos):
                    spans.setdefault((start - end, typos, start), []).append(name)
        spans = self._without_fragments(spans)
        matched = {(start, start - minus_length) for minus_length, _, start in spans}
        found = [
            Sighting(*span, near_names(self._tables, typed), True, typed)
            for span, typed in self._brackets.items()
            if span not in matched
        ]
        for minus_length, typos, start in sorted(spans):
            end = start - minus_length
            is_astride = any(
                (start, end) != span and start < span[1] and span[0] < end
                for span in self._brackets
            )
            if not is_astride and not any(start < one.end and one.start < end for one in found):
                if recalled := self._recalled(start, end, found):
                    found.append(Sighting(start, end, recalled))
                else:
                    cards = self._best(spans[minus_length, typos, start], start, end)
                    found.append(Sighting(start, end, cards, typos > 0))
        return sorted(found)

    def _without_fragments(self, spans: _Spans) -> _Spans:
        """Beside a capital that is no card's, a word is part of a title or of some other name."""
        named = {index for minus, _, start in spans for index in range(start, start - minus)}

        def is_fragment(name: Name, index: int) -> bool:
            is_weak = name.part == PARTIAL or self._is_plain(name, index)
            if name.other_words or not is_weak or (index, index + 1) in self._brackets:
                return False
            return self._words[index].capital and any(
                0 <= beside < len(self._words)
                and beside not in named
                and self._words[beside].sentence == self._words[index].sentence
                and self._stands_out(beside)
                # Shorter ones are abbreviations: "Snapcaster ETB".
                and len(self._texts[beside]) > _ABBREVIATION
                for beside in (index - 1, index + 1)
            )

        kept = {
            span: [name for name in names if not is_fragment(name, span[2])]
            for span, names in spans.items()
        }
        return {span: names for span, names in kept.items() if names}

    def _is_plain(self, name: Name, index: int) -> bool:
        return name.plainness >= ORDINARY or self._is_common(name, index)

    def _is_common(self, name: Name, index: int) -> bool:
        """In the base's own texts; but their phrasings write famous cards in lower case too."""
        is_famous = name.plainness == NICKNAME or (
            name.rank <= self._popular and name.part <= SHORT
        )
        return not is_famous and is_known(self._tables, records.WORDS, self._texts[index])

    def _is_asked_if_legal(self, start: int, end: int) -> bool:
        """ "Is flash banned?", but not "is the sacrifice legal?"."""
        after = [word for word in self._texts[end : end + 3] if word not in self._language.stop]
        has_article = start > 0 and self._texts[start - 1] in self._language.articles
        return bool(after) and after[0] in self._language.legality_tails and not has_article

    def _bracketed(self, text: str) -> dict[tuple[int, int], str]:
        """By the span of its words. Forums allow a printing after the name: [[Shock|M21]]."""
        spans = {}
        for match in re.finditer(r"\[\[([^\[\]|]+)[^\[\]]*\]\]", text):
            start = len(self._grammar.words(text[: match.start()]))
            if size := len(self._grammar.words(match[1])):
                spans[start, start + size] = match[1].strip()
        return spans

    def _names_at(self, start: int) -> Iterator[tuple[Name, int]]:
        near = []
        if not self._is_word[start]:
            near += near_words(self._tables, records.NAME_WORDS, self._texts[start])[:4]
            near += near_words(self._tables, records.CITED_NAME_WORDS, self._texts[start])[:2]
        # Two slips from a one-word name is often another word: "explanation", Exploration.
        is_marked = len(self._words) == 1 or self._stands_out(start) or self._is_cued(start)
        for first in dict.fromkeys([self._keys[start], *(self._grammar.singular[w] for w in near)]):
            may_be_whole = is_marked or is_one_slip(self._keys[start], first)
            for table in (records.CARD_NAMES, records.CITED_NAMES):
                for row in self._tables.get(table, first) or ():
                    typos = self._typos_in(row[0], start + 1)
                    if typos is not None and (row[0] or may_be_whole):
                        yield Name(*row), typos + (first != self._keys[start])

    def _typos_in(self, wanted: list[str], start: int) -> int | None:
        if start + len(wanted) > len(self._words):
            return None
        # "serra angle" typed alone: its first word is nothing but a name.
        is_alone = len(wanted) + 1 == len(self._words)
        is_name = is_alone and not is_known(self._tables, records.CARD_WORDS, self._texts[0])
        typos = 0
        for index, key in enumerate(wanted, start):
            if key != self._keys[index]:
                # "Serra Angle": a real word is a slip only when it is written as part of a name.
                may_slip = is_name or not self._is_word[index] or self._words[index].capital
                if not (may_slip and is_slip(self._keys[index], key)):
                    return None
                typos += 1
        return typos

    def _reads_as_card(self, name: Name, start: int, end: int, typos: int) -> bool:
        typed = self._texts[start:end]
        is_single = len(typed) == 1
        is_popular = name.rank <= self._popular
        is_alone = len(typed) == len(self._words)
        stands_out = any(self._stands_out(index) for index in range(start, end))
        is_cued = self._is_cued(start)
        if name.plainness == NEVER or all(word in self._language.stop for word in typed):
            return is_alone and name.part == WHOLE and name.plainness < RULES_TERM
        if name.part == WHOLE and not typos and self._is_asked_if_legal(start, end):
            return True
        if name.plainness == RULES_TERM:
            return stands_out and is_cued and not typos and name.part == WHOLE
        is_common = is_single and self._is_common(name, start)
        if name.part == PARTIAL and (typos or is_common):
            return False
        if is_alone or (name.plainness == NICKNAME and not typos):
            return True
        if is_single and typos:
            if len(typed[0]) >= _VERY_LONG_WORD and name.part == WHOLE and name.lang == "en":
                return stands_out or is_popular or is_cued or self._lang == "en"
            if stands_out and len(typed[0]) >= _LONG_WORD and name.part == WHOLE:
                return True
            is_marked = stands_out or is_cued or len(typed[0]) >= _LONG_WORD
            return len(typed[0]) >= 6 and is_marked and (is_popular or is_cued)
        if is_single and self._is_plain(name, start) and not is_cued:
            # "my End step"; "Combat" in English, though a card is so named in French.
            is_foreign = name.lang not in (self._lang, "en")
            after = self._keys[end] if end < len(self._keys) else ""
            if is_foreign or after in self._language.plain_heads:
                return False
            # A capital that only starts the sentence is too little for half a card.
            if name.part in (FACE, BACK_FACE) and not stands_out:
                return False
        if stands_out:
            return True
        if name.plainness == ORDINARY or is_common:
            return name.part != SHORT and self._is_used_as_name(start, end)
        if self._words[start].capital:
            return name.part != PARTIAL or len(typed[0]) >= 6
        if is_single:
            return self._reads_as_card_in_lower_case(name, start)
        if is_cued or is_popular or len(typed) > 2:
            return True
        # "It gets out" is not Get Out.
        return self._capitals < 2 and typed[0] == self._keys[start]

    def _reads_as_card_in_lower_case(self, name: Name, index: int) -> bool:
        language, word = self._language, self._texts[index]
        before = self._texts[index - 1] if index else ""
        after = self._texts[index + 1] if index + 1 < len(self._texts) else ""
        is_popular = name.rank <= self._popular
        if name.lang not in (self._lang, "en"):
            return False
        if self._is_cued(index):
            return True
        # "negate the effect", "they insist", "he insists"; but "can negate stop it?".
        is_subject = index == 1 and before in language.question_leads
        is_verb = (before in language.verb_leads and not is_subject) or after in language.articles
        if is_verb or word != self._keys[index]:
            return is_popular and name.part == SHORT
        if name.part != WHOLE and not is_popular:
            return False
        return len(word) >= _LONG_WORD or (
            name.part != PARTIAL and (is_popular or not self._uses_capitals)
        )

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
        before = self._texts[max(0, start - 2) : start]
        if before and before[-1] in self._language.articles:
            before.pop()
        return bool(before) and before[-1] in self._language.card_cues

    def _recalled(self, start: int, end: int, found: list[Sighting]) -> list[str]:
        """ "Sorin", in a question that also has "Sorin Markov", is that card again."""
        first = start + (self._texts[start] in self._language.articles and end - start > 1)
        short = f" {' '.join(self._keys[first:end])} "
        for other in found:
            longer = f" {' '.join(self._keys[other.start : other.end])} "
            if short != longer and short in longer and (start, end) not in self._brackets:
                return other.cards
        return []

    def _best(self, names: list[Name], start: int, end: int) -> list[str]:
        def distance(name: Name) -> tuple[int, bool, bool]:
            words = self._grammar.plain_words(name.card)
            return (
                name.part,
                name.lang != self._lang,
                name.lang == "en" and words != self._texts[start:end],
            )

        least = min(map(distance, names))
        # "Urborg" is a card, and also short for another.
        is_open = least[0] != WHOLE or (start, end) not in self._brackets
        best = [n for n in names if distance(n) == least or (n.part == SHORT and is_open)]
        return list(dict.fromkeys(n.card for n in sorted(best, key=lambda n: (n.rank, n.card))))
