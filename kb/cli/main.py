"""The entry point: finds commands by name, and turns errors into messages and exit statuses."""

import atexit
import gc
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
# Commands make many lasting objects and few cycles: Python would look for some every 700.
_OBJECTS_BETWEEN_COLLECTIONS = 200_000


class _Text(click.types.StringParamType):
    """Read right in any locale. Paths are not, since they must keep their bytes."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        text = str(value)
        if text.isascii():
            return text
        from kb.files.decoding import from_system

        return from_system(text)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(path.stem.removesuffix("_") for path in _COMMANDS.glob("[a-z]*.py"))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        module = f"{cmd_name}_" if keyword.iskeyword(cmd_name) else cmd_name
        command: click.Command = importlib.import_module(f"kb.cli.commands.{module}").command
        for leaf in command.commands.values() if isinstance(command, click.Group) else [command]:
            for parameter in leaf.params:
                if parameter.type is click.STRING:
                    parameter.type = _Text()
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except KbError as error:
            warn(f"kb: {error}")
            ctx.exit(1 if isinstance(error, NotFoundError) else 2)
        except OSError as error:
            place = f"{error.filename}: " if error.filename else ""
            warn(f"kb: {place}{error.strerror or error}; check the path, its rights and disk space")
            ctx.exit(2)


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
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, Path(os.devnull).open(mode, encoding="utf-8", errors="replace"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            # Files and pipes get UTF-8; only a terminal has an encoding of its own to respect.
            keeps_own = stream.isatty() and stream.encoding.lower() not in ("ascii", "us-ascii")
            stream.reconfigure(encoding=stream.encoding if keeps_own else "utf-8", errors="replace")
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    # Nor is it worth looking for any in a process that ends.
    atexit.register(gc.freeze)
    cli(prog_name="kb")
