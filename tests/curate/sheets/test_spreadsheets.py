import csv
import datetime
import io

import openpyxl
import pytest

from kb.model import limits
from kb.store.base import Base
from tests import miniature

SHEET = """\
Rulings du club;;;;;
;;;;;
QUESTION;réponse;Règles;Cartes;Date;Table
Le bœuf vole-t-il ?;"Non ; il marche.";702.2a, 700.1b;Bœuf moussu, Paper Heron;03/04/2024;12
;;;;;
Does the heron swim?;'+1 if it rains.;;;4 mai 2024;
"""
EVERY_FIELD = miniature.ruling(
    "every-field",
    en={
        "question": "=SUM(A1)?",
        "verdict": '+1/+1; "yes", {T}',
        "explanation": "- One.\n\n  Two.",
        "example": "'@home",
        "phrasings": ["-1 or not", "a | b"],
    },
    concepts=["flying", "haste|cost"],
    twins=["heron-over-ox"],
    cards=[{"name": "Ox, the Slow", "fr": "Bœuf", "fingerprint": "0123456789"}],
    cites=[{"rule": "cr@2020-01-02:702.10", "heading": "Flying", "fingerprint": "12e4567890"}],
    history=[{"date": "2015-01-01", "fr": "Oui."}, {"date": "2016-01-01", "en": "No | never."}],
    notes=["First\n\nparagraphs", "@second"],
    source={"en": "Club", "fr": "Cercle"},
    reviewed={"by": "a club judge", "date": "2021-02-03"},
    superseded_by="heron-over-ox",
    draft=True,
)


def load(kb, text, *options, status=0):
    return kb.load(text, *options, name="club.csv", status=status)


def rulings(kb):
    return list(Base(kb.root).rulings.values())


def workbook(*rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.create_sheet("Scores").append(["Zoé", 3])
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


@pytest.mark.parametrize(
    ("delimiter", "encoding"), [(";", "cp1252"), (",", "utf-8-sig"), ("\t", "utf-16")]
)
def test_a_sheet_imports_as_people_save_it(tiny, delimiter, encoding):
    saved = io.StringIO()
    csv.writer(saved, delimiter=delimiter).writerows(csv.reader(SHEET.split("\n"), delimiter=";"))
    result = load(tiny, saved.getvalue().encode(encoding))
    assert result.stdout == "club.csv: 2 rulings added, 0 replaced, 0 unchanged\n"
    _, ox, heron = rulings(tiny)
    assert (ox.topic, ox.date, ox.authority) == ("club", "2024-04-03", "community")
    assert (ox.wordings["fr"].verdict, ox.notes) == ("Non ; il marche.", ("Table: 12",))
    assert [card.name for card in ox.cards] == ["Mossback Ox", "Paper Heron"]
    assert [str(c.rule) for c in ox.cites] == ["cr@2020-01-02:702.2a", "cr@2020-01-02:700.1b"]
    assert all(citation.fingerprint for citation in ox.cites)
    assert (heron.wordings["en"].verdict, heron.date) == ("+1 if it rains.", "2024-05-04")
    assert "0 rulings added, 0 replaced, 2 unchanged" in load(tiny, SHEET).stdout


def test_columns_may_name_their_language(empty):
    load(empty, "Question,Réponse,Question (EN),English answer\nVol ?,Oui.,Fly?,Yes.\n")
    verdicts = {lang: wording.verdict for lang, wording in rulings(empty)[0].wordings.items()}
    assert verdicts == {"en": "Yes.", "fr": "Oui."}


def test_every_problem_is_reported_by_row_and_nothing_is_imported(tiny):
    before = tiny.files()
    rows = [
        "Question,Answer,Rules,Cards,Date,Authority",
        'Fine?,"Yes,\nfine."',
        "No answer?,",
        "Rule?,Yes.,999.9",
        "Card?,Yes.,,Paper Herron",
        "Date?,Yes.,,,04/25/2024",
        "Whose?,Yes.,,,,gospel",
        "Fine?,Again.",
        "Spilt?,Yes.,,,,,over",
        "Broken?,#NAME?",
    ]
    problems = load(tiny, "\n".join(rows), status=2).stderr.split("imported\n")[1].splitlines()
    causes = ["no answer", "no rule", "'Paper Heron'", "not a date", "gospel", "as row 2"]
    for row, (problem, cause) in enumerate(
        zip(problems, [*causes, "no column", "#NAME?"], strict=True), 3
    ):
        assert f"club.csv:{row}: row {row}: " in problem
        assert cause in problem
    assert tiny.files() == before


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Name,Score\nZoé,3\n", "no row names the columns"),
        ("Question,Answer\n", "no row under the header"),
        ('Question,Answer\nWhy?,"Because\nHow?,So.\n', "row 2: a quote"),
    ],
)
def test_a_sheet_that_cannot_be_read_is_refused(empty, text, cause):
    assert cause in load(empty, text, status=2).stderr


