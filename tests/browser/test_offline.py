"""The offline copy. The network is cut by stopping the server."""

import json
import re
import time
from email.utils import formatdate
from pathlib import Path

import pytest
from playwright.sync_api import expect

from benchmarks.static_host import Response, hosting
from kb.publish.site.serving import serving
from tests import miniature

pytestmark = pytest.mark.own_profile

KEPT = "The whole site is on this device."
RULING = "en/rulings/heron-over-ox.html"
DIGESTS = """(addresses) => Promise.all(addresses.map(async (address) => {
    const bytes = await (await fetch(`../${address}`)).arrayBuffer();
    const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes), 0, 8);
    return Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("");
}))"""
# Looks for a new build, and gives the state in which its worker ends.
UPDATE = """async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((resolve) => (installing.onstatechange = resolve));
    return installing.state;
}"""
STORAGE = """(isGranted) => {
    let wasAsked = false;
    navigator.storage.persist = async () => (wasAsked = true) && isGranted;
    navigator.storage.persisted = async () => wasAsked && isGranted;
}"""


def keep(page):
    expect(page.locator("#offline")).to_contain_text(re.compile(r"The copy takes [\d.]+ MB"))
    page.get_by_role("button", name="Keep offline").click()


def kept(open_page, host):
    page = open_page(f"{host.url}en/offline.html")
    keep(page)
    expect(page.locator("#offline")).to_contain_text(KEPT)
    return page


def publish(base, verb):
    base.write("rulings/beasts.yaml", miniature.topic().replace("sails", verb))
    base("build")


def assert_updates(page, host, verb):
    page.goto(f"{host.url}{RULING}")
    page.get_by_role("button", name="Reload").wait_for()
    host.fault = lambda _: Response(503)
    page.get_by_role("button", name="Reload").click()
    expect(page.locator(".verdict")).to_have_text(f"No: the heron {verb} over.")


def index_address(host):
    version = re.search(r'VERSION = "(\w+)"', (host.folder / "worker.js").read_text("utf-8"))[1]
    return f"offline/{version}.bin"


def shorten_pauses(host):
    """Those between attempts at a download, which add up to seconds."""
    worker = host.folder / "worker.js"
    text, count = re.subn(r"(FIRST_PAUSE_MS = )\d+", r"\g<1>5", worker.read_text("utf-8"))
    assert count == 1
    worker.write_text(text, "utf-8")


def packs_sent(host):
    return sum(len(body) for address, body in host.sent if address.endswith(".bin"))


@pytest.fixture
def base(browser, empty):
    publish(empty, "sails")
    return empty


@pytest.fixture
def host(base):
    with hosting(base.root / "site/public") as host:
        yield host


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
    page.goto(f"{site}fr/search.html?q=candle")
    expect(page.get_by_role("status")).to_have_text("2 entrées")
    page.goto(f"{site}en/index.html?q=702.3a")
    expect(page.locator(":target .old-number")).to_contain_text("it is now 702.2a")
    assert page.goto(f"{site}en/rulings/lost.html").status == 404


def test_the_quiz_the_changes_and_policy_work_with_the_network_cut(open_page, study):
    with hosting(study.root / "site/public") as host:
        page = kept(open_page, host)
    page.goto(f"{host.url}fr/quiz.html?topic=kites")
    page.get_by_role("button", name="Voir la décision").click()
    expect(page.get_by_text("Flying is the gift of Flying beasts.")).to_be_visible()
    page.goto(f"{host.url}en/changes.html")
    page.get_by_label("Old or new number").fill("100.2")
    page.keyboard.press("Enter")
    expect(page.locator(".found")).to_contain_text("100.2 → 700.3")
    page.goto(f"{host.url}en/infractions.html")
    page.get_by_role("link", name="Game Rule Violation").click()
    expect(page.locator("main")).to_contain_text("An elbow meets a teapot.")
    page.goto(f"{host.url}en/index.html?q=what is the penalty when the tea reaches a card")
    expect(page.locator("#results")).to_contain_text("Game Rule Violation")


def test_every_file_of_the_site_comes_back_from_the_copy(open_page, small):
    folder = small.root / "site/public"
    listed = json.loads((folder / "site-files.json").read_bytes())["files"]
    digests = {
        a: f["digest"] for a, f in listed.items() if not a.startswith(("offline/", "worker"))
    }
    with hosting(folder) as host:
        page = kept(open_page, host)
        assert len(host.sent) < 15 < len(digests)
    assert page.evaluate(DIGESTS, list(digests)) == list(digests.values())


def test_a_new_build_replaces_the_copy_and_downloads_only_what_changed(open_page, base, host):
    page = kept(open_page, host)
    (first,) = page.evaluate("caches.keys()")
    whole = packs_sent(host)
    publish(base, "glides")
    host.sent.clear()
    assert_updates(page, host, "glides")
    assert 0 < packs_sent(host) < whole / 2
    (second,) = page.evaluate("caches.keys()")
    assert second != first


