from pathlib import Path

import click

from kb.cli.options import open_base
from kb.cli.output import say


@click.command("import")
@click.argument(
    "files", nargs=-1, required=True, type=click.Path(path_type=Path), metavar="FILE..."
)
@click.option(
    "--set",
    "set_name",
    default="",
    metavar="NAME[@DATE]",
    help="The set or topic to file it in. Default: the file's name.",
)
@click.option(
    "--authority",
    type=click.Choice(["official", "community", "fan"], case_sensitive=False),
    help="Whose word it is. Official rules and card data need none.",
)
@click.option("--replace", is_flag=True, help="Replace what is there under the same date or id.")
@click.option(
    "--propose", is_flag=True, help="Hold its rulings until `kb review --proposals` approves them."
)
@click.option(
    "--encoding",
    default="",
    metavar="NAME",
    help="The text's encoding, such as cp1252 or mac-roman. Default: detected.",
)
def command(
    files: tuple[Path, ...],
    set_name: str,
    authority: str | None,
    replace: bool,
    propose: bool,
    encoding: str,
) -> None:
    """Add rules, policy, cards, a post, an article or a spreadsheet.

    Each file's kind and encoding are recognised from its content.

    \b
    Examples:
      kb import MagicCompRules.txt AtomicCards.json.xz
      kb import IPG.pdf MTR.pdf JAR.pdf
      kb import post.txt --set my-set --authority fan
      kb import rulings.xlsx
      kb import from-a-member.xlsx --propose
    """
    from kb.curate.imports.consequences import consequences, snapshot
    from kb.curate.imports.importing import import_files
    from kb.curate.imports.options import ImportOptions

    options = ImportOptions(set_name, authority or "", replace, encoding, propose)
    base = open_base()
    before = snapshot(base)
    for outcome in import_files(base, files, options):
        say(outcome)
    for line in consequences(base, before):
        say(line)
