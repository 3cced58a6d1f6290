"""What the site offers to machines: Atom feeds and a sitemap."""

import uuid
from collections.abc import Iterable

from kb.model.rulings import Ruling
from kb.publish import addresses
from kb.publish.site.rendering import Renderer
from kb.publish.site.site import Site

_FEED_LENGTH = 100
# Atom wants a date even on an empty feed, and a build must not depend on the day that it is run.
_NEVER = "1970-01-01"


def feed(site: Site, renderer: Renderer, lang: str) -> str:
    latest = sorted(site.base.rulings.values(), key=_last_change, reverse=True)[:_FEED_LENGTH]
    entries = [
        site.ruling(ruling, lang)
        | {"updated": _last_change(ruling), "urn": _urn(site, f"{lang}/{ruling.id}")}
        for ruling in latest
    ]
    return renderer.file(
        "feed.xml",
        lang,
        entries=entries,
        urn=_urn(site, lang),
        updated=_last_change(latest[0]) if latest else _NEVER,
        root=addresses.absolute(site.url, "") if site.url else "../",
    )


def sitemap(site: Site, renderer: Renderer, pages: Iterable[str]) -> str:
    urls = [addresses.absolute(site.url, address) for address in sorted(pages)]
    return renderer.file("sitemap.xml", "en", urls=urls)


def _last_change(ruling: Ruling) -> str:
    return max(ruling.date, ruling.reviewed.date if ruling.reviewed else "")


def _urn(site: Site, name: str) -> str:
    return uuid.uuid5(uuid.NAMESPACE_URL, f"{site.url or site.base.settings.title}#{name}").urn
