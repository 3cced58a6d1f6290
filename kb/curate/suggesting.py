"""Help for whoever writes a ruling: the rules and cards it seems to need, and its look-alikes."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from kb.answer.answerer import Answerer
from kb.catalog.catalog import Catalog
from kb.language.grammar import load_grammar
from kb.model.limits import QUESTION_CHARACTERS
from kb.model.rulings import TEXT_FIELDS, Ruling

_MOST_RULES = 8
_MOST_LOOK_ALIKES = 3
# The share of their stems that two questions must have in common to look alike.
_LIKENESS = 0.6


class SuggestedRule(NamedTuple):
    id: str
    text: str
    authority: str


class Suggester:
    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._ask = cache(Answerer(catalog.base.root, catalog.base.progress).ask)

    def look_alikes(self, question: str, lang: str) -> list[Ruling]:
        """The ruling that already answers this question, and those that ask nearly the same."""
        rulings = self._catalog.base.rulings
        reply = self._ask(question[:QUESTION_CHARACTERS], lang)
        sure = reply.answers[: 1 if reply.status == "answer" else reply.tied]
        stems = set(load_grammar().terms(question, lang))
        likeness = {name: _likeness(stems, ruling, lang) for name, ruling in rulings.items()}
        close = [name for name, share in likeness.items() if share >= _LIKENESS]
        names = [*(entry["id"] for entry in sure), *sorted(close, key=lambda n: -likeness[n])]
        found = (rulings.get(name) for name in dict.fromkeys(names))
        standing = [ruling for ruling in found if ruling and not ruling.superseded_by]
        return standing[:_MOST_LOOK_ALIKES]

    def rules(self, answers: Mapping[str, str], lang: str) -> list[SuggestedRule]:
        """Without rule text, what close rulings cite."""
        reply = self._ask(_text(answers, lang), lang)
        rules = [*(entry for entry in reply.answers[:2] if entry["kind"] == "rule"), *reply.rules]
        found = [SuggestedRule(rule["id"], rule["text"], rule["authority"]) for rule in rules]
        found += [
            SuggestedRule(cited["id"], cited["heading"], "official")
            for entry in reply.answers[:3]
            if entry["kind"] == "ruling" and not reply.rules
            for cited in entry["citations"]
            if cited["state"] == "unchecked"
        ]
        return list({rule.id: rule for rule in found}.values())[:_MOST_RULES]

    def cards(self, answers: Mapping[str, str], lang: str) -> list[str]:
        return [card["name"] for card in self._ask(_text(answers, lang), lang).cards]


def _text(answers: Mapping[str, str], lang: str) -> str:
    text = "\n".join(answers.get(f"{lang}.{field}", "") for field in TEXT_FIELDS)
    return text.strip()[:QUESTION_CHARACTERS]


def _likeness(stems: set[str], ruling: Ruling, lang: str) -> float:
    wording = ruling.wordings.get(lang)
    if wording is None or not stems:
        return 0
    others = (set(load_grammar().terms(t, lang)) for t in (wording.question, *wording.phrasings))
    return max(len(stems & other) / len(stems | other) for other in others)
