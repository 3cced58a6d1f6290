"""Each question asked under some weights, with its candidates marked right or wrong."""

import multiprocessing
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from evaluation.labels import Question
from evaluation.regression import Example
from kb.answer.answerer import Answerer
from kb.answer.records import Weights
from kb.answer.scorer.knowledge import Knowledge
from kb.answer.scorer.ranking import Ranked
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
    def example(ranking: list[Ranked], names: Iterable[str], right: Sequence[str]) -> Example:
        marks = [name in right for name in names]
        return Example([ranked.signals for ranked in ranking], marks)

    found = rank_all(knowledge, read_question(knowledge, question.text, question.lang))
    ids = [knowledge.entries[ranked.document]["id"] for ranked in found.entries]
    numbers = [rule.partition(":")[2] for rule in rule_ids(knowledge, found.rules)]
    order = found.card_ruling_order
    prints = [text_fingerprint(found.card_rulings.views[r.document]["text"]) for r in order]
    rules_group = "rules_with_cards" if found.reading.cards else "rules"
    examples = {
        "entries": example(found.entries, ids, question.rulings),
        rules_group: example(found.rules, numbers, question.rules),
        "card_rulings": example(order, prints, question.card_rulings),
    }
    if found.verdict.signals:
        is_right = ids[0] in question.rulings
        examples["confidence"] = Example([found.verdict.signals], [is_right])
    return Trial(question, found.verdict.status, examples)
