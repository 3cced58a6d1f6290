import click

from kb.cli.options import json_option, lang_option, open_kb
from kb.cli.output import print_json, print_lines, say, warn

# Left over when "rule 701.31a" is typed without quotes.
_RULE_WORDS = ("rule", "rules", "règle", "règles", "regle", "regles", "cr")


@click.command("trace")
@click.argument("references", nargs=-1, required=True, metavar="REF...")
@click.option(
    "--date", default="", metavar="YYYY-MM-DD", help="Read numbers as they stood on that day."
)
@lang_option
@json_option
def command(references: tuple[str, ...], date: str, lang: str, as_json: bool) -> None:
    """Tell where an old rule is today, and what changed in it.

    Exits 1 when a reference names nothing, or when its successor is unsure.

    \b
    Examples:
      kb trace cr@2015-01-23:701.31a
      kb trace "rule 701.31a" --date 2015-03-01
    """
    from kb.cli.change_layout import trace_lines
    from kb.model.errors import NotFoundError

    knowledge = open_kb()
    wanted = [text for text in references if text.lower() not in _RULE_WORDS] or references
    changes: list[str] = []
    for reference in wanted:
        try:
            trace = knowledge.trace(reference, lang, date=date)
        except NotFoundError as error:
            warn(f"kb: {error}")
            continue
        if as_json:
            print_json(trace)
        else:
            if changes:
                say()
            print_lines(trace_lines(trace, lang))
        changes.append(trace["change"])
    if len(changes) < len(wanted) or "unsure" in changes:
        click.get_current_context().exit(1)
