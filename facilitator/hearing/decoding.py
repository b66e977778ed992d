"""One stretch of sound, decoded against a grammar, with common words as somewhere to put other talk."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from facilitator.core.sound import to_pcm
from facilitator.hearing.activity import Activity
from facilitator.hearing.vosk.model import Model, word_shares
from facilitator.language.courtesy import HESITATIONS

STEP_S = 0.12  # between looks at the recogniser's guess
ALTERNATIVES = 100
FILLER_WORDS = 2000
FILLER_WEIGHT = 4000


@dataclass(frozen=True)
class Said:
    word: str
    start: float
    end: float


@dataclass(frozen=True)
class Reading:
    """One thing that may have been said."""

    words: tuple[Said, ...]
    doubt: float  # how much less likely it is than the best reading, as a natural logarithm


def texts(words: Sequence[Said]) -> list[str]:
    return [said.word for said in words]


class Decoding:
    """Each has its own recogniser: one that is kept grows, and what it heard before colours what it hears."""

    def __init__(self, model: Model, sentences: Sequence[str], activity: Activity, start: float) -> None:
        self._recogniser = model.recogniser([*sentences, *_filler()])
        self._recogniser.SetWords(True)
        self._recogniser.SetMaxAlternatives(ALTERNATIVES)
        self._activity = activity
        self._start = self._fed = start
        self._origin = start  # Vosk's clock runs on through every pass
        self._partial: list[str] = []

    def guess(self) -> list[str]:
        """The likeliest words so far. They lag the sound by about a third of a second."""
        while self._activity.now - self._fed >= STEP_S:
            self._feed(self._fed + STEP_S)
            self._partial = json.loads(self._recogniser.PartialResult()).get("partial", "").split()
        return self._partial

    def readings(self, end: float) -> list[Reading]:
        """What was said, the best first. To ask again later is to decode it all again."""
        if end < self._fed:
            self._finish()
        self._feed(max(end, self._fed))
        return self._finish()

    def _finish(self) -> list[Reading]:
        alternatives = json.loads(self._recogniser.FinalResult()).get("alternatives", [])
        readings = [
            Reading(self._timed(each.get("result", [])), alternatives[0]["confidence"] - each["confidence"])
            for each in alternatives
        ]
        self._origin -= self._fed - self._start
        self._fed = self._start
        return readings or [Reading((), 0.0)]

    def _feed(self, until: float) -> None:
        # Vosk's own idea of where speech ends is ignored: unasked for a result, it carries on.
        self._recogniser.AcceptWaveform(to_pcm(self._activity.sound(self._fed, until)))
        self._fed = until

    def _timed(self, words: Sequence[dict[str, str]]) -> tuple[Said, ...]:
        return tuple(
            Said(each["word"], self._origin + float(each["start"]), self._origin + float(each["end"]))
            for each in words
            if each["word"] not in HESITATIONS
        )


@cache
def _filler() -> list[str]:
    # A lone "us" is far more often a clipped "yes".
    shares = [each for each in word_shares().items() if each[0] != "us"][:FILLER_WORDS]
    words = [word for word, share in shares for _ in range(max(1, round(share * FILLER_WEIGHT)))]
    # No "[unk]": it is so cheap that it swallows whole commands said over other talk.
    return words + sorted(HESITATIONS) * 4
