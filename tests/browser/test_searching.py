"""search.html, and the ways there from the question box."""

from urllib.parse import quote

from playwright.sync_api import expect

from tests.browser.test_asking import ask
from tests.publish.site.small_site import HOSTILE


def search(page, query):
    page.get_by_role("searchbox").fill(query)
    page.keyboard.press("Enter")


def ids(page):
    return [hit.get_attribute("data-id") for hit in page.locator(".hits > li").all()]


def test_a_phrase_gives_its_count_and_is_highlighted_only_where_it_is_whole(open_page, site):
    page = open_page(f'{site}en/search.html?q="gives up"')
    expect(page.get_by_role("status")).to_have_text("2 entries")
    assert sorted(ids(page)) == ["cr:100.2", "cr:700.1a"]
    search(page, '"the beasts"')
    expect(page.locator("mark")).to_have_text(["the beasts"])
    page.go_back()
    page.get_by_role("link", name="700.1a Endings").click()
    expect(page).to_have_url(f"{site}en/rules/cr/700.html#700.1a")


def test_filters_keep_what_kb_search_keeps_and_stay_in_the_address(open_page, site, small):
    page = open_page(f"{site}en/search.html?q=wizard")
    expect(page.locator("[name=kind] option")).to_have_text(
        ["All (5)", "Rulings (0)", "Rules (4)", "Glossary (1)"]
    )
    page.get_by_label("Set").select_option("moon")
    expect(page.get_by_role("status")).to_contain_text("No entry with these filters, and 5 without")
    page.get_by_label("Set").select_option("cr")
    page.get_by_label("Kind").select_option("rule")
    expect(page).to_have_url(f"{site}en/search.html?q=wizard&kind=rule&set=cr")
    page.get_by_role("link", name="Français").click()
    expect(page.get_by_role("status")).to_have_text("4 entrées avec ces filtres, sur 5")
    kept = small.json("search", "wizard", "--kind", "rule", "--set", "cr")
    assert ids(page) == [hit["id"] for hit in kept]


def test_a_hit_says_whose_word_it_is_and_why_it_was_found(open_page, site):
    page = open_page(f"{site}en/search.html?q=fredonner")
    expect(page.locator(".hits > li")).to_contain_text("Fan rule from Moon Games: not")
    expect(page.locator(".hits .note")).to_contain_text("In French Sous la lune")
    search(page, "frog")
    expect(page.locator(".hits > li")).to_contain_text("Needs review")
    expect(page.locator(".hits .badge")).to_have_text("Not official · model-written")
    search(page, "short duel")
    expect(page.locator(".hits .note mark")).to_have_text(["short", "duel"])
    search(page, "zeal")
    page.get_by_role("link", name="Zeal").click()
    expect(page.locator(":target")).to_contain_text("What keeps a wizard awake.")


def test_with_no_hit_it_offers_another_spelling_or_fewer_words(open_page, site):
    page = open_page(f"{site}en/search.html?q=candel")
    expect(page.get_by_role("status")).to_have_text("No entry holds all these words.")
    page.get_by_role("link", name="candle", exact=True).click()
    expect(page.get_by_role("status")).to_have_text("2 entries")
    search(page, "candle frog")
    expect(page.locator("[data-hits] .chips a")).to_have_text(["frog (1)", "candle (2)"])


def test_a_long_list_is_counted_whole_and_shown_whole_on_request(open_page, site):
    def repeat_entries(route):
        script = route.fetch().text()
        repeat = "p.entries = Array(250).fill(p.entries.find(([id]) => id === 'old-hop'))"
        route.fulfill(
            body=f"{script} {{const p = Object.values(kbSearchData).find((one) =>"
            f" one.entries?.some(([id]) => id === 'old-hop')); {repeat}}}"
        )

    page = open_page(f"{site}en/search.html")
    page.route("**/search/rulings-*.js", repeat_entries)
    search(page, "frog")
    expect(page.get_by_role("status")).to_have_text("250 entries")
    page.get_by_role("button", name="Show the other 150").click()
    expect(page.locator(".hits > li")).to_have_count(250)
    expect(page.locator(".hits a").nth(100)).to_be_focused()


def test_it_works_from_a_folder_and_markup_stays_text(open_page, small):
    address = (small.root / "site/public/en/search.html").as_uri()
    page = open_page(f"{address}?q={quote(f'zebra {HOSTILE}')}")
    expect(page.locator("[data-id=hostile]")).to_contain_text(f"Quite. {HOSTILE}")
    expect(page.locator("main img, main script, a[href^=javascript]")).to_have_count(0)


def test_a_failed_download_is_reported_and_tried_again(open_page, site):
    page = open_page(f"{site}en/search.html", expected_error="ERR_FAILED")
    page.route("**/search/cr-*.js", lambda route: route.abort())
    search(page, "candle")
    expect(page.get_by_role("status")).to_contain_text("This could not be loaded.")
    page.unroute("**/search/cr-*.js")
    page.keyboard.press("Enter")
    expect(page.get_by_role("status")).to_have_text("2 entries")


def test_quoted_words_in_the_box_lead_to_the_list_and_a_quoted_card_does_not(open_page, site):
    page = open_page(f"{site}fr/topics.html")
    ask(page, "« gives up »")
    expect(page).to_have_url(f"{site}fr/search.html?q=%22gives+up%22")
    page.go_back()
    ask(page, '"Tin Lantern"')
    expect(page).to_have_url(f"{site}fr/card.html?name=Tin%20Lantern")


def test_every_reply_links_to_the_search_and_loads_none_of_it(open_page, site):
    page = open_page(f"{site}en/index.html")
    requested = []
    page.on("request", lambda request: requested.append(request.url))
    for question in ("onion soup", 'I blink a "manifested kite"', "manifested kite"):
        ask(page, question)
        link = page.get_by_role("link", name="List every entry with these words")
        expect(link).to_have_attribute(
            "href", f"{site}en/search.html?q={quote(question).replace('%20', '+')}"
        )
    assert requested
    assert [url for url in requested if "search" in url or "numbers-" in url] == []
    page.go_back()
    page.get_by_role("link", name='List every entry with "manifested kite"').click()
    expect(page.get_by_role("status")).to_have_text("2 entries")
