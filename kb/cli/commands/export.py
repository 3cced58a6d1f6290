from pathlib import Path

import click

from kb.cli.options import mention_problems, open_base
from kb.cli.output import say


@click.command("export")
@click.argument("topics", nargs=-1, metavar="[TOPIC]...")
@click.option(
    "--out",
    required=True,
    type=click.Path(path_type=Path, dir_okay=False),
    metavar="FILE.csv",
    help="The file to write.",
)
@click.option("--semicolons", is_flag=True, help="Separate with ; as Excel does in French.")
def command(topics: tuple[str, ...], out: Path, semicolons: bool) -> None:
    """Write the rulings of some topics, or of all, to a spreadsheet.

    `kb import FILE.csv --replace` brings edits back.

    \b
    Example:
      kb export manifest dash --out rulings.csv
    """
    from kb.curate.sheets.exporting import export_rulings

    base = open_base()
    count = export_rulings(base, topics, out, ";" if semicolons else ",")
    mention_problems(base.error_count)
    say(f"{out}: {count:,} rulings")
