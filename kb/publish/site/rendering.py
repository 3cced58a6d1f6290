"""Pages to HTML."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from jinja2 import pass_context
from jinja2.runtime import Context
from markupsafe import Markup

from kb.catalog.labels import label
from kb.files.locations import bundled
from kb.model.languages import LANGUAGES
from kb.model.policy import GUIDE_SET
from kb.model.rules import POLICY_ROLE
from kb.publish import addresses
from kb.publish.site.assets import inline_icon
from kb.publish.site.infractions_page import policy_edition
from kb.publish.site.policy_text import blocks
from kb.publish.site.prose import Scope, prose, unbroken
from kb.publish.site.site import Page, Site
from kb.publish.templating import Templates

# One of these in an entry would make a whole feed unreadable.
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\ufffe\uffff]")


class Renderer:
    def __init__(self, site: Site) -> None:
        self._site = site
        shared = {
            "site_title": site.base.settings.title,
            "has_glossary": any(edition.glossary for edition in site.editions),
            "has_infractions": policy_edition(site, GUIDE_SET) is not None,
            "has_rules": site.base.official_rules is not None,
            "has_cards": len(site.base.cards) > 0,
            "has_policy": any(edition.role == POLICY_ROLE for edition in site.editions),
            "icon": inline_icon(),
            "blocks": blocks,
            "languages": LANGUAGES,
        }
        # Never the base's own templates: a cloned base could put a script in every page.
        program = bundled("templates").parent
        filters: dict[str, Callable[..., str]] = {"prose": self._prose, "grouped": _grouped}
        self._templates = Templates(program, filters=filters, shared=shared)

    def page(self, page: Page) -> str:
        path = page.address.removeprefix(f"{page.lang}/")
        url = self._site.url
        return self.file(
            f"{page.template}.html",
            page.lang,
            page=page,
            path=path,
            root="../" * page.address.count("/") or "./",
            other_lang=next(lang for lang in LANGUAGES if lang != page.lang),
            site_url=url and addresses.absolute(url, ""),
            **page.values,
        )

    def file(self, template: str, lang: str, **values: Any) -> str:
        text = partial(_text, lang)
        rendered = self._templates.render(f"site/{template}", lang=lang, t=text, **values)
        return _CONTROL.sub("", rendered)

    @pass_context
    def _prose(self, context: Context, text: str, scope: Scope = ()) -> Markup:
        return prose(text, scope, context["lang"], context["root"], self._site.catalog.policy)


def _text(lang: str, key: str, **values: object) -> str:
    return unbroken(label(key if "." in key else f"site.{key}", lang, **values))


def _grouped(number: int, lang: str) -> str:
    return f"{number:,}".replace(",", label("site.thousands", lang))
