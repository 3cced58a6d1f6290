"""A message with its buttons and its menu, within Discord's limits."""

import hashlib
from collections.abc import Sequence
from typing import NamedTuple

import hikari
from hikari.impl import MessageActionRowBuilder

MESSAGE_CHARACTERS = 2_000
MOST_CHOICES = 25
_SHORT_TEXT = 100
_BUTTON_TEXT = 80


class Link(NamedTuple):
    """What a button or a line of a menu opens."""

    title: str
    reference: str
    # The page of its full text; 0 is its short form.
    page: int = 0


class Message(NamedTuple):
    text: str
    lang: str
    buttons: Sequence[Link] = ()
    menu_title: str = ""
    menu: Sequence[Link] = ()


class Identifiers:
    """Discord hands back 100 characters when someone clicks, even after a restart.

    The few texts that are longer are remembered instead, for as long as the bot runs.
    """

    def __init__(self) -> None:
        self._long: dict[str, str] = {}

    def of(self, text: str) -> str:
        if _units(text) <= _SHORT_TEXT:
            return text
        alias = f"#{hashlib.sha256(text.encode()).hexdigest()[:20]}"
        self._long[alias] = text
        return alias

    def text(self, identifier: str) -> str:
        return self._long.get(identifier, identifier)

    def of_link(self, link: Link, lang: str) -> str:
        return self.of(f"{lang}:{link.page}:{link.reference}")

    def link(self, identifier: str) -> tuple[Link, str] | None:
        """With its language; None when it was forgotten."""
        match self.text(identifier).split(":", 2):
            case [lang, page, reference]:
                return Link("", reference, int(page)), lang
        return None


def rows(message: Message, identifiers: Identifiers) -> list[MessageActionRowBuilder]:
    buttons, menu_row = MessageActionRowBuilder(), MessageActionRowBuilder()
    for link in message.buttons:
        identifier = identifiers.of_link(link, message.lang)
        title = one_line(link.title, _BUTTON_TEXT)
        buttons.add_interactive_button(hikari.ButtonStyle.SECONDARY, identifier, label=title)
    if message.menu:
        menu = menu_row.add_text_menu("menu", placeholder=message.menu_title)
        for link in message.menu[:MOST_CHOICES]:
            menu.add_option(one_line(link.title), identifiers.of_link(link, message.lang))
    return [row for row in (buttons, menu_row) if row.components]


def one_line(title: str, most: int = _SHORT_TEXT) -> str:
    """For a list or a button, where Discord reads no markup."""
    line = " ".join(title.split()) or "…"
    if _units(line) <= most:
        return line
    return line.encode("utf-16-le")[: 2 * (most - 1)].decode("utf-16-le", "ignore") + "…"


def _units(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2
