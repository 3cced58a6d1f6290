"""Styles, scripts and icons. Always the program's own, never those of the base."""

import json
import re
from collections.abc import Iterator, Mapping
from urllib.parse import quote

from kb.catalog.card_facts import main_formats
from kb.catalog.labels import area_labels, label
from kb.catalog.policy import PolicyNames
from kb.files.locations import bundled
from kb.model.languages import LANGUAGES
from kb.model.rules import POLICY_ROLE
from kb.publish.site import packs
from kb.publish.site.mark_links import mark_links
from kb.publish.site.old_numbers import edition_outline
from kb.publish.site.output import FILE_LIST, WORKER
from kb.store.base import Base

_STYLES = ("base", "asking", "search", "entries", "rules", "symbols", "browsing", "print", "policy")
# Joined in this order into one script, whose names stay out of the global scope.
_SCRIPTS = (
    *(
        "page",
        "patience",
        "addresses",
        "prose",
        "abilities",
        "entries",
        "best",
        "reply",
        "ask",
        "completion",
        "keys",
    ),
    *("old-numbers", "search-links", "search-hits", "search-page"),
    *("previews", "copying", "card-page", "offline", "lending", "main"),
)
# Each needs those before it.
_SCORER_PARTS = (
    *("phrases", "knowledge", "ranking", "spelling", "card_names", "reading", "references"),
    *("card_ruling_ranking", "rule_ranking", "situation", "policy_ranking", "entry_ranking"),
    *("card_lines", "confidence", "verdict", "rankings", "best", "legality", "answering"),
)
_WORKER_PARTS = ("main", "downloads", "unpacking", "reading", "copying")
_SCORER = "assets/scorer.js"
# The scripts that one kind of page loads after the site's, named after the area of their text.
_OWN_SCRIPTS = {
    "quiz": ("quiz/drawing", "quiz/progress", "quiz/round", "quiz/choosing"),
    "changes": ("changes",),
}
_SEARCHER_PARTS = ("terms", "query", "index", "ranking", "searching")
_SEARCHER = "assets/searcher.js"
_FOR_PROGRAMMERS = re.compile(r"^ *(?:// .*\n|/\*(?:(?!\*/).)*\*/\n)?", re.MULTILINE)
_ICON_SIZES = (192, 512)
_ICONS = ("icon.svg", *(f"icon-{size}.png" for size in _ICON_SIZES))


def asset_files(base: Base) -> Iterator[tuple[str, str | bytes]]:
    yield _SCORER, scorer_script()
    yield _SEARCHER, searcher_script()
    labels = {
        f"{area}.{name}": {lang: versions[lang] for lang in LANGUAGES}
        for area in ("site", "entry", "answer")
        for name, versions in area_labels(area).items()
    }
    constants: dict[str, object] = {
        "LABELS": labels,
        "SCORER": _SCORER,
        "SEARCHER": _SEARCHER,
        "EDITIONS": edition_outline(base),
        "FILE_LIST": FILE_LIST,
        "WORKER": WORKER,
        "COPY_SUMMARY": packs.SUMMARY,
    }
    constants["WITHOUT_CHAPTERS"] = [
        e.ref.set for e in base.current_editions if not e.numbering.has_chapters
    ]
    constants["MAIN_FORMATS"] = main_formats()
    constants["POLICY"] = _policy_names(base)
    constants["MARKS"] = mark_links(base)
    yield "assets/site.js", _script(constants, *_SCRIPTS)
    for area, parts in _OWN_SCRIPTS.items():
        yield f"assets/{area}.js", _script({"TEXT": area_labels(area)}, "own-page", *parts)
    yield "assets/site.css", "\n".join(source(f"css/{name}.css") for name in _STYLES)
    for name in _ICONS:
        yield f"assets/{name}", (bundled("site") / "icons" / name).read_bytes()
    for lang in LANGUAGES:
        yield f"{lang}/app.webmanifest", _app_manifest(base.settings.title, lang)
    # GitHub Pages would otherwise run the site through Jekyll.
    yield ".nojekyll", ""


def _policy_names(base: Base) -> dict[str, object]:
    """What prose.js needs to link "IPG 2.5" and "GRV"."""
    names = PolicyNames(base)
    sections = (r for edition in base.sets_with_role(POLICY_ROLE) for r in edition.rules.values())
    return {
        "pattern": names.pattern.pattern,
        "abbreviations": {k: f"{r.edition.set}:{r.number}" for k, r in names.abbreviations.items()},
        "sections": [f"{rule.edition.set}:{rule.number}" for rule in sections],
    }


def scorer_script() -> str:
    parts = (f"scorer/{part}" for part in _SCORER_PARTS)
    names = ("expanding", "shelves", "tables", "grammar", *parts, "answerer")
    return "\n".join(source(f"js/{name}.js") for name in names)


def searcher_script() -> str:
    """It cuts and respells words with the scorer's code, and needs none of its tables."""
    parts = (f"search/{part}" for part in _SEARCHER_PARTS)
    return "window.kbScorer ??= {};\n" + _script({}, "grammar", "scorer/spelling", *parts)


def worker_script(version: str) -> str:
    """It differs with each build, which is how a browser learns that its copy is outdated."""
    constants = {
        "FILE_LIST": FILE_LIST,
        "VERSION": version,
        "PACKS": packs.FOLDER,
        "APART": packs.APART,
        "LANGUAGE_FOLDER": packs.LANGUAGE_FOLDER,
    }
    return _script(constants, *(f"worker/{part}" for part in _WORKER_PARTS))


def source(name: str) -> str:
    """Less its indentation and its lines of comment, a fifth of what a reader would download."""
    return _FOR_PROGRAMMERS.sub("", (bundled("site") / name).read_text("utf-8"))


def inline_icon() -> str:
    """An address that holds the picture, which spares every first visit a request."""
    return "data:image/svg+xml," + quote(source("icons/icon.svg"), safe=" =:/")


def script_value(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _script(constants: Mapping[str, object], *names: str) -> str:
    lines = [f"const {name} = {script_value(value)};" for name, value in constants.items()]
    sources = [source(f"js/{name}.js") for name in names]
    return "\n".join(["(() => {", '"use strict";', *lines, *sources, "})();\n"])


def _app_manifest(title: str, lang: str) -> str:
    icons = [
        {"src": f"../assets/icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png"}
        for size in _ICON_SIZES
    ]
    manifest = {
        "name": title,
        "description": label("site.tagline", lang),
        "lang": lang,
        "start_url": "index.html",
        "scope": "../",
        "display": "standalone",
        "background_color": "#faf8f3",
        "theme_color": "#135c50",
        "icons": icons,
    }
    return json.dumps(manifest, ensure_ascii=False, indent=2)
