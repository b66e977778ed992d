"""What the page may ask of the game. All of it runs on the game's thread."""

import json
import secrets
from collections import deque
from http import HTTPStatus
from itertools import count

from facilitator.core.errors import UserError
from facilitator.core.intents import Intent
from facilitator.core.text import MAX_LINE, tidy
from facilitator.host.host import Host
from facilitator.host.inputs import Ask, Corrected, Meant, Pause, Typed
from facilitator.host.pausing import pause_in
from facilitator.host.response import Kind, Response
from facilitator.host.typed import as_command, as_pause
from facilitator.runner.gate import Gate
from facilitator.store.save import CannotSave
from facilitator.web.data import say
from facilitator.web.relay import Answer
from facilitator.web.switchboard import Switchboard
from facilitator.web.view import Exchange, story_keys, view
from facilitator.web.wire import NOT_TAKEN, Head

MOST_EXCHANGES = 20

_STALE = (HTTPStatus.CONFLICT, b"The game had already moved on, so that did nothing.")
_NOT_ASKED = (HTTPStatus.CONFLICT, b"The box is now asking something else, so those words were not kept.")
_OVERTAKEN = (HTTPStatus.CONFLICT, b"Somebody else has just changed these words, so yours were not saved.")
_UNFIT = (HTTPStatus.BAD_REQUEST, b"That is not one of the moves that are open now.")
_GONE = (HTTPStatus.NOT_FOUND, b"That is no longer there.")
_TOO_LONG = (HTTPStatus.REQUEST_ENTITY_TOO_LARGE, f"The most is {MAX_LINE:,} characters.".encode())
_EMPTY = (HTTPStatus.BAD_REQUEST, b"Type something first.")


