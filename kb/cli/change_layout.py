"""Changes between editions, laid out for a terminal."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from kb.catalog.changes import change_name, digest, edition_notices
from kb.catalog.labels import label
from kb.cli.layout import caption, rule_list, section
from kb.cli.output import Line
from kb.editions.word_changes import Piece, around_changes, marked
from kb.model.views import ChangeView, TraceView

_CHANGES = ("added", "removed", "moved", "edited", "unsure")


def diff_lines(changes: list[ChangeView], lang: str) -> Iterator[Line]:
    yield from (Line(notice, "notice") for notice in edition_notices(changes))
    for change in changes:
        yield from _change_lines(change, lang)
    yield from _totals(changes, lang)


def digest_lines(changes: list[ChangeView], lang: str) -> Iterator[Line]:
    """By significance, with an edit cut down to the words around it."""
    yield from (Line(notice, "notice") for notice in edition_notices(changes))
    kept = digest(changes)
    for significance, group in groupby(kept, lambda change: change["significance"]):
        yield from section(f"── {label(f'editions.group_{significance}', lang)} ──")
        for change in group:
            pieces = around_changes([Piece(**piece) for piece in change["words"]])
            yield from _change_lines(change | {"words": [piece.view() for piece in pieces]}, lang)
    if kept or not changes:
        yield from _totals(kept, lang)
    if left_out := len(changes) - len(kept):
        yield Line(label("editions.cosmetic_left_out", lang, count=left_out), "quiet")


def _change_lines(change: ChangeView, lang: str) -> Iterator[Line]:
    asides = [change["heading"]]
    if change["kind"] != "rule":
        asides.append(label(f"editions.{change['kind']}", lang))
    title = f"{change_name(change)} ({', '.join(filter(None, asides))})".removesuffix(" ()")
    yield Line(title, "title", label(f"editions.{change['change']}", lang))
    is_bare_title = change["text"] == change["heading"] and not change["words"]
    # An infraction whose parts alone have changed: they follow.
    is_bare_title |= {piece["kind"] for piece in change["words"]} == {"same"}
    if change["change"] != "moved" and not is_bare_title:
        yield _text(change)


def _totals(changes: list[ChangeView], lang: str) -> Iterator[Line]:
    if changes:
        yield Line()
    else:
        yield Line(label("editions.no_difference", lang))
    for kind in ("rule", "example", "glossary"):
        if counts := Counter(change["change"] for change in changes if change["kind"] == kind):
            totals = (f"{label(f'editions.{c}', lang)} {counts[c]}" for c in _CHANGES if counts[c])
            yield Line(" · ".join(totals), label=caption(f"editions.{kind}_totals", lang))


def trace_lines(trace: TraceView, lang: str) -> Iterator[Line]:
    for notice in trace["notices"]:
        yield Line(notice, "notice")
    is_unsure = trace["change"] == "unsure"
    to = f" → {', '.join(trace['to'])}" if trace["to"] and not is_unsure else ""
    outcome = label(f"editions.trace_{trace['change']}", lang)
    yield Line(f"{trace['from']}{to} ({outcome})", "notice" if is_unsure else "verdict")
    if trace["change"] not in ("same", "moved"):
        yield _text(trace)
    if is_unsure:
        yield Line(", ".join(trace["to"]), label=caption("editions.candidates", lang))
    rules = [entry | {"notices": []} for entry in trace["entries"] if entry["kind"] == "rule"]
    yield from rule_list(rules, lang)
    for term in trace["entries"]:
        if term["kind"] == "glossary":
            yield Line(term["text"], label=term["term"], indent=2)


def _text(change: ChangeView) -> Line:
    if change["words"]:
        return Line(marked(Piece(**piece) for piece in change["words"]), indent=2)
    style = change["change"] if change["change"] in ("added", "removed") else ""
    return Line(change["text"], style, indent=2)
