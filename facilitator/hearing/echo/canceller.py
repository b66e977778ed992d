"""Takes the box's own sound out of what the microphone hears."""

import functools
import math
from collections import deque
from copy import deepcopy

import numpy as np

from facilitator.core.sound import BLOCK, RATE, Samples
from facilitator.hearing.echo.delay import LONGEST_DELAY, WINDOW, DelayTracker, echo_remains
from facilitator.hearing.echo.room import TAIL, Room
from facilitator.hearing.tape import Tape, power

HEAD = 96  # the filter also covers this much before the loudest arrival
SINC_REACH = 16
KEPT_SECONDS = 8
SILENT = 1e-4
LOUDEST_ECHO = 100.0
MEASURE_EVERY = RATE // 2
MEASURE_AT_FIRST_EVERY = 6 * BLOCK
REHEARSED = RATE


@functools.cache
def _late_by(hundredths: int) -> Samples:
    """A filter that delays sound by a fraction of a sample."""
    taps = np.arange(-SINC_REACH, SINC_REACH + 1) - hundredths / 100
    window = np.cos(np.pi / 2 * taps / (SINC_REACH + 1)) ** 2
    return np.asarray(np.sinc(taps) * window, dtype=np.float32)


def _gain(heard: Samples, sent: Samples) -> float:
    return min(LOUDEST_ECHO, power(heard) / power(sent))


class EchoCanceller:
    """While the loudspeaker is silent, or no echo has been found, the microphone passes untouched."""

    def __init__(self) -> None:
        self.mic = Tape(KEPT_SECONDS)
        self.played = Tape(KEPT_SECONDS)
        self.left = Tape(KEPT_SECONDS)  # of the microphone, once the echo is taken out
        self._delay = DelayTracker()
        self._room = Room()
        self._rooms_before: deque[Room] = deque(maxlen=2)  # as it stood when the delay was last seen
        self._silent_since = -math.inf
        self._playing_since = 0
        self._measured = 0
        self._head = 0.0

    @property
    def delay(self) -> int | None:
        """Samples from loudspeaker to microphone, once known."""
        return max(0, round(self._delay.at(self.mic.end))) if self._delay.found else None

    def played_since(self, position: int) -> bool:
        """Whether the loudspeaker's sound may have reached the microphone after `position`."""
        return position < self._silent_since + LONGEST_DELAY + TAIL

    def cancel(self, mic: Samples, played: Samples) -> Samples:
        left = self._cancel(mic, played)
        self.left.append(left)
        return left

    def _cancel(self, mic: Samples, played: Samples) -> Samples:
        start = self.mic.end
        self.mic.append(mic)
        self.played.append(played)
        if np.abs(played).max() > SILENT:
            if not self.played_since(start):
                self._playing_since = start
            self._silent_since = self.played.end
        if not self.played_since(start):
            return mic
        just_begun = start - self._playing_since < RATE + (self.delay or 0)
        if start - self._measured >= (MEASURE_AT_FIRST_EVERY if just_begun else MEASURE_EVERY):
            self._measured = start
            self._realign(start)
        if not self._delay.found:
            return mic
        left = self._room.cancel(mic, self._aligned(start))
        # A filter gone wrong adds an echo of its own.
        return left if power(left) <= 4 * power(mic) else mic

    def _realign(self, start: int) -> None:
        known, jumps = self._delay.found, self._delay.jumps
        seen = self._delay.measure(self.mic, self.played)
        if self.delay is None:
            return
        if not known:
            self._head = min(HEAD, self.delay)
            self._room.doubt(_gain(*self._latest(self.mic, self.delay)))
            # Learn from the echo that went by while the delay was being found.
            for past in range(max(self._playing_since, start - REHEARSED), start, BLOCK):
                self._room.cancel(self.mic.between(past, past + BLOCK), self._aligned(past))
        elif self._delay.jumps > jumps:
            self._take_back_jump(start)
        elif echo_remains(*(windows := self._latest(self.left, self.delay))):
            self._room.doubt(_gain(*windows))
        if seen:
            self._rooms_before.append(deepcopy(self._room))

    def _take_back_jump(self, start: int) -> None:
        """A dropout moves the delay and not the room, so what was learnt since then is wrong.

        The echo that got through meanwhile is taken out of the tape, for a second look at a call under it.
        """
        self._room = self._rooms_before[0]
        self._rooms_before.clear()
        first = max(start - REHEARSED, 0)
        for past in range(first - TAIL, start, BLOCK):
            left = self._room.subtract(self.mic.between(past, past + BLOCK), self._aligned(past))
            if past >= first and power(left) < power(self.left.between(past, past + BLOCK)):
                self.left.overwrite(past, left)

    def _latest(self, heard: Tape, delay: int) -> tuple[Samples, Samples]:
        """The last window of `heard`, and the played sound whose echo would fall in it."""
        start = heard.end - WINDOW
        return heard.between(start, heard.end), self.played.between(start - delay, heard.end - delay)

    def _aligned(self, start: int) -> Samples:
        """What was played, moved onto the microphone's clock."""
        shift = max(0.0, self._delay.at(start) - self._head)
        whole = round(shift)
        if whole < SINC_REACH:  # reading between samples would need sound that is not yet played
            return self.played.between(start - whole, start - whole + BLOCK)
        around = self.played.between(start - whole - SINC_REACH, start - whole + BLOCK + SINC_REACH)
        return np.convolve(around, _late_by(round(100 * (shift - whole))), mode="valid").astype(np.float32)
