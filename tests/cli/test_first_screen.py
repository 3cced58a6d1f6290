"""The one-screen reply. Its items are set here, so that no test rests on the ranking's weights."""

import os

import pytest

import kb
from kb import Reply
from kb.cli.output import Line, rows_of
from kb.cli.reply_layout import brief_lines, reply_lines
from tests.publish.site import small_site

OPENING = "The heron keeps to the air whatever the weather, and however long the duel."
LONG = f"{OPENING} {'It rains on. ' * 70}The end."
CARD_RULING = {
    **{"kind": "card_ruling", "card": "Paper Heron", "text": LONG},
    **{"authority": "official", "source": "MTGJSON", "date": "2020-01-02"},
}
LINE = {
    **{"kind": "ability", "ability_kind": "static", "card": "Wide Field", "traits": []},
    **{"text": "You may play an additional land.", "layers": [], "overrides": ["extra-lands"]},
}


@pytest.fixture(scope="module")
def small(run_folder):
    return small_site.built(run_folder)


@pytest.fixture(scope="module")
def show(small):
    return kb.open(small.root).show


def screen(rows=24, status="related", **fields):
    lines = brief_lines(Reply("", "en", status, **fields), os.terminal_size((80, rows)))
    return [row for line in lines for row in rows_of(line, 80)]


def words(rows):
    return " ".join(" ".join(rows).split())


def test_an_overriding_line_leads_and_the_ruling_is_marked_as_the_normal_case(show):
    ruling = show("heron-over-ox") | {"normal_case": True, "explanation": "Oxen walk."}
    shown = words(screen(best=[LINE, ruling], heading="The card decides."))
    assert shown.startswith(
        "The card decides. 1. Wide Field: You may play an additional land. "
        "↳ Static · overrides: one land a turn (read by the program) "
        "2. Normally, without the card that overrides it: Situation: Can an ox stop a heron? "
        "No: the heron sails over. Why: Oxen walk. Community ruling, not official · model-written"
    )


def test_a_long_rule_gives_its_deciding_sentences_and_all_gives_it_whole(show):
    best = [show("cr:700.1b") | {"passage": "… burns down."}]
    assert "1. 700.1b (Endings) … burns down. Comprehensive Rules" in words(screen(best=best))
    whole = words(line.text for line in reply_lines(Reply("", "en", "related", best=best)))
    assert "The candle burns down. Dandân’s candle is short" in whole


def test_later_items_are_shortened_to_fit_and_keep_their_authority():
    best = [CARD_RULING] * 3
    rows = screen(best=best)
    assert len(rows) < 24
    assert words(rows).count("The end.") == 1
    assert words(rows).count(f"{OPENING} … Official ruling") == 2
    assert words(screen(60, best=best)).count("The end.") == 3


@pytest.mark.parametrize("normal_case", [True, False])
def test_a_full_screen_keeps_only_the_line_that_overrides_a_ruling(show, normal_case):
    best = [CARD_RULING, show("heron-over-ox") | {"normal_case": normal_case}]
    assert (LINE["text"] in words(screen(best=best, card_lines=[LINE]))) == normal_case
    assert LINE["text"] in words(screen(60, best=best, card_lines=[LINE]))


def test_continuous_effects_come_in_layer_order_whole_or_by_name(show):
    cards = [show("Gilded Drum"), show("Dull Fog")]
    roomy = words(screen(cards=cards))
    assert roomy.index("Dull Fog — All creatures") < roomy.index("Gilded Drum — Creatures")
    assert "timestamps and dependency decide" in roomy
    assert "6: Dull Fog → 7c: Gilded Drum" in words(screen(9, cards=cards))


def calls(show):
    return [
        show("heron-over-ox")
        | {
            "question": f"Fault {name} happened. {'It was seen. ' * 8}What now?",
            "verdict": f"Fault {name}, which any player may commit on a long day, is a Warning. "
            + "Mend it. " * 12,
            "explanation": "The third is worse. " * 14,
            **{"is_yes_or_no": False, "twins": [], "rel": "competitive"},
            "policy_line": f"Base penalty: {penalty}",
        }
        for name, penalty in (("A", "Warning"), ("B", "Warning"), ("C", "None"))
    ]


def test_three_policy_calls_fit_with_the_first_whole_and_every_label(show):
    best, notes = calls(show), ["Competitive REL is assumed.", "At Regular, " + "mend it. " * 16]
    rows = screen(status="answer", best=best, level_notes=notes)
    assert len(rows) < 24
    shown = words(rows)
    for text in (*notes, *(best[0][key] for key in ("verdict", "question", "explanation"))):
        assert text.strip() in shown
    assert f"{best[0]['standing']} (also 2, 3)" in shown
    assert "2. Fault B, which" in shown and "3. Fault C, which" in shown
    assert (shown.count("Base penalty: Warning"), shown.count("Base penalty: None")) == (1, 1)


def test_a_later_ruling_keeps_a_standing_of_its_own_and_twins_their_situations(show):
    best = calls(show)
    best[1]["standing"] = "Fan ruling, not official"
    shown = words(screen(10, status="ambiguous", best=best))
    assert "(also 3)" in shown and "Fan ruling, not official 3." in shown
    assert shown.count("What now?") == 3 and "…" not in shown


@pytest.mark.parametrize("ending", ["mot ?", "mot : oui", "mot …", "« mot »"])
def test_punctuation_stays_on_the_row_of_its_word(ending):
    for length in range(70, 80):
        text = f"{'x' * length} {ending}"
        rows = rows_of(Line(text), 80)
        assert " ".join(rows) == text
        assert any(ending.removesuffix(" oui") in row for row in rows)


def test_the_prompt_comes_right_under_a_reply(small):
    printed = small("ask", "--brief", input="is Gilded Drum banned in Modern\n" * 2).output
    assert printed.count("banned in Modern (") == 2 and ").\n\n" not in printed


def test_legality_takes_one_line(small):
    printed = small("ask", "is Gilded Drum banned in Modern", status=1).stdout
    assert printed == "Gilded Drum: banned in Modern (card data of 2020-01-02).\n"


@pytest.mark.parametrize(
    ("typed", "shown"),
    [("1", "Mentioned by"), ("3", "The last reply has no item 3.")],
)
def test_a_number_at_the_prompt_opens_an_item(small, typed, shown):
    assert shown not in small("ask", "--brief", input="700.1a\n").output
    assert shown in small("ask", "--brief", input=f"700.1a\n{typed}\n").output


def test_a_card_named_alone_is_the_only_item_to_open(small):
    printed = small("ask", "--brief", input="Paper Heron\n1\n2\n").output
    assert printed.count("Paper Heron · ") == 2 and "no item 2" in printed


def test_opening_a_cards_ruling_gives_the_card_and_then_that_ruling(small):
    printed = small("ask", "--brief", input='"one candle at a time"\n1\n').stdout
    card, ruling = printed.split("Light a candle.")[1].split("\n\n")[:2]
    assert "Activated" in card
    assert ruling.startswith("Tin Lantern: The lantern lights one candle at a time.")
