"""The site's scorer against `kb ask`: the whole reply, exactly."""

import json
import shutil
from functools import cache

import pytest

import kb
from benchmarks.site import QUESTIONS, first_answer
from benchmarks.static_host import hosting
from evaluation.labels import read_questions
from kb.answer.answerer import Answerer
from kb.files.locations import PACKAGE, bundled
from kb.publish.site.answer_data import answer_files
from kb.publish.site.assets import asset_files, scorer_script
from kb.store.base import Base
from tests.answer.test_cards_named import CARDS, LEGALITY, NAMED
from tests.miniature import atomic_cards

ASK_ALL = """async (questions) => {
    const scorer = kbScorer.open("./"), replies = [];
    for (const question of JSON.parse(questions)) replies.push(await scorer.ask(question));
    return JSON.stringify(replies);
}"""
READ_ALL = """async (keys) => {
    const tables = new kbScorer.Tables("./", (loading) => loading), rows = [];
    for (const key of JSON.parse(keys)) rows.push(await tables.run(() => tables.get(...key)));
    return JSON.stringify(rows);
}"""
ODD_INPUT = [
    *("", "?", "702.19", "rule 502.45", "aube:502.45g", "blink-aura", "Changenuage", "Jace"),
    *("constructor __proto__ toString", "[[Fear]] and [[Ætherize]]", "龍 🐉", "see 704.5aa"),
    "425.3",
]


def write_files(folder, files):
    for name, content in files:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())


@pytest.fixture(scope="module")
def tables_folder(tmp_path_factory):
    @cache
    def tables_folder(root):
        folder = tmp_path_factory.mktemp("tables")
        write_files(folder, answer_files(Base(root)))
        return folder

    return tables_folder


@pytest.fixture
def with_tables(browser, tables_folder):
    """Runs a script in a page, opened from a folder, that has the scorer and a base's tables."""

    def with_tables(base, script, argument):
        blank = tables_folder(base.root) / "blank.html"
        blank.write_text('<!doctype html><html lang="en"><meta charset=utf-8>')
        with browser.new_page() as page:
            page.goto(blank.as_uri())
            page.add_script_tag(content=scorer_script())
            return json.loads(page.evaluate(script, json.dumps(argument)))

    return with_tables


@pytest.fixture
def compare(with_tables):
    def compare(base, questions):
        replies = with_tables(base, ASK_ALL, questions)
        knowledge = kb.open(base.root)
        for question, reply in zip(questions, replies, strict=True):
            assert reply == knowledge.answerer.ask(question).to_json(), question
        return replies

    return compare


def test_both_scorers_have_the_same_files():
    ours = {path.stem for path in (PACKAGE / "answer/scorer").glob("[a-z]*.py")}
    assert ours == {path.stem for path in (bundled("site") / "js/scorer").glob("*.js")}


def test_both_scorers_give_the_same_reply_on_the_starter_base(compare, starter):
    questions = [question.text for question in read_questions()[::32]]
    replies = compare(starter, [*questions, *ODD_INPUT])
    assert {reply["status"] for reply in replies} >= {"answer", "related", "none"}


def test_both_scorers_hesitate_between_the_same_twins(compare, small):
    replies = compare(small, ["does a manifested kite fly", "un cerf-volant manifesté vole-t-il"])
    assert replies[0]["status"] == "ambiguous"


def test_both_scorers_give_the_same_reply_on_the_full_base(compare, full):
    compare(full, [*(question.text for question in read_questions()[3::24]), *ODD_INPUT])


def test_the_first_answer_on_the_full_base_is_light(browser, tables_folder, full, small):
    """Under the small site's home page: the benchmark builds the full one, in minutes."""
    folder = tables_folder(full.root)
    write_files(folder, asset_files(Base(full.root)))
    shutil.copy(small.root / "site/public/index.html", folder)
    with hosting(folder) as host:
        kilobytes, requests = first_answer(browser, host, QUESTIONS[0])
    assert kilobytes <= 600 and requests <= 25


def test_a_policy_set_is_official_in_both_scorers(compare, tiny):
    tiny.write("rules/floor/set.yaml", "authority: official\nrole: policy\nlanguages: [en]\n")
    tiny.write(
        "rules/floor/2.yaml",
        "rules:\n"
        "  - {number: '2.5', en: {title: Spilt Tea, text: A wizard spills tea on the candle.}}\n"
        "  - {number: 2.5-remedy, en: {title: Remedy, text: Light another one.}}\n"
        "  - {number: B, en: {title: Clocks, text: A duel lasts one hour.}}\n",
    )
    questions = ["he spilt his tea", "FLOOR 2.5", "does floor:2.5 apply to an ox", "floor b"]
    replies = compare(tiny, questions)
    assert [reply["policy"][0]["id"] for reply in replies] == [*["floor:2.5"] * 3, "floor:B"]
    for reply in replies:
        section = reply["policy"][0]
        assert (section["authority"], section["notices"]) == ("official", [])
        assert section not in reply["answers"] + reply["rules"]


def test_both_scorers_name_the_same_cards_and_give_the_same_legalities(compare, empty):
    empty.load(atomic_cards(CARDS))
    compare(empty, [*NAMED, *LEGALITY])


def test_the_site_gives_back_every_row_of_the_index(with_tables, small):
    tables = Answerer(small.root).sound_tables()
    names = [name for name in tables.names if not name.startswith("build_")]
    rows = {(name, key): json.loads(row) for name in names for key, row in tables.raw_rows(name)}
    found = dict(zip(rows, with_tables(small, READ_ALL, list(rows)), strict=True))
    for entry in rows["entries", ""]["entries"]:
        entry["cards"].sort()
    for (table, _), card in found.items():
        if table == "cards":
            assert len(card.pop("ruling_concepts")) == len(card["view"]["rulings"])
    assert {"cards", "phrasings", "entry_postings", "rule_postings"} <= set(names)
    assert found == rows
