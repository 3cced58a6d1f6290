"""Answer figures, and what each signal adds: `python -m benchmarks.answers --base DIR`."""

import importlib.util
from pathlib import Path
from types import ModuleType

import click

from evaluation.full_base import SHARED
from kb.answer.answerer import Answerer

Figures = dict[str, dict[str, tuple[float, int]]]
SETS = ("traps", "forum", "policy", "starter", "booth", "rules", "abilities")
HEADLINES = {"forum": "best_right", "booth": "rule_at_5", "rules": "rule_at_5"}
# Signals taken out together, in every ranking that has them.
LEVERS = {
    "The concept map": ("concept_map", "much_mapped", "rule_concept_map", "rule_much_mapped"),
    "Votes of near rulings": ("faq_votes",),
    "Card rulings": ("card_rulings", "card_rulings_concepts", "rule_card_rulings_concepts"),
    "Card text": ("card_concepts", "like_examples", "situation_on_cards", "foreign_cards"),
    "Players' situations": ("situations", "rule_situations"),
    "The question's concepts": ("concepts", "situation_missing", "situation_whole"),
    "The kind of question": ("kind_answered", "kind_spoken_of", "kind_unsaid"),
    "Phrasings": ("nearest_phrasing", "phrasing_coverage"),
}


def _scorer() -> ModuleType:
    spec = importlib.util.spec_from_file_location("score", SHARED / "score.py")
    if spec is None or spec.loader is None:
        raise click.ClickException(f"the question sets' scorer is not in {SHARED}")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def figures(answerer: Answerer, name: str) -> Figures:
    scorer = _scorer()
    asked = scorer.read_questions(SHARED / f"questions/{name}.jsonl")
    replies = [answerer.ask(" ".join(item["question"].split())).to_json() for item in asked]
    scored: Figures = scorer.score(asked, replies)
    return scored


@click.command()
@click.option("--base", "root", required=True, type=click.Path(path_type=Path), metavar="DIR")
@click.option("--levers", is_flag=True, help="Also measure without each signal; takes minutes.")
def main(root: Path, levers: bool) -> None:
    answerer = Answerer(root)
    for name in SETS:
        for lang, found in sorted(figures(answerer, name).items()):
            shares = (
                f"{figure} {share:.3f} (n={n})" for figure, (share, n) in sorted(found.items())
            )
            click.echo(f"{name} {lang}: {', '.join(shares)}")
    for lever, signals in LEVERS.items() if levers else ():
        answerer = Answerer(root)
        for weights in answerer.knowledge().weights.values():
            weights.update(dict.fromkeys(weights.keys() & signals, 0.0))
        without = (figures(answerer, name)["all"][figure][0] for name, figure in HEADLINES.items())
        click.echo(f"| {lever} | {' | '.join(f'{share:.2f}' for share in without)} |")


if __name__ == "__main__":
    main()
