"""Reading a table its whole story, which they can interrupt, skip through and carry on."""

from collections.abc import Sequence
from dataclasses import replace

from facilitator.core.lines import Line
from facilitator.host.data import say

RECITING = ("recite", "recite_on", "recite_next", "recite_back", "recite_stop")
# While the box is reading, these are about the reading, and must not move the game.
_MEANWHILE = {
    **dict.fromkeys(("next", "skip"), "recite_next"),
    **dict.fromkeys(("carry_on", "read_on", "reconvene"), "recite_on"),
    **dict.fromkeys(("go_back", "undo"), "recite_back"),
    "done": "recite_stop",
}
_NO_INTERRUPTION = ("faster", "slower", "louder", "quieter", "repeat")
_GAP_S = 0.4
_ENDED = -1  # a game's own cues are never negative


class Recital:
    def __init__(self) -> None:
        self._place = 0
        self._under_way = False

    def command_for(self, name: str) -> str | None:
        """Any other command ends the reading, but keeps its place."""
        command = name if name in RECITING else _MEANWHILE.get(name) if self._under_way else None
        self._under_way &= command is not None or name in _NO_INTERRUPTION
        return command

    def interrupt(self) -> None:
        self._under_way = False

    def reached(self, cue: int) -> None:
        self._under_way = cue != _ENDED
        self._place = _ENDED - 1 - cue if self._under_way else 0

    def lines(self, command: str, passages: Sequence[Line], *, over: bool) -> list[Line]:
        self._under_way = False  # until the loudspeaker gets there; typed, it is all read at once
        if command == "recite_stop":
            return [say("recital.stopped")]
        if not passages:
            return [say("recital.nothing")]
        step = {"recite_next": 1, "recite_back": -1}.get(command, 0)
        self._place = 0 if command == "recite" else max(self._place + step, 0)
        cued = [replace(each, cue=_ENDED - 1 - at, gap=_GAP_S) for at, each in enumerate(passages)]
        how = [say("recital.how")] if command == "recite" else []
        return [
            *how,
            *cued[self._place :],
            replace(say("recital.over" if over else "recital.end"), cue=_ENDED),
        ]
