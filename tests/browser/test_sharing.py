"""Pages that leave the site: on paper, as a link or a post; and the way back from a dead link."""

import io
import re

import pypdf
import pytest
from playwright.sync_api import expect

from kb.publish.site.serving import serving
from tests.publish.site.small_site import URL

CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}


def sheets(page):
    printed = pypdf.PdfReader(io.BytesIO(page.pdf(format="A4")))
    # Ligatures and kerning come back unevenly.
    return [
        re.sub(r"\s", "", sheet.extract_text()).replace("ﬃ", "ffi").replace("ﬁ", "fi")
        for sheet in printed.pages
    ]


def copied(page, name):
    page.get_by_role("button", name=name, exact=True).click()
    expect(page.locator("main [role=status]")).to_contain_text(name.split()[-1])
    return page.evaluate("navigator.clipboard.readText()")


@pytest.mark.parametrize(("lang", "warning"), [("en", "notofficial"), ("fr", "nonofficielle")])
def test_every_sheet_of_a_fan_section_says_that_it_is_not_official(
    open_page, study_url, lang, warning
):
    printed = sheets(open_page(f"{study_url}{lang}/rules/moon/900.html"))
    assert len(printed) > 2
    assert all(warning in sheet for sheet in printed)
    assert "900.49" in printed[-1] + printed[-2]


def test_an_official_section_has_no_such_warning(open_page, study_url):
    assert "notofficial" not in "".join(sheets(open_page(f"{study_url}en/rules/cr/700.html")))


def test_a_handout_is_compact_and_keeps_each_source(open_page, study_url):
    printed = sheets(open_page(f"{study_url}en/topics/herons.html"))
    assert len(printed) <= 2
    whole = "".join(printed)
    assert whole.count("702.2a·Clubnight·2020-01-02·Communityruling,notofficial") == 24
    # A twin on the same handout is pointed to, not printed again.
    assert whole.count("Itisright-0.") == 1
    assert "Twincase:no.16" in whole
    assert "Itiskite." in "".join(sheets(open_page(f"{study_url}en/topics/oxen.html")))


def test_a_subrule_copies_its_published_link_or_else_its_own(open_page, site, study_url):
    page = open_page(f"{site}en/rules/cr/702.html#702.1", **CLIPBOARD)
    assert copied(page, "Copy the link to 702.2a") == f"{URL}en/rules/cr/702.html#702.2a"
    page.goto(f"{study_url}fr/rules/cr/702.html#702.1")
    assert copied(page, "Copier le lien vers 702.2a") == f"{study_url}fr/rules/cr/702.html#702.2a"
    page.goto(f"{study_url}en/rules/ipg/2.html")
    assert copied(page, "Copy the link to 2.1") == f"{study_url}en/rules/ipg/2.html#2.1"


def test_with_no_url_a_post_links_to_its_own_page_but_never_to_a_folder(
    open_page, study, study_url
):
    address = f"{study_url}fr/rulings/kite.html"
    page = open_page(f"{address}?from=forum#main_content", **CLIPBOARD)
    assert copied(page, "phpBB").endswith(f"\n\n[url={address}]Lien permanent[/url]")
    assert copied(page, "Reddit").endswith(f"\n\n[Lien permanent]({address})")
    assert copied(page, "Discord").endswith(f"\n\n[Lien permanent](<{address}>)")
    page.goto((study.root / "site/public/fr/rulings/kite.html").as_uri())
    post = copied(page, "Reddit")
    assert "C’est kite." in post
    assert "Lien permanent" not in post


def test_the_404_page_at_the_published_address_links_there(open_page, empty):
    folder = empty.root / "site/public"
    with serving(folder) as url:
        empty("build", "--url", url)
        for lost in ("en/rulings/lost.html", "fr/lost.html", "lost/en/page.html"):
            page = open_page(url + lost, expected_error="404")
            assert page.locator("a").evaluate_all("(links) => links.map((a) => a.href)") == [
                f"{url}{lang}/{name}.html" for lang in ("en", "fr") for name in ("index", "topics")
            ]


@pytest.mark.parametrize("lost", ["en/rulings/lost.html", "very/lost/page.html"])
def test_the_404_page_of_a_preview_stays_in_the_preview(open_page, small, lost):
    with serving(small.root / "site/public") as url:
        link = open_page(url + lost, expected_error="404").locator("a").last
        expect(link).to_have_js_property("href", f"{url}fr/topics.html")
