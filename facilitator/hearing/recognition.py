"""What the rest of hearing asks of a speech recogniser."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from facilitator.core.sound import Samples
from facilitator.language.readings import Transcript

OTHER_SPEECH = "[unk]"  # among the sentences to expect, and among the words heard: anything else


@dataclass(frozen=True)
class TimedWord:
    word: str
    start: float  # seconds
    end: float


def texts(words: Sequence[TimedWord]) -> list[str]:
    return [timed.word for timed in words]


@dataclass(frozen=True)
class Hypothesis:
    """One way to take a stretch of sound, whoever was speaking."""

    words: tuple[TimedWord, ...]
    doubt: float  # how much less likely it is than the best, as a natural logarithm

    @property
    def text(self) -> str:
        return " ".join(texts(self.words))


class Recogniser(Protocol):
    """It belongs to one thread. Words are timed from the first sample that it was ever given."""

    def hear(self, samples: Samples) -> bool:
        """Whether an utterance seems to have ended. Unless it is then taken, it carries on."""

    def guess(self) -> str:
        """The likeliest words so far."""

    def take_utterance(self) -> str:
        """The words so far. The next utterance is heard as the same voice's."""

    def finish(self) -> str:
        """The words so far. What comes next is heard afresh."""

    def finish_ranked(self) -> list[Hypothesis]:
        """As `finish`, the best first, from a recogniser that was asked for hypotheses."""


class Transcriber(Protocol):
    """Writes down any speech. Safe to share between threads."""

    def write(self, samples: Samples, opening: str = "", likely: Collection[str] = ()) -> Transcript:
        """A few sentences at most. If the sound is known to begin with `opening`, the words after it.

        Where it is in doubt, it may lean to the `likely` words.
        """


class SpeechModel(Protocol):
    """Safe to share between threads."""

    @property
    def word_shares(self) -> Mapping[str, float]:
        """Each common word's share of English speech, commonest first."""

    def knows(self, word: str) -> bool: ...

    def check_phrase(self, phrase: str) -> None:
        """Raises UserError for a phrase that it cannot hear."""

    def recogniser(self, expected: Sequence[str] | None, hypotheses: int = 0) -> Recogniser:
        """For any speech if `expected` is None. Else a word is as likely after another as it is in those."""
