"""The API's views, down to what a model needs, and each with its authority, edition and notices."""

import json
from collections.abc import Iterable, Mapping
from typing import Any, cast

from kb.answer.presenting import Item
from kb.assistant.results import Entry
from kb.catalog.labels import label
from kb.model.views import CardRulingView, CardView, CitationView, RuleView, RulingView, TermView


def entry_of(item: Item, lang: str, card_date: str = "") -> Entry:
    """`card_date` dates a line of a card, which does not say where it comes from."""
    if item["kind"] == "ruling":
        return _ruling(item, lang)
    if item["kind"] == "rule" or item["kind"] == "glossary":
        return _rule(item, lang)
    if item["kind"] == "card":
        ruling = item.get("matched_ruling")
        return card_ruling(ruling, lang) if ruling else _card(item, lang)
    if item["kind"] == "card_ruling":
        return card_ruling(item, lang)
    is_line = item["kind"] == "ability"
    return {
        "id": f"card:{item['card']}",
        "kind": item["kind"],
        "authority": "official",
        "edition": (item["date"] if item["kind"] == "legality" else card_date) or None,
        "standing": label("post.oracle" if is_line else "assistant.card_data", lang),
        "notices": [],
        "text": item["text"],
    }


def card_ruling(ruling: CardRulingView, lang: str) -> Entry:
    official = f"{label('entry.official_ruling', lang)} · {ruling['source']}"
    is_official = ruling["authority"] == "official"
    return {
        "id": f"card:{ruling['card']}",
        "kind": "card_ruling",
        "authority": ruling["authority"],
        "edition": ruling["date"] or None,
        "standing": official if is_official else label("entry.scryfall_note", lang),
        "notices": [],
        "text": ruling["text"],
    }


def _ruling(ruling: RulingView, lang: str) -> Entry:
    overridden = [label("answer.normal_case", lang)] if ruling.get("normal_case") else []
    entry: Entry = {
        "id": ruling["id"],
        "kind": "ruling",
        "authority": ruling["authority"],
        "edition": ruling["date"] or None,
        "standing": ruling["standing"],
        "notices": [*overridden, *ruling["notices"]],
        "situation": ruling["question"],
        "text": ruling["verdict"],
    }
    return with_keys(
        entry,
        policy_line=ruling.get("policy_line"),
        explanation=ruling["explanation"],
        examples=ruling["example"] and [ruling["example"]],
        cites=[_cited(citation, lang) for citation in ruling["citations"]],
        twins=[twin["id"] for twin in ruling["twins"]],
    )


def _cited(citation: CitationView, lang: str) -> str:
    if citation["state"] in ("current", "moved"):
        return citation["id"]
    key = "post.unchecked" if citation["state"] == "unchecked" else f"entry.{citation['state']}"
    return f"{citation['id']} ({label(key, lang)})"


def _rule(rule: RuleView | TermView, lang: str) -> Entry:
    is_dated = "@" in rule["id"].partition(":")[0]
    entry: Entry = {
        "id": rule["id"],
        "kind": rule["kind"],
        "authority": rule["authority"],
        "edition": rule["edition"],
        "standing": rule["standing"],
        "notices": rule["notices"] + [label("assistant.other_edition", lang)] * is_dated,
        "text": rule["text"],
    }
    if rule["kind"] == "glossary":
        return entry
    return with_keys(
        entry, title=rule["heading"], policy_line=rule.get("policy_line"), examples=rule["examples"]
    )


def _card(card: CardView, lang: str) -> Entry:
    faces = (
        " · ".join(filter(None, (f["name"], f["mana_cost"], f["type_line"], f["stats"])))
        + f"\n{f['text']}"
        for f in card["faces"]
    )
    namesakes = ", ".join(card.get("namesakes", ()))
    applies = {
        "no_card_data": not card["faces"],
        "rebalanced": card["rebalanced"],
        "namesakes": namesakes,
    }
    entry: Entry = {
        "id": card["id"],
        "kind": "card",
        "authority": card["authority"],
        "edition": card["data_date"] or None,
        "standing": label("post.oracle", lang),
        "notices": [
            label(f"entry.{key}", lang, names=namesakes) for key in applies if applies[key]
        ],
        "text": "\n//\n".join(faces),
    }
    return with_keys(entry, title=card["french_name"] and f"{card['name']} / {card['french_name']}")


def with_keys(entry: Entry, **values: Any) -> Entry:
    return cast(Entry, {**entry, **{key: value for key, value in values.items() if value}})


def brief(entry: Entry, characters: int) -> Entry:
    """Without its explanation and examples, and with so much of its text."""
    short = entry.copy()
    dropped = [short.pop("explanation", None), short.pop("examples", None)]
    if len(entry["text"]) > characters:
        short["text"] = f"{entry['text'][:characters].rsplit(' ', 1)[0]} …"
    return with_keys(short, is_cut=any(dropped) or short["text"] != entry["text"])


def size(value: Mapping[str, object]) -> int:
    return len(json.dumps(value, ensure_ascii=False))


def paged(entries: Iterable[Entry], characters: int, used: int = 0) -> list[list[Entry]]:
    """In order, on pages of so many characters; `used` of the first are already taken."""
    pages: list[list[Entry]] = [[]]
    for entry in entries:
        if used and used + size(entry) > characters:
            pages.append([])
            used = 0
        pages[-1].append(entry)
        used += size(entry)
    return pages
