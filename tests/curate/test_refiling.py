"""`kb update` on a base whose topics the starter content has since split or merged."""

import csv
import itertools
from pathlib import Path

import pytest

from kb.files.yaml_writing import dump_yaml
from kb.store.base import Base
from tests import miniature
from tests.conftest import Kb

BATCH = ["heron", "ox", "wren", "yak"]
PIN = ("--url", "https://forum.example.org/t/1", "--format", "reddit")


def topic(title, *names, source="First"):
    rulings = [miniature.ruling(name, source=source) for name in names]
    text = dump_yaml({"title": {"en": title, "fr": title}, "rulings": rulings})
    return text.replace("model\n  - id", "model\n\n  - id")


@pytest.fixture
def program(bundle):
    bundle.write("rulings/batch.yaml", topic("Batch", *BATCH))
    bundle.write("rulings/cattle.yaml", topic("Cattle", "cow"))
    return bundle


@pytest.fixture
def old(program, tmp_path):
    """Made before the program split `batch` into `birds`, which is new, and `cattle`."""
    kb = Kb(tmp_path / "base")
    kb("init", kb.root)
    (program.root / "rulings/batch.yaml").unlink()
    program.write("rulings/former/batch.yaml", dump_yaml({"title": "Batch", "moved": BATCH}))
    program.write("rulings/birds.yaml", topic("Birds", "heron", "wren"))
    program.write("rulings/cattle.yaml", topic("Cattle", "cow", "ox", "yak"))
    return kb


@pytest.fixture
def edited(old):
    text = topic("Our batch", "heron", "mine", "ox", "wren")
    text = text.replace("  - id: ox\n", "  # Ask\N{NO-BREAK SPACE}Jo.\n  - id: ox  # disputed\n")
    old.write("rulings/batch.yaml", f"# Club notes\n{text}")
    old("add", "--edit", "wren", "--source", "Ours")
    return old


def filing(kb):
    return {name: ruling.topic for name, ruling in Base(kb.root).rulings.items()}


def listed(kb, name):
    return [entry["id"] for entry in kb.json("list", name)]


def actions(kb, *options):
    return {change["id"]: change["action"] for change in kb.json("update", *options)}


def test_a_base_that_is_never_updated_works_as_before(old):
    assert listed(old, "topic:batch") == BATCH
    assert [entry["id"] for entry in old.json("list", "--topics")] == [
        "topic:batch",
        "topic:cattle",
    ]
    assert "run `kb update`" in old("check").stdout


def test_an_untouched_base_ends_with_the_files_of_a_new_one(old, program):
    before = old.files()
    assert actions(old, "--dry-run") == {"topic:batch": "refiled"}
    assert old.files() == before
    assert actions(old) == {"topic:batch": "refiled"}
    for name in ("rulings/birds.yaml", "rulings/cattle.yaml"):
        assert (old.root / name).read_bytes() == (program.root / name).read_bytes()
    assert not (old.root / "rulings/batch.yaml").exists()
    assert [entry["id"] for entry in old.json("list", "--topics")] == [
        "topic:birds",
        "topic:cattle",
    ]
    assert actions(old) == {}


def test_edits_comments_titles_own_rulings_and_deletions_survive(edited):
    edited("update")
    base = Base(edited.root)
    assert filing(edited) == {
        **{"heron": "birds", "wren": "birds", "cow": "cattle", "ox": "cattle"},
        "mine": "batch",
    }
    assert base.rulings["wren"].source["en"] == "Ours"
    assert base.topics["batch"].title["fr"] == "Our batch"
    assert (edited.root / "rulings/batch.yaml").read_text().startswith("# Club notes\n")
    comments = "  # Ask\N{NO-BREAK SPACE}Jo.\n  - id: ox  # disputed\n"
    assert comments in (edited.root / "rulings/cattle.yaml").read_text("utf-8")
    assert listed(edited, "topic:batch") == ["heron", "ox", "wren", "mine"]


def test_titles_survive_in_a_topic_that_empties_and_in_one_that_grows(old):
    old.write("rulings/batch.yaml", "# Ours\n" + topic("Our batch", *BATCH))
    old.write("rulings/cattle.yaml", topic("Our cattle", "cow"))
    old("update")
    topics = Base(old.root).topics
    assert (topics["batch"].title["en"], topics["cattle"].title["en"]) == (
        "Our batch",
        "Our cattle",
    )
    assert topics["batch"].place.path.read_text().startswith("# Ours\n")


def test_a_ruling_that_the_user_filed_elsewhere_stays_there(old):
    old("add", "--edit", "ox", "--topic", "mine")
    old("update")
    assert filing(old)["ox"] == "mine"
    assert listed(old, "topic:batch") == ["heron", "wren", "yak"]


def test_a_ruling_is_moved_and_corrected_in_one_update(old, program):
    program.write("rulings/birds.yaml", topic("Birds", "heron", "tit", "wren", source="Second"))
    old("update")
    birds = Base(old.root).topics["birds"].rulings
    assert [(r.id, r.source["en"]) for r in birds] == [
        (name, "Second") for name in ("heron", "tit", "wren")
    ]
    assert listed(old, "topic:batch") == BATCH


