"""What the box does about one input, for whatever shows it: loudspeaker, terminal, stream or page."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from typing import Any

from facilitator.core.lines import Line
from facilitator.host.wording import Piece


class Kind(Enum):
    ANSWER = "answer"
    MISS = "miss"
    PAUSE = "pause"
    SILENCE = "silence"  # an input that calls for no answer
    NOTICE = "notice"  # nobody asked
    REFRESH = "refresh"  # nothing to say, but a screen may be out of date


@dataclass(frozen=True)
class WordedLine:
    line: Line  # keep this and not the words, which an erase may take away
    pieces: Sequence[Piece]

    @property
    def text(self) -> str:
        return "".join(piece.text for piece in self.pieces)


@dataclass(frozen=True)
class Receipt:
    """What the box took a player to have said."""

    text: str
    intent: str | None  # None when it was not understood


@dataclass(frozen=True)
class Response:
    kind: Kind = Kind.ANSWER
    lines: Sequence[Line] = ()
    heard: Receipt | None = None
    safe_word: str | None = None
    events: Sequence[Mapping[str, Any]] = ()
    stepped: bool = False
    kept: int | None = None  # a story that has just been saved
    forget: bool = False  # story was erased, undone or replaced, or the game changed: drop any copy
    troubles: Sequence[str] = ()  # with the save that has just been entered
    said: Sequence[WordedLine] = ()  # those of `lines` that are for this table, in its words
    ready: Mapping[str, Any] = field(default_factory=dict)

    def then(self, later: "Response") -> "Response":
        """One response, for an input that does two things."""
        return replace(
            later,
            lines=[*self.lines, *later.lines],
            events=[*self.events, *later.events],
            stepped=self.stepped or later.stepped,
            kept=later.kept or self.kept,
            forget=self.forget or later.forget,
        )
