"""Rule numbers and ids in a question. The patterns come with the tables."""

import re

from kb.answer import records
from kb.answer.reply import Reply, Status
from kb.answer.scorer.knowledge import Knowledge

# As typed in French or in haste: "702,19b", "702.19 b".
_LOOSE_NUMBER = re.compile(r"([0-9])[.,]([0-9]+) ?([a-z]{0,2})$")


def look_up(knowledge: Knowledge, question: str, lang: str) -> Reply | None:
    """The reply to a question that is only an id or a rule number."""
    tables, typed = knowledge.tables, _LOOSE_NUMBER.sub(r"\1.\2\3", question.strip().lower())
    if entry := tables.get(records.ENTRY_VIEWS, f"{lang}:{typed}"):
        status: Status = "related" if entry["notices"] else "answer"
        return Reply(question, lang, status, answers=[entry], jump=entry, best=[entry])
    for official in tables.require(records.OFFICIAL_SETS):
        match = re.fullmatch(official["alone"], typed)
        if match is None:
            continue
        found = _rule_id(knowledge, official["name"], match[1])
        if not found:
            return _unknown_number(knowledge, question, lang, official, match[1])
        below = tables.get(records.SUBRULES, found) or ()
        views = [knowledge.rule_view(rule, lang) for rule in (found, *below)]
        if official["role"] == "policy":
            return Reply(question, lang, "related", policy=views, jump=views[0], best=[views[0]])
        return Reply(question, lang, "related", rules=views, jump=views[0], best=[views[0]])
    return None


def quoted_rules(knowledge: Knowledge, question: str, role: str) -> list[str]:
    found = (
        _rule_id(knowledge, official["name"], number)
        for official in knowledge.tables.require(records.OFFICIAL_SETS)
        if official["role"] == role
        for number in re.findall(official["quoted"], question.lower())
    )
    return [rule for rule in found if rule]


def _rule_id(knowledge: Knowledge, set_name: str, number: str) -> str:
    """An appendix is a capital letter."""
    ids = (f"{set_name}:{form}" for form in (number, number.capitalize()))
    return next((one for one in ids if knowledge.tables.get(records.RULE_VIEWS, f"en:{one}")), "")


def _unknown_number(
    knowledge: Knowledge, question: str, lang: str, official: records.OfficialSet, number: str
) -> Reply:
    """Another set may have the number: its rule is offered under its own name, never as sure."""
    ids = (entry["id"] for entry in knowledge.entries if official["role"] == "rules")
    same = [found for found in ids if found.partition(":")[2].partition("-")[0] == number]
    others = [knowledge.tables.require(records.ENTRY_VIEWS, f"{lang}:{found}") for found in same]
    notices = [knowledge.labels["no_such_rule" if official["is_imported"] else "no_rules"][lang]]
    return Reply(
        question,
        lang,
        "related" if others else "none",
        answers=others,
        best=[*others[:1]],
        notices=notices,
    )
