"""In the question box: completed and misspelt card names, and numbers of an earlier edition."""

import pytest
from playwright.sync_api import expect

from tests import miniature
from tests.browser.test_asking import ask
from tests.conftest import Kb

OLD_BODY = (
    miniature.BODY.replace(
        "702.2. Flying",
        "702.2. Juggling\n\n702.2a A jester keeps seven plates aloft until midnight.\n\n"
        "702.2c Dropped crockery is swept under the carpet.\n\n702.3. Flying",
    )
    .replace("702.2a A beast", "702.3a A beast")
    .replace("702.2b", "702.3b")
)
CARDS = (
    miniature.card("Candle", "Light a lamp."),
    miniature.card("Orvane", "{T}: Add {B}."),
    miniature.card("Orvane, Hall of Echoes", "Every hall echoes.", edhrecRank=1),
    miniature.card("Pale Moth", "It flutters.", "Phalène"),
    miniature.card("Pale Miller", "It grinds.", "Phalène"),
    miniature.card("Tornado Kite", "It spins.", "Tornade de papier"),
)


@pytest.fixture(scope="module")
def home(browser, tmp_path_factory):
    """The English home page, in a folder."""
    kb = Kb(tmp_path_factory.mktemp("numbers") / "base")
    kb.write("kb.yaml", "format: 1\n")
    kb.load(miniature.rulebook("January 2, 2010", OLD_BODY))
    kb.load(miniature.rulebook())
    kb.load(miniature.atomic_cards(CARDS), name="cards.json")
    kb("build")
    return (kb.root / "site/public/en/index.html").as_uri()


def test_a_completion_inserts_the_card_and_leaves_the_caret_after_it(open_page, home):
    page = open_page(home)
    box = page.get_by_role("combobox")
    for around, typed, option, expected in (
        ("|", "can", "Candle", "[[Candle]] |"),
        ("| in response?", "orva", "Orvane", "[[Orvane]] |in response?"),
        ("does [[|]] burn", "can", "Candle", "does [[Candle]] |burn"),
        ("with [[|ne, Hal]], what", "orva", "Orvane", "with [[Orvane]]|, what"),
        ("[[| and [[Candle]]", "orv", "Orvane", "[[Orvane]] |and [[Candle]]"),
        ("[[Orvane]] |", "orvane", "Orvane", "[[Orvane]] [[Orvane]] |"),
        ("|", "phal", "Phalène Pale Moth", "[[Pale Moth]] |"),
    ):
        box.fill(around.replace("|", ""))
        box.evaluate("(box, at) => box.setSelectionRange(at, at)", around.index("|"))
        page.keyboard.insert_text(typed)
        page.get_by_role("option", name=option, exact=True).click()
        page.keyboard.insert_text("|")
        expect(box).to_have_value(expected)
    assert page.url == home


def test_a_name_typed_whole_is_offered_before_a_better_known_one(open_page, home):
    page = open_page(home)
    page.get_by_role("combobox").fill("orva")
    expect(page.get_by_role("option")).to_have_text(["Orvane, Hall of Echoes", "Orvane"])
    page.get_by_role("combobox").fill("orvane")
    expect(page.get_by_role("option")).to_have_text(["Orvane", "Orvane, Hall of Echoes"])


@pytest.mark.parametrize(
    ("lang", "option"), [("en", "Tornado Kite"), ("fr", "Tornade de papier Tornado Kite")]
)
def test_a_card_is_offered_once_in_the_language_of_the_page(open_page, home, lang, option):
    page = open_page(home.replace("en/index.html", f"{lang}/index.html"))
    page.get_by_role("combobox").fill("torna")
    expect(page.get_by_role("option")).to_have_text([option])


def test_a_completed_name_is_that_card_even_if_it_is_a_word_or_starts_another(open_page, home):
    page = open_page(home)
    page.get_by_role("combobox").click()
    for start, name in (("candl", "Candle"), ("beside orvan", "Orvane")):
        page.keyboard.insert_text(start)
        page.get_by_role("option", name=name, exact=True).click()
    page.keyboard.insert_text("what burns down?")
    page.keyboard.press("Enter")
    expect(page.locator("[data-id^='card:'] h3")).to_have_text(["Candle", "Orvane"])
    expect(page.locator(".choices")).to_have_count(0)


def test_a_misspelt_name_finds_its_card_in_the_box_and_on_the_card_page(open_page, site):
    page = open_page(f"{site}en/card.html?name=Tin Lanturn")
    page.get_by_role("link", name="Tin Lantern").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Tin Lantern")
    page.goto(f"{site}en/card.html?name=Brisa Storrrmy Widdoww")
    expect(page.get_by_role("link", name="Brisa, Storm Widow")).to_be_visible()
    ask(page, "mosback ox")
    expect(page.locator(".choices b")).to_contain_text(["Mossback Ox"])


def test_a_number_opens_todays_rule_with_what_it_used_to_mean(open_page, home):
    page = open_page(f"{home}?q=702.2a")
    expect(page.locator(":target")).to_contain_text("A beast with flying")
    expect(page.locator(":target .notice")).to_have_text(
        "In the edition of 2010-01-02, 702.2a was a rule on Juggling."
        " It has been removed, and no current rule resembles it."
    )
    expect(page.locator(":target .notice")).to_be_in_viewport(ratio=1)
    page.get_by_role("link", name="Français").click()
    expect(page.locator(":target .notice")).to_contain_text("Dans l’édition du 2010-01-02, 702.2a")
    ask(page, "700.1a")
    expect(page).to_have_url(home.replace("en/index.html", "fr/rules/cr/700.html#700.1a"))


@pytest.mark.parametrize("typed", ["cr@2010-01-02:702.3a", "Rule 702,3 A"])
def test_an_old_number_leads_to_todays_rule(open_page, home, typed):
    page = open_page(f"{home}?q={typed}")
    expect(page.locator("[id='702.2a']:target .notice")).to_have_text(
        "In the edition of 2010-01-02, 702.3a was a rule on Flying."
        " With the same text, it is now 702.2a."
    )


def test_a_removed_rule_or_a_missing_edition_never_opens_the_rule_of_that_number(open_page, home):
    page = open_page(f"{home}?q=cr@2010-01-02:702.2a")
    results = page.locator("#results")
    expect(results.locator(".former")).to_contain_text("no longer in force A jester keeps")
    ask(page, "702.2c")
    expect(results.locator(".former")).to_contain_text("Dropped crockery")
    ask(page, "cr@1999-01-02:702.2a")
    expect(results).to_contain_text("cr@1999-01-02:702.2a cannot be followed")
    expect(results.locator("article")).to_have_count(0)


def test_an_old_number_in_a_sentence_is_answered_with_todays_rule(open_page, home):
    page = open_page(f"{home}?q=does cr@2010-01-02:702.3b apply to a moth")
    expect(page.locator(".old-number")).to_contain_text("it is now 702.2b.")
    expect(page.locator("[data-id='cr:702.2b']")).to_contain_text("A second pair of wings")
    ask(page, "does 702.2a apply to a moth")
    expect(page.locator(".old-number")).to_contain_text("702.2a was a rule on Juggling")
