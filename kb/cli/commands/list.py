from collections.abc import Iterable

import click

from kb.cli.options import json_option, lang_option, open_kb
from kb.cli.output import print_json, say, while_read
from kb.model.views import CardView, EntryView, SetView, TopicView


@click.command("list")
@click.argument("name", required=False, metavar="[SET]")
@click.option("--headings", is_flag=True, help="Include the titles of chapters and sections.")
@click.option("--topics", is_flag=True, help="List the topics of the rulings, by family.")
@lang_option
@json_option
def command(name: str | None, headings: bool, topics: bool, lang: str, as_json: bool) -> None:
    """List the sets of the base, or the entries of one.

    SET is a set, an edition, `rulings`, `cards`, `topic:NAME`,
    `banned:FORMAT` or, for a printed set's cards and keywords, `set:CODE`.

    \b
    Examples:
      kb list
      kb list --topics
      kb list banned:edh
      kb list aube --lang fr
    """
    from kb.cli.layout import one_line

    if topics and name:
        raise click.UsageError(f"--topics takes no SET; run `kb list --topics` or `kb list {name}`")
    knowledge = open_kb()
    if topics:
        _print_topics(knowledge.topics(lang), as_json)
        return
    if name and name.startswith(("banned:", "set:")) and not as_json:
        cards = [card for card in knowledge.entries(name, lang) if card["kind"] == "card"]
        _print_cards(
            cards,
            lang,
            "" if name.startswith("set:") else knowledge.format_named(name.partition(":")[2]),
        )
        return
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


def _print_topics(topics: Iterable[TopicView], as_json: bool) -> None:
    family = ""
    for topic in while_read(topics):
        if as_json:
            print_json(topic)
            continue
        if topic["family"] != family:
            family = topic["family"]
            say(topic["family_title"])
        say(f"  {topic['id']} {topic['text']} ({topic['count']:,})")


def _print_cards(cards: list[CardView], lang: str, banned_in: str) -> None:
    from kb.catalog.labels import label
    from kb.cli.layout import card_title

    if not banned_in:
        keywords = sorted({word for card in cards for word in card["keyword_names"]})
        say(label("entry.set_keywords", lang, names=", ".join(keywords)))
    for card in while_read(cards):
        notes = (
            [label(f"entry.{card['legalities'][banned_in]}", lang)]
            if banned_in
            else card["keyword_names"]
        )
        say(" — ".join(filter(None, (card_title(card), ", ".join(notes)))))
    if cards:
        say(label("entry.data_of", lang, date=max(card["data_date"] for card in cards)))
