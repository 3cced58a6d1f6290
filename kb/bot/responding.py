"""From an interaction to its response, within the three seconds that Discord allows."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Any

import hikari
from hikari.impl import AutocompleteChoiceBuilder

from kb.bot.messages import Identifiers, Message, one_line, rows
from kb.bot.replies import Replies
from kb.catalog.labels import label
from kb.model.errors import KbError
from kb.model.views import ChoiceView

# The rest of the three seconds is left to the network, and to a machine that is busy indexing.
_SECONDS_BEFORE_DEFERRING = 1.0
_SECONDS_FOR_CHOICES = 2.0
_ALREADY_ACKNOWLEDGED = 40060
_NO_MENTIONS: dict[str, Any] = dict.fromkeys(
    ("mentions_everyone", "user_mentions", "role_mentions"), False
)

_log = logging.getLogger(__name__)


class Responder:
    def __init__(self, replies: Replies) -> None:
        self._replies = replies
        self._identifiers = Identifiers()
        # A second worker answers while the first waits for an index; more would slow the gateway.
        self._workers = ThreadPoolExecutor(2)
        # Choices cannot be deferred, so they do not queue behind questions.
        self._chooser = ThreadPoolExecutor(1)

    def close(self) -> None:
        for pool in (self._workers, self._chooser):
            pool.shutdown(wait=False, cancel_futures=True)

    async def on_interaction(self, event: hikari.InteractionCreateEvent) -> None:
        interaction = event.interaction
        try:
            if isinstance(interaction, hikari.CommandInteraction):
                await self._command(interaction)
            elif isinstance(interaction, hikari.ComponentInteraction):
                await self._click(interaction)
            elif isinstance(interaction, hikari.AutocompleteInteraction):
                await self._complete(interaction)
        except hikari.HTTPError as error:
            _log.warning("a reply was not delivered (%s); the member can ask again", cause(error))

    async def _command(self, interaction: hikari.CommandInteraction) -> None:
        options = {option.name: option.value for option in interaction.options}

        def text(name: str) -> str:
            return self._identifiers.text(str(options.get(name, "")).strip())

        is_private, locale = bool(options.get("private")), _language(interaction.locale)
        lang = text("lang") or locale
        if interaction.command_name == "ask":
            work = partial(
                self._replies.ask,
                text("question"),
                text("card"),
                lang=text("lang") or None,
                locale=locale,
                rel=text("rel"),
                is_private=is_private,
            )
        else:
            work = partial(self._replies.look_up, text("name"), interaction.command_name, lang)
        await self._respond(interaction, work, lang, is_private=is_private)

    async def _click(self, interaction: hikari.ComponentInteraction) -> None:
        """Privately, so that one reader's curiosity does not fill the channel."""
        clicked = self._identifiers.link(next(iter(interaction.values), interaction.custom_id))
        lang = _language(interaction.locale)

        def work() -> Message:
            if clicked is None:
                return Message(label("bot.gone", lang), lang)
            return self._replies.opened(*clicked)

        await self._respond(interaction, work, lang, is_private=True)

    async def _respond(
        self,
        interaction: hikari.CommandInteraction | hikari.ComponentInteraction,
        work: Callable[[], Message],
        lang: str,
        *,
        is_private: bool,
    ) -> None:
        flags = hikari.MessageFlag.EPHEMERAL if is_private else hikari.MessageFlag.NONE
        pending = asyncio.wrap_future(self._workers.submit(_or_apology, work, lang))
        is_ready, _ = await asyncio.wait([pending], timeout=_SECONDS_BEFORE_DEFERRING)
        if is_ready:
            await interaction.create_initial_response(
                hikari.ResponseType.MESSAGE_CREATE, flags=flags, **self._content(pending.result())
            )
            return
        try:
            await interaction.create_initial_response(
                hikari.ResponseType.DEFERRED_MESSAGE_CREATE, flags=flags
            )
        except hikari.BadRequestError as error:
            # The connection dropped once Discord had it, and hikari sent it again.
            if error.code != _ALREADY_ACKNOWLEDGED:
                raise
        await interaction.edit_initial_response(**self._content(await pending))

    def _content(self, message: Message) -> dict[str, Any]:
        components = rows(message, self._identifiers)
        return {"content": message.text, "components": components, **_NO_MENTIONS}

    async def _complete(self, interaction: hikari.AutocompleteInteraction) -> None:
        typed = next(str(option.value) for option in interaction.options if option.is_focused)
        kind = "card" if interaction.command_name == "ask" else interaction.command_name
        work = self._chooser.submit(
            self._replies.choices, typed, kind, _language(interaction.locale)
        )
        choices: list[ChoiceView] = []
        # A fault of the base is reported when the command is sent, and not at each letter.
        with suppress(TimeoutError, KbError):
            choices = await asyncio.wait_for(asyncio.wrap_future(work), _SECONDS_FOR_CHOICES)
        await interaction.create_response(
            [
                AutocompleteChoiceBuilder(one_line(one["title"]), self._identifiers.of(one["id"]))
                for one in choices
            ]
        )


def cause(error: hikari.HTTPError) -> str:
    """Without its address, which holds a token."""
    if isinstance(error, hikari.RateLimitTooLongError):
        return f"Discord limits this bot for {error.retry_after:.0f} more seconds"
    if isinstance(error, hikari.HTTPResponseError):
        return f"HTTP {int(error.status)} {error.message}".strip()
    return error.message


def _or_apology(work: Callable[[], Message], lang: str) -> Message:
    """The cause may name files of the bot's machine, so only its log has it."""
    try:
        return work()
    except Exception as error:
        _log.error("%s", error, exc_info=not isinstance(error, KbError | OSError))
        return Message(label("bot.failed", lang), lang)


def _language(locale: str) -> str:
    return "fr" if locale.startswith("fr") else "en"
