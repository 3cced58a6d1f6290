"""Entries laid out for a terminal."""

from collections.abc import Iterator

from kb.answer.presenting import own_text
from kb.catalog.card_facts import fact_lines
from kb.catalog.labels import label, mark_label
from kb.cli.output import Line
from kb.model.views import (
    AbilityView,
    CardRulingView,
    CardView,
    CitationView,
    EntryView,
    RuleView,
    RulingSummary,
    RulingView,
    SetView,
    TermView,
)
from kb.oracle.wording import shown_marks


def caption(key: str, lang: str, **values: object) -> str:
    return colon(label(key, lang, **values), lang)


def colon(text: str, lang: str) -> str:
    return text + (" :" if lang == "fr" else ":")


def entry_lines(entry: EntryView, lang: str) -> Iterator[Line]:
    if entry["kind"] == "ruling":
        return ruling_lines(entry, lang)
    if entry["kind"] == "card":
        return card_lines(entry, lang)
    return rule_lines(entry, lang) if entry["kind"] == "rule" else _term(entry, lang)


def one_line(entry: EntryView | SetView, lang: str) -> str:
    """For lists: the reference, what a reader must be warned of, and the text."""
    text = f"{entry['question']} → {entry['text']}" if entry["kind"] == "ruling" else entry["text"]
    if entry["kind"] == "rule" and "title" in entry:
        text = text.replace("\n", f"{colon('', lang)} ", 1)
    if entry["kind"] in ("rule", "ruling") and entry.get(
        "penalty" if entry["kind"] == "rule" else "rel"
    ):
        text += f" [{entry.get('policy_line')}]"
    return " ".join(f"{entry['id']} {marks(entry, lang)} {text}".split())


def marks(entry: EntryView | SetView, lang: str) -> str:
    if entry["kind"] == "ruling" and entry["authority"] != "fan":
        return " ".join(f"[{notice}]" for notice in entry["notices"])
    if (entry["kind"] == "rule" or entry["kind"] == "glossary") and entry[
        "authority"
    ] == "official":
        return " ".join(f"[{notice}]" for notice in entry["notices"])
    return not_official(entry["authority"], lang)


def not_official(authority: str, lang: str) -> str:
    if authority == "official":
        return ""
    return f"[{label('entry.not_official', lang, authority=label(f'entry.{authority}', lang))}]"


def ruling_lines(ruling: RulingView, lang: str) -> Iterator[Line]:
    yield from _notices(ruling)
    situation = list(_field("situation", ruling["question"], lang))
    verdict = [Line(ruling["verdict"], "verdict"), *policy_lines(ruling), Line()]
    # Yes or no answers the ruling's own question, which may be the reverse of the reader's.
    yield from situation + verdict if ruling["is_yes_or_no"] else verdict + situation
    yield from _field("why", ruling["explanation"], lang)
    yield from _field("example", ruling["example"], lang)
    for former in ruling["history"]:
        yield Line(former["text"], label=caption("entry.formerly", lang, date=former["date"]))
    for note in ruling["notes"]:
        yield from _field("note", note, lang)
    yield from _field("rules", ", ".join(citation(c, lang) for c in ruling["citations"]), lang)
    yield from _field("source", f"{ruling['source']} ({ruling['date']})", lang)
    yield Line(f"{ruling['id']} · {ruling['standing']}", "quiet")
    if ruling["twins"]:
        yield Line()
    yield from twin_lines(ruling, lang)
    yield from rule_list(ruling.get("rules", []), lang)


def policy_lines(entry: RulingView | RuleView, indent: int = 0) -> Iterator[Line]:
    if line := entry.get("policy_line"):
        yield Line(line, "title", indent=indent)


def twin_lines(ruling: RulingView, lang: str) -> Iterator[Line]:
    return (Line(_summary(twin), label=caption("entry.twin", lang)) for twin in ruling["twins"])


def rule_lines(rule: RuleView, lang: str) -> Iterator[Line]:
    yield from _notices(rule)
    for parent in rule.get("parents", []):
        yield Line(f"{parent['number']} {parent.get('title') or parent['text']}", "quiet")
    yield from _rule_body(rule, lang, rule["id"], 0)
    for subrule in rule.get("subrules", []):
        yield from _rule_body(subrule, lang, _number(subrule), 2)
    yield Line(rule["standing"], "quiet")
    if rule["authority"] != "official":
        yield from _field("source", rule["source"], lang)
    yield from _field("mentions", ", ".join(rule.get("mentions", [])), lang)
    yield from _field("mentioned_by", ", ".join(rule.get("mentioned_by", [])), lang)
    yield from _summaries("cited_by", rule.get("cited_by", []), lang)


def rule_list(rules: list[RuleView], lang: str) -> Iterator[Line]:
    """Each within its heading, under the name of its edition."""
    standing = ""
    for rule in rules:
        if rule["standing"] != standing:
            standing = rule["standing"]
            yield from section(standing)
            yield from _notices(rule)
        name = rule["number"] if rule["is_heading"] else f"{rule['number']} ({rule['heading']})"
        yield Line(own_text(rule, rule["text"]), label=name.removesuffix(" ()"), indent=2)
        if "penalty" in rule:
            yield from policy_lines(rule, 4)


