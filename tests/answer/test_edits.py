"""After any edits, the index holds what indexing the whole base again would give."""

import json
import shutil

import pytest

from kb.answer.answerer import Answerer
from kb.answer.index import segments
from kb.answer.index.merging import MergedSegments
from kb.files.locations import cache_folder
from tests import miniature


def beast(name, verdict="It naps.", **fields):
    wording = {"question": f"What does the {name} do at dusk?", "verdict": verdict}
    return miniature.ruling(name, en=wording, **fields)


def all_rows(root):
    tables = Answerer(root).sound_tables()
    names = (name for name in tables.names if not name.startswith("build_"))
    return {(t, key): json.loads(value) for t in names for key, value in tables.raw_rows(t)}


EDITS = {
    "reworded": {"a": [beast("ox", "It snores.", twins=["owl"]), beast("hen")]},
    "added": {"c": [beast("fox", twins=["ox"], cards=["Tin Frog"])]},
    "deleted": {"b": None},
    "moved": {"a": [beast("hen")], "b": [beast("owl"), beast("ox", twins=["owl"])]},
    "duplicated": {"0": [beast("owl", "It hoots.")]},
    "superseded": {"b": [beast("owl", superseded_by="hen")]},
    "faulty": {"b": [beast("owl", authority="")]},
}


@pytest.mark.parametrize("edit", EDITS)
def test_an_edit_indexes_only_its_files_and_leaves_no_trace(tiny, edit, monkeypatch):
    tiny.write("rulings/a.yaml", miniature.topic(beast("ox", twins=["owl"]), beast("hen")))
    tiny.write("rulings/b.yaml", miniature.topic(beast("owl")))
    before = all_rows(tiny.root)
    for name, rulings in EDITS[edit].items():
        path = tiny.write(f"rulings/{name}.yaml", miniature.topic(*rulings or ()))
        if not rulings:
            path.unlink()
    read, read_topic = [], segments.read_topic
    monkeypatch.setattr(segments, "read_topic", lambda *a: read.append(a[0].stem) or read_topic(*a))
    edited = all_rows(tiny.root)
    assert read == [name for name, rulings in EDITS[edit].items() if rulings]
    reply = Answerer(tiny.root).ask("what does an owl or an ox do at dusk", explain=True)
    shutil.rmtree(cache_folder(tiny.root) / "answers")
    assert before != edited == all_rows(tiny.root)
    assert reply == Answerer(tiny.root).ask(reply.question, explain=True)


def test_after_an_edit_records_are_whole_and_read_only_when_needed(tiny, monkeypatch):
    tiny.write("rulings/a.yaml", miniature.topic(beast("ox", twins=["owl"]), beast("hen")))
    all_rows(tiny.root)
    tiny.write("rulings/b.yaml", miniature.topic(beast("owl", rel="regular")))
    whole = all_rows(tiny.root)["entries", ""]["entries"]
    read, record = [], MergedSegments._record
    monkeypatch.setattr(MergedSegments, "_record", lambda *a: read.append(a[1]) or record(*a))
    answerer = Answerer(tiny.root)
    assert answerer.ask("zzz qqq").status == "none"
    assert not read
    entries = answerer.knowledge().entries
    assert [entry["id"] for entry in entries if entry["rel"]] == ["owl"]
    assert [dict(entry) for entry in entries] == whole


def test_many_edits_are_merged_back_into_one_segment(empty):
    for number in range(15):
        empty.write(f"rulings/{number}.yaml", miniature.topic(beast(f"ox{number}")))
        assert len(Answerer(empty.root).knowledge().entries) == number + 1
    assert len(list(cache_folder(empty.root).rglob("segment-*"))) < 5
