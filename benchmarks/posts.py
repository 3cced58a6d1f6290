"""How many rulings fit one Discord message: `python -m benchmarks.posts --base DIR`."""

from pathlib import Path

import click

from kb.catalog.catalog import Catalog
from kb.model.languages import LANGUAGES
from kb.publish.forum.formats import length
from kb.publish.forum.posts import Poster
from kb.store.base import Base


@click.command()
@click.option("--base", "root", required=True, type=click.Path(path_type=Path), metavar="DIR")
def main(root: Path) -> None:
    base = Base(root)
    poster = Poster(Catalog(base), "https://example.org/rulings/")
    rulings = base.rulings.values()
    for lang in LANGUAGES:
        for name, short in (("in full", False), ("--short", True)):
            posts = [poster.parts([ruling], "discord", lang, short=short) for ruling in rulings]
            several = sum(len(parts) > 1 for parts in posts)
            longest = max(sum(map(length, parts)) for parts in posts)
            click.echo(
                f"{lang}, {name}: {several} of {len(posts)} need several messages;"
                f" the longest has {longest} characters"
            )


if __name__ == "__main__":
    main()
