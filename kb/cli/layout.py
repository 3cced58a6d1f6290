"""Entries laid out for a terminal."""

from collections.abc import Iterable, Iterator

from kb.catalog.labels import label
from kb.cli.output import Line
from kb.model.views import (
    CardRulingView,
    CardView,
    CitationView,
    EditionFields,
    EntryInContext,
    EntryView,
    KeywordView,
    RuleSummary,
    RuleView,
    RulingSummary,
    RulingView,
    SetView,
    TermView,
)

_Listed = EntryView | SetView | RuleSummary


def caption(key: str, lang: str, **values: object) -> str:
    return label(key, lang, **values) + (" :" if lang == "fr" else ":")


def entry_lines(entry: EntryView, lang: str) -> Iterator[Line]:
    if entry["kind"] == "ruling":
        return ruling_lines(entry, lang)
    if entry["kind"] == "rule":
        return rule_lines(entry, lang)
    return _card_lines(entry, lang) if entry["kind"] == "card" else _term_lines(entry)


def context_lines(entry: EntryInContext, lang: str) -> Iterator[Line]:
    """An entry with its surroundings and its links."""
    if entry["kind"] == "rule":
        yield from rule_lines(entry, lang, entry["parents"], entry["subrules"])
        yield from _field("mentions", ", ".join(entry["mentions"]), lang)
        yield from _field("mentioned_by", ", ".join(entry["mentioned_by"]), lang)
        yield from _summaries("cited_by", entry["cited_by"], lang)
        return
    yield from entry_lines(entry, lang)
    if entry["kind"] == "ruling":
        yield from rule_list(entry["rules"], lang)
    elif entry["kind"] == "glossary":
        yield from _field("mentions", ", ".join(entry["mentions"]), lang)
    else:
        yield from _summaries("base_rulings", entry["base_rulings"], lang)
        yield from _keyword_lines(entry["keywords"], lang)


def one_line(entry: _Listed, lang: str) -> str:
    """For lists: the reference, what a reader must be warned of, and the text."""
    text = f"{entry['question']} → {entry['text']}" if entry["kind"] == "ruling" else entry["text"]
    return " ".join(f"{entry['id']} {marks(entry, lang)} {text}".split())


def marks(entry: _Listed, lang: str) -> str:
    found = []
    if entry["authority"] == "fan" or (
        entry["authority"] != "official" and entry["kind"] != "ruling"
    ):
        authority = label(f"entry.{entry['authority']}", lang)
        found.append(label("entry.not_official", lang, authority=authority))
    elif entry["kind"] == "ruling":
        found += entry["notices"]
    return " ".join(f"[{mark}]" for mark in found)


def ruling_lines(ruling: RulingView, lang: str) -> Iterator[Line]:
    yield from _notices(ruling)
    situation = list(_field("situation", ruling["question"], lang))
    verdict = [Line(ruling["verdict"], "verdict"), Line()]
    # Yes or no answers the ruling's own question, which may be the reverse of the reader's.
    yield from situation + verdict if ruling["is_yes_or_no"] else verdict + situation
    yield from _field("why", ruling["explanation"], lang)
    yield from _field("example", ruling["example"], lang)
    for former in ruling["history"]:
        yield Line(former["text"], label=caption("entry.formerly", lang, date=former["date"]))
    for note in ruling["notes"]:
        yield from _field("note", note, lang)
    yield from _field("rules", ", ".join(_citation(c, lang) for c in ruling["citations"]), lang)
    yield from _field("source", f"{ruling['source']} ({ruling['date']})", lang)
    yield Line(f"{ruling['id']} · {ruling['standing']}", "quiet")
    if ruling["twins"]:
        yield Line()
    for twin in ruling["twins"]:
        yield Line(_summary(twin), label=caption("entry.twin", lang))


def rule_lines(
    rule: RuleView, lang: str, parents: Iterable[RuleView] = (), subrules: Iterable[RuleView] = ()
) -> Iterator[Line]:
    yield from _notices(rule)
    for parent in parents:
        yield Line(f"{parent['number']} {parent['text']}", "quiet")
    yield from _rule_body(rule, lang, rule["id"], 0)
    for subrule in subrules:
        yield from _rule_body(subrule, lang, subrule["number"], 2)
    yield Line(rule["standing"], "quiet")
    if rule["authority"] != "official":
        yield from _field("source", rule["source"], lang)


