"""The terms and concepts of a ruling or a fan rule."""

from typing import TypedDict

from kb.answer.scorer.knowledge import Knowledge, with_pairs
from kb.model.rules import Edition, Rule
from kb.model.rulings import Ruling

# (language, text, weight). How an entry is asked for counts more than how it is explained.
Passage = tuple[str, str, float]
ASKING, SAYING, EXPLAINING = 1.0, 0.7, 0.3


class Analysis(TypedDict):
    # Weighted term counts, for each language and for "concept".
    fields: dict[str, dict[str, float]]
    words: list[str]
    # By language, the `FIELD:TERM` keys of each way of asking.
    phrasings: dict[str, list[list[str]]]
    # The concepts of the entry's own question.
    opening: list[str]


def ruling_passages(ruling: Ruling) -> list[Passage]:
    return [
        (lang, text, weight)
        for lang, wording in ruling.wordings.items()
        for text, weight in (
            *((asked, ASKING) for asked in (wording.question, *wording.phrasings)),
            (wording.verdict, SAYING),
            (wording.explanation, EXPLAINING),
            (wording.example, EXPLAINING),
        )
    ]


def rule_passages(edition: Edition, rule: Rule) -> list[Passage]:
    return [
        (lang, text, weight)
        for lang, wording in rule.wordings.items()
        for text, weight in (
            *(
                (asked, ASKING)
                for asked in (edition.heading(rule.number, lang), *wording.phrasings)
            ),
            (wording.text, ASKING),
            *((example, EXPLAINING) for example in wording.examples),
        )
    ]


def analyse(knowledge: Knowledge, passages: list[Passage]) -> Analysis:
    fields: dict[str, dict[str, float]] = {"en": {}, "fr": {}, "concept": {}}
    vocabulary: set[str] = set()
    phrasings: dict[str, list[list[str]]] = {}
    opening: list[str] | None = None
    for lang, text, weight in passages:
        words = knowledge.grammar.words(text)
        language = knowledge.grammar.languages[lang]
        vocabulary.update(word.text for word in words if not word.capital)
        terms = [language.stems[word.text] for word in words if word.text not in language.stop]
        named = knowledge.concepts_in(words, lang)
        opening = named if opening is None else opening
        if weight == ASKING:
            keys = [*(f"{lang}:{term}" for term in terms), *(f"concept:{name}" for name in named)]
            phrasings.setdefault(lang, []).append(list(dict.fromkeys(keys)))
        for field, keys in (
            (lang, with_pairs(terms) if weight == ASKING else terms),
            ("concept", knowledge.implied(named)),
        ):
            for key in keys:
                fields[field][key] = round(fields[field].get(key, 0) + weight, 1)
    return {
        "fields": fields,
        "words": sorted(vocabulary),
        "phrasings": phrasings,
        "opening": opening or [],
    }
