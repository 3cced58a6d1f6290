"""References, rulings, editions, posts, pins and pages, on the miniature documents."""

import pytest

from tests import miniature_policy as policy
from tests.miniature_policy import GUIDE, RULES, ipg, mtr

LINE = "Base penalty: Warning · Competitive and Professional REL"
HARSHER = GUIDE.replace("Violation Warning", "Violation Match Loss")


@pytest.fixture
def floor(empty):
    return policy.load_all(empty)


def test_a_section_goes_by_the_names_that_judges_use(floor):
    names = {
        "ipg:2.1": ["IPG 2.1", "ipg2.1", "IPG §2,1", "GRV", "grv", "Game Rule Violation"],
        "mtr:B": ["MTR B", "MTR Appendix B", "mtr:b"],
        "ipg:2.1-remedy": ["IPG 2.1-remedy"],
    }
    for reference, typed in names.items():
        assert {floor.json("show", name)[0]["id"] for name in typed} == {reference}
    assert "mtr:2.1" in floor("show", "2.1", status=1).stderr
    floor("show", "HCE", status=1)
    assert floor.json("search", "GRV")[0]["id"] == "ipg:2.1"
    assert floor.json("search", "GRV remedy")[0]["id"] == "ipg:2.1-remedy"


def test_a_lone_digit_is_still_a_chapter_of_the_rules(tiny):
    tiny.load(ipg())
    assert tiny.json("show", "1")[0]["id"] == "cr:1"


def test_the_documents_refer_to_each_other(floor):
    assert floor.json("show", "ipg:2.1-remedy")[0]["mentions"] == ["ipg:1.2"]
    (bell,) = floor.json("show", "mtr:1.2")
    assert (bell["mentions"], bell["mentioned_by"]) == (["mtr:B"], ["ipg:2.2-definition"])


def test_the_level_and_the_penalty_are_shown_everywhere(floor):
    for name in ("tea", "ipg:2.1", "ipg:2.1-remedy"):
        assert LINE in floor("show", name).stdout
        assert LINE in floor("post", name, "--format", "bbcode").stdout
    assert LINE in floor("list", "rulings").stdout
    assert LINE in floor("search", "spilt").stdout
    assert "Pénalité de base : Avertissement" in floor("show", "tea", "--lang", "fr").stdout
    assert "Regular REL" in floor("show", "jar:2.1").stdout


@pytest.mark.parametrize("keeps_old", [True, False])
@pytest.mark.parametrize(
    ("old", "new", "is_stale"),
    [("Dry the", "Iron the", True), ("saucer", "spoon", True), ("wick", "beard", False)],
)
def test_a_citation_covers_the_parts_of_its_section(floor, keeps_old, old, new, is_stale):
    floor.load(ipg("May 1, 2021", GUIDE.replace(old, new)))
    if not keeps_old:
        floor("remove", "ipg@2020-03-04")
    assert floor.json("show", "tea")[0]["needs_review"] == is_stale


@pytest.mark.parametrize("keeps_old", [True, False])
def test_the_penalty_shown_is_the_guides_until_the_ruling_is_corrected(floor, keeps_old):
    floor.load(ipg("May 1, 2021", HARSHER))
    if not keeps_old:
        floor("remove", "ipg@2020-03-04")
    (shown,) = floor.json("show", "tea")
    assert (shown["penalty"], shown["needs_review"]) == ("match-loss", True)
    assert "another penalty" in shown["notices"][0]
    assert "says warning, and ipg:2.1 gives match-loss" in floor("check", status=1).stdout
    assert "--penalty match-loss" in floor("review", "tea", "--confirm", status=2).stderr
    floor("add", "--edit", "tea", "--penalty", "match-loss")
    floor("review", "tea", "--confirm")
    assert not floor.json("show", "tea")[0]["needs_review"]


def test_without_the_documents_a_ruling_keeps_its_own_penalty(floor):
    floor("remove", "ipg")
    (shown,) = floor.json("show", "tea")
    assert (shown["policy_line"], shown["citations"][0]["state"]) == (LINE, "unchecked")
    floor("check")
    assert "kb sync" in floor("show", "IPG 2.1", status=1).stderr


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("rel: competitive", "rel: casual", "unknown rel 'casual'"),
        ("penalty: warning", "penalty: frown", "unknown penalty 'frown'"),
        ("rel: competitive", "rel: regular", "does not apply at Regular"),
        ("MTR 1.2", "MTR 1.9", "mtr:1.9, which does not exist"),
    ],
)
def test_check_reads_what_a_ruling_says_of_policy(floor, old, new, cause):
    path = floor.root / "rulings/local.yaml"
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    assert cause in floor("check", status=1).stdout


def test_sections_that_swap_their_numbers_are_followed(floor):
    seating, rest = RULES.removeprefix("1. Duels\n").split("1.2 The Bell\n")
    bell, rest = rest.split("\n", 1)
    swapped = f"1. Duels\n1.1 The Bell\n{bell}\n{seating.replace('1.1', '1.2')}{rest}"
    floor.load(mtr("May 1, 2021", swapped))
    (traced,) = floor.json("trace", "MTR 1.2", "--date", "2020-03-06")
    assert (traced["to"], traced["change"]) == (["mtr:1.1"], "moved")


def test_diff_and_pins_name_what_changed(floor):
    floor("pin", "add", "GRV", "--url", "https://forum.example/1", "--format", "bbcode")
    floor.load(ipg("May 1, 2021", HARSHER.replace("Dry the", "Iron the")))
    changes = floor.json("diff", "ipg@2020-03-04", "ipg")
    added = {
        change["to"][0].partition(":")[2]: [
            w["text"] for w in change["words"] if w["kind"] == "added"
        ]
        for change in changes
    }
    assert added == {"2.1": ["match-loss"], "2.1-remedy": ["Iron"], "A": ["Match Loss"]}
    assert "match-loss" in floor("pin", "check", status=1).stdout


def test_a_spreadsheet_keeps_the_level_and_the_penalty(floor):
    sheet = floor.root.parent / "out.csv"
    floor("export", "local", "--out", sheet)
    before = floor.json("show", "tea")
    (floor.root / "rulings/local.yaml").unlink()
    floor("import", sheet)
    assert floor.json("show", "tea") == before
    typed = "Id;Question;Réponse;Règles;REL;Pénalité\nlate;En retard;Taillez.;IPG 2.2, MTR 1.2;"
    floor.load(f"{typed}Compétitif;Perte de partie\n", name="club.csv")
    (shown,) = floor.json("show", "late")
    assert (shown["rel"], shown["penalty"]) == ("competitive", "game-loss")
    assert shown["cites"] == ["ipg:2.2", "mtr:1.2"]


def test_the_pages_link_references_and_draw_tables(floor):
    floor("build")

    def page(name):
        return (floor.root / f"site/public/en/{name}.html").read_text("utf-8")

    ruling = page("rulings/tea")
    assert LINE in ruling
    for reference, typed in (("ipg:2.1", "GRV"), ("mtr:1.2", "MTR 1.2"), ("ipg:2.2", "IPG 2.2")):
        assert f'data-rule="{reference}">{typed}</a>' in ruling
    assert 'data-rule="mtr:1.2">section 1.2</a> of the Magic' in page("rules/ipg/2")
    assert "<tr><td>9-16</td><td>5</td><td>Top 4</td></tr>" in page("rules/mtr/B")
    # Our summary is of another text, so the guide's own remedy is quoted.
    table = page("infractions")
    assert "Dry the cards" in table and "backup" not in table
    assert 'data-penalty="game-loss">Game Loss<' in table
