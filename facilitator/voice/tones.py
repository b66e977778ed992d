"""The five tones. They differ in shape as well as pitch, so that they are told apart over talk."""

from functools import cache

import numpy as np

from facilitator.core.sound import RATE, Samples
from facilitator.core.tones import Tone

_LEVEL = 0.25
_ATTACK = 0.008

# Notes as (hertz, seconds). None is below 300 Hz, where a speakerphone gives out.
_NOTES = {
    Tone.HEARD: [(988, 0.06)],
    Tone.MISSED: [(330, 0.11), (330, 0.15)],
    Tone.RECORDING: [(523, 0.08), (659, 0.08), (784, 0.14)],
    Tone.STOPPED: [(784, 0.1), (523, 0.18)],
    Tone.PAUSED: [(440, 0.5)],
}


@cache
def tone(which: Tone) -> Samples:
    samples = np.concatenate([_note(hertz, seconds) for hertz, seconds in _NOTES[which]])
    samples.flags.writeable = False
    return samples


def _note(hertz: float, seconds: float) -> Samples:
    time = np.arange(round(seconds * RATE)) / RATE
    wave = np.sin(2 * np.pi * hertz * time) + 0.2 * np.sin(4 * np.pi * hertz * time)
    swell = np.minimum(time / _ATTACK, 1)
    decay = np.cos(np.pi / 2 * time / seconds)
    note: Samples = (_LEVEL * wave * swell * decay).astype(np.float32)
    return note
