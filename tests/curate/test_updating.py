import pytest

from kb.files.yaml_writing import dump_yaml
from kb.store.base import Base
from tests import miniature
from tests.conftest import Kb

NAMES = ("plain", "edited", "deleted", "dropped")


def rulings(names, source="First"):
    return miniature.topic(*(miniature.ruling(name, source=source) for name in names))


def fan_rules(*numbers, text="Nap."):
    return dump_yaml({"rules": [{"number": n, "en": {"text": text}} for n in numbers]})


@pytest.fixture
def program(bundle):
    bundle.write("rulings/beasts.yaml", rulings(NAMES))
    bundle.write("rules/aube/set.yaml", "authority: fan\nlanguages: [en]\n")
    bundle.write("rules/aube/900.yaml", fan_rules("900.1", "900.3"))
    return bundle


@pytest.fixture
def used(program, tmp_path):
    """A base with an edit, a deletion and a comment, whose program has since been upgraded."""
    kb = Kb(tmp_path / "base")
    kb("init", kb.root)
    kept = rulings(("plain", "edited", "dropped")).replace("id: plain", "id: plain  # mine")
    kb.write("rulings/beasts.yaml", kept.replace("\n", "\r\n"))
    kb("add", "--edit", "edited", "--source", "Ours")
    program.write("rulings/beasts.yaml", rulings(("plain", "new", "edited", "deleted"), "Second"))
    program.write("rulings/birds.yaml", rulings(["bird"]))
    program.write("rules/aube/set.yaml", "title: Dawn\nauthority: fan\nlanguages: [en]\n")
    program.write("rules/aube/900.yaml", fan_rules("900.1", "900.2", "900.3"))
    return kb


def actions(kb, *options):
    return {change["id"]: change["action"] for change in kb.json("update", *options)}


def sources(kb):
    return {name: ruling.source["en"] for name, ruling in Base(kb.root).rulings.items()}


def test_an_update_brings_news_and_leaves_edits_and_deletions(used):
    assert "starter entries: 5; run `kb update`" in used("check").stdout
    before = used.files()
    planned = actions(used, "--dry-run")
    assert used.files() == before
    assert actions(used) == planned
    assert planned == {
        **dict.fromkeys(("new", "bird", "aube:900.2"), "added"),
        **dict.fromkeys(("plain", "aube"), "corrected"),
        "edited": "kept",
        "dropped": "withdrawn",
    }
    assert list(sources(used).items()) == [
        *[("plain", "Second"), ("new", "Second"), ("edited", "Ours")],
        *[("dropped", "First"), ("bird", "First")],
    ]
    base = Base(used.root)
    assert list(base.sets_with_role("fan")[0].rules) == ["900.1", "900.2", "900.3"]
    assert (base.sets_with_role("fan")[0].title["en"], base.topics["birds"].title["fr"]) == (
        "Dawn",
        "Bêtes",
    )
    assert b"id: plain  # mine\r\n" in (used.root / "rulings/beasts.yaml").read_bytes()
    assert "kb update" not in used("check").stdout
    assert actions(used) == {"edited": "kept", "dropped": "withdrawn"}


def test_an_edit_and_a_deletion_are_undone_only_on_request(used):
    used("update")
    assert "kb update --take edited" in used("update").stdout
    used("update", "--take", "edited", "--restore")
    assert (sources(used)["edited"], sources(used)["deleted"]) == ("Second", "Second")
    assert "did you mean 'edited'" in used("update", "--take", "edted", status=2).stderr


def test_a_ruling_moved_to_another_topic_is_corrected_there(used):
    used("add", "--edit", "plain", "--topic", "mine")
    used("update")
    moved = Base(used.root).rulings["plain"]
    assert (moved.topic, moved.source["en"]) == ("mine", "Second")


def test_a_removed_fan_set_stays_removed(used):
    used("remove", "aube")
    used("update")
    assert Base(used.root).set_names == []


def test_without_a_record_nothing_is_assumed(used, program):
    (used.root / "starter.yaml").unlink()
    before = sources(used)
    assert "4 starter entries are missing" in used("update").stdout
    assert sources(used) == before
    program.write("rules/aube/900.yaml", fan_rules("900.1", text="Wake."))
    assert actions(used)["aube:900.1"] == "corrected"
    assert actions(used, "--restore")["new"] == "added"


def test_an_update_cut_short_before_its_record_is_finished_by_the_next(used):
    record = (used.root / "starter.yaml").read_bytes()
    used("update")
    finished = used.files()
    used.write("starter.yaml", record)
    used("update")
    assert used.files() == finished


def test_an_older_program_does_not_undo_corrections(used):
    used.write("starter.yaml", "version: 99.0.0\nentries: {plain: abc}\n")
    assert "upgrade judge-kb" in used("update", status=2).stderr
