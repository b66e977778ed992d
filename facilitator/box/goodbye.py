"""A box has nothing to quit to. So "goodbye" closes the game, and it waits in the lobby for "hello"."""

from collections.abc import Sequence

from facilitator.box.data import say
from facilitator.core.intents import Intent
from facilitator.core.lines import Line
from facilitator.host.host import Check, Host
from facilitator.host.response import Kind


class Goodbye:
    def __init__(self, host: Host) -> None:
        self._host = host

    def ask(self, intent: Intent) -> Sequence[Line]:
        self._host.checking = Check(self._leave, self._stay)
        return [say("goodbye.ask")]

    def hello(self, intent: Intent) -> Sequence[Line]:
        return self._host.stage.scene.attention.prompt

    def _stay(self) -> None:
        self._host.answer(say("goodbye.stay"))

    def _leave(self) -> None:
        self._host.stage.enter_lobby()
        self._host.respond(Kind.ANSWER, [say("goodbye.done")], forget=True)
