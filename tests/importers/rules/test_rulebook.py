import re
import textwrap
from pathlib import Path

import pytest

from kb.files.decoding import read_text
from kb.importers.rules.encodings import published_encoding
from kb.importers.rules.rulebook import Rulebook, effective_date, looks_like_rulebook
from kb.model.errors import FileError
from kb.model.references import EditionRef
from tests.miniature import BODY, GLOSSARY, rulebook

LONG_RULE = (
    "702.3. A beast that is tired of walking may sit down by the road, as described in rule "
    "702.4. It then waits there for as long as the candle burns, and nobody may move it along "
    "or ask it to carry anything at all, whatever its wizard had promised to the other one.\n\n"
    "702.4. A beast that is sitting by the road gets up again when it hears the dinner bell, "
    "unless it has fallen asleep in the meantime, in which case it stays where it is until "
    "somebody comes to fetch it with a lantern and a bucket of oats.\n"
)


def parsed(text):
    assert looks_like_rulebook(text)
    return Rulebook(text, Path("rules.txt"), EditionRef("cr"), "en")


def content(text):
    book = parsed(text)
    rules = {number: rule.wording() for number, rule in book.rules.items()}
    return rules, {name: term.text for name, term in book.glossary.items()}


def with_rules(more):
    return content(rulebook(body=f"{BODY}\n{more}\n"))[0]


def wrapped(text, width=60):
    return "\n".join(textwrap.fill(line, width) for line in text.split("\n"))


def without_blank_lines(text):
    return re.sub("\n+", "\n", text)


def without_contents(text):
    return re.sub(r"(?s)Contents.*?Credits\n", "", text, count=1)


@pytest.mark.parametrize(
    "reshaped",
    [
        without_blank_lines,
        without_contents,
        wrapped,
        lambda text: without_blank_lines(wrapped(text)),
        lambda text: text.replace("\n", "\n\n"),
        lambda text: textwrap.indent(text, "   "),
        lambda text: re.sub(r"(?m)^(\d+\.\w*\.?) ", r"\t\1\t", text),
        lambda text: text.replace("Glossary", "GLOSSARY").replace("Example:", "EXAMPLE 1:"),
        lambda text: text.replace("\nZeal", "\nZ\n\nZeal").replace("\nCandle\n", "\nC\nCandle\n"),
        lambda text: text.partition("\n\nCredits\n\nMade up")[0],
        lambda text: text.replace("Contents", "As you see, rule\n700.1b Follows 700.1a.\nContents"),
        lambda text: text.replace("up.\n\n700.1b", "up. 700.1b"),
        lambda text: text.replace("700.1. A duel", "700.1.\nA duel"),
    ],
)
def test_the_layout_of_the_file_does_not_change_the_rules(reshaped):
    text = rulebook(body=f"{BODY}\n{LONG_RULE}")
    assert reshaped(text) != text
    rules, glossary = content(reshaped(text))
    assert (rules, glossary) == content(text)
    assert (len(rules), list(glossary)) == (17, ["Candle", "Zeal"])


def test_a_wrapped_line_that_starts_with_a_cited_number_opens_no_rule():
    rules = with_rules("702.3. Beasts nap, as in rule\n702.4. They snore.\n702.4. Beasts wake.")
    assert rules["702.3"].text == "Beasts nap, as in rule 702.4. They snore."
    assert rules["702.4"].text == "Beasts wake."


def test_a_gap_in_the_numbers_of_a_dense_wrapped_file_loses_no_rule():
    text = rulebook(body=f"{BODY}\n{LONG_RULE.replace('702.4. A', '702.9. A')}")
    assert "702.9" in content(without_blank_lines(wrapped(text, 40)))[0]


def test_an_indented_paragraph_continues_its_rule():
    rules = with_rules("702.3. Beasts nap.\n\n     They also snore.")
    assert rules["702.3"].text == "Beasts nap.\nThey also snore."


def test_all_four_examples_of_a_rule_are_kept():
    examples = [f"Beast {n} naps." for n in range(4)]
    rules = with_rules("702.3. Beasts nap." + "".join(f"\nExample: {e}" for e in examples))
    assert list(rules["702.3"].examples) == examples


@pytest.mark.parametrize(
    ("written", "number"),
    [
        ("702.2c. All", "702.2c"),
        ("702.3 All", "702.3"),
        ("702.4.All", "702.4"),
        ("702.2i.All", "702.2i"),
        ("702. 2c All", "702.2c"),
        ("702.2aa All", "702.2aa"),
    ],
)
def test_an_irregular_number_opens_a_rule(written, number):
    assert with_rules(f"{written} beasts nap.")[number].text == "All beasts nap."


