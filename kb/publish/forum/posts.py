"""Entries, topics and rule sets as text to paste on a forum."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any
from urllib.parse import quote

from kb.catalog.catalog import Catalog
from kb.catalog.labels import label
from kb.catalog.views import rule_view, ruling_view, term_view, view
from kb.model.cards import Card
from kb.model.errors import KbError, NotFoundError
from kb.model.languages import pick
from kb.model.rules import Edition, Rule, Term
from kb.model.rulings import CardCitation, Ruling, Topic
from kb.model.views import RulingView
from kb.publish import addresses
from kb.publish.forum.formats import FORMATS
from kb.publish.forum.paragraphs import FILTERS, about, one_line, parse, without_controls
from kb.publish.forum.splitting import Section, split
from kb.publish.forum.subjects import (
    QUOTABLE,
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


class Poster:
    """Keep one for many posts. `site_url` replaces the base's `url` setting."""

    def __init__(self, catalog: Catalog, site_url: str | None = None) -> None:
        self.catalog = catalog
        self.site_url = catalog.base.settings.url if site_url is None else site_url
        self.templates = Templates(catalog.base.root, filters=FILTERS)
        if self.site_url and not self.site_url.lower().startswith(("https://", "http://")):
            raise KbError(
                f"the site address '{self.site_url}' cannot be linked to;"
                " start `url` in kb.yaml with https://"
            )
        card_tag = catalog.base.settings.card_tag
        if card_tag and "{name}" not in card_tag:
            raise KbError(
                f"the card tag '{card_tag}' has no place for the card;"
                " put {name} in `card_tag` in kb.yaml"
            )

    def parts(
        self, subjects: Iterable[Subject], format_name: str, lang: str, limit: int | None = None
    ) -> list[str]:
        """The messages to paste, in order. `limit` replaces the forum's usual one."""
        if format_name not in FORMATS:
            raise KbError(f"unknown format '{format_name}'; use one of: {', '.join(FORMATS)}")
        if limit is not None and limit < 1:
            raise KbError(f"a message cannot hold {limit} characters; give a larger limit")
        forum = FORMATS[format_name]
        post = _Post(self, format_name, lang)
        sections = [section for subject in subjects for section in post.sections(subject)]
        if not sections:
            raise KbError("there is nothing to post; give a reference, such as blink-aura")
        return split(sections, forum, limit or forum.limit)


