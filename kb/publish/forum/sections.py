"""The templates of posts, filled for one forum and one language."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any
from urllib.parse import quote

from kb.catalog.catalog import Catalog, Entry
from kb.catalog.labels import label
from kb.catalog.views import card_ruling_view, rule_view, ruling_view, term_view, view
from kb.model.cards import Card
from kb.model.errors import NotFoundError
from kb.model.languages import pick
from kb.model.rules import Edition, Rule, Term
from kb.model.rulings import CardCitation, Ruling, Topic
from kb.model.views import RulingView
from kb.publish import addresses
from kb.publish.forum.announcing import announcement
from kb.publish.forum.formats import FORMATS
from kb.publish.forum.paragraphs import about, one_line, parse, without_controls
from kb.publish.forum.splitting import Section
from kb.publish.forum.subjects import (
    QUOTABLE,
    EditionChanges,
    RulingOnCard,
    Subject,
    posted_rules,
    posted_rulings,
    quoted_rules,
    subject_reference,
)
from kb.publish.templating import Templates

_CARD_SEARCH = "https://scryfall.com/search?q="
# A forum looks a tagged name up as it is, unescaped, so only harmless names are tagged.
_TAGGABLE = re.compile(r"[^\W_](?:[^\W_]|[ ,'’.!?/\"-]|[:&] )*")


class Sections:
    def __init__(
        self, catalog: Catalog, templates: Templates, site_url: str, format_name: str, lang: str
    ) -> None:
        self.catalog = catalog
        self._templates = templates
        self.site_url = site_url
        self._format_name = format_name
        self.lang = lang

    def in_full(self, subject: Subject) -> Iterable[Section]:
        if isinstance(subject, Ruling):
            twins = [self._view(twin) for twin in self.catalog.twins(subject)]
            return [self._ruling(subject, twins=twins, position=None)]
        if isinstance(subject, Topic):
            return self._topic(subject)
        if isinstance(subject, Edition):
            return [self._rule_set(subject)]
        if isinstance(subject, Card):
            return [self._card(subject)]
        if isinstance(subject, EditionChanges):
            return self.changes(subject)
        if isinstance(subject, RulingOnCard):
            return [self._card_ruling(subject)]
        return [self._rule(subject) if isinstance(subject, Rule) else self._term(subject)]

    def changes(self, subject: EditionChanges, sizes: Iterable[int] = (0,)) -> Iterator[Section]:
        """Once for each size: with lists of so many names, or for 0, in full."""
        values = announcement(self.catalog, subject, self.lang)
        entry = {"id": values["title"], "notices": values["notices"]}
        url = self._url(addresses.changes(self.lang))
        for most in sizes:
            yield self.section("changes", entry, **values, short=most > 0, most=most, url=url)

    def url_of(self, entry: Entry) -> str:
        """Empty when it has no page."""
        if isinstance(entry, Ruling):
            return self._url(addresses.ruling(entry.id, self.lang))
        if isinstance(entry, Card):
            is_cited = bool(self.catalog.rulings_on(entry))
            address = addresses.cited_card if is_cited else addresses.any_card
            return self._url(address(entry.name, self.lang))
        if not self._is_on_site(entry):
            return ""
        if isinstance(entry, Rule):
            return self._url(addresses.rule(entry, self.lang))
        is_official = self.catalog.base.is_official(entry.edition.set)
        return self._url(addresses.term(entry.name, self.lang)) if is_official else ""

    def _ruling(self, ruling: Ruling, twins: list[RulingView], position: int | None) -> Section:
        shown = self._view(ruling)
        quoted = quoted_rules(self.catalog, ruling)
        successor = (
            ruling.superseded_by if ruling.superseded_by in self.catalog.base.rulings else ""
        )
        return self.section(
            "ruling",
            shown,
            ruling=shown,
            position=position,
            twins=twins,
            rules=[rule_view(self.catalog, rule, self.lang) for rule in quoted],
            unquoted=[c for c in shown["citations"] if c["state"] not in QUOTABLE],
            cards=[self._card_mention(card) for card in ruling.cards],
            url=self.url_of(ruling),
            successor_url=successor and self._url(addresses.ruling(successor, self.lang)),
        )

    def _topic(self, topic: Topic) -> Iterator[Section]:
        rulings = posted_rulings(self.catalog, topic)
        yield self.section(
            "topic",
            {"id": subject_reference(self.catalog, topic)},
            title=pick(topic.title, self.lang),
            rulings=[self._view(ruling) for ruling in rulings],
            url=self._url(addresses.topic(topic.id, self.lang)),
        )
        to_come = {ruling.id for ruling in rulings}
        for position, ruling in enumerate(rulings, 1):
            to_come.discard(ruling.id)
            yield self._ruling(ruling, twins=[], position=position)
            # Each pair is shown once, after the later of the two.
            twins = [twin for twin in self.catalog.twins(ruling) if twin.id not in to_come]
            if pairs := [[self._view(ruling), self._view(twin)] for twin in twins]:
                yield self.section("twins", {"id": ruling.id}, pairs=pairs)

    def _rule(self, rule: Rule) -> Section:
        rules = [rule_view(self.catalog, r, self.lang) for r in posted_rules(self.catalog, rule)]
        return self.section("rule", rules[0], rule=rules[0], rules=rules, url=self.url_of(rule))

    def _rule_set(self, edition: Edition) -> Section:
        reference = subject_reference(self.catalog, edition)
        if not edition.rules:
            raise NotFoundError(f"{reference} has no rule; run `kb check`")
        rules = [rule_view(self.catalog, rule, self.lang) for rule in edition.rules.values()]
        first = next(iter(edition.rules.values()))
        address = addresses.rule_set(edition.ref.set, self.lang)
        shown = rules[0] | {"id": reference}
        return self.section(
            "set",
            shown,
            rule_set=shown,
            rules=rules,
            terms=[term_view(self.catalog, t, self.lang) for t in edition.glossary.values()],
            url=self._url(address) if self._is_on_site(first) else "",
        )

    def _term(self, term: Term) -> Section:
        shown = term_view(self.catalog, term, self.lang)
        return self.section("term", shown, term=shown, url=self.url_of(term))

    def _card(self, card: Card) -> Section:
        shown = view(self.catalog, card, self.lang)
        mention = self._card_mention(CardCitation(card.name, card.french_name))
        url = self.url_of(card)
        mention["url"] = url or mention["url"]
        return self.section("card", shown, card=shown, mention=mention, url=url)

    def _card_ruling(self, subject: RulingOnCard) -> Section:
        card = subject.card
        return self.section(
            "card_ruling",
            {"id": card.name},
            ruling=card_ruling_view(card.name, subject.ruling),
            mention=self._card_mention(CardCitation(card.name, card.french_name)),
            url=self.url_of(card),
        )

    def _card_mention(self, card: CardCitation) -> dict[str, str]:
        name = card.french if self.lang == "fr" and card.french else card.name
        tag = self.catalog.base.settings.card_tag
        # Reddit and Discord would show a [carte]…[/carte] as it is.
        is_read = "[/" not in tag or FORMATS[self._format_name].reads_bbcode
        if self.site_url:
            full_name = self.catalog.cited_cards.get(card.name, card).name
            url = self._url(addresses.cited_card(full_name, self.lang))
        else:
            url = _CARD_SEARCH + quote('!"{}"'.format(card.name.replace('"', "")), safe="")
        return {
            "name": name,
            "tag": tag.replace("{name}", name) if is_read and _TAGGABLE.fullmatch(name) else "",
            "url": url,
        }

    def _view(self, ruling: Ruling) -> RulingView:
        return ruling_view(self.catalog, ruling, self.lang)

    def _is_on_site(self, entry: Rule | Term) -> bool:
        return entry.edition == self.catalog.base.current(entry.edition.set)

    def _url(self, address: str) -> str:
        return addresses.absolute(self.site_url, address) if self.site_url else ""

    def section(self, template: str, entry: Mapping[str, object], **values: Any) -> Section:
        rendered = self._templates.render(
            f"posts/{template}.j2",
            lang=self.lang,
            colon="\N{NO-BREAK SPACE}:" if self.lang == "fr" else ":",
            format=self._format_name,
            has_tables=FORMATS[self._format_name].has_tables,
            **without_controls(values),
        )
        warnings = without_controls(
            {k: entry[k] for k in ("id", "standing", "notices") if k in entry}
        )
        continued = label("post.continued", self.lang, name=one_line(warnings["id"]))
        return Section(parse(about(rendered, warnings)), continued)
