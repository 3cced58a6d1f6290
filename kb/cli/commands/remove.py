import click

from kb.cli.options import open_base
from kb.cli.output import say


@click.command("remove")
@click.argument("name", metavar="NAME")
def command(name: str) -> None:
    """Take out a ruling, a set, an edition, `cards` or a topic's drafts.

    \b
    Examples:
      kb remove blink-aura
      kb remove cr@2015-01-23
    """
    from kb.curate.removing import remove

    say(remove(open_base(), name))