def test_a_duplicate_number_is_kept_and_reported():
    book = parsed(rulebook(body=f"{BODY}\n702.2a Wings flap.\n"))
    assert book.rules["702.2a-bis"].wording().text == "Wings flap."
    assert [notice.cause for notice in book.notices] == ["duplicate number 702.2a"]


@pytest.mark.parametrize("heading", ["Part Two", "Glossary"])
@pytest.mark.parametrize("below", ["100.1. Two", "702.1. Key", "702.2b A second"])
def test_a_stray_heading_is_reported_and_joins_no_rule(heading, below):
    text = rulebook().replace(below, f"{heading}\n\n{below}")
    assert content(text) == content(rulebook())
    assert [notice.cause for notice in parsed(text).notices] == [f"“{heading}” belongs to no rule"]


def test_a_blank_line_inside_a_glossary_entry_does_not_split_it():
    entry = "Ox vs. Heron\n\n1. A duel.\n\n2. A dance. See rule 700.1\n\nIt is slow.\n\n"
    glossary = content(rulebook(glossary=entry + GLOSSARY))[1]
    assert list(glossary) == ["Ox vs. Heron", "Candle", "Zeal"]
    assert glossary["Ox vs. Heron"].split() == entry.split()[3:]


@pytest.mark.parametrize(
    "wording",
    [
        "These rules are current as of February 1, 2013.",
        "Effective Feb. 1st, 2013",
        "These rules are effective as of\n1 February 2013.",
        "Last updated 2013-02-01",
        "These rules take effect on the 1st of February, 2013.",
        "February 1, 2013",
        "Ces règles entrent en vigueur le 1er février 2013.",
    ],
)
def test_the_date_is_read_however_it_is_worded(wording):
    assert effective_date(f"Comprehensive Rules\n\n{wording}\n") == "2013-02-01"


def test_a_date_in_figures_is_read_only_when_it_reads_one_way():
    assert effective_date("Effective 10/25/2003") == "2003-10-25"
    assert effective_date("Effective 10/01/2003") == ""


def test_a_file_cut_anywhere_before_its_last_term_is_refused():
    text = rulebook()
    for length in range(text.index("Contents"), text.index("wizard awake.") + 8, 7):
        with pytest.raises(FileError, match="truncated"):
            parsed(text[:length])


@pytest.mark.parametrize("stop", ["sails over", "clock of"])
def test_a_cut_file_with_no_contents_is_refused(stop):
    text = without_contents(rulebook()).replace("Miniature", "Magic: The Gathering")
    with pytest.raises(FileError, match="truncated"):
        parsed(text.partition(stop)[0])


# The counts of lines that start with a number, plus the rules printed as "606. 8b", "702. 37a"
# and "702. 37b".
EDITIONS = {
    "2003-10-01": (686, 299),
    "2004-02-01": (691, 304),
    "2006-10-01": (972 + 1, 357),
    "2009-05-01": (1189, 403),
    "2009-07-11": (1470 + 2, 408),
    "2013-04-29": (1930, 476),
    "2014-09-26": (2008, 496),
    "2015-01-23": (2026, 500),
    "2019-01-25": (2328, 554),
    "2022-11-18": (2791, 647),
    "2025-11-14": (3109, 725),
    "2026-01-16": (3114, 725),
    "2026-04-17": (3138, 730),
    "2026-08-07-double-encoded": (3162, 739),
}
EFFECTIVE = {"2013-04-29": "2013-05-01", "2014-09-26": "2014-09-25"}


@pytest.mark.parametrize("name", EDITIONS)
def test_a_real_edition_is_read_whole(data, name):
    path = data / f"rules/MagicCompRules-{name}.txt"
    text = read_text(path, published_encoding(read_text(path))).text
    book = parsed(text)
    assert (sum("." in number for number in book.rules), len(book.glossary)) == EDITIONS[name]
    assert effective_date(text) == EFFECTIVE.get(name, name[:10])
    assert book.notices == []
    assert not re.search("[\ufffdÃÕÒÓ]|â€", text)
    assert all(term.text for term in book.glossary.values())


def test_the_known_oddities_of_the_current_edition_are_read_as_printed(data):
    rules, glossary = content(read_text(data / "rules/MagicCompRules-2026-04-17.txt").text)
    assert len(rules["613.6"].examples) == 4
    assert "\n" in rules["509.1b"].text
    assert "614.12b" in rules["607.2m"].text
    assert {"119.1d", "606.5", "901.4", "704.5z"} <= set(rules)
    assert {"Mana Burn (Obsolete)", "For Mirrodin!"} <= set(glossary)
