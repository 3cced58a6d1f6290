import click

from kb.cli.options import open_base, open_kb
from kb.cli.output import say, warn


@click.command("sync")
@click.option(
    "--rules-page",
    envvar="KB_RULES_PAGE",
    metavar="URL",
    help="The page that links the rules. Default: KB_RULES_PAGE, else rules_page in kb.yaml.",
)
@click.option(
    "--cards-url",
    envvar="KB_CARDS_URL",
    metavar="URL",
    help="The card file. Default: KB_CARDS_URL, else cards_url in kb.yaml.",
)
@click.option(
    "--timeout",
    type=click.FloatRange(0, 3600, min_open=True),
    default=30,
    metavar="SECONDS",
    help="How long a server may stay silent. Default: 30.",
)
@click.option("--force", is_flag=True, help="Download even what has not changed.")
@click.option(
    "--replace", is_flag=True, help="Replace an edition of the same date even if you added to it."
)
def command(
    rules_page: str | None, cards_url: str | None, timeout: float, force: bool, replace: bool
) -> None:
    """Download and import the current Comprehensive Rules and card data.

    The only command that uses the internet. If the rules fail, the cards are still updated, and
    the other way round; the exit status is then 2.

    \b
    Example:
      kb sync
    """
    from kb.curate.sync.syncing import SyncOptions, count_to_review, sync

    base = open_base()
    options = SyncOptions(
        rules_page or base.settings.rules_page,
        cards_url or base.settings.cards_url,
        timeout,
        force,
        replace,
    )
    failures = []
    for outcome in sync(base, options):
        failures.append(outcome.failed)
        if outcome.failed:
            warn(f"kb: {outcome.message}")
        else:
            say(outcome.message)
    if not all(failures):
        open_kb().index()
        count = count_to_review(base)
        say(f"Rulings that need review: {count}" + ("; run `kb review`" if count else ""))
    if any(failures):
        click.get_current_context().exit(2)
