"""The table of infractions on a phone and on paper, and policy in a reply."""

import io
import shutil

import pypdf
from playwright.sync_api import expect

from tests import miniature_policy
from tests.browser.conftest import PHONE


def test_the_real_table_fits_a_phone_and_one_sheet(open_page, empty, policy_documents):
    name = "rules/ipg/2024-09-23"
    shutil.copytree(policy_documents.root / name, empty.root / name)
    empty("build")
    for lang in ("en", "fr"):
        page = open_page((empty.root / f"site/public/{lang}/infractions.html").as_uri(), **PHONE)
        expect(page.locator(".penalty")).to_have_count(23)
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        for paper in ("A4", "Letter"):
            assert len(pypdf.PdfReader(io.BytesIO(page.pdf(format=paper))).pages) == 1


def test_a_reply_shows_the_penalty_and_links_references(open_page, empty):
    miniature_policy.load_all(empty)("build")
    page = open_page((empty.root / "site/public/en/index.html").as_uri() + "?q=I+spilt+my+tea")
    result = page.locator("[data-id=tea]").first
    expect(result.locator(".policy-line")).to_contain_text("Base penalty: Warning")
    expect(result.locator("a[data-rule]")).to_have_text(["GRV", "MTR 1.2", "IPG 2.2"])
    result.get_by_text("GRV").hover()
    expect(page.locator(".preview")).to_contain_text("tips a cup")
