import subprocess
import sys

import pytest

from tests import miniature

RULE = "A wizard gives up."


def rule_text(kb):
    return kb.json("show", "700.1a")[0]["text"]


@pytest.mark.parametrize(
    ("date", "encoding"),
    [
        ("February 1, 2004", "mac_roman"),
        ("July 15, 2006", "cp437"),
        ("May 1, 2007", "cp437"),
        ("July 13, 2013", "cp437"),
        ("September 27, 2013", "cp437"),
        ("November 1, 2013", "cp437"),
        ("January 25, 2019", "cp437"),
        ("January 25, 2019", "utf-8"),
        ("January 25, 2019", "utf-16"),
    ],
)
def test_an_old_edition_is_read_as_published_or_as_saved_again(empty, date, encoding):
    text = miniature.rulebook(date).replace(RULE, "Æther gives up.")
    empty.load(text.encode(encoding, "replace"))
    assert rule_text(empty) == "Æther gives up."


def test_a_guess_is_said_and_the_option_overrules_it(empty):
    saved = miniature.rulebook("January 25, 2019").replace(RULE, "Dandân ’™").encode("cp1252")
    assert "read as cp437; if accents come out wrong" in empty.load(saved).stderr
    assert "read as" not in empty.load(saved, "--encoding", "Windows-1252", "--replace").stderr
    assert rule_text(empty) == "Dandân ’™"


def test_the_option_applies_to_card_data(empty):
    cards = miniature.atomic_cards().replace("\\u00e9", "é").encode("cp1252")
    empty.load(cards, "--encoding", "cp1252")
    assert empty.json("show", "card:Paper Heron")[0]["french_name"] == "Héron de papier"


@pytest.mark.parametrize(
    ("encoding", "cause"),
    [
        ("klingon", "not a text encoding"),
        ("hex", "not a text encoding"),
        ("utf-8", "in another encoding"),
    ],
)
def test_a_wrong_option_changes_nothing(empty, encoding, cause):
    before = empty.files()
    saved = miniature.rulebook().replace(RULE, "Dandân").encode("cp1252")
    assert cause in empty.load(saved, "--encoding", encoding, status=2).stderr
    assert empty.files() == before


def test_check_names_the_files_whose_encoding_is_a_guess(tiny):
    assert "read as" not in tiny("check", status=None).stderr
    path = tiny.root / "rulings/beasts.yaml"
    path.write_bytes(path.read_text("utf-8").encode("cp1252"))
    assert "beasts.yaml: read as cp1252; save it as UTF-8" in tiny("check", status=None).stderr


def test_a_question_on_a_fresh_index_imports_neither_chardet_nor_urllib3(starter):
    question = ["ask", "le renforcement cible-t-il une créature ?"]
    starter(*question, status=None)
    command = [sys.executable, "-X", "importtime", "-m", "kb", "--base", starter.root, *question]
    imported = subprocess.run(command, capture_output=True, encoding="utf-8").stderr
    assert "kb.cli.reply_layout" in imported
    assert "chardet" not in imported
    assert "urllib3" not in imported
