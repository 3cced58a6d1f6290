from collections import Counter

import click

from kb.cli.options import json_option, open_base
from kb.cli.output import print_json, say

_EXPLANATIONS = {
    "kept": "yours differs from the new starter version; `kb update --take {name}` replaces it",
    "withdrawn": "it is no longer starter content; check it, and delete it if it is wrong",
    "refiled": "its starter rulings go to today's topics; its name, pins and page still work",
    "unmoved": (
        "its rulings stay in {path}, and still work; to move them, fix what `kb check` reports,"
        " and write that file and today's topics with no YAML aliases or [ ] around the rulings"
    ),
}


@click.command("update")
@click.option("--dry-run", is_flag=True, help="Say what would change, and change nothing.")
@click.option("--take", multiple=True, metavar="REF", help="Replace your version of this entry.")
@click.option("--restore", is_flag=True, help="Also add the starter entries that were deleted.")
@json_option
def command(dry_run: bool, take: tuple[str, ...], restore: bool, as_json: bool) -> None:
    """Bring new and corrected starter content to the base.

    Run it after upgrading judge-kb. Entries that you edited or deleted are left as they are.

    \b
    Examples:
      kb update --dry-run
      kb update --take blink-aura
    """
    import shlex

    from kb.curate.updating import Update

    if dry_run:
        update = Update(open_base(), take, restore=restore)
    else:
        with open_base().writing() as base:
            update = Update(base, take, restore=restore)
            update.apply()
    for change in update.changes:
        if as_json:
            print_json({"id": change.name, "action": change.action, "path": str(change.path)})
        elif why := _EXPLANATIONS.get(change.action):
            why = why.format(name=shlex.quote(change.name), path=change.path)
            say(f"{change.action} {change.name}: {why}")
        elif change.action != "missing":
            say(f"{change.action} {change.name}")
    if as_json:
        return
    counts = Counter(change.action for change in update.changes)
    if counts["missing"]:
        say(
            f"{counts['missing']} starter entries are missing, and this base has no record of"
            " whether you deleted them; `kb update --restore` adds them."
        )
    summary = ", ".join(f"{count} {action}" for action, count in counts.items())
    ending = " (dry run: nothing was written)" if dry_run else ""
    say(f"{summary}{ending}." if counts else "The starter content is up to date.")
