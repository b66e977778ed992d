"""On the first run, finds out whether the table and the box hear each other. It always ends by itself."""

from contextlib import suppress
from pathlib import Path

from facilitator.box.data import say
from facilitator.core.intents import Intent
from facilitator.core.lines import Line
from facilitator.host.inputs import Ask, Errand, Greet, Input, Meant
from facilitator.runner.gate import Gate, Status
from facilitator.store.folders import settings_folder
from facilitator.store.settings import VOLUMES

PATIENCE_S = 25.0  # from the start of the question
ASIDE_S = 5.0  # for the answer to anything else that was said
MOST_ASKS = 3

_HEARD, _TOO_QUIET = Intent("box.heard_well"), Intent("box.too_quiet")


def _mark() -> Path:
    return settings_folder() / "sound-checked"


class SoundCheck:
    def __init__(self, gate: Gate, *, button: bool) -> None:
        self._gate = gate
        self._button = button
        self._first: tuple[Line, ...] | None = None  # of the greeting, which waits while this is under way
        self._asking = False
        self._asks = 0
        self._since: float | None = None

    @property
    def errands(self) -> dict[str, Errand]:
        return {_HEARD.name: lambda _: [self._passed(say("check.good"))], _TOO_QUIET.name: self._turn_up}

    def before(self, greeting: Greet) -> Input:
        """What the box opens with."""
        if _mark().exists() or self._gone_ahead:
            return greeting
        self._first = tuple(greeting.first)
        return self._ask(say("check.begin"), say("check.ask"))

    @property
    def _gone_ahead(self) -> bool:
        return self._gate.snapshot.game is not None or self._gate.snapshot.paused

    def tick(self, status: Status) -> None:
        gate, check = self._gate, self._gate.snapshot.check
        if self._gone_ahead:
            self._first = None  # the table is told what comes next there
        if self._first is None:
            return
        if self._asking and not (check and check.yes == _HEARD):
            self._asking, self._since = False, None
        if self._since is None or status == "deaf":
            self._since = gate.now()
        waited = gate.now() - self._since
        if self._asking and waited > PATIENCE_S:
            gate.deliver(self._end(say("check.unheard")))
        elif not check and waited > ASIDE_S:
            again = self._asks < MOST_ASKS
            gate.deliver(self._ask(say("check.again")) if again else self._end(say("check.unheard")))

    def _ask(self, *lines: Line) -> Ask:
        self._asks += 1
        self._asking, self._since = True, None
        return Ask(lines, _HEARD, _TOO_QUIET)

    def _turn_up(self, intent: Intent) -> list[Input]:
        if self._gate.snapshot.settings.volume >= VOLUMES[-1]:
            return [self._passed(say("check.loudest"))]
        self._asks = 0
        return [Meant("louder", Intent("louder")), self._ask(say("check.again"))]

    def _passed(self, verdict: Line) -> Greet:
        with suppress(OSError):
            _mark().parent.mkdir(parents=True, exist_ok=True)
            _mark().touch()
        return self._end(verdict, *([say("check.button")] if self._button else []))

    def _end(self, *lines: Line) -> Greet:
        first, self._first = self._first or (), None
        return Greet([*lines, *first])
