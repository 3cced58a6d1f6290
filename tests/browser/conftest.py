"""Chromium, and the small site served under a sub-path."""

import shutil
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from kb.publish.site.serving import serving
from tests.conftest import unavailable
from tests.publish.site import small_site, study_site

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True}

# Each new profile would draw its address bar in two more processes, which doubles its cost.
_COSTLY = ("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess")
# So would a new process, or a new frame, at each navigation.
_EACH_PAGE = (
    "OriginKeyedProcessesByDefault",
    "ProactivelySwapBrowsingInstance",
    "RenderDocument",
)
# Our list replaces Playwright's. These of its own would call other hosts, or upset its waiting.
_UNWANTED = (
    *("AimEnabled", "MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints"),
    *("PreconnectToSearch", "Translate", "AvoidUnnecessaryBeforeUnloadCheckSync", "PaintHolding"),
    *("DestroyProfileOnBrowserClose", "HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable"),
)
_FLAGS = [
    "--disable-gpu",
    "--disable-site-isolation-trials",
    f"--disable-features={','.join((*_COSTLY, *_EACH_PAGE, *_UNWANTED))}",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]

# Generous, since other tests share the machine: a passing test never waits for it.
expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def browser():
    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
    if program is None:
        unavailable("Chromium is not on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=_FLAGS)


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


@pytest.fixture(scope="session")
def shared_tab(browser):
    return browser.new_page()


def _clear(tab):
    tab.unroute_all()
    tab.goto("about:blank")
    tab.context.set_offline(False)
    tab.emulate_media(media="null", color_scheme="light")


@pytest.fixture
def open_page(browser, shared_tab, request):
    """Opens pages. Any console error or outside request fails the test.

    The first page with no options is the shared tab, which costs a third of a new profile. Mark
    `own_profile` a test that stores something, or installs a clock, a script or a worker.
    """
    free_tabs = [] if request.node.get_closest_marker("own_profile") else [shared_tab]
    faults = []

    def note_outside(request):
        if not request.url.startswith(("http://127.0.0.1:", "file:", "data:")):
            faults.append(request.url)

    def open_page(url, expected_error=None, **options):
        def note_error(message):
            if message.type == "error" and not (expected_error and expected_error in message.text):
                faults.append(message.text)

        if free_tabs and not options:
            page = free_tabs.pop()
            ending.callback(_clear, page)
        else:
            page = ending.enter_context(browser.new_context(**options)).new_page()
        listeners = {
            "console": note_error,
            "pageerror": lambda error: faults.append(error),
            "dialog": lambda dialog: (faults.append(dialog.message), dialog.dismiss()),
            "request": note_outside,
        }
        for event, listener in listeners.items():
            page.on(event, listener)
            ending.callback(page.remove_listener, event, listener)
        page.goto(url)
        return page

    with ExitStack() as ending:
        yield open_page
    assert faults == []
