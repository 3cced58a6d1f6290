"""Tournament policy: its sections, and what tells its rulings from those on the game."""

import math

from kb.answer import records
from kb.answer.records import EntryRecord
from kb.answer.scorer.knowledge import Knowledge
from kb.answer.scorer.ranking import Ranked, discounting_pairs, rounded, shares
from kb.answer.scorer.reading import Reading

_TOURNAMENT, _MISTAKE = "tournament-policy", "mistake"
# What one word can tell, in log-odds.
_MOST_TELLING = 3


def search_sections(knowledge: Knowledge, reading: Reading) -> dict[str, float]:
    """How well each section holds the question's words, best first."""
    asked = discounting_pairs(knowledge, reading.terms["en"])
    found = {
        f"{name}:{knowledge.tables.require(records.RULEBOOKS, name)['numbers'][document]}": score
        for name in knowledge.imported_sets("policy")
        for document, score in knowledge.search(
            records.RULE_POSTINGS, f"{name}/text", asked
        ).items()
    }
    order = sorted(found, key=lambda part: (-rounded(found[part]), part))
    sections: dict[str, float] = {}
    for part in order:
        sections.setdefault(part.partition("-")[0], found[part] / found[order[0]])
    return sections


def policy_leaning(knowledge: Knowledge, speakers: list[set[int]]) -> float:
    """Above zero when the words are more those of policy. Each comes as the entries that use it."""
    policy = {document for document, entry in enumerate(knowledge.entries) if entry["section"]}
    usual = len(policy) / len(knowledge.entries) if policy else 0
    if not (speakers and 0 < usual < 1):
        return 0
    total = 0.0
    for entries in speakers:
        share = (len(entries & policy) + usual) / (len(entries) + 1)
        log_odds = math.log(share * (1 - usual) / usual / (1 - share))
        total += max(-_MOST_TELLING, min(log_odds, _MOST_TELLING))
    return total / math.sqrt(len(speakers))


def policy_signals(
    reading: Reading, entry: EntryRecord, sections: dict[str, float], leaning: float
) -> dict[str, float]:
    if not entry["section"]:
        return {}
    return {
        "policy": 1,
        "policy_words": leaning,
        **tournament_signals(reading),
        "other_level": is_other_level(reading, entry["rel"]),
        "regular_level": entry["rel"] == reading.rel == "regular",
        "section_words": sections.get(entry["section"], 0),
    }


def tournament_signals(reading: Reading) -> dict[str, float]:
    return {
        "tournament_named": _TOURNAMENT in reading.concepts,
        "level_named": reading.names_rel,
        "mistake_named": _MISTAKE in reading.concepts,
    }


def is_other_level(reading: Reading, level: str) -> bool:
    """Professional events follow the same guide as Competitive ones."""
    own = "regular" if reading.rel == "regular" else "competitive"
    return level not in ("", "all", own)


def section_shares(knowledge: Knowledge, ranking: list[Ranked]) -> dict[str, float]:
    """Each section's chance: that of all the rulings that rest on it."""
    pooled: dict[str, float] = {}
    for ranked, share in zip(ranking, shares(ranking), strict=True):
        if section := knowledge.entries[ranked.document]["section"]:
            pooled[section] = pooled.get(section, 0) + share
    return pooled


def is_policy_first(knowledge: Knowledge, ranking: list[Ranked]) -> bool:
    return bool(ranking and knowledge.entries[ranking[0].document]["section"])


def rank_sections(
    knowledge: Knowledge,
    reading: Reading,
    ranking: list[Ranked],
    sections: dict[str, float],
    has_no_ruling: bool,
) -> list[str]:
    """Those of the likely rulings, then the one that best holds the question's words."""
    limits = knowledge.weights["status"]
    coverage = ranking[0].signals.get("coverage", 0) if ranking else 0
    if has_no_ruling and coverage < limits["call_coverage"] and _TOURNAMENT not in reading.concepts:
        ranking = []
    pooled = section_shares(knowledge, ranking)
    cited = [section for section, share in pooled.items() if share >= limits["section_share"]]
    by_words = list(sections)[:1]
    if not is_policy_first(knowledge, ranking):
        by_words = [s for s in by_words if _holds_most_words(knowledge, reading, s)]
    views = {s: knowledge.tables.get(records.RULE_VIEWS, f"en:{s}") for s in (*cited, *by_words)}
    return [s for s, view in views.items() if view and not is_other_level(reading, view["rel"])]


def _holds_most_words(knowledge: Knowledge, reading: Reading, section: str) -> bool:
    view = knowledge.tables.get(records.RULE_VIEWS, f"en:{section}")
    held = knowledge.grammar.terms(f"{view['heading']} {view['text']}", "en") if view else []
    words = [term for term in reading.terms["en"] if " " not in term]
    least = knowledge.weights["status"]["section_coverage"] * len(words)
    return sum(word in held for word in words) >= least


def level_notes(knowledge: Knowledge, reading: Reading, entry: EntryRecord, lang: str) -> list[str]:
    """The level always, since it changes the answer; and what Regular does, if none was given."""
    labels = knowledge.labels
    level = labels[f"rel_{reading.rel or 'assumed'}"]
    notes = [f"{level[lang]} {labels['head_judge'][lang]}"]
    if not reading.rel and entry["rel"] == "competitive":
        regular = (e["id"] for e in knowledge.entries if e["rel"] == "regular")
        twin = next((one for one in regular if one in entry["twins"]), "")
        view = knowledge.tables.get(records.ENTRY_VIEWS, f"{lang}:{twin}")
        notes.append(view["text"] if view else labels["at_regular"][lang])
    return notes
