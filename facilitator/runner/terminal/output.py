"""Standard output: the JSON event stream, or plain lines for a person and their screen reader."""

import json
from collections.abc import Callable
from typing import Any

from facilitator.host.response import Kind, Response


class EventStream:
    def __init__(self, clock: Callable[[], float] | None) -> None:
        """Text mode has no clock."""
        self._clock = clock

    def woke(self) -> None:
        self._timed("wake")

    def __call__(self, response: Response) -> None:
        if response.safe_word:
            self._timed("safe_word", phrase=response.safe_word)
        if response.heard:
            self._timed("heard", text=response.heard.text, intent=response.heard.intent)
        for event in response.events:
            _write({"type": "event", **event})
        for said in response.said:
            self._timed("say", text=said.text)
        if response.kind not in (Kind.NOTICE, Kind.REFRESH):
            _write({"type": "ready", **response.ready})

    def _timed(self, kind: str, **fields: Any) -> None:
        _write({"type": kind} | ({"t": round(self._clock(), 3)} if self._clock else {}) | fields)


class PlainLines:
    """No colour, prompt sign or cursor movement: all of those get read aloud."""

    def __init__(self, *, echo: bool) -> None:
        self._echo = echo

    def __call__(self, response: Response) -> None:
        if self._echo and response.heard:
            print(f"Heard: {response.heard.text}", flush=True)
        for said in response.said:
            print(said.text, flush=True)


def _write(message: dict[str, Any]) -> None:
    print(json.dumps(message), flush=True)
