"""Made-up rooms, microphones and noises. The recorded noises are kept for testing."""

import numpy as np
from scipy import fft
from scipy.signal import fftconvolve

from facilitator.core.sound import RATE, Samples


def decibels(level: float) -> float:
    return float(10 ** (level / 20))


def levelled(sound: Samples) -> Samples:
    """So that its louder parts have a power of one."""
    power = (sound[: len(sound) // 160 * 160].reshape(-1, 160) ** 2).mean(axis=1) + 1e-12
    return sound / float(np.sqrt(power[power > np.percentile(power, 95) / 100].mean()))


def in_room(sound: Samples, rng: np.random.Generator) -> Samples:
    ringing = rng.uniform(0.15, 0.7)
    times = np.arange(int(ringing * RATE)) / RATE
    response = rng.standard_normal(len(times)) * 10 ** (-3 * times / ringing) * (times > 0.002)
    response *= decibels(-rng.triangular(-3, 6, 25)) / np.linalg.norm(response)
    response[0] = 1
    response = fftconvolve(response, _colouring(4, rng))
    return np.asarray(fftconvolve(sound, np.float32(response / np.linalg.norm(response)))[: len(sound)])


def noise(length: int, rng: np.random.Generator) -> Samples:
    """Hum and hiss that swell and fade, with knocks and clatter."""
    sound = fftconvolve(rng.standard_normal(length, np.float32), _colouring(9, rng), "same")
    turns = int(rng.integers(2, 90))
    swell = np.interp(np.linspace(0, turns - 1, length), np.arange(turns), rng.lognormal(0, 0.5, turns))
    sound = levelled(sound * swell.astype(np.float32))
    for start in rng.integers(0, length - RATE // 4, rng.integers(0, 80)):
        times = np.arange(RATE // 4) / RATE
        ring = np.sin(2 * np.pi * rng.uniform(150, 3500) * times) + rng.random() * rng.standard_normal(
            len(times)
        )
        sound[start : start + len(times)] += (
            rng.lognormal(1, 0.8) * ring * np.exp(-times * rng.uniform(20, 300))
        )
    return levelled(sound)


def _colouring(spread: float, rng: np.random.Generator) -> Samples:
    """A short filter, whose gain wanders by about this many decibels."""
    gains = np.interp(np.log(np.arange(129) + 1), np.linspace(0, np.log(129), 9), rng.normal(0, spread, 9))
    return np.asarray(np.roll(fft.irfft(10 ** (gains / 20)), 48)[:96] * np.hanning(96), np.float32)
