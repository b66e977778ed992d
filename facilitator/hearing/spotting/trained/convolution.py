"""A layer of a network that streams: it remembers its last inputs, so nothing is computed twice."""

import numpy as np

from facilitator.core.sound import Samples


class Convolution:
    """Sound is laid out as time, band, channel. The kernel has one more axis, for the channels out."""

    def __init__(self, kernel: Samples, bias: Samples) -> None:
        self._times, self._bands, _, channels_out = kernel.shape
        self._kernel = kernel.reshape(-1, channels_out)
        self._bias = bias
        self._past: Samples | None = None

    def follow(self, rows: Samples) -> Samples:
        """One row out for each row in."""
        times, bands, channels = rows.shape
        if self._past is None:
            self._past = np.zeros((self._times - 1, bands, channels), np.float32)
        edge = self._bands // 2
        framed = np.zeros((len(self._past) + times, bands + 2 * edge, channels), np.float32)
        inner = framed[:, edge : edge + bands]
        inner[: len(self._past)], inner[len(self._past) :] = self._past, rows
        self._past = inner[times:]
        in_time, in_band, in_channel = framed.strides
        windows: Samples = np.ndarray(
            (times, bands, self._times, self._bands * channels),
            np.float32,
            framed,
            strides=(in_time, in_band, in_time, in_channel),
        )
        out: Samples = np.ascontiguousarray(windows).reshape(times * bands, -1) @ self._kernel
        out += self._bias
        return out.reshape(times, bands, -1)
