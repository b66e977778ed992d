"""A running model of the path from loudspeaker to microphone.

It is a Kalman filter for each frequency, over a filter cut into block-long parts (after Enzner and Vary,
2006). It weighs what it has yet to learn against how loud the room is, so talk over the box does not
mislead it. It only subtracts: a suppressor would remove a caller along with the echo.
"""

import numpy as np

from facilitator.core.sound import BLOCK, Samples

PARTS = 15
TAIL = PARTS * BLOCK  # 300 ms of the room's ring
FADE = 0.55  # each part is expected to hold this much of the energy of the one before
CHANGE = 5e-4  # how much of what it knows the filter doubts again with each block

_BINS = BLOCK + 1
_SHAPE = (FADE ** np.arange(PARTS, dtype=np.float32))[:, None]


class Room:
    def __init__(self) -> None:
        self._sent = np.zeros((PARTS, _BINS), dtype=np.complex64)
        self._sent_power = np.zeros((PARTS, _BINS), dtype=np.float32)
        self._path = np.zeros((PARTS, _BINS), dtype=np.complex64)
        self._doubt = np.zeros((PARTS, _BINS), dtype=np.float32)
        self._noise = np.zeros(_BINS, dtype=np.float32)
        self._last_sent = np.zeros(BLOCK, dtype=np.float32)
        self._padding = np.zeros(BLOCK, dtype=np.float32)
        self._next_part = 1

    def doubt(self, gain: float) -> None:
        """Learn quickly, expecting an echo of `gain` times the played power that is not yet modelled."""
        np.maximum(self._doubt, np.float32(gain) * _SHAPE, out=self._doubt)

    def cancel(self, mic: Samples, sent: Samples) -> Samples:
        left = self.subtract(mic, sent)
        self._learn(left)
        return left

    def subtract(self, mic: Samples, sent: Samples) -> Samples:
        """Cancels, and learns nothing."""
        self._sent[1:] = self._sent[:-1]
        self._sent_power[1:] = self._sent_power[:-1]
        self._sent[0] = np.fft.rfft(np.concatenate([self._last_sent, sent]))
        self._sent_power[0] = np.abs(self._sent[0]) ** 2
        self._last_sent = sent

        echo = np.fft.irfft((self._sent * self._path).sum(axis=0))[BLOCK:]
        return np.asarray(mic - echo, dtype=np.float32)

    def _learn(self, left: Samples) -> None:
        error = np.fft.rfft(np.concatenate([self._padding, left]))
        self._noise += 0.5 * (np.abs(error) ** 2 - self._noise)
        unexplained = self._doubt * self._sent_power
        trust = 1 / (unexplained.sum(axis=0) + 2 * self._noise + 1e-6)
        self._path += self._doubt * self._sent.conj() * (error * trust)
        self._doubt *= 1 - CHANGE - unexplained * (0.5 * trust)
        self._doubt += CHANGE * np.abs(self._path) ** 2 + 1e-12

        # Learning by frequency lets a part outgrow its block. Trimming two parts a turn is enough.
        parts = [0, self._next_part]
        self._next_part = self._next_part % (PARTS - 1) + 1
        responses = np.fft.irfft(self._path[parts])
        responses[:, BLOCK:] = 0
        self._path[parts] = np.fft.rfft(responses)
