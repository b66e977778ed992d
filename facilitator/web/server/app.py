"""The routes."""

import asyncio
import io
import json
import re
import socket
import sys
import wave
from collections.abc import Iterator
from importlib.resources import files
from subprocess import DEVNULL, PIPE
from typing import IO, Any

from aiohttp import web

from facilitator.web import wire
from facilitator.web.server import limits, live
from facilitator.web.server.game import GameLink
from facilitator.web.server.guard import Guard, Keys, same

_RATE = 16_000  # core.sound has it too, but would bring numpy into this process
_LARGEST_NUMBER = 10**9
_TYPES = {"html": "text/html", "css": "text/css", "js": "text/javascript", "svg": "image/svg+xml"}
_KINDS = {int: "a number", str: "text", list: "a list"}
_FIELDS: dict[str, dict[str, type]] = {
    "command": {"text": str, "moment": str},
    "say": {"text": str, "moment": str},
    "press": {"text": str, "key": str, "answers": list, "moment": str},
    "story": {"text": str, "moment": str},
    "correct": {"text": str, "edition": str, "story": int, "part": int},
}
_OPTIONAL = {"story": "request", "correct": "was"}  # each is text


class Site:
    def __init__(self, game: GameLink, keys: Keys, port: int) -> None:
        self._game, self._keys, self._port = game, keys, port
        self._static = {
            file.name: file.read_bytes() for file in files("facilitator.web").joinpath("static").iterdir()
        }
        self._requests = limits.Allowance(limits.REQUESTS_A_SECOND, limits.BURST)
        self._guesses = limits.Allowance(limits.GUESSES_A_MINUTE / 60, limits.GUESSES_A_MINUTE)
        self._exporting = asyncio.Lock()
        self._journals = 0

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/", self._door),
            web.post("/", self._try_code),
            web.get(r"/static/{name:\w+\.(?:css|js|svg)}", self._file),
            web.get("/{secret}", self._to_page),
            web.get("/{secret}/", self._page),
            web.get("/{secret}/live", self._live),
            web.get("/{secret}/view", self._view),
            web.post("/{secret}/pause", self._pause),
            web.post("/{secret}/{ask:command|say|press|story|correct}", self._act),
            web.get("/{secret}/recording/{story:-?[0-9]{1,9}}/{part:[0-9]{1,9}}", self._recording),
            web.get("/{secret}/journal.{format:md|html}", self._journal),
            web.get("/{secret}/invitation", self._invitation),
            web.get("/{secret}/invitation.svg", self._qr_code),
        ]

    def _spend(self, request: web.Request, cost: int = 1) -> None:
        if not self._requests.take(request.remote or "", cost):
            raise _too_much()

    def _served(self, name: str) -> web.Response:
        return web.Response(body=self._static[name], content_type=_TYPES[name.split(".")[1]], charset="utf-8")

    async def _file(self, request: web.Request) -> web.Response:
        if request.match_info["name"] not in self._static:
            raise web.HTTPNotFound
        return self._served(request.match_info["name"])

    async def _door(self, request: web.Request, fault: str = "", status: int = 403) -> web.Response:
        page = self._static["door.html"].decode().replace("<!-- fault -->", fault)
        return web.Response(text=page, content_type="text/html", status=status)

    async def _try_code(self, request: web.Request) -> web.Response:
        given = re.sub(rb"\D", b"", re.sub(rb"%..", b"", await _body(request))).decode()
        if not self._guesses.take():
            return await self._door(request, "Too many tries. Wait a minute.", 429)
        if not same(given, self._keys.code):
            return await self._door(request, "That is not the code.")
        self._guesses.give_back()
        return await self._to_page(request)

    async def _to_page(self, request: web.Request) -> web.Response:
        raise web.HTTPSeeOther(f"/{self._keys.secret}/")

    async def _page(self, request: web.Request) -> web.Response:
        return self._served("page.html")

    async def _live(self, request: web.Request) -> web.WebSocketResponse:
        return await live.watch(request, self._game)

    async def _view(self, request: web.Request) -> web.Response:
        self._spend(request)
        return web.json_response(text=await self._game.view())

    async def _pause(self, request: web.Request) -> web.Response:
        self._game.pause()
        return web.Response(status=204)

    async def _act(self, request: web.Request) -> web.Response:
        ask, allowed = request.match_info["ask"], self._requests.take(request.remote or "")
        try:
            fields = _fields(await _body(request), ask)
        except web.HTTPClientError as fault:
            raise fault if allowed else _too_much() from None
        if phrase := self._game.pause_in(fields["text"], story=ask in ("story", "correct")):
            if allowed:
                await self._game.pause_for(phrase, "" if ask in ("correct", "press") else fields["text"])
            else:
                self._game.pause()
            return web.json_response(body=wire.NOT_TAKEN)
        if not allowed:
            raise _too_much()
        status, body = await self._game.ask(ask, **fields)
        kind = "application/json" if status < 300 else "text/plain"
        return web.Response(status=status, body=body, content_type=kind, charset="utf-8")

    async def _recording(self, request: web.Request) -> web.Response:
        self._spend(request, limits.RECORDING_COST)
        story, part = int(request.match_info["story"]), int(request.match_info["part"])
        status, pcm = await self._game.ask("sound", story=story, part=part)
        if status != 200:
            raise web.HTTPNotFound(text="That recording is no longer there.")
        file = io.BytesIO()
        with wave.open(file, "wb") as sound:
            sound.setparams((1, 2, _RATE, 0, "NONE", ""))
            sound.writeframes(pcm)
        return web.Response(body=file.getvalue(), content_type="audio/wav")

    async def _journal(self, request: web.Request) -> web.Response:
        """By the export command, whose memory is given back when it ends."""
        self._spend(request, limits.JOURNAL_COST)
        wanted, format = request.query.get("save", ""), request.match_info["format"]
        status, name = await self._game.ask("save", name=wanted)
        if status != 200:
            raise web.HTTPNotFound(text="There is no such saved game." if wanted else "There is no game yet.")
        if self._journals >= limits.WAITING_JOURNALS:
            raise web.HTTPTooManyRequests(text="Other journals are being written. Try again in a moment.")
        command = (
            sys.executable,
            "-P",
            "-m",
            "facilitator",
            "export",
            "--format",
            format,
            "--",
            name.decode(),
        )
        self._journals += 1
        try:
            async with self._exporting:
                export = await asyncio.create_subprocess_exec(
                    *command, stdin=DEVNULL, stdout=PIPE, stderr=PIPE
                )
                journal, complaint = await export.communicate()
        finally:
            self._journals -= 1
        if export.returncode:
            raise web.HTTPInternalServerError(text=complaint.decode(errors="replace"))
        return web.Response(
            body=journal,
            content_type="text/html" if format == "html" else "text/markdown",
            charset="utf-8",
            headers={"Content-Disposition": f'attachment; filename="journal.{format}"'},
        )

    def _home(self) -> str | None:
        from facilitator.web.address import home_address

        host = home_address() if self._keys.network else None
        return host and f"http://{host}:{self._port}"

    async def _invitation(self, request: web.Request) -> web.Response:
        self._spend(request)
        return web.json_response({"address": self._home(), "code": self._keys.code})

    async def _qr_code(self, request: web.Request) -> web.Response:
        import segno

        self._spend(request)
        if not (home := self._home()):
            raise web.HTTPNotFound(text="The page is not open to a network.")
        file = io.BytesIO()
        segno.make(f"{home}/{self._keys.secret}/").save(file, kind="svg", scale=8, light="white")
        return web.Response(body=file.getvalue(), content_type="image/svg+xml")


