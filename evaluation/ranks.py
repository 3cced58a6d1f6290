"""`make ranks`: the golden file, whose diff shows what a change does to each question."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

import click

from evaluation.full_base import full_base
from evaluation.labels import read_questions
from evaluation.trials import Trial, run_trials
from kb.answer.index.lexicon_tables import read_weights
from kb.cli.output import TerminalProgress

RANKS_FILE = Path(__file__).with_name("ranks.tsv")
_COLUMNS = ("id", "lang", "status", "ruling", "rule", "card ruling", "best")
_DEEPEST = 10


def rank_line(trial: Trial) -> str:
    """Where the first right item stands in each list: - below the tenth, empty with no label."""
    shown = [
        "" if rank is None else str(rank) if rank <= _DEEPEST else "-" for rank in _ranks(trial)
    ]
    return "\t".join([trial.question.id, trial.question.lang, trial.status, *shown]).rstrip()


def figure_lines(trials: Sequence[Trial]) -> Iterator[str]:
    marks: dict[str, dict[str, list[bool]]] = defaultdict(lambda: defaultdict(list))
    for trial in trials:
        for figure, holds in _marks(trial):
            for style in (trial.question.style, "all"):
                marks[style][figure].append(holds)
    for style, figures in sorted(marks.items()):
        shares = (
            f"{name} {sum(m) / len(m):.2f} of {len(m)}" for name, m in sorted(figures.items())
        )
        yield f"{style}: {', '.join(shares)}"


def write_ranks(trials: Sequence[Trial]) -> None:
    figures = (f"# {line}" for line in figure_lines(trials))
    lines = [*figures, "\t".join(_COLUMNS), *map(rank_line, trials), ""]
    RANKS_FILE.write_text("\n".join(lines), "utf-8")


def _ranks(trial: Trial) -> list[int | None]:
    def rank(labels: Sequence[str], *groups: str) -> int | None:
        right = [mark for g in groups if g in trial.examples for mark in trial.examples[g].right]
        return _place(right) if labels else None

    question = trial.question
    return [
        rank(question.rulings or question.sections, "entries", "entries_with_cards"),
        rank(question.rules, "rules", "rules_with_cards"),
        rank(question.card_rulings, "card_rulings"),
        _place(trial.best) if trial.status and question.can_be_settled else None,
    ]


def _place(right: Sequence[bool]) -> int:
    return right.index(True) + 1 if any(right) else _DEEPEST + 1


def _marks(trial: Trial) -> Iterator[tuple[str, bool]]:
    ruling, rule, card_ruling, best = _ranks(trial)
    for name, rank, depth in (
        ("ruling", ruling, 1),
        ("rule", rule, 5),
        ("card_ruling", card_ruling, 3),
        ("best", best, 1),
        ("best", best, 3),
    ):
        if rank is not None:
            yield f"{name}_at_{depth}", rank <= depth
    if trial.status:
        yield "sure", trial.status == "answer"
    if trial.status and trial.question.never:
        yield "misled", trial.is_misled
    if trial.status == "answer":
        yield "sure_right", ruling == 1


def main() -> None:
    progress = TerminalProgress()
    trials = run_trials(full_base(progress), read_questions(), read_weights(), progress)
    write_ranks(trials)
    click.echo("\n".join(figure_lines(trials)))


if __name__ == "__main__":
    main()
