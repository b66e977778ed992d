"""The server's end of the pipe to the game."""

import asyncio
import threading
import time
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from typing import IO, Any

from aiohttp import web

from facilitator.host.pausing import pause_in
from facilitator.web import wire
from facilitator.web.server import limits

_PAUSE_GAP_S = 0.25
_VIEW_GAP_S = 0.05
_STALLED_S = 6.0
_LONGEST_REST_S = 2.0


class GameLink:
    def __init__(self, inbox: Iterator[tuple[wire.Head, bytes]], outbox: IO[bytes]) -> None:
        self.gone = asyncio.Event()
        self.ending: str | None = None  # why the game is letting the server go
        self.watchers: set[asyncio.Event] = set()  # each is set when there is news
        self._loop = asyncio.get_running_loop()
        self._outbox = outbox
        self._numbers = count()
        self._waiting: dict[int, asyncio.Future[tuple[int, bytes]]] = {}
        self._turn = asyncio.Lock()
        self._queued = 0
        self._rested = 0.0
        self._view: asyncio.Task[str] | None = None
        self._view_asked = True
        self._next_view = self._next_pause = 0.0
        self._pause_due = False
        self._words: tuple[str, list[str]] | None = None
        self._pulse = "listening", time.monotonic()
        threading.Thread(target=self._read, args=(inbox,), daemon=True).start()

    @property
    def status(self) -> str:
        if self.ending:
            return self.ending
        status, when = self._pulse
        return status if time.monotonic() - when < _STALLED_S else "stalled"

    def pause(self) -> None:
        """The first goes at once. A flood of them is thinned out, but the last one always arrives."""
        wait = self._next_pause - time.monotonic()
        if wait <= 0:
            self._send_pause()
        elif not self._pause_due:
            self._pause_due = True
            self._loop.call_later(wait, self._send_pause)

    async def ask(self, what: str, **details: Any) -> tuple[int, bytes]:
        """One at a time, with a rest after each, since the game's thread also has the hearing to follow."""
        if what != "view" and self._queued >= limits.WAITING_JOBS:
            raise web.HTTPTooManyRequests(text="The box is busy. Try again in a moment.")
        self._queued += 1
        try:
            async with self._turn:
                await asyncio.sleep(self._rested - time.monotonic())
                if self._pause_due:
                    self._send_pause()  # nothing overtakes a pause
                return await self._ask_now(what, **details)
        finally:
            self._queued -= 1

    def pause_in(self, line: str, *, story: bool) -> str | None:
        return pause_in(line, *self._words, story=story) if self._words else None

    async def pause_for(self, phrase: str, line: str) -> None:
        """Ahead of the queue. `line` may also be a command, or story."""
        await self._ask_now("pausing_line", phrase=phrase, line=line)

    async def _ask_now(self, what: str, **details: Any) -> tuple[int, bytes]:
        if self.ending is not None:
            raise web.HTTPServiceUnavailable(text="The page has just stopped.")
        number = next(self._numbers)
        self._waiting[number] = self._loop.create_future()
        self._send({"ask": what, "number": number, **details})
        return await asyncio.shield(self._waiting[number])

    async def view(self) -> str:
        """As JSON. However many pages are open, the game is asked once for each change."""
        if self._view is None:
            self._view_asked = False
            self._view = asyncio.create_task(self._fetch_view())
        return await asyncio.shield(self._view)

    async def _fetch_view(self) -> str:
        await asyncio.sleep(self._next_view - time.monotonic())
        self._view_asked = True
        self._next_view = time.monotonic() + _VIEW_GAP_S
        with suppress(web.HTTPServiceUnavailable):
            status, body = await self.ask("view")
            if status == 200:
                return body.decode()
        return "null"

    def _send_pause(self) -> None:
        if self._pause_due or time.monotonic() >= self._next_pause:
            self._send({"ask": "pause"})
            self._pause_due, self._next_pause = False, time.monotonic() + _PAUSE_GAP_S

    def _send(self, head: wire.Head) -> None:
        with suppress(OSError):
            wire.write(self._outbox, head)

    def _read(self, inbox: Iterator[tuple[wire.Head, bytes]]) -> None:
        try:
            for head, body in inbox:
                self._loop.call_soon_threadsafe(self._receive, head, body)
        finally:
            self._loop.call_soon_threadsafe(self.gone.set)

    def _receive(self, head: wire.Head, body: bytes) -> None:
        if "number" in head:
            rest = head["unheard"] * (1 / limits.SHARE_OF_THE_GAME - 1)
            self._rested = time.monotonic() + min(rest, _LONGEST_REST_S)
            if waiting := self._waiting.pop(head["number"], None):
                waiting.set_result((head["status"], body))
            return
        if "ending" in head:
            self.ending = head["ending"]
            # A "yes" to closing or sharing the page is still waiting for its answer.
            while self._waiting:
                self._waiting.popitem()[1].set_result((202, b'{"taken": true}'))
        elif "pulse" in head:
            self._pulse = head["pulse"], time.monotonic()
        else:
            self._words = head["wake_word"], head["safe_words"]
            self._view = None if self._view_asked else self._view
        for watcher in self.watchers:
            watcher.set()
