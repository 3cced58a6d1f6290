"""Finding one's way: families, keywords, the glossary, changes, and what a site lacks."""

import re

import pytest
from playwright.sync_api import expect

from tests import miniature
from tests.browser.conftest import PHONE

CHANGES = "changes/cr/2020-01-02"


@pytest.mark.parametrize(
    ("lang", "family", "first", "sibling"),
    [
        ("en", "Combat and damage", "Herons", "Oxen"),
        ("fr", "Combat et blessures", "Hérons", "Bœufs"),
    ],
)
def test_the_home_page_leads_through_a_family_to_a_topic_and_its_siblings(
    open_page, study_url, lang, family, first, sibling
):
    page = open_page(f"{study_url}{lang}/index.html", java_script_enabled=False)
    expect(page.locator(".family summary")).to_have_count(3)
    expect(page.get_by_text(first)).to_be_hidden()
    page.get_by_text(family).click()
    page.get_by_role("link", name=first).click()
    siblings = page.get_by_role("navigation", name=family).get_by_role("link")
    expect(siblings).to_contain_text([first, sibling])
    siblings.last.click()
    page.locator(".crumb a").click()
    expect(page.locator(":target").get_by_role("heading")).to_have_text(family)
    expect(page.locator(":target a")).to_contain_text([first, sibling])


@pytest.mark.parametrize(
    ("lang", "names"),
    [
        ("en", ["Echo", "Flying", "Haste", "Menace", "Puddling", "Trample"]),
        ("fr", ["Célérité", "Écho", "Menace", "Piétinement", "Puddling", "Vol"]),
    ],
)
def test_keywords_go_from_a_to_z_in_the_readers_language(open_page, study_url, lang, names):
    page = open_page(study_url + f"{lang}/index.html")
    page.locator("main a[href$='keywords.html']").click()
    expect(page.locator(".a-to-z span[lang]")).to_have_text(names)
    page.get_by_role("link", name="Trample").click()
    expect(page).to_have_url(f"{study_url}{lang}/rules/cr/702.html#702.3")
    page.locator(".contents summary").click()
    expect(page.locator(".contents span[lang]")).to_have_text(names)
    page.locator(".contents").get_by_role("link", name="Haste").click()
    expect(page.locator(":target > h2")).to_have_text("702.4 Haste")


def test_a_glossary_term_has_the_right_french_or_none(open_page, study_url):
    page = open_page(f"{study_url}fr/glossary.html")
    expect(page.locator(".term h3")).to_have_text(
        [
            *("Counter contrecarrer ; marqueur", "Draw piocher ; partie nulle", "Flying vol"),
            *("Match match", "Option", "Untap dégager"),
        ]
    )


def test_changes_of_meaning_come_first_and_a_long_page_is_folded(open_page, study_url):
    page = open_page(f"{study_url}en/{CHANGES}/7.html", **PHONE)
    expect(page.locator("main section > h2")).to_have_text(
        [
            "New keywords",
            "Rules whose meaning may have changed",
            "Other new rules",
            "Wording only",
            "Same text, moved",
        ]
    )
    expect(page.locator("#kind_meaning .change")).to_have_text([re.compile(r"700\.2.*nine", re.S)])
    expect(page.locator("#kind_cosmetic .change")).to_have_text([re.compile(r"700\.1.*they", re.S)])
    expect(page.locator(".change:visible")).to_have_count(0)
    page.goto(f"{study_url}en/rules/cr/702.html")
    rule = page.locator("[id='702.7a']")
    rule.get_by_text("History").click()
    rule.get_by_role("link", name="From 2010").click()
    expect(page.locator(".change:target")).to_be_in_viewport()


def test_an_old_or_new_number_finds_its_change_from_any_page(open_page, study):
    page = open_page((study.root / "site/public/en/changes.html").as_uri())

    def find(typed):
        page.get_by_label("Old or new number").fill(typed)
        page.get_by_role("button", name="Find").click()
        return page.locator(".found :is(h2, b)")

    expect(find("CR 702.4A.")).to_have_text(
        [
            *("Old 702.4a (2010-01-02)", "702.4a → 702.5a"),
            *("New 702.4a (2020-01-02)", "702.3a → 702.4a"),
        ]
    )
    # Not 700.20 and the rest.
    expect(find("700,2")).to_have_text([re.compile("^Old"), "700.2"])
    expect(find("100.2")).to_have_text([re.compile("^Old"), "100.2 → 700.3"])
    expect(page.locator("#kind_elsewhere")).to_contain_text("100.2 → 700.3")
    page.get_by_role("link", name="Français").click()
    expect(page.locator(".found h2")).to_have_text("Ancien 100.2 (2010-01-02)")
    page.get_by_label("Ancien ou nouveau numéro").fill("702.2a")
    page.keyboard.press("Enter")
    expect(page.locator(".found")).to_contain_text("Aucun changement sous « 702.2a »")


def test_a_site_with_no_rules_or_cards_says_so_where_it_matters(open_page, empty, site):
    empty.write(
        "rulings/beasts.yaml", miniature.topic(miniature.ruling(cites=["cr@2020-01-02:702.2a"]))
    )
    empty("build")
    folder = (empty.root / "site/public").as_uri()
    needing_rules = (
        *("index.html", "about.html", "rules.html", "glossary.html", "keywords.html"),
        *("changes.html", "quiz.html", "topics/beasts.html", "rulings/heron-over-ox.html"),
    )
    needing_cards = ("index.html", "cards.html", "card.html?name=Paper Heron")
    page = open_page(f"{site}en/index.html")
    assert "not part of this site" not in page.locator("main").inner_text()
    for addresses, said in (
        ([f"en/{address}" for address in needing_rules], "Comprehensive Rules .*not part of"),
        ([f"en/{address}" for address in needing_cards], "ard text .*not part of this site"),
        (["fr/index.html"], "Les Règles complètes et le texte des cartes ne font pas partie"),
    ):
        for address in addresses:
            page.goto(f"{folder}/{address}")
            assert re.search(said, page.locator("main").inner_text()), address
