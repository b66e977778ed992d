"""Google's `speech_embedding`, run by numpy: what was said in each 80 ms, more than who said it."""

import functools
from collections.abc import Mapping
from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from facilitator.core.sound import Samples
from facilitator.hearing.spotting.trained.convolution import Convolution

WEIGHTS_FILE = Path(__file__).with_name("embedding.npz")
FRAME = 1280  # samples
EARLY, LATE = range(11), range(11, 20)  # a detector has its own, retrained copy of the late layers
POOLS = {2: (2, 2), 6: (1, 2), 10: (2, 2), 14: (1, 2), 18: (2, 2)}  # after these layers: time, band
TAP = 14  # the last layer alone is slow to show what has just been said
LEAK, FLOOR = 0.2, -0.4

_HOP, _WINDOW = 160, 512
_FULL_SCALE = 32768
_FAINTEST = 1.0


@functools.cache
def published() -> dict[str, Samples]:
    with np.load(WEIGHTS_FILE) as stored:
        return {name: numbers.astype(np.float32) for name, numbers in stored.items()}


class EarlyLayers:
    def __init__(self) -> None:
        weights = published()
        self._taper, self._bands = weights["taper"] * _FULL_SCALE, weights["bands"]
        self._layers = _layers(weights, EARLY)
        self._past = np.zeros(_WINDOW - _HOP, np.float32)

    def follow(self, samples: Samples) -> Samples:
        """Two rows for each of a whole number of frames."""
        rows = self._spectrum(samples)[:, :, None]
        for number, layer in self._layers.items():
            rows = _activated(layer.follow(rows), number)
        return rows

    def _spectrum(self, samples: Samples) -> Samples:
        sound = np.concatenate([self._past, samples])
        self._past = sound[len(samples) :]
        waves = np.fft.rfft(sliding_window_view(sound, _WINDOW)[::_HOP] * self._taper)
        power = (waves.real**2 + waves.imag**2).astype(np.float32)
        return np.asarray(np.log10(power @ self._bands + _FAINTEST) + 2, np.float32)


class LateLayers:
    def __init__(self, retrained: Mapping[str, Samples]) -> None:
        self._layers = _layers({**published(), **retrained}, LATE)
        self._last = self._layers.pop(LATE[-1])

    def follow(self, rows: Samples) -> Samples:
        """A row for each frame. The last 96 columns are the last layer's."""
        taps = []
        for number, layer in self._layers.items():
            rows = _activated(layer.follow(rows), number)
            if number == TAP:
                taps.append(rows[1::2])
        taps.append(self._last.follow(rows))
        return np.hstack([tap.reshape(len(rows), -1) for tap in taps])


def _layers(weights: Mapping[str, Samples], numbers: range) -> dict[int, Convolution]:
    return {n: Convolution(weights[f"kernel{n}"], weights[f"bias{n}"]) for n in numbers}


def _activated(rows: Samples, layer: int) -> Samples:
    if layer in POOLS:
        rows = _pooled(rows, *POOLS[layer])
    leaked = rows * np.float32(LEAK)
    np.maximum(leaked, FLOOR, out=leaked)
    np.maximum(rows, leaked, out=leaked)
    return leaked


def _pooled(rows: Samples, times: int, bands: int) -> Samples:
    rows = np.maximum(rows[::times], rows[times - 1 :: times])
    return np.maximum(rows[:, ::bands], rows[:, bands - 1 :: bands])
