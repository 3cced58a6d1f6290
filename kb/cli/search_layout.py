"""The line of a search hit."""

import re
import sys

from kb.answer.presenting import own_text
from kb.catalog.labels import label
from kb.cli.layout import caption, marks
from kb.cli.output import styled
from kb.model.views import CardView, EntryView

# On a terminal, a longer passage is cut around its first match.
_PASSAGE_CHARACTERS = 220
_LEAD_CHARACTERS = 60


def hit_line(hit: EntryView, lang: str) -> str:
    """The reference, what a reader must be warned of, and the text that matched."""
    words = "|".join(map(re.escape, sorted(hit["matches"], key=len, reverse=True)))
    pattern = re.compile(rf"((?<!\w)(?:{words or '(?!)'})(?!\w))")
    parts = [_body(hit, lang, pattern)]
    if excerpt := hit["excerpt"]:
        name = caption(f"search.{excerpt['part']}", lang)
        parts.append(f"· {name} {_passage(excerpt['text'], pattern)}")
    pieces = pattern.split(_on_one_line(" ".join(parts)))
    text = "".join(styled(piece, "match" if n % 2 else "") for n, piece in enumerate(pieces))
    head = (
        styled(_on_one_line(hit["id"]), "label"),
        styled(_on_one_line(marks(hit, lang)), "notice"),
    )
    return " ".join(filter(None, (*head, text)))


def _body(hit: EntryView, lang: str, pattern: re.Pattern[str]) -> str:
    if hit["kind"] == "ruling":
        # Never cut: the end of a verdict may reverse its beginning.
        level = f" [{hit['policy_line']}]" if "policy_line" in hit else ""
        return f"{hit['question']} → {hit['text']}{level}"
    if hit["kind"] == "card":
        return _in_brackets(hit["french_name"]) + _card_body(hit, lang, pattern)
    heading = hit["heading"] if hit["kind"] == "rule" and not hit["is_heading"] else ""
    text = own_text(hit, hit["text"]) if hit["kind"] == "rule" else hit["text"]
    penalty = f" [{hit['policy_line']}]" if hit["kind"] == "rule" and "penalty" in hit else ""
    return _in_brackets(heading) + _passage(text, pattern) + penalty


def _card_body(card: CardView, lang: str, pattern: re.Pattern[str]) -> str:
    ruling = card.get("matched_ruling")
    if ruling is None:
        types = " // ".join(f"{face['type_line']} {face['stats']}" for face in card["faces"])
        return " · ".join(filter(None, (types, _passage(card["text"], pattern))))
    facts = [label("search.card_ruling", lang, date=ruling["date"])]
    if ruling["authority"] != "official":
        facts.append(label("entry.scryfall_note", lang))
    if ruling["shared_by"] > 1:
        facts.append(label("search.shared_by", lang, count=ruling["shared_by"]))
    return f"[{', '.join(facts)}] {_passage(ruling['text'], pattern)}"


def _passage(text: str, pattern: re.Pattern[str]) -> str:
    text = _on_one_line(text)
    if len(text) <= _PASSAGE_CHARACTERS or not sys.stdout.isatty():
        return text
    first = match.start() if (match := pattern.search(text)) else 0
    is_early = first < _PASSAGE_CHARACTERS - _LEAD_CHARACTERS
    start = 0 if is_early else text.rfind(" ", 0, first - _LEAD_CHARACTERS) + 1
    end = text.find(" ", start + _PASSAGE_CHARACTERS)
    return ("… " if start else "") + (text[start:] if end < 0 else f"{text[start:end]} …")


def _in_brackets(text: str) -> str:
    return f"({text}) " if text else ""


def _on_one_line(text: str) -> str:
    return " ".join(text.split())
