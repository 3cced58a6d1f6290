"""What the bot says. Any text of the base or of a member reaches a message through `post`."""

import re
from collections.abc import Iterator

from kb.answer.presenting import Item, leading_items
from kb.answer.reply import Reply
from kb.api import KnowledgeBase
from kb.bot.messages import MESSAGE_CHARACTERS, MOST_CHOICES, Link, Message
from kb.bot.unanswered import Unanswered
from kb.catalog.labels import label
from kb.model.errors import NotFoundError
from kb.model.rules import POLICY_ROLE
from kb.model.views import ChoiceView

_MOST_TWINS = 2
_MOST_HITS = 10


class Replies:
    def __init__(self, knowledge: KnowledgeBase, unanswered: Unanswered | None) -> None:
        self._knowledge, self._unanswered = knowledge, unanswered

    def ask(
        self, question: str, card: str, *, lang: str | None, locale: str, rel: str, is_private: bool
    ) -> Message:
        if card:
            question += f" [[{card.removeprefix('card:').strip('[]')}]]"
        reply = self._knowledge.ask(question, lang, fallback=locale, rel=rel)
        is_open = reply.status in ("related", "none") and not (reply.jump or reply.is_legality)
        is_kept = (
            is_open and not is_private and self._unanswered and self._unanswered.keep(question)
        )
        return self._reply(reply, f"\n-# {label('bot.kept', reply.lang)}" if is_kept else "")

    def look_up(self, typed: str, kind: str, lang: str) -> Message:
        """Never a guess: what has another name than the one typed is only offered."""
        choices = self.choices(typed, kind, lang)
        exact = [choice for choice in choices if choice["is_exact"]]
        if len(exact) == 1:
            return self.opened(Link("", exact[0]["id"]), lang)
        if kind == "rule" and not exact and typed[:1].isdigit():
            # It may be the number of an older edition.
            reply = self._knowledge.ask(typed, lang, search=False)
            if reply.jump or (reply.notices and not choices):
                return self._reply(reply)
        # A card that shares a first name is as likely; a rule that shares first digits is not.
        offered = choices if kind == "card" else exact or choices
        menu = [Link(one["title"], one["id"]) for one in offered] or self._hits(typed, kind, lang)
        if not menu:
            return Message(label(f"bot.no_{kind}", lang), lang)
        return Message(label("bot.which", lang), lang, (), label("bot.choose", lang), menu)

    def _hits(self, typed: str, kind: str, lang: str) -> list[Link]:
        """Keyword search knows plurals, and the French for an English word."""
        words = " ".join(re.findall(r"\w+", typed.lower()))
        if kind == "card" or not words:
            return []
        kinds = ["rule", "glossary"] if kind == "rule" else [kind]
        found = self._knowledge.search(words, lang, kinds=kinds, limit=_MOST_HITS)
        return [Link(_title(hit, lang), hit["id"]) for hit in found.entries]

    def choices(self, typed: str, kind: str, lang: str) -> list[ChoiceView]:
        return self._knowledge.choices(typed, kind, lang, limit=MOST_CHOICES)

    def opened(self, link: Link, lang: str) -> Message:
        try:
            entry = self._knowledge.show(link.reference, lang)
            if entry["kind"] == "card" and not entry["faces"]:
                return Message(label("entry.no_card_data", lang), lang)
            pages = self._knowledge.post(entry["id"], "discord", lang, short=not link.page)
        except NotFoundError:
            return Message(label("bot.gone", lang), lang)
        if not link.page:
            more = Link(label("bot.more", lang), entry["id"], page=1)
            return Message(pages[0], lang, [*_twins(entry, lang), more])
        # The entry may have been shortened since its previous page was sent.
        page = min(link.page, len(pages))
        title = label("bot.next", lang, page=page + 1, pages=len(pages))
        following = [Link(title, entry["id"], page + 1)] if page < len(pages) else []
        return Message(pages[page - 1], lang, following)

    def _reply(self, reply: Reply, footer: str = "") -> Message:
        lang = reply.lang
        text = self._knowledge.post_reply(reply, "discord", limit=MESSAGE_CHARACTERS - len(footer))
        items = leading_items(reply)
        if reply.status == "ambiguous":
            # Twins stand as equals.
            numbered = enumerate(dict.fromkeys(map(_reference, items[:2])), 1)
            buttons = [Link(label("bot.more_on", lang, number=n), ref, 1) for n, ref in numbered]
        else:
            buttons = [
                link
                for first in items[:1]
                for link in (
                    *_twins(first, lang),
                    Link(label("bot.more", lang), _reference(first), 1),
                )
            ]
        lists = (items, reply.cards, reply.policy, reply.answers, reply.rules, reply.hits)
        menu = {_reference(item): _title(item, lang) for listed in lists for item in listed}
        links = [Link(title, reference) for reference, title in menu.items()]
        offered = links if len(links) > 1 else []
        return Message(text + footer, lang, buttons, label("answer.everything", lang), offered)


def _twins(item: Item, lang: str) -> Iterator[Link]:
    twins = item["twins"][:_MOST_TWINS] if item["kind"] == "ruling" else []
    for twin in twins:
        yield Link(label("bot.twin", lang, question=twin["question"]), twin["id"])


def _reference(item: Item) -> str:
    """A card's line, ruling or legality leads to the card."""
    return str(item.get("id") or f"card:{item.get('card')}")


def _title(item: Item, lang: str) -> str:
    if item["kind"] == "ruling":
        return item["question"]
    if item["kind"] == "rule":
        mark = "" if item["authority"] == "official" else f" ({label('post.unofficial', lang)})"
        is_policy = item["role"] == POLICY_ROLE
        name = f"{item['set'].upper()} {item['number']}" if is_policy else item["id"]
        text = " · ".join(dict.fromkeys([item["heading"], *item["text"].split("\n")]))
        return f"{name.removeprefix('cr:')}{mark} {text if is_policy else item['text']}"
    if item["kind"] == "glossary":
        return f"{item['term']} ({label('post.glossary', lang)})"
    if item["kind"] == "card" and lang == "fr" and item["french_name"]:
        return item["french_name"]
    return _reference(item).partition(":")[2]
