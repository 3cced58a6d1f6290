"""What `kb post` and `kb pin` share: their options, and how a post is printed."""

import click

from kb.cli.output import say, warn

format_option = click.option(
    "--format",
    "format_name",
    type=click.Choice(("bbcode", "discourse", "reddit", "discord"), case_sensitive=False),
    required=True,
    help="The forum's markup; bbcode is phpBB's.",
)
limit_option = click.option(
    "--limit",
    type=click.IntRange(min=1),
    metavar="N",
    help="Characters in one message, if not the forum's usual limit.",
)


def print_parts(parts: list[str]) -> None:
    """Stdout gets only what is to be pasted; each part ends with its number, such as (1/3)."""
    for index, part in enumerate(parts, 1):
        if index > 1:
            say()
        if len(parts) > 1:
            warn(f"──── message {index} of {len(parts)} ────")
        say(part)
