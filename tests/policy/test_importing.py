"""The three documents, from PDFs and from text."""

import re

import pytest

from tests import miniature_policy as policy
from tests.miniature_policy import GUIDE, LONG, ipg, jar, mtr, pdf

SHAPES = {
    "text": lambda text: text,
    "pdf": pdf,
    "pdf that only forbids editing": lambda text: pdf(text, password=""),
    "windows text": lambda text: text.replace("\n", " \r\n").encode("utf-16"),
    "number on its own line": lambda text: re.sub(r"(?m)^(\d\.\d\.) (?!.*\.{4})", r"\1\n\n", text),
}


def entries(kb, name):
    return {entry["id"].partition(":")[2]: entry for entry in kb.json("list", name, "--headings")}


def paragraphs(entry):
    return entry["text"].split("\n")[1:]


@pytest.mark.parametrize("shape", SHAPES.values(), ids=SHAPES)
def test_an_infraction_has_its_penalty_and_its_parts(empty, shape):
    assert empty.load(shape(ipg())).stdout == "ipg@2020-03-04: 8 sections, 2 with a penalty\n"
    found = entries(empty, "ipg")
    penalties = {number: entry["penalty"] for number, entry in found.items() if "penalty" in entry}
    assert penalties == {"2.1": "warning", "2.2": "game-loss"}
    assert found["2.1"]["text"] == "Table Error — Game Rule Violation"
    assert {n[4:]: paragraphs(entry) for n, entry in found.items() if n.startswith("2.1-")} == {
        "definition": [LONG],
        "examples": ["A. An elbow meets a teapot.", "B. A sleeve drags a saucer."],
        "philosophy": ["Tea is part of the game."],
        "remedy": ["Dry the cards, then go back (see section 1.2)."],
        "upgrade": ["If the tea was aimed, the penalty is a Game Loss."],
        "downgrade": ["If the cup was empty, there is no penalty."],
    }
    assert found["1.1"]["text"] == "Kinds of Penalty\nWarning\nA frown that is written down."
    assert paragraphs(found["B"]) == ["2.1: Saucers count too."]


@pytest.mark.parametrize("has_reference", [True, False])
def test_a_penalty_box_that_floats_is_given_to_its_own_infraction(empty, has_reference):
    body = GUIDE.replace("Violation Warning\nDef", "Violation\nDef")
    body = body.replace("Candle Game Loss\nDef", "Candle\nDef")
    body = body.replace("Trim the", "Penalty\nWarning*\nPenalty\nGame Loss\nTrim the")
    empty.load(ipg(body=body if has_reference else body.partition("APPENDIX A")[0]))
    found = entries(empty, "ipg")
    assert [found[number]["penalty"] for number in ("2.1", "2.2")] == ["warning", "game-loss"]
    assert paragraphs(found["2.2-remedy"]) == ["Trim the wick."]


def test_lists_and_changes_are_not_headings_and_tables_keep_their_cells(empty):
    # The contents no longer give the title of the last appendix.
    empty.load(pdf(mtr().replace("C—Biscuits .", "C—Cakes .")))
    found = entries(empty, "mtr")
    assert list(found) == ["1", "1.1", "1.2", "2", "2.1", "A", "B", "C"]
    assert paragraphs(found["1.1"])[1:] == ["1. The elder sits.", "2. The younger sits"]
    assert paragraphs(found["B"]) == [
        "Players | Swiss Rounds | Playoff",
        "5-8 | 3 Single-Elimination Rounds | None (Go home)",
        "9-16 | 5 | Top 4",
    ]


def test_the_jar_is_numbered_in_order(empty):
    empty.load(pdf(jar()))
    assert {number: entry["title"] for number, entry in entries(empty, "jar").items()} == {
        "1": "Introduction",
        "2": "Common Issues",
        "2.1": "A player drops the candle",
        "2.2": "A player hums",
        "3": "Serious Problems",
    }


REFUSED = {
    "digital play": lambda: pdf(ipg().replace("MAGIC INF", "MAGIC DIGITAL INF")),
    "not the IPG": lambda: ipg().replace("MAGIC INF", "MAGIC DIGITAL INF"),
    "scanned": lambda: pdf("\f"),
    "encrypted": lambda: pdf(ipg(), password="secret"),
    "PDF is truncated": lambda: pdf(ipg())[:-400],
    "damaged": lambda: b"%PDF-1.7\nnothing\n%%EOF",
    "is not Wizards'": lambda: pdf("A recipe for soup\nEffective May 1, 2020"),
    "limit of 200 pages": lambda: pdf(ipg() + "\f" * 200),
    "limit of 20 MB": lambda: b"%PDF" + bytes(21 << 20),
    "lacks section 2.2": lambda: ipg().partition("Philosophy")[0],
    "lacks section A": lambda: pdf(mtr().partition("• Hoods")[0]),
    "stops before its end": lambda: jar().partition("A player hums")[0],
    "no effective date": lambda: ipg(date="soon"),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_wrong_file_is_refused_with_its_cause(empty, cause):
    before = empty.files()
    assert cause in empty.load(REFUSED[cause](), status=2).stderr
    assert empty.files() == before


def test_another_text_of_the_same_date_needs_replace(empty):
    empty.load(ipg())
    assert "nothing changed" in empty.load(pdf(ipg())).stdout
    other = ipg(body=GUIDE.replace("wick", "beard"))
    assert "--replace" in empty.load(other, status=2).stderr
    empty.load(other, "--replace")
    assert "beard" in empty("show", "ipg:2.2").stdout


def test_only_wizards_documents_go_to_their_sets(empty):
    assert "official set 'ipg'" in empty.load(ipg(), "--set", "mine", status=2).stderr
    post = "1.1 Tea is free.\n\n1.2 Cake is not.\n\n1.3 Hats stay on.\n"
    assert "name another set" in empty.load(post, "--set", "mtr", status=2).stderr
    empty.load(f"Infraction Procedure Guide\n\n{post}", "--set", "club")
    assert [entry["authority"] for entry in empty.json("list")] == ["fan"]


def test_an_existing_base_comes_to_ignore_the_text(empty):
    ignored = empty.write(".gitignore", "/rules/cr/\nmine")
    policy.load_all(empty)
    assert {"mine", "/rules/ipg/", "/rules/mtr/", "/rules/jar/"} <= {*ignored.read_text().split()}
