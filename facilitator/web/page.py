"""Opening, sharing and closing the page."""

import secrets
import socket
import sys
import time
from collections.abc import Sequence
from dataclasses import replace

from facilitator.core.errors import UserError
from facilitator.core.intents import Intent
from facilitator.core.lines import Line
from facilitator.host.host import Host
from facilitator.host.inputs import Ask, Attach, Enter, Errand, Greet, Input, Notice, Reopen
from facilitator.host.response import Response
from facilitator.runner.gate import Gate, Status
from facilitator.store.page_link import PageLink, keep_link, load_link
from facilitator.web import address
from facilitator.web.data import PHRASES, say
from facilitator.web.relay import Relay
from facilitator.web.requests import PageRequests

CODE_DIGITS = 6
_PULSE_S = 1.0
_MOST_RESTARTS = 3


class Page:
    """Lives on the game's thread."""

    def __init__(self, host: Host, gate: Gate, port: int | None) -> None:
        self._gate = gate
        self._port = port
        self._requests = PageRequests(host, gate)
        self._listener: socket.socket | None = None
        self._relay: Relay | None = None
        self._network = False
        self._secret = self._code = ""
        self._pulse: tuple[Status | None, float] = (None, 0.0)
        self._restarts = 0
        gate.add_outlet(self._notice)
        gate.add_ticker(self._tick)
        errands: dict[str, Errand] = {
            "open_page": lambda _: self._on_open(),
            "share_page": lambda _: self._on_share(),
            "page.share": lambda _: self._share(),
            "page_address": lambda _: self._directions(),
            "close_page": lambda _: self._on_close(),
            "page.reopen": lambda intent: [Enter(Reopen(intent.word("save"))), Greet()],
        }
        gate.deliver(Attach(PHRASES, errands))

    def reserve(self, *, network: bool) -> None:
        """Takes the port, so that a busy one is reported before a game is made."""
        self._listener = address.listen(self._port, network=network, last=load_link().port)
        self._network = network

    def begin(self, *, restarted: bool) -> None:
        """The box keeps its link, so a phone that was left open catches up."""
        kept = load_link()
        if restarted and kept.open:
            self.release()
            self._port = kept.port
            if fault := self._open(network=kept.network):
                self._gate.deliver(Notice(fault))
        elif self._listener:
            self._serve()
        elif kept.open:
            keep_link(replace(kept, open=False))

    def release(self, why: str = "") -> None:
        """The pages that are open are told `why`: "closed", "stopped", or nothing if it will be back."""
        if self._relay:
            self._relay.close(why)
        if self._listener:
            self._listener.close()
        self._listener = self._relay = None

    def _open(self, *, network: bool) -> list[Line]:
        """Why it could not be done, if so."""
        if self._listener:
            self._port = self._listener.getsockname()[1]  # so that pages already open find it again
        self.release()
        try:
            self.reserve(network=network)
            self._serve()
        except (UserError, OSError) as error:
            self.release()
            return [say("cannot", why=str(error))]
        return []

    def _serve(self) -> None:
        assert self._listener
        self._secret = self._secret or load_link().secret or secrets.token_urlsafe(16)
        self._code = self._code or str(secrets.randbelow(10**CODE_DIGITS)).zfill(CODE_DIGITS)
        self._relay = Relay(self._gate, self._listener, self._requests.answer, self._died)
        self._relay.send({"secret": self._secret, "code": self._code, "network": self._network})
        self._announce_change()
        keep_link(PageLink(self._secret, self._listener.getsockname()[1], self._network, open=True))
        self._print_link()

    def _print_link(self) -> None:
        assert self._listener
        place = f"{self._listener.getsockname()[1]}/{self._secret}/"
        print(f"The table's page: http://{address.LOOPBACK}:{place}", file=sys.stderr, flush=True)
        if self._network and (home := address.home_address()):
            print(f"On the home network: http://{home}:{place}", file=sys.stderr, flush=True)
            # A table that types may be using a screen reader, which would read out every square.
            if self._gate.snapshot.manner.spoken and sys.stderr.isatty():
                import segno

                segno.make(f"http://{home}:{place}").terminal(sys.stderr, compact=True)

    def _on_open(self) -> list[Line]:
        if self._relay:
            return self._directions()
        return self._open(network=False) or [say("opened"), *self._directions(), say("to_share")]

    def _on_share(self) -> Sequence[Line | Input]:
        if self._relay and self._network:
            return self._directions()
        return [Ask([say("ask_to_share")], Intent("page.share"))]

    def _share(self) -> list[Line]:
        return self._open(network=True) or [say("shared"), *self._directions()]

    def _on_close(self) -> list[Line]:
        was_open = self._relay is not None
        retired = keep_link(PageLink(port=load_link().port))
        self.release("closed")
        self._secret, self._code = "" if retired else secrets.token_urlsafe(16), ""
        return [say("closed" if was_open else "not_open"), *([] if retired else [say("not_retired")])]

    def _directions(self) -> list[Line]:
        if not self._listener:
            return [say("not_open")]
        home = address.home_address() if self._network else None
        host, port = home or address.LOOPBACK, self._listener.getsockname()[1]
        halves = self._code[: CODE_DIGITS // 2], self._code[CODE_DIGITS // 2 :]
        return [
            *([say("no_network")] if self._network and not home else []),
            say("address", spoken=address.spoken_address(host, port), written=f"http://{host}:{port}"),
            say("code", spoken=", ".join(map(address.spelled, halves)), written=" ".join(halves)),
        ]

    def _notice(self, response: Response) -> None:
        self._requests.notice(response)
        if self._relay:
            self._announce_change()

    def _announce_change(self) -> None:
        """With the words that pause, so that the server can send a line that holds one ahead of its queue."""
        assert self._relay
        settings = self._gate.snapshot.settings
        self._relay.send({"wake_word": settings.wake_word, "safe_words": settings.safe_words})

    def _tick(self, status: Status) -> None:
        now = time.monotonic()
        if self._relay and (status != self._pulse[0] or now - self._pulse[1] > _PULSE_S):
            self._pulse = status, now
            self._relay.send({"pulse": status})

    def _died(self, relay: Relay) -> None:
        """Called on the relay's thread."""

        def restart() -> None:
            if relay is not self._relay:
                return
            self._restarts += 1
            if self._restarts > _MOST_RESTARTS or self._open(network=self._network):
                self.release()
                self._gate.deliver(Notice([say("failed")]))

        self._gate.call(restart)
