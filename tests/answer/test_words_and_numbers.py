"""What `ask` takes from keyword search, and from older editions."""

import pytest

import kb
from tests.publish.site import small_site


@pytest.fixture(scope="module")
def base(run_folder):
    return kb.open(small_site.built(run_folder).root)


@pytest.mark.parametrize("question", ['"fall asleep"', "« fall asleep »", "“fall asleep”"])
def test_quoted_words_are_found_as_a_phrase(base, question):
    reply = base.ask(question, "en", search=False)
    assert [item["id"] for item in reply.best] == ["cr:700.1c"]
    assert (reply.status, reply.heading) == ("related", "These hold that phrase:")


def test_a_phrase_that_nothing_holds_is_said_to_be_missing(base):
    reply = base.ask('"asleep fall"', "en")
    assert reply.notices == ['Nothing in this base holds "asleep fall" word for word.']
    assert reply.hits == []


def test_a_quoted_card_name_is_a_card(base):
    reply = base.ask('does "Paper Heron" fly')
    assert ([card["name"] for card in reply.cards], reply.hits) == (["Paper Heron"], [])


def test_search_hits_are_offered_before_it_says_that_it_does_not_know(base):
    alone, searched = (base.ask("stiff", "en", search=search) for search in (False, True))
    assert "does not know" in alone.heading
    assert [hit["id"] for hit in searched.hits] == ["glossary:Card"]
    assert searched.status == "none" and "hold your words" in searched.heading


@pytest.mark.parametrize("question", ["?", '""', "onion soup", "龍 🐉", "zzz* OR (", '"'])
def test_words_that_nothing_holds_are_still_unknown(base, question):
    reply = base.ask(question, "en")
    assert (reply.status, reply.hits, reply.best) == ("none", [], [])


@pytest.mark.parametrize("typed", ["702,2a", "702.2 a", "cr@2010-01-02:702.3a", "702.3a"])
def test_a_loose_or_old_number_leads_to_todays_rule(base, typed):
    reply = base.ask(typed, "en")
    assert (reply.question, reply.jump["id"]) == (typed, "cr:702.2a")
    moved = "cr@2010-01-02:702.3a is now cr:702.2a, and its text has changed."
    assert reply.notices == ([moved] if "702.3" in typed else [])


def test_an_old_number_in_a_sentence_is_followed(base):
    reply = base.ask("does cr@2010-01-02:702.3b still hold?")
    assert reply.rules[0]["id"] == "cr:702.2b"
    assert reply.notices == ["cr@2010-01-02:702.3b is now cr:702.2b, with the same text."]
