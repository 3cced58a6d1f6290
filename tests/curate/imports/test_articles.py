import textwrap

import pytest

from kb.files.yaml_editing import editing
from kb.store.base import Base
from tests import miniature

ARTICLE = """\
News from the pond

I/ Hopping

A creature that hops leaves its lily at once, and its controller may draw a card for it.

For example, a frog hops twice and draws twice.

If the pond is frozen when the spell resolves:

{0} A frog stays where it is.

{1} A toad sinks.

If the pond has thawed:

{0} A frog swims away.

{1} A toad floats.

II/ Questions

Can a heron hop?

No, it wades.
"""
TEXT = ARTICLE.format("1/", "2/")
VERDICTS = [
    "A creature that hops leaves its lily at once, and its controller may draw a card for it.",
    "If the pond is frozen when the spell resolves: A frog stays where it is.",
    "If the pond is frozen when the spell resolves: A toad sinks.",
    "If the pond has thawed: A frog swims away.",
    "If the pond has thawed: A toad floats.",
    "No, it wades.",
]


def load(kb, text=TEXT, *options, status=0):
    return kb.load(text, *options, name="news.txt", status=status)


def drafts(kb):
    return {ruling.wording().verdict: ruling for ruling in Base(kb.root).rulings.values()}


def edit(kb, verdict, **fields):
    ruling = drafts(kb)[verdict]
    with editing(ruling.place.path, "rulings") as entries:
        entries.replace(ruling.id, {**entries.get(ruling.id), **fields})


@pytest.mark.parametrize("bullets", ["1/ 2/", "1) 2)", "1. 2.", "a) b)", "- -", "• •"])
@pytest.mark.parametrize("width", [50, 500])
def test_each_item_of_a_list_keeps_its_lead_in(empty, bullets, width):
    lines = ARTICLE.format(*bullets.split()).split("\n")
    load(empty, "\r\n".join(textwrap.fill(line, width) for line in lines))
    assert list(drafts(empty)) == VERDICTS


def test_drafts_are_community_entries_in_one_language(empty):
    result = load(empty)
    assert result.stdout == "news: 6 drafts in rulings/news.yaml\n"
    assert "filed as community" in result.stderr
    first, *_, last = drafts(empty).values()
    assert (first.draft, first.authority, list(first.wordings)) == (True, "community", ["en"])
    assert first.wording().example == "For example, a frog hops twice and draws twice."
    assert last.wording().question == "Questions — Can a heron hop?"
    assert "nothing changed" in load(empty).stdout


def test_a_nested_item_keeps_both_lead_ins(empty):
    load(
        empty,
        "Si la créature saute :\n1/ Sur une carte :\na) elle glisse.\nb) elle dort.\n2/ Plouf.",
    )
    assert list(drafts(empty)) == [
        "Si la créature saute : Sur une carte : elle glisse.",
        "Si la créature saute : Sur une carte : elle dort.",
        "Si la créature saute : Plouf.",
    ]


def test_a_paragraph_between_two_items_does_not_become_a_lead_in(empty):
    load(empty, TEXT.replace("where it is.", "where it is.\n\nIt shivers."))
    assert list(drafts(empty))[1:3] == [f"{VERDICTS[1]} It shivers.", VERDICTS[2]]


def test_numbered_headings_do_not_make_an_article_a_set(empty):
    load(empty, TEXT.replace("II/", "1.2").replace("I/", "1.1"))
    assert list(drafts(empty)) == VERDICTS


def test_a_sentence_cut_by_a_lost_symbol_is_joined_and_reported(empty):
    said = load(empty, TEXT.replace("draw a card", "pay\n\nto draw a card")).stderr
    assert "news.txt:5: warning: lost symbol" in said
    assert "may pay [missing symbol] to draw" in next(iter(drafts(empty)))


def test_ids_and_notes_outlast_a_revision(empty):
    load(empty)
    edit(empty, VERDICTS[2], notes=["Ask the toad."])
    before = [ruling.id for ruling in drafts(empty).values()]
    revised = TEXT.replace("sinks", "sinks slowly").replace("Hopping\n", "Hopping\n\nAll hop.\n")
    assert "1 new, 1 edited, 0 gone" in load(empty, revised).stdout
    after = drafts(empty)
    assert [ruling.id for ruling in after.values()][:-1] == before
    assert after[VERDICTS[2].replace("sinks", "sinks slowly")].notes == ("Ask the toad.",)
    assert "nothing changed" in load(empty, revised).stdout


def test_a_draft_that_is_gone_stays_only_if_it_was_added_to(empty):
    load(empty)
    edit(empty, VERDICTS[4], notes=["Ask the toad."])
    assert "no longer in the article" in load(empty, TEXT.partition("If the pond has")[0]).stderr
    assert list(drafts(empty)) == [*VERDICTS[:3], VERDICTS[4]]


def test_a_finished_ruling_is_overwritten_only_on_request(empty):
    load(empty)
    edit(empty, VERDICTS[0], draft=False)
    revised = TEXT.replace("at once", "at dusk")
    assert "no longer a draft" in load(empty, revised).stderr
    assert list(drafts(empty)) == VERDICTS
    load(empty, revised, "--replace")
    assert "at dusk" in next(iter(drafts(empty)))


def test_a_topic_written_by_hand_takes_drafts_only_on_request_and_keeps_its_rulings(empty):
    empty.write("rulings/news.yaml", miniature.topic())
    assert "--replace" in load(empty, status=2).stderr
    load(empty, TEXT, "--replace")
    assert len(drafts(empty)) == 7
    assert "6 drafts" in empty("remove", "news").stdout
    assert list(Base(empty.root).rulings) == ["heron-over-ox"]
    empty("remove", "news", status=2)


def test_removing_the_drafts_of_an_article_removes_its_file(empty):
    load(empty)
    empty("remove", "news")
    assert not (empty.root / "rulings/news.yaml").exists()