def test_a_workbook_imports_with_its_dates_and_numbers(tiny):
    row = ["Qui abandonne ?", "=pas de cartes", 100.2, datetime.datetime(2024, 4, 3)]
    data = workbook(["Club"], [], ["Question", "Réponse", "Règle", "Date"], row)
    assert "'Scores' has no header" in tiny.load(data, name="club.xlsx").stderr
    ruling = rulings(tiny)[1]
    assert (ruling.wording().verdict, ruling.date) == ("=pas de cartes", "2024-04-03")
    assert ruling.cites[0].rule.number == "100.2"
    assert "truncated" in tiny.load(data[:-99], name="club.xlsx", status=2).stderr


def test_a_number_that_may_have_lost_its_zero_is_refused(empty):
    empty.load(miniature.rulebook(body=f"{miniature.BODY}\n702.10. Beasts nap.\n"))
    data = workbook(["Question", "Answer", "Rule"], ["Nap?", "Yes.", 702.10])
    assert "702.1 or 702.10" in empty.load(data, name="club.xlsx", status=2).stderr


@pytest.mark.parametrize("limit", ["UNPACKED_SHEET_BYTES", "SHEET_CELLS"])
def test_a_workbook_over_a_limit_is_refused(empty, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 2)
    data = workbook(["Question", "Answer"], ["Nap?", "Yes."])
    assert "split it" in empty.load(data, name="club.xlsx", status=2).stderr


@pytest.mark.parametrize("options", [[], ["--semicolons"]])
def test_an_export_is_formula_safe_and_imports_back_with_every_field(empty, tmp_path, options):
    path = empty.write("rulings/beasts.yaml", miniature.topic(miniature.ruling(), EVERY_FIELD))
    topics, out = Base(empty.root).topics, tmp_path / "out.csv"
    empty("export", "beasts", "--out", out, *options)
    with out.open(encoding="utf-8-sig", newline="") as file:
        cells = [
            cell for row in csv.reader(file, delimiter=";" if options else ",") for cell in row
        ]
    assert "'=SUM(A1)?" in cells
    assert not [cell for cell in cells if cell.startswith(tuple("=+-@"))]
    assert "2 unchanged" in empty("import", out).stdout
    path.unlink()
    empty("import", out)
    assert Base(empty.root).topics == topics


def test_an_edited_row_needs_replace_and_loses_its_sign_off(empty):
    path = empty.write("rulings/beasts.yaml", f"# Ours\n{miniature.topic(EVERY_FIELD)}")
    sheet = "id,question_en,verdict_en\nevery-field,Why?,Because.\n"
    assert "--replace" in load(empty, sheet, status=2).stderr
    assert "needs a new review" in load(empty, sheet, "--replace").stderr
    (ruling,) = rulings(empty)
    assert (ruling.wording().verdict, ruling.reviewed) == ("Because.", None)
    assert ruling.notes == tuple(EVERY_FIELD["notes"])
    assert path.read_text().startswith("# Ours\n")


def test_export_names_a_wrong_topic_or_file(tiny, tmp_path):
    assert "'beasts'" in tiny("export", "beast", "--out", tmp_path / "a.csv", status=1).stderr
    assert ".csv" in tiny("export", "--out", tmp_path / "a.xlsx", status=2).stderr


def test_a_replaced_ruling_keeps_what_no_column_holds(empty):
    ruling = miniature.ruling(about_cards=["Paper Heron"])
    empty.write("rulings/beasts.yaml", miniature.topic(ruling))
    load(empty, "id,question_en,verdict_en\nheron-over-ox,Can it?,It sails on.\n", "--replace")
    stored = Base(empty.root).rulings["heron-over-ox"]
    assert (stored.wording().verdict, stored.about_cards) == ("It sails on.", ("Paper Heron",))
