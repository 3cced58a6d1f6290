"""What `kb add` and the spreadsheet import warn of, and save all the same."""

import pytest

from kb.model.rulings import RulingWording
from kb.store.base import Base
from tests import miniature

# In 2010, 702.2 was Swimming and Flying was 702.3.
OLD_BODY = miniature.BODY.replace("702.2", "702.3").replace(
    "702.3. Flying", "702.2. Swimming\n\n702.2a A swimmer crosses ponds.\n\n702.3. Flying"
)


@pytest.fixture(params=["add", "sheet"])
def write(request, tiny):
    """Gives the warnings, and the citation as it is shown."""

    def write(cite="702.2a", date="2021-03-01", verdict="Herons fly."):
        if request.param == "add":
            options = ("--verdict", verdict, "--cite", cite, "--date", date)
            result = tiny("add", "--id", "new", "--question", "Do they fly?", *options)
        else:
            sheet = f"Id;Question;Answer;Rules;Date\nnew;Do they fly?;{verdict};{cite};{date}\n"
            result = tiny.load(sheet, name="club.csv")
        return result.stderr, tiny.json("show", "new")[0]["citations"][0]

    return write


@pytest.fixture
def two_editions(tiny):
    tiny.load(miniature.rulebook("January 2, 2010", OLD_BODY))


def test_an_old_bare_number_is_read_in_its_edition_and_followed(write, two_editions):
    warnings, cited = write("702.3a", "2015-03-01")
    assert (cited["recorded"], cited["id"]) == ("cr@2010-01-02:702.3a", "cr:702.2a")
    assert "702.3a was read in the edition of 2010-01-02 (Flying)" in warnings


def test_an_old_number_is_not_taken_for_the_rule_that_has_it_today(write, two_editions):
    assert write("702.2a", "2015-03-01")[1]["heading"] == "Swimming"


@pytest.mark.parametrize(("cite", "date"), [("702.2a", "2005-03-01"), ("702.2b", "2015-03-01")])
def test_with_no_rule_of_that_time_a_warning_gives_the_heading(write, two_editions, cite, date):
    warnings, cited = write(cite, date)
    assert cited["recorded"] == f"cr@2020-01-02:{cite}"
    assert f"{cite} was taken for the rule of 2020-01-02 (Flying)" in warnings


@pytest.mark.parametrize(
    ("cite", "date", "recorded"),
    [
        ("cr:702.2a", "2015-03-01", "cr@2020-01-02:702.2a"),
        ("702.2a", "2020-01-02", "cr@2020-01-02:702.2a"),
        ("100.1", "2015-03-01", "cr@2010-01-02:100.1"),
    ],
)
def test_a_number_with_one_reading_gets_no_warning(write, two_editions, cite, date, recorded):
    warnings, cited = write(cite, date)
    assert cited["recorded"] == recorded
    assert "warning" not in warnings


def test_an_old_sheet_and_its_export_import_again_unchanged(tiny, two_editions, tmp_path):
    sheet = "Question;Answer;Rules;Date\nDo they fly?;Yes.;702.3a;01/03/2015\n"
    assert "row 2: warning" in tiny.load(sheet, name="club.csv").stderr
    before = Base(tiny.root).topics
    assert "1 unchanged" in tiny.load(sheet, name="club.csv").stdout
    tiny("export", "--out", tmp_path / "out.csv")
    again = tiny("import", tmp_path / "out.csv")
    assert "2 unchanged" in again.stdout
    assert "warning" not in again.stderr
    assert Base(tiny.root).topics == before


def test_the_prompts_read_an_old_number_and_warn_before_saving(tiny, two_editions):
    typed = "Do they fly?\nYes.\n\n\n702.3a\n-\n\nTester\n\n\nnew\ny\n"
    warnings = tiny("add", "--date", "2015-03-01", input=typed).stderr
    assert "(Flying)" in warnings and "make it stand alone" in warnings
    assert tiny.json("show", "new")[0]["cites"] == ["cr:702.2a"]


def test_a_yes_or_no_verdict_is_saved_with_advice(write):
    assert "make it stand alone" in write(verdict="Yes, they do.")[0]


@pytest.mark.parametrize(
    "verdict", ["Yes it does", "No.", "no", "No it can’t", "OUI", "Non : rien"]
)
def test_yes_and_no_are_recognised(verdict):
    assert RulingWording("Why?", verdict).is_yes_or_no


@pytest.mark.parametrize("verdict", ["No player draws.", "Nothing.", "Non-Auras stay.", "No item"])
def test_a_verdict_that_only_starts_alike_stands_alone(verdict):
    assert not RulingWording("Why?", verdict).is_yes_or_no
