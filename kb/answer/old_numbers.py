"""Numbers of older editions in a question, followed to where their rules are today."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from kb.answer.reply import Reply
from kb.model.errors import NotFoundError
from kb.model.views import TraceView

if TYPE_CHECKING:
    from kb.catalog.catalog import Catalog

_DATED = re.compile(r"(?<![\w-])[a-z][\w-]*@\d{4}-\d\d-\d\d:\w+(?:[.-]\w+)*", re.IGNORECASE)
_BARE = re.compile(r"(?:(?:rule|r[eè]gle|cr)[ :]*)?(\d{3})(?:[.,](\d+) ?([a-z]{0,2}))?\.?")

Ask = Callable[[str, str], Reply]


def may_hold_one(reply: Reply) -> bool:
    """Told without reading the base."""
    is_unknown = not reply.jump and _bare_number(reply.question)
    return bool(is_unknown or _DATED.search(reply.question))


def followed(reply: Reply, catalog: "Catalog", ask: Ask) -> Reply:
    """The reply to the same question in today's numbers, saying what became of each."""
    from kb.catalog.changes import Tracer

    tracer = Tracer(catalog, "", reply.lang)
    if number := _bare_number(reply.question):
        base = catalog.base
        current = base.official_rules
        for ref in reversed(base.editions_of(base.rules_set)):
            edition = base.edition(ref) if current and ref < current.ref else None
            if edition and number in edition.rules:
                found = _alone(reply, tracer.trace(f"{ref}:{number}"), catalog, ask)
                # A fan set may have the number too.
                return replace(found, answers=reply.answers)
        return reply
    question, notices = reply.question, []
    for typed in dict.fromkeys(_DATED.findall(reply.question)):
        is_alone = typed == reply.question.strip(" .?")
        try:
            trace = tracer.trace(typed)
        except NotFoundError as error:
            notices.append(str(error))
            today = ""
        else:
            if is_alone:
                return _alone(reply, trace, catalog, ask)
            notices.append(_outcome(trace, reply.lang))
            today = "" if trace["change"] == "unsure" else " ".join(trace["to"])
        question = re.sub(rf"{re.escape(typed)}(?!\w|[.-]\w)", today, question)
    found = ask(question, reply.lang)
    return replace(found, question=reply.question, notices=[*notices, *found.notices])


def _bare_number(question: str) -> str:
    match = _BARE.fullmatch(question.strip().lower())
    if match is None:
        return ""
    return f"{match[1]}.{match[2]}{match[3]}" if match[2] else match[1]


def _alone(reply: Reply, trace: TraceView, catalog: "Catalog", ask: Ask) -> Reply:
    from kb.catalog.resolving import resolve
    from kb.catalog.views import view

    notices = [_outcome(trace, reply.lang)]
    if len(trace["to"]) == 1 and trace["change"] != "unsure":
        return replace(ask(trace["to"][0], reply.lang), question=reply.question, notices=notices)
    rules = [entry for entry in trace["entries"] if entry["kind"] == "rule"]
    found = Reply(reply.question, reply.lang, "related", notices=notices)
    if rules:
        current = [rule for rule in rules if rule["set"] == catalog.base.rules_set]
        return replace(found, rules=current, best=[*rules[:3]])
    # Removed: what it said, under the name of its edition.
    old = view(catalog, resolve(catalog, trace["from"] or ""), reply.lang)
    return replace(found, jump=old, best=[old]) if old["kind"] == "rule" else found


def _outcome(trace: TraceView, lang: str) -> str:
    from kb.catalog.labels import label

    key = f"answer.old_{trace['change']}"
    return label(key, lang, old=trace["from"], new=", ".join(trace["to"]))
