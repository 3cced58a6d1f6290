"""Chromium, and the small site served under a sub-path."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from kb.publish.site.serving import serving
from tests.conftest import unavailable
from tests.publish.site import small_site, study_site

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True}

# Generous, since other tests share the machine: a passing test never waits for it.
expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def browser():
    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
    if program is None:
        unavailable("Chromium is not on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture(scope="session")
def small(browser, run_folder):
    return small_site.built(run_folder)


@pytest.fixture(scope="session")
def site(small):
    """The address of its root."""
    with serving(small.root / "site") as url:
        yield f"{url}public/"


@pytest.fixture(scope="session")
def study(browser, run_folder):
    return study_site.built(run_folder)


@pytest.fixture(scope="session")
def study_url(study):
    with serving(study.root / "site") as url:
        yield f"{url}public/"


@pytest.fixture
def open_page(browser):
    """Opens pages, each in a fresh profile. Any console error or outside request fails the test."""
    contexts, faults = [], []

    def note_outside(request):
        if not request.url.startswith(("http://127.0.0.1:", "file:", "data:")):
            faults.append(request.url)

    def open_page(url, expected_error=None, **options):
        def note_error(message):
            if message.type == "error" and not (expected_error and expected_error in message.text):
                faults.append(message.text)

        contexts.append(browser.new_context(**options))
        page = contexts[-1].new_page()
        page.on("console", note_error)
        page.on("pageerror", faults.append)
        page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        page.on("request", note_outside)
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
