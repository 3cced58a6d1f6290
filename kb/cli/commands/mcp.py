from contextlib import suppress

import click

from kb.cli.extras import require_extra
from kb.cli.options import lang_option, open_kb
from kb.cli.output import warn


@click.command("mcp")
@lang_option
def command(lang: str) -> None:
    """Serve the base to an AI assistant, read-only, over MCP.

    The assistant starts this command, and talks to it on standard input and output.

    \b
    Example:
      kb mcp --lang fr
    """
    require_extra("mcp", "mcp")
    from kb.assistant.server import server_for

    knowledge = open_kb()
    # A base that cannot be read is refused now, and not at each of the assistant's calls.
    list(knowledge.sets())
    warn(f"Serving {knowledge.root} to an assistant on standard input and output (Ctrl+C stops)")
    with suppress(KeyboardInterrupt):
        server_for(knowledge, lang).run("stdio")
