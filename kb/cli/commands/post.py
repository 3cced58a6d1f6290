import click

from kb.cli.options import json_option, lang_option, open_kb
from kb.cli.output import print_json
from kb.cli.posting import format_option, limit_option, print_parts, short_option


@click.command("post")
@click.argument("references", nargs=-1, required=True, metavar="REF...")
@format_option
@limit_option
@short_option
@lang_option
@json_option
def command(
    references: tuple[str, ...],
    format_name: str,
    limit: int | None,
    short: bool,
    lang: str,
    as_json: bool,
) -> None:
    """Write entries as a forum post, ready to paste.

    REF is a ruling, rule, card or glossary term, a topic (topic:NAME) or a whole set.
    CARD#2 is the second of a card's rulings, as `kb show` numbers them.
    changes:cr announces what the current rules changed; changes:OLD..NEW, any two editions.
    A post that is too long for the forum comes in numbered parts.

    \b
    Examples:
      kb post blink-aura --format discord --short
      kb post "Cloudshift#2" --format reddit
      kb post topic:manifest --format discourse
      kb post changes:cr --format discourse
      kb post aube --format bbcode --lang fr
    """
    parts = open_kb().post(references, format_name, lang, limit=limit, short=short)
    if as_json:
        print_json({"parts": parts})
    else:
        print_parts(parts)
