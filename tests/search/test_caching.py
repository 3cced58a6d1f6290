import os
import subprocess
import sys

import pytest

from kb.store import base as store
from tests import miniature


def indexed(result):
    return [line for line in result.stderr.splitlines() if line.startswith("Indexing")]


def test_a_warm_search_reads_no_rule_or_ruling(library, monkeypatch):
    cold = library("search", "heron")
    monkeypatch.delattr(store, "read_topic")
    monkeypatch.delattr(store, "read_edition")
    warm = library("search", "heron")
    assert (warm.stdout, warm.stderr) == (cold.stdout, "")


def test_each_change_rebuilds_only_what_it_touches(own_library):
    assert indexed(own_library("search", "heron", "--set", "cr", status=1)) == [
        "Indexing cr@2020-01-02…"
    ]
    own_library("search", "heron")
    own_library.write("rulings/beasts.yaml", miniature.topic().replace("heron", "stork"))
    edited = own_library("search", "stork")
    assert edited.stdout.startswith("stork-over-ox ")
    assert indexed(edited) == ["Indexing the rulings and fan sets…"]
    own_library.load(miniature.atomic_cards([miniature.card("Tin Fox")]))
    assert own_library("search", "fox").stdout.startswith("card:Tin Fox ")
    own_library("remove", "cr@2020-01-02")
    assert own_library("search", "hovers").stdout.startswith("cr:702.2a ")


def test_a_word_added_to_the_lexicon_works_at_once(own_library):
    own_library("search", "bougeoir", "--set", "cr", status=1)
    own_library.write("lexicon/club.yaml", "words: {bougeoir: candle}\n")
    assert own_library("search", "bougeoirs", "--set", "cr").stdout.startswith("glossary:Candle")


def test_a_faulty_file_is_mentioned_on_every_search(own_library):
    own_library.write("rulings/broken.yaml", "rulings: [")
    for _ in range(2):
        assert "kb check" in own_library("search", "heron", "--set", "rulings").stderr


def test_a_damaged_index_is_rebuilt(own_library, tmp_path):
    expected = own_library("search", "heron", "--set", "rulings").stdout
    damages = [
        (
            "*.entry.col",
            lambda path: path.write_bytes(path.read_bytes().replace(b"heron", b"moron")),
        ),
        ("*.toc", lambda path: path.write_bytes(b"")),
        ("*.json", lambda path: path.unlink()),
    ]
    for pattern, damage in damages:
        damage(next(tmp_path.glob(f"cache/*/search/base/*/{pattern}")))
        result = own_library("search", "heron", "--set", "rulings")
        assert (result.stdout, len(indexed(result))) == (expected, 1)


def test_an_interrupted_build_leaves_nothing_behind(own_library, tmp_path, monkeypatch):
    def interrupted(_):
        raise KeyboardInterrupt
        yield

    with monkeypatch.context() as patch:
        patch.setattr("kb.search.indexes.card_documents", interrupted)
        own_library("search", "moth", "--kind", "card", status=1)
    assert list(tmp_path.glob("cache/*/search/cards/*")) == []
    assert own_library("search", "moth", "--kind", "card").stdout.startswith("card:Paper Moth")


def test_two_commands_at_once_build_each_index_once(own_library):
    command = [sys.executable, "-m", "kb", "--base", own_library.root, "search", "moth"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    processes = [subprocess.Popen(command, **pipes) for _ in range(2)]
    (first, first_log), (second, second_log) = (process.communicate() for process in processes)
    assert first == second
    assert first.startswith("card:Paper Moth")
    assert (first_log + second_log).count("Indexing") == 3


@pytest.mark.parametrize(("preamble", "is_silent"), [("import kb.search", True), ("", False)])
def test_whoosh_compiles_without_a_warning(preamble, is_silent):
    script = f"""{preamble}
import importlib.util, pathlib
path = pathlib.Path(importlib.util.find_spec("whoosh").origin).parent / "codec" / "whoosh3.py"
compile(path.read_bytes(), str(path), "exec")
"""
    environment = os.environ | {"PYTHONWARNINGS": "always"}
    result = subprocess.run([sys.executable, "-c", script], env=environment, capture_output=True)
    assert (result.stderr == b"") == is_silent
