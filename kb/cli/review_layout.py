"""A ruling or a proposal under review, laid out to share one screen with the choice."""

import os
import textwrap
from collections.abc import Callable, Iterable, Iterator
from enum import IntEnum
from typing import NamedTuple

from kb.catalog.catalog import Catalog
from kb.catalog.labels import label
from kb.catalog.views import rule_view, ruling_view
from kb.cli import layout
from kb.cli.output import Line
from kb.cli.reply_layout import height
from kb.curate.proposing import is_outdated
from kb.curate.reviewing import review_view
from kb.curate.takeovers import Takeover
from kb.editions.word_changes import around_changes, marked, word_changes
from kb.model.languages import available
from kb.model.rulings import TEXT_FIELDS, Ruling, RulingWording
from kb.model.views import CitationChange, ReviewView
from kb.store.proposal_files import Proposal

# The choices, on two rows in French, and the prompt.
_ROWS_OF_THE_CHOICE = 3


class Cut(IntEnum):
    """What is given up to fit the screen: this, and all that is above it."""

    NOTHING = 0
    END_OF_RULES = 1
    FARTHER_RULINGS = 2
    RULE_TEXT = 3
    # From here on, some of the ruling's own text goes.
    EXTRAS = 4
    OTHER_LANGUAGE = 5
    EXPLANATION = 6
    END_OF_CHANGES = 7
    MOST_OF_CHANGES = 8


class Screen(NamedTuple):
    lines: list[Line]
    cut: Cut


def fitted(lines: Callable[[Cut], Iterable[Line]], size: os.terminal_size | None) -> Screen:
    """With no size, as in a pipe, everything."""
    for cut in Cut:
        screen = Screen(list(lines(cut)), cut)
        if size is None or height(screen.lines, size.columns) <= size.lines - _ROWS_OF_THE_CHOICE:
            break
    return screen


def ruling_lines(
    catalog: Catalog, ruling: Ruling, title: str, lang: str, cut: Cut
) -> Iterator[Line]:
    shown = review_view(catalog, ruling, lang)
    yield Line(title, "title")
    yield from _own_lines(catalog, ruling, lang, cut)
    yield from _cited_lines(catalog, ruling, lang, cut)
    yield from change_lines(shown, lang, cut)


class ProposalContext(NamedTuple):
    proposal: Proposal
    takeover: Takeover | None
    nearest: list[Ruling]


def proposal_lines(
    catalog: Catalog, context: ProposalContext, title: str, lang: str, cut: Cut
) -> Iterator[Line]:
    proposal, takeover, nearest = context
    ruling = proposal.ruling
    yield Line(title, "title")
    yield from _own_lines(catalog, ruling, lang, cut)
    if old := catalog.base.rulings.get(ruling.id):
        key = "would_overwrite" if is_outdated(catalog.base, proposal) else "would_change"
        yield Line(label(f"curate.{key}", lang, id=old.id), "notice")
        yield from _edit_lines(old, ruling, lang, cut)
    if takeover:
        key = "answered_opposite" if takeover.seems_opposite else "answered"
        yield Line(label(f"curate.{key}", lang, id=takeover.old.id), "notice")
        yield _neighbour(takeover.old.wording(takeover.lang), "")
    most = 3 if cut == Cut.NOTHING else 2 if cut < Cut.FARTHER_RULINGS else 1
    others = [one for one in nearest if not takeover or one.id != takeover.old.id]
    if others := others[: most - bool(takeover or (old and cut >= Cut.FARTHER_RULINGS))]:
        yield Line(layout.caption("curate.nearest", lang), "title")
        written_in = available(ruling.wordings, lang)
        yield from (_neighbour(one.wording(written_in), one.id) for one in others)
    if not ruling.cites:
        yield Line(label("curate.cites_nothing", lang), "notice")
    yield from _cited_lines(catalog, ruling, lang, cut)
    yield from change_lines(review_view(catalog, ruling, lang), lang, cut)


def change_lines(shown: ReviewView, lang: str, cut: Cut = Cut.NOTHING) -> Iterator[Line]:
    """Each changed rule once, with its changed words marked."""
    for change in shown["changes"]:
        state = label(f"entry.{change['state']}", lang)
        successor = f" → {change['to']}" if change["state"] == "changed" else ""
        yield Line(f"{change['from']}{successor} {change['heading']} ({state})", "notice")
        yield from _change_text(change, lang, cut)
    for card in shown["changed_cards"]:
        yield Line(label("curate.card_changed", lang, name=layout.card_title(card)), "notice")
        yield Line(_within(card["text"], cut), indent=2)


def _change_text(change: CitationChange, lang: str, cut: Cut) -> Iterator[Line]:
    old, new = change["old_text"], change["new_text"]
    is_guess = change["state"] != "changed"
    guess = label("curate.perhaps", lang, id=change["to"]) if is_guess else ""
    if old and new:
        yield Line(_marked(old, new, cut), label=guess, indent=2)
        return
    if old or cut < Cut.END_OF_CHANGES:
        before = _within(old, cut) if old else label("curate.no_old_text", lang)
        yield Line(before, label=label("curate.before", lang), indent=2)
    if new:
        now = guess or label("curate.now", lang, id=change["to"])
        yield Line(_within(new, cut), label=now, indent=2)


def _marked(old: str, new: str, cut: Cut) -> str:
    pieces = word_changes(old, new)
    if cut >= Cut.RULE_TEXT:
        pieces = around_changes(pieces, 3 if cut >= Cut.END_OF_CHANGES else 8)
    return _within(marked(pieces), cut)


