"""A page's open line: the view goes down it whenever it changes, and Pause comes up it."""

import asyncio
import json
from contextlib import suppress

from aiohttp import WSMsgType, web

from facilitator.web.server import limits
from facilitator.web.server.game import GameLink

_BEAT_S = 2.0  # a page that hears nothing for a few of these knows that it is cut off
_FAREWELL_TICKS = 25


async def watch(request: web.Request, game: GameLink) -> web.WebSocketResponse:
    if len(game.watchers) >= limits.PAGES:
        raise web.HTTPTooManyRequests(text=f"At most {limits.PAGES} pages can be open at once.")
    socket = web.WebSocketResponse(max_msg_size=64, compress=False, heartbeat=2 * limits.SLOW_READER_SECONDS)
    news = asyncio.Event()
    game.watchers.add(news)
    telling = None
    try:
        await socket.prepare(request)
        telling = asyncio.create_task(_tell(request, socket, game, news))
        async for message in socket:
            if message.type is not WSMsgType.TEXT or message.data != "pause":
                break
            game.pause()
    finally:
        game.watchers.discard(news)
        if telling:
            telling.cancel()
    return socket


async def farewell(game: GameLink) -> None:
    """Until each page has been told why the server is going."""
    for _ in range(_FAREWELL_TICKS):
        if game.ending is not None and game.watchers:
            await asyncio.sleep(0.02)


async def _tell(
    request: web.Request, socket: web.WebSocketResponse, game: GameLink, news: asyncio.Event
) -> None:
    """A slow reader misses views rather than queueing them, and one that stops reading is dropped."""
    sent = None
    try:
        while True:
            news.clear()
            view = sent
            if game.ending is None:
                with suppress(TimeoutError):
                    view = await asyncio.wait_for(game.view(), _BEAT_S)
            fresh = "null" if view is sent or game.ending else view
            sent = view
            last, message = (
                game.ending is not None,
                f'{{"status": {json.dumps(game.status)}, "view": {fresh}}}',
            )
            await asyncio.wait_for(socket.send_str(message), limits.SLOW_READER_SECONDS)
            if last:
                game.watchers.discard(news)
                return
            with suppress(TimeoutError):
                await asyncio.wait_for(news.wait(), _BEAT_S)
    except (TimeoutError, ConnectionError):
        if request.transport:
            request.transport.abort()
