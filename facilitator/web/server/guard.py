"""Who gets in: this box's own page, with the secret in its link."""

import asyncio
import ipaddress
import secrets
import socket
import time
from dataclasses import dataclass
from weakref import WeakSet

from aiohttp import web
from aiohttp.typedefs import Handler

from facilitator.web.server import limits

_HEADERS = {
    "Cache-Control": "no-store",  # what is erased must not live on in a browser
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Server": "Facilitator",
}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; media-src 'self' blob:; "
    "connect-src 'self'{socket}; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
_HOME_SUFFIXES = ("", ".local", ".lan", ".home.arpa")


@dataclass(frozen=True)
class Keys:
    secret: str
    code: str
    network: bool


def same(given: str, expected: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), expected.encode())


class Guard:
    def __init__(self, keys: Keys) -> None:
        self._keys = keys
        name = socket.gethostname().lower().partition(".")[0]
        self._names = {"localhost", *(name + suffix for suffix in _HOME_SUFFIXES)}
        self._trusted: WeakSet[asyncio.BaseTransport] = WeakSet()

    @web.middleware
    async def admit(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        if not self._own_host(request) or _cross_site(request):
            raise web.HTTPForbidden(text="Requests from other sites are refused.")
        if (secret := request.match_info.get("secret")) is not None:
            if not same(secret, self._keys.secret):
                if request.headers.get("Sec-Fetch-Mode") == "navigate" or "text/html" in request.headers.get(
                    "Accept", ""
                ):
                    raise web.HTTPSeeOther("/")
                raise web.HTTPForbidden(text="This link no longer works. Ask the box for the page's address.")
            if request.transport:
                self._trusted.add(request.transport)
        return await handler(request)

    async def add_headers(self, request: web.Request, response: web.StreamResponse) -> None:
        # Older Safari does not count a WebSocket as 'self'.
        own = f" ws://{request.host}" if self._own_host(request) else ""
        response.headers.update(_HEADERS | {"Content-Security-Policy": _POLICY.format(socket=own)})

    async def turn_out_strangers(self, server: web.Server) -> None:
        """Connections that only sit there would in the end leave no room for the table's own."""
        since: dict[asyncio.Transport, float] = {}
        while True:
            await asyncio.sleep(0.5)
            now = time.monotonic()
            open_now = (handler.transport for handler in server.connections)
            since = {each: since.get(each, now) for each in open_now if each and each not in self._trusted}
            for place, (transport, first) in enumerate(reversed(since.items())):
                if place >= limits.STRANGERS or now - first > limits.STRANGER_SECONDS:
                    transport.abort()

    def _own_host(self, request: web.Request) -> bool:
        """Another site can point its own name at this address, and so pass for the same origin."""
        name, _, port = request.headers.get("Host", "").lower().partition(":")
        if port and not port.isdecimal():
            return False
        try:
            ipaddress.IPv4Address(name)
        except ValueError:
            return name in self._names
        return True


def _cross_site(request: web.Request) -> bool:
    headers = request.headers
    if headers.get("Origin", f"http://{request.host}") != f"http://{request.host}":
        return True
    followed_link = request.method == "GET" and headers.get("Sec-Fetch-Dest") == "document"
    return headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin") and not followed_link
