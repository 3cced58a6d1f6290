"""How well the takeover warning tells a reworded ruling from a new one."""

import random
import tempfile
from dataclasses import replace
from pathlib import Path

import click

from benchmarks.processes import kb
from evaluation.labels import read_questions
from kb.curate.takeovers import Rivals
from kb.files.yaml_writing import dump_yaml
from kb.model.rulings import Ruling, RulingWording
from kb.store.base import Base
from kb.store.ruling_files import ruling_fields

_SAMPLE = 200


@click.command()
def main() -> None:
    """The base keeps half of the starter's rulings; the others stand for new ones."""
    with tempfile.TemporaryDirectory() as name:
        root = Path(name, "base")
        kb(root, "init", root)
        rulings = list(Base(root).rulings.values())
        for path in Base(root).topic_files:
            path.unlink()
        kept = {ruling.id: ruling for ruling in rulings[::2]}
        text = dump_yaml({"rulings": [ruling_fields(ruling) for ruling in kept.values()]})
        (root / "rulings/half.yaml").write_text(text, "utf-8")
        _report(Base(root), kept, rulings[1::2])


def _report(base: Base, kept: dict[str, Ruling], others: list[Ruling]) -> None:
    chance = random.Random(0)
    blank = replace(others[0], id="new", twins=(), rel="")
    asked = [
        question
        for question in read_questions()
        if question.style in ("short", "starter") and kept.keys() & set(question.rulings)
    ]
    rivals, caught = Rivals(base), 0
    # With no verdict, which would only help.
    for question in chance.sample(asked, _SAMPLE):
        new = replace(blank, wordings={question.lang: RulingWording(question.text, "")})
        caught += any(one.old.id in question.rulings for one in rivals.takeovers([new]))
    click.echo(f"Reworded questions caught: {caught} of {_SAMPLE}")
    warned = rivals.takeovers(chance.sample(others, _SAMPLE))
    click.echo(f"Other rulings warned of: {len(warned)} of {_SAMPLE}")


if __name__ == "__main__":
    main()
