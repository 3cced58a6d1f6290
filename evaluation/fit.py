"""`make fit`: the weights from the questions, and how they do on questions left out of the fit.

It starts from the signs alone, never from the last fit, and its only seed is the hash of each
question's id that picks its fold: the same content and questions give the same weights.
"""

from collections.abc import Iterator, Sequence

import click

from evaluation.full_base import full_base
from evaluation.labels import FOLDS, read_questions
from evaluation.ranks import figure_lines, write_ranks
from evaluation.regression import Example, fit_chance, fit_ranking
from evaluation.trials import Trial, run_trials
from evaluation.weights_file import fitted_signs, write_weights
from kb.answer.index.lexicon_tables import read_weights
from kb.answer.records import Weights
from kb.answer.scorer.knowledge import weighed
from kb.cli.output import TerminalProgress

_RANKINGS = ("entries", "entries_with_cards", "card_rulings", "rules", "rules_with_cards")
_CHANCES = ("confidence", "card_ruling_confidence", "rule_confidence", "line_confidence")
# A ranking's candidates depend on its own weights and on the other rankings, hence two rounds.
# The first only needs to be roughly right, and takes every fifth question.
_ROUNDS = ((_RANKINGS, 5), (_RANKINGS, 1), (_CHANCES, 1))
# These few questions stand for a whole way of asking, which the many posts would drown.
_COUNTS_AS = {"boards": 3}
# A fifth of our questions are on policy; of those that people ask, far fewer. In log-odds.
_POLICY_IS_RARER = {"entries": -1.2, "entries_with_cards": -1.2}
_START = {"+": 1.0, "-": -1.0, "any": 0.0}


def fit_group(group: str, trials: Sequence[Trial], weights: Weights) -> dict[str, float]:
    examples = [
        trial.examples[group]
        for trial in trials
        if group in trial.examples
        for _ in range(_COUNTS_AS.get(trial.question.style, 1))
    ]
    fit = fit_ranking if group in _RANKINGS else fit_chance
    fitted = fit(examples, fitted_signs()[group], weights[group])
    if group in _POLICY_IS_RARER:
        fitted["policy"] = round(fitted["policy"] + _POLICY_IS_RARER[group], 2)
    return weights[group] | fitted


def left_out(trials: Sequence[Trial], weights: Weights) -> Iterator[Trial]:
    """Each trial ranked again, by weights fitted on the other folds."""
    for fold in range(FOLDS):
        others = [trial for trial in trials if trial.question.fold != fold]
        own = {group: fit_group(group, others, weights) for group in _RANKINGS}
        for trial in trials:
            if trial.question.fold == fold:
                ranked = {g: _ranked(e, own[g]) for g, e in trial.examples.items() if g in own}
                yield Trial(trial.question, "", ranked)


def _ranked(example: Example, weights: dict[str, float]) -> Example:
    scores = [weighed(signals, weights) for signals in example.candidates]
    order = sorted(range(len(scores)), key=lambda place: -scores[place])
    return Example([example.candidates[at] for at in order], [example.right[at] for at in order])


def main() -> None:
    progress = TerminalProgress()
    root, questions, weights = full_base(progress), read_questions(), read_weights()
    for group, signs in fitted_signs().items():
        weights[group] |= {signal: _START[sign] for signal, sign in signs.items()}
    for groups, step in _ROUNDS:
        trials = run_trials(root, questions[::step], weights, progress)
        weights |= {group: fit_group(group, trials, weights) for group in groups}
    trials = run_trials(root, questions, weights, progress)
    write_weights(weights)
    write_ranks(trials)
    for title, shown in (("Fitted", trials), ("Cross-validated", list(left_out(trials, weights)))):
        click.echo("\n".join([title, *figure_lines(shown)]))


if __name__ == "__main__":
    main()
