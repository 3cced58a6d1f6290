"""Discord's REST API and gateway on loopback, as its documentation describes them.

It refuses what Discord documents that it refuses, so that a message over a limit fails a test.
"""

import asyncio
import base64
import json
import os
import subprocess
import sys
import threading
import zlib
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import count

from aiohttp import web

APPLICATION = "100000000000000001"
# Made up, in the shape of a token: its first part is the application's id.
TOKEN = f"{base64.b64encode(APPLICATION.encode()).decode()}.made-up.for-the-fake-only"
MEMBER = {"id": "200000000000000002", "username": "asker", "discriminator": "0", "avatar": None}
BOT = MEMBER | {"id": APPLICATION, "username": "judge", "mfa_enabled": False, "flags": 0}
COMMAND, CLICK, COMPLETION = 2, 3, 4
DEFERRED, EPHEMERAL = 5, 64
# Only so that a broken bot fails a test and does not hang it.
PATIENCE = 120


def units(text):
    return len(text.encode("utf-16-le")) // 2


@dataclass
class Exchange:
    """An interaction, and what the bot made of it."""

    # Statuses and bodies to give before a request is accepted.
    refusals: list = field(default_factory=list)
    first: dict | None = None
    message: dict | None = None
    faults: list = field(default_factory=list)
    acknowledged: threading.Event = field(default_factory=threading.Event)
    done: threading.Event = field(default_factory=threading.Event)

    def wait(self):
        assert self.done.wait(PATIENCE), "the bot did not reply"
        assert self.faults == []
        return self

    @property
    def text(self):
        return self.wait().message["content"]

    @property
    def is_private(self):
        return bool(self.wait().first["data"].get("flags", 0) & EPHEMERAL)

    @property
    def buttons(self):
        found = components(self.wait().message)
        return {one["label"]: one["custom_id"] for one in found if one["type"] == 2}

    @property
    def menu(self):
        found = components(self.wait().message)
        return {line["label"]: line["value"] for one in found for line in one.get("options", ())}

    @property
    def choices(self):
        return {choice["name"]: choice["value"] for choice in self.wait().message["choices"]}


def components(message):
    return [one for row in message.get("components") or () for one in row["components"]]


def message_faults(message):
    def sized(texts, most):
        return all(0 < units(text) <= most for text in texts)

    if "choices" in message:
        texts = [choice[key] for choice in message["choices"] for key in ("name", "value")]
        return [] if len(message["choices"]) <= 25 and sized(texts, 100) else ["choices"]
    parts = components(message)
    ids = [part["custom_id"] for part in parts]
    lines = [line for part in parts for line in part.get("options", ())]
    values = [line["value"] for line in lines]
    rules = {
        "content": sized([message["content"]], 2000),
        "rows": all(0 < len(row["components"]) <= 5 for row in message.get("components") or ()),
        "custom_id": sized(ids, 100) and len(set(ids)) == len(ids),
        "label": sized([part["label"] for part in parts if "label" in part], 80),
        "options": len(set(values)) == len(values) <= 25
        and sized([*values, *(line["label"] for line in lines)], 100),
    }
    return [name for name, holds in rules.items() if not holds]


