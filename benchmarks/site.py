"""How large the site is, and how fast it builds and answers: `python -m benchmarks.site`."""

import gzip
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import deepcopy
from functools import partial
from operator import itemgetter
from pathlib import Path
from statistics import median

import click
import yaml
from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.static_host import Host, Response, hosting
from kb.model.rulings import Ruling
from kb.store.base import Base

QUESTIONS = (
    "je lance Changenuage sur une aura manifestée",
    "what happens if I blink a manifested planeswalker?",
    "how much damage goes through with trample and deathtouch?",
    "ma créature a la protection contre le rouge, que fait Colère de Dieu ?",
    "I control Blood Moon and my opponent plays Urborg, Tomb of Yawgmoth. What does it tap for?",
    "Clone copies a Grizzly Bears that got Giant Growth this turn. How big is the Clone?",
    "est-ce que je peux répondre à un sort qui a la fraction de seconde",
    "does a token that dies trigger Blood Artist",
    "mon commandant est exilé, est-ce que je paie la taxe en le relançant ?",
    "can I cast a sorcery during my upkeep with Teferi, Time Raveler in play",
    "deux effets de remplacement s'appliquent à la même pioche, qui choisit ?",
    "my Saga gets its last lore counter and I bounce it in response",
)
# The targets for a first answer.
_MOST_KILOBYTES, _MOST_REQUESTS = 600, 25
# Each address, with what it shows once it works.
_OTHER_PAGES = {
    'en/search.html?q="lethal damage"': ".hits li",
    "fr/quiz.html?family=policy": "button:has-text('Voir la décision')",
    "en/changes/cr/2026-08-07/7.html?number=701.31a": ".found h2",
    "en/rules/ipg/2.html": "main :text('Missed Trigger')",
    "fr/infractions.html": ".penalty",
}
# As on a phone: slowly enough for card names to be looked up after each letter.
_KEYSTROKE_MS = 200
_LONGEST_COPY_MS = 600_000
# From pressing Enter to the reply being laid out.
_TIMED_ASK = """(question) => new Promise((resolve) => {
  const results = document.querySelector("#results");
  const start = performance.now();
  new MutationObserver((_, observer) => {
    if (results.getAttribute("aria-busy") !== "false") return;
    observer.disconnect();
    const status = results.querySelector("[data-status]")?.dataset.status;
    resolve([status && results.offsetHeight > 0, performance.now() - start]);
  }).observe(results, { attributes: true });
  const form = document.querySelector("form");
  form.elements.q.value = question;
  form.requestSubmit();
})"""


def build_seconds(root: Path, folder: Path, cache: Path) -> str:
    command = [sys.executable, "-m", "kb", "--base", str(root), "build", "--out", str(folder)]
    before, start = os.times(), time.perf_counter()
    subprocess.run(
        command, env=os.environ | {"KB_CACHE": str(cache)}, check=True, capture_output=True
    )
    after = os.times()
    cpu = after.children_user + after.children_system
    cpu -= before.children_user + before.children_system
    return f"{time.perf_counter() - start:.1f} s ({cpu:.1f} s of CPU)"


def answer_ms(page: Page, question: str) -> float:
    is_shown, milliseconds = page.evaluate(_TIMED_ASK, question)
    if not is_shown:
        raise click.ClickException(f"the site did not reply to '{question}'")
    return float(milliseconds)


def later_answers(page: Page) -> str:
    times = [answer_ms(page, question) for question in QUESTIONS[1:]]
    return f"median {median(times):.0f} ms, at most {max(times):.0f} ms"


def gzipped_kilobytes(host: Host) -> int:
    return round(sum(len(gzip.compress(body, 6)) for _, body in host.sent) / 1000)


def first_answer(
    browser: Browser, host: Host, question: str, *, is_typed: bool = False
) -> tuple[int, int]:
    """Kilobytes and requests, from an empty profile to the reply on the screen."""
    with browser.new_page() as page:
        host.sent.clear()
        page.goto(f"{host.url}index.html")
        box = page.get_by_role("combobox")
        if is_typed:
            box.press_sequentially(question, delay=_KEYSTROKE_MS)
        else:
            box.fill(question)
        answer_ms(page, question)
        return gzipped_kilobytes(host), len(host.sent)


