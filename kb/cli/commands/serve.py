import signal
import time
from contextlib import suppress

import click

from kb.cli.options import open_kb
from kb.cli.output import say

_SECONDS_BETWEEN_LOOKS = 0.5


@click.command("serve")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8000,
    show_default=True,
    metavar="PORT",
    help="The port to listen on; 0 takes any free one.",
)
def command(port: int) -> None:
    """Preview the site on this machine, rebuilding it after each edit.

    \b
    Example:
      kb serve --port 8080
    """
    from kb.publish.site.serving import previewing

    knowledge = open_kb()
    # Stopped either way, it removes its temporary site.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with (
        suppress(KeyboardInterrupt),
        previewing(knowledge.root, port, knowledge.progress) as (url, preview),
    ):
        say(f"Serving on {url} (Ctrl+C stops)")
        while True:
            time.sleep(_SECONDS_BETWEEN_LOOKS)
            preview.refresh()
