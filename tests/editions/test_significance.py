import pytest

from kb.editions.significance import is_cosmetic
from tests.publish.forum.reading import FORMAT_NAMES, post, read
from tests.publish.pins.pinning import is_quiet, next_edition, pin

WADING = "702.2b A second pair of wings adds nothing.\n\n702.3. Wading\n\n702.3a It crosses ponds."


@pytest.fixture
def changed(tiny):
    next_edition(
        tiny,
        ("702.2b A second pair of wings adds nothing.", WADING),
        ("that walk", "that walk or swim"),
        ("pile of cards.", "pile of cards. (See rule 700.1.)"),
        ("rule 700.1a.\n", "rule 700.1a.\n\n100.3. Spectators keep quiet.\n"),
    )
    return tiny


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("He or she draws if he or she has none.", "They draw if they have none.", True),
        ("It is a special kind of ability.", "It’s an ability. See rule 113.", True),
        ("An ox naps.", "An ox naps (see rule 701.2, “Naps”).", True),
        ("An ox can nap.", "An ox can’t nap.", False),
        ("An ox may nap.", "An ox must nap.", False),
        ("If an ox naps, draw.", "When an ox naps, draw.", False),
        ("An ox naps.", "An ox naps. (See rule 701.2. Calves never do.)", False),
        ("An ox naps.", "An ox naps. See rule 701.2 unless it is a calf.", False),
        ("Oxen stop herons.", "Herons stop oxen.", False),
    ],
)
def test_only_known_rewordings_are_cosmetic(old, new, expected):
    assert is_cosmetic(old, new) == expected


def test_a_digest_puts_keywords_then_meaning_first_and_nothing_cosmetic(changed):
    found = changed.json("diff", "2020-01-02", "cr", "--digest")
    assert [(c["significance"], c["to"][0].partition(":")[2]) for c in found] == [
        ("keyword", "702.3"),
        ("keyword", "702.3a"),
        ("meaning", "702.2a"),
        ("new", "100.3"),
    ]
    assert "100.1" in changed("diff", "2020-01-02", "cr").stdout
    text = changed("diff", "2020-01-02", "cr", "--digest").stdout
    assert "100.1" not in text
    assert text.endswith("left out: 1.\n")


@pytest.mark.parametrize("format_name", FORMAT_NAMES)
def test_the_changes_make_an_announcement(changed, format_name):
    (text,) = read(changed, "changes:cr", format_name=format_name)
    assert text.startswith(
        "Comprehensive Rules: what changed from 2020-01-02 to 2021-03-04"
        " New keywords 702.3 Wading: It crosses ponds."
    )
    assert "that walk or swim. Other new rules 100.3 General: Spectators" in text
    assert "walk **or swim.**" in post(changed, "changes:cr", format_name="reddit")[0]
    (short,) = read(changed, "changes:2020-01-02..cr", "--short", format_name=format_name)
    assert "New keywords (1): Wading Rules whose meaning may have changed (1): 702.2a" in short


def test_an_announcement_needs_two_editions_and_stays_true(changed):
    refused = changed("post", "changes:2020-01-02", "--format", "reddit", status=1)
    assert "no edition before cr@2020-01-02" in refused.stderr
    pin(changed, "changes:cr")
    assert is_quiet(changed)
