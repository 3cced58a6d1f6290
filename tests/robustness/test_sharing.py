"""Several commands on one base at once, and a base that its reader may not write."""

import ctypes
import os
import subprocess
import sys
from itertools import count

import pytest

from kb.files.fields import Fields
from kb.store.base import Base
from tests.robustness import children
from tests.robustness.club import ADD, MORE_CARDS, PIN, QUESTION, REVIEW, REVISED_RULES, restore

OLD_TEXT, NEW_TEXT = "A wizard gives up.", "A witch gives up."


def test_writers_started_together_all_keep_their_work(club):
    additions = [(*ADD[:-1], f"nap-{n}", "--topic", "beasts") for n in range(4)]
    imports = [
        ("import", club.write(f"../{name}.json", MORE_CARDS.replace("Tin", name)))
        for name in ("Tin", "Lead")
    ]
    commands = [*additions, *imports, REVIEW, PIN, ("update",), ("ask", QUESTION)]
    started = [children.start(club, *command) for command in commands]
    assert [children.status(child) for child in started] == [0] * len(commands)
    base = Base(club.root)
    assert {"nap-0", "nap-1", "nap-2", "nap-3", "new-beast"} <= base.rulings.keys()
    assert base.rulings["heron-perched"].reviewed.by == "Test author"
    assert {"Tin Frog", "Lead Frog", "Paper Heron"} <= {card.name for card in base.cards}
    assert len(club.json("pin", "list")) == 2
    assert all(problem.warning for problem in base.problems)


@pytest.mark.parametrize("text", [REVISED_RULES, MORE_CARDS], ids=["rules", "cards"])
def test_readers_are_served_at_every_point_of_an_import(club, text):
    files, download = club.files(), club.write("../download.txt", text)
    for number in count():
        paused, resumed = children.Event(), children.Event()

        def pause(paused=paused, resumed=resumed):
            paused.set()
            resumed.wait(60)

        prepare = children.at_change(club.root, number, pause)
        importer = children.start(club, "import", download, "--replace", prepare=prepare)
        while importer.is_alive() and not paused.wait(0.01):
            pass
        if not paused.is_set():
            break
        assert club.json("show", "cr:700.1a")[0]["text"] in (OLD_TEXT, NEW_TEXT)
        assert club.json("search", "rain", "--kind", "card")[0]["name"] == "Paper Heron"
        assert club.json("ask", QUESTION, status=None)[0]["answers"][0]["id"] == "heron-over-ox"
        assert importer.is_alive()
        resumed.set()
        assert children.status(importer) == 0
        restore(club, files)
    assert number > 3


def test_an_edition_replaced_while_it_is_read_is_not_a_mix_of_both(club, monkeypatch):
    read = Fields.read

    def import_meanwhile(path, problems):
        if path.name == "700.yaml":
            monkeypatch.setattr(Fields, "read", read)
            club.load(REVISED_RULES, "--replace")
        return read(path, problems)

    base = Base(club.root)
    monkeypatch.setattr(Fields, "read", import_meanwhile)
    texts = " ".join(rule.wording().text for rule in base.official_rules.rules.values())
    assert "witch" in texts
    assert "wizard" not in texts
    assert not base.problems


def obey_file_modes():
    """Root writes anywhere, unless it gives up that capability before it starts a program."""
    drop_capability, override_modes = 24, 1
    if os.geteuid() == 0 and ctypes.CDLL(None).prctl(drop_capability, override_modes, 0, 0, 0):
        raise OSError("the capability cannot be dropped")


def test_a_read_only_base_is_asked_even_with_no_cache_folder_to_write_in(club):
    def run(*arguments):
        command = [sys.executable, "-m", "kb", "--base", club.root, *arguments]
        return subprocess.run(command, capture_output=True, text=True, preexec_fn=obey_file_modes)

    files = club.files()
    cache = club.root.parent / "cache"
    cache.mkdir()
    paths = [cache, club.root, *club.root.rglob("*")]
    for path in paths:
        path.chmod(0o555)
    asked, refused = run("ask", QUESTION), run(*REVIEW)
    for path in paths:
        path.chmod(0o755)
    assert (asked.returncode, "the heron sails over" in asked.stdout) == (0, True)
    assert (refused.returncode, "cannot be written" in refused.stderr) == (2, True)
    assert club.files() == files
    assert not list(cache.iterdir())
