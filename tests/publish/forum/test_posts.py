import pytest

from tests import miniature
from tests.publish.forum.reading import FORMAT_NAMES, as_html, post, read

UNREVIEWED = "Community ruling, not official · model-written · not yet reviewed by a judge"
FLYING = "A beast with flying sails over the beasts that walk."
SITE = "format: 1\nurl: https://example.org/kb/\n"


def ruling(ruling_id, verdict="Yes.", **fields):
    wording = {"question": f"What of {ruling_id}?", "verdict": verdict}
    return miniature.ruling(ruling_id, en=wording, fr=wording, **fields)


def write_rulings(kb, *rulings):
    kb.write("rulings/beasts.yaml", miniature.topic(*rulings))


@pytest.mark.parametrize("format_name", FORMAT_NAMES)
def test_a_ruling_gives_its_verdict_first_then_its_rule_and_source(tiny, format_name):
    assert read(tiny, "heron-over-ox", format_name=format_name) == [
        "No: the heron sails over. Situation: Can an ox stop a heron? Cards: Paper Heron"
        f" 702.2a {FLYING} Comprehensive Rules of 2020-01-02 Source: Club night (2020-01-02)"
        f" heron-over-ox · {UNREVIEWED}"
    ]


def test_a_french_post_is_in_french_and_says_that_its_rule_is_not(tiny):
    (text,) = read(tiny, "heron-over-ox", "--lang", "fr")
    assert text.startswith("Non : il le survole. Situation : Un bœuf")
    assert "texte en anglais" in text
    assert "pas encore relue par un arbitre" in text


def test_plain_output_is_the_post_and_nothing_else(tiny):
    result = tiny("post", "heron-over-ox", "heron-over-ox", "--format", "bbcode")
    assert [result.stdout.removesuffix("\n")] == post(tiny, "heron-over-ox", format_name="bbcode")


@pytest.mark.parametrize(
    ("reference", "address"),
    [
        ("heron-over-ox", "rulings/heron-over-ox.html"),
        ("topic:beasts", "topics/beasts.html"),
        ("cr:702.2a", "rules/cr/702.html#702.2a"),
        ("cr:7", "rules/cr/index.html#7"),
        ("cr", "rules/cr/index.html"),
        ("glossary:Candle", "glossary.html#candle"),
        ("Paper Heron", "cards/paper-heron.html"),
        ("Mossback Ox", "card.html?name=Mossback%20Ox"),
    ],
)
def test_a_base_with_a_site_links_to_it(tiny, reference, address):
    assert "Permanent link" not in read(tiny, reference)[0]
    tiny.write("kb.yaml", SITE)
    (text,) = post(tiny, reference, format_name="reddit")
    assert f"[Permanent link](https://example.org/kb/en/{address})" in text


def test_a_rule_of_an_old_edition_is_not_linked_to_todays_number(tiny):
    tiny.load(miniature.rulebook("March 4, 2021"))
    tiny.write("kb.yaml", SITE)
    assert read(tiny, "cr@2020-01-02:702.2a") == [
        f"Flying 702.2a {FLYING} Comprehensive Rules of 2020-01-02"
    ]


def test_a_rule_comes_with_its_subrules_and_examples(tiny):
    (text,) = read(tiny, "700.1")
    assert "700.1a A wizard gives up. 700.1b The candle burns down. Example: Dandân’s" in text
    assert "702" not in text


def test_a_card_comes_with_its_printed_text_and_rulings(tiny):
    (text,) = read(tiny, "Héron de papier", "--lang", "fr")
    assert text.startswith("Héron de papier (Paper Heron) Paper Heron · Creature — Beast Flying")
    assert "Vol Carte française, telle qu’imprimée" in text
    assert "Rain does not ground the heron. (MTGJSON, 2020-01-02)" in text


def test_a_stale_citation_is_named_but_not_quoted(tiny):
    stale = {"rule": "cr@2019-01-01:702.2a", "heading": "Flying", "fingerprint": "0123456789"}
    write_rulings(tiny, ruling("old", cites=[stale]))
    (text,) = read(tiny, "old")
    assert text.startswith("Needs review: a rule or a card that it relies on has changed. Yes.")
    assert "cr@2019-01-01:702.2a (changed" in text
    assert FLYING not in text


