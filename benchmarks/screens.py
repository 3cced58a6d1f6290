"""How many replies fit a terminal: `python -m benchmarks.screens --base DIR`."""

import os
from collections import defaultdict
from pathlib import Path
from statistics import median

import click

import kb
from evaluation.labels import read_questions
from kb.cli.reply_layout import brief_lines, height, reply_lines

SCREEN = os.terminal_size((80, 24))


@click.command()
@click.option("--base", "root", required=True, type=click.Path(path_type=Path), metavar="DIR")
def main(root: Path) -> None:
    knowledge = kb.open(root)
    heights: dict[str, list[tuple[int, int]]] = defaultdict(list)
    for question in read_questions():
        reply = knowledge.ask(question.text)
        brief = height(brief_lines(reply, SCREEN), SCREEN.columns)
        whole = height(list(reply_lines(reply)), SCREEN.columns)
        for group in ("all", f"in {question.lang}", question.style):
            heights[group].append((brief, whole))
    for group, pairs in sorted(heights.items()):
        briefs, wholes = zip(*pairs, strict=True)
        # The last row is the next prompt's.
        share = sum(rows < SCREEN.lines for rows in briefs) / len(briefs)
        click.echo(
            f"{group}: {share:.3f} of {len(briefs)} fit; median {median(briefs):.0f} rows, "
            f"longest {max(briefs)}; with --all, median {median(wholes):.0f}"
        )


if __name__ == "__main__":
    main()
