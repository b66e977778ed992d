"""How far a stretch of sound stands out from what surrounds it, from 0 to 1."""

import math

import numpy as np

from facilitator.core.sound import RATE
from facilitator.hearing.tape import Tape, power

FULL_DECIBELS = 8
TENTH = RATE // 10


def prominence(sound: Tape, start: int, end: int) -> float:
    return min(rise(sound, start, end), _fall(sound, start, end))


def rise(sound: Tape, start: int, end: int) -> float:
    """Against the two seconds before."""
    tenths = sound.between(start - 22 * TENTH, start - 2 * TENTH).reshape(-1, TENTH)
    usual = float(np.percentile((tenths**2).mean(axis=1), 60)) + 1e-12
    return _scaled(power(sound.between(start, end)) / usual)


def _fall(sound: Tape, start: int, end: int) -> float:
    """Against the moment after, if enough of that has been heard."""
    after_start, after_end = end + TENTH // 2, min(sound.end, end + 4 * TENTH)
    if after_end - after_start < TENTH:
        return 0.0
    return _scaled(power(sound.between(start, end)) / power(sound.between(after_start, after_end)))


def _scaled(ratio: float) -> float:
    return min(1.0, max(0.0, 10 * math.log10(ratio) / FULL_DECIBELS))