def rule_list(rules: list[RuleView], lang: str) -> Iterator[Line]:
    """Each within its heading, under the name of its edition."""
    standing = ""
    for rule in rules:
        if rule["standing"] != standing:
            standing = rule["standing"]
            yield from section(standing)
            yield from _notices(rule)
        name = rule["number"] if rule["is_heading"] else f"{rule['number']} ({rule['heading']})"
        yield Line(rule["text"], label=name.removesuffix(" ()"), indent=2)


def _card_lines(card: CardView, lang: str) -> Iterator[Line]:
    yield Line(card_title(card), "title")
    yield from oracle_lines(card, 2)
    if not card["faces"]:
        yield Line(label("entry.no_card_data", lang), "quiet")
    if card["french_printed"]:
        yield from section(label("entry.printed", lang))
    for face in card["french_printed"]:
        yield Line(f"{face['name']} — {face['type_line']}\n{face['text']}", indent=2)
    yield from card_ruling_list(card["rulings"], lang, named=False)


def _keyword_lines(keywords: list[KeywordView], lang: str) -> Iterator[Line]:
    if keywords:
        yield from section(label("entry.keywords", lang))
    for keyword in keywords:
        definition = " ".join(subrule["text"] for subrule in keyword["subrules"][:1])
        yield Line(definition, label=f"{keyword['id']} {keyword['text']}", indent=2)


def card_title(card: CardView) -> str:
    return " · ".join(dict.fromkeys(filter(None, (card["name"], card["french_name"]))))


def oracle_lines(card: CardView, indent: int) -> Iterator[Line]:
    for face in card["faces"]:
        name = face["name"] if len(card["faces"]) > 1 else ""
        header = (name, face["mana_cost"], face["type_line"], face["stats"])
        yield Line("  ".join(filter(None, header)), "quiet", indent=indent)
        if face["text"]:
            yield Line(face["text"], indent=indent)


def card_ruling_list(rulings: list[CardRulingView], lang: str, *, named: bool) -> Iterator[Line]:
    if rulings:
        yield from section(label("entry.card_rulings", lang))
    for ruling in rulings:
        parts = [ruling["card"] if named else "", ruling["date"]]
        if ruling["authority"] != "official":
            parts.append(label("entry.scryfall_note", lang))
        yield Line(ruling["text"], label=", ".join(filter(None, parts)), indent=2)


def section(title: str) -> Iterator[Line]:
    yield Line()
    yield Line(title, "title")


def _term_lines(term: TermView) -> Iterator[Line]:
    yield from _notices(term)
    yield Line(term["term"], "title")
    yield Line(term["text"])
    yield Line(term["standing"], "quiet")


def _rule_body(rule: RuleView, lang: str, name: str, indent: int) -> Iterator[Line]:
    yield Line(rule["text"], "title" if rule["is_heading"] else "", name, indent)
    for key, texts in (("example", rule["examples"]), ("note", rule["notes"])):
        for text in texts:
            yield Line(text, label=caption(f"entry.{key}", lang), indent=indent + 2)


def _notices(entry: RulingView | EditionFields) -> Iterator[Line]:
    return (Line(notice, "notice") for notice in entry["notices"])


def _field(key: str, text: str, lang: str) -> Iterator[Line]:
    if text:
        yield Line(text, label=caption(f"entry.{key}", lang))


def _citation(citation: CitationView, lang: str) -> str:
    if citation["state"] in ("current", "moved", "unchecked"):
        return citation["id"]
    return f"{citation['id']} ({label('entry.' + citation['state'], lang)})"


def _summary(ruling: RulingSummary) -> str:
    warnings = "".join(f" [{notice}]" for notice in ruling["notices"])
    return f"{ruling['question']} → {ruling['verdict']} ({ruling['id']}){warnings}"


def _summaries(key: str, rulings: list[RulingSummary], lang: str) -> Iterator[Line]:
    if rulings:
        yield from section(label(f"entry.{key}", lang))
    for ruling in rulings:
        yield Line(_summary(ruling), label="•", indent=2)
