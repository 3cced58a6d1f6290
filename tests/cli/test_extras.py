import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

PROJECT = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))[
    "project"
]


@pytest.mark.parametrize(
    ("extra", "library", "options"),
    [("bot", "hikari", ["--api-url", "http://127.0.0.1:0"]), ("mcp", "mcp", [])],
)
def test_without_its_extra_a_command_says_what_to_install(
    empty, monkeypatch, extra, library, options
):
    monkeypatch.setitem(sys.modules, library, None)
    assert f"pip install 'judge-kb[{extra}]'" in empty(extra, *options, status=2).stderr
    assert PROJECT["optional-dependencies"][extra][0].startswith(library)
    assert not any(needed.startswith(library) for needed in PROJECT["dependencies"])


def test_listing_the_commands_needs_no_extra():
    script = (
        "import sys; sys.modules.update(hikari=None, mcp=None, pydantic=None);"
        "from kb.cli.main import main; main()"
    )
    listed = subprocess.check_output([sys.executable, "-c", script, "--help"], text=True)
    assert "  bot " in listed and "  mcp " in listed
