"""The caller's voice, with what is softer turned down. A recogniser spells out any talk, however faint."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from facilitator.core.sound import RATE, Samples

BENEATH_DB = 4.0  # sound that stays this far under the caller's level begins to be turned down
LEAST_GAIN = 0.1

_FRAME = RATE // 100
_SYLLABLE, _HOLD, _RAMP = 5, 11, 4  # frames; the hold keeps the soft consonants round a vowel


def foreground(sound: Samples, caller_db: float) -> Samples:
    if len(sound) == 0:
        return sound
    power = (np.pad(sound, (0, -len(sound) % _FRAME)).reshape(-1, _FRAME) ** 2).mean(axis=1)
    held = _around(_around(power, _SYLLABLE).mean(axis=1), _HOLD).max(axis=1)
    gains = np.clip((held / 10 ** ((caller_db - BENEATH_DB) / 10)) ** 2, LEAST_GAIN, 1)
    turned: Samples = sound * np.repeat(_around(gains, _RAMP).mean(axis=1), _FRAME)[: len(sound)]
    return turned


def _around(values: NDArray[np.float32], width: int) -> NDArray[np.float32]:
    return sliding_window_view(np.pad(values, (width // 2, (width - 1) // 2), "edge"), width)
