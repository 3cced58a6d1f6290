"""What a sheet must never turn into something else."""

import csv
import datetime
import io
from dataclasses import fields

import openpyxl
import pytest

from kb.curate.sheets.rows import row_of
from kb.model import limits
from kb.model.rulings import Ruling
from kb.store.base import Base
from tests import miniature

LONG = "When a heron and an ox meet on the bridge at night, "
FEBRUARY_2 = datetime.datetime(2026, 2, 2)


def load(kb, *rows, options=(), status=0):
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return kb.load(text.getvalue(), *options, name="club.csv", status=status)


def load_workbook(kb, rows, formats=None, merges=(), status=0):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    for cell, pattern in (formats or {}).items():
        book.active[cell].number_format = pattern
    for cells in merges:
        book.active.merge_cells(cells)
    book.save(saved := io.BytesIO())
    return kb.load(saved.getvalue(), name="club.xlsx", status=status)


def added(kb):
    return list(Base(kb.root).topics["club"].rulings)


def edit_export(kb, column, edit, status=0):
    """Imports the ruling `nap` back, with one cell edited."""
    load(kb, ["id", "q", "a", "rules", "cards"], ["nap", "Nap?", "Do.", "702.2a", "Paper Heron"])
    (before,) = added(kb)
    row = row_of(before, {})
    row[column] = edit(row[column])
    return load(kb, row, row.values(), options=["--replace"], status=status)


def fresh(kb, column, cell):
    """What these rules or cards are when typed in a new row."""
    load(kb, ["id", "topic", "q", "a", column], ["typed", "other", "Why?", "So.", cell])
    return getattr(Base(kb.root).rulings["typed"], column)


@pytest.mark.parametrize(
    ("column", "edit", "expected"),
    [
        ("cites", lambda cell: f"{cell}, 702.2b", "702.2a, 702.2b"),
        ("cites", lambda cell: f"{cell} | 702.2b | 700.1a", "702.2a, 702.2b, 700.1a"),
        ("cites", lambda cell: f"{cell}\n  702.2b", "702.2a, 702.2b"),
        ("cites", lambda cell: f"700.1a, {cell}", "700.1a, 702.2a"),
        ("cites", lambda cell: cell.replace("Flying", "Flying, 700.1a"), "702.2a, 700.1a"),
        ("cites", lambda cell: cell.replace("702.2a", "700.1a"), "700.1a"),
        ("cites", lambda _: "702.2a | 702.2b | 700.1a", "702.2a, 702.2b, 700.1a"),
        ("cites", lambda _: "702.2b | 700.1a", "702.2b, 700.1a"),
        ("cites", lambda _: "702,2b; 100,2", "702.2b, 100.2"),
        ("cites", lambda _: "700,702", "700; 702"),
        ("cards", lambda cell: f"{cell}; Mossback Ox", "Paper Heron; Mossback Ox"),
        ("cards", lambda cell: f"Bœuf moussu, {cell}", "Mossback Ox; Paper Heron"),
        ("cards", lambda c: c.replace("papier", "papier, Mossback Ox"), "Paper Heron; Mossback Ox"),
        ("cards", lambda cell: cell.replace("Paper Heron", "Mossback Ox"), "Mossback Ox"),
        ("cards", lambda _: "Mossback Ox | Paper Heron", "Mossback Ox; Paper Heron"),
        ("cards", lambda _: "Mossback Ox | Bœuf moussu | Paper Heron", "Mossback Ox; Paper Heron"),
    ],
)
def test_an_edited_export_cell_means_what_it_shows(tiny, column, edit, expected):
    edit_export(tiny, column, edit)
    stored = getattr(added(tiny)[0], column)
    assert stored == fresh(tiny, column, expected)
    assert all(len(item.fingerprint) == 10 for item in stored)


@pytest.mark.parametrize(
    ("column", "edit", "cause"),
    [
        ("cites", lambda cell: f"{cell}, 702.99", "no rule cr:702.99"),
        ("cites", lambda cell: cell.replace("702.2a", "702.99"), "702.99"),
        ("cites", lambda cell: cell[:-2], "is not a rule number"),
        ("cards", lambda cell: f"{cell}; Murdr", "unknown card 'Murdr'"),
        ("cards", lambda cell: cell[:-2], "damaged fingerprint"),
    ],
)
def test_what_is_added_to_an_export_cell_is_checked(tiny, column, edit, cause):
    assert cause in edit_export(tiny, column, edit, status=2).stderr


