"""Entries, topics, rule sets and replies as text to paste on a forum."""

from collections.abc import Iterable

from kb.answer.reply import Reply
from kb.catalog.catalog import Catalog
from kb.model.cards import Card
from kb.model.errors import KbError, NotFoundError
from kb.model.rulings import Topic
from kb.publish.forum.formats import FORMATS
from kb.publish.forum.paragraphs import FILTERS
from kb.publish.forum.sections import Sections
from kb.publish.forum.short_posts import ShortPosts
from kb.publish.forum.splitting import split
from kb.publish.forum.subjects import Subject, posted_rulings
from kb.publish.templating import Templates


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
        self,
        subjects: Iterable[Subject],
        format_name: str,
        lang: str,
        limit: int | None = None,
        *,
        short: bool = False,
    ) -> list[str]:
        """The messages to paste, in order. `limit` replaces the forum's usual one."""
        sections, limit = self._sections(format_name, lang, limit)
        forum = FORMATS[format_name]
        write = ShortPosts(sections, forum, limit).sections if short else sections.in_full
        written = [section for subject in subjects for section in write(self._postable(subject))]
        if not written:
            raise KbError("there is nothing to post; give a reference, such as blink-aura")
        return split(written, forum, limit)

    def reply(self, reply: Reply, format_name: str, limit: int | None = None) -> str:
        """Always one message."""
        sections, limit = self._sections(format_name, reply.lang, limit)
        return ShortPosts(sections, FORMATS[format_name], limit).reply(reply)

    def _sections(self, format_name: str, lang: str, limit: int | None) -> tuple[Sections, int]:
        if format_name not in FORMATS:
            raise KbError(f"unknown format '{format_name}'; use one of: {', '.join(FORMATS)}")
        if limit is not None and limit < 1:
            raise KbError(f"a message cannot hold {limit} characters; give a larger limit")
        sections = Sections(self.catalog, self.templates, self.site_url, format_name, lang)
        return sections, limit or FORMATS[format_name].limit

    def _postable(self, subject: Subject) -> Subject:
        if isinstance(subject, Card) and not subject.faces:
            raise NotFoundError(f"the text of {subject.name} is not imported; run `kb sync`")
        if isinstance(subject, Topic) and not posted_rulings(self.catalog, subject):
            raise NotFoundError(
                f"the topic '{subject.id}' has no ruling in force; add one: `kb add`"
            )
        return subject
