"""Loudness: trimming, evening out, and turning up without clipping."""

import numpy as np

from facilitator.core.sound import RATE, Samples

FRAME = RATE // 100
_SPEECH_LEVEL = 0.12
_KNEE = 0.7
_MARGIN = 2  # frames kept on either side, for the soft edges of f and s


def frame_levels(samples: Samples) -> Samples:
    frames = samples[: len(samples) // FRAME * FRAME].reshape(-1, FRAME)
    levels: Samples = np.sqrt(np.mean(frames**2, axis=1))
    return levels


def evened(speech: Samples) -> Samples:
    """Without silence at either end, and as loud as every other line. Empty if it is all silence."""
    levels = frame_levels(speech)
    if not len(levels) or levels.max() < 1e-3:
        return speech[:0]
    sounding = np.flatnonzero(levels > levels.max() / 100)
    start = max(sounding[0] - _MARGIN, 0) * FRAME
    end = (sounding[-1] + 1 + _MARGIN) * FRAME
    voiced = levels[levels > levels.max() / 10]
    return amplified(speech[start:end], _SPEECH_LEVEL / float(np.sqrt(np.mean(voiced**2))))


def amplified(samples: Samples, gain: float) -> Samples:
    """Peaks are bent under full scale rather than cut off at it."""
    louder = samples * np.float32(gain)
    size = np.abs(louder)
    if not len(size) or size.max() <= _KNEE:
        return louder
    room = 1 - _KNEE
    excess = np.maximum(size - _KNEE, 0)
    bent = np.minimum(size, _KNEE) + room * excess / (room + excess)
    signed: Samples = np.copysign(bent, louder)
    return signed
