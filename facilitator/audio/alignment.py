"""Says what the loudspeaker was playing at each moment of the microphone's clock.

Two devices never count quite alike: at 80 parts in a million they are nearly a second apart after
three hours. Each callback's time shows where its device's count stands. Callbacks are often late
and never early, so the earliest in each second is believed.

An echo canceller must learn again after any change, so changes are few. While the counts keep
step, samples pass untouched. Once they part, the played sound is stretched by a fixed ratio,
which is seldom revised. Only a real break in either stream makes it jump.
"""

import math
from collections import deque
from statistics import median

import numpy as np
from numpy.typing import NDArray

from facilitator.core.sound import RATE, Samples

_KEPT = 4 * RATE
_TAPS = np.arange(-15, 17)

_SLACK = 0.005 * RATE
_BREAK = 0.03 * RATE  # well under the devices' own latency, so the echo still comes later
_BEAT = 8  # seconds: a sound server's period beats against ours, making every callback late for a while
_LEAST_HISTORY = 20
_MOST_HISTORY = 600
_SAME_CLOCK = 3e-6


class Alignment:
    """Times are seconds on any one steady clock. Counts are samples since a stream began."""

    def __init__(self) -> None:
        self._ring = np.zeros(_KEPT, dtype=np.float32)
        self._played = 0
        self._taken = 0
        self._offset: float | None = None  # place in the played stream, less place in the heard one
        self._drift = 0.0
        self._settled = False

        self._heard_began = math.inf  # when each stream seems to have begun, by this second's callbacks
        self._played_began = math.inf
        self._next_check = RATE
        self._recent: deque[tuple[float, float]] = deque(maxlen=_BEAT)
        self._history: deque[tuple[int, float]] = deque(maxlen=_MOST_HISTORY)
        self._errors: deque[float] = deque(maxlen=3)
        self._accepted_error: float | None = None

    def played(self, samples: Samples, start: int, at: float) -> None:
        """At time `at`, the loudspeaker was handed these, having had `start` before them."""
        self._played = start + len(samples)
        self._ring.put(np.arange(start, self._played) % _KEPT, samples)
        self._played_began = min(self._played_began, at - start / RATE)

    def heard(self, count: float, at: float) -> None:
        """By time `at`, the microphone had delivered `count`."""
        self._heard_began = min(self._heard_began, at - count / RATE)

    def skip(self, count: int) -> None:
        """The next `count` heard samples are passed over."""
        self._taken += count
        if self._offset is not None:
            self._offset += count * self._drift

    def has(self, count: int) -> bool:
        """Whether the loudspeaker has got far enough for `take(count)`."""
        if self._offset is None:
            if math.inf in (self._heard_began, self._played_began):
                return False
            self._offset = round((self._heard_began - self._played_began) * RATE)
        return self._taken + self._offset + count + len(_TAPS) <= self._played

    def take(self, count: int) -> Samples:
        """What was played during the next `count` heard samples; silence where nothing was."""
        self.has(count)
        samples = np.zeros(count, dtype=np.float32)
        if self._offset is not None:
            samples = self._between(self._taken + self._offset + np.arange(count) * (1 + self._drift))
        self.skip(count)
        if self._taken >= self._next_check:
            self._check()
        return samples

    def _between(self, places: NDArray[np.float64]) -> Samples:
        whole = np.floor(places).astype(np.int64)
        first = int(whole[0] + _TAPS[0])
        span = np.arange(first, whole[-1] + _TAPS[-1] + 1)
        known = (span >= max(self._played - _KEPT, 0)) & (span < self._played)
        stretch: Samples = self._ring[span % _KEPT] * known
        if not stretch.any() or np.array_equal(whole, places):
            return stretch[whole - first]
        distances = _TAPS - (places - whole)[:, None]
        weights = np.sinc(distances) * np.cos(np.pi * distances / len(_TAPS)) ** 2
        samples: Samples = (stretch[(whole - first)[:, None] + _TAPS] * weights).sum(axis=1, dtype=np.float32)
        return samples

    def _check(self) -> None:
        heard, played = self._heard_began * RATE, self._played_began * RATE
        self._heard_began = self._played_began = math.inf
        self._next_check = self._taken + RATE
        if self._offset is None or math.inf in (heard, played):
            return
        if not self._settled:  # the first guess was made while the devices were filling their buffers
            self._settled = True
            self._offset = round(heard - played)
        self._errors.append(heard - played - self._offset)
        self._recent.append((heard, played))
        if len(self._errors) == 3 and abs(error := median(self._errors)) > _BREAK:
            self._offset += round(error)
            self._accepted_error = None
            self._errors.clear()
            self._recent.clear()
            self._history.clear()
        elif len(self._recent) == _BEAT:
            earliest_heard, earliest_played = map(min, zip(*self._recent, strict=True))
            self._steer(earliest_heard - earliest_played, self._offset)

    def _steer(self, measured: float, offset: float) -> None:
        self._history.append((self._taken, measured))
        error = measured - offset
        if self._accepted_error is None:
            self._accepted_error = error
        if abs(error - self._accepted_error) < _SLACK or len(self._history) < _LEAST_HISTORY:
            return
        self._accepted_error = error
        # A median over long spans, so that a small break just now is outvoted.
        history = list(self._history)
        spans = zip(history, history[len(history) // 2 :], strict=False)
        drift = median((later - earlier) / (end - start) for (start, earlier), (end, later) in spans)
        self._drift = drift if abs(drift) > _SAME_CLOCK else 0.0
