import os
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from kb.answer import answerer
from kb.api import KnowledgeBase
from tests.conftest import Kb
from tests.robustness.club import MORE_CARDS, QUESTION, REVISED_RULES

DAMAGE = {
    "emptied": lambda data: b"",
    "cut": lambda data: data[: len(data) // 2],
    "overwritten": lambda data: b"not a cache" * 500,
    "zeroed after its first page": lambda data: data[:4096].ljust(len(data), b"\0"),
}


def results(kb):
    return kb.json("ask", QUESTION), kb.json("search", "heron")


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_cache_gives_the_same_results(club, damage):
    expected = results(club)
    for path in (club.root.parent / "cache").rglob("*"):
        if path.is_file():
            path.write_bytes(DAMAGE[damage](path.read_bytes()))
    assert results(club) == expected


def test_a_changed_byte_in_the_index_never_reaches_a_reader(club):
    expected = club.json("ask", QUESTION)
    verdict = expected[0]["answers"][0]["text"].encode()
    (index,) = (club.root.parent / "cache").rglob("entries-*.sqlite")
    index.write_bytes(index.read_bytes().replace(verdict, verdict.swapcase()))
    assert club.json("ask", QUESTION) == expected


def test_the_site_is_built_over_a_damaged_index(club):
    club("ask", QUESTION)
    (index,) = (club.root.parent / "cache").rglob("cards-*.sqlite")
    index.write_bytes(DAMAGE["zeroed after its first page"](index.read_bytes()))
    club("build")
    assert (club.root / "site/public/index.html").is_file()


def test_an_edit_is_seen_even_if_it_keeps_the_size_and_date_of_its_file(club):
    results(club)
    path = club.root / "rulings/beasts.yaml"
    before = path.stat()
    path.write_bytes(path.read_bytes().replace(b"sails over", b"flaps over"))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    (reply,), hits = results(club)
    assert reply["answers"][0]["verdict"] == "No: the heron flaps over."
    assert "No: the heron flaps over." in [hit["text"] for hit in hits]


def test_imports_and_removals_are_seen_by_the_next_question(club):
    def asked(question):
        return club.json("ask", question, status=None)[0]

    assert asked("cr:700.1a")["jump"]["text"] == "A wizard gives up."
    club.load(REVISED_RULES, "--replace")
    assert asked("cr:700.1a")["jump"]["text"] == "A witch gives up."
    club.load(MORE_CARDS)
    assert [card["name"] for card in asked("Does Tin Frog hop?")["cards"]] == ["Tin Frog"]
    club("remove", "cards")
    assert asked("Does Tin Frog hop?")["cards"] == []


@pytest.mark.parametrize(
    "statement",
    ["DROP TABLE card", "UPDATE card SET faces = '[{'", "UPDATE card SET french = '[{\"x\": 1}]'"],
)
def test_a_damaged_card_store_says_how_to_replace_it(club, statement):
    store = club.root / "cards/cards.sqlite"
    with closing(sqlite3.connect(store)) as connection:
        connection.executescript(statement)
    assert "run `kb remove cards`" in club("show", "card:Paper Heron", status=2).stderr
    club("remove", "cards")
    club.load(MORE_CARDS)
    assert club.json("show", "Tin Frog")[0]["text"] == "Hop."


def test_another_spelling_of_the_path_of_a_base_rebuilds_nothing(club, monkeypatch):
    def indexes():
        paths = (club.root.parent / "cache").rglob("*")
        return {p: p.stat().st_mtime_ns for p in paths if p.is_file() and p.stat().st_size}

    expected, built = results(club), indexes()
    assert built
    monkeypatch.chdir(club.root)
    (club.root.parent / "link").symlink_to(club.root)
    for spelling in (".", f"../{club.root.name}", "../link"):
        assert results(Kb(spelling)) == expected
        assert indexes() == built


@pytest.mark.skipif(not Path("/proc/self/fd").is_dir(), reason="open files cannot be listed here")
def test_no_file_is_deleted_while_it_is_open_which_windows_refuses(club, monkeypatch):
    deleted, still_open = [], []

    def watched(change, position):
        def run(*paths, **options):
            deleted.append(str(paths[position]))
            held = {os.path.realpath(handle) for handle in Path("/proc/self/fd").iterdir()}
            still_open.extend(held & {deleted[-1]})
            return change(*paths, **options)

        return run

    monkeypatch.setattr(Path, "unlink", watched(Path.unlink, 0))
    monkeypatch.setattr(Path, "replace", watched(Path.replace, 1))
    monkeypatch.setattr(answerer, "_SECONDS_BETWEEN_LOOKS", 0)
    opened = KnowledgeBase(club.root)
    opened.ask(QUESTION)
    first = set(map(str, (club.root.parent / "cache").rglob("entries-*.sqlite")))
    club.load(MORE_CARDS, name="cards.json")
    opened.ask(QUESTION)
    club("remove", "cards")
    assert first & set(deleted)
    assert still_open == []