class FakeDiscord:
    def __init__(self):
        self.commands, self.identities, self.resumes, self.close_codes = [], [], [], []
        # Statuses and bodies to give before the gateway's address.
        self.refusals = []
        self._exchanges, self._events, self._ids = {}, [], count(300000000000000000)
        self._send = self._socket = self._transport = None
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)

    def __enter__(self):
        self._thread.start()
        self._call(self._listen())
        return self

    def __exit__(self, *_):
        self._call(self._runner.cleanup())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def command(self, command, /, locale="en-US", refusals=(), **options):
        return self._interact(COMMAND, self._typed(command, options), locale, refusals)

    def complete(self, command, /, locale="en-US", **focused):
        data = self._typed(command, focused)
        data["options"][0]["focused"] = True
        return self._interact(COMPLETION, data, locale)

    def click(self, custom_id):
        return self._interact(CLICK, {"custom_id": custom_id, "component_type": 2})

    def choose(self, value):
        return self._interact(CLICK, {"custom_id": "menu", "component_type": 3, "values": [value]})

    def drop(self):
        """With no goodbye, as a network does."""

        async def cut():
            self._send = None
            self._transport.abort()

        self._call(cut())

    def revoke_token(self):
        self._call(self._socket.close(code=4004, message=b"Authentication failed."))

    def _call(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result(PATIENCE)

    def _typed(self, name, values):
        """Only what the bot registered can be typed."""
        (command,) = (one for one in self.commands if one["name"] == name)
        kinds = {option["name"]: option["type"] for option in command["options"]}
        options = [{"name": key, "type": kinds[key], "value": values[key]} for key in values]
        return {"id": "1", "name": name, "type": 1, "options": options}

    def _interact(self, kind, data, locale="en-US", refusals=()):
        number = str(next(self._ids))
        exchange = self._exchanges[f"secret-{number}"] = Exchange(list(refusals))
        member = {"user": MEMBER, "roles": [], "joined_at": "2020-01-02T00:00:00+00:00"}
        interaction = {
            **{"id": number, "token": f"secret-{number}", "type": kind, "data": data},
            **{"application_id": APPLICATION, "version": 1, "locale": locale, "guild_id": "7"},
            **{"channel": {"id": "8", "type": 0}, "member": member | {"permissions": "0"}},
            **{"app_permissions": "0", "authorizing_integration_owners": {"0": "7"}},
            **{"context": 0, "attachment_size_limit": 1000},
        }
        if kind == CLICK:
            interaction["message"] = _stored("An earlier reply")
        self._call(self._dispatch("INTERACTION_CREATE", interaction))
        return exchange

    async def _listen(self):
        app = web.Application()
        app.add_routes(
            [
                web.get("/api/gateway/bot", self._gateway_address),
                web.put(f"/api/applications/{APPLICATION}/commands", self._register),
                web.post("/api/interactions/{id}/{token}/callback", self._respond),
                web.patch(f"/api/webhooks/{APPLICATION}/{{token}}/messages/@original", self._edit),
                web.get("/gateway", self._gateway),
            ]
        )
        self._runner = web.AppRunner(app, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        port = self._runner.addresses[0][1]
        self.url, self._ws = f"http://127.0.0.1:{port}/api", f"ws://127.0.0.1:{port}/gateway"

    async def _gateway_address(self, request):
        if request.headers.get("Authorization") != f"Bot {TOKEN}":
            return web.json_response({"message": "401: Unauthorized", "code": 0}, status=401)
        if self.refusals:
            return _refusal(*self.refusals.pop(0))
        limit = {"total": 1000, "remaining": 999, "reset_after": 1000, "max_concurrency": 1}
        return web.json_response({"url": self._ws, "shards": 1, "session_start_limit": limit})

    async def _register(self, request):
        self.commands = await request.json()
        known = {"id": "1", "application_id": APPLICATION, "version": "1"}
        known["default_member_permissions"] = None
        return web.json_response([command | known for command in self.commands])

    async def _respond(self, request):
        exchange, body = self._exchanges[request.match_info["token"]], await request.json()
        if exchange.refusals:
            return _refusal(*exchange.refusals.pop(0))
        if exchange.first:
            return _refusal(400, {"message": "Already acknowledged.", "code": 40060})
        exchange.first = body
        exchange.acknowledged.set()
        if body["type"] != DEFERRED:
            self._accept(exchange, body["data"])
        return web.json_response({"interaction": {"id": request.match_info["id"], "type": COMMAND}})

    async def _edit(self, request):
        exchange, body = self._exchanges[request.match_info["token"]], await request.json()
        if not exchange.first:
            return _refusal(404, {"message": "Unknown Webhook", "code": 10015})
        self._accept(exchange, body)
        return web.json_response(_stored(body["content"]))

    def _accept(self, exchange, message):
        exchange.message, exchange.faults = message, message_faults(message)
        exchange.done.set()

    async def _dispatch(self, name, data):
        """Kept, to be sent again after a resume."""
        self._events.append({"op": 0, "t": name, "s": len(self._events) + 1, "d": data})
        if self._send:
            await self._send(self._events[-1])

    async def _gateway(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        pack = _packer(request.query["compress"])

        async def send(payload):
            await socket.send_bytes(pack(json.dumps(payload).encode()))

        await send({"op": 10, "d": {"heartbeat_interval": 41250}})
        async for frame in socket:
            payload = json.loads(frame.data)
            if payload["op"] == 1:
                await send({"op": 11})
            elif payload["op"] in (2, 6):
                self._send, self._socket, self._transport = send, socket, request.transport
                await (self._identify if payload["op"] == 2 else self._resume)(payload["d"])
        self.close_codes.append(socket.close_code)
        return socket

    async def _identify(self, identity):
        self.identities.append(identity)
        session = {"session_id": "session", "resume_gateway_url": self._ws, "v": 10}
        application = {"id": APPLICATION, "flags": 0}
        await self._dispatch(
            "READY", session | {"user": BOT, "guilds": [], "application": application}
        )

    async def _resume(self, resume):
        self.resumes.append(resume)
        for event in self._events[resume["seq"] :]:
            await self._send(event)
        await self._dispatch("RESUMED", {})


def _packer(compression):
    if compression == "zlib-stream":
        stream = zlib.compressobj()
        return lambda data: stream.compress(data) + stream.flush(zlib.Z_SYNC_FLUSH)
    # What hikari asks for from Python 3.14 on.
    from compression.zstd import ZstdCompressor

    frames = ZstdCompressor()
    return lambda data: frames.compress(data, frames.FLUSH_BLOCK)


def _refusal(status, body):
    return web.json_response(body, status=status)


def _stored(content):
    return {
        **{"id": "9", "channel_id": "8", "author": BOT, "content": content, "type": 20},
        **{"timestamp": "2020-01-02T00:00:00+00:00", "edited_timestamp": None, "flags": 0},
        **{"tts": False, "pinned": False, "attachments": [], "embeds": []},
    }


class RunningBot:
    """`kb bot` in a process of its own, which knows no address but the fake's."""

    def __init__(self, discord, root, *options, token=TOKEN, program=(sys.executable, "-m", "kb")):
        self.lines, self._printed = [], threading.Condition()
        self.process = subprocess.Popen(
            [*program, "--base", root, "bot", "--api-url", discord.url, *options],
            env=os.environ | {"KB_DISCORD_TOKEN": token},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    @property
    def output(self):
        return "".join(self.lines)

    def _read(self):
        with self.process.stdout as stream:
            for line in stream:
                self._add(line)
        self._add("")

    def _add(self, line):
        """An empty one says that the output has ended."""
        with self._printed:
            self.lines.append(line)
            self._printed.notify_all()

    def wait_for(self, words):
        with self._printed:
            self._printed.wait_for(lambda: words in self.output or "" in self.lines, PATIENCE)
        assert words in self.output

    def status(self):
        self._reader.join(PATIENCE)
        return self.process.wait(PATIENCE)


@contextmanager
def running_bot(discord, root, *options, **settings):
    bot = RunningBot(discord, root, *options, **settings)
    try:
        yield bot
    finally:
        bot.process.kill()
        bot.status()
