"""A base or a file from someone else is only data, and stays in its folder."""

import io
import json
import pickle
import re
import shutil
import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path

import pytest

from tests import miniature
from tests.conftest import Kb
from tests.robustness.club import ADD, PIN, QUESTION, READING, writing

CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e]")
NOISE = "\x1b]0;title\x07\x1b[2J\x9b\x08\u202e"


def outside(kb):
    files = Kb(kb.root.parent).files()
    own = (kb.root, kb.root.parent / "cache")
    return {path: data for path, data in files.items() if not any(map(path.is_relative_to, own))}


@pytest.mark.parametrize("name", ["../../out", "..", "{parent}/out", "..\\..\\out", "n" * 300])
def test_no_name_that_is_typed_leaves_the_base(club, name):
    name = name.format(parent=club.root.parent)
    rules = club.write("../rules.txt", miniature.rulebook())
    before = outside(club)
    club("import", rules, "--set", name, status=2)
    club("import", rules, "--set", f"cr@{name}", status=2)
    club(*ADD[:-1], name, status=2)
    club(*PIN, "--id", name, status=2)
    assert club("remove", name, status=None).exit_code in (1, 2)
    club(*ADD, "--topic", name, status=None)
    assert outside(club) == before
    assert all(path.parent.name == "rulings" for path in club.root.rglob("*out*.yaml"))


def test_no_name_in_content_leaves_the_base_or_its_site(club):
    names = ["../../../../../out", f"{club.root.parent}/out2", "..", "a/b\\c:d", "x" * 400]
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as packed:
        packed.writestr("../../out.json", miniature.atomic_cards(map(miniature.card, names)))
    download = club.write("../cards.zip", archive.getvalue())
    before = outside(club)
    club("import", download)
    club.write("rulings/odd.yaml", miniature.topic(miniature.ruling("odd", cards=names)))
    content = club.files()
    club("build")
    public = club.root / "site" / "public"
    assert {path for path in club.files() if not path.is_relative_to(public)} == content.keys()
    assert outside(club) == before
    club.write("rulings/odd.yaml", miniature.topic(miniature.ruling("../../../../out")))
    assert "cannot be an id" in club("build", status=1).stderr


@pytest.mark.parametrize(
    "name",
    [
        *("rules", "rules/cr", "rules/pond/2020-02-03", "rules/pond/2020-02-03/kept-notes.txt"),
        *("rulings", "rulings/beasts.yaml", "cards", "cards/cards.sqlite", "lexicon"),
        *("kb.yaml", "pins.yaml", ".gitignore", ".kb-lock", "rules/.kb-old-other"),
    ],
)
def test_a_link_is_refused_before_anything_is_read_or_written_through_it(club, name):
    link, target = club.root / name, club.root.parent / "private"
    if not link.exists():
        club.write(name, "private")
    link.rename(target)
    link.symlink_to(target)
    commands = [("ask", QUESTION), ("list",), *writing(club)]
    before = outside(club)
    for command in commands:
        assert f"{link}:1: a base may not hold links" in club(*command, status=2).stderr
    assert outside(club) == before


def test_a_base_may_be_reached_through_a_link_and_hold_an_editors_lock(club):
    (club.root / "rulings/.#beasts.yaml").symlink_to("someone@somewhere.1234")
    link = club.root.with_name("shortcut")
    link.symlink_to(club.root)
    Kb(link)(*ADD)
    assert club.json("show", "nap")[0]["verdict"] == "Yes."


def test_odd_leftovers_do_not_stop_a_writer(club):
    for name in (".kb-old-", ".kb-old-.", ".kb-old-..", ".kb-old-.git", ".kb-new-"):
        club.write(f"{name}/config", "left")
    club.write("rules/.kb-old-marsh", "a file")
    club(*ADD)
    assert not (club.root / ".git").exists()
    assert club.json("show", "marsh:502.1a")[0]["authority"] == "fan"


class Trap:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return Path.touch, (self.path,)


def test_nothing_in_a_base_runs(club, monkeypatch):
    sprung = club.root.parent / "sprung"
    cache = club.root.parent / "cache"
    club("search", "heron")
    for path in (path for path in cache.rglob("*") if path.is_file()):
        for folder in ("", ".cache/judge-kb/", "cache/"):
            club.write(f"{folder}{path.relative_to(cache)}", pickle.dumps(Trap(sprung)))
    shutil.rmtree(cache)
    code = f"open({str(sprung)!r}, 'w')"
    tagged = f"title: !!python/object/apply:builtins.eval [{json.dumps(code)}]\nrulings: []\n"
    club.write("rulings/tagged.yml", tagged)
    club.write("templates/posts/rule.j2", f"{{{{ lipsum.__globals__.__builtins__.{code} }}}}")
    monkeypatch.chdir(club.root)
    errors = "".join(club(*command, status=None).output for command in READING)
    assert (
        "a template may not do this"
        in club("post", "cr:700.1a", "--format", "reddit", status=2).stderr
    )
    assert "'title' is not text" in errors
    assert not sprung.exists()


def test_control_characters_in_content_reach_no_output(club):
    escaped = json.dumps(NOISE)[1:-1]
    for name, plain in (
        ("rulings/beasts.yaml", ">-\n        No: the heron sails over."),
        ("rulings/beasts.yaml", "Test reviewer"),
        ("rulings/beasts.yaml", "Flying"),
        ("rules/marsh/502.yaml", "Une bête qui patauge ne peut pas être éclaboussée."),
        ("rules/cr/2020-01-02/set.yaml", "Comprehensive Rules"),
    ):
        text = (club.root / name).read_text("utf-8")
        assert plain in text
        club.write(name, text.replace(plain, f'"{plain.split(":")[-1]} LOUD{escaped}"'))
    with closing(sqlite3.connect(club.root / "cards/cards.sqlite")) as connection, connection:
        connection.execute("UPDATE ruling_text SET text = text || ?", (NOISE,))
    club.write(f"rulings/{NOISE}.yaml", f'"{escaped}": 1')
    commands = (*READING, ("ask", QUESTION + NOISE, "--json"), ("show", NOISE), *writing(club))
    # With colour on, click does not strip escape sequences as it does from a pipe.
    printed = [club(*command, status=None, color=True).output for command in commands]
    assert sum("LOUD" in output for output in printed) > 8
    assert [output for output in printed if CONTROL.search(output)] == []
