"""Reading a question: its language, its cards, its concepts and the terms to search for."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from kb.answer import records
from kb.answer.records import CardRecord
from kb.answer.reply import CardChoice
from kb.answer.scorer.card_names import Sighting, find_cards
from kb.answer.scorer.knowledge import Knowledge, raise_to, with_pairs
from kb.answer.scorer.phrases import Found
from kb.answer.scorer.spelling import is_any_word, near_words
from kb.language.grammar import Word
from kb.model.levels import LEVELS

# "How does it work?"
MEANING = "meaning"
_MOST_CHOICES = 16
_LEAST_ASKING_WORDS = 3


class Token(NamedTuple):
    """A word of the question, spelt out. A card's name is one token: "creature", "spell"."""

    word: Word
    is_card: bool
    # Whether its sentence asks, and how much it counts.
    asks: bool
    weight: float


@dataclass
class Reading:
    lang: str
    # Its words, to know it again whatever its accents and punctuation.
    wording: str
    # In the order named.
    cards: list[CardRecord] = field(default_factory=list)
    card_choices: list[CardChoice] = field(default_factory=list)
    # [[Names]] that the card data lacks; whether a card was taken for being the most played.
    unknown_cards: list[str] = field(default_factory=list)
    has_guess: bool = False
    formats: list[str] = field(default_factory=list)
    corrections: dict[str, str] = field(default_factory=dict)
    # Concepts that the words name; then with those that these imply.
    named: dict[str, float] = field(default_factory=dict)
    concepts: dict[str, float] = field(default_factory=dict)
    # Concepts that a word may mean, or may not.
    hinted: list[str] = field(default_factory=list)
    # Weighted stems, by language. French is also carried over into English.
    terms: dict[str, dict[str, float]] = field(default_factory=lambda: {"en": {}, "fr": {}})
    translations: dict[str, list[str]] = field(default_factory=dict)
    # For each word that matters: its stem, then the other stems and concepts that stand for it.
    meanings: list[list[str]] = field(default_factory=list)
    # Those of the sentences that ask, by their place in `meanings`; the concepts that they name.
    asking: list[int] = field(default_factory=list)
    asked: dict[str, float] = field(default_factory=dict)
    # Those of a verb that any story has: "cast", "control".
    narrated: set[str] = field(default_factory=set)
    # The rules enforcement level, if any is given; whether the question itself gives it.
    rel: str = ""
    names_rel: bool = False


def read_question(knowledge: Knowledge, text: str, preferred_lang: str, rel: str = "") -> Reading:
    typed = knowledge.grammar.words(text)
    reading = Reading(
        _language(knowledge, text, typed, preferred_lang), "".join(w.text for w in typed)
    )
    sightings = find_cards(knowledge, text, typed, reading.lang)
    tokens = _tokens(
        knowledge, typed, sightings, _asking(knowledge, text, typed, reading.lang), reading
    )
    stands_for = _find_concepts(knowledge, tokens, reading)
    for sighting in sightings:
        # The lexicon knows a few cards by name, so that they work with no card data.
        name = typed[sighting.start : sighting.end]
        articles = knowledge.grammar.languages[reading.lang].articles
        for found in knowledge.phrases(records.CONCEPT_PHRASES, name, reading.lang):
            if len(found.positions) == sum(word.text not in articles for word in name):
                reading.named[found.meaning] = 1
    implied = knowledge.weights["terms"]["implied_concept"]
    reading.concepts = dict(reading.named)
    for concept, weight in reading.named.items():
        raise_to(reading.concepts, knowledge.implies.get(concept, ()), weight * implied)
    # "Competitive REL at my store's FNM" is Competitive.
    levels = [level for level in reversed(LEVELS) if f"rel-{level}" in reading.named]
    reading.names_rel = bool(levels)
    reading.rel = next(iter(levels), rel) or knowledge.tables.require(records.ENTRIES)["rel"]
    _find_terms(knowledge, tokens, stands_for, reading)
    for sighting in sightings:
        _add_card(knowledge, sighting, typed, reading)
    # Beside other cards, basic lands are only scenery.
    reading.cards = [c for c in reading.cards if "Basic" not in _types(c)] or reading.cards
    return reading


def _language(knowledge: Knowledge, text: str, words: list[Word], preferred: str) -> str:
    grammar, tables = knowledge.grammar, knowledge.tables
    # A card's name says little: French players use English ones.
    plain = [word.text for index, word in enumerate(words) if index == 0 or not word.capital]
    balance = grammar.marker_balance(plain) + 0.5 * any(letter in text for letter in "éèêàçœ")
    if abs(balance) < 2:
        for word in words:
            for lang, sign in (("fr", 1), ("en", -1)):
                key = f"{lang}:{grammar.languages[lang].stems[word.text]}"
                uses = len(tables.get(records.ENTRY_POSTINGS, key) or ())
                is_shorthand = tables.has(f"{lang}:{word.text}", records.SPELLINGS)
                balance += sign * 0.1 * (min(uses, 12) / 2 + 3 * is_shorthand)
    return "fr" if balance > 0.05 else "en" if balance < -0.05 else preferred