def _within(text: str, cut: Cut) -> str:
    if cut < Cut.END_OF_CHANGES:
        return text
    return textwrap.shorten(text, 360 if cut == Cut.END_OF_CHANGES else 130, placeholder=" …")


def _own_lines(catalog: Catalog, ruling: Ruling, lang: str, cut: Cut) -> Iterator[Line]:
    shown = ruling_view(catalog, ruling, lang)
    # The changes below say more.
    stale = label("entry.needs_review", lang)
    yield from (Line(notice, "notice") for notice in shown["notices"] if notice != stale)
    yield from _wording_lines(ruling.wording(lang), lang, cut)
    if policy := shown.get("policy_line"):
        yield Line(policy)
    if cut < Cut.OTHER_LANGUAGE:
        for other in sorted(ruling.wordings.keys() - {shown["lang"]}):
            yield from _wording_lines(ruling.wordings[other], other, cut)
    if cut < Cut.EXTRAS:
        for former in shown["history"]:
            yield Line(former["text"], label=layout.caption("entry.formerly", lang, **former))
        yield from (Line(note, label=layout.caption("entry.note", lang)) for note in ruling.notes)
        if cards := "; ".join(card.name for card in ruling.cards):
            yield Line(cards, label=layout.caption("entry.cards", lang))
    if cut == Cut.NOTHING:
        yield from layout.twin_lines(shown, lang)
    source = f" · {shown['source']} ({ruling.date})" if cut < Cut.EXTRAS else ""
    if cut < Cut.MOST_OF_CHANGES:
        yield Line(shown["standing"] + source, "quiet")


def _wording_lines(wording: RulingWording, lang: str, cut: Cut) -> Iterator[Line]:
    yield Line(wording.question, label=layout.caption("entry.situation", lang))
    yield Line(wording.verdict, "verdict")
    fields = (
        ("entry.why", wording.explanation, Cut.EXPLANATION),
        ("entry.example", wording.example, Cut.EXTRAS),
        ("curate.phrasings", " · ".join(wording.phrasings), Cut.EXTRAS),
    )
    for key, text, goes_at in fields:
        if text and cut < goes_at:
            yield Line(text, label=layout.caption(key, lang))


def _cited_lines(catalog: Catalog, ruling: Ruling, lang: str, cut: Cut) -> Iterator[Line]:
    """The rules that have not changed."""
    cited = [one for one in catalog.cited(ruling) if one.state in ("current", "moved", "unchecked")]
    rules = [rule_view(catalog, one.rule, lang) for one in cited if one.rule]
    names = [str(one.citation.rule) for one in cited if not one.rule]
    for rule in rules:
        name = f"{rule['id']} {layout.not_official(rule['authority'], lang)}".strip()
        if cut >= Cut.RULE_TEXT:
            names.append(name)
        else:
            text = textwrap.shorten(rule["text"], 210, placeholder=" …") if cut else rule["text"]
            yield Line(text, label=name)
    if names and cut < Cut.MOST_OF_CHANGES:
        yield Line(", ".join(names), label=layout.caption("entry.rules", lang))


def _neighbour(wording: RulingWording, name: str) -> Line:
    return Line(f"{wording.question} → {wording.verdict}", label=name, indent=2)


def _edit_lines(old: Ruling, new: Ruling, lang: str, cut: Cut) -> Iterator[Line]:
    nothing = RulingWording("", "")
    for written_in in sorted({*old.wordings, *new.wordings}):
        before, after = (ruling.wordings.get(written_in, nothing) for ruling in (old, new))
        for field in TEXT_FIELDS:
            if (was := getattr(before, field)) != (now := getattr(after, field)):
                yield Line(_marked(was, now, cut), label=written_in, indent=2)
    for key, facts in (("entry.rules", _numbers), ("curate.filed_as", _filing)):
        if facts(old) != facts(new):
            yield Line(f"{facts(old)} → {facts(new)}", label=layout.caption(key, lang), indent=2)
    before_facts = _other_facts(old)
    for name, now in _other_facts(new).items():
        if (was := before_facts[name]) != now:
            yield Line(_within(f"{was or '∅'} → {now or '∅'}", cut), label=name, indent=2)


def _other_facts(ruling: Ruling) -> dict[str, str]:
    """By the names of their fields in YAML."""
    lists = {
        "phrasings": [text for wording in ruling.wordings.values() for text in wording.phrasings],
        "cards": [card.name for card in ruling.cards],
        "about_cards": ruling.about_cards,
        "concepts": ruling.concepts,
        "twins": ruling.twins,
        "notes": ruling.notes,
        "history": [text for former in ruling.history for text in former.text.values()],
        "source": list(dict.fromkeys(ruling.source.values())),
    }
    return {name: " · ".join(texts) for name, texts in lists.items()} | {
        "date": ruling.date,
        "rel": ruling.rel,
        "penalty": ruling.penalty,
        "superseded_by": ruling.superseded_by,
        "draft": str(ruling.draft).lower(),
        "reviewed": ruling.reviewed.by if ruling.reviewed else "",
    }


def _numbers(ruling: Ruling) -> str:
    return ", ".join(citation.rule.number for citation in ruling.cites) or "∅"


def _filing(ruling: Ruling) -> str:
    return f"{ruling.topic}, {ruling.authority}, {ruling.author}"
