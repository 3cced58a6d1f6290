"""How large the site is, and how fast it builds and answers: `python -m benchmarks.site`."""

import gzip
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from urllib.parse import unquote, urlsplit

import click
from playwright.sync_api import Page, sync_playwright

from kb.publish.site.serving import serving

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
_READING_MS = 4000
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


def downloaded(page: Page, folder: Path) -> str:
    urls = [page.url, *page.evaluate("performance.getEntriesByType('resource').map((r) => r.name)")]
    paths = {folder / unquote(urlsplit(url).path).lstrip("/") for url in urls}
    size = sum(len(gzip.compress(path.read_bytes(), 6)) for path in paths)
    return f"{size / 1000:,.0f} kB gzipped, in {len(paths)} files"


def answer_ms(page: Page, question: str) -> float:
    is_shown, milliseconds = page.evaluate(_TIMED_ASK, question)
    if not is_shown:
        raise click.ClickException(f"the site did not reply to '{question}'")
    return float(milliseconds)


def later_answers(page: Page) -> str:
    # The page fetches the rest of its tables while the first answer is being read.
    page.wait_for_timeout(_READING_MS)
    times = [answer_ms(page, question) for question in QUESTIONS[1:]]
    return f"median {statistics.median(times):.0f} ms, at most {max(times):.0f} ms"


def report_reading(page: Page, folder: Path) -> None:
    page.add_init_script("performance.setResourceTimingBufferSize(100000)")
    with serving(folder) as url:
        page.goto(f"{url}index.html", wait_until="networkidle")
        click.echo(f"Home page: {downloaded(page, folder)}")
        page.get_by_role("combobox").fill(QUESTIONS[0])
        answer_ms(page, QUESTIONS[0])
        click.echo(f"Up to the first answer: {downloaded(page, folder)}")
        click.echo(f"Later answers, over loopback: {later_answers(page)}")
        click.echo(f"The same again, their data in memory: {later_answers(page)}")
        click.echo(f"After {len(QUESTIONS)} questions: {downloaded(page, folder)}")
        page.goto(f"{url}en/offline.html")
        start = time.perf_counter()
        page.get_by_role("button", name="Keep offline").click()
        page.get_by_role("button", name="Remove the copy").wait_for(timeout=600_000)
        click.echo(f"Keeping it offline: {time.perf_counter() - start:.0f} s")
    page.goto(f"{url}index.html")
    answer_ms(page, QUESTIONS[0])
    click.echo(f"Later answers, from the offline copy: {later_answers(page)}")


@click.command()
@click.option("--base", "root", type=click.Path(exists=True, path_type=Path), required=True)
def main(root: Path) -> None:
    """Builds the site of a base in a temporary folder, then asks it questions in Chromium."""
    chromium = shutil.which("chromium")
    if chromium is None:
        raise click.ClickException("Chromium is not on PATH")
    with tempfile.TemporaryDirectory() as temporary:
        folder, cache = Path(temporary, "site"), Path(temporary, "cache")
        for name in ("Build with an empty cache", "Build again"):
            click.echo(f"{name}: {build_seconds(root, folder, cache)}")
        sizes = [path.stat().st_size for path in folder.rglob("*") if path.is_file()]
        click.echo(f"Site: {len(sizes):,} files, {sum(sizes) / 1e6:.1f} MB")
        with sync_playwright() as playwright:
            profile = playwright.chromium.launch_persistent_context(
                Path(temporary, "profile"), executable_path=chromium
            )
            report_reading(profile.new_page(), folder)
            profile.close()


if __name__ == "__main__":
    main()