def _asking(knowledge: Knowledge, text: str, words: list[Word], lang: str) -> set[int]:
    """The sentences that ask. "Is that right?" asks about the one before."""
    stop = knowledge.grammar.languages[lang].stop
    sizes = Counter(word.sentence for word in words if word.text not in stop)
    found = knowledge.grammar.asking_sentences(text, lang) or {max(sizes, default=0)}
    short = (sentence for sentence in found if sizes[sentence] < _LEAST_ASKING_WORDS)
    return found | {max((s for s in sizes if s < sentence), default=0) for sentence in short}


def _tokens(
    knowledge: Knowledge,
    typed: list[Word],
    sightings: list[Sighting],
    asking: set[int],
    reading: Reading,
) -> list[Token]:
    lang, weights = reading.lang, knowledge.weights["terms"]
    language = knowledge.grammar.languages[lang]
    names = {index: name for name in sightings for index in range(name.start, name.end)}
    tokens = []
    for index, word in enumerate(typed):
        asks = word.sentence in asking
        weight = 1 if asks else weights["story"]
        if index in names:
            if index == names[index].start:
                types = "".join(_types(knowledge.card(name)) for name in names[index].cards[:1])
                noun = next(noun for kind, noun in language.card_nouns.items() if kind in types)
                tokens.append(Token(word._replace(text=noun), True, asks, weight))
            continue
        if word.text in language.narration and (index + 1 in names or index + 2 in names):
            weight *= weights["narration"]
        meant = knowledge.tables.get(records.SPELLINGS, f"{lang}:{word.text}")
        if meant := meant or _corrected(knowledge, word.text, lang):
            reading.corrections[word.text] = " ".join(meant)
        tokens += [
            Token(word._replace(text=text), False, asks, weight) for text in meant or [word.text]
        ]
    return tokens


def _types(card: CardRecord) -> str:
    return "".join(face["type_line"] for face in card["view"]["faces"][:1])


def _corrected(knowledge: Knowledge, word: str, lang: str) -> list[str]:
    tables = knowledge.tables
    language = knowledge.grammar.languages[lang]
    key = f"{lang}:{language.stems[word]}"
    if word in language.stop or is_any_word(tables, word):
        return []
    phrases = (records.CONCEPT_PHRASES, records.FORMAT_PHRASES, records.SLANG)
    if tables.has(key, records.ENTRY_POSTINGS, *phrases):
        return []
    for elided in language.elisions:
        rest = word.removeprefix(elided)
        if len(word) > len(rest) > 2 and tables.has(
            f"{lang}:{language.stems[rest]}", records.ENTRY_POSTINGS
        ):
            return [elided, rest]
    near = near_words(tables, records.WORDS, word)
    in_language = (
        w for w in near if tables.has(f"{lang}:{language.stems[w]}", records.ENTRY_POSTINGS)
    )
    return list(in_language)[:1] or [w for w in near if w in language.stop][:1]


def _find_concepts(knowledge: Knowledge, tokens: list[Token], reading: Reading) -> list[list[str]]:
    """Returns, for each word, the concepts and stems that it stands for."""
    lang = reading.lang
    words = [token.word for token in tokens]
    stands_for: list[list[str]] = [[] for _ in words]
    found = knowledge.phrases(records.CONCEPT_PHRASES, words, lang)
    if lang == "fr":
        # Franglais: English phrases count where French has nothing to say.
        translated = knowledge.phrases(records.TRANSLATIONS, words, lang)
        taken = {position for positions, _ in (*found, *translated) for position in positions}
        found += [
            phrase
            for phrase in knowledge.phrases(records.CONCEPT_PHRASES, words, "en")
            if taken.isdisjoint(phrase.positions)
            and not all(_is_french(knowledge, words[index].text) for index in phrase.positions)
        ]
    found += knowledge.phrases(records.SET_PHRASES, words, lang)
    found += knowledge.phrases(records.RULE_PHRASES, words, lang)
    # A keyword's name alone asks what it means.
    for named_in in ("en", lang):
        if keyword := knowledge.tables.get(records.KEYWORD_NAMES, f"{named_in}:{reading.wording}"):
            found = [Found(tuple(range(len(words))), concept) for concept in (keyword, MEANING)]
    formats = knowledge.phrases(records.FORMAT_PHRASES, words, lang)
    reading.formats = list(dict.fromkeys(phrase.meaning for phrase in formats))
    reading.hinted = [
        hint.meaning
        for hint in knowledge.phrases(records.HINTS, words, lang)
        if not any(set(phrase.positions) > set(hint.positions) for phrase in found)
    ]
    narration = knowledge.grammar.languages[lang].narration
    for phrase in found:
        weights = (tokens[index].weight for index in phrase.positions if not tokens[index].is_card)
        raise_to(reading.named, [phrase.meaning], max(weights, default=0))
        if tokens[phrase.positions[0]].asks and phrase.meaning in reading.named:
            reading.asked[phrase.meaning] = 1
        if all(words[index].text in narration for index in phrase.positions):
            reading.narrated.add(phrase.meaning)
        for position in phrase.positions:
            stands_for[position].append(f"concept:{phrase.meaning}")
    for slang in knowledge.phrases(records.SLANG, words, lang):
        first, last = slang.positions[0], slang.positions[-1]
        plain = [words[first]._replace(text=text) for text in slang.meaning[lang]]
        for phrase in knowledge.phrases(
            records.CONCEPT_PHRASES, [*words[:first], *plain, *words[last + 1 :]], lang
        ):
            if any(first <= index < first + len(plain) for index in phrase.positions):
                raise_to(reading.named, [phrase.meaning], tokens[first].weight)
        for into in dict.fromkeys((lang, "en")):
            terms = knowledge.grammar.terms(" ".join(slang.meaning[into]), into)
            raise_to(reading.terms[into], with_pairs(terms), knowledge.weights["terms"]["slang"])
            for position in slang.positions:
                stands_for[position] += [f"{into}:{term}" for term in terms]
    return stands_for


