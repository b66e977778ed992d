"""Puts every detector on one scale: talk lifts a phrase above zero about once a minute."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from facilitator.core.sound import RATE, Samples
from facilitator.hearing.spotting.trained.detector import Detector
from facilitator.hearing.spotting.trained.embedding import FRAME
from scripts.train.watchwords.rooms import decibels, in_room, levelled
from scripts.train.watchwords.scenes import through_early_layers

SECONDS_APART = 60
MOMENT = 12  # frames that count as one suspicion


def calibrate(file: Path, talk: Sequence[Samples], seed: int) -> None:
    rng = np.random.default_rng(seed)
    sound = np.concatenate([in_room(levelled(each), rng) for each in talk]) * decibels(-26)
    sound = sound[: len(sound) // (MOMENT * FRAME) * MOMENT * FRAME]
    odds = Detector(file).follow(through_early_layers(sound))
    peaks = np.sort(odds.reshape(-1, MOMENT, odds.shape[1]).max(axis=1), axis=0)
    weights = dict(np.load(file))
    weights[max(name for name in weights if name.startswith("bias"))] -= peaks[
        -len(sound) // (SECONDS_APART * RATE)
    ]
    np.savez_compressed(file, allow_pickle=False, **weights)
