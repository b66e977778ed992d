"""What the page may ask of the game. All of it runs on the game's thread."""

import json
import secrets
from collections import deque
from http import HTTPStatus
from itertools import count

from facilitator.core.intents import Intent
from facilitator.core.text import MAX_LINE, tidy
from facilitator.host.host import Host
from facilitator.host.inputs import Corrected, Meant, Pause, Typed
from facilitator.host.pausing import pause_in
from facilitator.host.response import Kind, Response
from facilitator.host.typed import as_pause
from facilitator.runner.gate import Gate
from facilitator.store.save import CannotSave
from facilitator.web.buttons import Buttons
from facilitator.web.relay import Answer
from facilitator.web.view import Exchange, view
from facilitator.web.wire import NOT_TAKEN, Head

MOST_EXCHANGES = 20

_STALE = (HTTPStatus.CONFLICT, b"The game had already moved on, so that did nothing.")
_GONE = (HTTPStatus.NOT_FOUND, b"That is no longer there.")
_TOO_LONG = (HTTPStatus.REQUEST_ENTITY_TOO_LARGE, f"The most is {MAX_LINE:,} characters.".encode())
_EMPTY = (HTTPStatus.BAD_REQUEST, b"Type something first.")


class PageRequests:
    def __init__(self, host: Host, gate: Gate) -> None:
        self._host, self._gate = host, gate
        self._log: deque[Exchange] = deque(maxlen=MOST_EXCHANGES)
        self._numbers = count(1)
        self._moment = _token()  # changes whenever a button might have come to mean something else
        self._edition = _token()  # changes whenever story is taken away
        self._save: str | None = None
        self._meanings: dict[str, Intent] = {}  # of this moment's buttons

    def notice(self, response: Response) -> bool:
        """Whether this is the first response of another game."""
        now = self._gate.snapshot
        if response.forget:
            self._log.clear()
            self._edition = _token()
        if response.kind not in (Kind.REFRESH, Kind.SILENCE):
            self._moment, self._meanings = _token(), {}
        lines = tuple(said.line for said in response.said)
        if lines or (response.heard and response.kind is not Kind.SILENCE):
            heard = (
                response.heard.text.removeprefix(f"{now.settings.wake_word}, ") if response.heard else None
            )
            self._log.append(Exchange(next(self._numbers), heard, lines))
        before, self._save = self._save, now.save
        return before != self._save

    def answer(self, asked: Head) -> Answer:
        match asked["ask"]:
            case "view":
                buttons = Buttons(self._host)
                shown = view(self._host, self._log, buttons)
                self._meanings = buttons.meanings
                return _json(shown | {"moment": self._moment, "edition": self._edition})
            case "command" | "story" as kind:
                return self._act(asked["text"], asked["moment"], story=kind == "story")
            case "correct":
                return self._correct(asked)
            case "sound" if sound := self._host.sound(asked["story"], asked["part"]):
                return HTTPStatus.OK, lambda: _audible(sound)
            case "save" if save := self._gate.snapshot.save:
                return HTTPStatus.OK, save.encode()
        return _GONE

    def _act(self, typed: str, moment: str, *, story: bool) -> Answer:
        now, text = self._gate.snapshot, tidy(typed)
        # With the wake word, a line is a command even when story is expected.
        line = typed if story else f"{now.settings.wake_word}, {typed}"
        if not as_pause(line, now):
            if moment != self._moment or (story and not now.attention.story):
                return _STALE
            if not text or len(text) > MAX_LINE:
                return _TOO_LONG if text else _EMPTY
        pressed = None if story else self._meanings.get(typed)
        response = self._gate.deliver(Meant(line, pressed) if pressed else Typed(line))
        missed = response.kind in (Kind.MISS, Kind.PAUSE)
        taken = (response.kept is not None or response.stepped) if story else not missed
        return _json({"taken": taken, "finished": self._gate.snapshot.finished})

    def _correct(self, asked: Head) -> Answer:
        text, parts = tidy(asked["text"]), self._host.story(asked["story"])
        settings = self._gate.snapshot.settings
        if phrase := pause_in(asked["text"], settings.wake_word, settings.safe_words, story=True):
            self._gate.deliver(Pause(phrase))
            return HTTPStatus.OK, NOT_TAKEN
        if asked["edition"] != self._edition:
            return _STALE
        if not 0 <= asked["part"] < len(parts):
            return _GONE
        if not text or len(text) > MAX_LINE:
            return _TOO_LONG if text else _EMPTY
        try:
            self._gate.deliver(Corrected(asked["story"], asked["part"], text))
        except CannotSave as error:
            return HTTPStatus.INSUFFICIENT_STORAGE, str(error).encode()
        # Story that was typed is in the log word for word.
        old = parts[asked["part"]].text
        for exchange in self._log:
            exchange.heard = text if exchange.heard == old else exchange.heard
        return _json({"taken": True})


def _audible(sound: bytes) -> bytes:
    from facilitator.core.sound import to_pcm
    from facilitator.journal.recordings import levelled  # a typed game has no other use for numpy

    return b"".join(map(to_pcm, levelled(sound)))


def _token() -> str:
    return secrets.token_hex(6)


def _json(value: object) -> Answer:
    return HTTPStatus.OK, json.dumps(value).encode()