class _Post:
    """Fills the templates for one forum and one language."""

    def __init__(self, poster: Poster, format_name: str, lang: str) -> None:
        self._poster = poster
        self._catalog = poster.catalog
        self._format_name = format_name
        self._lang = lang

    def sections(self, subject: Subject) -> Iterable[Section]:
        if isinstance(subject, Ruling):
            twins = [self._view(twin) for twin in self._catalog.twins(subject)]
            return [self._ruling(subject, twins=twins, position=None)]
        if isinstance(subject, Topic):
            return self._topic(subject)
        if isinstance(subject, Edition):
            return [self._rule_set(subject)]
        if isinstance(subject, Card):
            return [self._card(subject)]
        return [self._rule(subject) if isinstance(subject, Rule) else self._term(subject)]

    def _ruling(self, ruling: Ruling, twins: list[RulingView], position: int | None) -> Section:
        shown = self._view(ruling)
        quoted = quoted_rules(self._catalog, ruling)
        successor = (
            ruling.superseded_by if ruling.superseded_by in self._catalog.base.rulings else ""
        )
        return self._section(
            "ruling",
            shown,
            ruling=shown,
            position=position,
            twins=twins,
            rules=[rule_view(self._catalog, rule, self._lang) for rule in quoted],
            unquoted=[c for c in shown["citations"] if c["state"] not in QUOTABLE],
            cards=[self._card_mention(card) for card in ruling.cards],
            url=self._url(addresses.ruling(ruling.id, self._lang)),
            successor_url=successor and self._url(addresses.ruling(successor, self._lang)),
        )

    def _topic(self, topic: Topic) -> Iterator[Section]:
        rulings = posted_rulings(self._catalog, topic)
        if not rulings:
            raise NotFoundError(f"the topic '{topic.id}' has no ruling in force; add one: `kb add`")
        yield self._section(
            "topic",
            {"id": subject_reference(self._catalog, topic)},
            title=pick(topic.title, self._lang),
            rulings=[self._view(ruling) for ruling in rulings],
            url=self._url(addresses.topic(topic.id, self._lang)),
        )
        to_come = {ruling.id for ruling in rulings}
        for position, ruling in enumerate(rulings, 1):
            to_come.discard(ruling.id)
            yield self._ruling(ruling, twins=[], position=position)
            # Each pair is shown once, after the later of the two.
            twins = [twin for twin in self._catalog.twins(ruling) if twin.id not in to_come]
            if pairs := [[self._view(ruling), self._view(twin)] for twin in twins]:
                yield self._section("twins", {"id": ruling.id}, pairs=pairs)

    def _rule(self, rule: Rule) -> Section:
        rules = [rule_view(self._catalog, r, self._lang) for r in posted_rules(self._catalog, rule)]
        address = addresses.rule(rule, self._lang)
        url = self._url(address) if self._is_on_site(rule) else ""
        return self._section("rule", rules[0], rule=rules[0], rules=rules, url=url)

    def _rule_set(self, edition: Edition) -> Section:
        reference = subject_reference(self._catalog, edition)
        if not edition.rules:
            raise NotFoundError(f"{reference} has no rule; run `kb check`")
        rules = [rule_view(self._catalog, rule, self._lang) for rule in edition.rules.values()]
        first = next(iter(edition.rules.values()))
        address = addresses.rule_set(edition.ref.set, self._lang)
        shown = rules[0] | {"id": reference}
        return self._section(
            "set",
            shown,
            rule_set=shown,
            rules=rules,
            terms=[term_view(self._catalog, t, self._lang) for t in edition.glossary.values()],
            url=self._url(address) if self._is_on_site(first) else "",
        )

    def _term(self, term: Term) -> Section:
        shown = term_view(self._catalog, term, self._lang)
        is_on_site = self._is_on_site(term) and self._catalog.base.is_official(term.edition.set)
        url = self._url(addresses.term(term.name, self._lang)) if is_on_site else ""
        return self._section("term", shown, term=shown, url=url)

    def _card(self, card: Card) -> Section:
        if not card.faces:
            raise NotFoundError(f"the text of {card.name} is not imported; run `kb sync`")
        shown = view(self._catalog, card, self._lang)
        mention = self._card_mention(CardCitation(card.name, card.french_name))
        is_cited = bool(self._catalog.rulings_on(card))
        address = addresses.cited_card if is_cited else addresses.any_card
        url = self._url(address(card.name, self._lang))
        mention["url"] = url or mention["url"]
        return self._section("card", shown, card=shown, mention=mention, url=url)

    def _card_mention(self, card: CardCitation) -> dict[str, str]:
        name = card.french if self._lang == "fr" and card.french else card.name
        tag = self._catalog.base.settings.card_tag
        # Reddit and Discord would show a [carte]…[/carte] as it is.
        is_read = "[/" not in tag or FORMATS[self._format_name].reads_bbcode
        if self._poster.site_url:
            full_name = self._catalog.cited_cards.get(card.name, card).name
            url = self._url(addresses.cited_card(full_name, self._lang))
        else:
            url = _CARD_SEARCH + quote('!"{}"'.format(card.name.replace('"', "")), safe="")
        return {
            "name": name,
            "tag": tag.replace("{name}", name) if is_read and _TAGGABLE.fullmatch(name) else "",
            "url": url,
        }

    def _view(self, ruling: Ruling) -> RulingView:
        return ruling_view(self._catalog, ruling, self._lang)

    def _is_on_site(self, entry: Rule | Term) -> bool:
        return entry.edition == self._catalog.base.current(entry.edition.set)

    def _url(self, address: str) -> str:
        site_url = self._poster.site_url
        return addresses.absolute(site_url, address) if site_url else ""

    def _section(self, template: str, entry: Mapping[str, object], **values: Any) -> Section:
        rendered = self._poster.templates.render(
            f"posts/{template}.j2",
            lang=self._lang,
            colon="\N{NO-BREAK SPACE}:" if self._lang == "fr" else ":",
            format=self._format_name,
            has_tables=FORMATS[self._format_name].has_tables,
            **without_controls(values),
        )
        warnings = without_controls(
            {k: entry[k] for k in ("id", "standing", "notices") if k in entry}
        )
        continued = label("post.continued", self._lang, name=one_line(warnings["id"]))
        return Section(parse(about(rendered, warnings)), continued)
