"""Each command is stopped at each of its changes to the disk in turn."""

import json
import lzma
import shutil
from itertools import count

import pytest

from kb.api import KnowledgeBase
from kb.store.base import Base
from tests import miniature
from tests.conftest import Kb
from tests.publisher import publishing
from tests.robustness import children
from tests.robustness.club import ADD, MORE_CARDS, PIN, QUESTION, REVIEW, REVISED_RULES, restore

POST = "Pond house rules\n\n1. Frogs\n\n1.1 A frog naps.\n\n1.2 A toad naps.\n\n1.3 A newt naps.\n"
SHEET = "id,topic,question,answer\nheron-perched,birds,Perch?,It may.\nnap,frogs,Nap?,They do.\n"
COMMANDS = {
    "import rules": ("import", "rules.txt", "--replace"),
    "import cards": ("import", "cards.json"),
    "import a post": ("import", "pond.txt", "--set", "pond@2020-02-03"),
    "import a sheet": ("import", "sheet.csv", "--replace"),
    "add": (*ADD, "--topic", "beasts"),
    "review": REVIEW,
    "update": ("update",),
    "pin": PIN,
}


def parts(kb):
    """What a reader finds, by the unit that must change whole or not at all."""
    base = Base(kb.root)
    found = {str(ref): base.edition(ref) for ref in base.edition_folders}
    found |= {f"topic:{name}": topic for name, topic in base.topics.items()}
    found["cards"] = [(card, base.cards.rulings(card)) for card in base.cards]
    found |= {path.name: path.read_bytes() for path in kb.root.glob("[a-z]*.yaml")}
    assert all(problem.warning for problem in base.problems)
    return found


def accidents(kb, command, accident, folder=None):
    """Yields after each run that the accident has stopped, until it comes too late to matter."""
    for number in count():
        struck = children.Event()

        def strike(struck=struck):
            struck.set()
            accident()

        prepare = children.at_change(folder or kb.root, number, strike)
        status = children.status(children.start(kb, *command, prepare=prepare))
        if not struck.is_set():
            assert status == 0
            assert number > 2
            return
        assert status in ((0, 2) if accident is children.fill_the_disk else (0, *children.KILLED))
        yield status


def assert_survives(kb, command, accident):
    files, before = kb.files(), parts(kb)
    kb(*command)
    after = parts(kb)
    assert after != before
    restore(kb, files)
    statuses = []
    for status in accidents(kb, command, accident):
        statuses.append(status)
        found = parts(kb)
        for name in {*before, *after, *found}:
            assert found.get(name) in (before.get(name), after.get(name)), name
        # The rules and the cards are two downloads.
        assert found in (before, after) or command[0] == "sync"
        if status and (found != after or command[0] != "remove"):
            # An addition that went through before the accident is refused as a repeat.
            kb(*command, status=None if found == after else 0)
            assert not [*kb.root.rglob(".kb-new-*"), *kb.root.rglob(".kb-old-*")]
        assert parts(kb) == after
        restore(kb, files)
    assert any(statuses)


@pytest.mark.parametrize(
    "accident", [children.kill, children.kill_within_the_next_write, children.fill_the_disk]
)
@pytest.mark.parametrize("name", COMMANDS)
def test_an_interrupted_command_loses_nothing_and_can_be_run_again(
    club, monkeypatch, name, accident
):
    for file, text in {
        "rules.txt": REVISED_RULES,
        "cards.json": MORE_CARDS,
        "pond.txt": POST,
        "sheet.csv": SHEET,
    }.items():
        club.write(f"../{file}", text)
    monkeypatch.chdir(club.root.parent)
    assert_survives(club, COMMANDS[name], accident)


@pytest.mark.parametrize("accident", [children.kill, children.fill_the_disk])
def test_an_interrupted_sync_loses_nothing_and_can_be_run_again(club, monkeypatch, accident):
    # Interrupted indexing has its own test.
    monkeypatch.setattr(KnowledgeBase, "index", lambda _: None)
    with publishing(monkeypatch) as server:
        server.publish_rules(miniature.rulebook("May 6, 2021"))
        server.publish_cards(lzma.compress(MORE_CARDS.encode(), preset=0))
        assert_survives(club, ["sync"], accident)


def test_a_killed_removal_takes_out_every_file_or_none(club):
    for name in ("a", "b"):
        draft = miniature.ruling(f"draft-{name}", draft=True)
        club.write(f"rulings/{name}.yaml", f"topic: article\n{miniature.topic(draft)}")
    assert_survives(club, ["remove", "article"], children.kill)


def test_a_killed_build_keeps_a_whole_site_and_what_publishes_it(club):
    club("build")
    kept = [club.write(f"site/public/{name}", "mine") for name in ("CNAME", ".git/HEAD")]
    site = Kb(club.root / "site")
    built = site.files()
    for _ in accidents(club, ["build"], children.kill):
        # Killed between the two renames of the swap, it is whole under a hidden name.
        whole = next(
            path for name in ("public", ".kb-old-public") if (path := site.root / name).exists()
        )
        listed = json.loads((whole / "site-files.json").read_bytes())["files"]
        assert all((whole / name).stat().st_size == file["bytes"] for name, file in listed.items())
        club("build")
        assert [path.read_text() for path in kept] == ["mine", "mine"]
        assert site.files() == built


def test_an_interrupted_init_leaves_a_whole_base_or_can_be_run_again(club):
    new = Kb(club.root.parent / "new")
    for _ in accidents(new, ["init", new.root], children.kill):
        if not (new.root / "kb.yaml").exists():
            new("init", new.root)
        assert {entry["id"] for entry in new.json("list", "rulings")} == {"new-bird", "new-beast"}
        shutil.rmtree(new.root)


@pytest.mark.parametrize("accident", [children.kill_within_the_next_write, children.fill_the_disk])
def test_interrupted_indexing_is_done_again(club, accident):
    cache = club.root.parent / "cache"
    for _ in accidents(club, ["ask", QUESTION], accident, cache):
        assert club.json("ask", QUESTION)[0]["answers"][0]["id"] == "heron-over-ox"
        assert not list(cache.rglob(".kb-new-*"))
        shutil.rmtree(cache)
