import pytest

from kb.files.yaml_writing import dump_yaml
from tests import miniature

BROKEN = """\
rulings:
  - id: heron
    en:
      question: Does it fly?
      verdict: Yes, by rules 702.2a and 702.77.
    concepts: [flyng]
    twins: [herron, heron, faulty]
    cards: [Paper Herron]
    cites:
      - rule: cr@2020-01-02:702.9
      - rule: house:1.1
    source: Club night
    date: 2020-01-02
    authority: community
    author: Tester
    colour: grey
  - id: faulty
    en: {question: Why?, verdict: Because.}
    fr: {question: Pourquoi ?, verdict: Parce que.}
    source: Club night
    date: 2020-01-02
    author: model
"""


def problems(kb, status=1):
    lines = kb("check", status=status).stdout.splitlines()
    return [line.removeprefix(f"{kb.root}/") for line in lines if line.startswith(str(kb.root))]


def fan_set(kb, text):
    kb.write("rules/club/set.yaml", "authority: fan\nlanguages: [en]\n")
    rules = [{"number": "900.1", "en": {"text": text, "notes": ["Once 900.7."]}}]
    kb.write("rules/club/900.yaml", dump_yaml({"rules": rules}))


def test_one_run_gives_every_problem_with_its_line_and_remedy(tiny):
    tiny.write("rulings/beasts.yaml", BROKEN)
    tiny.write("rulings/torn.yaml", "rulings: [\n")
    assert [line.removeprefix("rulings/") for line in problems(tiny)] == [
        "beasts.yaml:2: warning: heron has no 'fr' translation;"
        " add `fr:` with a question and a verdict",
        "beasts.yaml:5: heron refers to rule 702.77, which does not exist;"
        " correct the number, or move the remark to `notes`",
        "beasts.yaml:6: unknown concept 'flyng'; did you mean 'flying'?",
        "beasts.yaml:7: heron is its own twin; name another ruling",
        "beasts.yaml:7: unknown twin 'herron'; did you mean 'heron'?",
        "beasts.yaml:8: unknown card 'Paper Herron'; did you mean 'Paper Heron'?",
        "beasts.yaml:10: heron cites cr@2020-01-02:702.9, which does not exist;"
        " correct the number (`kb search` finds it)",
        "beasts.yaml:11: heron cites house:1.1, which does not exist;"
        " correct the set's name, or import 'house'",
        "beasts.yaml:16: unknown field 'colour'; use one of: id, en, fr, concepts, twins, cards,"
        " about_cards, cites, history, notes, source, date, authority, author, reviewed,"
        " superseded_by, draft, "
        "rel, penalty",
        "beasts.yaml:17: missing field 'authority'; write one of: official, community, fan",
        "torn.yaml:2: bad YAML: did not find expected node content;"
        " indent with spaces, and quote text that has ': ', '#' or '{'",
    ]


def test_what_is_not_imported_is_unchecked_and_no_error(empty):
    ruling = miniature.ruling(cites=["cr@2020-01-02:702.2a"], cards=["Paper Heron"])
    ruling["en"]["explanation"] = "See rule 702.77."
    empty.write("rulings/beasts.yaml", miniature.topic(ruling))
    (summary,) = empty.json("check")
    assert summary["citations"] == {"current": 0, "moved": 0, "stale": 0, "unchecked": 1, "dead": 0}


def test_warnings_alone_exit_zero(tiny):
    warning, summary = tiny.json("check")
    assert (warning["warning"], summary["errors"], summary["warnings"]) == (True, 0, 1)
    assert "no fingerprint" in warning["cause"]


def test_a_move_is_followed_and_a_change_needs_review(tiny):
    tiny("review", "heron-over-ox", "--confirm")
    moved = miniature.BODY.replace("702.2", "702.3")
    tiny.load(miniature.rulebook("March 4, 2021", moved))
    assert "0 current, 1 moved, 0 stale, 0 unchecked" in tiny("check").stdout
    tiny.load(miniature.rulebook("March 4, 2022", moved.replace("sails over", "sails under")))
    tiny.load(miniature.atomic_cards([miniature.card("Paper Heron", "Reach")]), name="new.json")
    assert [line.split(": ", 1)[1] for line in problems(tiny)] == [
        "heron-over-ox needs review: cr@2020-01-02:702.2a has changed (see cr:702.3a);"
        " run `kb review heron-over-ox`",
        "heron-over-ox needs review: the text of Paper Heron has changed;"
        " run `kb review heron-over-ox`",
    ]


