import pytest

from kb.files.yaml_tree import read_yaml
from tests.publish.pins.pinning import THREAD, is_quiet, next_edition, pin, stale


def test_a_base_with_no_pin_has_nothing_to_report(empty):
    assert is_quiet(empty)
    assert empty("pin", "list").stdout == ""


def test_a_pin_records_references_and_fingerprints_but_no_text(tiny):
    pin(tiny, "heron-over-ox", "700.1b", "Paper Heron", "glossary:Zeal", "--lang", "fr")
    (recorded,) = read_yaml(tiny.root / "pins.yaml")["pins"]
    assert (recorded["url"], recorded["format"], recorded["lang"]) == (THREAD, "reddit", "fr")
    assert recorded["refs"] == [
        *("heron-over-ox", "cr@2020-01-02:700.1b", "card:Paper Heron", "cr:glossary:Zeal")
    ]
    rules = [rule["rule"] for rule in recorded["rules"]]
    assert rules == ["cr@2020-01-02:700.1b", "cr@2020-01-02:702.2a"]
    text = (tiny.root / "pins.yaml").read_text()
    assert [word for word in ("sails", "burns", "Rain", "awake") if word in text] == []


def test_the_replacement_keeps_the_language_and_limit_of_its_pin(tiny):
    options = ("--lang", "fr", "--limit", 400)
    pin(tiny, "heron-over-ox", *options)
    next_edition(tiny, ("702.2", "702.3"))
    (posted,) = tiny.json("post", "heron-over-ox", "--format", "reddit", *options)
    assert len(posted["parts"]) > 1
    assert stale(tiny)["parts"] == posted["parts"]


def test_comments_outlive_adding_updating_and_removing(tiny):
    pin(tiny, "702.2a", "--id", "wings")
    text = (tiny.root / "pins.yaml").read_text().replace("reddit", "reddit  # the FAQ thread")
    path = tiny.write("pins.yaml", f"# Our stickies\n{text}")
    pin(tiny, "100.1", "--id", "basics")
    next_edition(tiny, ("702.2", "702.3"))
    tiny("pin", "update", "wings")
    tiny("pin", "remove", "basics")
    assert path.read_text().startswith("# Our stickies\n")
    assert "format: reddit  # the FAQ thread" in path.read_text()
    (listed,) = tiny.json("pin", "list")
    assert (listed["refs"], listed["state"]) == (["cr@2021-03-04:702.3a"], "current")
    tiny("pin", "remove", THREAD)
    assert is_quiet(tiny)


def test_one_answer_can_be_pinned_in_several_threads_but_once_in_each(tiny):
    pin(tiny, "heron-over-ox")
    pin(tiny, "heron-over-ox", url=f"{THREAD}3")
    assert "kb pin update heron-over-ox" in pin(tiny, "heron-over-ox", status=2).stderr
    assert [p["id"] for p in tiny.json("pin", "list")] == ["heron-over-ox", "heron-over-ox-2"]


def test_a_refused_command_changes_nothing(tiny):
    pin(tiny, "100.1", "--id", "one")
    pin(tiny, "100.2", "--id", "two")
    before = tiny.files()
    assert "nothing is called" in pin(tiny, "no-such-ruling", status=1).stderr
    assert "not a web address" in pin(tiny, "700.1", url="javascript:nap()", status=2).stderr
    assert "already a pin" in pin(tiny, "700.1", "--id", "one", status=2).stderr
    assert "cannot be an id" in pin(tiny, "700.1", "--id", "One Ox", status=2).stderr
    assert "choose among: one, two" in tiny("pin", "remove", THREAD, status=1).stderr
    assert "did you mean 'two'?" in tiny("pin", "remove", "one", "twoo", status=1).stderr
    assert tiny.files() == before


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format: reddit", "format: usenet", "pins.yaml:4: unknown format 'usenet'"),
        (THREAD, "forum", "pins.yaml:3: 'forum' is not a web address"),
        ("lang: en", "lang: en\n    limit: many", "pins.yaml:6: 'many' is not a number"),
        ("id: cr-100-1", "id: cr-100-2", "duplicate id 'cr-100-2'"),
    ],
)
def test_a_faulty_pin_fails_the_check_and_hides_no_other(tiny, old, new, message):
    pin(tiny, "100.1")
    pin(tiny, "100.2")
    tiny.write("pins.yaml", (tiny.root / "pins.yaml").read_text().replace(old, new, 1))
    assert message in tiny("pin", "check", status=1).stderr
    assert message in tiny("pin", "list").stderr
    assert [listed["id"] for listed in tiny.json("pin", "list")] == ["cr-100-2"]


def test_an_unreadable_file_is_reported_and_never_overwritten(tiny):
    path = tiny.write("pins.yaml", "pins: [\n")
    assert "bad YAML" in tiny("pin", "check", status=2).stderr
    pin(tiny, "100.1", status=2)
    assert path.read_text() == "pins: [\n"