def test_a_citation_that_cannot_be_checked_says_so(empty):
    write_rulings(empty, ruling("early", cites=["cr@2020-01-02:702.2a"]))
    assert "cr@2020-01-02:702.2a (not checked against the current rules)" in read(empty, "early")[0]


def test_a_superseded_ruling_says_so_first_and_leaves_its_topic(empty):
    empty.write("kb.yaml", SITE)
    write_rulings(empty, ruling("old", superseded_by="new"), ruling("new"))
    (text,) = post(empty, "old", format_name="reddit")
    assert text.startswith(
        "**Superseded by new.**\n\n[Current answer](https://example.org/kb/en/rulings/new.html)"
    )
    assert "What of old?" not in read(empty, "beasts")[0]


def test_a_twin_carries_its_own_warnings(empty):
    write_rulings(empty, ruling("one", twins=["two"]), ruling("two", "No.", authority="fan"))
    assert "Twin case: What of two? → No. Fan ruling, not official" in read(empty, "one")[0]


def test_a_topic_has_contents_and_its_twins_side_by_side(empty):
    write_rulings(empty, ruling("one", twins=["two"]), ruling("other"), ruling("two", "No | nay."))
    (text,) = post(empty, "topic:beasts", format_name="discourse")
    assert read(empty, "beasts")[0].startswith(
        "Beasts Contents 1. What of one? 2. What of two? 3. What of other? 1. What of one? Yes."
    )
    rendered = as_html(text, "discourse").replace("\n", "")
    assert rendered.count("<table>") == 1
    assert "<th>What of two?</th><th>What of one?</th>" in rendered
    assert "<td>No | nay.</td><td>Yes.</td>" in rendered
    (listed,) = post(empty, "beasts", format_name="discord")
    assert "- What of two? → No \\| nay.\n- What of one? → Yes." in listed


def test_a_topic_named_like_a_keyword_must_be_chosen(tiny):
    tiny.write("rulings/flying.yaml", miniature.topic(ruling("wings")))
    error = tiny("post", "flying", "--format", "reddit", status=1).stderr
    assert error.endswith("choose one:\n  topic:flying\n  cr:702.2\n")
    error = tiny("post", "topic:flyng", "--format", "reddit", status=1).stderr
    assert "did you mean 'flying'?" in error


@pytest.mark.parametrize(
    ("tag", "format_name", "expected"),
    [
        ("[carte]{name}[/carte]", "bbcode", "[carte]Paper Heron[/carte]"),
        ("[[{name}]]", "reddit", "[[Paper Heron]]"),
        ("[carte]{name}[/carte]", "reddit", "[Paper Heron](https://scryfall.com/search?q="),
    ],
)
def test_the_card_tag_is_used_where_it_can_be_read(tiny, tag, format_name, expected):
    tiny.write("kb.yaml", f'format: 1\ncard_tag: "{tag}"\n')
    assert expected in post(tiny, "heron-over-ox", format_name=format_name)[0]


def test_a_card_name_cannot_break_out_of_its_tag(empty):
    empty.write("kb.yaml", 'format: 1\ncard_tag: "[c]{name}[/c]"\n')
    write_rulings(empty, ruling("odd", cards=["Ox[/c][b]loud[/b]"]))
    assert "Cards: Ox[/c][b]loud[/b] Source" in read(empty, "odd", format_name="bbcode")[0]


@pytest.mark.parametrize("setting", ["url: example.org", "card_tag: carte"])
def test_an_unusable_setting_is_named(tiny, setting):
    tiny.write("kb.yaml", f"format: 1\n{setting}\n")
    error = tiny("post", "heron-over-ox", "--format", "bbcode", status=2).stderr
    assert f"`{setting.partition(':')[0]}` in kb.yaml" in error


def test_an_override_adds_markup_but_cannot_drop_the_warnings(empty):
    write_rulings(empty, ruling("house", "*Yes*", authority="fan"))
    empty.write("templates/posts/ruling.j2", '{{ "---" | markup }}\n{{ ruling.verdict }}\n')
    assert post(empty, "house", format_name="reddit") == [
        "**Fan ruling, not official**\n\n---\n\n\\*Yes\\*\n\n"
        "*Fan ruling, not official · model-written · not yet reviewed by a judge*"
    ]
