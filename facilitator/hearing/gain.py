"""Brings up sound that is too soft for the recogniser. Sound at an ordinary level is left as it is."""

from collections import deque

import numpy as np

from facilitator.core.sound import RATE, Samples
from facilitator.hearing.tape import Tape

ENOUGH = 10 ** (-24 / 20)  # a peak at which nothing is lost
MOST_GAIN = 10 ** (30 / 20)
MEMORY = 6 * RATE  # longer than the gaps in talk, so that those are not filled with noise


def peak(samples: Samples) -> float:
    return float(np.abs(samples).max(initial=0))


def gain_for(loudest: float) -> float:
    return max(ENOUGH / max(loudest, ENOUGH / MOST_GAIN), 1.0)


class RunningGain:
    """Copies one tape to another, at the gain that suits the last few seconds."""

    def __init__(self, source: Tape, seconds: float) -> None:
        self.tape = Tape(seconds)
        self._source = source
        self._peaks: deque[tuple[int, float]] = deque()

    def catch_up(self) -> None:
        end = self._source.end
        samples = self._source.between(self.tape.end, end)
        self._peaks.append((end, peak(samples)))
        while self._peaks[0][0] < end - MEMORY:
            self._peaks.popleft()
        self.tape.append(samples * gain_for(max(loudest for _, loudest in self._peaks)))
