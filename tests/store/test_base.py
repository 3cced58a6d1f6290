import gc
import sqlite3

import pytest

from kb.files.yaml_writing import dump_yaml
from kb.model.errors import KbError
from kb.model.references import EditionRef
from kb.store import locating
from kb.store.base import Base
from kb.store.card_store import CardStore
from kb.store.rule_files import write_edition
from kb.store.ruling_files import ruling_fields
from tests import miniature
from tests.conftest import Kb
from tests.robustness.club import FORMAT_1


def test_the_base_is_the_chosen_one_then_kb_base_then_the_enclosing_one_then_your_own(
    tmp_path, monkeypatch
):
    for name in ("chosen", "named", "enclosing"):
        Kb(tmp_path / name).write("kb.yaml", "format: 1\n")
    (tmp_path / "enclosing/deep").mkdir()
    monkeypatch.chdir(tmp_path / "enclosing/deep")
    monkeypatch.setenv("KB_BASE", str(tmp_path / "named"))
    monkeypatch.setattr(locating, "user_base", lambda: tmp_path / "own")
    assert locating.locate_base(tmp_path / "chosen").name == "chosen"
    assert locating.locate_base().name == "named"
    monkeypatch.delenv("KB_BASE")
    assert locating.locate_base().name == "enclosing"
    monkeypatch.chdir(tmp_path)
    assert "blink-aura" in Base(locating.locate_base()).rulings
    with pytest.raises(KbError, match="is not a base"):
        locating.locate_base(tmp_path / "enclosing/deep")


@pytest.mark.parametrize("text", ["", "title: Ours\n", "format: one\n", "format: [1]\n"])
def test_a_base_must_say_its_format(empty, text):
    empty.write("kb.yaml", text)
    assert "add `format: 1`" in empty("list", status=2).stderr


@pytest.mark.parametrize("name", ["questions.yaml", "starter.yaml"])
def test_init_overwrites_no_file(tmp_path, name):
    kb = Kb(tmp_path)
    mine = kb.write(name, "mine")
    assert "would be overwritten" in kb("init", tmp_path, status=2).stderr
    assert kb.files() == {mine: b"mine"}


def test_a_set_that_does_not_state_its_authority_is_left_out(tiny):
    tiny.write("rules/cr/2020-01-02/set.yaml", "title: Rules\n")
    base = Base(tiny.root)
    assert base.official_rules is None
    assert [problem.cause for problem in base.problems] == ["missing field 'authority'"]


def test_a_faulty_or_repeated_ruling_hides_no_other(empty):
    rulings = [miniature.ruling(name) for name in ("first", "first", "Not An Id", "last")]
    empty.write("rulings/sub/beasts.yaml", miniature.topic(*rulings))
    base = Base(empty.root)
    assert list(base.rulings) == ["first", "last"]
    assert len(base.problems) == 2


def test_every_field_of_a_ruling_or_a_set_is_written_as_it_was_read(empty):
    original = Base(FORMAT_1)
    for topic in original.topics.values():
        rulings = [ruling_fields(ruling) for ruling in topic.rulings]
        empty.write(f"rulings/{topic.id}.yaml", dump_yaml({"rulings": rulings}))
    for ref in original.edition_folders:
        write_edition(original.edition(ref), Base(empty.root).folder_for(ref))
    copy = Base(empty.root)
    assert copy.rulings == original.rulings
    for name in ("cr", "marsh", "pond"):
        assert copy.require_edition(EditionRef(name)) == original.edition(EditionRef(name))


def test_a_card_store_closes_its_file_when_it_is_dropped():
    store = CardStore(FORMAT_1 / "cards/cards.sqlite")
    assert len(store) == 3
    connection = store._connection
    del store
    gc.collect()
    with pytest.raises(sqlite3.ProgrammingError, match="closed database"):
        connection.execute("SELECT 1")