@pytest.mark.parametrize("name", ["batch", "cattle"])
@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.rstrip().encode(),
        lambda text: "rulings:{2}{0}".format(*text.partition("rulings:")),
        lambda text: "{}{}{}".format(*(p := text.partition("rulings:"))[:2], _dedented(p[2])),
    ],
    ids=["windows", "utf-16", "no last newline", "title last", "dashes in the margin"],
)
def test_files_move_however_they_were_saved(old, name, saved):
    path = old.root / f"rulings/{name}.yaml"
    old.write(path, saved(path.read_text("utf-8")))
    assert actions(old) == {"topic:batch": "refiled"}
    assert listed(old, "topic:cattle") == ["cow", "ox", "yak"]
    assert actions(old) == {}
    old("check")


def _dedented(text):
    return text.replace("\n  ", "\n")


def test_a_file_that_cannot_be_cut_is_left_whole(old):
    text = topic("Batch", *BATCH).replace("source: First", "source: *s")
    old.write("rulings/batch.yaml", text.replace("*s", "&s First", 1))
    before = old.files()
    assert "unmoved topic:batch" in old("update").stdout
    assert old.files() == before


def test_a_kill_before_any_rename_loses_nothing_and_the_next_update_finishes(edited, monkeypatch):
    edited("add", "--edit", "mine", "--topic", "local")
    start = edited.files()
    wordings = {name: (r.wordings, r.source) for name, r in Base(edited.root).rulings.items()}
    edited("update")
    finished = edited.files()
    for allowed in itertools.count():
        for path in edited.files():
            path.unlink()
        for path, data in start.items():
            edited.write(path, data)
        with monkeypatch.context() as patch:
            renames = itertools.count()
            for method in ("rename", "replace"):
                patch.setattr(Path, method, _dying(getattr(Path, method), renames, allowed))
            if edited("update", status=None).exit_code == 0:
                break
        rulings = Base(edited.root).rulings
        assert {name: (r.wordings, r.source) for name, r in rulings.items()} == wordings
        assert listed(edited, "topic:batch") == ["heron", "ox", "wren"]
        edited("update")
        assert edited.files() == finished
    assert allowed >= 4


def _dying(rename, renames, allowed):
    def renaming(path, target):
        if next(renames) >= allowed:
            raise SystemExit(9)
        return rename(path, target)

    return renaming


def test_two_copies_that_came_to_differ_are_both_kept(old):
    old.write("rulings/birds.yaml", topic("Birds", "heron", source="Ours"))
    before = old.files()
    assert actions(old)["topic:batch"] == "unmoved"
    assert old.files() == before


def test_a_former_topic_is_posted_and_pinned_as_before(old):
    post = old("post", "topic:batch", "--format", "reddit").stdout
    old("pin", "add", "topic:batch", *PIN)
    old("update")
    assert old("post", "topic:batch", "--format", "reddit").stdout == post
    assert old("post", "batch", "--format", "reddit").stdout == post
    assert [pin["state"] for pin in old.json("pin", "list")] == ["current"]


def test_the_pin_of_a_topic_that_grows_says_what_it_gained(old):
    old("pin", "add", "topic:cattle", *PIN)
    old("update")
    (pin,) = old.json("pin", "list")
    assert (pin["state"], [change["ref"] for change in pin["changes"]]) == ("stale", ["ox", "yak"])


def test_a_former_topic_is_exported_and_an_old_sheet_moves_nothing_back(old, tmp_path):
    before, after = tmp_path / "before.csv", tmp_path / "after.csv"
    old("export", "batch", "--out", before)
    old("update")
    old("export", "topic:batch", "birds", "--out", after)
    rows = csv.DictReader(after.read_text("utf-8-sig").splitlines())
    assert [row["id"] for row in rows] == BATCH
    assert "4 unchanged" in old("import", before).stdout
    before.write_bytes(before.read_bytes().replace(b"First", b"Ours"))
    assert "4 replaced" in old("import", before, "--replace").stdout
    assert Base(old.root).topics["batch"].is_former


def test_a_former_topic_takes_new_rulings(old):
    old("update")
    wording = ("--question", "May a hen nap?", "--verdict", "A hen naps.", "--author", "Club")
    old("add", *wording, "--id", "hen", "--topic", "batch")
    old("add", "--edit", "ox", "--topic", "batch")
    assert listed(old, "topic:batch") == [*BATCH, "hen"]
    assert (filing(old)["hen"], filing(old)["ox"]) == ("batch", "cattle")


def test_a_former_topic_keeps_its_page_and_anchors(old, tmp_path):
    old("update")
    old("build", "--out", tmp_path / "site")
    page = (tmp_path / "site/fr/topics/batch.html").read_text("utf-8")
    assert all(f'id="ruling-{name}"' in page for name in BATCH)
    assert "fr/topics/birds.html" in page
    assert "topics/batch.html" not in (tmp_path / "site/fr/topics.html").read_text("utf-8")
