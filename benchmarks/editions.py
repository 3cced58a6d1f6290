"""How fast `kb diff` is, and how sound its matching: `python -m benchmarks.editions --base DIR`."""

import os
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter, defaultdict
from pathlib import Path

import click

from kb.catalog.changes import named_edition
from kb.editions.matches import Matching
from kb.editions.matching import match_editions
from kb.editions.word_changes import marked, word_changes
from kb.language.fingerprints import rule_fingerprint
from kb.language.folding import name_key
from kb.model.errors import KbError
from kb.model.rules import Edition
from kb.store.base import Base


def diff_seconds(root: Path, old: Edition, new: Edition) -> list[float]:
    """Of the whole command in a new process: with an empty cache, then with its matching cached."""
    command = [sys.executable, "-m", "kb", "--base", str(root), "diff", str(old.ref), str(new.ref)]
    seconds = []
    with tempfile.TemporaryDirectory() as cache:
        for _ in range(2):
            start = time.perf_counter()
            environment = os.environ | {"KB_CACHE": cache}
            subprocess.run(command, env=environment, check=True, capture_output=True)
            seconds.append(time.perf_counter() - start)
    return seconds


def copies_reached(old: Edition, new: Edition, matching: Matching) -> dict[str, bool]:
    """For each rule whose text is still printed: whether it reaches that text.

    Where the text is under the rule's own heading, only that copy counts.
    """
    copies = defaultdict(list)
    for rule in new.rules.values():
        copies[rule_fingerprint(rule)].append(rule.number)
    reached = {}
    for number, rule in old.rules.items():
        if rule.wording().text and (found := copies[rule_fingerprint(rule)]):
            own = [copy for copy in found if new.heading(copy) == old.heading(number)]
            reached[number] = any(copy in matching.rules[number].sure for copy in own or found)
    return reached


def keyword_outcomes(old: Edition, new: Edition, matching: Matching) -> dict[str, str]:
    """For each rule of a keyword that both editions name alike: where its main successor is."""
    before, after = _keywords(old), _keywords(new)
    kept = set(after.values())
    outcomes: dict[str, str] = {}
    for number, keyword in before.items():
        if keyword in kept:
            match = matching.rules[number]
            reached = match.sure and after.get(match.sure[0]) == keyword
            outcomes[number] = (
                "same keyword" if reached else "elsewhere" if match.sure else match.change
            )
    return outcomes


def _keywords(edition: Edition) -> dict[str, str]:
    return {
        rule.number: name_key(keyword.wording().title)
        for section in edition.rules.values()
        if section.wording().title.startswith("Keyword A")
        for keyword in edition.children(section.number)
        if keyword.wording().title
        for rule in (keyword, *edition.descendants(keyword.number))
    }


@click.command()
@click.option("--base", "root", required=True, type=click.Path(path_type=Path), metavar="DIR")
@click.option("--old", "old_name", default="cr@2015-01-23", show_default=True)
@click.option("--new", "new_name", default="cr@2026-08-07", show_default=True)
@click.option("--sample", default=0, help="Also print this many reworded matches, to be read.")
@click.option("--seed", default=1, show_default=True, help="Chooses the sample.")
def main(root: Path, old_name: str, new_name: str, sample: int, seed: int) -> None:
    try:
        base = Base(root)
        old, new = named_edition(base, old_name), named_edition(base, new_name)
    except KbError as error:
        raise click.ClickException(str(error)) from error
    cold, cached = diff_seconds(root, old, new)
    click.echo(f"kb diff {old.ref} {new.ref}: {cold:.1f} s cold, {cached:.1f} s cached")
    matching = match_editions(base, old, new)
    for part, matches in vars(matching).items():
        click.echo(f"{part}: {_tally([match.change for match in matches.values()])}")
    reached = list(copies_reached(old, new, matching).values())
    share = sum(reached) / max(1, len(reached))
    click.echo(
        f"unchanged rules that reach their copy: {sum(reached)}/{len(reached)} ({share:.2%})"
    )
    click.echo(f"keyword rules: {_tally(list(keyword_outcomes(old, new, matching).values()))}")
    reworded = [number for number, match in matching.rules.items() if match.change == "edited"]
    for number in random.Random(seed).sample(reworded, min(sample, len(reworded))):
        to = matching.rules[number].to
        after = " ".join(new.rules[successor].wording().body for successor in to)
        headings = f"{old.heading(number)} → {new.heading(to[0])}"
        click.echo(f"\n{number} → {', '.join(to)} ({headings})")
        click.echo(marked(word_changes(old.rules[number].wording().body, after)))


def _tally(outcomes: list[str]) -> str:
    return ", ".join(f"{count} {name}" for name, count in Counter(outcomes).most_common()) or "none"


if __name__ == "__main__":
    main()
