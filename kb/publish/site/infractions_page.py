"""The infractions of the imported IPG on one page, with their penalties and fixes."""

from functools import cache
from pathlib import Path
from typing import Any

from kb.catalog.labels import label
from kb.catalog.views import rule_view
from kb.files.yaml_tree import read_own_yaml
from kb.importers.wording import excerpt
from kb.language.fingerprints import rule_fingerprint
from kb.model.policy import GUIDE_SET, REGULAR_SET, short_title
from kb.model.rules import POLICY_ROLE, Edition, Rule
from kb.publish import addresses
from kb.publish.site.site import Page, Site, Values

# Of each part that is quoted, so that the page still fits a sheet.
_QUOTED_CHARACTERS = 130


@cache
def summaries() -> dict[str, Any]:
    return dict(read_own_yaml(Path(__file__).with_name("infractions.yaml")))


def policy_edition(site: Site, name: str) -> Edition | None:
    return next((e for e in site.editions if (e.ref.set, e.role) == (name, POLICY_ROLE)), None)


def infractions_page(site: Site, lang: str) -> Page:
    guide = policy_edition(site, GUIDE_SET)
    chapters = [
        {"title": rule.wording(lang).title, "note": _summary(rule).get(lang, ""), "rows": rows}
        for rule in (guide.rules.values() if guide else ())
        if guide
        and (rows := [_row(site, r, lang) for r in guide.children(rule.number) if r.penalty])
    ]
    values = {
        "chapters": chapters,
        "regular": policy_edition(site, REGULAR_SET) and addresses.rule_set(REGULAR_SET, lang),
    }
    title = label("site.infractions_title", lang)
    return Page(addresses.infractions(lang), lang, "infractions", title, values)


def _summary(section: Rule) -> dict[str, str]:
    """Ours, as long as the section is the one that it sums up."""
    summary: dict[str, str] = summaries().get(short_title(section.wording().title), {})
    return summary if summary.get("fingerprint") == rule_fingerprint(section) else {}


def _row(site: Site, infraction: Rule, lang: str) -> Values:
    summary = _summary(infraction).get(lang, "")
    remedies = [part for part in infraction.parts if part.part == "remedy" and not summary]
    return {
        **rule_view(site.catalog, infraction, lang),
        "name": short_title(infraction.wording(lang).title),
        "address": addresses.rule(infraction, lang),
        "summary": summary,
        "quoted": " ".join(excerpt(part.wording().text, _QUOTED_CHARACTERS) for part in remedies),
    }
