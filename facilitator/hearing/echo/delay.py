"""How late the loudspeaker's sound reaches the microphone, as that drifts and jumps.

Two devices keep two clocks. An echo filter fails once they slip a fraction of a sample apart, so the
delay is measured finely (GCC-PHAT) and a line is fitted through the measurements. All in samples.
"""

from collections import deque
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from facilitator.core.sound import BLOCK, RATE, Samples
from facilitator.hearing.tape import Tape

LONGEST_DELAY = int(0.75 * RATE)
WINDOW = RATE // 2
FFT_SIZE = 20_480
BAND_HZ = (200, 6_000)
CLEAR_PEAK = 10.0  # times the correlation's typical size
UNMISTAKABLE_PEAK = 25.0
FEWEST_BLOCKS = 4
WANDER = 2.0  # a measurement this close to the line lies on it
DRIFT_ERROR = 10e-6  # and further, by this much of the time since the last one
FASTEST_DRIFT = 500e-6
LEAST_SPREAD = (0.3 * RATE) ** 2  # keeps two close measurements from claiming a wild drift

_FREQUENCIES = np.fft.rfftfreq(FFT_SIZE, 1 / RATE)
_BAND = ((BAND_HZ[0] < _FREQUENCIES) & (BAND_HZ[1] > _FREQUENCIES)).astype(np.float32)
# Hard edges would correlate with each other.
_TAPER = np.minimum(1, np.minimum(np.arange(WINDOW), np.arange(WINDOW)[::-1]) / BLOCK).astype(np.float32)


@dataclass(frozen=True)
class _Measurement:
    when: float
    delay: float
    stretch: int  # goes up at each jump: the drift is the same in every stretch, the delay is not


class DelayTracker:
    def __init__(self) -> None:
        self.drift = 0.0
        self._measurements: deque[_Measurement] = deque(maxlen=60)
        self._anchor = (0.0, 0.0)
        self._polarity = 1.0
        self._doubted: float | None = None

    @property
    def found(self) -> bool:
        """False until an echo has been heard: with headphones, for good."""
        return bool(self._measurements)

    @property
    def jumps(self) -> int:
        return self._measurements[-1].stretch if self.found else 0

    def at(self, when: float) -> float:
        then, delay = self._anchor
        return delay + self.drift * (when - then)

    def measure(self, mic: Tape, played: Tape) -> bool:
        """Whether the latest sound showed the delay."""
        start = mic.end - WINDOW
        sent = played.between(start - LONGEST_DELAY, mic.end)
        heard = mic.between(start, mic.end)
        strength = _correlation(heard, sent)
        strongest = int(np.abs(strength).argmax())
        height = abs(float(strength[strongest]))
        matched = sent[LONGEST_DELAY - strongest :][:WINDOW]
        if height < CLEAR_PEAK or _is_sliver(heard) or _is_sliver(matched):
            return False
        when = start + _centre(matched)
        stretch = self.jumps

        # Keep to the peak in hand while it is a fair one: a reflection can outdo it for a moment.
        lag = self._expected_peak(strength, when)
        if lag is None or self._polarity * strength[lag] < 0.6 * height:
            seen_twice = self._doubted is not None and abs(strongest - self._doubted) <= 2 * WANDER
            if not seen_twice and height < UNMISTAKABLE_PEAK:
                self._doubted = strongest
                return False
            lag, stretch = strongest, stretch + 1
            self._polarity = float(np.sign(strength[lag]))
        self._doubted = None
        self._measurements.append(_Measurement(when, _refined(strength, lag), stretch))
        self._fit()
        return True

    def _expected_peak(self, strength: NDArray[np.float32], when: float) -> int | None:
        if not self.found:
            return None
        reach = WANDER + DRIFT_ERROR * abs(when - self._measurements[-1].when)
        low = max(0, round(self.at(when) - reach))
        high = min(len(strength), round(self.at(when) + reach) + 1)
        if low >= high:
            return None
        return low + int((self._polarity * strength[low:high]).argmax())

    def _fit(self) -> None:
        whens = np.array([each.when for each in self._measurements])
        delays = np.array([each.delay for each in self._measurements])
        stretches = np.array([each.stretch for each in self._measurements])
        rise, spread = 0.0, LEAST_SPREAD
        for stretch in set(stretches.tolist()):
            inside = stretches == stretch
            offsets = whens[inside] - whens[inside].mean()
            rise += float(offsets @ delays[inside])
            spread += float(offsets @ offsets)
        self.drift = float(np.clip(rise / spread, -FASTEST_DRIFT, FASTEST_DRIFT))

        now = whens[-1]
        fresh = (stretches == stretches[-1]) & (whens > now - 15 * RATE)
        self._anchor = (float(now), float(np.mean(delays[fresh] + self.drift * (now - whens[fresh]))))


def echo_remains(left: Samples, sent: Samples) -> bool:
    """Whether a window of cleaned sound still holds a plain copy of the window that was played."""
    cross = np.fft.rfft(left * _TAPER) * np.fft.rfft(sent * _TAPER).conj()
    agreement = np.abs(np.fft.irfft(cross / (np.abs(cross) + 1e-4 * np.abs(cross).mean() + 1e-20)))
    return bool(np.roll(agreement, 32)[:64].max() > UNMISTAKABLE_PEAK * np.sqrt(np.mean(agreement**2)))


def holds_copy(left: Tape, played: Tape, end: int) -> bool:
    """Whether the window of cleaned sound up to `end` holds what was played, at any delay."""
    sent = played.between(end - WINDOW - LONGEST_DELAY, end)
    return bool(np.abs(_correlation(left.between(end - WINDOW, end), sent)).max() > UNMISTAKABLE_PEAK)


def _is_sliver(window: Samples) -> bool:
    """A moment of sound at the edge of a silent window matches any other edge, and sharply."""
    energies = (window.reshape(-1, BLOCK) ** 2).sum(axis=1)
    return int((energies > energies.max() / 1000).sum()) < FEWEST_BLOCKS


def _correlation(heard: Samples, sent: Samples) -> NDArray[np.float32]:
    """For each delay, how well the two agree with every frequency given an equal say."""
    cross = np.fft.rfft(sent, FFT_SIZE) * np.fft.rfft(heard * _TAPER, FFT_SIZE).conj()
    size = np.abs(cross)
    agreement = np.fft.irfft(cross * (_BAND / (size + 1e-4 * size.mean() + 1e-20)))[LONGEST_DELAY::-1]
    return np.asarray(agreement / (agreement.std() + 1e-20), dtype=np.float32)


def _centre(sent: Samples) -> float:
    """The moment that a measurement speaks for: the middle of the sound, not of the window."""
    weights = np.sqrt(np.abs(sent)) + 1e-9
    return float(weights @ np.arange(len(sent)) / weights.sum())


def _refined(strength: NDArray[np.float32], lag: int) -> float:
    """The top of the peak at `lag`, between samples."""
    near = np.arange(max(0, lag - 16), min(len(strength), lag + 17))
    between = lag + np.linspace(-1, 1, 101)
    curve = np.sinc(between[:, None] - near) @ strength[near]
    return float(between[(curve * np.sign(strength[lag])).argmax()])
