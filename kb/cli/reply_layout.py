"""A reply laid out for a terminal: the verdict first or, failing one, what to read."""

from collections.abc import Iterator

from kb.answer.reply import CardChoice, Explanation, Reply
from kb.catalog.labels import label
from kb.cli import layout
from kb.cli.output import Line

_CHOICES_LISTED = 8
_NOTICES_WITH_HINTS = ("answer.no_rules", "answer.no_such_rule")


def reply_lines(reply: Reply) -> Iterator[Line]:
    lang = reply.lang
    for notice in reply.notices:
        yield Line(_with_hint(notice, lang), "notice")
    for choice in reply.card_choices:
        yield Line(_choice(choice, lang), "notice")
    if reply.jump and reply.jump["kind"] == "rule":
        subrules = (reply.policy or reply.rules)[1:]
        yield from layout.rule_lines(reply.jump | {"subrules": subrules}, lang)
    elif reply.jump:
        yield from layout.entry_lines(reply.jump, lang)
    elif reply.status == "answer":
        first = reply.answers[0]
        yield from layout.entry_lines(first, lang)
        cites = first["cites"] if first["kind"] == "ruling" else []
        cited = [rule for rule in reply.rules if rule["id"] in cites]
        yield from layout.rule_list(cited[:2], lang)
    elif reply.status != "none" or all(choice["chosen"] for choice in reply.card_choices):
        yield Line(label(f"answer.{reply.status}", lang), "title")
        for twin in (entry for entry in reply.answers[: reply.tied] if entry["kind"] == "ruling"):
            yield Line()
            yield Line(twin["question"], "title")
            yield from layout.entry_lines(twin | {"twins": [], "question": ""}, lang)
        if reply.status == "related":
            yield from _related_lines(reply)
    if reply.explanation:
        yield from _explanation(reply.explanation)


def _with_hint(notice: str, lang: str) -> str:
    """A notice is worded for the site's readers too, who have no command to run."""
    keys = (key for key in _NOTICES_WITH_HINTS if label(key, lang) == notice)
    return " ".join([notice, *(label(f"{key}_hint", lang) for key in keys)])


def _related_lines(reply: Reply) -> Iterator[Line]:
    lang = reply.lang
    for card in reply.cards:
        yield from layout.section(layout.card_title(card))
        yield from layout.oracle_lines(card, 2, lang)
    yield from layout.card_ruling_list(reply.card_rulings[:3], lang, named=True)
    yield from layout.rule_list(reply.policy, lang)
    yield from layout.rule_list(reply.rules[:5], lang)
    if reply.answers:
        yield from layout.section(label("answer.near_rulings", lang))
    for entry in reply.answers[:3]:
        yield Line(layout.one_line(entry, lang), label="•", indent=2)
    for standing in dict.fromkeys(entry["standing"] for entry in reply.answers[:3]):
        yield Line(standing, "quiet", indent=2)


def _choice(choice: CardChoice, lang: str) -> str:
    names = choice["names"]
    listed = " · ".join(names[:_CHOICES_LISTED]) + (" …" if names[_CHOICES_LISTED:] else "")
    text = label("answer.card_choice", lang, typed=choice["typed"], names=listed)
    if choice["chosen"]:
        return f"{text} {label('answer.card_chosen', lang, name=choice['chosen'])}"
    return text


def _explanation(reasons: Explanation) -> Iterator[Line]:
    """In English, like the names of the signals in weights.yaml."""
    yield from layout.section("How the question was read")
    facts = {
        "language": reasons["asked_in"],
        "corrected": ", ".join(f"{a} → {b}" for a, b in reasons["corrections"].items()),
        "translated": ", ".join(f"{a} → {' '.join(b)}" for a, b in reasons["translations"].items()),
        "concepts": ", ".join(reasons["concepts"]),
        **{name: ", ".join(concepts) or "—" for name, concepts in reasons["cards"].items()},
    }
    yield from (Line(text, label=f"{name}:", indent=2) for name, text in facts.items() if text)
    total = sum(reasons["confidence"].values())
    yield from layout.section(f"Confidence {total:.2f}, sure from {reasons['confidence_needed']}")
    yield Line(_signals(reasons["confidence"]), indent=2)
    for key in ("answers", "card_rulings", "rules"):
        if reasons[key]:
            yield from layout.section(f"Why the {key.replace('_', ' ')} rank so")
        for ranked in reasons[key]:
            name = f"{ranked['score']:.2f} {ranked['id']}:"
            yield Line(_signals(ranked["signals"]), label=name, indent=2)


def _signals(signals: dict[str, float]) -> str:
    return ", ".join(f"{name} {value:+.2f}" for name, value in signals.items())
