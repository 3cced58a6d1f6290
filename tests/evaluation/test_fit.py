"""The questions, the regressions, and the files that the fit writes."""

import kb
from evaluation.labels import read_questions
from evaluation.ranks import RANKS_FILE, rank_line
from evaluation.regression import Example, fit_chance, fit_ranking
from evaluation.trials import run_trial
from evaluation.weights_file import with_weights
from kb.answer.index.lexicon_tables import WEIGHTS_FILE, read_weights
from kb.store.base import Base


def test_a_ranking_learns_the_signal_that_tells_and_keeps_to_the_signs():
    candidates = [{"telling": 1, "noise": 1}, {"misleading": 1, "noise": 1}]
    signs = {"telling": "+", "misleading": "+", "noise": "any"}
    weights = fit_ranking([Example(candidates, [True, False])] * 30, signs, {})
    assert weights["telling"] > 1
    assert (weights["misleading"], weights["noise"]) == (0, 0)


def test_a_chance_is_fitted_as_log_odds_around_the_weights_set_by_hand():
    examples = [Example([{"bias": 1, "fixed": 1}], [n % 2 == 0]) for n in range(2000)]
    assert fit_chance(examples, {"bias": "any"}, {"fixed": 1.5}) == {"bias": -1.5}


def test_the_weights_file_marks_what_is_set_by_hand():
    text = WEIGHTS_FILE.read_text("utf-8")
    assert with_weights(text, read_weights()) == text
    assert with_weights(text.replace("[by hand]", ""), read_weights()).count("[by hand]") > 10


def test_labels_name_rulings_that_exist(starter):
    base = Base(starter.root)
    fan_rules = (rule.ref for edition in base.current_editions for rule in edition.rules.values())
    known = {*base.rulings, *(f"{ref.edition.set}:{ref.number}" for ref in fan_rules)}
    labels = {
        name for question in read_questions() for name in (*question.rulings, *question.never)
    }
    assert labels - known == set()


def test_the_golden_ranks_are_up_to_date(full):
    """A sample, to stay quick. After a change to the ranking or the content: `make ranks`."""
    knowledge = kb.open(full.root).answerer.knowledge()
    golden = set(RANKS_FILE.read_text("utf-8").splitlines())
    lines = (rank_line(run_trial(knowledge, question)) for question in read_questions()[::20])
    assert [line for line in lines if line not in golden] == []
