"""Says what the loudspeaker was playing at each moment of the microphone's clock.

Two devices never count quite alike: at 80 parts in a million they are nearly a second apart after
three hours. Each callback's time shows where its device's count stands. Callbacks are often late
and never early, so the earliest in each second is believed.

Those times are too rough to measure a drift by: that is left to the echo canceller, which hears it.
Here the two streams are only kept within its reach, by a rare jump while nothing is being played.
"""

import math
from collections import deque
from statistics import median

import numpy as np

from facilitator.core.sound import RATE, Samples

_KEPT = 4 * RATE
_SLACK = 0.02 * RATE
_BREAK = 0.035 * RATE  # well under the devices' own latency, so the echo still comes later
_RINGING = RATE // 2


class Alignment:
    """Times are seconds on any one steady clock. Counts are samples since a stream began."""

    def __init__(self) -> None:
        self._ring = np.zeros(_KEPT, dtype=np.float32)
        self._played = 0
        self._taken = 0
        self._offset: int | None = None  # place in the played stream, less place in the heard one
        self._settled = False
        self._quiet_from = 0  # in the played stream

        self._heard_began = math.inf  # when each stream seems to have begun, by this second's callbacks
        self._played_began = math.inf
        self._next_check = RATE
        self._errors: deque[float] = deque(maxlen=3)

    def played(self, samples: Samples, start: int, at: float) -> None:
        """At time `at`, the loudspeaker was handed these, having had `start` before them."""
        self._played = start + len(samples)
        self._ring.put(np.arange(start, self._played) % _KEPT, samples)
        self._played_began = min(self._played_began, at - start / RATE)
        if samples.any():
            self._quiet_from = self._played + _RINGING

    def heard(self, count: float, at: float) -> None:
        """By time `at`, the microphone had delivered `count`."""
        self._heard_began = min(self._heard_began, at - count / RATE)

    def skip(self, count: int) -> None:
        """The next `count` heard samples are passed over."""
        self._taken += count

    def has(self, count: int) -> bool:
        """Whether the loudspeaker has got far enough for `take(count)`."""
        if self._offset is None:
            if math.inf in (self._heard_began, self._played_began):
                return False
            self._offset = round((self._heard_began - self._played_began) * RATE)
        return self._taken + self._offset + count <= self._played

    def take(self, count: int) -> Samples:
        """What was played during the next `count` heard samples; silence where nothing was."""
        self.has(count)
        samples = np.zeros(count, dtype=np.float32)
        if self._offset is not None:
            span = self._taken + self._offset + np.arange(count)
            known = (span >= max(self._played - _KEPT, 0)) & (span < self._played)
            samples = self._ring[span % _KEPT] * known
        self.skip(count)
        if self._taken >= self._next_check:
            self._check()
        return samples

    def _check(self) -> None:
        measured = (self._heard_began - self._played_began) * RATE
        self._heard_began = self._played_began = math.inf
        self._next_check = self._taken + RATE
        if self._offset is None or not math.isfinite(measured):
            return
        if not self._settled:  # the first guess was made while the devices were filling their buffers
            self._settled = True
            self._offset = round(measured)
        self._errors.append(measured - self._offset)
        error = median(self._errors)
        quiet = self._taken + self._offset >= self._quiet_from
        if len(self._errors) == self._errors.maxlen and abs(error) > (_SLACK if quiet else _BREAK):
            self._offset += round(error)
            self._errors.clear()
