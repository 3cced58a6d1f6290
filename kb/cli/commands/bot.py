import os
import signal
from contextlib import suppress
from pathlib import Path

import click

from kb.cli.extras import require_extra
from kb.cli.options import open_kb
from kb.cli.output import say


@click.command("bot")
@click.option(
    "--unanswered",
    type=click.Path(path_type=Path, dir_okay=False),
    envvar="KB_BOT_UNANSWERED",
    metavar="FILE",
    help="Add to this file the public questions that got no answer, with no names.",
)
@click.option(
    "--api-url",
    envvar="KB_DISCORD_API",
    metavar="URL",
    help="A proxy or a stand-in for Discord's API. It is sent the token.",
)
def command(unanswered: Path | None, api_url: str | None) -> None:
    """Answer /ask, /rule, /card and /ruling on Discord.

    The bot's token is read from KB_DISCORD_TOKEN.

    \b
    Example:
      kb bot --unanswered unanswered.txt
    """
    require_extra("bot", "hikari")
    from kb.bot.running import TOKEN_VARIABLE, run
    from kb.bot.unanswered import Unanswered

    if api_url is not None and not api_url.startswith(("https://", "http://")):
        raise click.BadParameter("start it with https://", param_hint="--api-url")
    knowledge = open_kb()
    kept = Unanswered(unanswered, knowledge.progress) if unanswered else None
    # Stopped either way, it says goodbye to Discord.
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        token = os.environ.get(TOKEN_VARIABLE, "")
        run(knowledge, token, api_url and api_url.rstrip("/"), kept, say)
