import re

import click

from kb.cli.options import json_option, lang_option, mention_problems, open_kb
from kb.cli.output import echo, print_json, warn
from kb.model.errors import NotFoundError


# A query may start with a hyphen: -1/-1.
@click.command("search", context_settings={"ignore_unknown_options": True})
@click.argument("words", nargs=-1, required=True, metavar="QUERY")
@click.option(
    "--set",
    "sets",
    multiple=True,
    metavar="SET",
    help="Only this set or edition, `rulings` or `cards`.",
)
@click.option(
    "--kind",
    "kinds",
    multiple=True,
    type=click.Choice(["ruling", "rule", "glossary", "card"], case_sensitive=False),
    help="Only this kind of entry.",
)
@click.option(
    "--authority",
    "authorities",
    multiple=True,
    type=click.Choice(["official", "community", "fan"], case_sensitive=False),
    help="Only entries of this authority.",
)
@click.option(
    "--limit",
    type=click.IntRange(min=0),
    default=20,
    metavar="N",
    help="At most N entries, or all with 0. Default: 20.",
)
@lang_option
@json_option
def command(
    words: tuple[str, ...],
    sets: tuple[str, ...],
    kinds: tuple[str, ...],
    authorities: tuple[str, ...],
    limit: int,
    lang: str,
    as_json: bool,
) -> None:
    """Find the entries that hold all the words, in French or English.

    Words in "quotes" must appear as typed, side by side. Each filter can be repeated.

    \b
    Examples:
      kb search piétinement contact mortel
      kb search '"last known information"' --kind rule
      kb search manifest --set cr@2015-01-23
    """
    from kb.catalog.labels import label
    from kb.cli.search_layout import hit_line

    for word in words:
        if re.fullmatch(r"--[a-z][a-z-]*(=.*)?", word):
            raise click.NoSuchOption(word)
    query = " ".join(words)
    results = open_kb().search(
        query, lang, sets=sets, kinds=kinds, authorities=authorities, limit=limit
    )
    for entry in results.entries:
        if as_json:
            print_json(entry)
        else:
            echo(hit_line(entry, lang))
    mention_problems(results.problems)
    if results.more:
        warn(label("search.more", lang, count=limit))
    if not results.entries:
        key = "search.did_you_mean" if results.suggestion else "search.fewer_words"
        remedy = label(key, lang, suggestion=results.suggestion)
        raise NotFoundError(label("search.nothing", lang, query=query, remedy=remedy))
