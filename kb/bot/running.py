"""Connecting to Discord, staying connected, and saying why when that cannot be done."""

import asyncio
import logging
from collections.abc import Callable

import hikari
from hikari.impl import CacheSettings

from kb.api import KnowledgeBase
from kb.bot.commands import slash_commands
from kb.bot.replies import Replies
from kb.bot.responding import Responder, cause
from kb.bot.unanswered import Unanswered
from kb.model.errors import KbError
from kb.model.progress import Progress

TOKEN_VARIABLE = "KB_DISCORD_TOKEN"
_GET_A_TOKEN = (
    "in Discord's Developer Portal, open your application, then Bot, then Reset Token,"
    f" and put that in {TOKEN_VARIABLE}"
)
_REFUSED = f"Discord refused the token; {_GET_A_TOKEN}"
_INVITATION = "https://discord.com/oauth2/authorize?client_id={}&scope=bot+applications.commands&permissions=0"


class _Log(logging.Handler):
    def __init__(self, progress: Progress, token: str) -> None:
        super().__init__(logging.WARNING)
        self._progress, self._token = progress, token

    def emit(self, record: logging.LogRecord) -> None:
        error = record.exc_info[1] if record.exc_info else None
        if isinstance(error, hikari.GatewayServerClosedConnectionError):
            # Met again while closing; `run` explains it.
            return
        is_network = isinstance(error, hikari.GatewayError)
        text = f"{record.getMessage()} ({error})" if is_network else self.format(record)
        self._progress.notice(f"{record.levelname.lower()}: {text.replace(self._token, '[token]')}")


def run(
    knowledge: KnowledgeBase,
    token: str,
    api_url: str | None,
    unanswered: Unanswered | None,
    announce: Callable[[str], None],
) -> None:
    """Until it is interrupted, or Discord turns it away for good."""
    # As it may be pasted from a header or a settings file.
    token = token.strip().strip("\"'").removeprefix("Bot ")
    bot = _bot(token, api_url)
    logging.getLogger().addHandler(_Log(knowledge.progress, token))
    # Now, so that the first members to ask do not wait for it.
    knowledge.index()
    for kind in ("rule", "ruling"):
        knowledge.choices("", kind)
    responder = Responder(Replies(knowledge, unanswered))
    bot.subscribe(hikari.InteractionCreateEvent, responder.on_interaction)
    try:
        asyncio.run(_serve(bot, knowledge, announce))
    except hikari.UnauthorizedError:
        raise KbError(_REFUSED) from None
    except hikari.GatewayServerClosedConnectionError as error:
        if error.code == hikari.ShardCloseCode.AUTHENTICATION_FAILED:
            raise KbError(_REFUSED) from None
        raise KbError(
            f"Discord closed the connection for good ({error.code} {error.reason});"
            " check the application in the Developer Portal"
        ) from None
    except hikari.HTTPError as error:
        raise KbError(
            f"could not connect to {api_url or 'Discord'} ({cause(error)});"
            " check the network, and try again later"
        ) from None
    except (hikari.GatewayError, RuntimeError) as error:
        raise KbError(f"the connection to Discord failed ({error}); try again later") from None
    finally:
        responder.close()


def _bot(token: str, api_url: str | None) -> hikari.GatewayBot:
    if not token:
        raise KbError(f"the bot has no token; {_GET_A_TOKEN}")
    malformed = KbError(f"{TOKEN_VARIABLE} does not hold a bot's token; {_GET_A_TOKEN}")
    if not (token.isascii() and token.isprintable()):
        raise malformed
    try:
        return hikari.GatewayBot(
            token,
            rest_url=api_url,
            # Interactions come whatever the intents: the bot reads no message and lists no member.
            intents=hikari.Intents.NONE,
            cache_settings=CacheSettings(components=hikari.api.CacheComponents.NONE),
            banner=None,
            logs=None,
            suppress_optimization_warning=True,
        )
    except ValueError:
        raise malformed from None


async def _serve(
    bot: hikari.GatewayBot, knowledge: KnowledgeBase, announce: Callable[[str], None]
) -> None:
    ready: asyncio.Queue[hikari.ShardReadyEvent] = asyncio.Queue()
    bot.subscribe(hikari.ShardReadyEvent, ready.put)
    connection = _Connection(knowledge.progress)
    bot.subscribe(hikari.ShardStateEvent, connection.on_change)
    try:
        # By default, hikari would ask a package registry for its latest version.
        await bot.start(check_for_updates=False)
        event = await ready.get()
        await bot.rest.set_application_commands(event.application_id, slash_commands())
        announce(f"Connected as {event.my_user.username} (Ctrl+C stops). To add it to a server:")
        announce(_INVITATION.format(event.application_id))
        await bot.join()
    finally:
        connection.is_wanted = False
        await bot.close()


class _Connection:
    """hikari reconnects by itself, and Discord then sends what was missed."""

    def __init__(self, progress: Progress) -> None:
        self._progress = progress
        self.is_wanted, self._is_lost = True, False

    async def on_change(self, event: hikari.ShardStateEvent) -> None:
        if isinstance(event, hikari.ShardDisconnectedEvent) and self.is_wanted:
            self._is_lost = True
            self._progress.notice("The connection to Discord was lost.")
        elif isinstance(event, hikari.ShardConnectedEvent) and self._is_lost:
            self._is_lost = False
            self._progress.notice("Connected again.")
