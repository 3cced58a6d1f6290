"""What asking downloads, and what the reader sees when that goes wrong."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from benchmarks.static_host import hosting
from tests import miniature

pytestmark = pytest.mark.own_profile

QUESTION = "I blink a manifested kite"
SLOW = "This is taking a long time."


@contextmanager
def hung(page, pattern):
    requests = []
    page.route(pattern, lambda route: requests.append(route))
    yield requests
    page.route(pattern, lambda route: route.continue_())
    for route in requests:
        route.continue_()


def wait_for(page, requests):
    for _ in range(600):
        if requests:
            return
        page.wait_for_timeout(50)
    pytest.fail("the page never made the request")


@pytest.mark.parametrize(
    ("address", "hanging", "shown"),
    [
        (f"index.html?q={QUESTION}", "**/assets/scorer.js", "it comes back"),
        (f"index.html?q={QUESTION}", "**/data/entries/**", "it comes back"),
        ("en/card.html?name=Tin Lantern", "**/data/cards/*", "Allumez une bougie."),
        ("en/search.html?q=kite", "**/search/setup.js", "it comes back"),
        ("en/quiz.html?topic=beasts", "**/quiz/beasts.js", "Reveal the ruling"),
    ],
)
def test_a_hung_request_gets_a_message_until_it_gets_through(
    open_page, site, address, hanging, shown
):
    page = open_page(f"{site}en/about.html")
    page.clock.install()
    with hung(page, hanging) as requests:
        page.goto(site + address, wait_until="domcontentloaded")
        wait_for(page, requests)
        expect(page.get_by_text(SLOW)).to_have_count(0)
        page.clock.run_for(10_000)
        expect(page.get_by_text(SLOW)).to_be_in_viewport()
    expect(page.locator("main")).to_contain_text(shown)
    expect(page.get_by_text(SLOW)).to_have_count(0)


def test_trying_again_drops_a_hung_request(open_page, site):
    page = open_page(f"{site}en/index.html")
    page.clock.install()
    requests = []
    page.route("**/data/core.js", lambda route: requests.append(route), times=1)
    page.get_by_role("combobox").fill(QUESTION)
    page.keyboard.press("Enter")
    wait_for(page, requests)
    page.clock.run_for(10_000)
    page.locator("#results").get_by_role("button", name="Try again").click()
    expect(page.locator(".verdict").first).to_contain_text("it comes back")


def test_the_rules_under_the_first_screen_come_after_it(open_page, site):
    page = open_page(f"{site}en/index.html?q=can an ox block a heron")
    page.get_by_text("More to read").click()
    expect(page.locator(".rest").get_by_role("heading", name="Rules")).to_be_visible()


def test_a_page_left_open_does_not_mix_two_builds(open_page, browser, empty):
    first = miniature.ruling(
        "first",
        en={"question": "Does a zebra yodel?", "verdict": "It hums."},
        fr={"question": "Un zèbre jodle-t-il ?", "verdict": "Il fredonne."},
    )
    empty.write("rulings/beasts.yaml", miniature.topic())
    empty("build")
    with hosting(empty.root / "site/public") as host:
        page = open_page(f"{host.url}en/index.html")
        with page.expect_response("**/data/core.js"):
            page.get_by_role("combobox").focus()
        empty.write("rulings/beasts.yaml", miniature.topic(first, miniature.ruling()))
        empty("build")
        page.get_by_role("combobox").fill("Does a zebra yodel?")
        page.keyboard.press("Enter")
        expect(page.locator(".verdict").first).to_have_text("It hums.")
