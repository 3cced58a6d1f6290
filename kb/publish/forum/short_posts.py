"""An entry, or the leading items of a reply, in one message."""

from collections.abc import Iterator
from typing import NamedTuple

from kb.answer.presenting import (
    Item,
    choice_notice,
    heading,
    leading_items,
    overriding_lines,
    own_text,
)
from kb.answer.reply import Reply
from kb.catalog.catalog import Entry
from kb.catalog.labels import label
from kb.catalog.resolving import candidates
from kb.catalog.views import card_ruling_view, view
from kb.model.errors import KbError
from kb.model.rules import Edition, Rule
from kb.model.rulings import Topic
from kb.model.views import CitationView
from kb.publish.forum.formats import Format, length
from kb.publish.forum.sections import Sections
from kb.publish.forum.shortening import shortened
from kb.publish.forum.splitting import Section, whole
from kb.publish.forum.subjects import (
    QUOTABLE,
    EditionChanges,
    RulingOnCard,
    Subject,
    posted_rules,
    posted_rulings,
)

# The characters left to a quotation, in the order in which they are tried.
_QUOTATIONS = (1400, 1000, 700, 450, 300, 200)
# How many names each list of an announcement keeps.
_NAMES = (60, 30, 15, 5)


class _Room(NamedTuple):
    quotation: int
    is_explained: bool = False
    # The last resort, for a question or a verdict that no message could hold.
    cuts_verdict: bool = False


_ROOMS = tuple(map(_Room, _QUOTATIONS))
_LAST_RESORTS = tuple(_Room(size, cuts_verdict=True) for size in _QUOTATIONS)


