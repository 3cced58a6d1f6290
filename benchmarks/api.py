"""`show` against `ask`, on a base that stays open: `python -m benchmarks.api`."""

import statistics
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import click

import kb

_REPEATS = 50
# Short, so that it is among the quickest to answer.
_QUESTION = "does trample work with deathtouch"
# Two of each kind: the first loads what the kind needs, and the second is timed.
_REFERENCES = {
    "A rule": ("cr:603.3", "cr:702.19b"),
    "A keyword, with its subrules": ("deathtouch", "trample"),
    "A glossary term": ("glossary:Ability", "glossary:Manifest"),
    "A ruling": ("turn-up-aura", "blink-aura"),
    "A card": ("Cloudshift", "Blood Moon"),
    "A misspelt name": ("Cloudshfit", "Blod Moon"),
}


@click.command()
@click.option("--base", "root", type=click.Path(path_type=Path), required=True)
def main(root: Path) -> None:
    base = kb.open(root)

    def show_misspelt(name: str) -> None:
        with suppress(kb.NotFoundError):
            base.show(name)

    ask = _median_milliseconds(base.ask, _QUESTION)
    print("| Call | First time | Repeated | Ratio to `ask` |\n|---|---|---|---|")
    print(f"| `ask`, a short question | | {ask:.1f} ms | 1 |")
    for kind, (other, reference) in _REFERENCES.items():
        show = show_misspelt if kind == "A misspelt name" else base.show
        show(other)
        first, repeated = _milliseconds(show, reference), _median_milliseconds(show, reference)
        print(f"| {kind} | {first:.1f} ms | {repeated:.1f} ms | {repeated / ask:.2f} |")


def _median_milliseconds(call: Callable[[str], object], text: str) -> float:
    return statistics.median(_milliseconds(call, text) for _ in range(_REPEATS))


def _milliseconds(call: Callable[[str], object], text: str) -> float:
    start = time.perf_counter()
    call(text)
    return 1000 * (time.perf_counter() - start)


if __name__ == "__main__":
    main()
