from pathlib import Path

import pytest

from kb.files.yaml_tree import parse_yaml
from tests import miniature

CONFLICT = "<<<<<<< HEAD\ntitle: Ours\n=======\ntitle: Theirs\n>>>>>>> theirs\n"


@pytest.mark.parametrize(
    ("line", "severity"),
    [
        ("verdict: Player #2 wins.", "error"),
        ("verdict: Player # 2 wins.", "error"),
        ("verdict: Jo loses. #2 wins.", "error"),
        ("source: #rules-channel", "error"),
        ("notes:\n  - See the thread in #judges", "error"),
        ("verdict: !important It flies.", "error"),
        ("verdict: Count the # of lands.", "warning"),
        ("url: https://example.org/ #top", "warning"),
        ("verdict: It flies. # checked", None),
        ("verdict: It flies  # checked", None),
        ('verdict: "Player #2 wins." #checked', None),
        ("verdict: >-\n  Player #2 wins.", None),
        ("verdict: Player#2 wins.", None),
        ("date: 2020-01-02 # of the meeting", None),
        ("date: !!str 2020-01-02", None),
    ],
)
def test_text_that_yaml_drops_is_reported_with_its_line(line, severity):
    losses = parse_yaml(f"id: é😀\n{line}\n", Path("a.yaml")).losses
    found = [("warning" if loss.warning else "error", loss.place.line) for loss in losses]
    assert found == ([(severity, 2 + line.count("\n"))] if severity else [])


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("kb.yaml", "format: 1\ntitle: Club #1\n"),
        ("rulings/a.yaml", "rulings: []\ntitle: Club #1\n"),
        ("pins.yaml", "pins:\n  - id: faq #1\n"),
        ("lexicon/a.yaml", "words:\n  premier: number #1\n"),
    ],
)
def test_check_reports_a_cut_value_in_any_file(empty, name, text):
    empty.write(name, text)
    report = empty("check", status=None).output.splitlines()
    assert [line for line in report if f"{name}:2: " in line and "cut at “#1”" in line]


@pytest.mark.parametrize("name", ["kb.yaml", "rulings/a.yaml", "pins.yaml", "lexicon/a.yaml"])
def test_a_merge_conflict_is_named(empty, name):
    empty.write(name, f"# Ours\n{CONFLICT}")
    assert f"{name}:2: an unresolved merge conflict" in empty("check", status=None).output


def test_a_reply_says_that_entries_are_missing(empty):
    empty.write("rulings/beasts.yaml", miniature.topic())
    path = empty.write("rulings/a.yaml", CONFLICT)

    def notices():
        return empty.json("ask", "Un bœuf arrête-t-il un héron ?", status=None)[0]["notices"]

    assert notices()[-1].startswith("Des entrées manquent")
    path.unlink()
    assert "manquent" not in " ".join(notices())


def test_null_is_no_value_unless_it_is_quoted():
    assert parse_yaml("{a: null, b: ~, c: 'null'}", Path()) == {"a": "", "b": "", "c": "null"}