class ShortPosts:
    def __init__(self, sections: Sections, forum: Format, limit: int) -> None:
        self._sections, self._forum, self._limit = sections, forum, limit
        self._catalog, self._lang = sections.catalog, sections.lang

    def sections(self, subject: Subject) -> list[Section]:
        """Each fits a message of its own."""
        if isinstance(subject, Edition):
            raise KbError(f"a whole set has no short form; name a rule of {subject.ref.set}")
        if isinstance(subject, EditionChanges):
            return self._fitting([draft] for draft in self._sections.changes(subject, _NAMES))
        if isinstance(subject, Topic):
            rulings = posted_rulings(self._catalog, subject)
            return [section for ruling in rulings for section in self.sections(ruling)]
        item = self._item_of(subject)
        return self._fitting([self._section(item, room)] for room in (*_ROOMS, *_LAST_RESORTS))

    def reply(self, reply: Reply) -> str:
        return whole(self._fitting(self._drafts(reply)), self._forum)

    def _drafts(self, reply: Reply) -> Iterator[list[Section]]:
        """From the fullest to the barest."""
        items = leading_items(reply)
        if reply.jump:
            items = [*map(self._item_of, self._entries(reply.jump))] or items
        else:
            items = [*map(self._with_text, items)]
        # One twin alone would read as the answer.
        fewest = min(len(items), 2 if reply.status == "ambiguous" else 1)
        for count in range(len(items), fewest - 1, -1):
            if reply.status == "answer":
                yield self._draft(reply, items[:count], _Room(450, is_explained=True))
            yield from (self._draft(reply, items[:count], room) for room in _ROOMS)
        yield from (self._draft(reply, items[:fewest], room) for room in _LAST_RESORTS)

    def _draft(self, reply: Reply, items: list[Item], room: _Room) -> list[Section]:
        choices = (choice_notice(choice, self._lang) for choice in reply.card_choices)
        head = self._sections.section(
            "reply",
            {"id": ""},
            notices=[shortened(notice, room.quotation) for notice in (*reply.notices, *choices)],
            heading="" if reply.jump or reply.is_legality else heading(reply),
        )
        is_sure = reply.status == "answer" or bool(reply.jump)
        return [
            head,
            *(
                self._section(
                    item,
                    room if number == 1 else room._replace(is_explained=False),
                    number=number if len(items) > 1 else None,
                    is_sure=is_sure and number == 1,
                )
                for number, item in enumerate(items, 1)
            ),
            *(self._section(line, room) for line in overriding_lines(items, reply.card_lines)),
            *self._level(reply),
        ]

    def _level(self, reply: Reply) -> Iterator[Section]:
        """A penalty holds at one rules enforcement level, which is never left unsaid."""
        if reply.level_notes:
            notes = [shortened(note, _QUOTATIONS[-2]) for note in reply.level_notes]
            yield self._sections.section("reply", {"id": ""}, notices=notes, heading="")

    def _fitting(self, drafts: Iterator[list[Section]]) -> list[Section]:
        for draft in drafts:
            if length(whole(draft, self._forum)) <= self._limit:
                return draft
        raise KbError(
            f"a message of {self._limit} characters leaves no room for text beside"
            " the warnings and links that go with it; raise --limit"
        )

    def _item_of(self, subject: Entry | RulingOnCard) -> Item:
        if isinstance(subject, RulingOnCard):
            return {"kind": "card_ruling", **card_ruling_view(subject.card.name, subject.ruling)}
        shown = view(self._catalog, subject, self._lang)
        if isinstance(subject, Rule) and shown["kind"] == "rule":
            subrules = posted_rules(self._catalog, subject)[1:]
            lines = map(self._captioned, subrules)
            own = [] if shown["is_heading"] and subrules else [shown["text"]]
            return shown | {"passage": "\n".join([*own, *lines])}
        return shown

    def _captioned(self, rule: Rule) -> str:
        wording = rule.wording(self._lang)
        return f"{wording.title}: {wording.text}" if rule.part else f"{rule.number} {wording.body}"

    def _with_text(self, item: Item) -> Item:
        """A title alone says nothing: the start of what stands under it is quoted."""
        if item["kind"] == "rule" and item["is_heading"]:
            for full in map(self._item_of, self._entries(item)):
                text = str(full.get("passage", full["text"]))
                return item | {"passage": shortened(text, _QUOTATIONS[-2])}
        return item

    def _section(
        self, item: Item, room: _Room, number: int | None = None, *, is_sure: bool = True
    ) -> Section:
        if item["kind"] == "card" and (ruling := item.get("matched_ruling")):
            item = {"kind": "card_ruling", **ruling}
        if item["kind"] == "ruling" and room.cuts_verdict:
            item = item | {
                "question": shortened(item["question"], room.quotation),
                "verdict": shortened(item["verdict"], room.quotation),
            }
        text = str(item.get("passage", item["text"]))
        if item["kind"] == "rule":
            text = own_text(item, text)
        return self._sections.section(
            "short",
            {"id": "", **item},
            item=item,
            number=number,
            is_sure=is_sure,
            is_explained=room.is_explained,
            quotation=shortened(text, room.quotation),
            cited=[*map(self._cited, item["citations"])] if item["kind"] == "ruling" else [],
            url=self._url(item),
        )

    def _cited(self, citation: CitationView) -> str:
        set_name, _, number = citation["id"].partition(":")
        base = self._catalog.base
        name = number if set_name == base.rules_set else citation["id"]
        is_official = base.is_official(set_name.partition("@")[0])
        marks = [] if is_official else [label("post.unofficial", self._lang)]
        if citation["state"] == "unchecked":
            marks.append(label("post.unchecked_short", self._lang))
        elif citation["state"] not in QUOTABLE:
            marks.append(label(f"entry.{citation['state']}", self._lang))
        return f"{name} ({', '.join(marks)})" if marks else name

    def _url(self, item: Item) -> str:
        if not self._sections.site_url:
            return ""
        return next(map(self._sections.url_of, self._entries(item)), "")

    def _entries(self, item: Item) -> list[Entry]:
        """The one that an item comes from, unless it has left the base since."""
        reference = str(item.get("id") or f"card:{item.get('card')}")
        return candidates(self._catalog, reference)[:1]
