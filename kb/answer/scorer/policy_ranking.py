"""Ranking the sections of tournament policy."""

from kb.answer import records
from kb.answer.scorer.knowledge import Knowledge
from kb.answer.scorer.ranking import discounting_pairs, rounded
from kb.answer.scorer.reading import Reading


def rank_policy(knowledge: Knowledge, reading: Reading) -> list[str]:
    """The sections that hold most of the question's words, best first."""
    asked = discounting_pairs(knowledge, reading.terms["en"])
    words = [term for term in asked if " " not in term]
    least = knowledge.weights["status"]["related_coverage"] * len(words)
    found: list[tuple[float, str]] = []
    for name in knowledge.imported_sets("policy"):
        numbers = knowledge.tables.require(records.RULEBOOKS, name)["numbers"]
        field = f"{name}/text"
        holders = [knowledge.search(records.RULE_POSTINGS, field, {word: 1}) for word in words]
        for document, score in knowledge.search(records.RULE_POSTINGS, field, asked).items():
            if sum(document in holding for holding in holders) >= least:
                found.append((-rounded(score), f"{name}:{numbers[document]}"))
    return [section for _, section in sorted(found)]
