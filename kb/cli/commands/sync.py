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
    "--policy-page",
    envvar="KB_POLICY_PAGE",
    metavar="URL",
    help="The page that links the IPG, the MTR and the JAR. Default: KB_POLICY_PAGE, else "
    "policy_page in kb.yaml.",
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
    rules_page: str | None,
    cards_url: str | None,
    timeout: float,
    force: bool,
    replace: bool,
    policy_page: str | None = None,
) -> None:
    """Download and import today's rules, cards and tournament policy.

    The only command that uses the internet. If one download fails, the others are still
    imported; the exit status is then 2.

    \b
    Example:
      kb sync
    """
    from kb.curate.imports.consequences import consequences, snapshot
    from kb.curate.sync.syncing import SyncOptions, sync
    from kb.store.settings import WIZARDS_POLICY_PAGE, Settings

    base = open_base()
    rules_page = rules_page or base.settings.rules_page
    # Whoever syncs from a mirror may be unable to reach Wizards, or not wish to.
    is_mirrored = rules_page != Settings.rules_page
    usual_policy_page = "" if is_mirrored else WIZARDS_POLICY_PAGE
    options = SyncOptions(
        rules_page,
        cards_url or base.settings.cards_url,
        timeout,
        force,
        replace,
        policy_page or base.settings.policy_page or usual_policy_page,
    )
    before = snapshot(base)
    failures = []
    for outcome in sync(base, options):
        failures.append(outcome.failed)
        if outcome.failed:
            warn(f"kb: {outcome.message}")
        else:
            say(outcome.message)
    if not all(failures):
        open_kb().index()
        for line in consequences(base, before, always=True):
            say(line)
    if any(failures):
        click.get_current_context().exit(2)
