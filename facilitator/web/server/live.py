"""A page's open line: the view goes down it whenever it changes, and Pause comes up it."""

import asyncio
import json
from contextlib import suppress

from aiohttp import WSMsgType, web

from facilitator.web.server import limits
from facilitator.web.server.game import GameLink

_BEAT_S = 2.0  # a page that hears nothing for a few of these knows that it is cut off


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


async def _tell(
    request: web.Request, socket: web.WebSocketResponse, game: GameLink, news: asyncio.Event
) -> None:
    """A slow reader misses views rather than queueing them, and one that stops reading is dropped."""
    sent = None
    try:
        while True:
            news.clear()
            view = sent
            with suppress(TimeoutError):
                view = await asyncio.wait_for(game.view(), _BEAT_S)
            fresh = "null" if view is sent else view
            sent = view
            message = f'{{"status": {json.dumps(game.status)}, "view": {fresh}}}'
            await asyncio.wait_for(socket.send_str(message), limits.SLOW_READER_SECONDS)
            with suppress(TimeoutError):
                await asyncio.wait_for(news.wait(), _BEAT_S)
    except (TimeoutError, ConnectionError):
        if request.transport:
            request.transport.abort()
