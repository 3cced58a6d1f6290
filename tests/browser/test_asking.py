"""The question box."""

from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.publish.site.small_site import HOSTILE


def ask(page, question):
    page.get_by_role("combobox").fill(question)
    page.keyboard.press("Enter")


def test_an_answer_gives_its_verdict_standing_twin_and_rule(open_page, site):
    page = open_page(site)
    ask(page, "I blink a manifested kite")
    answer = page.locator("[data-status=answer] .sure")
    expect(answer.locator(".verdict")).to_have_text("Yes: it comes back with its string.")
    expect(answer).to_contain_text("model-written · not yet reviewed by a judge")
    expect(answer.locator(".twin")).to_contain_text("No: it has no string, and falls.")
    answer.get_by_text("Rules and source").click()
    answer.locator(".citations summary").click()
    expect(answer.get_by_text("Both wizards fall asleep")).to_be_visible()
    assert page.url == f"{site}?q=I+blink+a+manifested+kite"


def test_the_root_page_replies_in_the_language_of_the_question(open_page, site):
    page = open_page(f"{site}?q=je retourne face visible un cerf-volant manifeste")
    expect(page.locator(".verdict")).to_have_text("Non : sans ficelle, il tombe.")
    expect(page.locator(".status")).to_have_text("Une décision tranche la question.")


def test_twins_that_both_fit_are_side_by_side_and_neither_is_the_verdict(open_page, site):
    page = open_page(f"{site}en/index.html?q=does a manifested kite fly")
    twins = page.locator("[data-status=ambiguous] .twins > article")
    expect(twins).to_have_count(2)
    assert twins.first.bounding_box()["y"] == twins.last.bounding_box()["y"]
    expect(page.locator(".verdict")).to_have_count(0)


def test_it_says_when_it_does_not_know_and_back_returns_to_the_last_reply(open_page, site):
    page = open_page(f"{site}en/index.html?q=I blink a manifested kite")
    expect(page.locator(".verdict")).to_be_visible()
    ask(page, "recipe for onion soup")
    expect(page.locator("[data-status=none]")).to_contain_text("This base does not know.")
    page.go_back()
    expect(page.locator(".verdict")).to_have_text("Yes: it comes back with its string.")


def test_the_language_switch_keeps_the_question(open_page, site):
    page = open_page(f"{site}en/index.html")
    ask(page, "I blink a manifested kite")
    page.get_by_role("link", name="Français").click()
    expect(page.locator(".verdict")).to_have_text("Oui : il revient avec sa ficelle.")


@pytest.mark.parametrize(
    ("question", "address"),
    [
        ("702.2a", "en/rules/cr/702.html#702.2a"),
        ("kite-blinked", "en/rulings/kite-blinked.html"),
        ("boeuf moussu", "en/card.html?name=Mossback%20Ox"),
    ],
)
def test_a_number_or_a_name_jumps_there_from_any_page(open_page, site, question, address):
    page = open_page(f"{site}en/topics.html")
    ask(page, question)
    expect(page).to_have_url(site + address)


def test_a_fan_rule_and_a_stale_ruling_carry_their_warnings(open_page, site):
    page = open_page(f"{site}en/index.html?q=in Moon Games how do I hum a tune under the moon")
    expect(page.locator("[data-id='moon:900.1']")).to_contain_text("Fan rule from Moon Games: not")
    ask(page, "Does a frog hop over a pond?")
    expect(page.locator("[data-id=old-hop]")).to_contain_text("Needs review")


def test_a_short_name_offers_its_cards(open_page, site):
    page = open_page(f"{site}en/index.html?q=can Brisa block a beast with flying")
    expect(page.locator("#results .choices b")).to_have_text(
        ["Brisa, Kite Maker", "Brisa, Storm Widow · Brisa, veuve des orages"]
    )
    page.get_by_role("link", name="Brisa, Storm Widow").first.click()
    asked = "can [[Brisa, Storm Widow]] block a beast with flying"
    expect(page.get_by_role("combobox")).to_have_value(asked)
    expect(page.locator("[data-id^=card]")).to_contain_text("Kites fall.")


