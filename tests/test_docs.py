"""The manual's examples work as written."""

import re
import shlex
from pathlib import Path

import pytest

from tests.conftest import Kb

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, kind):
    return re.findall(rf"(?ms)^```{kind}\n(.*?)^```", (ROOT / page).read_text("utf-8"))


def test_the_readme_shows_what_the_command_prints(starter):
    (transcript,) = blocks("README.md", "console")
    command, _, shown = transcript.partition("\n")
    printed = starter(*shlex.split(command)[2:]).stdout
    for passage in shown.split("…"):
        assert " ".join(passage.split()) in " ".join(printed.split())


def test_the_readmes_commands_run(full):
    lines = [line for block in blocks("README.md", "sh") for line in block.splitlines()]
    commands = [shlex.split(line, comments=True)[1:] for line in lines if line.startswith("kb ")]
    # Sync needs the network, and building has its own tests.
    commands = [words for words in commands if words[0] not in ("sync", "build")]
    assert len(commands) >= 4
    for words in commands:
        result = full(*words, status=None)
        assert result.stdout and result.exit_code in ((0, 1) if words[0] == "ask" else (0,))


def test_the_readmes_python_runs(starter, monkeypatch, capsys):
    monkeypatch.setenv("KB_BASE", str(starter.root))
    (program,) = blocks("README.md", "python")
    exec(program, {})
    assert capsys.readouterr().out.strip() == program.rpartition("# ")[2].strip()


def test_the_format_examples_make_a_sound_base(tmp_path):
    kb = Kb(tmp_path / "base")
    kb("init", kb.root)
    (kb.root / "questions.yaml").unlink()
    names = ("kb.yaml", "rulings/club.yaml", "rules/club/502.yaml", "lexicon/club.yaml")
    for name, text in zip(names, blocks("docs/formats.md", "yaml"), strict=True):
        kb.write(name, text)
    kb.write("rules/club/set.yaml", "authority: fan\n")
    kb("check")
    assert kb.json("show", "club-blinked-aura")[0]["twins"][0]["id"] == "turn-up-aura"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    text = re.sub(r"(?s)```.*?```|`[^`]*`", "", page.read_text("utf-8"))
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", text)
    assert [target for target in targets if not (page.parent / target).exists()] == []
