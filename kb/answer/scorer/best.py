"""The first screen: the few items, of any kind, most likely to settle the question."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from kb.answer import records
from kb.answer.reply import BestItem, LineItem
from kb.answer.scorer.card_lines import CardLine
from kb.answer.scorer.knowledge import Knowledge, weighed
from kb.answer.scorer.policy_ranking import is_policy_first
from kb.answer.scorer.ranking import rounded, shares, text_terms
from kb.answer.scorer.rankings import Rankings
from kb.answer.scorer.rule_ranking import cited_rules, rule_ids

_MOST = 3
_SECTION = "section"
_WHOLE_RULE_CHARACTERS = 300
_SENTENCE_END = re.compile(r"(?<=[.?!”)]) (?=[A-Z(“])|\n")


class Choice(NamedTuple):
    # The group of weights that judged it, and its place in its own list.
    group: str
    place: int
    log_odds: float


def choose(knowledge: Knowledge, rankings: Rankings) -> list[Choice]:
    limits, verdict = knowledge.weights["best"], rankings.verdict
    found = [
        Choice(group, place, weighed(signals, knowledge.weights[group]) + limits[group])
        for group, listed in rankings.evidence.items()
        for place, signals in enumerate(listed)
    ]
    if verdict.status == "none":
        return [Choice(_SECTION, 0, limits["least"])] if rankings.sections else []
    if verdict.tied:
        return [Choice("confidence", rankings.entries.index(twin), 0) for twin in verdict.tied]
    found.sort(key=lambda choice: -rounded(choice.log_odds))
    first = [choice for choice in found if choice[:2] == ("confidence", 0)]
    if is_policy_first(knowledge, rankings.entries):
        return [*first, *_other_calls(knowledge, rankings)][:_MOST]
    line = [choice for choice in found if choice.group == "line_confidence"]
    chosen = found[:1]
    if verdict.status == "answer":
        chosen = first
        found = [choice for choice in found if choice.group == "card_ruling_confidence"]
    elif "overridden" in verdict.doubts and line[0].log_odds >= limits["overriding_line"]:
        chosen = [*line, *first]
    elif "overridden" not in verdict.doubts and _is_explained(knowledge, rankings, chosen):
        chosen = first
    least = limits["beside_an_answer" if verdict.status == "answer" else "least"]
    while len(chosen) < _MOST:
        # An item adds less once another that rests on the same rule is shown.
        shown = {_rule_of(knowledge, rankings, choice) for choice in chosen} - {None}
        left = (
            (c.log_odds + limits["same_rule"] * (_rule_of(knowledge, rankings, c) in shown), c)
            for c in found
            if c not in chosen
        )
        log_odds, choice = max(left, key=lambda pair: rounded(pair[0]), default=(least - 1, None))
        if choice is None or log_odds < least:
            break
        chosen.append(choice)
    return chosen


def _is_explained(knowledge: Knowledge, rankings: Rankings, chosen: list[Choice]) -> bool:
    """Whether the lead is a rule that the first ruling puts in the asker's own words."""
    if not (rankings.entries and chosen and chosen[0].group == "rule_confidence"):
        return False
    cited = cited_rules(knowledge, rankings.entries[0].document)
    is_long = len(rankings.reading.meanings) > knowledge.weights["best"]["long_question"]
    return _rule_of(knowledge, rankings, chosen[0]) in (cited[:1] if is_long else cited)


def _other_calls(knowledge: Knowledge, rankings: Rankings) -> Iterator[Choice]:
    """After a ruling on policy, one for each other section that the call may fall under."""
    first = knowledge.entries[rankings.entries[0].document]
    seen, is_sure = {first["section"]}, rankings.verdict.status == "answer"
    for place, share in enumerate(shares(rankings.entries)):
        ranked = rankings.entries[place]
        entry = knowledge.entries[ranked.document]
        is_likely = not is_sure and share >= knowledge.weights["best"]["other_call"]
        is_twin = entry["id"] in first["twins"]
        is_offered = (is_likely or is_twin) and not ranked.signals.get("other_level")
        if is_offered and (entry["section"] or entry["id"]) not in seen:
            seen.add(entry["section"] or entry["id"])
            yield Choice("confidence", place, 0)
    for place, section in enumerate(rankings.sections):
        if not is_sure and section not in seen:
            yield Choice(_SECTION, place, 0)


