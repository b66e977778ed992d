"""Loudness: trimming, evening out, and turning up without clipping."""

import numpy as np

from facilitator.core.sound import RATE, Samples

FRAME = RATE // 100
_SPEECH_LEVEL = 0.12
_KNEE = 0.7
_MARGIN = 2  # frames kept on either side, for the soft edges of f and s
_MOST_GAIN = 10.0  # for a stretch that may hold nothing but the room
_GLIDE = RATE // 4
_BREATH = 20  # frames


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
    return amplified(speech[start:end], _gain(levels))


class Evener:
    """Evens a long recording a stretch at a time. The gain glides, so that no join is heard."""

    def __init__(self) -> None:
        self._gain: float | None = None

    def __call__(self, stretch: Samples) -> Samples:
        levels = frame_levels(stretch)
        gain = min(_gain(levels), _MOST_GAIN) if levels.any() else self._gain or 1.0
        glide = min(_GLIDE, len(stretch))
        gains = np.interp(np.arange(len(stretch)), [0, glide], [self._gain or gain, gain])
        self._gain = gain
        return amplified(stretch * gains.astype(np.float32), 1.0)


def broken_off(speech: Samples, earliest_s: float) -> Samples:
    """Up to its quietest moment after `earliest_s`, faded out."""
    start = round(earliest_s * RATE)
    levels = frame_levels(speech[start:])
    if len(levels) < _BREATH:
        return speech
    quietest = int(np.convolve(levels, np.ones(_BREATH), "valid").argmin())
    kept = speech[: start + (quietest + _BREATH) * FRAME].copy()
    kept[-_BREATH * FRAME :] *= np.linspace(1, 0, _BREATH * FRAME, dtype=np.float32)
    return kept


def _gain(levels: Samples) -> float:
    voiced = levels[levels > levels.max() / 10]
    return _SPEECH_LEVEL / float(np.sqrt(np.mean(voiced**2)))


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
