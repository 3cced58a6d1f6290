"""A reply laid out for a terminal: what is most likely to settle the question comes first."""

import os
from collections.abc import Iterator
from enum import IntEnum

from kb.answer.presenting import Item, choice_notice, heading, leading_items, overriding_lines
from kb.answer.reply import Explanation, Reply
from kb.catalog.labels import label
from kb.cli import best_layout, layout
from kb.cli.output import Line, rows_of
from kb.oracle.wording import in_layer_order

_NOTICES_WITH_HINTS = ("answer.no_rules", "answer.no_such_rule", "answer.policy")


class _Cut(IntEnum):
    """What a reply gives up to fit the screen: this, and all that is above it."""

    NOTHING = 0
    LAYER_TEXT = 1
    LATER_EXPLANATIONS = 2
    TWINS = 3
    LATER_CARD_LINES = 4
    END_OF_THIRD_ITEM = 5
    CARD_LINES = 6
    LAYERS = 7
    END_OF_SECOND_ITEM = 8
    SPACING = 9
    REPEATED_LABELS = 10
    SITUATIONS_OF_LATER_CALLS = 11
    ENDS_OF_LATER_CALLS = 12
    HINT = 13


def brief_lines(reply: Reply, screen: os.terminal_size, more: str = "answer.more") -> list[Line]:
    """As much as fits above the next prompt. The leading items are never left out."""
    for cut in _Cut:
        lines = [*_preamble(reply), *_brief(reply, cut, Line(label(more, reply.lang), "quiet"))]
        if height(lines, screen.columns) < screen.lines:
            break
    return [*lines, *(_explanation(reply.explanation) if reply.explanation else ())]


def height(lines: list[Line], columns: int) -> int:
    return sum(len(rows_of(line, columns)) for line in lines)


def reply_lines(reply: Reply) -> Iterator[Line]:
    """Everything."""
    yield from _preamble(reply)
    if reply.jump:
        yield from _jump(reply)
    elif reply.is_legality:
        yield from _legality(reply)
    else:
        yield from _heading(reply)
        for number, item in enumerate(leading_items(reply), 1):
            is_sure = number == 1 and reply.status == "answer"
            yield Line()
            lines = best_layout.whole_lines(item, reply.lang, is_sure=is_sure)
            yield from best_layout.listed(f"{number}.", lines)
        yield from _level(reply)
        yield from _on_the_cards(reply, _Cut.NOTHING)
        yield from _the_rest(reply)
    if reply.explanation:
        yield from _explanation(reply.explanation)


def _preamble(reply: Reply) -> Iterator[Line]:
    for notice in reply.notices:
        yield Line(_with_hint(notice, reply.lang), "notice")
    for choice in reply.card_choices:
        yield Line(choice_notice(choice, reply.lang), "notice")


def _heading(reply: Reply) -> Iterator[Line]:
    if text := heading(reply):
        yield Line(text, "title")


def _brief(reply: Reply, cut: _Cut, more: Line) -> Iterator[Line]:
    lang = reply.lang
    if reply.jump and reply.jump["kind"] == "card" and reply.jump["rulings"] and cut:
        yield from layout.card_lines(reply.jump | {"rulings": [], "french_printed": []}, lang)
        yield more
    elif reply.jump:
        yield from _jump(reply)
    elif reply.is_legality:
        yield from _legality(reply)
    else:
        yield from _heading(reply)
        items = leading_items(reply)
        if cut >= _Cut.REPEATED_LABELS:
            items = best_layout.labelled_once(items, lang)
        for number, item in enumerate(items, 1):
            if cut < _Cut.SPACING:
                yield Line()
            yield from best_layout.listed(f"{number}.", _short_item(reply, item, number, cut))
        hint = [more] if items and cut < _Cut.HINT else []
        if cut >= _Cut.REPEATED_LABELS and reply.level_notes:
            yield Line(" ".join([*reply.level_notes, *(line.text for line in hint)]), "notice")
            yield from _on_the_cards(reply, cut)
        else:
            yield from (*_level(reply), *_on_the_cards(reply, cut), *hint)


def _short_item(reply: Reply, item: Item, number: int, cut: _Cut) -> Iterator[Line]:
    is_first = number == 1
    ends_at = _Cut.END_OF_SECOND_ITEM if number == 2 else _Cut.END_OF_THIRD_ITEM
    # Twins stand as equals.
    gives_way = not is_first and reply.status != "ambiguous"
    if gives_way and cut >= ends_at:
        item = best_layout.opening(item)
    if gives_way and cut >= _Cut.SITUATIONS_OF_LATER_CALLS:
        item = best_layout.call_alone(item, is_whole=cut < _Cut.ENDS_OF_LATER_CALLS)
    is_sure = is_first and reply.status == "answer"
    explained = cut < _Cut.LATER_EXPLANATIONS or (is_first and reply.status != "ambiguous")
    yield from best_layout.short_lines(item, reply.lang, is_sure=is_sure, explained=explained)
    if is_sure and item["kind"] == "ruling" and cut < _Cut.TWINS:
        yield from layout.twin_lines(item, reply.lang)