def heading(knowledge: Knowledge, status: str, chosen: list[Choice]) -> str:
    """The name of a label."""
    if (
        status != "related"
        or not chosen
        or chosen[0].log_odds < knowledge.weights["best"]["likely"]
    ):
        return status
    return {"confidence": "likely_ruling", "line_confidence": "likely_line"}.get(
        chosen[0].group, "likely_official"
    )


def best_items(
    knowledge: Knowledge, rankings: Rankings, chosen: list[Choice], lang: str
) -> list[BestItem]:
    items: list[BestItem] = []
    for group, place, _ in chosen:
        if group == "line_confidence":
            items.append(_line_item(rankings.lines[place]))
        elif group == "card_ruling_confidence":
            ruling = rankings.card_rulings.views[rankings.card_ruling_order[place].document]
            items.append({"kind": "card_ruling", **ruling})
        elif group in ("rule_confidence", _SECTION):
            ids = rankings.sections if group == _SECTION else rule_ids(knowledge, rankings.rules)
            rule = knowledge.rule_view(ids[place], lang)
            items.append(rule | {"passage": _passage(knowledge, rankings, rule["text"])})
        else:
            entry_id = knowledge.entries[rankings.entries[place].document]["id"]
            entry = knowledge.tables.require(records.ENTRY_VIEWS, f"{lang}:{entry_id}")
            is_normal_case = place == 0 and any(line.overrides_first for line in rankings.lines)
            items.append(
                entry | {"normal_case": True}
                if is_normal_case and entry["kind"] == "ruling"
                else entry
            )
    return items


def other_lines(knowledge: Knowledge, rankings: Rankings, best: list[BestItem]) -> list[LineItem]:
    """Of each card, the line that bears most on the question, if one does."""
    least = knowledge.weights["best"]["relevant_line"]
    by_card: dict[str, LineItem] = {}
    for line in rankings.lines:
        if line.relevance >= least or len(rankings.lines) == len(rankings.reading.cards):
            by_card.setdefault(line.card, _line_item(line))
    return [item for item in by_card.values() if item not in best][:_MOST]


def _line_item(line: CardLine) -> LineItem:
    """`kind` tells it from the other items, so the ability's own kind takes another key."""
    own = line.ability
    return {**own, "kind": "ability", "ability_kind": own["kind"], "card": line.card}


def _rule_of(knowledge: Knowledge, rankings: Rankings, choice: Choice) -> int | None:
    if choice.group == "confidence" and rankings.rules:
        return next(iter(cited_rules(knowledge, rankings.entries[choice.place].document)), None)
    return rankings.rules[choice.place].document if choice.group == "rule_confidence" else None


def _passage(knowledge: Knowledge, rankings: Rankings, text: str) -> str:
    """Of a long rule, the sentences that hold most of the question's words; … stands for others."""
    sentences = _SENTENCE_END.split(text)
    asked = rankings.reading.terms["en"]

    def match(index: int) -> int:
        terms = dict.fromkeys(text_terms(knowledge, sentences[index]))
        score = sum(asked.get(t, 0) * (knowledge.tables.get(records.RARITY, t) or 1) for t in terms)
        # The first sentence says what the rule is about.
        return -rounded(score * (1.5 if index == 0 else 1))

    kept: list[int] = []
    for index in sorted(range(len(sentences)), key=match):
        size = sum(len(sentences[other]) for other in (*kept, index))
        if kept and size > _WHOLE_RULE_CHARACTERS:
            break
        kept.append(index)
    parts = [sentence if index in kept else "…" for index, sentence in enumerate(sentences)]
    return re.sub("…(?: …)+", "…", " ".join(parts))
