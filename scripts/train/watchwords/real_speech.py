"""Recordings of people, none of whom says a watchword, split by speaker into training, tuning and testing."""

import functools
from pathlib import Path

import numpy as np
import soundfile
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.signal import spectrogram

from facilitator.core.sound import RATE, Samples

READERS = 18
PARTS = {"training": [*range(5), *range(8, 14)], "tuning": range(5, 8), "testing": range(14, READERS)}
WORDS = ("yes", "no", "one", "two", "three", "four", "five", "six")


def talk(speech: Path, part: str) -> list[Samples]:
    """Utterances of read speech."""
    return [utterance for reader, utterance in _by_reader(speech) if reader in PARTS[part]]


def short_sayings(speech: Path) -> list[Samples]:
    """Orders and single words, by a few hundred people. Those under a share-alike licence are left out."""
    words = [path for word in WORDS for path in (speech / "words" / word).glob("*nohash*")]
    return [_read(path) for path in sorted([*words, *(speech / "commands").glob("*.opus")])]


@functools.cache
def _by_reader(speech: Path) -> list[tuple[int, Samples]]:
    """The files do not say who is reading, but each reader's microphone and voice colour the spectrum."""
    utterances = [
        each for path in sorted((speech / "talk").glob("*.opus")) for each in _utterances(_read(path))
    ]
    colours = np.array([_colour(each) for each in utterances])
    colours = (colours - colours.mean(axis=0)) / colours.std(axis=0)
    groups = fcluster(linkage(colours, "ward"), READERS, "maxclust").tolist()
    order = list(dict.fromkeys(groups))
    return [(order.index(group), each) for group, each in zip(groups, utterances, strict=True)]


def _utterances(sound: Samples) -> list[Samples]:
    """Digital silence lies between them."""
    hushed = np.flatnonzero((sound[: len(sound) // 160 * 160].reshape(-1, 160) ** 2).mean(axis=1) < 2e-8)
    gaps = [run for run in np.split(hushed, np.flatnonzero(np.diff(hushed) > 1) + 1) if len(run) >= 12]
    return [each for each in np.split(sound, [gap[-1] * 160 for gap in gaps]) if len(each) > 3 * RATE]


def _colour(utterance: Samples) -> np.ndarray:
    levels = np.log(spectrogram(utterance[: -RATE // 3], nperseg=512)[2][:256] + 1e-14)
    levels = levels[:, np.argsort(levels.mean(axis=0))]
    soft, loud = (
        levels[:, : levels.shape[1] // 8].mean(axis=1),
        levels[:, levels.shape[1] // 2 :].mean(axis=1),
    )
    return np.concatenate([loud[:16], *(each.reshape(-1, 4).mean(axis=1) for each in (soft, loud))])


def _read(path: Path) -> Samples:
    return np.asarray(soundfile.read(path, dtype="float32")[0])
