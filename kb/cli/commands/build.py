from pathlib import Path

import click

from kb.cli.options import open_base
from kb.cli.output import say


@click.command("build")
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="Where to write it. Default: site/public in the base.",
)
@click.option(
    "--url",
    metavar="URL",
    help="Where it will be published, for the sitemap and links. Default: `url` in kb.yaml.",
)
def command(out: Path | None, url: str | None) -> None:
    """Write the base as a static site that works offline too.

    \b
    Examples:
      kb build
      kb build --out public --url https://example.org/rulings/
    """
    from kb.publish.site.building import build_site

    built = build_site(open_base(), out, url)
    size = f"{built.files:,} files, {built.bytes / 1e6:.1f} MB"
    say(f"Built the site ({size}). Open {built.folder / 'index.html'}")
