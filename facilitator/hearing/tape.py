"""The last few seconds of a stream of sound."""

import numpy as np

from facilitator.core.sound import RATE, Samples


class Tape:
    """Positions count samples from the start of the stream. What is not held reads as silence."""

    def __init__(self, seconds: float) -> None:
        self._kept = round(seconds * RATE)
        self._samples = np.zeros(2 * self._kept, dtype=np.float32)
        self._origin = 0
        self.end = 0

    def append(self, block: Samples) -> None:
        used = self.end - self._origin
        if used + len(block) > len(self._samples):
            self._samples[: self._kept] = self._samples[used - self._kept : used]
            self._origin = self.end - self._kept
            used = self._kept
        self._samples[used : used + len(block)] = block
        self.end += len(block)

    def overwrite(self, start: int, block: Samples) -> None:
        """Over sound that is still held."""
        self._samples[start - self._origin :][: len(block)] = block

    def between(self, start: int, end: int) -> Samples:
        piece = np.zeros(end - start, dtype=np.float32)
        first = max(start, self.end - self._kept, 0)
        last = min(end, self.end)
        if first < last:
            piece[first - start : last - start] = self._samples[first - self._origin : last - self._origin]
        return piece


def power(samples: Samples) -> float:
    """Never quite zero, so that it can be divided by."""
    return float(samples @ samples) / max(1, len(samples)) + 1e-12


def powers(samples: Samples, frame: int) -> Samples:
    """Of each of a whole number of frames."""
    return np.asarray((samples.reshape(-1, frame) ** 2).mean(axis=1))
