from tests import miniature
from tests.publish.pins.pinning import pin

WADING = "\n702.3. Wading\n\n702.3a It crosses ponds.\n"
POST = "702.2 Gliding\n\n702.2a A glider drifts down.\n\n702.2b Two gliders never collide.\n"


def test_an_import_ends_with_what_is_new_what_went_stale_and_the_next_commands(tiny):
    pin(tiny, "heron-over-ox")
    body = miniature.BODY.replace("sails over", "sails under") + WADING
    printed = tiny.load(miniature.rulebook("March 4, 2021", body)).stdout.splitlines()
    assert printed[1:] == [
        "Since cr@2020-01-02: 1 new keyword(s) (Wading), 0 new rule(s), 1 changed or removed",
        "  Read them: `kb diff cr@2020-01-02 cr@2021-03-04 --digest`",
        "  Announce them: `kb post changes:cr@2021-03-04 --format FORMAT`",
        "Rulings that need review: 1; run `kb review`",
        "Pins that need updating: 1; run `kb pin check`",
    ]
    tiny(*printed[2].split("`")[1].split()[1:])
    tiny(*printed[3].split("`")[1].split()[1:-1], "reddit")


def test_an_older_edition_brings_nothing_new_and_a_future_one_gives_its_day(tiny):
    assert "Since" not in tiny.load(miniature.rulebook("March 4, 2001")).stdout
    printed = tiny.load(miniature.rulebook("March 4, 2999", miniature.BODY + WADING)).stdout
    assert "in effect from 2999-03-04" in printed


def test_a_fan_import_names_clashing_numbers_and_what_it_renumbered(tiny):
    warned = tiny.load(POST, "--set", "marsh").stderr
    assert "numbers that cr@2020-01-02 also uses (3): 702.2 (Flying)," in warned
    warned = tiny.load(POST.replace("702", "950"), "--set", "marsh").stderr
    assert "renumbered: 702.2 → 950.2, 702.2a → 950.2a, 702.2b → 950.2b" in warned
    assert "also uses" not in warned
