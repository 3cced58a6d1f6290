"""From a question to its reply. Nothing is composed: a reply only points at entries."""

from dataclasses import replace

from kb.answer import records
from kb.answer.reply import Reply
from kb.answer.scorer.best import best_items, choose, heading, other_lines
from kb.answer.scorer.confidence import CANDIDATES
from kb.answer.scorer.knowledge import Knowledge
from kb.answer.scorer.legality import asks_legality, legality_items
from kb.answer.scorer.policy_ranking import is_policy_first, level_notes
from kb.answer.scorer.rankings import Rankings, rank_all
from kb.answer.scorer.reading import Reading
from kb.answer.scorer.references import look_up, quoted_rules
from kb.answer.scorer.rule_ranking import rule_ids, rules_set
from kb.answer.scorer.verdict import Verdict
from kb.model.views import RuleView

_ANSWERS, _RULES, _CARD_RULINGS, _SECTIONS = 5, 8, 5, 3


def answer(
    knowledge: Knowledge, question: str, reading: Reading, lang: str
) -> tuple[Reply, Rankings | None]:
    """The reply in `lang`, and its rankings unless the question is only a reference."""
    if direct := look_up(knowledge, question, lang):
        return direct, None
    if asks_legality(knowledge, reading):
        return _on_legality(knowledge, question, reading, lang), None
    rankings = rank_all(knowledge, reading)
    verdict = rankings.verdict
    quoted = quoted_rules(knowledge, question, "rules")
    policy = [*quoted_rules(knowledge, question, "policy"), *rankings.sections]
    is_policy = verdict.status != "none" and is_policy_first(knowledge, rankings.entries)
    reply = Reply(
        question=question,
        lang=lang,
        status="related" if (quoted or policy) and verdict.status == "none" else verdict.status,
        notices=_notices(knowledge, reading, verdict, is_policy, lang),
        concepts=list(reading.concepts),
        card_choices=reading.card_choices,
        heading=knowledge.labels["none"][lang],
    )
    if reply.status == "none":
        return reply, rankings

    def views(ids: list[str], most: int) -> list[RuleView]:
        return [knowledge.rule_view(found, lang) for found in list(dict.fromkeys(ids))[:most]]

    cards = [card["view"] for card in reading.cards]
    is_name = len(cards) == 1 and not (
        reading.meanings or reading.card_choices or reading.unknown_cards
    )
    shown = [*verdict.tied, *(one for one in rankings.entries if one not in verdict.tied)]
    chosen = choose(knowledge, rankings)
    best = best_items(knowledge, rankings, chosen, lang)
    ids = [knowledge.entries[ranked.document]["id"] for ranked in shown[:_ANSWERS]]
    order = rankings.card_ruling_order[:_CARD_RULINGS]
    reply = replace(
        reply,
        answers=[knowledge.tables.require(records.ENTRY_VIEWS, f"{lang}:{one}") for one in ids],
        rules=views([*quoted, *rule_ids(knowledge, rankings.rules[:_RULES])], _RULES),
        policy=views(policy, _SECTIONS),
        cards=cards,
        card_rulings=[rankings.card_rulings.views[ranked.document] for ranked in order],
        best=best,
        heading=knowledge.labels[heading(knowledge, reply.status, chosen)][lang],
        card_lines=other_lines(knowledge, rankings, best),
        tied=len(verdict.tied),
        jump=cards[0] if is_name else None,
    )
    if is_policy:
        first = knowledge.entries[rankings.entries[0].document]
        notes = level_notes(knowledge, reading, first, lang)
        reply = replace(reply, rel=reading.rel or "competitive", level_notes=notes)
    return reply, rankings


def _on_legality(knowledge: Knowledge, question: str, reading: Reading, lang: str) -> Reply:
    items = legality_items(knowledge, reading, lang)
    return Reply(
        question,
        lang,
        "related",
        cards=[card["view"] for card in reading.cards],
        card_choices=reading.card_choices,
        notices=[
            *_unknown_cards(knowledge, reading, lang),
            *([] if items or not reading.cards else [knowledge.labels["no_legalities"][lang]]),
        ],
        concepts=list(reading.concepts),
        best=[*items[:CANDIDATES]],
    )


def _unknown_cards(knowledge: Knowledge, reading: Reading, lang: str) -> list[str]:
    data = knowledge.tables.require(records.CARD_DATA)
    lacking = "no_cards" if not data["count"] else "unknown_card" + "_dated" * bool(data["date"])
    unknown = knowledge.labels[lacking][lang].replace("{date}", data["date"])
    return [unknown.replace("{name}", name) for name in dict.fromkeys(reading.unknown_cards)]


def _notices(
    knowledge: Knowledge, reading: Reading, verdict: Verdict, is_policy: bool, lang: str
) -> list[str]:
    applies = {
        "policy": is_policy and not knowledge.imported_sets("policy"),
        "no_rules": verdict.status != "answer" and not (is_policy or rules_set(knowledge)),
    }
    own = [knowledge.labels[key][lang] for key, holds in applies.items() if holds]
    return [*_unknown_cards(knowledge, reading, lang), *own]
