import click

from kb.cli.options import json_option, lang_option, open_kb
from kb.cli.output import print_json, print_lines


@click.command("diff")
@click.argument("old", metavar="EDITION")
@click.argument("new", metavar="EDITION")
@click.option(
    "--digest", is_flag=True, help="New keywords and changes of meaning first; nothing cosmetic."
)
@lang_option
@json_option
def command(old: str, new: str, digest: bool, lang: str, as_json: bool) -> None:
    """Show what changed between two editions.

    Edits are marked word by word: [-removed-] [+added+]. A change of cited
    number, typography or templating alone is not shown.

    \b
    Examples:
      kb diff cr@2015-01-23 cr
      kb diff cr@2026-04-17 cr --digest
      kb diff aube@undated aube@2026-12-25 --lang fr
    """
    from kb.cli.change_layout import diff_lines, digest_lines

    if as_json:
        for change in open_kb().diff(old, new, lang, digest=digest):
            print_json(change)
    else:
        print_lines((digest_lines if digest else diff_lines)(open_kb().diff(old, new, lang), lang))
