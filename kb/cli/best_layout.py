"""The items that lead a reply, and the cards' lines under them, laid out for a terminal."""

import re
from collections.abc import Iterator
from itertools import groupby

from kb.answer.presenting import Item, own_text
from kb.answer.reply import CardRulingItem, LineItem
from kb.catalog.labels import label, mark_label
from kb.cli import layout
from kb.cli.output import Line
from kb.model.views import AbilityView, CardView, RuleView, RulingView
from kb.oracle.wording import LayeredLine, shown_marks

_OPENING = re.compile(r".{60,}?[.?!][”\")]?(?= [A-Z(“…])", re.DOTALL)


def listed(bullet: str, lines: Iterator[Line]) -> Iterator[Line]:
    yield next(lines)._replace(bullet=bullet, indent=3)
    yield from (line._replace(indent=line.indent + 3) for line in lines)


def _shortened(text: str) -> str:
    match = _OPENING.match(text)
    return f"{match[0]} …" if match else text


def opening(item: Item) -> Item:
    """An official text, down to its first sentences."""
    if item["kind"] == "card_ruling":
        return item | {"text": _shortened(item["text"])}
    if item["kind"] == "rule":
        return item | {"passage": _shortened(item.get("passage", item["text"]))}
    return item


def call_alone(item: Item, *, is_whole: bool) -> Item:
    """A ruling on policy with no situation: its verdict opens with the fault and the penalty."""
    if item["kind"] != "ruling" or not item.get("rel") or item["is_yes_or_no"]:
        return item
    verdict = item["verdict"] if is_whole else _shortened(item["verdict"])
    return item | {"question": "", "verdict": verdict}


def labelled_once(items: list[Item], lang: str) -> list[Item]:
    """The first ruling's standing names the later ones that share it, which then go without."""
    if not items or (first := items[0])["kind"] != "ruling":
        return items
    later: list[Item] = []
    sharing = []
    for number, item in enumerate(items[1:], 2):
        if item["kind"] == "ruling" and item["standing"] == first["standing"]:
            sharing.append(str(number))
            item = item | {"standing": ""}
            if item.get("policy_line") == first.get("policy_line"):
                item = item | {"policy_line": ""}
        later.append(item)
    if sharing:
        also = label("answer.same_standing", lang, numbers=", ".join(sharing))
        first = first | {"standing": f"{first['standing']} {also}"}
    return [first, *later]


def short_lines(item: Item, lang: str, *, is_sure: bool, explained: bool) -> Iterator[Line]:
    if item["kind"] == "ruling":
        yield from _normal_case(item, lang)
        yield from _ruling(item, lang, is_sure=is_sure, explained=explained)
    elif item["kind"] == "rule":
        yield from _rule(item, lang, whole=False)
    else:
        yield from whole_lines(item, lang, is_sure=is_sure)


def whole_lines(item: Item, lang: str, *, is_sure: bool) -> Iterator[Line]:
    if item["kind"] == "legality":
        yield Line(item["text"], "verdict")
    elif item["kind"] == "ability":
        yield from line_and_reading(item, lang)
    elif item["kind"] == "card_ruling":
        yield from _card_ruling(item, lang)
    elif item["kind"] == "card":
        yield from _card(item, lang)
    elif item["kind"] == "rule":
        yield from _rule(item, lang, whole=True)
    elif item["kind"] == "ruling":
        yield from _normal_case(item, lang)
        # Unless it is known to be the reader's case, its situation comes first.
        shown = item if is_sure else item | {"is_yes_or_no": True}
        yield from (line for line in layout.ruling_lines(shown, lang) if line.text)
    else:
        yield from layout.entry_lines(item, lang)


def line_and_reading(line: LineItem, lang: str) -> Iterator[Line]:
    yield Line(line["text"], label=layout.colon(line["card"], lang))
    ability: AbilityView = {**line, "kind": line["ability_kind"]}  # type: ignore[typeddict-unknown-key]
    if words := " · ".join(mark_label(mark, lang) for mark in shown_marks(ability)):
        yield Line(f"↳ {words} ({label('answer.program_reading', lang)})", "quiet", indent=2)


def layer_lines(layered: list[LayeredLine], lang: str, *, with_text: bool) -> Iterator[Line]:
    yield from layout.section(
        f"{label('entry.layer_order', lang)} ({label('answer.program_reading', lang)})"
    )
    steps = []
    for layer, lines in groupby(layered, key=lambda line: line.layer):
        if with_text:
            yield Line(label=layout.colon(mark_label(layer, lang), lang), indent=2)
            yield from (Line(f"{line.card} — {line.text}", bullet="•", indent=4) for line in lines)
        else:
            cards = " · ".join(dict.fromkeys(line.card for line in lines))
            steps.append(f"{layout.colon(layer.name, lang)} {cards}")
    if steps:
        yield Line(" → ".join(steps), indent=2)
    yield Line(label("entry.within_a_layer", lang), "quiet", indent=2)


def _normal_case(ruling: RulingView, lang: str) -> Iterator[Line]:
    if ruling.get("normal_case"):
        yield Line(layout.caption("answer.normal_case", lang), "notice")


def _ruling(ruling: RulingView, lang: str, *, is_sure: bool, explained: bool) -> Iterator[Line]:
    yield from (Line(notice, "notice") for notice in ruling["notices"])
    situation = Line(ruling["question"], label=layout.caption("entry.situation", lang))
    verdict = Line(ruling["verdict"], "verdict" if is_sure else "title")
    # Yes or no answers the ruling's own question, which may be the reverse of the reader's.
    pair = (verdict, situation) if is_sure and not ruling["is_yes_or_no"] else (situation, verdict)
    yield from (line for line in pair if line.text)
    yield from layout.policy_lines(ruling)
    if explained and ruling["explanation"]:
        yield Line(ruling["explanation"], label=layout.caption("entry.why", lang))
    cited = (layout.citation(one, lang).removeprefix("cr:") for one in ruling["citations"])
    support = (ruling["id"], ", ".join(cited)) if explained else ()
    if footing := " · ".join(filter(None, (ruling["standing"], *support))):
        yield Line(footing, "quiet")


def _rule(rule: RuleView, lang: str, *, whole: bool) -> Iterator[Line]:
    yield from (Line(notice, "notice") for notice in rule["notices"])
    name = rule["id"].removeprefix("cr:")
    if rule["heading"] and not rule["is_heading"]:
        name += f" ({rule['heading']})"
    text = rule["text"] if whole else rule.get("passage", rule["text"])
    yield Line(own_text(rule, text), label=name)
    yield from layout.policy_lines(rule)
    for key, texts in (("example", rule["examples"]), ("note", rule["notes"])) if whole else ():
        yield from (Line(text, label=layout.caption(f"entry.{key}", lang)) for text in texts)
    yield Line(rule["standing"], "quiet")


def _card_ruling(ruling: CardRulingItem, lang: str) -> Iterator[Line]:
    yield Line(ruling["text"], label=layout.colon(ruling["card"], lang))
    if ruling["authority"] == "official":
        source = f"{label('entry.official_ruling', lang)} · {ruling['source']}"
    else:
        source = label("entry.scryfall_note", lang)
    yield Line(f"{source} · {ruling['date']}", "quiet")


def _card(card: CardView, lang: str) -> Iterator[Line]:
    """As a search found it: by one of its rulings, or by its text."""
    if ruling := card.get("matched_ruling"):
        yield from _card_ruling({"kind": "card_ruling", **ruling}, lang)
    else:
        yield Line(card["text"], label=layout.colon(layout.card_title(card), lang))
