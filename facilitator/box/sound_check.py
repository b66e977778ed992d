"""On the first run, finds out whether the table and the box hear each other. It always ends by itself."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from facilitator.box.data import say
from facilitator.core.intents import Intent
from facilitator.core.lines import Line
from facilitator.host import dials
from facilitator.host.host import Check, Host
from facilitator.runner.desk import Status
from facilitator.store.folders import settings_folder

PATIENCE_S = 25.0  # from the start of the question
ASIDE_S = 5.0  # for the answer to anything else that was said
MOST_ASKS = 3


def _mark() -> Path:
    return settings_folder() / "sound-checked"


class SoundCheck:
    def __init__(self, host: Host, *, button: bool) -> None:
        self._host = host
        self._button = button
        self._opening: Callable[..., None] | None = None  # waiting, while the check is under way
        self._question: Check | None = None
        self._asks = 0
        self._since: float | None = None

    def begin(self, opening: Callable[..., None]) -> None:
        if _mark().exists() or self._host.stage.session:
            opening()
        else:
            self._opening = opening
            self._ask(say("check.begin"), say("check.ask"))

    def tick(self, status: Status) -> None:
        host = self._host
        if not self._opening:
            return
        if host.stage.session or host.stage.paused:
            self._opening = None  # the table has gone ahead, and is told what comes next there
            return
        if self._question and host.checking is not self._question:
            self._question = self._since = None
        if self._since is None or status == "deaf":
            self._since = host.clock()
        waited = host.clock() - self._since
        if self._question and waited > PATIENCE_S:
            self._end(say("check.unheard"))
        elif not (self._question or host.checking) and waited > ASIDE_S:
            if self._asks < MOST_ASKS:
                self._ask(say("check.again"))
            else:
                self._end(say("check.unheard"))

    def _ask(self, *lines: Line) -> None:
        self._asks += 1
        self._since = None
        self._question = self._host.checking = Check(self._passed, self._too_quiet)
        self._host.answer(*lines)

    def _too_quiet(self) -> None:
        host, before = self._host, self._host.settings.volume
        host.settings, lines = dials.turn(host.settings, Intent("louder"))
        if host.settings.volume == before:
            self._passed(say("check.loudest"))
        else:
            self._asks = 0
            self._ask(*lines, say("check.again"))

    def _passed(self, verdict: Line | None = None) -> None:
        with suppress(OSError):
            _mark().parent.mkdir(parents=True, exist_ok=True)
            _mark().touch()
        self._end(verdict or say("check.good"), *([say("check.button")] if self._button else []))

    def _end(self, *lines: Line) -> None:
        opening, self._opening = self._opening, None
        self._host.checking = None
        if opening:
            opening(*lines)
