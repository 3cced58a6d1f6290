import click

from kb.cli.options import json_option, lang_option, open_kb
from kb.cli.output import print_json, print_lines


@click.command("show")
@click.argument("reference", nargs=-1, required=True, metavar="REF")
@lang_option
@json_option
def command(reference: tuple[str, ...], lang: str, as_json: bool) -> None:
    """Show a ruling, rule, card or glossary term, with its links.

    \b
    Examples:
      kb show blink-aura
      kb show aube:502.48c --lang fr
      kb show Changenuage
    """
    from kb.cli.layout import entry_lines

    entry = open_kb().show(" ".join(reference), lang)
    if as_json:
        print_json(entry)
    else:
        print_lines(entry_lines(entry, lang))
