from pathlib import Path

import click

from kb.cli.output import say


@click.command("init")
@click.argument("folder", type=click.Path(path_type=Path), metavar="DIR")
def command(folder: Path) -> None:
    """Create a base holding the starter content.

    \b
    Example:
      kb init our-rulings
    """
    from kb.store.creating import create_base

    create_base(folder)
    say(f"Created a base in {folder}. Add the whole game with: kb --base {folder} sync")
