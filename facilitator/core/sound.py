"""The one form that sound has inside the box: mono float32 between -1 and 1, at 16 kHz."""

import numpy as np
from numpy.typing import NDArray

RATE = 16_000
BLOCK = 320  # 20 ms: the grain of the audio clock

Samples = NDArray[np.float32]


def silence(seconds: float) -> Samples:
    return np.zeros(round(seconds * RATE), dtype=np.float32)


def to_pcm(samples: Samples) -> bytes:
    """Little-endian 16-bit, as the recogniser and the saves take it."""
    return (np.clip(samples, -1, 1) * 32767).round().astype("<i2").tobytes()


def from_pcm(pcm: bytes) -> Samples:
    return np.frombuffer(pcm, dtype="<i2").astype(np.float32) / np.float32(32767)