def report_asking(browser: Browser, host: Host) -> None:
    for manner, is_typed in (("pasted", False), ("typed", True)):
        found = [first_answer(browser, host, one, is_typed=is_typed) for one in QUESTIONS]
        for name, choose in (("first question", itemgetter(0)), ("median", median), ("most", max)):
            size, requests = map(choose, zip(*found, strict=True))
            click.echo(
                f"First answer, {manner}, {name}: {size:g} kB gzipped, {requests:g} requests"
            )
        light = sum(size <= _MOST_KILOBYTES and count <= _MOST_REQUESTS for size, count in found)
        click.echo(f"First answer, {manner}, within both targets: {light} of {len(found)}")
    with browser.new_page() as page:
        host.sent.clear()
        page.goto(f"{host.url}index.html", wait_until="networkidle")
        click.echo(f"Home page: {gzipped_kilobytes(host)} kB gzipped")
        answer_ms(page, QUESTIONS[0])
        click.echo(f"Later answers, over loopback: {later_answers(page)}")


@contextmanager
def measuring(name: str, host: Host) -> Iterator[None]:
    host.sent.clear()
    start = time.perf_counter()
    yield
    size = sum(len(body) for _, body in host.sent) / 1e6
    seconds = time.perf_counter() - start
    click.echo(f"{name}: {size:.2f} MB, {len(host.sent)} requests, {seconds:.0f} s")


def edits(root: Path) -> Iterator[str]:
    """Makes each, then gives its name. A ruling also shows on the pages of all that it links."""
    rulings = sorted(
        Base(root).rulings.values(), key=lambda one: len(one.cites + one.cards + one.twins)
    )
    ordinary, busiest = rulings[len(rulings) // 2], rulings[-1]

    def rewrite(ruling: Ruling, like: Ruling, new_id: str = "") -> None:
        path = ruling.place.path
        topic = yaml.safe_load(path.read_bytes())
        (edited,) = (one for one in topic["rulings"] if one["id"] == ruling.id)
        if new_id:
            topic["rulings"].append(edited := deepcopy(edited) | {"id": new_id})
        for lang, wording in like.wordings.items():
            edited[lang] |= {f: getattr(wording, f) for f in ("question", "verdict", "explanation")}
        path.write_text(yaml.safe_dump(topic, allow_unicode=True, sort_keys=False), "utf-8")

    rewrite(ordinary, like=rulings[0])
    yield "rewriting an ordinary ruling"
    rewrite(busiest, like=rulings[1])
    yield "rewriting the most linked ruling"
    rewrite(ordinary, like=rulings[2], new_id=f"{ordinary.id}-again")
    yield "adding a ruling"


def report_keeping(page: Page, host: Host, root: Path, build: Callable[[], str]) -> None:
    with measuring("Offline copy", host):
        page.goto(f"{host.url}en/offline.html")
        page.get_by_role("button", name="Keep offline").click()
        page.get_by_role("button", name="Remove the copy").wait_for(timeout=_LONGEST_COPY_MS)
    page.goto("about:blank")
    for edit in edits(root):
        click.echo(f"Build after {edit}: {build()}")
        with measuring(f"Update after {edit}", host):
            page.goto(f"{host.url}index.html")
            page.get_by_role("button", name="Reload").wait_for(timeout=_LONGEST_COPY_MS)
        page.goto("about:blank")
    host.fault = lambda _: Response(503)
    page.goto(f"{host.url}index.html")
    click.echo(f"First answer, from the offline copy: {answer_ms(page, QUESTIONS[0]):.0f} ms")
    click.echo(f"Later answers, from the offline copy: {later_answers(page)}")
    for address, shown in _OTHER_PAGES.items():
        start = time.perf_counter()
        page.goto(host.url + address)
        page.locator(f"{shown} >> visible=true").first.wait_for()
        click.echo(f"{address}, from the offline copy: {time.perf_counter() - start:.1f} s")


@click.command()
@click.option("--base", "root", type=click.Path(exists=True, path_type=Path), required=True)
def main(root: Path) -> None:
    """Builds the site of a copy of a base, then uses it in Chromium."""
    chromium = shutil.which("chromium")
    if chromium is None:
        raise click.ClickException("Chromium is not on PATH")
    with tempfile.TemporaryDirectory() as temporary:
        copy, folder, cache = (Path(temporary, name) for name in ("base", "site", "cache"))
        shutil.copytree(root, copy, ignore=shutil.ignore_patterns(".*", "site", "node_modules"))
        build = partial(build_seconds, copy, folder, cache)
        click.echo(f"Build with an empty cache: {build()}")
        sizes = [path.stat().st_size for path in folder.rglob("*") if path.is_file()]
        click.echo(f"Site: {len(sizes):,} files, {sum(sizes) / 1e6:.1f} MB")
        with sync_playwright() as playwright, hosting(folder) as host:
            with playwright.chromium.launch(executable_path=chromium) as browser:
                report_asking(browser, host)
            with playwright.chromium.launch_persistent_context(
                Path(temporary, "profile"), executable_path=chromium
            ) as profile:
                report_keeping(profile.new_page(), host, copy, build)


if __name__ == "__main__":
    main()
