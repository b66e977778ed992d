"""When a "stop" could still belong to the wake word before it. Listening for one costs a recogniser."""

import numpy as np

from facilitator.core.sound import RATE
from facilitator.hearing.spotting.prominence import TENTH
from facilitator.hearing.tape import Tape, power, powers

# The longest gaps between the two words.
STOP_AT_ONCE = int(0.5 * RATE)
STOP_AFTER_SILENCE = int(2.5 * RATE)

GUESSED_WITHIN = 9 * TENTH  # of the word's start
SILENCE_TENTHS = 3
SILENT_RATIO = 10 ** (-10 / 10)  # to the wake word


def just_woken(sound: Tape, wake_ended: float) -> bool:
    return sound.end - wake_ended <= STOP_AFTER_SILENCE + GUESSED_WITHIN


def stop_may_follow(sound: Tape, wake_began: int, wake_ended: float) -> bool:
    if not just_woken(sound, wake_ended):
        return False
    if sound.end - wake_ended < STOP_AT_ONCE + GUESSED_WITHIN:
        return True
    return _silence_just_broken(sound, SILENT_RATIO * power(sound.between(wake_began, int(wake_ended))))


def _silence_just_broken(sound: Tape, silent: float) -> bool:
    lately = sound.between(sound.end - GUESSED_WITHIN - SILENCE_TENTHS * TENTH, sound.end)
    loud = np.flatnonzero(powers(lately, TENTH) > silent)
    return bool((np.diff(loud, prepend=-1) > SILENCE_TENTHS).any())
