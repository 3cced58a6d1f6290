import pytest

from tests.miniature import BODY, GLOSSARY, rulebook

FRENCH = """\
Règles complètes du jeu miniature

Ces règles sont en vigueur à compter du 1er mars 2020.

1. Les bases
100. Généralités
100.1. Deux magiciens partagent une table, et chacun apporte une pile de cartes.
100.2. Abandon
100.2a Épuisé, un magicien abandonne la partie. Voir la règle 100.1.
Exemple : La bougie est courte, et le duel aussi.

Glossaire

Bougie du duel
L’horloge de la partie.
Zèle
Ce qui tient un magicien éveillé.
"""


def ids(entries):
    return [entry["id"] for entry in entries]


def test_the_date_in_the_text_wins_over_the_name_and_the_option(empty):
    result = empty.load(rulebook(), "--set", "cr@2021-05-05", name="MagicCompRules 20190230.txt")
    assert result.stdout == "cr@2020-01-02: 10 rules and 2 glossary terms\n"
    assert "the date that its text gives" in result.stderr
    assert "/rules/cr/" in (empty.root / ".gitignore").read_text()


def test_an_undated_rulebook_asks_for_its_date(empty):
    assert "--set cr@YYYY-MM-DD" in empty.load(rulebook(date="soon"), status=2).stderr
    assert "cr@2019-05-05" in empty.load(rulebook(date="soon"), "--set", "cr@2019-05-05").stdout


def test_the_current_edition_is_the_newest_in_effect(empty):
    for date in ("May 1, 2999", "May 1, 2021", "May 1, 2019"):
        empty.load(rulebook(date))
    assert ids(s for s in empty.json("list") if s["current"]) == ["cr@2021-05-01"]


def test_another_text_with_the_same_date_needs_replace(tiny):
    assert "nothing changed" in tiny.load(rulebook().replace("\n", "\r").encode("utf-16")).stdout
    revised = rulebook().replace("burns down", "goes out")
    assert "--replace" in tiny.load(revised, status=2).stderr
    tiny.load(revised, "--replace")
    assert tiny.json("show", "cr:700.1b")[0]["text"] == "The candle goes out."


def test_a_double_encoded_file_is_repaired_with_a_notice(empty):
    assert "double-encoded" in empty.load(rulebook().encode().decode("cp1252")).stderr
    assert empty.json("show", "cr:700.1b")[0]["examples"][0].startswith("Dandân’s candle")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("<!DOCTYPE html><title>Not found</title>", "web page"),
        ("404 Not Found", "not a rulebook"),
        ("Buy milk.\n\nCall the plumber about the leak.", "not a rulebook"),
        ("%PDF-1.7", "PDF is truncated"),
        (rulebook("May 1, 2021")[:700], "truncated"),
    ],
)
def test_a_wrong_file_is_refused_and_changes_nothing(tiny, text, cause):
    before = tiny.files()
    assert cause in tiny.load(text, status=2).stderr
    assert tiny.files() == before


def test_rules_keep_book_order_and_ranges_link_every_member(empty):
    numbers = ["702.9", "702.9k", "702.9m", "702.9z", "702.9aa", "702.10", "702.11"]
    more = "".join(f"\n{number} Beasts nap.\n" for number in numbers)
    cites = "\n702.12. See rules 702.9k-m, 702.10–11 and 100.1–100.2. (See rule 700.1a.)\n"
    empty.load(rulebook(body=BODY + more + cites))
    listed = [entry["number"] for entry in empty.json("list", "cr") if entry["kind"] == "rule"]
    assert listed[-8:-1] == numbers
    for number in ("702.9k", "702.9m", "702.10", "702.11", "100.1", "100.2", "700.1a"):
        assert "cr:702.12" in empty("show", f"cr:{number}", "--json").stdout
    assert "cr:702.12" not in empty("show", "cr:702.9z", "--json").stdout


def test_odd_headings_are_found_by_either_word(empty):
    titles = "\n702.3. Dawn and Dusk\n\n702.4. For Supper!\n\n702.5. ∞ (Forever)\n\n702.5a Wait.\n"
    empty.load(rulebook(body=BODY + titles, glossary=f"Burp (Obsolete)\nGone.\n\n{GLOSSARY}"))
    found = [empty.json("show", name)[0] for name in ("dusk", "FOR SUPPER", "forever", "∞", "burp")]
    assert ids(found) == [
        "cr:702.3",
        "cr:702.4",
        "cr:702.5",
        "cr:702.5",
        "glossary:Burp (Obsolete)",
    ]


def test_a_french_translation_is_a_set_of_its_own_and_not_official(empty):
    assert "cr-fr@2020-03-01: 3 rules and 2 glossary" in empty.load(FRENCH.encode("cp1252")).stdout
    (rule,) = empty.json("show", "cr-fr:100.2a")
    assert rule["authority"] == "community"
    assert rule["examples"] == ["La bougie est courte, et le duel aussi."]
    assert "another set" in empty.load(FRENCH, "--set", "cr", status=2).stderr


def test_a_translation_does_not_take_the_encoding_of_the_english_edition_of_its_date(empty):
    empty.load(FRENCH.replace("mars 2020", "mai 2007").encode("cp1252"))
    assert empty.json("show", "cr-fr:100.2a")[0]["text"].startswith("Épuisé")


def test_remove_takes_out_an_edition_then_the_set(empty):
    for date in ("May 1, 2019", "May 1, 2020", "May 1, 2021"):
        empty.load(rulebook(date))
    empty("remove", "cr@2020-05-01")
    assert ids(empty.json("list")) == ["cr@2019-05-01", "cr@2021-05-01"]
    empty("remove", "cr")
    assert empty.json("list") == []
    empty("remove", "cr", status=1)


def test_a_real_edition_reads_back_from_its_yaml_as_it_was_parsed(empty, data):
    path = data / "rules/MagicCompRules-2003-10-01.txt"
    assert "686 rules" in empty("import", path).stdout
    assert "nothing changed" in empty("import", path).stdout
