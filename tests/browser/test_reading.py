"""Pre-rendered pages, as a reader meets them."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from kb.publish.site.serving import serving
from tests.browser.conftest import PHONE
from tests.conftest import unavailable
from tests.publish.site.small_site import URL

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
# Describing each element that passes would take longer than checking it.
RUN_AXE = """async (options) =>
    (await axe.run({...options, preload: false, resultTypes: ["violations"]})).violations"""
KINDS_OF_PAGE = (
    *("index.html", "fr/index.html?q=un cerf-volant manifesté vole-t-il", "404.html"),
    "en/index.html?q=I blink a manifested kite with Tin Lantern and Brisa",
    *("en/rulings/kite-blinked.html", "fr/rulings/old-hop.html", "en/rulings/hostile.html"),
    *("fr/keywords.html", "en/quiz.html"),
    *("en/topics.html", "fr/topics/beasts.html", "en/rules.html", "en/rules/cr/index.html"),
    *("en/rules/cr/702.html#702.2a", "fr/rules/moon/900.html", "en/glossary.html"),
    *("en/cards.html", "fr/cards/paper-heron.html", "fr/card.html?name=Tin Lantern"),
    *("en/changes.html", "en/changes/cr/2020-01-02/7.html", "fr/pins.html", "fr/about.html"),
    *("en/offline.html", "en/search.html", "fr/search.html?q=the"),
)


def serious_faults(page):
    """Those that axe finds, in light and in dark."""
    if not AXE.is_file():
        unavailable("axe-core is not installed; run `npm ci`")
    if not page.evaluate("'axe' in window"):
        page.add_script_tag(path=AXE)
    found = []
    for scheme, options in (("light", {}), ("dark", {"runOnly": ["color-contrast"]})):
        page.emulate_media(color_scheme=scheme)
        found += [
            (page.url, scheme, fault["id"], fault["nodes"][0]["html"])
            for fault in page.evaluate(RUN_AXE, options)
            if fault["impact"] in ("serious", "critical")
        ]
    return found


def test_each_kind_of_page_fits_a_phone_and_is_accessible_in_light_and_dark(open_page, site):
    page = open_page(site, **PHONE)
    for address in KINDS_OF_PAGE:
        page.goto(site + address)
        if "?" in address:
            page.wait_for_selector("[data-status], .face, .hits")
        page.evaluate("document.querySelectorAll('details').forEach((d) => (d.open = true))")
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, address
        assert serious_faults(page) == []


def test_twins_stand_side_by_side_and_a_rule_unfolds_without_javascript(open_page, site):
    page = open_page(f"{site}en/rulings/kite-blinked.html", java_script_enabled=False)
    this, twin = (box.bounding_box() for box in page.locator(".twins > *").all())
    assert this["y"] == twin["y"]
    assert this["x"] < twin["x"]
    rule = page.get_by_text("Both wizards fall asleep")
    expect(rule).to_be_hidden()
    page.locator("summary").click()
    expect(rule).to_be_visible()
    expect(page.get_by_role("button")).to_have_count(0)


def test_the_language_switch_stays_on_the_same_subrule(open_page, site):
    page = open_page(f"{site}en/rules/moon/900.html")
    page.get_by_role("link", name="900.1").click()
    expect(page.locator("a.language")).to_have_js_property("hash", "#900.1")
    page.get_by_role("link", name="Français").click()
    expect(page).to_have_url(f"{site}fr/rules/moon/900.html#900.1")
    expect(page.locator(":target")).to_contain_text("Sous la lune")


def test_the_buttons_copy_the_permanent_link_and_the_post_for_each_forum(open_page, site):
    permissions = ["clipboard-read", "clipboard-write"]
    page = open_page(f"{site}fr/rulings/heron-over-ox.html", permissions=permissions)

    def copied(name):
        page.get_by_role("button", name=name).click()
        expect(page.locator("#copied")).to_have_text(f"Copié : {name}")
        return page.evaluate("navigator.clipboard.readText()")

    link = f"{URL}fr/rulings/heron-over-ox.html"
    assert copied("Lien") == link
    for name, bold in (("phpBB", "[b]"), ("Discourse", "**"), ("Reddit", "**"), ("Discord", "**")):
        post = copied(name)
        assert f"{bold}Non : il le survole." in post
        assert link in post
    page.evaluate("navigator.clipboard.writeText = undefined")  # As on plain http.
    assert copied("Lien") == link


def test_hovering_over_a_range_previews_every_member(open_page, site):
    page = open_page(f"{site}en/rules/cr/700.html")
    page.locator("[id='700.1c'] .text a[data-rule]").first.hover()
    preview = page.locator(".preview")
    expect(preview).to_contain_text("700.1a A wizard gives up.700.1b The candle burns down.")
    expect(preview).to_contain_text("Comprehensive Rules of 2020-01-02")
    page.keyboard.press("Escape")
    expect(preview).to_be_hidden()


def test_a_first_tap_previews_a_reference_and_a_second_follows_it(open_page, site):
    page = open_page(f"{site}en/rules/cr/100.html", **PHONE)
    reference = page.locator("main a[data-rule='cr:700.1a']")
    reference.tap()
    expect(page.locator(".preview")).to_contain_text("A wizard gives up.")
    reference.tap()
    expect(page).to_have_url(f"{site}en/rules/cr/700.html#700.1a")


def test_a_printed_topic_has_its_rulings_and_no_navigation(open_page, site):
    page = open_page(f"{site}en/topics/beasts.html")
    page.emulate_media(media="print")
    expect(page.get_by_text("No: the heron sails over.")).to_be_visible()
    expect(page.locator("nav:visible, button:visible, form:visible")).to_have_count(0)


def test_a_card_without_a_page_is_shown_from_data_with_its_symbols(open_page, site):
    page = open_page(f"{site}en/card.html?name=Tin Lantern")
    expect(page.get_by_role("heading", level=1)).to_have_text("Tin Lantern")
    expect(page.locator("main")).to_contain_text("The lantern lights one candle at a time.")
    expect(page.locator("main")).to_contain_text("Light a candle. {LEVEL}")
    symbols = [symbol.get_attribute("aria-label") for symbol in page.locator(".symbol").all()]
    assert symbols[:4] == [
        "2 generic mana",
        "green mana or 2 life",
        "tap",
        "white mana or blue mana",
    ]
    page.get_by_role("link", name="Français").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Lanterne d’étain")


@pytest.mark.parametrize("name", ["Paper Heron", "heron de papier"])
def test_the_address_for_any_card_leads_to_a_cited_cards_own_page(open_page, site, name):
    expect(open_page(f"{site}en/card.html?name={name}")).to_have_url(
        f"{site}en/cards/paper-heron.html"
    )


def test_an_unknown_card_is_said_to_be_unknown(open_page, site):
    page = open_page(f"{site}en/card.html?name=<b>__proto__</b>")
    expect(page.locator("main")).to_contain_text(
        "No card of this site is called “<b>__proto__</b>”"
    )


def test_the_404_page_leads_home_from_any_depth(open_page, empty):
    empty("build")
    with serving(empty.root / "site/public") as url:
        page = open_page(f"{url}fr/rulings/lost.html", expected_error="404")
        page.get_by_role("link", name="Poser votre question").click()
        expect(page).to_have_url(f"{url}fr/index.html")