class PageRequests:
    def __init__(self, host: Host, gate: Gate) -> None:
        self._host, self._gate = host, gate
        self._log: deque[Exchange] = deque(maxlen=MOST_EXCHANGES)
        self._numbers = count(1)
        self._moment = _token()  # changes whenever a control might have come to mean something else
        self._edition = _token()  # changes whenever story is taken away
        self._board: Switchboard | None = None  # of this moment's controls
        self._pressing = False

    def notice(self, response: Response) -> None:
        if response.forget:
            self._log.clear()
            self._edition = _token()
        if response.kind not in (Kind.REFRESH, Kind.SILENCE):
            self._moment, self._board = _token(), None
        lines, heard = tuple(said.line for said in response.said), response.heard
        if lines or (heard and response.kind is not Kind.SILENCE):
            text = heard.text.removeprefix(f"{self._gate.snapshot.settings.wake_word}, ") if heard else None
            moved = response.stepped or response.forget
            story = heard is not None and heard.intent == "story"
            self._log.append(Exchange(next(self._numbers), text, lines, moved, story, self._pressing))

    def answer(self, asked: Head) -> Answer:
        match asked["ask"]:
            case "view":
                shown, self._board = view(self._host, self._log)
                return _json(shown | {"moment": self._moment, "edition": self._edition})
            case "press":
                return self._press(asked)
            case "command" | "say":
                return self._command(asked)
            case "story":
                return self._tell(asked)
            case "correct":
                return self._correct(asked)
            case "sound" if sound := self._host.sound(asked["story"], asked["part"]):
                return HTTPStatus.OK, lambda: _audible(sound)
            case "save" if asked["name"] in (each.name for each in self._host.saves()):
                return HTTPStatus.OK, asked["name"].encode()
            case "save" if not asked["name"] and (save := self._gate.snapshot.save):
                return HTTPStatus.OK, save.encode()
        return _GONE

    def _press(self, asked: Head) -> Answer:
        if asked["moment"] != self._moment:
            return _STALE
        board = self._board or view(self._host, self._log)[1]
        if not (found := board.pressed(asked["key"], asked["answers"])):
            return _UNFIT
        button, words = found
        meant = Meant(f"{self._gate.snapshot.settings.wake_word}, {words}", button.intent)
        self._pressing = True
        try:
            return self._outcome(self._gate.deliver(self._question_before(button.intent) or meant))
        except UserError as error:  # a save that will not open
            return HTTPStatus.CONFLICT, str(error).encode()
        finally:
            self._pressing = False

    def _command(self, asked: Head) -> Answer:
        """`say` is a player's line in the page's box. `command` is a script's, which needs no yes."""
        now, text = self._gate.snapshot, tidy(asked["text"])
        # With the wake word, a line is a command even when story is expected.
        line = f"{now.settings.wake_word}, {asked['text']}"
        if not as_pause(line, now):
            if fault := _STALE if asked["moment"] != self._moment else _unfit(text):
                return fault
            meant = as_command(tidy(line), now) if asked["ask"] == "say" else None
            if meant and meant.intent and not meant.guess and (ask := self._question_before(meant.intent)):
                return self._outcome(self._gate.deliver(ask))
        return self._outcome(self._gate.deliver(Typed(line)))

    def _question_before(self, intent: Intent) -> Ask | None:
        """For what no undo takes back."""
        if intent.name == "quit":
            return Ask([say("ask_to_quit")], Intent("box.leave"))
        if intent.name == "close_page":
            return Ask([say("ask_to_close")], intent)
        if intent.name == "only_word":
            return Ask([say("ask_only_word", word=intent.word("spare_word"))], intent)
        return None

    def _tell(self, asked: Head) -> Answer:
        """Story names the request that it answers, so that it can go nowhere else."""
        now = self._gate.snapshot
        if not as_pause(asked["text"], now):
            if "request" in asked:
                wanted = not now.check and story_keys(self._host)[-1:] == [asked["request"]]
            else:
                wanted = asked["moment"] == self._moment
            if fault := _unfit(tidy(asked["text"])) if wanted and now.attention.story else _NOT_ASKED:
                return fault
        response = self._gate.deliver(Typed(asked["text"]))
        return self._outcome(response, taken=response.kept is not None or response.stepped)

    def _outcome(self, response: Response, *, taken: bool = True) -> Answer:
        taken &= response.kind not in (Kind.MISS, Kind.PAUSE)
        finished, paused = self._gate.snapshot.finished, response.kind is Kind.PAUSE
        return _json({"taken": taken, "paused": paused, "finished": finished, "moment": self._moment})

    def _correct(self, asked: Head) -> Answer:
        """`was` is the wording that the corrector began from."""
        text, parts = tidy(asked["text"]), self._host.story(asked["story"])
        settings = self._gate.snapshot.settings
        if phrase := pause_in(asked["text"], settings.wake_word, settings.safe_words, story=True):
            self._gate.deliver(Pause(phrase))
            return HTTPStatus.OK, NOT_TAKEN
        if "was" not in asked and asked["edition"] != self._edition:
            return _STALE
        if not 0 <= asked["part"] < len(parts):
            return _GONE
        old = parts[asked["part"]].text
        if fault := _unfit(text) if asked.get("was", old) == old else _OVERTAKEN:
            return fault
        try:
            self._gate.deliver(Corrected(asked["story"], asked["part"], text))
        except CannotSave as error:
            return HTTPStatus.INSUFFICIENT_STORAGE, str(error).encode()
        except UserError as error:
            return HTTPStatus.BAD_REQUEST, str(error).encode()
        # Story that was typed is in the log word for word.
        for exchange in self._log:
            exchange.heard = text if exchange.heard == old else exchange.heard
        return _json({"taken": True})


def _unfit(text: str) -> Answer | None:
    return _EMPTY if not text else _TOO_LONG if len(text) > MAX_LINE else None


def _audible(sound: bytes) -> bytes:
    from facilitator.core.sound import to_pcm
    from facilitator.journal.recordings import levelled  # a typed game has no other use for numpy

    return b"".join(map(to_pcm, levelled(sound)))


def _token() -> str:
    return secrets.token_hex(6)


def _json(value: object) -> Answer:
    return HTTPStatus.OK, json.dumps(value).encode()
