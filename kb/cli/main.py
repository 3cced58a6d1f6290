"""The entry point: finds commands by name, and turns errors into messages and exit statuses."""

import importlib
import io
import keyword
import os
import sys
from pathlib import Path
from typing import Any

import click

from kb.cli.output import warn
from kb.model.errors import KbError, NotFoundError

_COMMANDS = Path(__file__).with_name("commands")


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(path.stem.removesuffix("_") for path in _COMMANDS.glob("[a-z]*.py"))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        module = f"{cmd_name}_" if keyword.iskeyword(cmd_name) else cmd_name
        command: click.Command = importlib.import_module(f"kb.cli.commands.{module}").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            result = super().invoke(ctx)
            sys.stdout.flush()
        except KbError as error:
            warn(f"kb: {error}")
            ctx.exit(1 if isinstance(error, NotFoundError) else 2)
        except BrokenPipeError:
            # `kb list | head`: keep Python from complaining again as it exits.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            ctx.exit(0)
        except OSError as error:
            place = f"{error.filename}: " if error.filename else ""
            warn(f"kb: {place}{error.strerror or error}; check the path, its rights and disk space")
            ctx.exit(2)
        return result


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.option(
    "--base",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="The base to use. Default: KB_BASE, else the enclosing base, else your own.",
)
@click.version_option(package_name="judge-kb", prog_name="kb")
@click.pass_context
def cli(context: click.Context, base: Path | None) -> None:
    """Answers Magic: The Gathering rules questions, in French or English, offline.

    \b
    Example:
      kb ask "what happens if I blink a manifested Aura?"
    """
    context.obj = base


def main() -> None:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Files and pipes get UTF-8; only a terminal has an encoding of its own to respect.
            keeps_own = stream.isatty() and stream.encoding.lower() not in ("ascii", "us-ascii")
            stream.reconfigure(encoding=stream.encoding if keeps_own else "utf-8", errors="replace")
    cli(prog_name="kb")