def _too_much() -> web.HTTPTooManyRequests:
    text = "Too much at once. Wait a moment. Pause still works."
    return web.HTTPTooManyRequests(text=text, headers={"Retry-After": "1"})


async def _body(request: web.Request) -> bytes:
    try:
        if (request.content_length or 0) <= limits.BODY_BYTES:
            return await asyncio.wait_for(request.read(), limits.BODY_SECONDS)
    except TimeoutError:
        raise web.HTTPRequestTimeout(text="That took too long to arrive.") from None
    except web.HTTPRequestEntityTooLarge:
        pass
    text = f"That is too long. The most is {limits.BODY_BYTES:,} bytes."
    raise web.HTTPRequestEntityTooLarge(limits.BODY_BYTES, limits.BODY_BYTES + 1, text=text)


def _fields(body: bytes, ask: str) -> dict[str, Any]:
    try:
        given = json.loads(body)
    except (ValueError, RecursionError):
        given = None
    if not isinstance(given, dict):
        raise web.HTTPBadRequest(text="The request is not a JSON object.")
    wanted = _FIELDS[ask] | ({_OPTIONAL[ask]: str} if _OPTIONAL.get(ask) in given else {})
    for name, kind in wanted.items():
        if type(given.get(name)) is not kind or (kind is int and abs(given[name]) > _LARGEST_NUMBER):
            raise web.HTTPBadRequest(text=f"The request needs {name}, as {_KINDS[kind]}.")
    return {name: given[name] for name in wanted}


async def serve(
    listener: socket.socket, keys: Keys, inbox: Iterator[tuple[wire.Head, bytes]], outbox: IO[bytes]
) -> None:
    game, guard = GameLink(inbox, outbox), Guard(keys)
    app = web.Application(middlewares=[guard.admit], client_max_size=limits.BODY_BYTES)
    app.add_routes(Site(game, keys, listener.getsockname()[1]).routes())
    app.on_response_prepare.append(guard.add_headers)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1, auto_decompress=False)
    await runner.setup()
    await web.SockSite(runner, listener).start()
    assert runner.server
    doorman = asyncio.create_task(guard.turn_out_strangers(runner.server))
    await game.gone.wait()
    await live.farewell(game)
    doorman.cancel()
    await runner.cleanup()
