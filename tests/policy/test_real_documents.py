"""Wizards' own files."""

import re
from collections import Counter

import pytest

from kb.language.fingerprints import rule_fingerprint
from kb.model.policy import short_title
from kb.model.references import EditionRef
from kb.publish.site.infractions_page import summaries
from kb.store.base import Base

# Numbered sections, appendices and penalties.
EXPECTED = {
    "ipg@2015-01-23": (26, 3, 22),
    "ipg@2020-09-25": (28, 2, 23),
    "ipg@2024-09-23": (28, 2, 23),
    "jar@2014-09-26": (5, 0, 0),
    "jar@2020-09-25": (5, 0, 0),
    "mtr@2015-01-23": (81, 5, 0),
    "mtr@2020-10-12": (85, 6, 0),
    "mtr@2025-04-21": (87, 6, 0),
    "mtr@2026-02-27": (87, 6, 0),
}


def edition(kb, name):
    return Base(kb.root).edition(EditionRef.parse(name))


@pytest.mark.parametrize("name", EXPECTED)
def test_each_is_whole(policy_documents, name):
    rules = edition(policy_documents, name).rules.values()
    sections = [rule.number for rule in rules if not rule.part]
    assert (
        sum("." in number for number in sections),
        sum(map(str.isalpha, sections)),
        sum(bool(rule.penalty) for rule in rules),
    ) == EXPECTED[name]
    # Only the formulas of the tiebreakers leave numbers by themselves.
    lines = [line for r in rules if r.number != "C" for line in r.wording().text.split("\n")]
    debris = r"^[a-z]+ |^\d+$|^Penalty$|\.{4}|[\ue000-\uf8ff]|All trademarks"
    assert [line for line in lines if re.search(debris, line)] == []


def test_the_penalties_of_2024(policy_documents):
    rules = edition(policy_documents, "ipg").rules.values()
    assert Counter(rule.penalty for rule in rules if rule.penalty) == {
        "none": 1,
        "warning": 12,
        "game-loss": 2,
        "match-loss": 4,
        "disqualification": 4,
    }


@pytest.mark.parametrize("name", ["mtr@2025-04-21", "mtr@2026-02-27"])
def test_the_tables_have_their_rows(policy_documents, name):
    rules = edition(policy_documents, name).rules
    assert [rules[number].wording().text.count(" | ") for number in "BE"] == [34, 20]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("mtr@2020-10-12:2.4", ["mtr:2.5"]),
        ("mtr@2020-10-12:2.5", ["mtr:2.4"]),
        ("ipg@2015-01-23:3.4", ["ipg:3.9"]),
        ("ipg@2015-01-23:3.5", ["ipg:3.4", "ipg:3.5"]),
    ],
)
def test_a_section_is_traced_to_its_new_number(policy_documents, old, new):
    (traced,) = policy_documents.json("trace", old)
    assert sorted(traced["to"]) == new and traced["change"] != "unsure"


def test_the_digital_guide_is_refused(empty, data):
    assert "digital" in empty("import", data / "policy/DIPG-2021-11-15.pdf", status=2).stderr


def test_every_infraction_has_a_current_summary(policy_documents):
    rules = edition(policy_documents, "ipg").rules.values()
    prints = {short_title(rule.wording().title): rule_fingerprint(rule) for rule in rules}
    assert {short_title(r.wording().title) for r in rules if r.penalty} <= summaries().keys()
    assert [name for name, one in summaries().items() if one["fingerprint"] != prints[name]] == []
