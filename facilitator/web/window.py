"""What the page may ask of the game. All of it runs on the game's thread."""

import json
import secrets
from collections import deque
from dataclasses import dataclass
from http import HTTPStatus
from itertools import count

from facilitator.core.lines import Line
from facilitator.core.text import MAX_LINE, tidy
from facilitator.host.host import Host
from facilitator.host.response import Input, Kind, Response
from facilitator.host.session import Session
from facilitator.host.typed import safe_word_in, type_line
from facilitator.store.save import CannotSave
from facilitator.web.relay import Answer
from facilitator.web.view import Exchange, view
from facilitator.web.wire import Head

MOST_EXCHANGES = 20

_STALE = (HTTPStatus.CONFLICT, b"The game had already moved on, so that did nothing.")
_GONE = (HTTPStatus.NOT_FOUND, b"That is no longer there.")
_TOO_LONG = (HTTPStatus.REQUEST_ENTITY_TOO_LARGE, f"The most is {MAX_LINE:,} characters.".encode())
_EMPTY = (HTTPStatus.BAD_REQUEST, b"Type something first.")


@dataclass
class _Outcome:
    kept: bool = False
    missed: bool = False


class Window:
    def __init__(self) -> None:
        self._log: deque[Exchange] = deque(maxlen=MOST_EXCHANGES)
        self._numbers = count(1)
        self._moment = _token()  # changes whenever a button might have come to mean something else
        self._edition = _token()  # changes whenever story is taken away
        self._session: Session | None = None
        self._question: tuple[Line, ...] = ()
        self._check: object = None
        self._outcome = _Outcome()

    def notice(self, response: Response, host: Host) -> bool:
        """Whether this is the first response of another game."""
        if response.forget:
            self._log.clear()
            self._edition = _token()
        if response.kind not in (Kind.REFRESH, Kind.SILENCE):
            self._moment = _token()
        lines = tuple(said.line for said in response.said)
        if lines or (response.heard and response.kind is not Kind.SILENCE):
            self._log.append(Exchange(next(self._numbers), _heard(response.heard, host), lines))
        if host.checking is not self._check:
            self._check, self._question = host.checking, lines
        self._outcome.kept |= response.kept is not None
        self._outcome.missed |= response.kind in (Kind.MISS, Kind.PAUSE)
        before, self._session = self._session, host.stage.session
        return before is not self._session

    def answer(self, asked: Head, host: Host) -> Answer:
        match asked["ask"]:
            case "view":
                shown = view(host, self._log, self._question)
                return _json(shown | {"moment": self._moment, "edition": self._edition})
            case "command" | "story" as kind:
                return self._type(host, asked["text"], asked["moment"], story=kind == "story")
            case "correct":
                return self._correct(host, asked)
            case "sound" if sound := host.stage.sound(asked["story"], asked["part"]):
                return HTTPStatus.OK, _audible(sound)
            case "save" if host.stage.session:
                return HTTPStatus.OK, host.stage.session.save.name.encode()
        return _GONE

    def _type(self, host: Host, typed: str, moment: str, *, story: bool) -> Answer:
        text = tidy(typed)
        # With the wake word, a button is a command even when story is expected.
        line = text if story else f"{host.settings.wake_word}, {text}"
        if not safe_word_in(line, host.settings):
            if moment != self._moment or (story and not host.expects_story):
                return _STALE
            if not text or len(text) > MAX_LINE:
                return _TOO_LONG if text else _EMPTY
        self._outcome, steps = _Outcome(), _steps(host)
        type_line(host, line)
        taken = (self._outcome.kept or _steps(host) != steps) if story else not self._outcome.missed
        return _json({"taken": taken, "finished": host.finished})

    def _correct(self, host: Host, asked: Head) -> Answer:
        text, parts = tidy(asked["text"]), host.stage.story(asked["story"])
        if phrase := safe_word_in(text, host.settings):
            host.pause(phrase)
            return _json({"taken": False})
        if asked["edition"] != self._edition:
            return _STALE
        if not (host.stage.session and 0 <= asked["part"] < len(parts)):
            return _GONE
        if not text or len(text) > MAX_LINE:
            return _TOO_LONG if text else _EMPTY
        try:
            host.stage.session.correct(asked["story"], asked["part"], text)
        except CannotSave as error:
            return HTTPStatus.INSUFFICIENT_STORAGE, str(error).encode()
        # Story that was typed is in the log word for word.
        old = parts[asked["part"]].text
        for exchange in self._log:
            exchange.heard = text if exchange.heard == old else exchange.heard
        host.respond(Kind.REFRESH)
        return _json({"taken": True})


def _audible(pcm: bytes) -> bytes:
    from facilitator.core.sound import to_pcm
    from facilitator.journal.recordings import levelled  # a typed game has no other use for numpy

    return to_pcm(levelled(pcm))


def _heard(heard: Input | None, host: Host) -> str | None:
    return heard.text.removeprefix(f"{host.settings.wake_word}, ") if heard else None


def _steps(host: Host) -> int:
    return len(host.stage.session.table.play.steps) if host.stage.session else 0


def _token() -> str:
    return secrets.token_hex(6)


def _json(value: object) -> Answer:
    return HTTPStatus.OK, json.dumps(value).encode()