def card_lines(card: CardView, lang: str) -> Iterator[Line]:
    yield Line(card_title(card), "title")
    yield from oracle_lines(card, 2, lang)
    yield from reading_note(card["abilities"], lang)
    yield from (Line(fact, indent=2) for fact in fact_lines(card, lang))
    if not card["faces"]:
        yield Line(label("entry.no_card_data", lang), "quiet")
    if card["french_printed"]:
        yield from section(label("entry.printed", lang))
    for face in card["french_printed"]:
        yield Line(f"{face['name']} — {face['type_line']}\n{face['text']}", indent=2)
    yield from card_ruling_list(card["rulings"], lang, named=False)
    yield from _summaries("base_rulings", card.get("base_rulings", []), lang)
    if card.get("keywords"):
        yield from section(label("entry.keywords", lang))
    for keyword in card.get("keywords", []):
        definition = " ".join(subrule["text"] for subrule in keyword["subrules"][:1])
        yield Line(definition, label=f"{keyword['id']} {keyword['text']}", indent=2)


def card_title(card: CardView) -> str:
    return " · ".join(dict.fromkeys(filter(None, (card["name"], card["french_name"]))))


def oracle_lines(card: CardView, indent: int, lang: str) -> Iterator[Line]:
    for index, face in enumerate(card["faces"]):
        name = face["name"] if len(card["faces"]) > 1 else ""
        header = (name, face["mana_cost"], face["type_line"], face["stats"])
        yield Line("  ".join(filter(None, header)), "quiet", indent=indent)
        if face["text"] and not card["abilities"]:
            yield Line(face["text"], indent=indent)
        for ability in card["abilities"]:
            if ability.get("face", 0) == index:
                yield from ability_lines(ability, indent, lang)


def ability_lines(ability: AbilityView, indent: int, lang: str, name: str = "") -> Iterator[Line]:
    yield Line(ability["text"], label=name, indent=indent)
    if words := [mark_label(mark, lang) for mark in shown_marks(ability)]:
        yield Line(f"↳ {' · '.join(words)}", "quiet", indent=indent + 2)


def reading_note(abilities: list[AbilityView], lang: str) -> Iterator[Line]:
    """Whose reading it is, and the rulings that explain its words."""
    if rulings := dict.fromkeys(mark.ruling for one in abilities for mark in shown_marks(one)):
        explained = f"{caption('entry.explained_in', lang)} {', '.join(rulings)}"
        yield Line(f"{label('entry.read_by_program', lang)} {explained}", "quiet", indent=2)


def card_ruling_list(rulings: list[CardRulingView], lang: str, *, named: bool) -> Iterator[Line]:
    if rulings:
        yield from section(label("entry.card_rulings", lang))
    for number, ruling in enumerate(rulings, 1):
        parts = [ruling["card"] if named else f"#{number}", ruling["date"]]
        if ruling["authority"] != "official":
            parts.append(label("entry.scryfall_note", lang))
        yield Line(ruling["text"], label=", ".join(filter(None, parts)), indent=2)


def section(title: str) -> Iterator[Line]:
    yield Line()
    yield Line(title, "title")


def _term(term: TermView, lang: str) -> Iterator[Line]:
    yield from _notices(term)
    yield Line(term["term"], "title")
    yield Line(term["text"])
    yield Line(term["standing"], "quiet")
    yield from _field("mentions", ", ".join(term.get("mentions", [])), lang)


def _rule_body(rule: RuleView, lang: str, name: str, indent: int) -> Iterator[Line]:
    if title := rule.get("title"):
        yield Line(title, "title", name, indent)
        # Below the entry asked for, only a penalty is news.
        yield from policy_lines(rule, indent) if "penalty" in rule or not indent else ()
        for paragraph in rule["text"].split("\n")[1:]:
            yield Line(paragraph, indent=indent + 2)
    else:
        yield Line(rule["text"], "title" if rule["is_heading"] else "", name, indent)
    for key, texts in (("example", rule["examples"]), ("note", rule["notes"])):
        for text in texts:
            yield Line(text, label=caption(f"entry.{key}", lang), indent=indent + 2)


def _number(rule: RuleView) -> str:
    """A part of a policy section goes by its title alone."""
    return "" if "title" in rule and rule["title"] != rule["heading"] else rule["number"]


def _notices(entry: RulingView | RuleView | TermView) -> Iterator[Line]:
    return (Line(notice, "notice") for notice in entry["notices"])


def _field(key: str, text: str, lang: str) -> Iterator[Line]:
    if text:
        yield Line(text, label=caption(f"entry.{key}", lang))


def citation(citation: CitationView, lang: str) -> str:
    if citation["state"] in ("current", "moved", "unchecked"):
        return citation["id"]
    return f"{citation['id']} ({label('entry.' + citation['state'], lang)})"


def _summary(ruling: RulingSummary) -> str:
    warnings = "".join(f" [{notice}]" for notice in ruling["notices"])
    level = f" [{ruling['policy_line']}]" if "policy_line" in ruling else ""
    return f"{ruling['question']} → {ruling['verdict']}{level} ({ruling['id']}){warnings}"


def _summaries(key: str, rulings: list[RulingSummary], lang: str) -> Iterator[Line]:
    if rulings:
        yield from section(label(f"entry.{key}", lang))
    for ruling in rulings:
        yield Line(_summary(ruling), label="•", indent=2)