def test_a_stale_citation_stays_stale_when_another_is_added(tiny):
    stale = {"rule": "cr@2020-01-02:702.2a", "heading": "Flying", "fingerprint": "0123456789"}
    tiny.write("rulings/club.yaml", miniature.topic(miniature.ruling("nap", cites=[stale])))
    row = row_of(added(tiny)[0], {})
    row["cites"] += ", 702.2b"
    load(tiny, row, row.values(), options=["--replace"])
    assert added(tiny)[0].cites[0].fingerprint == "0123456789"


def test_check_finds_a_rule_that_was_stored_in_a_fingerprint(empty):
    damaged = {"rule": "cr:702.2a", "fingerprint": "0123456789, 702.2b"}
    empty.write("rulings/club.yaml", miniature.topic(miniature.ruling(cites=[damaged])))
    assert "'0123456789, 702.2b' is not a fingerprint" in empty("check").output


def test_an_export_has_a_column_for_every_field():
    columns = " ".join(row_of(Ruling("", "", {}, {}, "", "", ""), {}))
    assert [field.name for field in fields(Ruling) if field.name not in columns] == [
        "wordings",
        "place",
    ]


@pytest.mark.parametrize(
    "questions",
    [
        (f"{LONG}is power < 2?", f"{LONG}is power > 2?"),
        (f"{LONG}does rule 702.2a apply?", f"{LONG}does rule 702.2b apply?"),
        (f"{LONG}does Paper Heron win?", f"{LONG}does Mossback Ox win?"),
        ("Летает?", "Плавает?"),
    ],
)
@pytest.mark.parametrize("is_one_sheet", [True, False])
def test_two_questions_are_two_rulings(empty, questions, is_one_sheet):
    rows = [[question, f"Answer {number}."] for number, question in enumerate(questions)]
    for sheet in [rows] if is_one_sheet else [rows[:1], rows[1:]]:
        load(empty, ["q", "a"], *sheet, options=["--replace"])
    assert [[r.wording().question, r.wording().verdict] for r in added(empty)] == rows
    assert "2 unchanged" in load(empty, ["q", "a"], *reversed(rows)).stdout


def test_a_question_keeps_the_id_that_the_first_release_gave_it(empty):
    load(empty, ["q", "a"], [f"{LONG}is power < 2?", "It is."])
    assert added(empty)[0].id == "when-a-heron-and-an-ox-meet-on-the-31a4"
    retyped = load(empty, ["q", "a"], [f"{LONG}is POWER <2 ?", "It is."], options=["--replace"])
    assert "0 rulings added, 1 replaced" in retyped.stdout


def test_replace_is_not_advised_over_another_question(empty):
    load(empty, ["id", "q", "a"], ["1", "Do oxen nap?", "They do."])
    refusal = load(empty, ["id", "q", "a"], ["1", "Do herons swim?", "Never."], status=2).stderr
    assert "already the id of “Do oxen nap?”; give this row another id" in refusal


def test_a_ruling_reworded_since_is_not_replaced_on_a_guess(empty):
    load(empty, ["q", "a"], ["Do oxen nap?", "They do."])
    path = empty.root / "rulings/club.yaml"
    path.write_text(path.read_text().replace("Do oxen nap?", "Do oxen doze?"))
    again = load(empty, ["q", "a"], ["Do oxen nap?", "They do."], options=["--replace"], status=2)
    assert "add an id column" in again.stderr


@pytest.mark.parametrize(
    ("value", "pattern", "shown"),
    [
        (FEBRUARY_2, "m/d", "2/2"),
        (datetime.datetime(2026, 4, 3), "d/m;@", "3/4"),
        (0.5, "0%", "50%"),
        (702.1, "0.00", "702.10"),
        (7, "General", "7"),
        (True, "General", "TRUE"),
    ],
)
def test_a_workbook_cell_is_read_as_it_is_shown(empty, value, pattern, shown):
    load_workbook(empty, [["q", "a"], ["How big?", value]], {"B2": pattern})
    assert added(empty)[0].wording().verdict == shown


