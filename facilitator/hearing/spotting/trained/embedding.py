"""Google's `speech_embedding`, run by numpy: what was said in each 80 ms, more than who said it."""

import functools
from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from facilitator.core.sound import Samples
from facilitator.hearing.spotting.trained.convolution import Convolution

WEIGHTS_FILE = Path(__file__).with_name("embedding.npz")
FRAME = 1280  # samples
LAYERS = 20

_HOP, _WINDOW = 160, 512
_POOLS = {2: (2, 2), 6: (1, 2), 10: (2, 2), 14: (1, 2), 18: (2, 2)}  # after these layers: time, band
_TAP = 14  # the last layer alone is slow to show what has just been said
_FULL_SCALE = 32768
_FAINTEST = 1.0


@functools.cache
def _weights() -> dict[str, Samples]:
    with np.load(WEIGHTS_FILE) as stored:
        return {name: numbers.astype(np.float32) for name, numbers in stored.items()}


class Embedding:
    def __init__(self) -> None:
        weights = _weights()
        self._taper, self._bands = weights["taper"] * _FULL_SCALE, weights["bands"]
        self._layers = [Convolution(weights[f"kernel{n}"], weights[f"bias{n}"]) for n in range(LAYERS)]
        self._past = np.zeros(_WINDOW - _HOP, np.float32)

    def follow(self, samples: Samples) -> Samples:
        """A row for each of a whole number of frames. The last 96 columns are the published model's."""
        rows, taps = self._spectrum(samples)[:, :, None], []
        for number, layer in enumerate(self._layers[:-1]):
            rows = layer.follow(rows)
            if number in _POOLS:
                rows = _pooled(rows, *_POOLS[number])
            rows = np.maximum(rows, np.maximum(0.2 * rows, -0.4))
            if number == _TAP:
                taps.append(rows[1::2])
        taps.append(self._layers[-1].follow(rows))
        return np.hstack([tap.reshape(len(rows), -1) for tap in taps])

    def _spectrum(self, samples: Samples) -> Samples:
        sound = np.concatenate([self._past, samples])
        self._past = sound[len(samples) :]
        waves = np.fft.rfft(sliding_window_view(sound, _WINDOW)[::_HOP] * self._taper)
        power = (waves.real**2 + waves.imag**2).astype(np.float32)
        return np.asarray(np.log10(power @ self._bands + _FAINTEST) + 2, np.float32)


def _pooled(rows: Samples, times: int, bands: int) -> Samples:
    rows = np.maximum(rows[::times], rows[times - 1 :: times])
    return np.maximum(rows[:, ::bands], rows[:, bands - 1 :: bands])
