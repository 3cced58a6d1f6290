"""tests/fixtures/released-starter is part of a base that release 1.0 made, edited and added to."""

import shutil
from pathlib import Path

import pytest

from kb.files.yaml_writing import dump_yaml
from kb.store import starter as starter_content
from kb.store.base import Base
from tests.conftest import Kb

RELEASED = Path(__file__).parents[1] / "fixtures/released-starter"
EDITED, OWN = "keyword-horsemanship", "nap"
UNTOUCHED = ("keyword-fading", "blink-makes-new-object", "blink-dodges-targeted-spell")
FORMER = ("keyword-abilities-2", "zone-changes")


@pytest.fixture
def today(starter, tmp_path, monkeypatch):
    """The bundled topics that concern this base: adding all the others would take seconds."""
    bundle = Kb(tmp_path / "bundle")
    bundle.write("questions.yaml", "questions: []\n")
    for path in starter.root.glob("rulings/**/*.yaml"):
        text = path.read_text("utf-8")
        if path.stem in FORMER or any(f"- id: {name}\n" in text for name in (EDITED, *UNTOUCHED)):
            bundle.write(path.relative_to(starter.root), text)
    monkeypatch.setattr(starter_content, "bundled", lambda name: bundle.root / name)
    bundle.write("kb.yaml", "format: 1\n")
    return Base(bundle.root).rulings


def test_an_update_brings_todays_topics_and_text_and_keeps_the_users_work(today, tmp_path):
    kb = Kb(shutil.copytree(RELEASED, tmp_path / "base"))
    before = Base(kb.root).rulings
    actions = {change["id"]: change["action"] for change in kb.json("update")}
    after = Base(kb.root).rulings

    assert actions[EDITED] == "kept"
    assert after[EDITED].source["en"] == "Club night"
    assert after[EDITED].wordings == before[EDITED].wordings
    assert after[EDITED].topic == today[EDITED].topic != before[EDITED].topic
    assert after[OWN] == before[OWN]
    assert [after[name] for name in UNTOUCHED] == [today[name] for name in UNTOUCHED]
    listed = {entry["id"] for name in FORMER for entry in kb.json("list", f"topic:{name}")}
    assert listed >= before.keys()
    assert {change["action"] for change in kb.json("update")} <= {"kept"}


def test_an_upgrade_alone_does_not_fail_a_starter_question(today, tmp_path):
    kb = Kb(shutil.copytree(RELEASED, tmp_path / "base"))
    rulings = Base(kb.root).rulings
    given = starter_content.read_record(kb.root).digests

    def is_warning(answered_by, *, is_starter_question):
        question = rulings[answered_by].wordings["en"].question
        kb.write(
            "questions.yaml", dump_yaml({"questions": [{"question": question, "expect": EDITED}]})
        )
        recorded = {starter_content.question_name(question): "0"} if is_starter_question else {}
        starter_content.write_record(kb.root, {**given, **recorded})
        (problem,) = [p for p in kb.json("check", status=None) if "now gets" in p.get("cause", "")]
        assert f"now gets {answered_by} " in problem["cause"]
        assert ("kb update" in problem["remedy"]) == problem["warning"]
        return problem["warning"]

    assert is_warning(UNTOUCHED[0], is_starter_question=True)
    assert not is_warning(UNTOUCHED[0], is_starter_question=False)
    assert not is_warning(OWN, is_starter_question=True)
