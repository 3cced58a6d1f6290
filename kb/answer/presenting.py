"""What any short display of a reply owes its reader, on a terminal or in a post."""

from kb.answer.reply import BestItem, CardChoice, LineItem, Reply
from kb.catalog.labels import label
from kb.model.views import EntryView, RuleView

Item = BestItem | EntryView

_CHOICES_LISTED = 8
_MOST_ITEMS = 3


def leading_items(reply: Reply) -> list[Item]:
    """In the order of their numbers on the screen. An entry named outright is the only one."""
    if reply.jump:
        return [reply.jump]
    return [*(reply.best or reply.hits or reply.policy)[:_MOST_ITEMS]]


def heading(reply: Reply) -> str:
    """How sure the reply is; nothing while it waits for a card to be chosen."""
    if reply.status == "none" and not all(choice["chosen"] for choice in reply.card_choices):
        return ""
    return reply.heading or label(f"answer.{reply.status}", reply.lang)


def choice_notice(choice: CardChoice, lang: str) -> str:
    names = choice["names"]
    listed = " · ".join(names[:_CHOICES_LISTED]) + (" …" if names[_CHOICES_LISTED:] else "")
    text = label("answer.card_choice", lang, typed=choice["typed"], names=listed)
    if choice["chosen"]:
        return f"{text} {label('answer.card_chosen', lang, name=choice['chosen'])}"
    return text


def own_text(rule: RuleView, text: str) -> str:
    """A policy section's text, or a passage of it, for where its heading is already shown.

    A part keeps its own title. A passage has a space after the title, and the text a new line.
    """
    title = rule.get("title", "")
    if not (title and text.startswith((f"{title}\n", f"{title} "))):
        return text
    rest = text[len(title) + 1 :]
    return rest if title == rule["heading"] else f"{title}\n{rest}"


def overriding_lines(items: list[Item], lines: list[LineItem]) -> list[LineItem]:
    """A ruling marked as the normal case must not be left without what changes it."""
    is_marked = any(item.get("normal_case") for item in items)
    is_shown = any(item["kind"] == "ability" for item in items)
    return [line for line in lines if line.get("overrides")] if is_marked and not is_shown else []
