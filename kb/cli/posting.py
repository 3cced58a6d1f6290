"""What `kb post` and `kb pin` share: their options, and how a post is printed."""

import click

from kb.cli.output import say, warn

format_choice = click.Choice(("bbcode", "discourse", "reddit", "discord"), case_sensitive=False)
format_option = click.option(
    "--format",
    "format_name",
    type=format_choice,
    required=True,
    help="The forum's markup; bbcode is phpBB's.",
)
limit_option = click.option(
    "--limit",
    type=click.IntRange(min=1),
    metavar="N",
    help="Characters in one message, if not the forum's usual limit.",
)
short_option = click.option(
    "--short",
    is_flag=True,
    help="Only the verdict, its label, the rule numbers and the link: one message.",
)


def print_parts(parts: list[str]) -> None:
    """Stdout gets only what is to be pasted; each part ends with its number, such as (1/3)."""
    for index, part in enumerate(parts, 1):
        if index > 1:
            say()
        if len(parts) > 1:
            warn(f"──── message {index} of {len(parts)} ────")
        say(part)
