"""The offline copy. The network is cut by stopping the server."""

import re

import pytest
from playwright.sync_api import expect

from kb.publish.site.serving import serving
from tests import miniature

KEPT = "The whole site is on this device."


def keep(page):
    expect(page.locator("#offline")).to_contain_text(re.compile(r"The copy takes [\d.]+ MB"))
    page.get_by_role("button", name="Keep offline").click()


@pytest.fixture
def base(browser, empty):
    empty.write("rulings/beasts.yaml", miniature.topic())
    empty("build")
    return empty


def test_everything_works_with_the_network_cut(open_page, small):
    with serving(small.root / "site") as url:
        site = f"{url}public/"
        page = open_page(f"{site}en/offline.html", expected_error="404")
        keep(page)
        expect(page.locator("#offline")).to_contain_text(KEPT)
        assert page.locator("progress").evaluate("(bar) => bar.value") > 0
    page.goto(f"{site}?q=I blink a manifested kite")
    page.reload()
    expect(page.locator(".verdict")).to_have_text("Yes: it comes back with its string.")
    expect(page.locator("footer")).to_contain_text(re.compile(r"Offline copy of \w+ \d+, \d{4}"))
    page.goto(f"{site}fr/card.html?name=Tin Lantern")
    expect(page.locator("main")).to_contain_text("Allumez une bougie.")
    page.goto(f"{site}fr/rules/cr/100.html")
    page.locator("main a[data-rule]").hover()
    expect(page.locator(".preview")).to_contain_text("A wizard gives up.")
    assert page.goto(f"{site}en/rulings/lost.html").status == 404


def test_a_new_build_replaces_the_copy_which_can_then_be_removed(open_page, base):
    with serving(base.root / "site/public") as site:
        page = open_page(f"{site}en/offline.html")
        keep(page)
        expect(page.locator("#offline")).to_contain_text(KEPT)
        (first,) = page.evaluate("caches.keys()")
        base.write("rulings/beasts.yaml", miniature.topic().replace("sails", "glides"))
        base("build")
        page.goto(f"{site}en/rulings/heron-over-ox.html")
        page.get_by_role("button", name="Reload").wait_for()
    page.get_by_role("button", name="Reload").click()
    expect(page.locator(".verdict")).to_have_text("No: the heron glides over.")
    (second,) = page.evaluate("caches.keys()")
    assert second != first
    with serving(base.root / "site/public", int(site.split(":")[2].strip("/"))):
        page.goto(f"{site}en/offline.html")
        page.get_by_role("button", name="Remove the copy").click()
        expect(page.get_by_role("button", name="Keep offline")).to_be_visible()
        assert page.evaluate("caches.keys()") == []


def test_a_download_that_stops_is_never_called_a_copy_and_can_be_resumed(open_page, base):
    needed = base.root / "site/public/fr/topics.html"
    aside = needed.rename(base.root / "aside")
    with serving(base.root / "site/public") as site:
        page = open_page(f"{site}en/offline.html")
        keep(page)
        expect(page.locator("#offline")).to_contain_text("The download stopped.")
        expect(page.locator("footer")).not_to_contain_text("Offline copy")
        aside.rename(needed)
        page.get_by_role("button", name="Keep offline").click()
        expect(page.locator("#offline")).to_contain_text(KEPT)


def test_the_app_manifest_is_sound(open_page, site):
    page = open_page(f"{site}fr/topics.html")
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["scope"] == site
    assert manifest["manifest"]["startUrl"] == f"{site}fr/index.html"
    assert [page.request.get(icon["url"]).ok for icon in manifest["manifest"]["icons"]] == [
        True
    ] * 2
