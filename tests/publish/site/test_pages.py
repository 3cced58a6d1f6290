import re
from html import unescape
from xml.etree import ElementTree

import pytest

from tests.publish.site import small_site
from tests.publish.site.small_site import HOSTILE, URL

ATOM = "{http://www.w3.org/2005/Atom}"


@pytest.fixture(scope="module")
def small(run_folder):
    return small_site.built(run_folder)


@pytest.fixture
def html(small):
    return lambda address: (small.root / "site/public" / address).read_text("utf-8")


def text(markup):
    """What a reader of the page sees."""
    content = markup.partition("<main")[2].partition(">")[2] or markup
    return " ".join(unescape(re.sub("<[^>]*>", "", content)).split())


def rule(markup, number):
    return markup.split(f' id="{number}">')[1].split('<div class="rule')[0]


def test_a_ruling_gives_its_verdict_first_then_its_standing_and_its_rule(html):
    shown = text(html("en/rulings/heron-over-ox.html"))
    assert shown.startswith("← Beasts No: the heron sails over. Situation Can an ox stop a heron?")
    assert "Community ruling, not official · model-written · reviewed by the club" in shown
    assert "702.2a Flying A beast with flying sails over the beasts that walk." in shown
    assert "In 2010-01-02 It only hopped." in shown
    assert "SourceClub night Date2020-01-02" in shown


def test_a_twin_is_shown_from_both_sides(html):
    assert "No: it has no string" in text(html("en/rulings/kite-blinked.html"))
    assert "Oui : il revient avec sa ficelle." in text(html("fr/rulings/kite-turned-up.html"))


def test_a_ruling_has_preview_tags_and_a_report_link(html):
    page = html("en/rulings/heron-over-ox.html")
    assert '"og:description" content="No: the heron sails over. (Community ruling, not' in page
    assert f'"og:url" content="{URL}en/rulings/heron-over-ox.html"' in page
    assert 'href="mailto:club@example.org?subject=heron-over-ox"' in page


@pytest.mark.parametrize("address", ["rulings/old-hop.html", "topics/beasts.html", "feed.xml"])
def test_a_stale_ruling_says_so_wherever_it_is(html, address):
    assert "Needs review" in html(f"en/{address}")


def test_a_changed_rule_is_not_quoted_as_support(html):
    shown = text(html("en/rulings/old-hop.html"))
    assert "cr:702.2a (changed)" in shown
    assert "sails over" not in shown


@pytest.mark.parametrize("address", ["900.html", "index.html"])
def test_a_fan_rule_says_so_in_its_title_and_on_its_page(html, address):
    page = html(f"en/rules/moon/{address}")
    assert "<title>Fan rule, not official · " in page
    assert "Fan rule from Moon Games: not official." in text(page)
    assert "<title>Règle de fan, non officielle · " in html(f"fr/rules/moon/{address}")


def test_a_section_has_its_edition_examples_links_and_backlinks(html):
    page = html("en/rules/cr/700.html")
    assert '<p class="edition">Comprehensive Rules of 2020-01-02</p>' in page
    assert "Example Dandân’s candle is short" in text(rule(page, "700.1b"))
    assert 'data-rule="cr:700.1a cr:700.1b">700.1a</a>–<a' in rule(page, "700.1c")
    assert "rulings/kite-blinked.html" in rule(page, "700.1c")
    assert "Mentioned by (2) 100.2 700.1c" in text(rule(page, "700.1a"))
    assert "glossary.html#candle" in rule(page, "700.1b")


def test_a_rule_has_its_history_and_an_untouched_one_has_none(html):
    changed = rule(html("en/rules/cr/702.html"), "702.2a")
    assert "From 2010-01-02 to 2020-01-02702.3a → 702.2a" in text(changed)
    assert "<del>hops</del>\n<ins>sails</ins>" in changed
    assert "History" not in html("en/rules/cr/100.html")
    assert "702.3b → 702.2b" in text(html("en/changes/cr/2020-01-02/7.html"))


def test_only_cited_cards_have_a_page(small, html):
    shown = text(html("fr/cards/paper-heron.html"))
    assert shown.startswith("Héron de papier Paper Heron Texte Oracle")
    assert "telle qu’imprimée" in shown
    assert "Rain does not ground the heron. 2020-01-02 · MTGJSON" in shown
    assert "Non : il le survole." in shown
    assert not (small.root / "site/public/fr/cards/mossback-ox.html").exists()


def test_a_symbol_has_a_text_alternative_in_the_language_of_the_page(html):
    assert 'role="img" aria-label="mana blanc"' in html("fr/rules/moon/900.html")


def test_the_pins_and_the_coverage_are_listed(html):
    assert 'href="https://forum.example.org/t/1"' in html("en/pins.html")
    assert "Can an ox stop a heron?" in text(html("en/pins.html"))
    about = text(html("en/about.html"))
    assert "Rulings5 Model-written rulings5 Rulings reviewed by a person1" in about
    assert "Rulings that need review1 Cards with their text7" in about


def test_hostile_text_stays_text_and_every_page_has_the_fan_content_notice(small, html):
    assert HOSTILE in text(html("en/rulings/hostile.html"))
    for path in (small.root / "site/public").glob("*/**/*.html"):
        page = path.read_text("utf-8")
        assert not re.search(r'<script>|<img src=x|="javascript:', page), path
        assert "Fan Content Policy" in page, path


def test_the_feed_starts_with_the_latest_change(html):
    entries = ElementTree.fromstring(html("fr/feed.xml")).findall(f"{ATOM}entry")
    assert len(entries) == 5
    assert entries[0].findtext(f"{ATOM}updated") == "2021-03-04T00:00:00Z"
    assert entries[0].find(f"{ATOM}link").get("href") == f"{URL}fr/rulings/heron-over-ox.html"


def test_the_sitemap_lists_every_page(small, html):
    folder = small.root / "site/public"
    pages = {URL + path.relative_to(folder).as_posix() for path in folder.rglob("*.html")}
    listed = {url[0].text for url in ElementTree.fromstring(html("sitemap.xml"))}
    assert listed == pages - {f"{URL}404.html"}