def _is_french(knowledge: Knowledge, word: str) -> bool:
    french = knowledge.grammar.languages["fr"]
    postings = knowledge.tables.get(records.ENTRY_POSTINGS, f"fr:{french.stems[word]}") or ()
    return word in french.stop or len(postings) > 8


def _find_terms(
    knowledge: Knowledge, tokens: list[Token], stands_for: list[list[str]], reading: Reading
) -> None:
    lang, weights = reading.lang, knowledge.weights["terms"]
    language = knowledge.grammar.languages[lang]
    written: dict[int, list[str]] = {}
    if lang == "fr":
        for phrase in knowledge.phrases(
            records.TRANSLATIONS, [token.word for token in tokens], lang
        ):
            for position in phrase.positions:
                written.setdefault(position, []).extend(phrase.meaning)
    previous = ""
    for index, (word, is_card, asks, weight) in enumerate(tokens):
        if is_card:
            previous = ""
            continue
        raise_to(reading.terms["en"], with_pairs(written.get(index, [])), weight)
        if word.text in language.stop:
            continue
        stem = language.stems[word.text]
        raise_to(reading.terms[lang], [stem, f"{previous} {stem}"] if previous else [stem], weight)
        previous = stem
        english = written.get(index, [])
        if lang == "fr" and index not in written:
            same_word = [(knowledge.grammar.languages["en"].stems[word.text], 1.0)]
            learned = knowledge.tables.get(records.LEARNED, stem) or same_word
            english = [term for term, _ in learned]
            for term, share in learned:
                raise_to(reading.terms["en"], [term], weight * share * weights["learned"])
        if english:
            reading.translations[word.text] = english
        others = [*stands_for[index], *(f"en:{term}" for term in english)]
        if asks:
            reading.asking.append(len(reading.meanings))
        reading.meanings.append([f"{lang}:{stem}", *others])


def _add_card(
    knowledge: Knowledge, sighting: Sighting, typed: list[Word], reading: Reading
) -> None:
    names = sighting.cards[:_MOST_CHOICES]
    cards = [knowledge.card(name) for name in names]
    if not cards:
        reading.unknown_cards.append(sighting.bracketed)
    if len(cards) > 1:
        # Whichever Ugin it is, it is a planeswalker.
        shared = (kind for kind in cards[0]["kinds"] if all(kind in c["kinds"] for c in cards))
        raise_to(reading.concepts, shared, knowledge.weights["terms"]["implied_concept"])
        cards = _by_context(knowledge, cards, reading) or _most_played(knowledge, cards, reading)
    if len(names) > 1 or (names and sighting.is_slip):
        choice: CardChoice = {
            "typed": " ".join(word.text for word in typed[sighting.start : sighting.end]),
            "names": names,
            "chosen": cards[0]["view"]["name"] if cards else None,
        }
        if choice not in reading.card_choices:
            reading.card_choices.append(choice)
    reading.cards += [card for card in cards if card not in reading.cards]


def _most_played(
    knowledge: Knowledge, cards: list[CardRecord], reading: Reading
) -> list[CardRecord]:
    """A name typed alone stays a choice."""
    first, second = sorted(cards, key=lambda card: card["rank"])[:2]
    is_clear = first["rank"] * knowledge.weights["names"]["far_more_played"] <= second["rank"]
    if not is_clear or len(reading.meanings) < 2:
        return []
    reading.has_guess = True
    return [first]


def _by_context(
    knowledge: Knowledge, cards: list[CardRecord], reading: Reading
) -> list[CardRecord]:
    """The one card whose text clearly fits the question best, or none."""
    fits = []
    for card in cards:
        shared = set(knowledge.grammar.terms(card["view"]["text"], "en")) & set(reading.terms["en"])
        fits.append(sum(knowledge.tables.get(records.RARITY, term) or 0 for term in sorted(shared)))
    best, second = sorted(fits, reverse=True)[:2]
    is_clear = best - second >= knowledge.weights["terms"]["card_choice_lead"]
    return [cards[fits.index(best)]] if is_clear else []
