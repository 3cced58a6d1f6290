"""The site's scorer against `kb ask`, on the full base and the shared question sets."""

import json

import pytest

import kb
from kb.files.locations import bundled
from kb.publish.site.answer_data import SCORER_SCRIPTS, answer_files
from kb.store.base import Base

pytestmark = pytest.mark.xdist_group("full-answers")

ASK_ALL = """async (questions) => {
    const scorer = kbScorer.open("./"), replies = [];
    for (const question of questions) {
        const { status, lang, answers, rules, cards, card_rulings } = await scorer.ask(question);
        const ids = (entries) => entries.map((entry) => entry.id);
        const rulings = card_rulings.map((ruling) => ruling.text);
        replies.push([status, lang, ids(answers), ids(rules), ids(cards), rulings]);
    }
    return replies;
}"""


def outline(reply):
    ids = ([entry["id"] for entry in found] for found in (reply.answers, reply.rules, reply.cards))
    return [reply.status, reply.lang, *ids, [ruling["text"] for ruling in reply.card_rulings]]


@pytest.fixture(scope="module")
def scorer_page(browser, full, tmp_path_factory):
    folder = tmp_path_factory.mktemp("scorer")
    for name, content in answer_files(Base(full.root)):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(content, "utf-8")
    (folder / "index.html").write_text('<!doctype html><html lang="en"><meta charset="utf-8">')
    page = browser.new_page()
    page.goto((folder / "index.html").as_uri())
    for name in SCORER_SCRIPTS:
        page.add_script_tag(path=bundled("site") / "js/scorer" / name)
    yield page
    page.close()


def disagreements(page, full, questions):
    knowledge = kb.open(full.root)
    pairs = zip(questions, page.evaluate(ASK_ALL, questions), strict=True)
    return [question for question, there in pairs if outline(knowledge.ask(question)) != there]


@pytest.mark.parametrize("name", ["starter", "booth", "rules"])
def test_both_scorers_give_the_same_reply(scorer_page, full, data, name):
    lines = (data.parent / f"questions/{name}.jsonl").read_text("utf-8").splitlines()
    questions = [json.loads(line)["question"] for line in lines]
    different = disagreements(scorer_page, full, questions)
    # Rounding may order two all but equal scores differently.
    assert len(different) <= 0.02 * len(questions), different


def test_both_scorers_agree_on_odd_input(scorer_page, full):
    questions = [
        *("", "?", "702.19", "rule 502.45", "aube:502.45g", "blink-aura", "Changenuage", "Jace"),
        *(
            "constructor __proto__ toString",
            "[[Fear]] and [[Ætherize]]",
            "龍 🐉",
            "see 704.5aa",
            "425.3",
        ),
    ]
    assert disagreements(scorer_page, full, questions) == []
