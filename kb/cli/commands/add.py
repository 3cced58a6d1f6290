from typing import TYPE_CHECKING, Any

import click

from kb.cli.options import json_option, language_choice, locale_language, open_base
from kb.cli.output import print_json, print_lines, warn
from kb.model.policy import PENALTIES, RULING_LEVELS
from kb.model.rules import AUTHORITIES
from kb.model.rulings import WORDING_FIELDS

if TYPE_CHECKING:
    from kb.catalog.catalog import Catalog
    from kb.cli.dialogue import Dialogue
    from kb.model.rulings import Ruling


@click.command("add")
@click.option("--question", help="The situation, as a player would ask it.")
@click.option("--verdict", help="The answer, in one line that stands alone: no Yes or No.")
@click.option("--explanation", help="Why.")
@click.option("--example")
@click.option("--phrasing", "phrasings", multiple=True, help="Another way to ask. Repeatable.")
@click.option("--cite", "cites", multiple=True, metavar="REF", help="A rule. Repeatable.")
@click.option("--card", "cards", multiple=True, metavar="NAME", help="Repeatable.")
@click.option("--twin", "twins", multiple=True, metavar="ID", help="A twin case. Repeatable.")
@click.option("--concept", "concepts", multiple=True, metavar="ID", help="Repeatable.")
@click.option("--rel", type=click.Choice(RULING_LEVELS), help="For policy: the level it holds at.")
@click.option("--penalty", type=click.Choice(PENALTIES), help="Of the first infraction cited.")
@click.option("--topic", help="Its file in rulings/. Default: local.")
@click.option("--id", help="Its permanent id. Default: from the question.")
@click.option("--author", metavar="NAME", help="Default: KB_AUTHOR, else your login name.")
@click.option("--source", help="Where it comes from. Default: its author.")
@click.option("--date", metavar="YYYY-MM-DD", help="Default: today.")
@click.option("--authority", type=click.Choice(AUTHORITIES), help="Default: community.")
@click.option("--edit", metavar="ID", help="Change or translate this ruling instead.")
@click.option("--propose", is_flag=True, help="Hold it until `kb review --proposals` approves it.")
@click.option("--dry-run", is_flag=True, help="Preview it from the options, and save nothing.")
@click.option("--lang", type=language_choice, help="Default: that of the text, else your locale's.")
@json_option
def command(
    edit: str | None, propose: bool, dry_run: bool, lang: str | None, as_json: bool, **given: Any
) -> None:
    """Write a ruling, in French or English.

    Asks for it step by step, unless --question and --verdict are given. If you are interrupted,
    run it again: it resumes where you were.

    \b
    Examples:
      kb add
      kb add --question "Can a Wall block a flyer?" --verdict "It needs reach or flying." \\
          --cite 702.9b --author "Your Name"
    """
    from kb.catalog.catalog import Catalog
    from kb.catalog.views import ruling_view
    from kb.cli.dialogue import Dialogue
    from kb.cli.layout import ruling_lines
    from kb.cli.ruling_form import RulingForm
    from kb.curate import proposing
    from kb.curate.drafts import advice, ruling_from
    from kb.curate.reviewing import record, require_ruling

    texts = {
        field: (value if isinstance(value, str) else "\n".join(value)).strip()
        for field, value in given.items()
        if value not in (None, ())
    }
    lang = lang or _language_of(" ".join(texts.get(field, "") for field in WORDING_FIELDS))
    answers = {f"{lang}.{k}" if k in WORDING_FIELDS else k: text for k, text in texts.items()}
    suffices = bool(texts) if edit else "question" in texts and "verdict" in texts
    if edit and "id" in texts:
        raise click.UsageError("an id is permanent; supersede the ruling with `kb review`")
    if (dry_run or as_json) and not suffices:
        raise click.UsageError("--dry-run and --json need --question and --verdict")
    catalog, dialogue = Catalog(open_base()), Dialogue(lang)
    old = require_ruling(catalog.base, edit) if edit else None
    proposed: list[str] = []

    def hold(ruling: "Ruling") -> None:
        with catalog.base.writing() as base:
            proposed.extend(proposal.name for proposal in proposing.propose(base, [ruling]))

    if suffices:
        if old is None:
            answers["author"] = answers.get("author") or _default_author()
        ruling = ruling_from(catalog, answers, old)
        for text in advice(catalog.base, answers, ruling, lang):
            warn(text)
        if old is None:
            _suggest(catalog, dialogue, answers)
        elif "verdict" in texts and lang in old.wordings and len(old.wordings) > 1:
            warn(dialogue.text("other_language", id=old.id))
        if propose and not dry_run:
            hold(ruling)
        elif not dry_run:
            record(catalog.base, [ruling], catalog.base.rulings)
        shown = ruling_view(Catalog(catalog.base), ruling, lang)
        if as_json:
            print_json(shown | ({"proposal": proposed[0]} if proposed else {}))
        else:
            print_lines(ruling_lines(shown, lang))
    elif written := RulingForm(catalog, dialogue, answers, old, hold if propose else None).fill(
        _default_author()
    ):
        ruling = written
    else:
        return
    if proposed and not as_json:
        dialogue.tell("proposed", id=proposed[0])
    elif not (dry_run or as_json):
        dialogue.tell("saved", id=ruling.id, topic=ruling.topic)


def _language_of(text: str) -> str:
    from kb.language.grammar import load_grammar

    grammar = load_grammar()
    balance = grammar.marker_balance(grammar.plain_words(text))
    return "fr" if balance > 0 else "en" if balance < 0 else locale_language()


def _default_author() -> str:
    import getpass
    import os

    try:
        return os.environ.get("KB_AUTHOR", "").strip() or getpass.getuser()
    except (KeyError, OSError):
        return ""


def _suggest(catalog: "Catalog", dialogue: "Dialogue", answers: dict[str, str]) -> None:
    from kb.cli.ruling_form import warn_of_look_alikes
    from kb.curate.suggesting import Suggester

    suggester, lang = Suggester(catalog), dialogue.lang
    warn_of_look_alikes(suggester, dialogue, answers[f"{lang}.question"], lang)
    if "cites" not in answers and (rules := suggester.rules(answers, lang)):
        warn(dialogue.text("suggested_rules", rules=", ".join(rule.id for rule in rules)))
    if "cards" not in answers and (cards := suggester.cards(answers, lang)):
        warn(dialogue.text("suggested_cards", cards="; ".join(cards)))
