"""Several channels as one, also where one is dead or is wired the other way round."""

import numpy as np

from facilitator.core.sound import Samples

MEMORY_S = 10.0
DEAD = 1e-3  # of the loudest channel's power
OPPOSED = -0.5  # correlation


class Downmix:
    """The mean of the live channels, each turned to agree with the first."""

    def __init__(self, rate: int) -> None:
        self._memory = MEMORY_S * rate
        self._covariance = np.zeros((1, 1))
        self._signs = np.ones(1)

    def mono(self, frames: Samples) -> Samples:
        if (frames[:, 1:] == frames[:, :1]).all():  # as most microphones' are
            return frames[:, 0]
        varying = frames - frames.mean(axis=0, dtype=np.float64)
        self._covariance = self._covariance * np.exp(-len(frames) / self._memory) + varying.T @ varying
        powers = self._covariance.diagonal()
        live = powers >= DEAD * powers.max()
        first = int(live.argmax())
        agreement = self._covariance[first] / (np.sqrt(powers * powers[first]) + 1e-30)
        # Between the two limits a channel stays as it was: each turn would upset the echo canceller.
        self._signs = np.where(agreement < OPPOSED, -1.0, np.where(agreement > 0, 1.0, self._signs))
        return np.asarray(frames @ self._signs / live.sum(), dtype=np.float32).clip(-1, 1)
