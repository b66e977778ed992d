"""Tells the box's own voice from a person's, even where the echo filter has left some of it."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from facilitator.core.sound import RATE, Samples
from facilitator.hearing.echo.canceller import EchoCanceller
from facilitator.hearing.echo.delay import LONGEST_DELAY, holds_copy
from facilitator.hearing.tape import power

ALIKE = 0.24
PLAINLY_ALIKE = 0.33
VERY_ALIKE = 0.5
FAINT = 10 ** (-18 / 10)  # of the microphone's power: about what the filter leaves of an echo alone
SHORTEST = RATE // 4
FRAME = 512
HOP = 160
BINS = slice(6, 110)  # about 200 to 3,400 Hz
SMOOTHED_BINS = 9

_TAPER = np.hanning(FRAME).astype(np.float32)


def may_be_echo(echo: EchoCanceller, start: int, end: int, least: float = ALIKE) -> bool:
    """Whether this stretch of the cleaned sound could be what is left of the box's voice."""
    start = min(start, end - SHORTEST)
    if not echo.played_since(start):
        return False
    if _mostly_removed(echo, start, end):
        return True
    # Every delay is tried, since the known one is wrong for a moment after a jump.
    alike = likeness(echo.left.between(start, end), echo.played.between(start - LONGEST_DELAY, end))
    if alike > least and _mostly_removed(echo, start - RATE, start - SHORTEST):
        # The filter was working a moment ago, so either the room has changed or somebody has joined in.
        return alike > VERY_ALIKE or holds_copy(echo.left, echo.played, end)
    return alike > least


def _mostly_removed(echo: EchoCanceller, start: int, end: int) -> bool:
    return power(echo.left.between(start, end)) < FAINT * power(echo.mic.between(start, end))


def likeness(heard: Samples, played: Samples) -> float:
    """From 0 to 1, how well `heard` matches the stretch of the longer `played` that is most like it.

    It compares the rise and fall of the pitch's harmonics. These survive a room and a rattling loudspeaker,
    and differ between two speakers of the same words.
    """
    ours, theirs = _harmonics(heard), _harmonics(played)
    products = ours @ theirs.T
    frames = len(ours)
    agreement = np.array([products.trace(lag) for lag in range(len(theirs) - frames + 1)])
    energies = np.convolve((theirs**2).sum(axis=1), np.ones(frames), mode="valid")
    return float((agreement / (np.sqrt(energies * (ours**2).sum()) + 1e-9)).max())


def _harmonics(samples: Samples) -> NDArray[np.float32]:
    """A spectrogram with its broad shape, which is the words, taken out."""
    frames = sliding_window_view(samples, FRAME)[::HOP] * _TAPER
    loudness = np.abs(np.fft.rfft(frames)[:, BINS]) ** 0.4
    broad = sliding_window_view(loudness, SMOOTHED_BINS, axis=1).mean(axis=2)
    edge = SMOOTHED_BINS // 2
    return np.asarray(loudness[:, edge:-edge] - broad, dtype=np.float32)