@pytest.mark.parametrize(
    ("value", "pattern", "cause"),
    [
        (FEBRUARY_2, "d-mmm", "was turned into a date"),
        (FEBRUARY_2, "mm-dd-yy", "was turned into a date"),
        (datetime.time(2, 1), "h:mm", "was turned into a date"),
        ("02-févr", "General", "was turned into a date"),
        (0.5, "# ?/?", "was turned into a formatted number"),
        ("#N/A", "General", "holds #N/A"),
        ("=A2&A1", "General", "holds a formula with no saved result"),
    ],
)
def test_a_cell_that_the_spreadsheet_has_altered_is_named(empty, value, pattern, cause):
    refusal = load_workbook(empty, [["q", "a"], ["How big?", value]], {"B2": pattern}, status=2)
    assert f"cell B2 ('a') {cause}" in refusal.stderr


def test_dates_stay_dates_where_they_belong(empty):
    rows = [["q", "a", "date", "Seen"], ["Nap?", "Do.", FEBRUARY_2, FEBRUARY_2]]
    load_workbook(empty, rows, {"C2": "m/d"})
    assert (added(empty)[0].date, added(empty)[0].notes) == ("2026-02-02", ("Seen: 2026-02-02",))


def test_a_merged_cell_holds_for_each_of_its_rows(empty):
    rows = [["q", "a", "why", "authority"], ["One?", "A.", None, "fan"], ["Two?", "B."], []]
    load_workbook(empty, [*rows, ["Three?", "C."]], merges=["D2:D4", "B2:C2"])
    assert [(r.authority, r.wording().explanation) for r in added(empty)] == [
        ("fan", ""),
        ("fan", ""),
        ("community", ""),
    ]


def test_a_row_that_the_base_could_not_read_back_is_refused(empty):
    refusal = load(empty, ["q_en", "a_en", "author"], ["Nap?", "Do.", "model"], status=2).stderr
    assert "row 2: nap-" in refusal
    assert "no 'fr' translation" in refusal


def test_a_row_does_not_overwrite_a_faulty_ruling(empty):
    empty.write("rulings/club.yaml", miniature.topic(miniature.ruling("nap", authority="ours")))
    assert "but faulty" in load(empty, ["id", "q", "a"], ["nap", "Nap?", "Do."], status=2).stderr


def test_a_large_topic_goes_on_in_further_files(empty, monkeypatch):
    monkeypatch.setattr(limits, "TOPIC_FILE_BYTES", 1000)
    rows = [[f"Question {number}?", "Answer."] for number in range(12)]
    load(empty, ["q", "a"], *rows[:8])
    load(empty, ["q", "a"], *rows)
    assert [ruling.wording().question for ruling in added(empty)] == [row[0] for row in rows]
    assert len(Base(empty.root).topic_files) > 1
    assert list(Base(empty.root).topics) == ["club"]


def test_a_file_that_could_not_be_read_back_for_its_size_is_named(empty, monkeypatch):
    monkeypatch.setattr(limits, "TEXT_FILE_BYTES", 150)
    assert "would be over the limit" in load(empty, ["q", "a"], ["Nap?", "Do."], status=2).stderr
    assert not (empty.root / "rulings").exists()


def test_a_sheet_over_the_limit_is_refused_at_once(empty):
    with (path := empty.write("../club.csv", "q,a\n")).open("r+b") as file:
        file.truncate(limits.UNPACKED_SHEET_BYTES + 1)
    assert "over the limit of 64 MB" in empty("import", path, status=2).stderr


@pytest.mark.parametrize(("topic", "options"), [("", ["--set", "con"]), ("NUL", [])])
def test_a_name_that_windows_reserves_is_refused(empty, topic, options):
    refusal = load(empty, ["q", "a", "topic"], ["Nap?", "Do.", topic], options=options, status=2)
    assert "Windows allows no file called" in refusal.stderr
