"""The answers pinned on forums, and whether each is still right."""

from kb.catalog.labels import label
from kb.model.languages import pick
from kb.model.rules import Rule
from kb.model.rulings import Ruling, Topic
from kb.publish import addresses
from kb.publish.forum.subjects import Subject, subject_reference
from kb.publish.pins.checking import CheckedPin, pin_view
from kb.publish.site.site import Page, Site, Values, marked_title


def pins_page(site: Site, pins: list[CheckedPin], lang: str) -> Page:
    shown = [
        pin_view(site.catalog, pin, lang)
        | {"subjects": [_subject_link(site, subject, lang) for subject in pin.subjects]}
        for pin in pins
    ]
    return Page(f"{lang}/pins.html", lang, "pins", label("site.pins", lang), {"pins": shown})


def _subject_link(site: Site, subject: Subject, lang: str) -> Values:
    if isinstance(subject, Ruling):
        ruling = site.ruling(subject, lang)
        return {"name": ruling["question"], "address": ruling["address"]}
    if isinstance(subject, Topic):
        return {"name": pick(subject.title, lang), "address": addresses.topic(subject.id, lang)}
    name = subject_reference(site.catalog, subject)
    if isinstance(subject, Rule) and subject.edition == site.base.current(subject.edition.set):
        name = marked_title(name, site.catalog.edition_of(subject).authority, lang)
        return {"name": name, "address": site.rule_link(subject, lang)["address"]}
    return {"name": name, "address": ""}
