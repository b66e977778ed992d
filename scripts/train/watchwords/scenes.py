"""Half a minute at a table: calls, near misses and other speech, over talk or noise."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

import numpy as np
import soxr

from facilitator.core.sound import RATE, Samples
from facilitator.hearing.spotting.trained.embedding import FRAME, EarlyLayers
from scripts.train.watchwords.rooms import decibels, in_room, levelled, noise

FRAMES = 375
LENGTH = FRAMES * FRAME
STRETCH = 15 * FRAME  # the embedding is quickest on about this much at a time

Item = TypeVar("Item")
Takes = Sequence[Sequence[Samples]]


@dataclass(frozen=True)
class Material:
    calls: Sequence[Takes]  # for each phrase
    near_rhymes: Takes
    remarks: Takes
    talk: Sequence[Samples]
    sayings: Sequence[Samples]
    acted: Sequence[Samples]


@dataclass(frozen=True)
class Scene:
    early: np.ndarray  # what the embedding's early layers make of it
    ends: list[tuple[int, int]]  # the phrase's number, and the frame in which the call ends


def scene(material: Material, seed: int) -> Scene:
    rng = np.random.default_rng(seed)
    ends: list[tuple[int, int]] = []
    nearest = _running_talk(material, rng) if rng.random() < 0.3 else _remarks_and_calls(material, ends, rng)
    sound = in_room(nearest, rng) + _background(material, rng)
    sound = (sound * decibels(rng.uniform(-42, -16))).clip(-1, 1)
    sound += rng.standard_normal(LENGTH, np.float32) * decibels(rng.uniform(-100, -65))
    return Scene(through_early_layers(sound).astype(np.float16), ends)


def through_early_layers(sound: Samples) -> Samples:
    layers = EarlyLayers()
    return np.vstack([layers.follow(sound[at : at + STRETCH]) for at in range(0, len(sound), STRETCH)])


def _remarks_and_calls(material: Material, ends: list[tuple[int, int]], rng: np.random.Generator) -> Samples:
    sound, at = np.zeros(LENGTH, np.float32), RATE
    while True:
        phrase = int(rng.integers(len(material.calls))) if rng.random() < 0.48 else None
        clip = _other(material, rng) if phrase is None else _any(material.calls[phrase], rng)
        if at + len(clip) > LENGTH - RATE:
            return sound
        sound[at : at + len(clip)] += clip * decibels(rng.normal(0, 1.5))
        at += len(clip)
        if phrase is not None:
            ends.append((phrase, at // FRAME))
        runs_on = rng.random() < 0.3
        at += int(RATE * (rng.uniform(-0.04, 0.08) if runs_on else rng.uniform(0.2, 1.0)))


def _other(material: Material, rng: np.random.Generator) -> Samples:
    kind = rng.random()
    if kind < 0.29:
        return _any(material.near_rhymes, rng)
    if kind < 0.47:
        return _any(material.remarks, rng)
    if kind < 0.54:  # the start of a call, which turns out to be something else
        call = _any(_one_of(material.calls, rng), rng)
        return np.concatenate([call[: int(len(call) * rng.uniform(0.25, 0.45))], _any(material.remarks, rng)])
    whole = _real(material, rng, (0.3, 0.2, 0.5))
    length = int(rng.uniform(0.5, 1.6) * RATE)
    start = rng.integers(max(1, len(whole) - length))
    return whole[start : start + length]


def _real(material: Material, rng: np.random.Generator, shares: tuple[float, float, float]) -> Samples:
    """The shares are of short sayings, read talk and acted lines."""
    kinds = (material.sayings, material.talk, material.acted)
    return _resized(_one_of(kinds[rng.choice(len(kinds), p=shares)], rng), rng)


def _any(takes: Takes, rng: np.random.Generator) -> Samples:
    said, *retellings = _one_of(takes, rng)
    return _resized(said if rng.random() < 0.45 else _one_of(retellings, rng), rng)


def _one_of(items: Sequence[Item], rng: np.random.Generator) -> Item:
    return items[int(rng.integers(len(items)))]


def _resized(clip: Samples, rng: np.random.Generator) -> Samples:
    """As from a larger or smaller person."""
    return levelled(soxr.resample(clip, RATE * rng.uniform(0.87, 1.13), RATE, "LQ"))


def _running_talk(material: Material, rng: np.random.Generator) -> Samples:
    pieces: list[Samples] = []
    synthetic = rng.random() < 0.12
    while sum(map(len, pieces)) < LENGTH:
        # Read utterances are six times as long as the others.
        piece = _any(material.remarks, rng) if synthetic else _real(material, rng, (0.1, 0.13, 0.77))
        # Backwards, speech has orders of sounds that an hour of reading lacks.
        pieces.append(piece[::-1] if rng.random() < 0.15 else piece)
    return np.concatenate(pieces)[-LENGTH:]


def _background(material: Material, rng: np.random.Generator) -> Samples:
    kind = rng.random()
    faint = noise(LENGTH, rng) * decibels(-rng.uniform(22, 55))
    if kind < 0.04:  # a microphone with a noise gate
        return np.zeros(LENGTH, np.float32)
    if kind < 0.17:
        return faint
    if kind < 0.35:
        return noise(LENGTH, rng) * decibels(-rng.uniform(3, 20))
    talkers = 1 if kind < 0.88 else int(rng.integers(2, 5))
    talk = levelled(np.sum([_running_talk(material, rng) for _ in range(talkers)], axis=0))
    return faint + in_room(talk, rng) * decibels(-rng.triangular(0, 4, 18))
