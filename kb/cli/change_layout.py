"""Changes between editions, laid out for a terminal."""

from collections import Counter
from collections.abc import Iterator

from kb.catalog.labels import label
from kb.cli.layout import caption, rule_list
from kb.cli.output import Line
from kb.editions.word_changes import Piece, marked
from kb.model.views import ChangeView, TraceView

_CHANGES = ("added", "removed", "moved", "edited", "unsure")


def diff_lines(changes: list[ChangeView], lang: str) -> Iterator[Line]:
    for notice in dict.fromkeys(notice for change in changes for notice in change["notices"]):
        yield Line(notice, "notice")
    for change in changes:
        names = [_short(change["from"])] if change["from"] else []
        targets = ", ".join(map(_short, change["to"]))
        names += [targets] if targets and [targets] != names else []
        if change["change"] == "unsure":
            names = [*names[:1], f"{targets} ?"]
        asides = [change["heading"]]
        if change["kind"] != "rule":
            asides.append(label(f"editions.{change['kind']}", lang))
        title = f"{' → '.join(names)} ({', '.join(filter(None, asides))})".removesuffix(" ()")
        yield Line(title, "title", label(f"editions.{change['change']}", lang))
        is_bare_title = change["text"] == change["heading"] and not change["words"]
        # An infraction whose parts alone have changed: they follow.
        is_bare_title |= {piece["kind"] for piece in change["words"]} == {"same"}
        if change["change"] != "moved" and not is_bare_title:
            yield _text(change)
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


def _short(reference: str) -> str:
    """The number or the term: the command line has named the editions."""
    return reference.partition(":")[2].removeprefix("glossary:")
