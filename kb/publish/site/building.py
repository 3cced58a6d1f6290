"""Building the site: check the base, write every file, check the links, then swap it in."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from markupsafe import Markup

from kb.catalog.catalog import Catalog
from kb.model.errors import KbError, NotFoundError
from kb.model.languages import LANGUAGES
from kb.publish import addresses
from kb.publish.pins.checking import CheckedPin, check_pins
from kb.publish.pins.pin_file import read_pins
from kb.publish.site import assets, feeds
from kb.publish.site.answer_data import answer_files
from kb.publish.site.card_pages import card_pages
from kb.publish.site.change_pages import Changes
from kb.publish.site.front_pages import front_pages
from kb.publish.site.glossary_page import glossary_page
from kb.publish.site.infractions_page import infractions_page
from kb.publish.site.keywords_page import keywords_page
from kb.publish.site.links import Links, dead_references
from kb.publish.site.old_numbers import old_number_files
from kb.publish.site.output import WORKER, Output, replacing_site
from kb.publish.site.packs import write_packs
from kb.publish.site.pins_page import pins_page
from kb.publish.site.quiz_pages import quiz_files, quiz_page
from kb.publish.site.rendering import Renderer
from kb.publish.site.rule_pages import preview_files, rule_pages
from kb.publish.site.ruling_pages import ruling_pages
from kb.publish.site.search_data import search_files
from kb.publish.site.site import Page, Site
from kb.store.base import Base

_MOST_PROBLEMS_SHOWN = 20


@dataclass(frozen=True)
class Built:
    folder: Path
    files: int
    bytes: int


def build_site(base: Base, folder: Path | None = None, url: str | None = None) -> Built:
    """By default into the base's site/public, for the address in its settings."""
    site = Site(Catalog(base), base.settings.url if url is None else url)
    folder = folder or _default_folder(base)
    with replacing_site(folder) as output:
        dead = list(dead_references(site.catalog))
        changes = Changes(site)
        pins = check_pins(site.catalog, read_pins(base, base.problems))
        # A faulty entry is left out of a base: publishing would take its page away.
        _refuse([str(problem) for problem in (*base.problems, *dead) if not problem.warning])
        links = _write_pages(site, changes, pins, output)
        base.progress.step("Writing the data that answers questions")
        for address, content in answer_files(base):
            output.write(address, content)
        for address, content in (*search_files(site.catalog), *old_number_files(site.catalog)):
            output.write(address, content)
        for address, asset in assets.asset_files(base):
            output.write(address, asset)
        _refuse(list(links.dead(output.files)))
        output.write(WORKER, assets.worker_script(write_packs(output, base.progress)))
        output.write_file_list()
    return Built(folder, output.count, output.bytes)


def _default_folder(base: Base) -> Path:
    folder = base.root / "site" / "public"
    if folder.resolve() != base.root.resolve() / "site" / "public":
        raise KbError(f"{folder} is reached through a link; choose a folder with --out")
    return folder


def _write_pages(site: Site, changes: Changes, pins: list[CheckedPin], output: Output) -> Links:
    renderer = Renderer(site)
    links = Links()
    written = []
    for lang in LANGUAGES:
        site.base.progress.step(f"Preparing the pages ({lang})")
        pages = list(_pages(site, changes, pins, lang))
        site.base.progress.step(f"Writing the pages ({lang})", len(pages))
        for page in pages:
            html = renderer.page(page)
            output.write(page.address, html)
            links.read(page.address, html)
            written.append(page.address)
            site.base.progress.advance()
        for address, script in (*preview_files(site, lang), *quiz_files(site, lang)):
            output.write(address, script)
        output.write(f"{lang}/feed.xml", feeds.feed(site, renderer, lang))
    output.write("404.html", _not_found_page(site, renderer))
    if site.url:
        output.write("sitemap.xml", feeds.sitemap(site, renderer, written))
    return links


def _pages(site: Site, changes: Changes, pins: list[CheckedPin], lang: str) -> Iterator[Page]:
    yield from front_pages(site, lang)
    yield from ruling_pages(site, lang)
    yield from rule_pages(site, changes, lang)
    yield from card_pages(site, lang)
    yield from changes.pages(lang)
    yield infractions_page(site, lang)
    yield glossary_page(site, lang)
    yield keywords_page(site, lang)
    yield quiz_page(site, lang)
    yield pins_page(site, pins, lang)


def _not_found_page(site: Site, renderer: Renderer) -> str:
    """Hosts serve it at any depth, so it holds its own style and script."""
    return renderer.file(
        "not_found.html",
        LANGUAGES[0],
        root=site.url and addresses.absolute(site.url, ""),
        style=Markup(assets.source("css/base.css")),
        script=Markup(assets.source("js/not-found.js")),
    )


def _refuse(problems: list[str]) -> None:
    if problems:
        more = len(problems) - _MOST_PROBLEMS_SHOWN
        shown = problems[:_MOST_PROBLEMS_SHOWN] + ([f"and {more} more"] if more > 0 else [])
        heading = "the site was left as it was; fix these problems (`kb check` lists them):"
        raise NotFoundError("\n".join([heading, *shown]))
