"""From a question to its reply. Nothing is composed: a reply only points at entries."""

import re
from dataclasses import replace

from kb.answer.reply import Entry, Reply, Status
from kb.answer.scorer.card_ruling_ranking import CardRulings
from kb.answer.scorer.entry_ranking import rank_entries
from kb.answer.scorer.knowledge import Knowledge, raise_to
from kb.answer.scorer.ranking import Ranked, text_terms
from kb.answer.scorer.reading import Reading, read_question
from kb.answer.scorer.rule_ranking import rank_rules, rule_weights
from kb.answer.scorer.verdict import POLICY, Verdict, decide

_ANSWERS, _RULES, _CARD_RULINGS = 5, 8, 5
_NUMBER = r"[0-9]{3}\.[0-9]+[a-z]{0,2}"
_ONLY_A_NUMBER = re.compile(rf"(?:rule |r[eè]gle |cr[ :]?)?({_NUMBER}|[0-9]{{3}})\.?")


def answer(
    knowledge: Knowledge, question: str, lang: str | None, fallback: str
) -> tuple[Reply, Entry]:
    """The reply, and the reasons for it. `lang` is the language to reply in, if not the asker's."""
    reading = read_question(knowledge, question, lang or fallback)
    lang = lang or reading.lang
    if direct := _look_up(knowledge, question, lang):
        return direct, {}
    tables = knowledge.tables
    entries = rank_entries(knowledge, reading)
    card_rulings = CardRulings(knowledge, reading)
    rules = rank_rules(knowledge, reading, entries, card_rulings, card_rulings.rank({}))
    verdict = decide(knowledge, reading, entries, rules)
    numbers = [tables.get("rulebook")["numbers"][ranked.document] for ranked in rules[:_RULES]]
    by_rules = card_rulings.rank(_terms_of(knowledge, numbers[:3]))[:_CARD_RULINGS]
    shown = [*verdict.tied, *(ranked for ranked in entries if ranked not in verdict.tied)][
        :_ANSWERS
    ]
    ids = [tables.get("entries")["entries"][ranked.document]["id"] for ranked in shown]
    quoted = [n for n in re.findall(_NUMBER, question) if tables.get("rule_views", f"{lang}:{n}")]
    reply = Reply(
        question=question,
        lang=lang,
        status="related" if quoted and verdict.status == "none" else verdict.status,
        notices=_notices(knowledge, reading, verdict, lang),
        concepts=list(reading.concepts),
    )
    if reply.status != "none":
        cards = [card["view"] for card in reading.cards]
        is_name = len(cards) == 1 and not reading.meanings and not reading.card_choices
        reply = replace(
            reply,
            answers=[tables.get("entry_views", f"{lang}:{entry_id}") for entry_id in ids],
            rules=[
                tables.get("rule_views", f"{lang}:{number}")
                for number in list(dict.fromkeys([*quoted, *numbers]))[:_RULES]
            ],
            cards=cards,
            card_rulings=[card_rulings.views[ranked.document] for ranked in by_rules],
            tied=len(verdict.tied),
            jump=cards[0] if is_name else None,
        )
    weights = knowledge.weights
    ruling_names = [card_rulings.views[ranked.document]["text"][:50] for ranked in by_rules]
    reasons = {
        "asked_in": reading.lang,
        "cards": {card["view"]["name"]: card["concepts"] for card in reading.cards},
        "concepts": list(reading.concepts),
        "corrections": reading.corrections,
        "translations": reading.translations,
        "confidence": _parts(verdict.signals, weights["confidence"]),
        "confidence_needed": weights["status"]["sure"],
        "answers": _reasons(ids, shown, weights["entries"]),
        "rules": _reasons(numbers, rules, rule_weights(knowledge, reading)),
        "card_rulings": _reasons(ruling_names, by_rules, weights["card_rulings"]),
    }
    return replace(reply, card_choices=reading.card_choices), reasons


def _look_up(knowledge: Knowledge, question: str, lang: str) -> Reply | None:
    """A question that is only an id or a rule number."""
    typed = question.strip().lower()
    if entry := knowledge.tables.get("entry_views", f"{lang}:{typed}"):
        status: Status = "related" if entry["notices"] else "answer"
        return Reply(question, lang, status, answers=[entry], jump=entry)
    match = _ONLY_A_NUMBER.fullmatch(typed)
    if match is None:
        return None
    if rule := knowledge.tables.get("rule_views", f"{lang}:{match[1]}"):
        below = (n for n in knowledge.tables.get("rulebook")["numbers"] if _is_under(n, match[1]))
        subrules = [knowledge.tables.get("rule_views", f"{lang}:{number}") for number in below]
        return Reply(question, lang, "related", rules=[rule, *subrules], jump=rule)
    key = "no_such_rule" if knowledge.tables.get("rulebook") else "no_rules"
    # Another set may have the number: its rule is offered under its own name, never as the answer.
    ids = (entry["id"] for entry in knowledge.tables.get("entries")["entries"])
    same = [found for found in ids if found.partition(":")[2].partition("-")[0] == match[1]]
    others = [knowledge.tables.get("entry_views", f"{lang}:{found}") for found in same]
    notices = [knowledge.labels[key][lang]]
    return Reply(question, lang, "related" if others else "none", answers=others, notices=notices)


def _is_under(number: str, above: str) -> bool:
    return re.fullmatch(re.escape(above) + r"(?:(?<=\d)[a-z]+|\.\d+)", number) is not None


def _terms_of(knowledge: Knowledge, numbers: list[str]) -> dict[str, float]:
    terms: dict[str, float] = {}
    for place, number in enumerate(numbers):
        text = knowledge.tables.get("rule_views", f"en:{number}")["text"]
        raise_to(terms, text_terms(knowledge, text), 1 / (1 + place))
    return terms


def _notices(knowledge: Knowledge, reading: Reading, verdict: Verdict, lang: str) -> list[str]:
    applies = {
        "policy": POLICY in reading.concepts,
        "no_rules": verdict.status != "answer" and not knowledge.tables.get("rulebook"),
    }
    return [knowledge.labels[key][lang] for key, holds in applies.items() if holds]


def _reasons(names: list[str], ranking: list[Ranked], weights: dict[str, float]) -> list[Entry]:
    return [
        {"id": name, "score": round(ranked.score, 2), "signals": _parts(ranked.signals, weights)}
        for name, ranked in zip(names, ranking, strict=False)
    ]


def _parts(signals: dict[str, float], weights: dict[str, float]) -> dict[str, float]:
    """What each signal adds to a score, largest first."""
    parts = {name: round(value * weights[name], 2) for name, value in signals.items()}
    return {
        name: parts[name] for name in sorted(parts, key=lambda n: -abs(parts[n])) if parts[name]
    }
