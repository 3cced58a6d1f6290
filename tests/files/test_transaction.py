import json

import pytest

from kb.files import transaction as module
from kb.files.locations import JOURNAL_FILE
from kb.files.transaction import finish, transaction


def texts(root):
    return {path.name: path.is_file() and path.read_text() for path in root.rglob("*")}


def change(root, error=None):
    with transaction(root) as files:
        files.write(root / "a.yaml", b"new")
        files.write(root / "more/c.yaml", b"added")
        files.remove(root / "b.yaml")
        assert files.current(root / "a.yaml").read_text() == "new"
        assert not files.current(root / "b.yaml").exists()
        if error:
            raise error


@pytest.fixture
def root(tmp_path):
    for name in ("a.yaml", "b.yaml"):
        (tmp_path / name).write_text("old")
    return tmp_path


def test_a_failure_leaves_no_file_and_no_folder(root):
    with pytest.raises(KeyboardInterrupt):
        change(root, KeyboardInterrupt)
    assert texts(root) == {"a.yaml": "old", "b.yaml": "old"}


def test_an_edit_made_before_a_commit_is_finished_is_set_aside(root, monkeypatch):
    monkeypatch.setattr(module, "finish", lambda _: None)
    change(root)
    (root / "a.yaml").write_text("mine")
    finish(root)
    assert texts(root) == {"a.yaml": "new", "a.yaml.orig": "mine", "more": False, "c.yaml": "added"}


@pytest.mark.parametrize("target", ["../a.yaml", "link/a.yaml", ".git/a.yaml", "notes.txt", 3])
def test_a_planted_journal_reaches_nothing_but_the_yaml_of_its_base(root, target):
    base = root / "base"
    (base / ".git").mkdir(parents=True)
    (base / "link").symlink_to(root)
    kept = [root / "a.yaml", base / ".git/a.yaml", base / "notes.txt"]
    for path in kept:
        path.write_text("old")
    (base / JOURNAL_FILE).write_text(json.dumps([[target, "", ""]]))
    finish(base)
    assert [path.read_text() for path in kept] == ["old"] * 3
