"""From a question to its reply. Nothing is composed: a reply only points at entries."""

from dataclasses import replace
from typing import NamedTuple

from kb.answer import records
from kb.answer.reply import Reply
from kb.answer.scorer.card_ruling_ranking import CardRulings
from kb.answer.scorer.entry_ranking import rank_entries
from kb.answer.scorer.knowledge import Knowledge, raise_to
from kb.answer.scorer.policy_ranking import rank_policy
from kb.answer.scorer.ranking import Ranked, text_terms
from kb.answer.scorer.reading import Reading
from kb.answer.scorer.references import look_up, quoted_rules
from kb.answer.scorer.rule_ranking import rank_rules, rule_ids, rules_set
from kb.answer.scorer.verdict import POLICY, Verdict, decide
from kb.model.views import RuleView

_ANSWERS, _RULES, _CARD_RULINGS, _SECTIONS = 5, 8, 5, 3


class Rankings(NamedTuple):
    """All that a reply is made from, with the signals behind it."""

    reading: Reading
    # Twins that tie come first.
    entries: list[Ranked]
    rules: list[Ranked]
    card_rulings: CardRulings
    card_ruling_order: list[Ranked]
    verdict: Verdict


def rank_all(knowledge: Knowledge, reading: Reading) -> Rankings:
    entries = rank_entries(knowledge, reading)
    card_rulings = CardRulings(knowledge, reading)
    rules = rank_rules(knowledge, reading, entries, card_rulings, card_rulings.rank({}))
    verdict = decide(knowledge, reading, entries, rules)
    order = card_rulings.rank(_terms_of(knowledge, rule_ids(knowledge, rules[:3])))
    entries = [*verdict.tied, *(ranked for ranked in entries if ranked not in verdict.tied)]
    return Rankings(reading, entries, rules, card_rulings, order, verdict)


def answer(
    knowledge: Knowledge, question: str, reading: Reading, lang: str
) -> tuple[Reply, Rankings | None]:
    """The reply in `lang`, and its rankings unless the question is only a reference."""
    if direct := look_up(knowledge, question, lang):
        return direct, None
    rankings = rank_all(knowledge, reading)
    verdict = rankings.verdict
    quoted = quoted_rules(knowledge, question, "rules")
    policy = [*quoted_rules(knowledge, question, "policy"), *rank_policy(knowledge, reading)]
    reply = Reply(
        question=question,
        lang=lang,
        status="related" if (quoted or policy) and verdict.status == "none" else verdict.status,
        notices=_notices(knowledge, reading, verdict, lang),
        concepts=list(reading.concepts),
        card_choices=reading.card_choices,
    )
    if reply.status == "none":
        return reply, rankings

    def views(ids: list[str], most: int) -> list[RuleView]:
        return [knowledge.rule_view(found, lang) for found in list(dict.fromkeys(ids))[:most]]

    cards = [card["view"] for card in reading.cards]
    is_name = len(cards) == 1 and not reading.meanings and not reading.card_choices
    ids = [knowledge.entries[ranked.document]["id"] for ranked in rankings.entries[:_ANSWERS]]
    order = rankings.card_ruling_order[:_CARD_RULINGS]
    reply = replace(
        reply,
        answers=[knowledge.tables.require(records.ENTRY_VIEWS, f"{lang}:{one}") for one in ids],
        rules=views([*quoted, *rule_ids(knowledge, rankings.rules[:_RULES])], _RULES),
        policy=views(policy, _SECTIONS),
        cards=cards,
        card_rulings=[rankings.card_rulings.views[ranked.document] for ranked in order],
        tied=len(verdict.tied),
        jump=cards[0] if is_name else None,
    )
    return reply, rankings


def _terms_of(knowledge: Knowledge, ids: list[str]) -> dict[str, float]:
    terms: dict[str, float] = {}
    for place, rule in enumerate(ids):
        text = knowledge.rule_view(rule, "en")["text"]
        raise_to(terms, text_terms(knowledge, text), 1 / (1 + place))
    return terms


def _notices(knowledge: Knowledge, reading: Reading, verdict: Verdict, lang: str) -> list[str]:
    applies = {
        "policy": POLICY in reading.concepts and not knowledge.imported_sets("policy"),
        "no_rules": verdict.status != "answer" and not rules_set(knowledge),
    }
    return [knowledge.labels[key][lang] for key, holds in applies.items() if holds]
