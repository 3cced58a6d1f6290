"""Whether a reference holds a quotation today and, if not, where those words are."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import NamedTuple

from kb.catalog.catalog import Catalog, Entry
from kb.catalog.labels import label
from kb.catalog.resolving import candidates
from kb.catalog.views import card_ruling_view, view
from kb.language.grammar import detect_language
from kb.language.quoting import Quotation, Sighting
from kb.model import numbers
from kb.model.cards import Card, CardRuling
from kb.model.errors import KbError, NotFoundError
from kb.model.limits import QUESTION_CHARACTERS
from kb.model.references import EditionRef, RuleRef
from kb.model.rules import Edition, Rule, Term
from kb.model.rulings import TEXT_FIELDS, Ruling
from kb.model.views import QuotationVerdict, QuotationView, QuotedPassage

_MOST_PASSAGES = 3
# Fewer words than these are found anywhere, which proves nothing.
_TELLING_WORDS = 4
_LEAST_LIKENESS = 0.55
# Each one takes a moment to read, and an archive has over a hundred.
_OTHER_EDITIONS = 10
_REMINDER = re.compile(r" ?\([^()]*\)")
# Words that an entry holds but that are not its text today.
_FORMER_PARTS = ("french_printed", "former_answer")


class _Text(NamedTuple):
    entry: Entry
    part: str
    text: str
    card_ruling: CardRuling | None = None


_Found = list[tuple[_Text, Sighting]]


def check_quotation(catalog: Catalog, reference: str, typed: str, lang: str) -> QuotationView:
    if len(typed) > QUESTION_CHARACTERS:
        raise KbError(
            f"the quotation is over {QUESTION_CHARACTERS:,} characters; check it by parts"
        )
    reference = " ".join(reference.split())
    named = _named(catalog, reference)
    today = [entry for one in named for entry in _today(catalog, one)]
    quotation = Quotation(_without_caption(typed, named))
    if not quotation.words:
        raise KbError("the quotation has no word; give the text to look for")
    texts = [text for entry in today for text in _texts_under(catalog, entry)]
    verdict, found = _search(catalog, quotation, texts, _other_editions(catalog, reference, named))
    is_there = verdict in ("exact", "abridged")
    nearest = None if is_there else _nearest(quotation, texts)
    applies = {
        "no_such_reference": not today,
        "mid_sentence": is_there and found[0][1].is_mid_sentence,
        "untranslated": verdict == "absent" and not nearest and _may_be_translated(typed, today),
    }
    verdict = "different" if verdict == "absent" and nearest else verdict
    return {
        "reference": reference,
        "is_there": is_there,
        "verdict": verdict,
        "summary": label(f"quotation.{verdict}", lang),
        "notices": [label(f"quotation.{key}", lang) for key, holds in applies.items() if holds],
        "found": [_passage(catalog, text, seen.sentences, lang) for text, seen in found],
        "nearest": _passage(catalog, *nearest, lang) if nearest else None,
    }


def _named(catalog: Catalog, reference: str) -> list[Entry]:
    """What the base was never given cannot be checked, which is not the same as being absent."""
    base = catalog.base
    ref = RuleRef.parse(reference)
    is_imported = ref is None or not ref.edition.date or ref.edition in base.edition_folders
    found = candidates(catalog, reference) if is_imported else []
    if not found and (ref or numbers.bare(reference)):
        base.require_edition(ref.edition if ref else EditionRef(base.rules_set))
    elif not found and not (base.official_rules and len(base.cards)):
        raise NotFoundError(f"nothing is called '{reference}' in this base; run `kb sync`")
    if found and all(isinstance(entry, Card) and not entry.faces for entry in found):
        raise NotFoundError(f"the text of {reference} is not imported; run `kb sync`")
    return found


def _today(catalog: Catalog, entry: Entry) -> list[Entry]:
    """What has the same number or name in the edition in effect."""
    if isinstance(entry, Ruling | Card):
        return [entry]
    edition = catalog.base.require_edition(EditionRef(entry.edition.set))
    if isinstance(entry, Term):
        return [edition.glossary[entry.name]] if entry.name in edition.glossary else []
    return [edition.rules[entry.number]] if entry.number in edition.rules else []


def _without_caption(typed: str, named: list[Entry]) -> str:
    """People copy a rule with its number, and an example with the word that announces it."""
    own = (re.escape(numbers.printed(one.number)) for one in named if isinstance(one, Rule))
    captions = "|".join([*(rf"{number}\.?" for number in own), r"ex[ae]mple\s?:"])
    return re.sub(rf"(?i)^\W*(?:{captions})\s", "", typed)


def _search(
    catalog: Catalog, quotation: Quotation, texts: list[_Text], others: Iterable[Edition]
) -> tuple[QuotationVerdict, _Found]:
    def within(texts: Iterable[_Text]) -> _Found:
        found = [(text, seen) for text in texts if (seen := quotation.find(text.text))]
        found.sort(key=lambda pair: (pair[1].is_abridged, pair[1].is_mid_sentence))
        # A quotation of one subrule is in the run of subrules too.
        return [pair for pair in found if pair[0].part != "subrules"][:_MOST_PASSAGES] or found[:1]

    if found := within(text for text in texts if text.part not in _FORMER_PARTS):
        return "abridged" if found[0][1].is_abridged else "exact", found[:1]
    if found := within(texts):
        return "printed" if found[0][0].part == "french_printed" else "outdated", found[:1]
    if len(quotation.words) < _TELLING_WORDS:
        return "absent", []
    base = catalog.base
    official = [edition for edition in base.current_editions if edition.authority == "official"]
    unofficial = [edition for edition in base.current_editions if edition.authority != "official"]
    rulings = (text for ruling in base.rulings.values() for text in _texts(catalog, ruling))
    # An old official rule that a ruling happens to repeat is first of all an old official rule.
    places: Iterable[tuple[QuotationVerdict, Iterable[_Text]]] = chain(
        [("elsewhere", _texts_in(catalog, official))],
        (("other_edition", _texts_in(catalog, [edition])) for edition in others),
        [("elsewhere", _texts_in(catalog, unofficial))],
        [("elsewhere", (text for text in rulings if text.part not in _FORMER_PARTS))],
    )
    for verdict, place in places:
        if found := within(place):
            return verdict, found
    return "absent", []


def _other_editions(catalog: Catalog, reference: str, named: list[Entry]) -> Iterator[Edition]:
    """The one named, then the newest of the same set."""
    base = catalog.base
    refs = [entry.edition for entry in named if isinstance(entry, Rule | Term)]
    parsed = RuleRef.parse(reference)
    sets = [ref.set for ref in refs] or [parsed.edition.set if parsed else base.rules_set]
    newest = (ref for name in sets for ref in reversed(base.editions_of(name)))
    others = (ref for ref in dict.fromkeys([*refs, *newest]) if ref != base.current(ref.set))
    return filter(None, map(base.edition, islice(others, _OTHER_EDITIONS)))


def _nearest(quotation: Quotation, texts: list[_Text]) -> tuple[_Text, str] | None:
    own = (text for text in texts if text.part not in (*_FORMER_PARTS, "subrules"))
    scored = [(*quotation.nearest(text.text), text) for text in own]
    best = max(scored, key=lambda one: one[0], default=None)
    return (best[2], best[1]) if best and best[0] >= _LEAST_LIKENESS else None


def _texts_in(catalog: Catalog, editions: list[Edition]) -> Iterator[_Text]:
    for edition in editions:
        entries: list[Rule | Term] = [*edition.rules.values(), *edition.glossary.values()]
        for entry in entries:
            yield from _texts(catalog, entry)


def _texts_under(catalog: Catalog, entry: Entry) -> Iterator[_Text]:
    """A rule is cited for its subrules too, and a quotation may run on from one to the next."""
    if not isinstance(entry, Rule):
        yield from _texts(catalog, entry)
        return
    rules = [entry, *catalog.edition_of(entry).descendants(entry.number)]
    yield from (text for rule in rules for text in _texts(catalog, rule))
    for lang in entry.wordings if len(rules) > 1 else ():
        wordings = [(rule, rule.wording(lang)) for rule in rules]
        plain = (wording.body for _, wording in wordings)
        captioned = (f"{w.title if r.part else r.number} {w.text}" for r, w in wordings)
        yield from (_Text(entry, "subrules", "\n".join(lines)) for lines in (plain, captioned))


def _texts(catalog: Catalog, entry: Entry) -> Iterator[_Text]:
    if isinstance(entry, Term):
        yield _Text(entry, "text", entry.text)
    elif isinstance(entry, Rule):
        for rule in entry.wordings.values():
            yield _Text(entry, "text", "\n".join(filter(None, (rule.title, rule.text))))
            yield from (_Text(entry, "example", example) for example in rule.examples)
    elif isinstance(entry, Ruling):
        for wording in entry.wordings.values():
            yield from (_Text(entry, part, getattr(wording, part)) for part in TEXT_FIELDS)
        former = (text for answer in entry.history for text in answer.text.values())
        yield from (_Text(entry, "former_answer", text) for text in former)
    else:
        for face in entry.faces:
            forms = dict.fromkeys([face.text, _REMINDER.sub("", face.text), face.type_line])
            yield from (_Text(entry, "text", form) for form in forms)
        for ruling in catalog.base.cards.rulings(entry):
            yield _Text(entry, "card_ruling", ruling.text, ruling)
        yield from (_Text(entry, "french_printed", face.text) for face in entry.french)


def _may_be_translated(quotation: str, entries: list[Entry]) -> bool:
    return detect_language(quotation) == "fr" and any(map(_is_english, entries))


def _is_english(entry: Entry) -> bool:
    return isinstance(entry, Term | Card) or "fr" not in entry.wordings


def _passage(catalog: Catalog, text: _Text, sentences: str, lang: str) -> QuotedPassage:
    entry = view(catalog, text.entry, lang)
    if entry["kind"] == "card" and text.card_ruling:
        entry["matched_ruling"] = card_ruling_view(entry["name"], text.card_ruling)
    return {"entry": entry, "part": text.part, "text": sentences}
