import click

from kb.cli.options import json_option, lang_option, open_kb
from kb.cli.output import print_json, print_lines


@click.command("diff")
@click.argument("old", metavar="EDITION")
@click.argument("new", metavar="EDITION")
@lang_option
@json_option
def command(old: str, new: str, lang: str, as_json: bool) -> None:
    """Show what was added, removed, moved and edited between two editions.

    Edits are marked word by word: [-removed-] [+added+]. A change of cited
    number, typography or templating alone is not shown.

    \b
    Examples:
      kb diff cr@2015-01-23 cr
      kb diff aube@undated aube@2026-12-25 --lang fr
    """
    from kb.cli.change_layout import diff_lines

    changes = open_kb().diff(old, new, lang)
    if as_json:
        for change in changes:
            print_json(change)
    else:
        print_lines(diff_lines(changes, lang))
