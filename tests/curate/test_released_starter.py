"""tests/fixtures/released-starter is part of a base that release 1.0 made, edited and added to."""

import shutil
from pathlib import Path

import pytest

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