def test_a_file_that_is_not_the_published_one_is_never_kept(open_page, base, host):
    page = kept(open_page, host)
    stale = max((body for _, body in host.sent), key=len)
    publish(base, "glides")
    shorten_pauses(host)
    index = index_address(host)
    host.fault = lambda a: Response(200, stale) if a.endswith(".bin") and a != index else None
    assert page.evaluate(UPDATE) == "redundant"
    assert "sails" in page.evaluate(f"fetch('../{RULING}').then((response) => response.text())")
    host.fault = lambda _: None
    assert_updates(page, host, "glides")


@pytest.mark.parametrize("as_date", [False, True])
def test_a_busy_host_is_left_alone_for_as_long_as_it_asks(open_page, small, as_date):
    times = []

    def refuse_once(address):
        if address.endswith(".bin"):
            times.append(time.monotonic())
            wait = formatdate(time.time() + 3, usegmt=True) if as_date else "2"
            return Response(429, headers=(("Retry-After", wait),)) if len(times) == 1 else None

    with hosting(small.root / "site/public") as host:
        host.fault = refuse_once
        page = open_page(f"{host.url}en/offline.html")
        keep(page)
        expect(page.locator("#offline")).to_contain_text("The host is busy")
        expect(page.locator("#offline")).to_contain_text(KEPT)
    assert times[1] - times[0] >= 2


def test_a_removed_copy_can_be_kept_again_at_once(open_page, small):
    with hosting(small.root / "site/public") as host:
        page = kept(open_page, host)
        page.get_by_role("button", name="Remove the copy").click()
        expect(page.get_by_role("button", name="Keep offline")).to_be_visible()
        assert page.evaluate("caches.keys()") == []
        keep(page)
        expect(page.locator("#offline")).to_contain_text(KEPT)
        expect(page.locator(".banner")).to_have_count(0)
    page.goto(f"{host.url}{RULING}")
    expect(page.locator("footer")).to_contain_text("Offline copy of")


def test_a_download_that_stops_is_never_called_a_copy_and_can_be_resumed(open_page, host):
    shorten_pauses(host)
    index = index_address(host)
    host.fault = lambda a: Response(404) if a.endswith(".bin") and a != index else None
    page = open_page(f"{host.url}en/offline.html")
    keep(page)
    expect(page.locator("#offline")).to_contain_text("The download stopped.")
    expect(page.locator("footer")).not_to_contain_text("Offline copy")
    host.fault = lambda _: None
    page.get_by_role("button", name="Keep offline").click()
    expect(page.locator("#offline")).to_contain_text(KEPT)
    assert [address for address, _ in host.sent].count(index) == 1


def test_a_copy_kept_with_the_released_worker_upgrades_by_itself(open_page, base, host):
    version = json.loads((host.folder / "site-files.json").read_bytes())["version"]
    constants = f'const FILE_LIST = "site-files.json", VERSION = "{version}";\n'
    released = constants + Path(__file__).with_name("released_worker.js").read_text("utf-8")
    (host.folder / "worker.js").write_text(released, "utf-8")
    page = open_page(f"{host.url}en/offline.html")
    page.evaluate("navigator.serviceWorker.register('../worker.js')")
    page.wait_for_function("navigator.serviceWorker.controller")
    publish(base, "glides")
    assert_updates(page, host, "glides")
    assert page.evaluate("caches.keys()") == [f"{host.url} {Path(index_address(host)).stem}"]


@pytest.mark.parametrize("is_granted", [False, True])
def test_lasting_storage_is_asked_for_and_a_refusal_is_told(open_page, site, is_granted):
    page = open_page(f"{site}en/offline.html")
    page.evaluate(STORAGE, is_granted)
    keep(page)
    expect(page.locator("#offline")).to_contain_text(KEPT)
    assert ("may clear it" in page.locator("#offline").inner_text()) != is_granted
    expect(page.locator("[data-home-screen]")).to_be_hidden()


def test_an_iphone_is_told_to_add_the_site_to_its_home_screen_first(open_page, site):
    page = open_page(f"{site}en/offline.html", user_agent="Mozilla/5.0 (iPhone) Safari/604.1")
    expect(page.locator("#offline").get_by_text("Add to Home Screen")).to_be_visible()
    page.add_init_script("navigator.standalone = true")
    page.reload()
    expect(page.get_by_role("button", name="Keep offline")).to_be_visible()
    expect(page.locator("[data-home-screen]")).to_be_hidden()


def test_the_app_manifest_is_sound(open_page, site):
    page = open_page(f"{site}fr/topics.html")
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["scope"] == site
    assert manifest["manifest"]["startUrl"] == f"{site}fr/index.html"
    assert [page.request.get(icon["url"]).ok for icon in manifest["manifest"]["icons"]] == [
        True
    ] * 2