def test_the_keyboard_reaches_the_box_a_card_name_and_the_results(open_page, site):
    page = open_page(f"{site}fr/index.html")
    page.keyboard.press("/")
    page.keyboard.type("je blink un cerf-volant manifeste avec lanterne d")
    expect(page.get_by_role("option")).to_have_text(["Lanterne d’étain Tin Lantern"])
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    box = page.get_by_role("combobox")
    expect(box).to_have_value("je blink un cerf-volant manifeste avec [[Lanterne d’étain]] ")
    page.keyboard.press("Enter")
    expect(page.locator("[data-id='card:Tin Lantern']")).to_contain_text("Light a candle.")
    for key in ("ArrowDown", "ArrowUp"):
        page.keyboard.press(key)
    expect(box).to_be_focused()
    for key in ("ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(page).to_have_url(f"{site}fr/rulings/kite-blinked.html")


def test_markup_in_a_question_or_an_entry_stays_text(open_page, site):
    question = f"Is the zebra safe? {HOSTILE}"
    page = open_page(f"{site}?q={quote(question)}")
    expect(page.locator("[data-id=hostile]")).to_contain_text(f"Quite. {HOSTILE}")
    expect(page.get_by_role("combobox")).to_have_value(question)
    expect(page.locator("main img, main script, a[href^=javascript]")).to_have_count(0)


def test_it_answers_and_previews_when_opened_from_a_folder(open_page, small):
    page = open_page((small.root / "site/public/index.html").as_uri())
    ask(page, "I blink a manifested kite")
    page.locator(".verdict a").click()
    page.locator("summary").click()
    page.get_by_role("link", name="700.1a").hover()
    expect(page.locator(".preview")).to_contain_text("A wizard gives up.")
    page.get_by_role("link", name="Keep offline").click()
    expect(page.locator("#offline")).to_contain_text("open from a folder")


def test_a_failed_download_is_reported_and_tried_again(open_page, site):
    page = open_page(site, expected_error="ERR_INTERNET_DISCONNECTED")
    page.context.set_offline(True)
    ask(page, "I blink a manifested kite")
    expect(page.locator("#results")).to_contain_text("This could not be loaded.")
    page.context.set_offline(False)
    page.keyboard.press("Enter")
    expect(page.locator(".verdict")).to_have_text("Yes: it comes back with its string.")


def test_a_short_name_alone_offers_cards_that_a_french_reader_can_tell_apart(open_page, site):
    page = open_page(f"{site}fr/index.html?q=Brisa")
    expect(page.locator(".status")).to_have_text("Plusieurs cartes portent ce nom.")
    widow = page.locator(".choices a").last
    expect(widow).to_contain_text("Brisa, veuve des orages · Brisa, Storm Widow")
    expect(widow.get_by_role("img", name="3 mana générique")).to_be_visible()


def test_a_yes_or_no_verdict_comes_under_its_own_question(open_page, site):
    page = open_page(f"{site}en/index.html?q=I blink a manifested kite")
    lead = page.locator(".sure > :not(.badge)")
    expect(lead.first).to_contain_text("A manifested kite is exiled and returned.")
    expect(lead.nth(1)).to_have_text("Yes: it comes back with its string.")


def test_a_notice_names_no_command(open_page, site):
    page = open_page(f"{site}en/index.html?q=999.9")
    expect(page.locator("#results .notice")).to_contain_text("no such number")
    expect(page.locator("#results")).not_to_contain_text("kb ")


def test_the_root_page_sends_a_french_browser_to_french_and_english_stays_open(open_page, site):
    page = open_page(site, locale="fr-CA")
    expect(page).to_have_url(f"{site}fr/index.html")
    page.get_by_role("link", name="English").click()
    ask(page, "I blink a manifested kite")
    expect(page.locator(".status")).to_have_text("A ruling settles this.")


def test_french_quotation_marks_stay_with_their_word(open_page, site):
    message = open_page(f"{site}fr/card.html?name=zzz").get_by_text("Aucune carte")
    assert "«\u00a0zzz\u00a0»" in message.text_content()


def test_the_about_page_counts_rules_as_the_import_does(open_page, site):
    expect(open_page(f"{site}en/about.html").locator("main")).to_contain_text("Rules: 10")


def test_a_phone_shows_the_verdict_and_its_standing_without_scrolling(open_page, site):
    page = open_page(f"{site}en/index.html?q=I blink a manifested kite", **PHONE)
    badge, verdict = page.locator(".sure > .badge"), page.locator(".verdict")
    expect(badge).to_have_text("Not official · model-written")
    for part in (badge, verdict):
        expect(part).to_be_in_viewport(ratio=1)
    assert badge.bounding_box()["y"] < verdict.bounding_box()["y"]


def test_the_reply_leads_with_best_in_order_and_folds_the_rest(open_page, site, small):
    question = "does Paper Heron sail over an ox in the rain"
    best = small.json("ask", question, status=None)[0]["best"]
    items = open_page(f"{site}en/index.html?q={question}").locator(".best > article")
    assert best
    expect(items).to_contain_text([item.get("verdict", item["text"]) for item in best])
    expect(items).to_have_count(len(best))
    expect(items.page.locator(".rest [data-id='card:Paper Heron']")).to_be_hidden()
    items.page.get_by_text("More to read").click()
    expect(items.page.locator(".rest [data-id='card:Paper Heron']")).to_be_visible()


def test_legality_takes_one_line_and_continuous_effects_come_in_layer_order(open_page, site):
    page = open_page(f"{site}en/index.html?q=is Gilded Drum banned in Modern")
    expect(page.locator(".best")).to_have_text(
        "Gilded Drum: banned in Modern (card data of 2020-01-02)."
    )
    ask(page, "how big is a beast with Gilded Drum and Dull Fog")
    expect(page.locator("#results ol.entries b")).to_have_text(["Dull Fog", "Gilded Drum"])
