"""What the listener reports. `t` is seconds of sound consumed."""

from dataclasses import dataclass
from typing import Literal, Self

from facilitator.core.intents import Guess, Intent
from facilitator.language.readings import Understanding


@dataclass(frozen=True)
class Woke:
    t: float


@dataclass(frozen=True)
class Utterance:
    """No intent means not understood; with no text either, nothing was said to the box."""

    t: float
    text: str  # without the wake word
    intent: Intent | None
    unsure: bool = False  # worth a "did you say ...?"
    guess: Guess | None = None

    @classmethod
    def of(cls, t: float, understood: Understanding) -> Self:
        text = understood.reading.phrase or understood.reading.text
        return cls(t, text, understood.intent, not understood.sure, understood.guess)


@dataclass(frozen=True)
class RecordingFull:
    t: float


@dataclass(frozen=True)
class AnswerEnded:
    """A brief recording has been followed by silence."""

    t: float


@dataclass(frozen=True)
class PoorLevel:
    """The microphone is set so that calls will be missed."""

    t: float
    fault: Literal["quiet", "loud"]


Heard = Woke | Utterance | RecordingFull | AnswerEnded | PoorLevel
