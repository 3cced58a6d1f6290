from typing import TYPE_CHECKING

import click

from kb.cli.options import json_option, lang_option, open_base
from kb.cli.output import print_json, print_lines, say, warn

if TYPE_CHECKING:
    from kb.catalog.catalog import Catalog
    from kb.model.rulings import Ruling


@click.command("review")
@click.argument("ids", nargs=-1, metavar="[ID...]")
@click.option("--list", "only_list", is_flag=True, help="List them, with what has changed.")
@click.option("--stale", is_flag=True, help="Only those whose rules or cards have changed.")
@click.option("--topic", "topics", multiple=True, help="Only those of this topic. Repeatable.")
@click.option("--author", "authors", multiple=True, metavar="NAME", help="Only theirs. Repeatable.")
@click.option("--proposals", is_flag=True, help="The proposals that wait, instead of the rulings.")
@click.option("--approve", is_flag=True, help="Make rulings of these proposals.")
@click.option("--reject", is_flag=True, help="Turn these proposals down.")
@click.option("--confirm", is_flag=True, help="They still hold: cite today's rules and cards.")
@click.option("--cite", multiple=True, metavar="REF", help="With --confirm: replaces stale rules.")
@click.option("--supersede", metavar="ID", help="The ruling that replaces them.")
@click.option("--sign-off", is_flag=True, help="Record that you have reviewed them.")
@click.option("--by", envvar="KB_AUTHOR", default="", metavar="NAME", help="Default: KB_AUTHOR.")
@lang_option
@json_option
def command(
    ids: tuple[str, ...],
    only_list: bool,
    stale: bool,
    topics: tuple[str, ...],
    authors: tuple[str, ...],
    proposals: bool,
    approve: bool,
    reject: bool,
    confirm: bool,
    cite: tuple[str, ...],
    supersede: str | None,
    sign_off: bool,
    by: str,
    lang: str,
    as_json: bool,
) -> None:
    """Work through stale and unreviewed rulings, or proposals.

    Shows each with the new text of its rules, and asks: confirm, edit, supersede or sign off.
    An option decides without asking. `kb add --edit ID` edits without asking.

    \b
    Examples:
      kb review
      kb review --stale --list
      kb review --proposals --author "A Member"
      kb review blink-aura --confirm --sign-off --by "Your Name"
    """
    from kb.catalog.catalog import Catalog
    from kb.cli.dialogue import Dialogue
    from kb.cli.review_session import ReviewSession
    from kb.curate import reviewing
    from kb.curate.proposing import proposal_count

    decides = confirm or sign_off or supersede is not None
    if proposals or approve or reject:
        if confirm or cite or stale or supersede is not None or (sign_off and not approve):
            raise click.UsageError(
                "a proposal takes --approve, with --sign-off or not, or --reject"
            )
        if approve and reject:
            raise click.UsageError("give --approve or --reject, not both")
        if (approve or reject) and (only_list or not (ids or topics or authors)):
            raise click.UsageError("name the proposals to decide on, or their --topic or --author")
        from kb.cli.proposal_commands import ProposalReview

        review = ProposalReview(Catalog(open_base()), Dialogue(lang), as_json=as_json)
        chosen = review.chosen(ids, topics, authors)
        if approve:
            review.approve(chosen, by if sign_off else None)
        elif reject:
            review.reject(chosen)
        elif only_list or as_json:
            review.print_list(chosen)
        else:
            review.converse(chosen)
        return
    if cite and not (confirm and len(ids) == 1):
        raise click.UsageError("--cite goes with --confirm and one ruling")
    if decides and (only_list or not ids):
        raise click.UsageError("name the rulings to decide on; `kb review --list` shows them")
    catalog, dialogue = Catalog(open_base()), Dialogue(lang)
    named = [reviewing.require_ruling(catalog.base, name) for name in dict.fromkeys(ids)]
    rulings = named or reviewing.waiting(catalog)
    rulings = [ruling for ruling in rulings if not stale or reviewing.is_stale(catalog, ruling)]
    is_chosen = reviewing.chooser(catalog.base, topics, authors, catalog.base.rulings.values())
    rulings = list(filter(is_chosen, rulings))
    if decides:
        decided = [
            reviewing.decided(catalog, ruling, confirm, cite, supersede, by if sign_off else None)
            for ruling in rulings
        ]
        after = Catalog(reviewing.record(catalog.base, decided, catalog.base.rulings))
        for old, new in zip(rulings, decided, strict=True):
            if as_json:
                print_json(reviewing.review_view(after, new, lang))
            else:
                dialogue.tell("saved", id=new.id, topic=new.topic)
                for citation in (citation for citation in new.cites if citation not in old.cites):
                    dialogue.tell("now_cites", rule=citation.rule, heading=citation.heading)
    elif only_list or as_json:
        _list(catalog, rulings, lang, as_json)
    elif rulings:
        ReviewSession(catalog, dialogue, by).run([ruling.id for ruling in rulings])
    else:
        dialogue.tell("nothing_to_review")
    if not (decides or as_json) and (count := proposal_count(catalog.base)):
        warn(dialogue.text("proposals_too", count=count))


def _list(catalog: "Catalog", rulings: list["Ruling"], lang: str, as_json: bool) -> None:
    from kb.cli.layout import one_line
    from kb.cli.review_layout import change_lines
    from kb.curate.reviewing import review_view

    for ruling in rulings:
        shown = review_view(catalog, ruling, lang)
        if as_json:
            print_json(shown)
        else:
            say(one_line(shown, lang))
            lines = change_lines(shown, lang)
            print_lines(line._replace(indent=line.indent + 2) for line in lines if line.text)
