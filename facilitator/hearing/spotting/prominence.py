"""How far a stretch of sound stands out from what surrounds it, from 0 to 1."""

import math

import numpy as np

from facilitator.core.sound import RATE
from facilitator.hearing.tape import Tape, power, powers

FULL_DECIBELS = 8
CHANCE_DECIBELS = 1.5  # running talk rises and falls by this much
RINGING = 2.0  # the room keeps the sound from falling as far as it rose
TENTH = RATE // 10

OUTCRY = 6 * TENTH  # how much of one is measured
OUTCRY_LONGEST = 14 * TENTH
OUTCRY_ENDED = int(0.24 * RATE)
OUTCRY_REACH = OUTCRY_ENDED + OUTCRY_LONGEST  # how long ago one can have begun
OUTCRY_SHORTEST = int(0.45 * RATE)
OUTCRY_RATIO = 10 ** (6 / 10)
QUIET_AROUND = 10 ** (12 / 10)
QUIET_ON_ONE_SIDE = 10 ** (20 / 10)
HUSH = 1e-8


def outcry(sound: Tape) -> int | None:
    """The start of a short, loud utterance that has just ended, if one has."""
    end = sound.end - OUTCRY_ENDED
    loud = power(sound.between(end - OUTCRY, end))
    if loud < max(HUSH, OUTCRY_RATIO * power(sound.between(end, sound.end))):
        return None
    if loud < OUTCRY_RATIO * _usual_before(sound, end - OUTCRY_LONGEST):
        return None
    frame = TENTH // 5
    backwards = powers(sound.between(end - OUTCRY_LONGEST, end), frame)[::-1]
    frames = int(np.cumsum(np.minimum(backwards, loud) - loud / 3).argmax()) + 1
    if not OUTCRY_SHORTEST <= frames * frame < OUTCRY_LONGEST - 2 * TENTH:
        return None
    return end - frames * frame


def prominence(sound: Tape, start: int, end: int) -> float:
    """Halved in a quiet room: there any short remark stands out, and a real call is heard well anyway."""
    before = power(sound.between(start, end)) / _usual_before(sound, start - 2 * TENTH)
    after = _fall(sound, start, end)
    standing_out = _scaled(min(before, after * RINGING), CHANCE_DECIBELS)
    quiet = _scaled(max(min(before, after) / QUIET_AROUND, max(before, after) / QUIET_ON_ONE_SIDE))
    return standing_out * (1 - quiet / 2)


def rise(sound: Tape, start: int, end: int) -> float:
    return _scaled(power(sound.between(start, end)) / _usual_before(sound, start - 2 * TENTH))


def _usual_before(sound: Tape, end: int) -> float:
    tenths = powers(sound.between(end - 20 * TENTH, end), TENTH)
    return float(np.sort(tenths)[11]) + 1e-12  # just above the median


def _fall(sound: Tape, start: int, end: int) -> float:
    """Its power over that of the moment after, once enough of that has been heard."""
    after_start, after_end = end + TENTH // 2, min(sound.end, end + 4 * TENTH)
    if after_end - after_start < TENTH:
        return 1.0
    return power(sound.between(start, end)) / power(sound.between(after_start, after_end))


def _scaled(ratio: float, least: float = 0.0) -> float:
    return min(1.0, max(0.0, (10 * math.log10(ratio) - least) / (FULL_DECIBELS - least)))
