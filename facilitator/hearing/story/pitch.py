"""Words have vowels, and vowels have a pitch. Coughs and knocks can pass for a voice, but have none."""

import numpy as np

from facilitator.core.sound import RATE, Samples

_LONGEST_PERIOD = RATE // 65
_SHORTEST_PERIOD = RATE // 450
_ALIKE = 0.6


def has_pitch(frame: Samples) -> bool:
    """Whether the sound repeats itself, at the rate of a human voice."""
    sound = frame - frame.mean()
    lags = np.arange(_SHORTEST_PERIOD, _LONGEST_PERIOD)
    products = np.correlate(sound, sound, "full")[len(sound) - 1 :]
    energy = np.cumsum(sound**2)
    alike = products[lags] / np.sqrt(energy[-1 - lags] * (energy[-1] - energy[lags - 1]) + 1e-18)
    # A rumble is like itself at every short lag, and never unlike.
    best = int(alike.argmax())
    return bool(alike[best] > _ALIKE and products[: lags[best]].min() < 0)
