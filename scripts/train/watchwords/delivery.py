"""Says a clip again in another throat and mood, with the WORLD vocoder."""

import numpy as np
import pyworld

from facilitator.core.sound import RATE, Samples

MOODS = ("plain", "plain", "plain", "calling", "quiet", "strained", "tearful")
FRAME_MS = 10.0


def retold(samples: Samples, moods: list[str], rng: np.random.Generator) -> list[Samples]:
    sound = samples.astype(np.float64) + rng.normal(0, 1e-5, len(samples))
    pitch, times = pyworld.dio(sound, RATE, frame_period=FRAME_MS)
    envelope = pyworld.cheaptrick(sound, pitch, times, RATE)
    breath = pyworld.d4c(sound, pitch, times, RATE, threshold=0.0)
    return [_in_mood(mood, pitch, envelope, breath, rng) for mood in moods]


def _in_mood(
    mood: str, pitch: np.ndarray, envelope: np.ndarray, breath: np.ndarray, rng: np.random.Generator
) -> Samples:
    slowness = rng.uniform(1.0, 1.4) if mood in ("tearful", "calling") else rng.uniform(0.8, 1.2)
    length = round(len(pitch) * slowness)
    steps = np.cumsum(np.exp(_wander(length, 5, 0.25, rng)))
    frames = np.round(steps / steps[-1] * (len(pitch) - 1)).astype(int)
    pitch, envelope, breath = pitch[frames], envelope[frames], breath[frames]

    usual = np.median(pitch[pitch > 0]) if pitch.any() else 150.0
    wanted = np.exp(rng.uniform(np.log(85), np.log(250))) * (1.25 if mood in ("calling", "tearful") else 1)
    pitch = wanted * (pitch / usual) ** rng.uniform(0.3, 1.4) * np.exp(_wander(length, 4, 0.1, rng))

    bins = np.arange(envelope.shape[1])
    throat = (wanted / usual) ** 0.17 * np.exp(rng.normal(0, 0.05) + _wander(len(bins), 12, 0.03, rng))
    envelope = envelope[:, np.clip(np.round(bins / throat), 0, bins[-1]).astype(int)]
    brightness = {"calling": 0.6, "strained": 0.9, "quiet": -0.4}.get(mood, 0) + rng.normal(0, 0.3)
    envelope = envelope * (1 + bins / 16) ** brightness * np.exp(_wander(length, 5, 0.6, rng))[:, None]

    if mood == "quiet" and rng.random() < 0.4:  # a whisper
        pitch, envelope = pitch * 0, envelope * np.minimum(1, (bins + 1) / 20) ** 3
    elif mood == "quiet":
        breath = breath**0.25
    elif mood == "strained":
        pitch, breath = pitch * rng.lognormal(0, 0.07, length), breath**0.6
    elif mood == "tearful":
        tremble = np.sin(2 * np.pi * rng.uniform(5, 9) * np.arange(length) * FRAME_MS / 1000)
        pitch, breath = pitch * (1 + 0.09 * tremble), breath**0.4
        envelope = envelope * np.exp(0.7 * tremble)[:, None]
    parts = (np.ascontiguousarray(each) for each in (pitch, envelope, breath))
    return np.asarray(pyworld.synthesize(*parts, RATE, FRAME_MS), np.float32)


def _wander(length: int, turns: int, spread: float, rng: np.random.Generator) -> np.ndarray:
    return np.interp(np.linspace(0, turns - 1, length), np.arange(turns), rng.normal(0, spread, turns))
