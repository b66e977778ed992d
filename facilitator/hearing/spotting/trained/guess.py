"""A first stage for the phrases that detectors were trained on."""

import math
from collections import deque
from collections.abc import Sequence

import numpy as np

from facilitator.core.sound import RATE
from facilitator.hearing.spotting.hunch import Hunch
from facilitator.hearing.spotting.trained.detector import Detector
from facilitator.hearing.spotting.trained.embedding import FRAME, EarlyLayers
from facilitator.hearing.spotting.watchword import STOP, Watchword
from facilitator.hearing.tape import Tape

# In log odds, above a level that talk reaches now and then.
STIRRING = -3.0
FAINT = -1.0
SUSPICIOUS = 0.0
WORTH_A_HUSH = 1.0
LIKELY = 2.0

STRIDE = 2 * FRAME  # costs a third less than a frame at a time, which is kept for when a phrase stirs
SAME_SUSPICION = RATE // 3
REMEMBERED = 64  # suspicious steps
HISS = 10 ** (-85 / 20)  # detectors have never heard the perfect silence of a noise gate


class TrainedGuess:
    def __init__(self, detectors: Sequence[Detector], watchwords: Sequence[Watchword], tape: Tape) -> None:
        self._watchwords = {watchword.phrase: watchword for watchword in watchwords}
        self._detectors = [each for each in detectors if self._watchwords.keys() & each.phrases]
        self._tape = tape
        self._early = EarlyLayers()
        self._hiss = np.random.default_rng(0).normal(0, HISS, STRIDE).astype(np.float32)
        self._heard = 0
        self._step = STRIDE
        self._last_likeness = -math.inf
        self._hunches: dict[Watchword, deque[Hunch]] = {each: deque(maxlen=REMEMBERED) for each in watchwords}

    def trained_on(self, watchword: Watchword) -> bool:
        return any(watchword.phrase in detector.phrases for detector in self._detectors)

    def catch_up(self) -> list[Watchword]:
        suspects = []
        while self._detectors and self._heard + self._step <= self._tape.end:
            sound = self._tape.between(self._heard, self._heard + self._step)
            early = self._early.follow(sound + self._hiss[: len(sound)])
            self._heard, self._step = self._heard + len(sound), STRIDE
            for detector in self._detectors:
                for phrase, odds in zip(detector.phrases, detector.follow(early).max(axis=0), strict=True):
                    watchword = self._watchwords.get(phrase)
                    if watchword and self._note(watchword, float(odds)):
                        suspects.append(watchword)
        return suspects

    def holds(self, watchword: Watchword) -> bool:
        return self._lately(watchword) > WORTH_A_HUSH

    def hunch(self, watchword: Watchword, since: int) -> Hunch | None:
        hunches = [each for each in self._hunches[watchword] if each.began >= since]
        return Hunch(max(each.odds for each in hunches), hunches[0].began) if hunches else None

    def rules_out(self, since: int) -> bool:
        return self._last_likeness < since

    def _note(self, watchword: Watchword, odds: float) -> bool:
        """Whether it is news. A weak suspicion, perhaps dismissed already, must not hide a call after it."""
        if odds > STIRRING and watchword.phrase != STOP:
            self._step = FRAME
        if odds > FAINT and watchword.phrase != STOP:
            self._last_likeness = self._heard
        if odds <= SUSPICIOUS:
            return False
        lately = self._lately(watchword)
        self._hunches[watchword].append(Hunch(odds, self._heard))
        return lately < SUSPICIOUS or lately <= LIKELY < odds

    def _lately(self, watchword: Watchword) -> float:
        hunch = self.hunch(watchword, self._heard - SAME_SUSPICION)
        return hunch.odds if hunch else -math.inf
