"""A page for each rule set and each of its sections, and the data that previews their rules."""

from collections.abc import Iterator

from kb.catalog.labels import label
from kb.catalog.views import rule_view, set_notices
from kb.model import numbers
from kb.model.languages import pick
from kb.model.numbering import SECTIONS
from kb.model.references import UNDATED
from kb.model.rules import POLICY_ROLE, Edition, Rule, Term
from kb.publish import addresses
from kb.publish.site.assets import script_value
from kb.publish.site.change_pages import Changes
from kb.publish.site.keywords_page import alphabetical
from kb.publish.site.site import Page, Site, Values, marked_title

# So few titled rules need no contents.
_MOST_UNLISTED = 3
_PREVIEWED = (
    *("id", "number", "set", "authority", "lang", "is_heading"),
    *("text", "examples", "notes", "standing", "notices", "penalty", "policy_line"),
)


def rule_pages(site: Site, changes: Changes, lang: str) -> Iterator[Page]:
    for edition in site.editions:
        yield _set_page(site, edition, lang)
        yield from _section_pages(site, changes, edition, lang)
    values = {"sets": set_links(site, lang)}
    yield Page(f"{lang}/rules.html", lang, "rules", label("entry.rules", lang), values)


def preview_files(site: Site, lang: str) -> Iterator[tuple[str, str]]:
    """Beside each section's page, its rules as a script."""
    for edition in site.editions:
        for rules in _sections(edition).values():
            views = (dict(rule_view(site.catalog, rule, lang)) for rule in rules)
            shown = [{key: view[key] for key in _PREVIEWED if key in view} for view in views]
            page = addresses.section(rules[0], lang)
            path = page.removesuffix(".html") + ".js"
            slot = f"(window.kbPreviews ??= {{}})[{script_value(path)}]"
            yield path, f"{slot} = {script_value(shown)};\n"


def set_links(site: Site, lang: str) -> list[Values]:
    return [_set_link(edition, lang) for edition in site.editions]


def _set_link(edition: Edition, lang: str) -> Values:
    title = pick(edition.title, lang)
    date = edition.ref.date.removeprefix(UNDATED)
    return {
        "title": title,
        "dated_title": label("entry.edition", lang, set=title, date=date) if date else title,
        "address": addresses.rule_set(edition.ref.set, lang),
        "authority": edition.authority,
        "notices": set_notices(edition, lang),
        "source": pick(edition.source, lang) if edition.source else "",
        "count": edition.rule_count,
    }


def _sections(edition: Edition) -> dict[str, list[Rule]]:
    """The rules of each page. Chapters have none: they are on the set's page."""
    sections: dict[str, list[Rule]] = {}
    for rule in edition.rules.values():
        if not rule.is_chapter:
            sections.setdefault(numbers.section(rule.number), []).append(rule)
    return sections


def _section_links(edition: Edition, lang: str) -> list[Values]:
    return [
        {
            "number": number,
            "title": edition.rules[number].wording(lang).title if number in edition.rules else "",
            "address": addresses.section(rules[0], lang),
            "below": [
                {
                    "number": r.number,
                    "title": r.wording(lang).title,
                    "address": addresses.rule(r, lang),
                }
                for r in rules
                if edition.role == POLICY_ROLE and "." in r.number and not r.part
            ],
        }
        for number, rules in _sections(edition).items()
    ]


def _set_page(site: Site, edition: Edition, lang: str) -> Page:
    chapters: dict[str, Values] = {
        number: {"rule": rule_view(site.catalog, rule, lang), "sections": []}
        for number, rule in edition.rules.items()
        if rule.is_chapter
    }
    unfiled: list[Values] = []
    for link in _section_links(edition, lang):
        chapter = chapters.get(numbers.parent(link["number"]) or link["number"])
        (chapter["sections"] if chapter else unfiled).append(link)
    link = _set_link(edition, lang)
    values = {"set": link, "chapters": chapters, "unfiled": unfiled, "scope": edition}
    values["preamble"] = edition.preamble if edition.role == POLICY_ROLE else ""
    title = marked_title(link["dated_title"], edition.authority, lang)
    return Page(link["address"], lang, "set", title, values, authority=edition.authority)


def _section_pages(site: Site, changes: Changes, edition: Edition, lang: str) -> Iterator[Page]:
    links = _section_links(edition, lang)
    rule_set = _set_link(edition, lang)
    for index, rules in enumerate(_sections(edition).values()):
        link = links[index]
        shown = [_rule(site, changes, rule, lang) for rule in rules]
        titled = [rule for rule in rules if "." in rule.number and not rule.wording(lang).text]
        name = f"{link['number']}. {link['title']}".removesuffix(". ")
        values = {
            "section": link,
            "set": rule_set,
            "rules": shown,
            "titled": alphabetical(site, titled, lang) if len(titled) > _MOST_UNLISTED else {},
            "scope": edition,
            "previous": links[index - 1] if index else None,
            "next": links[index + 1] if index + 1 < len(links) else None,
            "report": site.report_link(f"{edition.ref.set}:{link['number']}"),
        }
        title = marked_title(f"{name} · {rule_set['title']}", edition.authority, lang)
        description = " ".join([*rule_set["notices"], shown[0]["standing"]])
        yield Page(link["address"], lang, "section", title, values, description, edition.authority)


def _rule(site: Site, changes: Changes, rule: Rule, lang: str) -> Values:
    catalog = site.catalog
    return {
        **rule_view(catalog, rule, lang),
        "anchor": rule.number,
        "is_subrule": bool(numbers.parts(rule.number)[2] or numbers.part_name(rule.number)),
        "cited_by": [site.ruling(ruling, lang) for ruling in catalog.rulings_citing(rule)],
        "mentioned_by": [_mentioner(site, entry, lang) for entry in catalog.mentioned_by(rule)],
        "history": changes.history(rule, lang),
    }


def _mentioner(site: Site, entry: Rule | Term, lang: str) -> Values:
    if isinstance(entry, Term):
        return {"number": entry.name, "address": addresses.term(entry.name, lang)}
    link = site.rule_link(entry, lang)
    # The documents of policy cite each other, and their numbers collide.
    return link | {"number": link["id"]} if entry.numbering is SECTIONS else link
