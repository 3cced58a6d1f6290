"""When a question goes to keyword search too, and how its hits join the reply."""

import re
from dataclasses import replace
from typing import NamedTuple

from kb.answer.reply import BestItem, Reply
from kb.language.folding import name_key
from kb.model.views import EntryView

MOST = 10
_LEADING = 3
_QUOTED = re.compile(r'["“”«„]([^"“”«»„]*)["“”»]')
# With more words than these around it, a quotation is part of a story and not what is sought.
_MOST_WORDS_AROUND = 6


class Query(NamedTuple):
    text: str
    is_phrase: bool = False
    is_whole_question: bool = True


def phrase_query(reply: Reply) -> Query | None:
    """None for most questions, which must not wait for the search index."""
    if reply.jump or reply.is_legality:
        return None
    names = [name_key(name) for card in reply.cards for name in (card["name"], card["french_name"])]
    names += [name_key(choice["typed"]) for choice in reply.card_choices]
    quoted = [words.strip() for words in _QUOTED.findall(reply.question) if name_key(words)]
    phrases = [words for words in quoted if name_key(words) not in names]
    around = name_key(_QUOTED.sub(" ", reply.question)).split()
    if phrases and len(around) <= _MOST_WORDS_AROUND:
        text = " ".join(f'"{phrase}"' for phrase in phrases)
        return Query(text, is_phrase=True, is_whole_question=not around)
    return None


def last_resort(reply: Reply) -> Query | None:
    is_unanswered = reply.status == "none" and not reply.card_choices
    return Query(reply.question) if is_unanswered and name_key(reply.question) else None


def with_hits(reply: Reply, query: Query, hits: list[EntryView]) -> Reply:
    from kb.catalog.labels import label

    if not query.is_phrase:
        # Holding the words is no sign of being relevant: the status stands.
        heading = label("answer.found_by_words", reply.lang)
        return replace(reply, hits=hits, heading=heading) if hits else reply
    if not hits:
        missing = label("answer.no_phrase", reply.lang, phrase=query.text)
        return replace(reply, notices=[*reply.notices, missing])
    if reply.best and not query.is_whole_question:
        return replace(reply, hits=hits)
    items = (item for hit in hits if (item := _as_item(hit, query)))
    return replace(
        reply,
        status="related",
        tied=0,
        hits=hits,
        best=[*items][:_LEADING],
        heading=label("answer.found_by_phrase", reply.lang),
    )


def _as_item(hit: EntryView, query: Query) -> BestItem | None:
    """Of a card, the ruling or the line that holds the phrase."""
    if hit["kind"] != "card":
        return hit
    if ruling := hit.get("matched_ruling"):
        return {"kind": "card_ruling", **ruling}
    phrase = name_key(_QUOTED.findall(query.text)[0])
    for line in hit["abilities"]:
        if phrase in name_key(line["text"]):
            return {**line, "kind": "ability", "ability_kind": line["kind"], "card": hit["name"]}
    return None