def test_a_number_edited_under_its_fingerprint_is_an_error(tiny):
    tiny("review", "heron-over-ox", "--confirm")
    path = tiny.root / "rulings/beasts.yaml"
    path.write_text(path.read_text().replace("702.2a", "702.2b"))
    assert "cites cr@2020-01-02:702.2b with the fingerprint of 702.2a" in problems(tiny)[0]


def test_successors_must_exist_and_not_go_round(empty):
    links = {"a": "b", "b": "a", "c": "nowhere"}
    rulings = (miniature.ruling(name, superseded_by=to) for name, to in links.items())
    empty.write("rulings/beasts.yaml", miniature.topic(*rulings))
    assert [problem["cause"] for problem in empty.json("check", status=1)[:-1]] == [
        "a and b supersede each other",
        "b and a supersede each other",
        "unknown successor 'nowhere'",
    ]


@pytest.mark.parametrize(
    ("text", "dead"),
    [
        ("See 900.1, 702.2a and cr:700.1.", []),
        ("See 900.2 and 702.9.", ["702.9", "900.2"]),
        ("See club:702.2a.", ["702.2a"]),
    ],
)
def test_dead_references_are_errors_in_fan_rules_but_not_in_official_ones(empty, text, dead):
    empty.load(miniature.rulebook(body=miniature.BODY.replace("rule 700.1a.", "rule 700.8.")))
    fan_set(empty, text)
    found = empty.json("check", status=1 if dead else 0)[:-1]
    assert [p["cause"] for p in found] == [
        f"rule 900.1 refers to rule {number}, which does not exist" for number in dead
    ]


def test_old_editions_the_lexicon_pins_and_the_record_are_checked_too(tiny):
    tiny.load(miniature.rulebook("March 4, 2021"))
    tiny.write("rules/cr/2020-01-02/100.yaml", "rules:\n  - number: one\n")
    tiny.write("lexicon/ours.yaml", "concepts:\n  nap:\n    en: [nap]\n    implies: [zzzz]\n")
    tiny.write("pins.yaml", "pins: {\n")
    tiny.write("starter.yaml", "<<<<<<< ours\n")
    assert [line.split(": ")[0] for line in problems(tiny) if "warning" not in line] == [
        "lexicon/ours.yaml:4",
        "pins.yaml:2",
        "rules/cr/2020-01-02/100.yaml:2",
        "starter.yaml:1",
    ]


def test_a_new_ruling_cannot_quietly_take_over_an_expected_question(empty):
    question = "Can an ox stop a heron in the rain?"
    ruling = miniature.ruling()
    ruling["en"]["explanation"] = "An ox cannot stop a heron, in sun or rain."
    empty.write("rulings/beasts.yaml", miniature.topic(ruling))
    empty.write("questions.yaml", f"questions:\n- question: {question}\n  expect: heron-over-ox\n")
    assert problems(empty, status=0) == []
    empty("add", "--question", question, "--verdict", "Yes: it is wet.", "--id", "rain")
    assert "now gets rain instead of heron-over-ox" in problems(empty)[0]
    empty("review", "heron-over-ox", "--supersede", "rain")
    empty("check")
    empty.write(
        "questions.yaml",
        f"questions:\n- {{question: '{question}', status: none}}\n- {{question: a, expect: rainn}}"
        "\n- {question: b}\n- {question: c, expect: 'club:900.1'}",
    )
    assert [p["cause"].split(" instead")[-1] for p in empty.json("check", status=1)[:4]] == [
        " of 'none'",
        "the expected 'rainn' does not exist",
        "missing field 'expect'",
        "the question is not asked, because club is not in this base",
    ]


def test_a_fresh_base_passes(starter):
    (summary,) = starter.json("check")
    assert summary["questions"] >= 19
    assert summary["updates"] == 0


def test_the_full_base_passes_with_every_citation_current(full):
    (summary,) = full.json("check")
    assert summary["citations"]["current"] == sum(summary["citations"].values()) > 1000
