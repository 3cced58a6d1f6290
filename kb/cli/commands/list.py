from collections.abc import Iterable

import click

from kb.cli.options import json_option, lang_option, open_kb
from kb.cli.output import print_json, say, while_read
from kb.model.views import EntryView, SetView


@click.command("list")
@click.argument("name", required=False, metavar="[SET]")
@click.option("--headings", is_flag=True, help="Include the titles of chapters and sections.")
@lang_option
@json_option
def command(name: str | None, headings: bool, lang: str, as_json: bool) -> None:
    """List the sets of the base, or the entries of one.

    SET is a set, an edition, `rulings`, `cards` or `topic:NAME`.

    \b
    Examples:
      kb list
      kb list aube --lang fr
    """
    from kb.cli.layout import one_line

    knowledge = open_kb()
    entries: Iterable[EntryView | SetView]
    entries = knowledge.entries(name, lang, headings=headings) if name else knowledge.sets(lang)
    for entry in while_read(entries):
        if as_json:
            print_json(entry)
        elif entry["kind"] == "set":
            current = ", current" if entry.get("current") and "@" in entry["id"] else ""
            say(f"{one_line(entry, lang)} ({entry['count']:,}{current})")
        else:
            say(one_line(entry, lang))
