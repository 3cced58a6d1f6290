"""Each question asked under some weights, with its candidates marked right or wrong."""

import multiprocessing
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from evaluation.labels import Question
from evaluation.regression import Example
from kb.answer.answerer import Answerer
from kb.answer.records import Weights
from kb.answer.scorer.best import choose
from kb.answer.scorer.knowledge import Knowledge
from kb.answer.scorer.rankings import rank_all
from kb.answer.scorer.reading import read_question
from kb.answer.scorer.rule_ranking import rule_ids
from kb.language.fingerprints import text_fingerprint
from kb.model.progress import Progress

_BATCH = 20
# Set in each worker process.
_knowledge: Knowledge


class Trial(NamedTuple):
    question: Question
    status: str
    # By group of weights, each with its candidates best first.
    examples: dict[str, Example]
    # Whether each item of the first screen is right.
    best: Sequence[bool] = ()
    is_misled: bool = False


def run_trials(
    root: Path, questions: Sequence[Question], weights: Weights, progress: Progress
) -> list[Trial]:
    Answerer(root, progress).knowledge()
    progress.step("Asking the questions", len(questions))
    trials = []
    with multiprocessing.Pool(initializer=_open, initargs=(root, weights)) as pool:
        for trial in pool.imap(_ask, questions, _BATCH):
            trials.append(trial)
            progress.advance()
    return trials


def _open(root: Path, weights: Weights) -> None:
    global _knowledge
    _knowledge = Answerer(root).knowledge()
    _knowledge.weights = weights


def _ask(question: Question) -> Trial:
    return run_trial(_knowledge, question)


def run_trial(knowledge: Knowledge, question: Question) -> Trial:
    found = rank_all(knowledge, read_question(knowledge, question.text, question.lang))
    ids = [knowledge.entries[ranked.document]["id"] for ranked in found.entries]
    numbers = [rule.partition(":")[2] for rule in rule_ids(knowledge, found.rules)]
    order = found.card_ruling_order
    prints = [text_fingerprint(found.card_rulings.views[r.document]["text"]) for r in order]
    entries = [question.is_settled_by(knowledge.entries[r.document]) for r in found.entries]
    card_rulings = [one in question.card_rulings for one in prints]
    cards = "_with_cards" * bool(found.reading.cards)
    examples = {
        group: Example([ranked.signals for ranked in ranking], right)
        for group, ranking, right in (
            (f"entries{cards}", found.entries, entries),
            (f"rules{cards}", found.rules, [number in question.rules for number in numbers]),
            ("card_rulings", order, card_rulings),
        )
    }
    settles = {
        "confidence": entries,
        "card_ruling_confidence": card_rulings,
        "rule_confidence": [number in question.rules[:1] for number in numbers],
        "line_confidence": [line.card == question.deciding_card for line in found.lines],
        "section": [question.falls_under(section) for section in found.sections],
    }
    for group, evidence in found.evidence.items():
        if question.is_labelled_for(group):
            examples[group] = Example(evidence, settles[group][: len(evidence)])
    status = found.verdict.status
    chosen = choose(knowledge, found)
    best = [settles[group][place] for group, place, _ in chosen]
    return Trial(question, status, examples, best, status == "answer" and ids[0] in question.never)