def _jump(reply: Reply) -> Iterator[Line]:
    if reply.jump and reply.jump["kind"] == "rule":
        subrules = (reply.policy or reply.rules)[1:]
        yield from layout.rule_lines(reply.jump | {"subrules": subrules}, reply.lang)
    elif reply.jump:
        yield from layout.entry_lines(reply.jump, reply.lang)


def _legality(reply: Reply) -> Iterator[Line]:
    return (Line(item["text"], "verdict") for item in reply.best)


def _level(reply: Reply) -> Iterator[Line]:
    return (Line(note, "notice") for note in reply.level_notes)


def _on_the_cards(reply: Reply, cut: _Cut) -> Iterator[Line]:
    lang = reply.lang
    layered = in_layer_order(reply.cards) if cut < _Cut.LAYERS else []
    with_text = cut < _Cut.LAYER_TEXT
    listed = {(line.card, line.text) for line in layered if with_text}
    lines = [line for line in reply.card_lines if (line["card"], line["text"]) not in listed]
    if cut >= _Cut.LATER_CARD_LINES:
        lines = overriding_lines([*reply.best], lines) or (
            lines[:1] if cut < _Cut.CARD_LINES else []
        )
    if lines:
        yield from layout.section(label("answer.relevant_lines", lang))
        for line in lines:
            rows = best_layout.line_and_reading(line, lang)
            yield from (row._replace(indent=row.indent + 2) for row in rows)
    if layered:
        yield from best_layout.layer_lines(layered, lang, with_text=with_text)


def _the_rest(reply: Reply) -> Iterator[Line]:
    lang = reply.lang
    shown = {item["text"] for item in leading_items(reply) if item["kind"] == "card_ruling"}
    ids = {item.get("id") for item in leading_items(reply)}
    for card in reply.cards:
        yield from layout.section(layout.card_title(card))
        yield from layout.oracle_lines(card, 2, lang)
    if any(card["abilities"] for card in reply.cards):
        yield Line(label("entry.read_by_program", lang), "quiet", indent=2)
    rulings = [ruling for ruling in reply.card_rulings if ruling["text"] not in shown]
    yield from layout.card_ruling_list(rulings, lang, named=True)
    for rules in (reply.policy, reply.rules):
        yield from layout.rule_list([rule for rule in rules if rule["id"] not in ids], lang)
    if near := [entry for entry in reply.answers if entry["id"] not in ids]:
        yield from layout.section(label("answer.near_rulings", lang))
        yield from (Line(layout.one_line(entry, lang), label="•", indent=2) for entry in near)
        for standing in dict.fromkeys(entry["standing"] for entry in near):
            yield Line(standing, "quiet", indent=2)
    if hits := [hit for hit in reply.hits if hit["id"] not in ids]:
        yield from layout.section(label("answer.other_hits", lang))
        for hit in hits:
            lines = best_layout.short_lines(hit, lang, is_sure=False, explained=False)
            yield from best_layout.listed("•", lines)


def _with_hint(notice: str, lang: str) -> str:
    """A notice is worded for the site's readers too, who have no command to run."""
    keys = (key for key in _NOTICES_WITH_HINTS if label(key, lang) == notice)
    return " ".join([notice, *(label(f"{key}_hint", lang) for key in keys)])


def _explanation(reasons: Explanation) -> Iterator[Line]:
    """In English, like the names of the signals in weights.yaml."""
    yield from layout.section("How the question was read")
    facts = {
        "language": reasons["asked_in"],
        "corrected": ", ".join(f"{a} → {b}" for a, b in reasons["corrections"].items()),
        "translated": ", ".join(f"{a} → {' '.join(b)}" for a, b in reasons["translations"].items()),
        "concepts": ", ".join(reasons["concepts"]),
        **{name: ", ".join(concepts) or "—" for name, concepts in reasons["cards"].items()},
    }
    yield from (Line(text, label=f"{name}:", indent=2) for name, text in facts.items() if text)
    total = sum(reasons["confidence"].values())
    yield from layout.section(f"Confidence {total:.2f}, sure from {reasons['confidence_needed']}")
    yield Line(_signals(reasons["confidence"]), indent=2)
    for key in ("answers", "card_rulings", "rules"):
        if reasons[key]:
            yield from layout.section(f"Why the {key.replace('_', ' ')} rank so")
        for ranked in reasons[key]:
            name = f"{ranked['score']:.2f} {ranked['id']}:"
            yield Line(_signals(ranked["signals"]), label=name, indent=2)


def _signals(signals: dict[str, float]) -> str:
    return ", ".join(f"{name} {value:+.2f}" for name, value in signals.items())
