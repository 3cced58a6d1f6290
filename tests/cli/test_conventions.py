"""What users expect of any command-line tool, and the reference that describes ours."""

import json
import os
import pty
import re
import shlex
import subprocess
import sys
import tomllib
from contextlib import suppress
from pathlib import Path

import click
import pytest
from click.testing import CliRunner

from kb.cli.main import cli

ROOT = Path(__file__).parents[2]
REFERENCE = (ROOT / "docs/commands.md").read_text("utf-8")
QUESTION = "An effect turns my manifested Aura face up. What happens to it?"


def commands(group=cli, path="kb"):
    for name in group.list_commands(None):
        command = group.get_command(None, name)
        yield f"{path} {name}", command
        if isinstance(command, click.Group):
            yield from commands(command, f"{path} {name}")


COMMANDS = dict(commands())


def on_a_terminal(kb, *arguments, typed="", **environment):
    ours, theirs = pty.openpty()
    command = [sys.executable, "-m", "kb", "--base", kb.root, *arguments]
    env = {name: value for name, value in os.environ.items() if name != "NO_COLOR"} | environment
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs, env=env) as process:
        os.close(theirs)
        os.write(ours, typed.encode())
        shown = b""
        with suppress(OSError):
            while block := os.read(ours, 4096):
                shown += block
    os.close(ours)
    assert process.returncode == 0
    return shown.decode()


@pytest.mark.parametrize("path", COMMANDS)
def test_help_has_an_example_that_parses(path):
    text = CliRunner().invoke(cli, [*path.split()[1:], "--help"]).output
    examples = re.findall(rf"^ +(?:kb sync && )?({path}(?: .*)?)$", text.replace("\\\n", ""), re.M)
    assert examples
    for example in examples:
        context = COMMANDS[path].make_context(path, shlex.split(example.removeprefix(path)))
        assert not context.args or isinstance(context.command, click.Group)


@pytest.mark.parametrize("path", [p for p, c in COMMANDS.items() if not isinstance(c, click.Group)])
def test_the_reference_gives_each_command_with_exactly_its_options(path):
    rows = re.search(rf"^\| `{path}[ `].*\n(\| \|.*\n)*", REFERENCE, re.M)
    assert rows, f"add {path} to docs/commands.md"
    options = {
        name
        for parameter in COMMANDS[path].params
        for name in (*parameter.opts, *parameter.secondary_opts)
    }
    documented = set(re.findall(r"--[a-z-]+", rows[0]))
    assert documented == {name for name in options if name.startswith("--")}


def test_the_list_of_commands_cuts_no_summary():
    printed = CliRunner().invoke(cli, ["--help"], terminal_width=78).output
    assert "..." not in printed.partition("Commands:")[2]


def test_the_reference_gives_the_global_options_and_every_variable():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "kb").rglob("*.py"))
    names = {*re.findall(r"\bKB_[A-Z_]+", source), *(option.opts[0] for option in cli.params)}
    assert {name for name in names if f"`{name}" not in REFERENCE} == set()


def test_the_reference_gives_every_json_key(starter):
    printed = starter.json("ask", QUESTION, "--explain") + starter.json("list")
    for reference in ("blink-aura", "aube:502.45a", "Changenuage"):
        printed += starter.json("show", reference)
    assert {key for entry in printed for key in entry if f"`{key}`" not in REFERENCE} == set()


def test_version_is_that_of_the_distribution():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    assert CliRunner().invoke(cli, ["--version"]).output == f"kb, version {version}\n"


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("kb re", ["remove", "review"]),
        ("kb pin c", ["check"]),
        ("kb ask --ex", ["--explain"]),
        ("kb post x --format disco", ["discourse", "discord"]),
    ],
)
def test_the_shell_completes_commands_options_and_choices(typed, offered):
    env = {
        "_KB_COMPLETE": "bash_complete",
        "COMP_WORDS": typed,
        "COMP_CWORD": str(typed.count(" ")),
    }
    result = CliRunner().invoke(cli, env=env, prog_name="kb")
    assert [line.removeprefix("plain,") for line in result.output.split()] == offered


def test_a_terminal_gets_colour_unless_no_color_is_set(tiny):
    coloured = on_a_terminal(tiny, "show", "heron-over-ox")
    plain = on_a_terminal(tiny, "show", "heron-over-ox", NO_COLOR="1")
    assert "\x1b[" in coloured
    assert click.unstyle(coloured) == plain


def test_a_bare_ask_prompts_until_an_empty_line(starter):
    shown = on_a_terminal(starter, "ask", typed=f"{QUESTION}\n\n", TERM="dumb")
    assert "an empty line quits." in shown
    assert "turn-up-aura" in shown
    assert len(re.findall("^> ", shown, re.M)) == 2


def test_a_terminal_gets_one_screen_and_a_pipe_everything(tiny):
    question = "Can an ox stop a heron?"
    assert "`--all` shows the rest." in on_a_terminal(tiny, "ask", question)
    assert "Club night" in on_a_terminal(tiny, "ask", question, "--all")
    assert "Club night" in tiny("ask", question).stdout
    assert "Club night" not in tiny("ask", question, "--brief").stdout


def test_tab_completes_a_cards_name_at_the_prompt(tiny):
    shown = on_a_terminal(tiny, "ask", typed="mossb\t\n\n", TERM="dumb")
    assert "> mossb" in shown and "enters the battlefield, nap." in shown


def test_the_prompt_keeps_its_words_out_of_json_and_ends_with_the_input(starter):
    result = starter("ask", "--json", input=f"{QUESTION}\nblink-aura")
    replies = [json.loads(line) for line in result.stdout.splitlines()]
    assert [reply["answers"][0]["id"] for reply in replies] == ["turn-up-aura", "blink-aura"]
