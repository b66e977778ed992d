"""What a call has come to."""

from dataclasses import dataclass
from enum import Enum, auto

from facilitator.hearing.recognition import TimedWord
from facilitator.language.readings import Reading, Understanding


class Progress(Enum):
    NOTHING_YET = auto()
    HALF_SAID = auto()
    COMMAND = auto()
    TALK = auto()


@dataclass(frozen=True)
class Outcome:
    progress: Progress
    understood: Understanding | None
    words: tuple[TimedWord, ...]  # the command, or else whatever followed the wake word
    wake: TimedWord | None  # if the wake word was heard here too
    silent_at: float | None  # a moment after it when nobody was speaking
    readings: tuple[Reading, ...] = ()  # the grammar's
